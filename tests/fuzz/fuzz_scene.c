/* Any bytes are either refused with a message, or are a scene that runs without leaving the finite numbers. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/simulation.h"

enum { MAX_TICKS = 30 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Every map file is this one, so that no input can name a real file. */
static bool lend_map(void *user, const char *path, const void **data, size_t *size)
{
    static const char grid[] = "#####\n#.i.#\n#.#.#\n#...#\n#####\n";
    (void)user, (void)path;
    *data = grid;
    *size = sizeof grid - 1;
    return true;
}

static void run(simulation *sim)
{
    while (sim->tick < sim->scene->ticks && sim->tick < MAX_TICKS) {
        simulation_step(sim);
        simulation_follow_pixels(sim);
    }
    for (int i = 0; i < sim->scene->actor_count; i++) {
        ew_body body = simulation_actor(sim, i).body;
        if (!isfinite(body.position.x + body.position.y + body.velocity.x + body.velocity.y)) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const scene_source source = {"scene.json", (const char *)data, size, {.read = lend_map}};
    scene s;
    simulation sim = {0};
    ew_error error;
    if (scene_read(&s, &source, &error) && simulation_start(&sim, &s, (ew_task_hook){0}, false, &error)) {
        run(&sim);
    } else if (error.code != EW_ERROR_MEMORY && strncmp(error.message, source.name, strlen(source.name)) != 0) {
        abort();
    }
    simulation_free(&sim);
    scene_free(&s);
    return 0;
}
