/* An actor with no radius moves bit for bit as the single-body calls move it. */
#include "pilot/state.h"
#include "world/busy_scene.h"

enum { ACTORS = 21, TICKS = 700 };

/* What a game that does not use the world keeps for each character. */
typedef struct loner {
    ew_body body;
    ew_feel feel;
    ew_pilot pilot;
    mixed_goal goal;
    ew_input input;
} loner;

typedef struct twins {
    test_world place;
    ew_nav *nav;
    loner loners[ACTORS];
    ew_random random;
    ew_rect area;
    float rate;
    bool is_busy; /* with steppers, dashes and speed scales */
} twins;

static ew_feel draw_feel(twins *both)
{
    return both->is_busy ? busy_feel(&both->random, both->rate)
                         : mixed_feel(ew_random_below(&both->random, MIXED_FEELS), both->rate);
}

static ew_target loner_target(const twins *both, ew_handle actor)
{
    return ew_target_of(&both->loners[actor.index].body, &both->loners[actor.index].feel);
}

static ew_input loner_input(twins *both, loner *one)
{
    const ew_goal_def *goal = &one->goal.def;
    ew_target target = loner_target(both, goal->target);
    ew_target threats[MIXED_LIST];
    ew_wish wishes[MIXED_LIST];
    for (int i = 0; i < MIXED_LIST; i++) {
        threats[i] = loner_target(both, goal->threats[i]);
        wishes[i] = (ew_wish){threats[i], goal->wishes[i].weight, goal->wishes[i].range};
    }
    ew_targets targets = {.target = target,
                          .threats = threats,
                          .threat_count = goal->threat_count,
                          .wishes = wishes,
                          .wish_count = goal->wish_count};
    return goal->kind == EW_GOAL_NONE ? one->input
                                      : ew_pilot_pursue(&one->pilot, &one->body, &one->feel, goal, &targets, both->nav);
}

static void give_new_goal(twins *both, int index)
{
    loner *one = &both->loners[index];
    draw_mixed_goal(&both->random, both->area, ACTORS, &one->goal);
    assert_ok(ew_world_set_goal(both->place.world, nth(index), &one->goal.def, NULL));
    if (one->goal.def.kind == EW_GOAL_NONE) {
        ew_pilot_restart(&one->pilot);
        ew_pilot_let_go(&one->pilot);
        one->input = random_input(&both->random);
        assert_ok(ew_world_set_input(both->place.world, nth(index), one->input, NULL));
    }
}

static void add_twin(twins *both, int index)
{
    loner *one = &both->loners[index];
    one->feel = draw_feel(both);
    ew_actor_def def = actor_at(random_point(&both->random, both->area), &one->feel, 0.0f);
    def.pilot.seed = shifted_seed((uint64_t)index);
    def.pilot.style = index % 7 == 0 ? EW_STYLE_REAIM : EW_STYLE_PLANNED;
    def.pilot.routing = (ew_routing)(index % 3);
    def.pilot.reaction_time = index % 5 == 0 ? 0.2f : 0.0f;
    one->body = def.body;
    assert_ok(ew_pilot_init(&one->pilot, &def.pilot, NULL));
    add_actor(both->place.world, def);
}

/* Now and then, does the same thing to an actor and to its twin. */
static void meddle(twins *both)
{
    ew_world *world = both->place.world;
    int index = ew_random_below(&both->random, ACTORS);
    int deed = ew_random_below(&both->random, 60);
    loner *one = &both->loners[index];
    if (deed < 4) {
        give_new_goal(both, index);
    } else if (deed < 7) {
        ew_vec2 push = random_point(&both->random, (ew_rect){-400.0f, -400.0f, 400.0f, 400.0f});
        ew_body_push(&one->body, push);
        assert_ok(ew_world_push(world, nth(index), push, NULL));
    } else if (deed == 7) {
        one->body.position = random_point(&both->random, both->area);
        one->body.facing = EW_DIR_NW;
        assert_ok(ew_world_set_body(world, nth(index), &one->body, NULL));
    } else if (deed == 8) {
        one->feel = draw_feel(both);
        assert_ok(ew_world_set_feel(world, nth(index), &one->feel, NULL));
    } else if (deed == 9 && index < ACTORS / 2 && both->place.level) {
        toggle_mixed_door(both->place.level);
    } else if (deed < 14 && both->is_busy) {
        float scale = random_speed_scale(&both->random);
        assert_ok(ew_body_set_speed_scale(&one->body, scale, NULL));
        assert_ok(ew_world_set_speed_scale(world, nth(index), scale, NULL));
    } else if (deed < 18 && both->is_busy) {
        ew_vec2 dash = random_dash(&both->random);
        assert_ok(ew_body_dash(&one->body, &one->feel, dash, 0.13f, NULL));
        assert_ok(ew_world_dash(world, nth(index), dash, 0.13f, NULL));
    } else if (deed == 18 && both->is_busy && both->place.level) {
        toggle_link(both->place.level, index % BUSY_LINKS);
    }
}

