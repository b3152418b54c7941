/* Reading many actors at once, and finding those near a point. */
#include "world/store.h"

int ew_world_read(const ew_world *world, ew_vec2 *positions, ew_dir *facings, ew_handle *actors, int capacity)
{
    int count = 0;
    for (uint32_t index = 0; index < world->slot_count && count < capacity; index++) {
        if (!slot_is_live(world, index)) {
            continue;
        }
        if (positions) {
            positions[count] = slot_position(world, index);
        }
        if (facings) {
            facings[count] = (ew_dir)world->slots[index].facing;
        }
        if (actors) {
            actors[count] = slot_handle(world, index);
        }
        count++;
    }
    return count;
}

ew_handle ew_world_nearest(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle except)
{
    ew_handle best = {0};
    for (uint32_t index = 0; index < world->slot_count; index++) {
        float distance = v2_distance(slot_position(world, index), point);
        bool excepted = index == except.index && ew_world_has(world, except);
        if (slot_is_live(world, index) && (world->presences[index].groups & groups) && !excepted &&
            (best.generation == 0 ? distance <= radius : distance < radius)) {
            best = slot_handle(world, index);
            radius = distance;
        }
    }
    return best;
}

int ew_world_within(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle *actors, int capacity)
{
    int count = 0;
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index) && (world->presences[index].groups & groups) &&
            v2_distance(slot_position(world, index), point) <= radius) {
            if (count < capacity) {
                actors[count] = slot_handle(world, index);
            }
            count++;
        }
    }
    return count;
}
