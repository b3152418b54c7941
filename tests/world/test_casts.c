/* Casts and queries, by example and against brute force. */
#include "worlds.h"

#include <math.h>

enum { CASTS_SIDE = 48, CASTS_ACTORS = 400, CASTS_SHAPES = 6 };

/* px: what the brute force may disagree by. */
static const double SLACK = 0.02;

static ew_cast_def cast_between(ew_vec2 from, ew_vec2 to, float radius)
{
    ew_cast_def def = ew_cast_def_default();
    def.from = from;
    def.to = to;
    def.radius = radius;
    return def;
}

static ew_cast_hit cast(ew_world *world, ew_cast_def def)
{
    ew_cast_hit hit;
    assert_ok(ew_world_cast(world, &def, &hit, NULL));
    return hit;
}

TEST(a_ray_meets_the_first_actor_or_wall_that_it_may)
{
    test_world room = create_test_world(def_for_actors(8), level_of("......~.#|"));
    ew_feel feel = instant_feel(60.0f);
    ew_handle shooter = add_actor(room.world, actor_at((ew_vec2){8.0f, 8.0f}, &feel, 6.0f));
    add_actor(room.world, actor_at((ew_vec2){24.0f, 8.0f}, &feel, 0.0f));
    ew_actor_def def = actor_at((ew_vec2){40.0f, 8.0f}, &feel, 6.0f);
    def.platform = true;
    add_actor(room.world, def);
    def = actor_at((ew_vec2){64.0f, 8.0f}, &feel, 6.0f);
    def.groups = 2;
    ew_handle target = add_actor(room.world, def);

    ew_cast_def ray = cast_between((ew_vec2){8.0f, 8.0f}, (ew_vec2){208.0f, 8.0f}, 0.0f);
    ew_cast_hit hit = cast(room.world, ray);
    assert_true(hit.found && hit.actor.index == shooter.index && hit.fraction == 0.0f);
    ray.except = shooter;
    hit = cast(room.world, ray);
    assert_true(hit.actor.index == target.index && hit.wall == EW_HIT_NONE);
    assert_near(hit.fraction, 0.25, 1.0e-6);
    assert_vec2_near(hit.point, 58.0f, 8.0f, 0.0);
    assert_vec2_near(hit.normal, -1.0f, 0.0f, 0.0);
    ray.groups = 1;
    hit = cast(room.world, ray);
    assert_true(hit.wall == EW_HIT_CELL && hit.cell.x == 6 && !ew_world_has(room.world, hit.actor));
    ray.mask = EW_MASK_WALL;
    assert_vec2_near(cast(room.world, ray).point, 128.0f, 8.0f, 0.001);
    ray.to.x = 100.0f;
    hit = cast(room.world, ray);
    assert_true(!hit.found && hit.fraction == 1.0f && hit.position.x == 100.0f);
    destroy_test_world(room);
}

TEST(a_circle_goes_along_a_wall_that_it_touches_but_not_into_it)
{
    test_world room = create_test_world(def_for_actors(1), level_of("########|........|..>.....|"));
    for (int depth = 0; depth < 2; depth++) {
        ew_vec2 from = {10.0f, 22.0f - (float)depth};
        assert_false(cast(room.world, cast_between(from, (ew_vec2){depth ? 10.0f : 110.0f, 22.0f}, 6.0f)).found);
        ew_cast_hit hit = cast(room.world, cast_between(from, (ew_vec2){110.0f, 10.0f}, 6.0f));
        assert_true(hit.found && hit.fraction == 0.0f && hit.normal.y == 1.0f);
    }
    ew_vec2 west = {10.0f, 40.0f};
    ew_vec2 east = {110.0f, 40.0f};
    assert_false(cast(room.world, cast_between(west, east, 6.0f)).found);
    assert_vec2_near(cast(room.world, cast_between(east, west, 6.0f)).position, 54.0f, 40.0f, 0.001);
    destroy_test_world(room);
}

