/* `eightway sim`: runs a scene. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"
#include "common/trace.h"
#include "input.h"
#include "pool.h"
#include "progress.h"
#include "simulation.h"
#include "summary.h"

enum { MAX_THREADS = 256 };

typedef enum output_kind { OUTPUT_TRACE, OUTPUT_COUNT } output_kind;

static const char *const output_options[OUTPUT_COUNT] = {"--trace"};

typedef struct request {
    const char *scene;
    const char *outputs[OUTPUT_COUNT];
    bool hash, scalar;
    int threads;
} request;

typedef struct job {
    const request *request;
    scene scene;
    pool *pool;
    simulation sim;
    output outputs[OUTPUT_COUNT];
} job;

static bool is_standard_stream(const char *path) { return path && strcmp(path, "-") == 0; }

static int check_outputs(const request *r)
{
    const char *on_standard_output = r->hash ? "--hash" : NULL;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (is_standard_stream(r->outputs[i])) {
            if (on_standard_output) {
                return report_bad_input("%s and %s cannot both write to standard output", on_standard_output,
                                        output_options[i]);
            }
            on_standard_output = output_options[i];
            continue;
        }
        if (output_same_file(r->outputs[i], r->scene)) {
            return report_bad_input("%s %s would overwrite the scene", output_options[i], r->outputs[i]);
        }
        for (int j = 0; j < i; j++) {
            if (output_same_file(r->outputs[i], r->outputs[j])) {
                return report_bad_input("%s and %s both name %s", output_options[j], output_options[i], r->outputs[i]);
            }
        }
    }
    return STATUS_DONE;
}

static bool read_request(request *r, int argc, char **argv, int *status)
{
    *r = (request){.threads = 1};
    const option options[] = {
        {"--trace", "FILE", "Write each actor's state at each tick, as CSV", .text = &r->outputs[OUTPUT_TRACE]},
        {"--hash", NULL, "Print only a hash of the final state", .flag = &r->hash},
        {"--scalar", NULL, "Use no vector kernels; the result is the same", .flag = &r->scalar},
        {"--threads", "N", "Use N threads (default 1); the result is the same", .integer = &r->threads, .min = 1,
         .max = MAX_THREADS},
        {0},
    };
    const usage syntax = {
        "eightway sim",
        "SCENE [options]",
        "Runs a scene with no window, and prints a summary. A scene is JSON, such as\n\n"
        "  {\"ticks\": 300, \"actors\": [{\"at\": [0, 0], \"feel\": \"ice\", \"goto\": [200, 80]}]}\n\n"
        "and docs/scenes.md lists its keys. A SCENE of - is standard input. A FILE of - is\n"
        "standard output, in place of the summary.\n",
        "SCENE",
        &r->scene,
        options};
    return options_parse(&syntax, argc, argv, status) && (*status = check_outputs(r)) == STATUS_DONE;
}

static int load_scene(scene *s, const char *path)
{
    input file;
    int status = input_read(&file, path, "scene", SCENE_MAX_MEBIBYTES);
    ew_error error;
    if (status == STATUS_DONE &&
        !scene_read(s, &(scene_source){.name = file.name, .text = file.bytes, .size = file.size}, &error)) {
        status = report_error(&error);
    }
    free(file.bytes);
    return status;
}

/* What is legal, but may not be what the scene's author meant. */
static void report_doubts(const scene *s)
{
    if (s->map_is_file) {
        if (ew_map_guessed_rule(s->map)) {
            report_note("%s: the map's walls are taken to be %s", s->name, ew_map_guessed_rule(s->map));
        }
        for (int i = 0; ew_map_warning(s->map, i); i++) {
            report_note("warning: %s", ew_map_warning(s->map, i));
        }
    }
    for (int i = 0; s->level && i < s->actor_count; i++) {
        const ew_body *body = &s->actors[i].def.body;
        if (ew_level_overlaps(s->level, body->position, body->size, body->mask)) {
            report_note("warning: %s: actors[%d] starts inside a wall", s->name, i);
            return;
        }
    }
}

static int prepare(job *j)
{
    const request *r = j->request;
    int status = load_scene(&j->scene, r->scene);
    if (status != STATUS_DONE) {
        return status;
    }
    if (r->threads > 1) {
        j->pool = pool_create(r->threads);
        if (!j->pool) {
            return report_failure("cannot start %d threads", r->threads);
        }
    }
    ew_error error;
    if (!simulation_start(&j->sim, &j->scene, pool_hook(j->pool), r->scalar, &error)) {
        return report_error(&error);
    }
    for (int i = 0; i < OUTPUT_COUNT && status == STATUS_DONE; i++) {
        status = output_open(&j->outputs[i], r->outputs[i]);
    }
    return status;
}

static void write_trace_rows(FILE *file, const simulation *sim)
{
    for (int i = 0; i < sim->scene->actor_count; i++) {
        ew_actor actor = simulation_actor(sim, i);
        trace_write_row(file, sim->tick, i, &actor.body, sim->drawn[i], actor.status);
    }
}

/* Writes all that is wanted of the present tick. */
static int observe(job *j)
{
    const output *trace = &j->outputs[OUTPUT_TRACE];
    if (trace->file) {
        write_trace_rows(trace->file, &j->sim);
    }
    return output_check(trace);
}

static int run(job *j)
{
    FILE *trace = j->outputs[OUTPUT_TRACE].file;
    if (trace) {
        trace_write_header(trace);
    }
    progress meter = progress_begin("tick", j->sim.tick, j->scene.ticks, trace);
    int status = observe(j);
    while (status == STATUS_DONE && j->sim.tick < j->scene.ticks) {
        simulation_step(&j->sim);
        if (trace) {
            simulation_follow_pixels(&j->sim);
        }
        status = observe(j);
        progress_show(&meter, j->sim.tick);
    }
    progress_end(&meter);
    return status;
}

/* Puts the outputs in place, and prints the result unless one of them took standard output. */
static int finish(job *j, int status)
{
    bool may_print = true;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        may_print = may_print && j->outputs[i].file != stdout;
    }
    status = output_close_all(j->outputs, OUTPUT_COUNT, status);
    if (status == STATUS_DONE && j->request->hash) {
        printf("%016" PRIx64 "\n", ew_world_hash(j->sim.world));
    } else if (status == STATUS_DONE && may_print) {
        summary_print(&j->sim);
    }
    return status;
}

int sim_command(int argc, char **argv)
{
    request r;
    int status = STATUS_DONE;
    if (!read_request(&r, argc, argv, &status)) {
        return status;
    }
    job j = {.request = &r};
    status = prepare(&j);
    if (status == STATUS_DONE) {
        report_doubts(&j.scene);
        status = run(&j);
    }
    status = finish(&j, status);
    simulation_free(&j.sim);
    pool_destroy(j.pool);
    scene_free(&j.scene);
    return status;
}
