/* `eightway sim`: runs a scene. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "common/load_map.h"
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"
#include "common/trace.h"
#include "input.h"
#include "progress.h"
#include "sim/events.h"
#include "sim/pictures.h"
#include "sim/pool.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "sim/summary.h"

enum { MAX_THREADS = 256, NEVER = -1 };
enum { OUTPUT_TRACE, OUTPUT_SVG, OUTPUT_GIF, OUTPUT_EVENTS, OUTPUT_SNAPSHOT, OUTPUT_COUNT };

typedef struct request {
    const char *scene, *resume;
    const char *outputs[OUTPUT_COUNT];
    bool hash, scalar;
    int threads;
    int save_at; /* a tick, or NEVER */
} request;

typedef struct job {
    const request *request;
    scene scene;
    pool *pool;
    simulation sim;
    output outputs[OUTPUT_COUNT];
    bool took_standard_output;
    recording recording;
    event_log events;
} job;

static int check_request(const request *r)
{
    if ((r->outputs[OUTPUT_SNAPSHOT] != NULL) != (r->save_at != NEVER)) {
        return report_bad_input("--save FILE and --save-at TICK go together");
    }
    if (r->resume && strcmp(r->resume, "-") == 0 && strcmp(r->scene, "-") == 0) {
        return report_bad_input("the scene and the snapshot cannot both come from standard input");
    }
    return STATUS_DONE;
}

static bool read_request(request *r, int argc, char **argv, int *status)
{
    *r = (request){.threads = 1, .save_at = NEVER};
    const option options[] = {
        {"--trace", "FILE", "Write each actor's state at each tick, as CSV", .text = &r->outputs[OUTPUT_TRACE]},
        {"--svg", "FILE", "Draw the trails", .text = &r->outputs[OUTPUT_SVG]},
        {"--gif", "FILE", "Animate the run", .text = &r->outputs[OUTPUT_GIF]},
        {"--events", "FILE", "Write what began and ended, as CSV", .text = &r->outputs[OUTPUT_EVENTS]},
        {"--hash", NULL, "Print only a hash of the final state", .flag = &r->hash},
        {"--scalar", NULL, "Use no vector kernels; the result is the same", .flag = &r->scalar},
        {"--threads", "N", "Use N threads (default 1); the result is the same", .integer = &r->threads, .min = 1,
         .max = MAX_THREADS},
        {"--save", "FILE", "Write a snapshot, and run on", .text = &r->outputs[OUTPUT_SNAPSHOT]},
        {"--save-at", "TICK", "The tick of that snapshot", .integer = &r->save_at, .max = SCENE_MAX_TICKS},
        {"--resume", "FILE", "Start from a snapshot of this scene", .text = &r->resume},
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
    if (!options_parse(&syntax, argc, argv, status)) {
        return false;
    }
    *status = check_request(r);
    return *status == STATUS_DONE;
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

static const char *doubt_about(const ew_actor_def *def, const ew_level *level)
{
    if (ew_level_overlaps(level, def->body.position, def->body.size, def->body.mask)) {
        return "starts inside a wall";
    }
    if (def->shape == EW_ACTOR_BOX && def->radius == 0 && !def->platform) {
        return "is a box with no radius, so others pass through it";
    }
    return def->feel->def.turn_time > 0 && !def->feel->def.grid ? "has a turn_time, which only a grid feel uses" : NULL;
}

/* What is legal, but may not be what the scene's author meant. */
static void report_doubts(const scene *s)
{
    if (s->map) {
        report_map_notes(s->map, s->map_path ? s->map_path : s->name);
    }
    for (int i = 0; i < s->actor_count; i++) {
        const char *doubt = doubt_about(&s->actors[i].def, s->level);
        if (doubt) {
            report_note("warning: %s: actors[%d] %s", s->name, i, doubt);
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
        /* A snapshot may take the place of the one that the run resumed from. */
        bool is_resumed = i != OUTPUT_SNAPSHOT && output_same_file(target, r->resume);
        if (is_resumed || output_same_file(target, r->scene) || output_same_file(target, j->scene.map_path)) {
            status = report_bad_input("%s is an input of this run, and is not to be overwritten", r->outputs[i]);
        }
    }
    j->took_standard_output = output_any_is_standard(j->outputs, OUTPUT_COUNT);
    if (status == STATUS_DONE && r->hash && j->took_standard_output) {
        status = report_bad_input("--hash prints only the hash, so no other output can go to standard output");
    }
    return status;
}

static int go_to_first_tick(job *j)
{
    const request *r = j->request;
    int status = r->resume ? snapshot_resume(&j->sim, r->resume) : STATUS_DONE;
    if (status == STATUS_DONE && r->save_at != NEVER && (r->save_at < j->sim.tick || r->save_at > j->scene.ticks)) {
        return report_bad_input("--save-at %d is outside the run, which is from tick %d to %d", r->save_at, j->sim.tick,
                                j->scene.ticks);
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
    /* A snapshot then knows who is touching, so that a resumed run has the events of the whole one. */
    if ((r->outputs[OUTPUT_EVENTS] || r->outputs[OUTPUT_SNAPSHOT]) &&
        ew_world_set_events(j->sim.world, EW_EVENTS_ALL, &error) != EW_OK) {
        return report_error(&error);
    }
    status = go_to_first_tick(j);
    if (status == STATUS_DONE) {
        status = open_outputs(j);
    }
    if (status == STATUS_DONE && r->outputs[OUTPUT_EVENTS]) {
        event_log_start(&j->events, j->outputs[OUTPUT_EVENTS].file);
    }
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
    int status = j->events.file ? event_log_observe(&j->events, &j->sim) : STATUS_DONE;
    for (int i = 0; i < OUTPUT_COUNT && status == STATUS_DONE; i++) {
        status = output_check(&j->outputs[i]);
    }
    if (status == STATUS_DONE && j->sim.tick == j->request->save_at) {
        /* It is put in place at once, so that it outlives a run that is interrupted. */
        output *snapshot = &j->outputs[OUTPUT_SNAPSHOT];
        return output_close(snapshot, snapshot_write(snapshot->file, &j->sim));
    }
    return status;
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
        if (trace || j->sim.tick <= j->request->save_at) {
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
    status = output_close_all(j->outputs, OUTPUT_COUNT, status);
    if (status == STATUS_DONE && j->request->hash) {
        printf("%016" PRIx64 "\n", ew_world_hash(j->sim.world));
    } else if (status == STATUS_DONE && !j->took_standard_output) {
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
    event_log_free(&j.events);
    recording_free(&j.recording);
    simulation_free(&j.sim);
    pool_destroy(j.pool);
    scene_free(&j.scene);
    return status;
}
