/* Where a scene's actors went, kept for drawing. A long or crowded run is sampled, so that memory stays bounded. */
#ifndef CLI_SIM_RECORDING_H
#define CLI_SIM_RECORDING_H

#include "sim/simulation.h"

typedef struct recording {
    const scene *scene;
    int first_tick, stride; /* a sample is taken every `stride` ticks, and at the last */
    int count, capacity;    /* samples */
    ew_vec2 *positions;     /* `capacity` for each actor */
    uint8_t *facings;       /* likewise */
    ew_level *level;        /* as it was at the first tick, until recording_level_at moves it on */
    int next_change;
} recording;

/* Returns an exit status. The recording is to be freed either way. */
int recording_start(recording *r, const simulation *sim);
void recording_free(recording *r);

/* Call it at every tick, the first included. */
void recording_observe(recording *r, const simulation *sim);

int recording_tick(const recording *r, int sample);
const ew_vec2 *recording_trail(const recording *r, int actor);
ew_dir recording_facing(const recording *r, int actor, int sample);

/* Brings `level` forward to a sample, and returns whether it changed. */
bool recording_level_at(recording *r, int sample);

#endif
