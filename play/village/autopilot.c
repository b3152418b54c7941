/* The computer as the hero. It makes straight for each objective, and dashes into any guard who comes close. */
#include "village/quest.h"

#include <math.h>

static const float STRIKE_RANGE = 30.0f; /* px */
static const float STAND_OFF = 16.0f;    /* px behind a crate's centre, from where a push starts */
static const float IN_LINE = 3.0f;       /* px to either side that count as lined up */

/* The nearest crate to a plate that is not holding down another. */
static const figure *crate_for(const quest *game, ew_vec2 plate)
{
    const figure *best = NULL;
    float least = INFINITY;
    for (const figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        float distance = who->role == ROLE_CRATE ? ew_vec2_distance(who->state.body.position, plate) : INFINITY;
        for (int i = 0; distance < least && map_find("plate", i); i++) {
            const map_object *other = map_find("plate", i);
            if (ew_vec2_distance(who->state.body.position, other->centre) < TILE / 2.0f &&
                quest_plate_is_down(game, other)) {
                distance = INFINITY;
            }
        }
        if (distance < least) {
            least = distance;
            best = who;
        }
    }
    return best;
}

/* Along one axis and then the other: a pilot gets behind the crate, and the pad pushes. */
static void push_crate(quest *game, ew_vec2 crate, ew_vec2 plate)
{
    ew_vec2 left = ew_vec2_sub(plate, crate);
    ew_vec2 way = ew_vec2_unit(fabsf(left.x) > IN_LINE ? (ew_vec2){left.x, 0} : (ew_vec2){0, left.y});
    ew_vec2 to_crate = ew_vec2_sub(crate, game->figures->state.body.position);
    float ahead = ew_vec2_dot(to_crate, way), aside = ew_vec2_dot(to_crate, (ew_vec2){way.y, -way.x});
    if (ahead > 0.0f && ahead < STAND_OFF + IN_LINE && fabsf(aside) < IN_LINE) {
        quest_steer(game, ew_input_from_vector(way));
    } else {
        ew_world_goto(game->world, game->figures->actor, ew_vec2_sub(crate, ew_vec2_scale(way, STAND_OFF)), NULL);
    }
}

static void strike_guards(quest *game)
{
    ew_vec2 at = game->figures->state.body.position;
    for (const figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        ew_vec2 way = ew_vec2_sub(who->state.body.position, at);
        if (who->role == ROLE_GUARD && who->mood != MOOD_DAZED && ew_vec2_length(way) < STRIKE_RANGE &&
            !guard_look_at(game, who, at).found) {
            quest_dash(game, ew_dir_vector(ew_dir_of(way)));
        }
    }
}

void quest_autopilot(quest *game)
{
    ew_handle hero = game->figures->actor;
    ew_vec2 objective = quest_objective(game);
    const figure *crate = game->stage == STAGE_OPEN_GATE ? crate_for(game, objective) : NULL;
    if (game->stage == STAGE_GATHER) {
        ew_handle recruit = ew_world_nearest(game->world, objective, TILE, GROUP(ROLE_FRIEND), hero);
        ew_world_chase(game->world, hero, recruit, NULL);
    } else if (crate) {
        push_crate(game, crate->state.body.position, objective);
    } else {
        ew_world_goto(game->world, hero, objective, NULL);
    }
    strike_guards(game);
}