TEST(a_bad_cast_or_query_is_refused_by_the_name_of_its_field)
{
    test_world field = open_field(1);
    ew_error error;
    ew_cast_hit hit = {.shape = 7};
    ew_cast_def ray = cast_between((ew_vec2){0.0f, NAN}, (ew_vec2){1.0f, 1.0f}, 0.0f);
    assert_int_equal(ew_world_cast(field.world, &ray, &hit, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "from");
    ray = cast_between(ray.to, ray.to, -1.0f);
    assert_int_equal(ew_world_cast(field.world, &ray, &hit, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "radius");
    assert_int_equal(hit.shape, 7);

    const struct {
        ew_query_def def;
        int capacity;
        const char *field;
    } cases[] = {
        {{.kind = (ew_query_kind)3}, 0, "kind"},
        {{.radius = NAN}, 0, "radius"},
        {{.kind = EW_QUERY_RECT, .rect = {2.0f, 0.0f, 1.0f, 0.0f}}, 0, "rect.right"},
        {{.kind = EW_QUERY_CONE, .spread = 40000}, 0, "spread"},
        {{.kind = EW_QUERY_CIRCLE}, 1, "capacity"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int count = 7;
        assert_int_equal(ew_world_query(field.world, &cases[i].def, NULL, cases[i].capacity, &count, &error),
                         EW_ERROR_INVALID);
        assert_contains(error.message, cases[i].field);
        assert_int_equal(count, 7);
    }
    destroy_test_world(field);
}

/* ---- Brute force ---- */

/* An actor or a wall: a convex polygon, clockwise, and a radius round it. */
typedef struct figure {
    ew_shape shape;
    float radius;
    uint32_t groups;
    bool stops_casts;
} figure;

static figure figure_of_box(ew_vec2 centre, ew_vec2 size)
{
    ew_vec2 low = {centre.x - 0.5f * size.x, centre.y - 0.5f * size.y};
    ew_vec2 high = {centre.x + 0.5f * size.x, centre.y + 0.5f * size.y};
    return (figure){.shape = {.points = {low, {high.x, low.y}, high, {low.x, high.y}}, .point_count = 4}};
}

static double distance_to_segment(ew_vec2 point, ew_vec2 from, ew_vec2 to)
{
    double x = (double)(point.x - from.x);
    double y = (double)(point.y - from.y);
    double dx = (double)(to.x - from.x);
    double dy = (double)(to.y - from.y);
    double share = (x * dx + y * dy) / (dx * dx + dy * dy + 1.0e-30);
    share = share < 0.0 ? 0.0 : share > 1.0 ? 1.0 : share;
    return sqrt((x - share * dx) * (x - share * dx) + (y - share * dy) * (y - share * dy));
}

static bool is_right_of(ew_vec2 point, ew_vec2 from, ew_vec2 to)
{
    return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

/* px between a figure and a segment. If that enters its polygon, it is below 0, and near 0 for a graze. */
static double gap_to(const figure *thing, ew_vec2 from, ew_vec2 to)
{
    const ew_shape *shape = &thing->shape;
    double least = HUGE_VAL;
    bool is_inside = true;
    bool crosses = false;
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 a = shape->points[i];
        ew_vec2 b = shape->points[(i + 1) % shape->point_count];
        crosses |=
            is_right_of(from, a, b) != is_right_of(to, a, b) && is_right_of(a, from, to) != is_right_of(b, from, to);
        is_inside &= is_right_of(from, a, b);
        least = fmin(least, distance_to_segment(a, from, to));
        least = fmin(least, fmin(distance_to_segment(from, a, b), distance_to_segment(to, a, b)));
    }
    return (crosses || is_inside ? -least : least) - (double)thing->radius;
}

typedef struct random_world {
    test_world made;
    ew_random random;
    ew_rect area;
    figure actors[CASTS_ACTORS];
    figure walls[CASTS_SIDE * CASTS_SIDE / 8];
    int wall_count;
} random_world;

static ew_level *scatter_walls(random_world *scene)
{
    char rows[CASTS_SIDE * (CASTS_SIDE + 1) + 1] = {0};
    ew_shape shapes[CASTS_SHAPES];
    for (int i = 0; i < CASTS_SHAPES; i++) {
        ew_vec2 at = random_point(&scene->random, (ew_rect){0.0f, 0.0f, 700.0f, 700.0f});
        shapes[i] = (ew_shape){{at, {at.x + 60.0f, at.y + 25.0f}, {at.x + 9.0f, at.y + 50.0f}}, 2 + i % 2, 1, false};
        scene->walls[scene->wall_count++] = (figure){.shape = shapes[i]};
    }
    for (int i = 0; i < COUNT_OF(rows) - 1; i++) {
        int column = i % (CASTS_SIDE + 1);
        int row = i / (CASTS_SIDE + 1);
        bool is_wall = ew_random_range(&scene->random, 0.0f, 1.0f) < 0.02f;
        rows[i] = ".#|"[column == CASTS_SIDE ? 2 : is_wall];
        if (rows[i] == '#') {
            ew_vec2 centre = {(float)(column * TILE + 8), (float)(row * TILE + 8)};
            scene->walls[scene->wall_count++] = figure_of_box(centre, (ew_vec2){TILE, TILE});
        }
    }
    return level_with_shapes(rows, shapes, CASTS_SHAPES);
}

/* Gives an actor a new place and form. */
static void remake_actor(random_world *scene, int index, float largest)
{
    ew_actor_def def;
    assert_ok(ew_world_get_def(scene->made.world, nth(index), &def, NULL));
    def.body.position = random_point(&scene->random, scene->area);
    def.body.size = random_point(&scene->random, (ew_rect){1.0f, 1.0f, 2.0f * largest, largest});
    def.radius = index % 11 == 0 ? 0.0f : ew_random_range(&scene->random, 1.0f, largest);
    def.shape = index % 3 == 1 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;
    def.platform = index % 13 == 0;
    def.groups = 1U << (index % 4);
    assert_ok(ew_world_set_def(scene->made.world, nth(index), &def, NULL));
    figure *actor = &scene->actors[index];
    *actor = def.shape == EW_ACTOR_BOX || def.platform
                 ? figure_of_box(def.body.position, def.body.size)
                 : (figure){{{def.body.position}, 1, 0, false}, def.radius, 0, false};
    actor->groups = def.groups;
    actor->stops_casts = def.radius > 0.0f && !def.platform;
}

/* One actor in so many is larger than the finder's cells. */
static void make_random_world(random_world *scene, uint64_t seed, int large_one_in)
{
    *scene = (random_world){.random = test_random(seed), .area = {0, 0, CASTS_SIDE * TILE, CASTS_SIDE * TILE}};
    scene->made = create_test_world(def_for_actors(CASTS_ACTORS), scatter_walls(scene));
    ew_feel feel = instant_feel(60.0f);
    for (int i = 0; i < CASTS_ACTORS; i++) {
        add_actor(scene->made.world, actor_at((ew_vec2){0.0f, 0.0f}, &feel, 1.0f));
        remake_actor(scene, i, i % large_one_in == 0 ? 70.0f : 7.0f);
    }
}

static int random_actor(random_world *scene) { return (int)ew_random_range(&scene->random, 0.0f, CASTS_ACTORS - 1); }

/* The least gap between a cast's circle, on its way from its start to a point, and any wall. */
static double gap_to_walls(const random_world *scene, const ew_cast_def *def, ew_vec2 from, ew_vec2 to)
{
    double least = (double)fminf(fminf(to.x, to.y), scene->area.right - fmaxf(to.x, to.y));
    for (int i = 0; i < scene->wall_count; i++) {
        least = fmin(least, gap_to(&scene->walls[i], from, to));
    }
    return least - (double)def->radius;
}

static void check_cast(random_world *scene, const ew_cast_def *def)
{
    ew_cast_hit hit = cast(scene->made.world, *def);
    ew_vec2 way = {def->to.x - def->from.x, def->to.y - def->from.y};
    assert_vec2_near(hit.position, def->from.x + way.x * hit.fraction, def->from.y + way.y * hit.fraction, SLACK);
    if (hit.found && hit.fraction == 0.0f) {
        assert_at_most(gap_to(&scene->actors[hit.actor.index], def->from, def->from), (double)def->radius + SLACK);
        return;
    }
    /* Nothing lies before it... */
    ew_vec2 before = {hit.position.x + 0.01f * hit.normal.x, hit.position.y + 0.01f * hit.normal.y};
    assert_at_least(gap_to_walls(scene, def, def->from, before), -SLACK);
    for (uint32_t i = 0; i < CASTS_ACTORS; i++) {
        const figure *actor = &scene->actors[i];
        bool stops = actor->stops_casts && (actor->groups & def->groups) && i != def->except.index;
        assert_true(stops || !ew_world_has(scene->made.world, hit.actor) || i != hit.actor.index);
        if (stops) {
            assert_at_least(gap_to(actor, def->from, before), (double)def->radius - SLACK);
        }
    }
    /* ...and it is on the edge of something, whose gap grows along the normal. */
    for (int away = 0; away < 2 && hit.found; away++) {
        float out = 0.01f + (float)away * (hit.wall == EW_HIT_NONE ? 1.0f : 0.1f);
        ew_vec2 point = {hit.point.x + out * hit.normal.x, hit.point.y + out * hit.normal.y};
        double gap = hit.wall == EW_HIT_NONE ? gap_to(&scene->actors[hit.actor.index], point, point)
                                             : gap_to_walls(scene, &(ew_cast_def){0}, point, point);
        assert_between(gap, def->radius > 0.5f || hit.wall == EW_HIT_NONE ? (double)out - SLACK : -HUGE_VAL,
                       (double)out + SLACK);
    }
}

TEST(casts_agree_with_brute_force_while_actors_change)
{
    static random_world scene;
    for (int round = 0; round < 2; round++) {
        make_random_world(&scene, 1 + (uint64_t)round, round == 0 ? 50 : 4);
        for (int i = 0; i < 500; i++) {
            ew_cast_def def =
                cast_between(random_point(&scene.random, scene.area), random_point(&scene.random, scene.area),
                             i % 2 ? ew_random_range(&scene.random, 0.1f, 12.0f) : 0.0f);
            def.to.y = i % 5 == 0 ? def.from.y : def.to.y;
            def.groups = (uint32_t)i % 7;
            def.except = nth(random_actor(&scene));
            if (gap_to_walls(&scene, &def, def.from, def.from) > 0.1) {
                check_cast(&scene, &def);
            }
            remake_actor(&scene, random_actor(&scene), i % 40 == 0 ? 70.0f : 7.0f);
        }
        destroy_test_world(scene.made);
    }
}

/* px between a figure and a region, which is taken as rows or spokes 0.5 px apart. */
static double gap_to_region(const figure *thing, const ew_query_def *def)
{
    bool is_rect = def->kind == EW_QUERY_RECT;
    double spread = (def->kind == EW_QUERY_CONE ? def->spread : 32768) * (6.283185307179586 / 65536.0);
    double span = is_rect ? (double)(def->rect.bottom - def->rect.top) : 2.0 * spread * (double)def->radius;
    int lines = (int)(2.0 * span) + 1;
    double least = HUGE_VAL;
    for (int line = 0; line <= lines && least > 0.0; line++) {
        float y = def->rect.top + (float)(span * line / lines);
        double angle = def->direction * (6.283185307179586 / 65536.0) + spread * (2.0 * line / lines - 1.0);
        ew_vec2 rim = {def->point.x + def->radius * (float)cos(angle), def->point.y + def->radius * (float)sin(angle)};
        least = fmin(least, is_rect ? gap_to(thing, (ew_vec2){def->rect.left, y}, (ew_vec2){def->rect.right, y})
                                    : gap_to(thing, def->point, rim));
    }
    return least;
}

/* Whether a point is in a region, and not on its very edge. */
static bool region_holds(const ew_query_def *def, ew_vec2 point)
{
    if (def->kind == EW_QUERY_RECT) {
        return point.x > def->rect.left && point.x < def->rect.right && point.y > def->rect.top &&
               point.y < def->rect.bottom;
    }
    ew_angle bearing = ew_angle_of((ew_vec2){point.x - def->point.x, point.y - def->point.y});
    return ew_vec2_distance(point, def->point) < 0.999f * def->radius &&
           (def->kind == EW_QUERY_CIRCLE || abs((int16_t)(bearing - def->direction)) < def->spread - 8);
}

/* Returns how many it found. */
static int check_query(random_world *scene, const ew_query_def *def)
{
    ew_handle found[CASTS_ACTORS];
    int count;
    assert_ok(ew_world_query(scene->made.world, def, found, CASTS_ACTORS, &count, NULL));
    int next = 0;
    for (uint32_t i = 0; i < CASTS_ACTORS; i++) {
        figure centre = {.shape = {{position_of(scene->made.world, nth((int)i))}, 1, 0, false}};
        const figure *actor = def->touching ? &scene->actors[i] : &centre;
        bool is_found = next < count && found[next].index == i;
        next += is_found;
        if (!(scene->actors[i].groups & def->groups) || i == def->except.index ||
            gap_to(actor, def->point, def->point) > 1.5 * (double)def->radius) {
            assert_false(is_found);
        } else if (is_found) {
            assert_at_most(gap_to_region(actor, def), 0.26);
        } else {
            assert_true(gap_to_region(actor, def) > -SLACK && !region_holds(def, centre.shape.points[0]));
        }
    }
    assert_int_equal(next, count);
    return count;
}

TEST(queries_agree_with_brute_force_while_actors_change)
{
    static random_world scene;
    int found = 0;
    for (int round = 0; round < 2; round++) {
        make_random_world(&scene, 3 + (uint64_t)round, round == 0 ? 50 : 4);
        for (int i = 0; i < 120; i++) {
            ew_query_def def = ew_query_def_default();
            def.kind = (ew_query_kind)(i % 3);
            def.touching = i % 4 != 0;
            def.point = random_point(&scene.random, scene.area);
            def.radius = ew_random_range(&scene.random, 0.0f, 60.0f);
            def.rect =
                (ew_rect){def.point.x - def.radius, def.point.y, def.point.x + def.radius, def.point.y + def.radius};
            def.direction = (ew_angle)ew_random_range(&scene.random, 0.0f, 65535.0f);
            def.spread = (ew_angle)(i % 2 ? 8192.0f * (float)(i % 5) : ew_random_range(&scene.random, 0.0f, 32768.0f));
            def.groups = 14U + (uint32_t)i % 2;
            def.except = ew_world_nearest(scene.made.world, def.point, INFINITY, 2, (ew_handle){0});
            found += check_query(&scene, &def);
            remake_actor(&scene, random_actor(&scene), i % 10 == 0 ? 70.0f : 7.0f);
        }
        destroy_test_world(scene.made);
    }
    assert_at_least(found, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_the_first_actor_or_wall_that_it_may),
        cmocka_unit_test(a_circle_goes_along_a_wall_that_it_touches_but_not_into_it),
        cmocka_unit_test(a_bad_cast_or_query_is_refused_by_the_name_of_its_field),
        cmocka_unit_test(casts_agree_with_brute_force_while_actors_change),
        cmocka_unit_test(queries_agree_with_brute_force_while_actors_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
