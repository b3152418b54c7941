/* The rules: what the world's events mean, and what takes the quest from one stage to the next. */
#include "village/quest.h"

static const float DASH_LENGTH = 44.0f;       /* px */
static const float BELL_SPEED_SCALE = 0.85f;  /* it is heavy */
static const float KNOCK_BACK_SPEED = 220.0f; /* px/s */
static const float PARTY_GAP = 14.0f;         /* px */
static const float REACH = 12.0f;             /* px from the bell, or from the belfry's door */
static const float PLATE_RADIUS = 6.0f;       /* px within which a crate's centre holds it down */

void quest_steer(quest *game, ew_input pad) { ew_world_set_input(game->world, game->figures->actor, pad, NULL); }

void quest_dash(quest *game, ew_vec2 way)
{
    if (game->ticks_since_dash >= DASH_REST_TICKS && game->caught_ticks == 0) {
        ew_vec2 distance = ew_vec2_scale(ew_vec2_unit(way), DASH_LENGTH);
        ew_world_dash(game->world, game->figures->actor, distance, (float)DASH_TICKS / TICK_RATE, NULL);
        game->ticks_since_dash = 0;
        game->cues |= CUE_DASH;
    }
}

bool quest_plate_is_down(const quest *game, const map_object *plate)
{
    return ew_world_within(game->world, plate->centre, PLATE_RADIUS, GROUP(ROLE_CRATE), NULL, 0) > 0;
}

static const figure *friend_to_fetch(const quest *game)
{
    for (const figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        if (who->role == ROLE_FRIEND && who->state.goal != EW_GOAL_TRAIL) {
            return who;
        }
    }
    return NULL;
}

static const map_object *plate_to_weigh_down(const quest *game)
{
    int index = 0;
    while (map_find("plate", index) && quest_plate_is_down(game, map_find("plate", index))) {
        index++;
    }
    return map_find("plate", index);
}

ew_vec2 quest_objective(const quest *game)
{
    if (friend_to_fetch(game)) {
        return friend_to_fetch(game)->state.body.position;
    }
    if (game->stage <= STAGE_OPEN_GATE && plate_to_weigh_down(game)) {
        return plate_to_weigh_down(game)->centre;
    }
    if (game->stage <= STAGE_TAKE_BELL) {
        return map_find("bell", 0)->centre;
    }
    const map_object *belfry = map_find("belfry", 0);
    return (ew_vec2){belfry->centre.x, map_area(belfry).bottom + 0.5f * TILE};
}

/* Each stage switches the ways that the next needs. */
static void enter_stage(quest *game, stage next)
{
    game->stage = next;
    ew_level_set_link_mask(game->level, LINK_HATCH, MASK_STAIRS, NULL);
    ew_level_set_link_mask(game->level, LINK_LADDER, next >= STAGE_GO_HOME ? MASK_STAIRS : 0, NULL);
    if (next >= STAGE_TAKE_BELL) {
        ew_level_set_tile(game->level, ew_level_cell_at(game->level, map_find("gate", 0)->centre), (ew_tile){0}, NULL);
    }
    ew_world_set_speed_scale(game->world, game->figures->actor, next == STAGE_GO_HOME ? BELL_SPEED_SCALE : 1.0f, NULL);
}

static bool stage_is_done(const quest *game)
{
    switch (game->stage) {
    case STAGE_GATHER:
        return !friend_to_fetch(game);
    case STAGE_OPEN_GATE:
        return !plate_to_weigh_down(game);
    case STAGE_WON:
        return false;
    default:
        return ew_vec2_distance(game->figures->state.body.position, quest_objective(game)) < REACH;
    }
}

/* With no radius, a follower lets the hero turn back through it. */
static void join_party(quest *game, const figure *recruit)
{
    ew_actor_def def;
    ew_world_get_def(game->world, recruit->actor, &def, NULL);
    def.radius = 0.0f;
    ew_world_set_def(game->world, recruit->actor, &def, NULL);

    ew_goal_def goal = ew_goal_def_default();
    goal.kind = EW_GOAL_TRAIL;
    goal.target = game->figures[game->last_in_party].actor;
    goal.gap = PARTY_GAP;
    ew_world_set_goal(game->world, recruit->actor, &goal, NULL);
    game->last_in_party = (int)recruit->state.user;
}

