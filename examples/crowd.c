/* Two files of walkers swap sides in a world, and step round each other on the way. */
#include <eightway/eightway.h>

#include <stdio.h>

enum { WALKERS = 40 };

int main(void)
{
    ew_world *world;
    ew_error error;
    if (ew_world_create(&world, NULL, &error) != EW_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    ew_feel_def smooth = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    ew_feel_init(&feel, &smooth, NULL);

    /* A radius is all that it takes to be avoided, and to avoid. */
    ew_actor_def walker = ew_actor_def_default();
    walker.feel = &feel;
    walker.radius = 6.0f;
    for (int i = 0; i < WALKERS; i++) {
        int row = i / 2;
        ew_vec2 start = {i % 2 == 0 ? -150.0f : 150.0f, 20.0f * (float)row};
        walker.body = ew_body_at(start);
        ew_handle handle;
        if (ew_world_add(world, &walker, &handle, &error) == EW_OK) {
            ew_world_goto(world, handle, (ew_vec2){-start.x, start.y}, NULL);
        }
    }

    /* Each leaves the world as it arrives. */
    while (ew_world_count(world) > 0 && ew_world_tick(world) < 1200) {
        ew_world_step(world);
        ew_event event;
        for (int cursor = 0; ew_world_next_event(world, &cursor, &event);) {
            if (event.kind == EW_EVENT_ARRIVED) {
                ew_world_remove(world, event.actor, NULL);
            }
        }
    }
    int left = ew_world_count(world);
    printf("%d of %d crossed in %.1f s\n", WALKERS - left, WALKERS, (double)ew_world_tick(world) / 60.0);
    ew_world_destroy(world);
    return left == 0 ? 0 : 1;
}
