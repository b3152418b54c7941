/* Times the world beside a hand-written loop, DetourCrowd and Box2D, and shows how well each moves a crowd. */
#include "crowds_trips.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 3, /* the quickest counts */
    WARM_UP_TICKS = 30,
    JUDGED_BODIES = 300,
    JUDGED_TICKS = 2400,
    TIMED_BODIES = 10000,
    MANY_BODIES = 100000,
    MOST_ROWS = 4
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A contender on a crowd, for so many ticks after the warm-up. */
typedef struct heat {
    const contender *entry;
    const trips *crowd;
    int ticks;
} heat;

static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static double elapsed_seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + 1.0e-9 * (double)now.tv_nsec;
}

/* In ns per body and tick. The heats take turns, so that a busy moment does not fall on one alone. */
static void time_heats(const heat *heats, int count, double (*seconds)(void), double *times)
{
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            void *state = enter_contender(heats[i].entry, heats[i].crowd);
            double start = 0.0;
            for (int tick = -WARM_UP_TICKS; tick < heats[i].ticks; tick++) {
                start = tick == 0 ? seconds() : start;
                heats[i].entry->step(state);
            }
            double taken = 1.0e9 * (seconds() - start) / heats[i].ticks / heats[i].crowd->count;
            times[i] = round == 0 ? taken : fmin(times[i], taken);
            heats[i].entry->destroy(state);
        }
    }
}

static void print_quality_heading(void) { printf("  arrived  time  overlap  turns/s  flicker\n"); }

static void print_quality(const contender *entry, const trips *crowd)
{
    quality result = judge_contender(entry, crowd, JUDGED_TICKS);
    printf("  %6.1f%%  %4.2f  %7.2f  %7.2f  %6.1f%%\n", 100.0 * result.arrived, result.median_time,
           result.worst_overlap, result.turns, 100.0 * result.flickers);
    fflush(stdout);
}

/* The first heat is the peer that the others are measured against. */
static void print_race(const char *title, const heat *heats, int count, const trips *judged)
{
    double times[MOST_ROWS];
    time_heats(heats, count, processor_seconds, times);
    printf("\n%-28s  %8s  %7s", title, "ns", "as fast");
    print_quality_heading();
    for (int i = 0; i < count; i++) {
        printf("  %-26s  %8.2f  %7.2f", heats[i].entry->name, times[i], times[0] / times[i]);
        print_quality(heats[i].entry, judged);
    }
}

static void race_without_avoidance(const trips *judged)
{
    trips crowd = long_trips(TIMED_BODIES);
    const heat heats[] = {
        {&hand_loop, &crowd, 10000},
        {&passing_world, &crowd, 10000},
        {&passing_scalar_world, &crowd, 10000},
        {&single_bodies, &crowd, 300},
    };
    print_race("10,000 passing through", heats, COUNT_OF(heats), judged);
    free_trips(crowd);
}

static void race_with_avoidance(const trips *crowd, const trips *judged)
{
    const heat heats[] = {
        {&detour_crowd, crowd, 60},
        {&box2d_bodies, crowd, 60},
        {&avoiding_world, crowd, 300},
        {&avoiding_scalar_world, crowd, 300},
    };
    print_race("10,000 in an open field", heats, COUNT_OF(heats), judged);

    trips circle = circle_trips(250);
    printf("\n%-47s", "250 across a circle");
    print_quality_heading();
    for (int i = 0; i < COUNT_OF(heats) - 1; i++) {
        printf("  %-45s", heats[i].entry->name);
        print_quality(heats[i].entry, &circle);
    }
    free_trips(circle);
}

static void print_scaling(const trips *crowd)
{
    trips many = open_field_trips(MANY_BODIES);
    trips resting = {crowd->count, crowd->side, crowd->starts, crowd->starts};
    const heat heats[] = {
        {&avoiding_world, crowd, 100},
        {&avoiding_world, &many, 100},
        {&threaded_world, &many, 100},
        {&avoiding_world, &resting, 1000},
    };
    double times[COUNT_OF(heats)];
    time_heats(heats, COUNT_OF(heats), elapsed_seconds, times);
    printf("\n%-28s  %8s\n", "Scaling, in elapsed time", "ns");
    printf("  %-26s  %8.2f\n", "10,000", times[0]);
    printf("  %-26s  %8.2f  %.2f times the cost at 10,000\n", "100,000", times[1], times[1] / times[0]);
    printf("  %-26s  %8.2f  %.2f times as fast as one\n", "100,000 on two threads", times[2], times[1] / times[2]);
    printf("  %-26s  %8.2f\n", "10,000 at rest", times[3]);
    printf("\nMemory: %.0f bytes a body at 100,000, with no level\n", world_bytes_per_actor(MANY_BODIES));
    free_trips(many);
}

int main(void)
{
    printf("Crowds. Times are per body and tick. Quality is of 300 in an open field: the share that arrive, their\n"
           "median time over a straight line's, the worst overlap in radii, and the share of facings under 0.1 s.\n");
    trips judged = open_field_trips(JUDGED_BODIES);
    trips crowd = open_field_trips(TIMED_BODIES);
    race_without_avoidance(&judged);
    race_with_avoidance(&crowd, &judged);
    print_scaling(&crowd);
    free_trips(crowd);
    free_trips(judged);
    return 0;
}
