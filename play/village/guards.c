/* Guards walk the beats that are drawn in the map, and chase a hero whom they see. */
#include "village/quest.h"

#include "graphics/numbers.h"

enum { MAX_CORNERS = 8, GAZE_TURN = 0x500 }; /* the ew_angle by which a gaze swings in a tick */

static const float CORNER_PAUSE = 0.8f;   /* s */
static const float SEARCH_RADIUS = 40.0f; /* px */

static const struct {
    ew_goal_kind goal;
    float speed_scale;
    int ticks; /* for which it lasts; 0 is until he sees something */
    mood then;
} MOODS[] = {
    [MOOD_CALM] = {EW_GOAL_PATROL, 1.0f, 0, MOOD_CALM},
    [MOOD_STARTLED] = {EW_GOAL_CHASE, 0.0f, 24, MOOD_CHASING},
    [MOOD_CHASING] = {EW_GOAL_CHASE, 2.4f, 50, MOOD_SEARCHING}, /* a little faster than the hero */
    [MOOD_SEARCHING] = {EW_GOAL_WANDER, 1.3f, 150, MOOD_CALM},
    [MOOD_DAZED] = {EW_GOAL_NONE, 0.0f, 180, MOOD_SEARCHING},
};

/* A goal reads only the fields of its kind, so one def serves every mood. */
static void set_mood_from(quest *game, figure *guard, mood next, int first_corner)
{
    const map_object *beat = guard->origin;
    ew_pause pauses[MAX_CORNERS];
    ew_goal_def goal = ew_goal_def_default();
    for (int i = 0; i < MAX_CORNERS && i < beat->point_count; i++) {
        ew_vec2 next_leg = ew_vec2_sub(beat->points[(i + 1) % beat->point_count], beat->points[i]);
        pauses[goal.pause_count++] = (ew_pause){CORNER_PAUSE, next_leg};
    }
    goal.kind = MOODS[next].goal;
    goal.waypoints = beat->points;
    goal.waypoint_count = beat->point_count;
    goal.pauses = pauses;
    goal.first_waypoint = first_corner;
    goal.target = game->figures->actor;
    goal.point = guard->state.body.position;
    goal.radius = SEARCH_RADIUS;
    ew_world_set_goal(game->world, guard->actor, &goal, NULL);
    ew_world_set_speed_scale(game->world, guard->actor, MOODS[next].speed_scale, NULL);
    guard->mood = next;
    guard->ticks = MOODS[next].ticks;
}

void guard_set_mood(quest *game, figure *guard, mood next) { set_mood_from(game, guard, next, EW_RESUME); }

void guard_post(quest *game, figure *guard)
{
    const map_object *beat = guard->origin;
    int from = ew_random_below(&game->random, beat->point_count), to = (from + 1) % beat->point_count;
    ew_world_get(game->world, guard->actor, &guard->state, NULL);
    ew_body *body = &guard->state.body;
    body->position = ew_vec2_lerp(beat->points[from], beat->points[to], ew_random_range(&game->random, 0.0f, 1.0f));
    ew_world_set_body(game->world, guard->actor, body, NULL);
    guard->gaze = ew_angle_of(ew_vec2_sub(beat->points[to], beat->points[from]));
    set_mood_from(game, guard, MOOD_CALM, to);
}

ew_cast_hit guard_look_at(const quest *game, const figure *guard, ew_vec2 point)
{
    ew_cast_def look = ew_cast_def_default();
    look.from = guard->state.body.position;
    look.to = point;
    look.groups = GROUP(ROLE_CRATE);
    look.mask = EW_MASK_WALL;
    ew_cast_hit hit = {0};
    ew_world_cast(game->world, &look, &hit, NULL);
    return hit;
}

static bool sees_hero(const quest *game, const figure *guard)
{
    ew_query_def cone = ew_query_def_default();
    cone.kind = EW_QUERY_CONE;
    cone.point = guard->state.body.position;
    cone.radius = SIGHT_RANGE;
    cone.direction = guard->gaze;
    cone.spread = SIGHT_SPREAD;
    cone.groups = GROUP(ROLE_HERO);
    int count = 0;
    ew_world_query(game->world, &cone, NULL, 0, &count, NULL);
    return count > 0 && !guard_look_at(game, guard, game->figures->state.body.position).found;
}

void guard_think(quest *game, figure *guard)
{
    int turn = (int16_t)(ew_angle_of(ew_dir_vector(guard->state.body.facing)) - guard->gaze);
    guard->gaze = (ew_angle)(guard->gaze + int_clamp(turn, -GAZE_TURN, GAZE_TURN));

    bool is_watching = guard->mood == MOOD_CALM || guard->mood == MOOD_SEARCHING;
    if (is_watching && sees_hero(game, guard)) {
        guard_set_mood(game, guard, MOOD_STARTLED);
        game->cues |= CUE_SEEN;
    } else if (guard->mood == MOOD_CHASING && sees_hero(game, guard)) {
        guard->ticks = MOODS[MOOD_CHASING].ticks;
    } else if (guard->ticks > 0 && --guard->ticks == 0) {
        guard_set_mood(game, guard, MOODS[guard->mood].then);
    }
}
