#include "sim/recording.h"

#include <stdlib.h>

#include "common/report.h"

enum { MAX_POSES = 4000000, MAX_SAMPLES = 100000 };
_Static_assert(MAX_POSES / SCENE_MAX_ACTORS >= 2, "the first and the last tick always fit");

static int divide_up(int a, int b) { return (a + b - 1) / b; }

int recording_start(recording *r, const simulation *sim)
{
    const scene *s = sim->scene;
    int actors = s->actor_count > 0 ? s->actor_count : 1;
    int most_samples = MAX_POSES / actors < MAX_SAMPLES ? MAX_POSES / actors : MAX_SAMPLES;
    int ticks = s->ticks - sim->tick;
    int stride = ticks > 0 ? divide_up(ticks, most_samples - 1) : 1;
    int capacity = divide_up(ticks, stride) + 1;
    *r = (recording){.scene = s,
                     .first_tick = sim->tick,
                     .stride = stride,
                     .capacity = capacity,
                     .positions = calloc((size_t)capacity * (size_t)actors, sizeof *r->positions),
                     .facings = calloc((size_t)capacity * (size_t)actors, sizeof *r->facings),
                     .next_change = sim->next_change};
    if (!r->positions || !r->facings) {
        return report_out_of_memory();
    }
    ew_error error;
    return s->level && ew_level_copy(&r->level, s->level, NULL, &error) != EW_OK ? report_error(&error) : STATUS_DONE;
}

void recording_free(recording *r)
{
    ew_level_destroy(r->level);
    free(r->facings);
    free(r->positions);
    *r = (recording){0};
}

static size_t pose_index(const recording *r, int actor, int sample)
{
    return (size_t)actor * (size_t)r->capacity + (size_t)sample;
}

void recording_observe(recording *r, const simulation *sim)
{
    if (sim->tick != recording_tick(r, r->count)) {
        return;
    }
    for (int i = 0; i < r->scene->actor_count; i++) {
        ew_body body = simulation_actor(sim, i).body;
        r->positions[pose_index(r, i, r->count)] = body.position;
        r->facings[pose_index(r, i, r->count)] = (uint8_t)body.facing;
    }
    r->count++;
}

int recording_tick(const recording *r, int sample)
{
    return sample == r->capacity - 1 ? r->scene->ticks : r->first_tick + sample * r->stride;
}

const ew_vec2 *recording_trail(const recording *r, int actor) { return &r->positions[pose_index(r, actor, 0)]; }

ew_dir recording_facing(const recording *r, int actor, int sample) { return r->facings[pose_index(r, actor, sample)]; }

bool recording_level_at(recording *r, int sample)
{
    int first = r->next_change;
    const scene *s = r->scene;
    while (r->next_change < s->change_count && s->changes[r->next_change].tick < recording_tick(r, sample)) {
        level_change_apply(&s->changes[r->next_change++], r->level);
    }
    return r->next_change != first;
}
