/* `eightway compare`: the four styles of pilot on the same trips. */
#include <limits.h>
#include <math.h>

#include "commands.h"
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"
#include "compare/pictures.h"
#include "compare/race.h"
#include "progress.h"

enum { DEFAULT_TRIPS = 200, MAX_TRIPS = 1000000 };
enum { OUTPUT_SVG, OUTPUT_GIF, OUTPUT_COUNT };

/* Sums over the trips that arrived. */
typedef struct tally {
    int arrived;
    double turns, length, straight, ticks;
} tally;

typedef struct results {
    int trips, seed;
    tally tallies[QUARRY_COUNT][RACE_FEELS][RACE_STYLES];
} results;

static void add(tally *sum, outcome o)
{
    if (o.arrived) {
        sum->arrived++;
        sum->turns += o.turns;
        sum->length += (double)o.length;
        sum->straight += (double)o.straight;
        sum->ticks += o.ticks;
    }
}

static void run_trips(results *r)
{
    ew_random random = ew_random_seed((uint64_t)r->seed);
    progress meter = progress_begin("trip", 0, r->trips, NULL);
    for (int i = 0; i < r->trips; i++) {
        for (int kind = 0; kind < QUARRY_COUNT; kind++) {
            trip t = trip_random((quarry)kind, &random);
            for (int feel = 0; feel < RACE_FEELS; feel++) {
                for (int style = 0; style < RACE_STYLES; style++) {
                    add(&r->tallies[kind][feel][style], race_run(&t, race_styles[style], (ew_preset)feel, NULL));
                }
            }
        }
        progress_show(&meter, i + 1);
    }
    progress_end(&meter);
}

static void print_row(ew_preset feel, ew_style style, const tally *sum, int trips)
{
    /* Rounded down, so that 100% means every trip. */
    printf("  %-9s %-8s %6.1f%%", race_feel_name(feel), race_style_name(style),
           floor(1000.0 * sum->arrived / trips) / 10);
    if (sum->arrived == 0) {
        printf(" %7s %8s %9s %7s\n", "-", "-", "-", "-");
        return;
    }
    printf(" %7.1f %8.0f %9.3f %7.2f\n", sum->turns / sum->arrived, sum->length / sum->arrived,
           sum->length / sum->straight, sum->ticks / sum->arrived / RACE_RATE);
}

static void print_results(const results *r)
{
    static const char *const titles[QUARRY_COUNT] = {"Coming to rest at a point", "Meeting a steady runner",
                                                     "Meeting a rolling ball", "Meeting a target that keeps turning"};
    printf("%d trip%s of each kind, from seed %d. A trip has %d s; the means are over those that arrive.\n"
           "Every style holds one of eight directions but free, which cheats with any angle.\n",
           r->trips, r->trips == 1 ? "" : "s", r->seed, RACE_SECONDS);
    for (int kind = 0; kind < QUARRY_COUNT; kind++) {
        printf("\n%s\n  feel      style    arrived   turns  path px /straight  time s\n", titles[kind]);
        for (int feel = 0; feel < RACE_FEELS; feel++) {
            for (int style = 0; style < RACE_STYLES; style++) {
                print_row((ew_preset)feel, race_styles[style], &r->tallies[kind][feel][style], r->trips);
            }
        }
    }
}

static int write_pictures(const char *const *paths, bool *took_standard_output)
{
    output outputs[OUTPUT_COUNT] = {{0}};
    int status = output_open_all(outputs, paths, OUTPUT_COUNT);
    *took_standard_output = output_any_is_standard(outputs, OUTPUT_COUNT);
    if (status == STATUS_DONE && (paths[OUTPUT_SVG] || paths[OUTPUT_GIF])) {
        status = compare_write_pictures(outputs[OUTPUT_SVG].file, outputs[OUTPUT_GIF].file);
    }
    return output_close_all(outputs, OUTPUT_COUNT, status);
}

int compare_command(int argc, char **argv)
{
    results r = {.trips = DEFAULT_TRIPS, .seed = 1};
    const char *paths[OUTPUT_COUNT] = {NULL};
    const option options[] = {
        {"--svg", "FILE", "Draw the styles side by side", .text = &paths[OUTPUT_SVG]},
        {"--gif", "FILE", "Animate them side by side", .text = &paths[OUTPUT_GIF]},
        {"--trips", "N", "Trips of each kind (default 200)", .integer = &r.trips, .min = 1, .max = MAX_TRIPS},
        {"--seed", "N", "Choose other trips (default 1)", .integer = &r.seed, .max = INT_MAX},
        {0},
    };
    const usage syntax = {.command = "eightway compare",
                          .synopsis = "[options]",
                          .description =
                              "Runs the four styles of pilot on the same seeded trips, to points and after moving\n"
                              "targets, under instant, friction and ice feels. Prints the share that arrive, and\n"
                              "their turns, path length and time. A FILE of - is standard output, in place of that.\n",
                          .options = options};
    int status = STATUS_DONE;
    if (!options_parse(&syntax, argc, argv, &status)) {
        return status;
    }
    bool took_standard_output = false;
    status = write_pictures(paths, &took_standard_output);
    if (status == STATUS_DONE && !took_standard_output) {
        run_trips(&r);
        print_results(&r);
    }
    return status;
}
