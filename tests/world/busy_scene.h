/* The mixed scene with links, steppers, dashes and speed scales. */
#ifndef TESTS_WORLD_BUSY_SCENE_H
#define TESTS_WORLD_BUSY_SCENE_H

#include "world/mixed_scene.h"

enum { BUSY_LINKS = 4, BUSY_ACTORS = 20, BUSY_BYTES = 32768 };

/* Takes over `level`. */
static inline ew_level *with_links(ew_level *level, const ew_link *links, int count)
{
    ew_level_copy_def def = ew_level_copy_def_default();
    def.links = links;
    def.link_count = count;
    ew_level *copy = NULL;
    assert_ok(ew_level_copy(&copy, level, &def, NULL));
    ew_level_destroy(level);
    return copy;
}

static inline ew_level *busy_level(void)
{
    const ew_link links[BUSY_LINKS] = {
        {{5, 4}, {20, 11}, 0.2f, true, EW_MASK_ALL},
        {{10, 9}, {14, 1}, 0.0f, true, EW_MASK_ALL},
        {{15, 4}, {1, 11}, 0.1f, false, EW_MASK_ALL},
        {{16, 9}, {8, 1}, 0.0f, false, EW_MASK_ALL},
    };
    return with_links(mixed_level(), links, BUSY_LINKS);
}

/* One in three is a stepper's. */
static inline ew_feel busy_feel(ew_random *random, float rate)
{
    ew_feel_def def = mixed_feel(ew_random_below(random, MIXED_FEELS), rate).def;
    def.grid = ew_random_below(random, 3) == 0 && def.ways != EW_WAYS_ANY;
    def.turn_time = def.grid ? 0.1f * (float)ew_random_below(random, 2) : 0.0f;
    return feel_from(def);
}

static inline float random_speed_scale(ew_random *random) { return 0.5f * (float)ew_random_below(random, 4); }

static inline ew_vec2 random_dash(ew_random *random)
{
    return random_point(random, (ew_rect){-60.0f, -60.0f, 60.0f, 60.0f});
}

static inline void toggle_link(ew_level *level, int link)
{
    assert_ok(ew_level_set_link_mask(level, link, ew_level_link(level, link)->mask ^ EW_MASK_ALL, NULL));
}

static inline test_world empty_busy_scene(uint32_t events, bool scalar)
{
    ew_world_def def = def_for_actors(BUSY_ACTORS);
    def.events = events;
    def.scalar = scalar;
    return create_test_world(def, busy_level());
}

static inline void give_busy_goal(const test_world *s, ew_random *random, ew_handle actor)
{
    mixed_goal goal;
    draw_mixed_goal(random, ew_level_get_info(s->level).bounds, BUSY_ACTORS, &goal);
    if (goal.def.kind == EW_GOAL_NONE || ew_world_set_goal(s->world, actor, &goal.def, NULL) != EW_OK) {
        assert_ok(ew_world_set_input(s->world, actor, random_input(random), NULL));
    }
}

/* What happens follows from the seed and the tick, so a restored world meets the same again. */
static inline void step_busy_scene(const test_world *s, uint64_t seed)
{
    ew_random random = test_random(seed << 32 | ew_world_tick(s->world));
    while (ew_world_count(s->world) < BUSY_ACTORS) {
        ew_feel feel = busy_feel(&random, 60.0f);
        ew_actor_def def = actor_at(random_free_point(&random, s->level, 12.0f), &feel, 0.0f);
        def.radius = ew_random_below(&random, 5) == 0 ? 0.0f : 6.0f;
        def.shape = ew_random_below(&random, 8) == 0 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;
        give_busy_goal(s, &random, add_actor(s->world, def));
    }
    ew_world_step(s->world);
    ew_handle actors[BUSY_ACTORS];
    ew_handle actor = actors[ew_random_below(&random, ew_world_read(s->world, NULL, NULL, actors, BUSY_ACTORS))];
    int deed = ew_random_below(&random, 40);
    if (deed == 0) {
        assert_ok(ew_world_remove(s->world, actor, NULL));
    } else if (deed == 1) {
        toggle_link(s->level, (int)actor.index % BUSY_LINKS);
    } else if (deed < 4) {
        assert_ok(ew_world_dash(s->world, actor, random_dash(&random), 0.15f, NULL));
    } else if (deed < 6) {
        assert_ok(ew_world_set_speed_scale(s->world, actor, random_speed_scale(&random), NULL));
    } else if (deed < 10) {
        give_busy_goal(s, &random, actor);
    }
}

/* Makes one world as another is. */
static inline void copy_world(const ew_world *from, ew_world *to)
{
    static uint8_t bytes[BUSY_BYTES];
    size_t size = 0;
    assert_ok(ew_world_save(from, bytes, sizeof bytes, &size, NULL));
    assert_ok(ew_world_restore(to, bytes, size, NULL));
}

#endif
