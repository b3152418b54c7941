#include "crowds_trips.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* px */
#define LEAST_SPACING 15.0f
#define CIRCLE_RADIUS 800.0f
#define LONG_TRIP 25000.0f

#define GROUND_COVERED 0.1f
#define PI 3.14159265f

enum { FLICKER_TICKS = 6 };

static void *need(void *made, const char *what)
{
    if (!made) {
        fprintf(stderr, "bench-crowds: cannot set up %s\n", what);
        exit(EXIT_FAILURE);
    }
    return made;
}

static void *zeroed(int count, size_t size) { return need(calloc((size_t)count, size), "an array"); }

void *enter_contender(const contender *entry, const trips *crowd) { return need(entry->create(crowd), entry->name); }

static trips empty_trips(int count, float side)
{
    return (trips){count, side, zeroed(count, sizeof(ew_vec2)), zeroed(count, sizeof(ew_vec2))};
}

void free_trips(trips crowd)
{
    free(crowd.starts);
    free(crowd.goals);
}

/* Cells are small enough to hold one point, and a point's rivals are at most two cells away. */
static void scatter(ew_random *random, float side, ew_vec2 *points, int count)
{
    enum { REACH = 2 };
    const float cell_size = LEAST_SPACING / 1.5f;
    int columns = (int)(side / cell_size) + 2 * REACH + 1;
    const ew_vec2 **cells = zeroed(columns * columns, sizeof(const ew_vec2 *));
    for (int placed = 0; placed < count;) {
        ew_vec2 *point = &points[placed];
        point->x = ew_random_range(random, 0.0f, side);
        point->y = ew_random_range(random, 0.0f, side);
        int cell = ((int)(point->y / cell_size) + REACH) * columns + (int)(point->x / cell_size) + REACH;
        bool apart = true;
        for (int down = -REACH; down <= REACH; down++) {
            for (int across = -REACH; across <= REACH; across++) {
                const ew_vec2 *other = cells[cell + down * columns + across];
                apart = apart && (!other || ew_vec2_distance(*other, *point) >= LEAST_SPACING);
            }
        }
        if (apart) {
            cells[cell] = point;
            placed++;
        }
    }
    free(cells);
}

trips open_field_trips(int count)
{
    trips crowd = empty_trips(count, CROWD_RADIUS * sqrtf((float)count * PI / GROUND_COVERED));
    ew_random random = ew_random_seed(1);
    scatter(&random, crowd.side, crowd.starts, count);
    scatter(&random, crowd.side, crowd.goals, count);
    return crowd;
}

trips circle_trips(int count)
{
    trips crowd = empty_trips(count, 2.0f * CIRCLE_RADIUS);
    const ew_vec2 centre = {CIRCLE_RADIUS, CIRCLE_RADIUS};
    for (int i = 0; i < count; i++) {
        ew_angle angle = ew_angle_from_degrees(360.0f * (float)i / (float)count);
        ew_vec2 spoke = ew_vec2_scale(ew_angle_vector(angle), CIRCLE_RADIUS);
        crowd.starts[i] = ew_vec2_add(centre, spoke);
        crowd.goals[i] = ew_vec2_sub(centre, spoke);
    }
    return crowd;
}

trips long_trips(int count)
{
    trips crowd = empty_trips(count, 0.0f);
    ew_random random = ew_random_seed(1);
    for (int i = 0; i < count; i++) {
        crowd.goals[i] = ew_vec2_scale(ew_angle_vector((ew_angle)ew_random_next(&random)), LONG_TRIP);
    }
    return crowd;
}

typedef struct watched_body {
    ew_dir facing;
    int turned_at; /* tick; 0 before its first turn */
    bool has_arrived;
} watched_body;

typedef struct tally {
    int arrivals, turns, flickers, body_ticks;
    float *times;
} tally;

static void watch_body(tally *counts, watched_body *body, ew_dir facing, int tick)
{
    counts->body_ticks++;
    if (facing != body->facing) {
        counts->turns += tick > 1;
        counts->flickers += body->turned_at > 0 && tick - body->turned_at < FLICKER_TICKS;
        body->facing = facing;
        body->turned_at = tick > 1 ? tick : 0;
    }
}

static float least_distance(const ew_vec2 *positions, int count, float least)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (fabsf(positions[i].x - positions[j].x) < least) {
                least = fminf(least, ew_vec2_distance(positions[i], positions[j]));
            }
        }
    }
    return least;
}

static int compare_floats(const void *a, const void *b)
{
    float difference = *(const float *)a - *(const float *)b;
    return (difference > 0.0f) - (difference < 0.0f);
}

quality judge_contender(const contender *entry, const trips *crowd, int ticks)
{
    void *state = enter_contender(entry, crowd);
    ew_vec2 *positions = zeroed(crowd->count, sizeof *positions);
    ew_dir *facings = zeroed(crowd->count, sizeof *facings);
    watched_body *bodies = zeroed(crowd->count, sizeof *bodies);
    tally counts = {.times = zeroed(crowd->count, sizeof(float))};
    float nearest = 2.0f * CROWD_RADIUS;
    for (int tick = 1; tick <= ticks && counts.arrivals < crowd->count; tick++) {
        entry->step(state);
        entry->read(state, positions, facings);
        nearest = least_distance(positions, crowd->count, nearest);
        for (int i = 0; i < crowd->count; i++) {
            if (bodies[i].has_arrived) {
                continue;
            }
            watch_body(&counts, &bodies[i], facings[i], tick);
            if (ew_vec2_distance(positions[i], crowd->goals[i]) <= CROWD_RADIUS) {
                float way = fmaxf(ew_vec2_distance(crowd->starts[i], crowd->goals[i]) - CROWD_RADIUS, 1.0f);
                counts.times[counts.arrivals++] = (float)tick / CROWD_RATE * CROWD_SPEED / way;
                bodies[i].has_arrived = true;
            }
        }
    }
    qsort(counts.times, (size_t)counts.arrivals, sizeof(float), compare_floats);
    quality result = {
        .arrived = (double)counts.arrivals / crowd->count,
        .median_time = (double)counts.times[counts.arrivals / 2],
        .worst_overlap = (double)(2.0f - nearest / CROWD_RADIUS),
        .turns = (double)CROWD_RATE * counts.turns / fmax(counts.body_ticks, 1.0),
        .flickers = counts.flickers / fmax(counts.turns, 1.0),
    };
    free(counts.times);
    free(bodies);
    free(facings);
    free(positions);
    entry->destroy(state);
    return result;
}
