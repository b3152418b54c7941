/* A scene running on a world: it plays the scripts and steps. */
#ifndef CLI_SIM_SIMULATION_H
#define CLI_SIM_SIMULATION_H

#include "scene/scene.h"

typedef struct simulation {
    const scene *scene;
    ew_world *world;
    ew_nav *nav;
    int tick;
    ew_handle *actors; /* in the scene's order */
    ew_pixel *drawn;   /* as of the last simulation_follow_pixels */

    struct player *players; /* one for each actor with a script */
    int player_count;
    int next_change, next_group_order;
    ew_handle *members; /* scratch, for a group order */
} simulation;

/* Sets the scene up at tick 0. The simulation changes the scene's level, and is to be freed whether or not this
 * succeeds. */
bool simulation_start(simulation *sim, const scene *s, ew_task_hook tasks, bool scalar, ew_error *error);
void simulation_free(simulation *sim);

void simulation_step(simulation *sim);

/* Moves the scripts on to `tick` without acting on them, for a world that is restored to that tick. */
void simulation_skip_to(simulation *sim, int tick);

/* Brings `drawn` up to date. Whoever needs it calls this after every step. */
void simulation_follow_pixels(simulation *sim);

ew_actor simulation_actor(const simulation *sim, int index);

#endif
