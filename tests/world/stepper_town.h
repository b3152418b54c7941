/* What the tests of piloted steppers share. */
#ifndef TESTS_WORLD_STEPPER_TOWN_H
#define TESTS_WORLD_STEPPER_TOWN_H

#include "world/busy_scene.h"

enum { MOST_STEPPERS = 200 };

/* px; two that round a corner one behind the other come this near. */
#define LEAST_GAP 11.3f

/* A world of steppers, which checks on every tick that they keep to the grid and apart. */
typedef struct town {
    test_world place;
    int count;
    float rate;
    ew_actor actors[MOST_STEPPERS];
    bool is_stepper[MOST_STEPPERS];
    int turns[MOST_STEPPERS], walking_ticks[MOST_STEPPERS];
} town;

static inline ew_feel stepper_feel(float speed, ew_ways ways, float turn_time, float rate)
{
    ew_feel_def def = ew_feel_def_default();
    def.speed = speed;
    def.ways = ways;
    def.grid = true;
    def.turn_time = turn_time;
    def.rate = rate;
    return feel_from(def);
}

static inline ew_feel plain_stepper(void) { return stepper_feel(64.0f, EW_WAYS_4, 0.0f, 60.0f); }

static inline ew_vec2 cell(int x, int y) { return (ew_vec2){TILE * ((float)x + 0.5f), TILE * ((float)y + 0.5f)}; }

static inline town *begin_town(ew_level *level, float rate)
{
    static town made;
    ew_world_def def = def_for_actors(MOST_STEPPERS);
    def.rate = rate;
    def.max_feels = MOST_STEPPERS;
    made = (town){.place = create_test_world(def, level), .rate = rate};
    return &made;
}

static inline ew_handle add_to_town(town *t, ew_vec2 at, ew_feel feel)
{
    ew_handle actor = add_actor(t->place.world, actor_at(at, &feel, 6.0f));
    t->is_stepper[t->count] = feel.def.grid;
    t->actors[t->count++] = get_actor(t->place.world, actor);
    return actor;
}

static inline ew_handle add_with_goal(town *t, ew_vec2 at, ew_feel feel, ew_goal_def goal)
{
    ew_handle actor = add_to_town(t, at, feel);
    assert_ok(ew_world_set_goal(t->place.world, actor, &goal, NULL));
    return actor;
}

static inline ew_goal_def go_to(ew_vec2 point) { return (ew_goal_def){.kind = EW_GOAL_GOTO, .point = point}; }

static inline void send(town *t, ew_vec2 from, ew_vec2 to) { add_with_goal(t, from, plain_stepper(), go_to(to)); }

static inline bool is_on_grid(ew_vec2 point)
{
    float x = fabsf(fmodf(fabsf(point.x), TILE) - 8.0f);
    float y = fabsf(fmodf(fabsf(point.y), TILE) - 8.0f);
    return fminf(x, y) < 0.01f || fabsf(x - y) < 0.01f;
}

static inline void step_town(town *t)
{
    ew_world_step(t->place.world);
    for (int i = 0; i < t->count; i++) {
        ew_actor now = get_actor(t->place.world, nth(i));
        bool moves = ew_vec2_distance(now.body.position, t->actors[i].body.position) > 0.0f;
        t->turns[i] += t->walking_ticks[i] > 0 && now.body.facing != t->actors[i].body.facing;
        t->walking_ticks[i] += moves;
        t->actors[i] = now;
        assert_true(!t->is_stepper[i] || is_on_grid(now.body.position));
        for (int j = 0; j < i && t->is_stepper[i]; j++) {
            ew_vec2 other = t->actors[j].body.position;
            if (fabsf(other.x - now.body.position.x) < TILE && t->is_stepper[j]) {
                assert_at_least(ew_vec2_distance(now.body.position, other), LEAST_GAP);
            }
        }
    }
}

static inline void run_town(town *t, float seconds)
{
    for (int tick = (int)(seconds * t->rate); tick > 0; tick--) {
        step_town(t);
    }
}

/* Runs until all that have a goal have arrived, and returns the s that took; more than `most` if they do not. */
static inline float run_until_arrived(town *t, float most)
{
    int ticks = 0;
    for (bool all = false; !all && (float)ticks <= most * t->rate; ticks++) {
        step_town(t);
        all = true;
        for (int i = 0; i < t->count; i++) {
            all &= t->actors[i].status == EW_STATUS_ARRIVED || t->actors[i].goal == EW_GOAL_NONE;
        }
    }
    return (float)ticks / t->rate;
}

static inline void assert_on_cell(const town *t, int index, ew_vec2 middle, ew_status status)
{
    assert_vec2_near(t->actors[index].body.position, middle.x, middle.y, 0.0f);
    assert_int_equal(t->actors[index].status, status);
}

static inline ew_level *level_with_stairs(const char *rows, ew_cell from, ew_cell to)
{
    const ew_link stairs = {from, to, 0.2f, true, EW_MASK_ALL};
    return with_links(level_of(rows), &stairs, 1);
}

#endif