static void greet(quest *game, const figure *other)
{
    if (other->role == ROLE_FRIEND) {
        join_party(game, other);
    }
    if (other->role == ROLE_FRIEND || (other->role == ROLE_VILLAGER && game->speech_ticks == 0)) {
        game->speaker = (int)other->state.user;
        game->speech_ticks = SPEECH_TICKS;
        game->cues |= CUE_SPEECH;
    }
}

static void meet_guard(quest *game, figure *guard)
{
    const figure *hero = game->figures;
    if (guard->mood == MOOD_DAZED || game->caught_ticks > 0 || ew_body_action(&hero->state.body) == EW_ACTION_LINK) {
        return;
    }
    if (game->ticks_since_dash <= DASH_TICKS) {
        ew_vec2 away = ew_vec2_unit(ew_vec2_sub(guard->state.body.position, hero->state.body.position));
        ew_world_push(game->world, guard->actor, ew_vec2_scale(away, KNOCK_BACK_SPEED), NULL);
        guard_set_mood(game, guard, MOOD_DAZED);
        game->cues |= CUE_KNOCK;
    } else {
        ew_world_set_speed_scale(game->world, hero->actor, 0.0f, NULL);
        game->caught_ticks = CAUGHT_TICKS;
        game->catches++;
        game->cues |= CUE_CAUGHT;
    }
}

/* The party starts the floor again, without the bell. */
static void throw_party_out(quest *game)
{
    ew_vec2 landing = map_find("landing", map_floor_at(game->figures->state.body.position))->centre;
    for (figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        if (who->role == ROLE_HERO || who->role == ROLE_FRIEND) {
            who->state.body.position = landing;
            ew_world_set_body(game->world, who->actor, &who->state.body, NULL);
        } else if (who->role == ROLE_GUARD) {
            guard_post(game, who);
        }
    }
    enter_stage(game, game->stage == STAGE_GO_HOME ? STAGE_TAKE_BELL : game->stage);
}

static figure *figure_of(quest *game, ew_handle actor)
{
    ew_actor state;
    return ew_world_get(game->world, actor, &state, NULL) == EW_OK ? &game->figures[state.user] : NULL;
}

static void handle_event(quest *game, const ew_event *event)
{
    figure *hero = game->figures, *who = figure_of(game, event->actor), *other = figure_of(game, event->other);
    figure *met = who == hero ? other : other == hero ? who : NULL;
    if (event->kind == EW_EVENT_ARRIVED && who->role == ROLE_VILLAGER) {
        villager_arrive(game, who);
    } else if (event->kind == EW_EVENT_TOUCH_BEGAN && met) {
        greet(game, met);
    } else if (event->kind == EW_EVENT_CONTACT && met && met->role == ROLE_GUARD) {
        meet_guard(game, met);
    } else if (event->kind == EW_EVENT_LINK && who == hero) {
        game->cues |= CUE_STAIRS;
    } else if (event->kind == EW_EVENT_TERRAIN && who == hero && event->number == TERRAIN_PUDDLE) {
        game->cues |= CUE_SPLASH;
    }
}

static void read_figures(quest *game)
{
    for (figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        ew_world_get(game->world, who->actor, &who->state, NULL);
        if (ew_vec2_distance(who->state.body.position, who->view.after) > TILE) {
            who->view = body_view_of(&who->state.body);
        }
        body_view_update(&who->view, &who->state.body);
    }
}

void quest_step(quest *game)
{
    if (game->caught_ticks > 0 && --game->caught_ticks == 0) {
        throw_party_out(game);
    }
    ew_world_step(game->world);
    read_figures(game);
    ew_event event;
    for (int cursor = 0; ew_world_next_event(game->world, &cursor, &event);) {
        handle_event(game, &event);
    }
    for (figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        if (who->role == ROLE_VILLAGER) {
            villager_think(game, who);
        } else if (who->role == ROLE_GUARD) {
            guard_think(game, who);
        }
    }
    if (game->caught_ticks == 0 && stage_is_done(game)) {
        enter_stage(game, (stage)(game->stage + 1));
        game->cues |= game->stage >= STAGE_GO_HOME ? CUE_BELL : CUE_PROGRESS;
    }
    game->ticks += game->stage != STAGE_WON;
    game->ticks_since_dash++;
    game->speech_ticks -= game->speech_ticks > 0;
}