static void assert_same_bits(const ew_actor *actor, const loner *one)
{
    assert_memory_equal(&actor->body.position, &one->body.position, sizeof(ew_vec2));
    assert_memory_equal(&actor->body.velocity, &one->body.velocity, sizeof(ew_vec2));
    assert_memory_equal(&actor->body.push, &one->body.push, sizeof(ew_vec2));
    assert_memory_equal(&actor->body.input, &one->body.input, sizeof(ew_input));
    assert_memory_equal(&actor->body.internal, &one->body.internal, sizeof one->body.internal);
    assert_int_equal(actor->body.facing, one->body.facing);
    assert_int_equal(actor->body.input_ticks, one->body.input_ticks);
    assert_int_equal(actor->body.facing_ticks, one->body.facing_ticks);
    assert_int_equal(actor->status, one->goal.def.kind == EW_GOAL_NONE ? EW_STATUS_IDLE : ew_pilot_status(&one->pilot));
}

static void step_twins(twins *both)
{
    ew_input inputs[ACTORS];
    for (int i = 0; i < ACTORS; i++) {
        inputs[i] = loner_input(both, &both->loners[i]);
    }
    ew_world_step(both->place.world);
    for (int i = 0; i < ACTORS; i++) {
        ew_body_step(&both->loners[i].body, &both->loners[i].feel, inputs[i], both->place.level);
        ew_actor actor = get_actor(both->place.world, nth(i));
        assert_same_bits(&actor, &both->loners[i]);
    }
}

static void compare_twins(uint64_t seed, ew_level *level, bool has_nav, bool is_busy)
{
    static const float rates[] = {60.0f, 30.0f, 144.0f};
    static twins both;
    both = (twins){
        .random = test_random(seed), .area = {8.0f, 8.0f, 376.0f, 216.0f}, .rate = rates[seed % 3], .is_busy = is_busy};
    ew_world_def def = def_for_actors(ACTORS);
    def.rate = both.rate;
    def.scalar = seed % 4 == 3;
    def.max_goal_items = ACTORS * MIXED_LIST;
    def.level = both.place.level = level;
    def.nav = both.place.nav = has_nav ? nav_for(level) : NULL;
    assert_ok(ew_world_create(&both.place.world, &def, NULL));
    both.nav = has_nav ? nav_for(level) : NULL;
    for (int i = 0; i < ACTORS; i++) {
        add_twin(&both, i);
    }
    for (int i = 0; i < ACTORS; i++) {
        give_new_goal(&both, i);
    }
    for (int tick = 0; tick < TICKS; tick++) {
        meddle(&both);
        step_twins(&both);
    }
    ew_nav_destroy(both.nav);
    destroy_test_world(both.place);
}

TEST(the_bits_are_the_same_in_an_open_field)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        compare_twins(seed, NULL, false, seed >= 6);
    }
}

TEST(the_bits_are_the_same_with_walls_terrain_doors_and_routes)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        compare_twins(seed, mixed_level(), true, false);
    }
}

TEST(the_bits_are_the_same_with_walls_that_the_pilots_do_not_know_of)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        compare_twins(seed, mixed_level(), false, false);
    }
}

TEST(the_bits_are_the_same_with_links_steppers_dashes_and_speed_scales)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        compare_twins(seed, busy_level(), seed != 2, true);
    }
}

TEST(a_lone_actor_with_a_radius_walks_just_as_its_pilot_would)
{
    ew_random random = test_random(1);
    for (int trip = 0; trip < 30; trip++) {
        test_world field = open_field(1);
        loner one = {.body = ew_body_at((ew_vec2){0.0f, 0.0f}), .feel = preset_feel((ew_preset)(trip % 3))};
        one.goal.def = (ew_goal_def){EW_GOAL_GOTO, .point = random_point(&random, (ew_rect){-300, -300, 300, 300})};
        assert_ok(ew_pilot_init(&one.pilot, NULL, NULL));
        ew_handle handle = add_actor(field.world, actor_at(one.body.position, &one.feel, 6.0f));
        assert_ok(ew_world_set_goal(field.world, handle, &one.goal.def, NULL));
        for (int tick = 0; tick < 400; tick++) {
            ew_world_step(field.world);
            ew_body_step(&one.body, &one.feel,
                         ew_pilot_goto(&one.pilot, &one.body, &one.feel, one.goal.def.point, NULL), NULL);
            ew_actor actor = get_actor(field.world, handle);
            assert_same_bits(&actor, &one);
        }
        destroy_test_world(field);
    }
}

TEST(a_key_held_for_hours_still_counts_its_ticks)
{
    test_world field = open_field(1);
    ew_feel_def def = ew_feel_def_default();
    def.speed = 1.0f;
    ew_feel feel = feel_from(def);
    ew_handle actor = add_actor(field.world, actor_at((ew_vec2){0.0f, 0.0f}, &feel, 0.0f));
    assert_ok(ew_world_set_input(field.world, actor, ew_input_from_dir(EW_DIR_E), NULL));
    run_ticks(field.world, 60000);
    assert_int_equal(get_actor(field.world, actor).body.input_ticks, 60000);
    run_ticks(field.world, 1100000);
    assert_int_equal(get_actor(field.world, actor).body.input_ticks, UINT16_MAX);
    assert_int_equal(get_actor(field.world, actor).body.facing_ticks, UINT16_MAX);
    destroy_test_world(field);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bits_are_the_same_in_an_open_field),
        cmocka_unit_test(the_bits_are_the_same_with_walls_terrain_doors_and_routes),
        cmocka_unit_test(the_bits_are_the_same_with_walls_that_the_pilots_do_not_know_of),
        cmocka_unit_test(the_bits_are_the_same_with_links_steppers_dashes_and_speed_scales),
        cmocka_unit_test(a_lone_actor_with_a_radius_walks_just_as_its_pilot_would),
        cmocka_unit_test(a_key_held_for_hours_still_counts_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
