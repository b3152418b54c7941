/* `eightway sim`: runs a scene. */
#include <inttypes.h>
#include <stdlib.h>

#include "commands.h"
#include "common/load_map.h"
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"
#include "common/trace.h"
#include "input.h"
#include "progress.h"
#include "sim/pictures.h"
#include "sim/pool.h"
#include "sim/simulation.h"
#include "sim/summary.h"

enum { MAX_THREADS = 256 };
enum { OUTPUT_TRACE, OUTPUT_SVG, OUTPUT_GIF, OUTPUT_COUNT };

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
    recording recording;
} job;

static bool read_request(request *r, int argc, char **argv, int *status)
{
    *r = (request){.threads = 1};
    const option options[] = {
        {"--trace", "FILE", "Write each actor's state at each tick, as CSV", .text = &r->outputs[OUTPUT_TRACE]},
        {"--svg", "FILE", "Draw the trails", .text = &r->outputs[OUTPUT_SVG]},
        {"--gif", "FILE", "Animate the run", .text = &r->outputs[OUTPUT_GIF]},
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
    return options_parse(&syntax, argc, argv, status);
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
    if (s->map_path) {
        report_map_notes(s->map, s->map_path);
    }
    for (int i = 0; s->level && i < s->actor_count; i++) {
        const ew_body *body = &s->actors[i].def.body;
        if (ew_level_overlaps(s->level, body->position, body->size, body->mask)) {
            report_note("warning: %s: actors[%d] starts inside a wall", s->name, i);
            return;
        }
    }
}

static int open_outputs(job *j)
{
    const request *r = j->request;
    int status = output_open_all(j->outputs, r->outputs, OUTPUT_COUNT);
    for (int i = 0; i < OUTPUT_COUNT && status == STATUS_DONE; i++) {
        const char *target = j->outputs[i].target;
        if (output_same_file(target, r->scene) || output_same_file(target, j->scene.map_path)) {
            status = report_bad_input("%s is an input of this run, and is not to be overwritten", r->outputs[i]);
        }
    }
    if (status == STATUS_DONE && r->hash && output_any_is_standard(j->outputs, OUTPUT_COUNT)) {
        status = report_bad_input("--hash prints only the hash, so no other output can go to standard output");
    }
    return status;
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
    status = open_outputs(j);
    if (status == STATUS_DONE && (r->outputs[OUTPUT_SVG] || r->outputs[OUTPUT_GIF])) {
        status = recording_start(&j->recording, &j->sim);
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
    if (j->recording.scene) {
        recording_observe(&j->recording, &j->sim);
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

/* Draws the pictures, puts the outputs in place, and prints the result unless one of them took standard output. */
static int finish(job *j, int status)
{
    if (status == STATUS_DONE && j->outputs[OUTPUT_GIF].file) {
        status = sim_write_gif(j->outputs[OUTPUT_GIF].file, &j->recording);
    }
    if (status == STATUS_DONE && j->outputs[OUTPUT_SVG].file) {
        sim_write_svg(j->outputs[OUTPUT_SVG].file, &j->recording);
    }
    bool may_print = !output_any_is_standard(j->outputs, OUTPUT_COUNT);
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
    recording_free(&j.recording);
    simulation_free(&j.sim);
    pool_destroy(j.pool);
    scene_free(&j.scene);
    return status;
}
