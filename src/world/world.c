/* Making a world, and giving it a level. */
#include "base/error.h"
#include "base/memory.h"
#include "level/changes.h"
#include "level/grid.h"
#include "world/record.h"

/* The most of each capacity, which keeps every index and count far from overflow. */
enum { WORLD_MOST_ITEMS = 1 << 22 };

/* Circles packed tightly have three touches each. A few that pass through each other may have many more. */
enum { TOUCHES_PER_ACTOR = 4, LEAST_TOUCHES = 1024 };

/* Arrays start on a cache line and fill whole ones, so that a block of lanes lies in as few as it can. */
static void *take_array(ew_arena *arena, size_t count, size_t size)
{
    enum { CACHE_LINE = 64 };
    char *memory = ew_arena_take(arena, (size_t)((uint64_t)count * size / CACHE_LINE) + 2, CACHE_LINE);
    return memory ? memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE) % CACHE_LINE : NULL;
}

static void lay_out_crowd(ew_crowd *crowd, ew_arena *arena, size_t actors)
{
    crowd->solid = take_array(arena, actors / EW_LANES, 1);
    crowd->giant = take_array(arena, actors / EW_LANES, 1);
    crowd->immovable = take_array(arena, actors / EW_LANES, 1);
    crowd->dashing = take_array(arena, actors / EW_LANES, 1);
    crowd->paired = take_array(arena, actors / EW_LANES, 1);
    ew_grid grid = ew_grid_for((uint32_t)actors);
    size_t circles = actors + (size_t)(grid.bands + 1) * EW_BAND_PADDING + EW_LANES;
    crowd->starts = take_array(arena, (size_t)grid.cells + EW_GRID_EXTRA_STARTS, sizeof(uint32_t));
    crowd->members = take_array(arena, circles, sizeof(uint32_t));
    crowd->circles.x = take_array(arena, circles, sizeof(float));
    crowd->circles.y = take_array(arena, circles, sizeof(float));
    crowd->circles.radius = take_array(arena, circles, sizeof(float));
    crowd->velocities = take_array(arena, circles, sizeof(ew_vec2));
    crowd->keys = (void *)crowd->velocities;
    crowd->origins = take_array(arena, circles, sizeof(ew_vec2));
    crowd->put_aside = take_array(arena, actors, sizeof(ew_put_aside));
    crowd->stack = take_array(arena, actors, sizeof(uint32_t));
    crowd->pairs = take_array(arena, ew_crowd_pair_capacity((uint32_t)circles), sizeof(uint32_t));
}

static void lay_out_traffic(ew_traffic *traffic, ew_arena *arena)
{
    size_t capacity = (size_t)traffic->capacity;
    traffic->travellers = take_array(arena, capacity, sizeof(ew_traveller));
    traffic->order = take_array(arena, capacity, sizeof(ew_traveller *));
    traffic->claims = take_array(arena, 2 * capacity, sizeof(ew_claim));
    traffic->ways.blocks = take_array(arena, (size_t)broad_blocks_for(traffic->capacity), sizeof(ew_broad_block));
    traffic->scout = take_array(arena, capacity > 0, sizeof(ew_scout));
}

static void lay_out_world(ew_world *world, ew_arena *arena)
{
    size_t blocks = ((size_t)world->def.max_actors + EW_LANES - 1) / EW_LANES;
    size_t actors = blocks * EW_LANES;
    world->slots = take_array(arena, actors, sizeof(ew_slot));
    world->presences = take_array(arena, actors, sizeof(ew_presence));
    world->pilots = take_array(arena, actors, sizeof(ew_pilot));
    world->users = take_array(arena, actors, sizeof(uint64_t));

    ew_lanes *lanes = &world->lanes;
    lanes->motion = take_array(arena, blocks, sizeof(ew_motion_lanes));
    lanes->drive = take_array(arena, blocks, sizeof(ew_drive_lanes));
    world->rooms = take_array(arena, blocks, sizeof(ew_room_lanes));
    lanes->alarms = take_array(arena, actors, sizeof(uint32_t));
    lanes->live = take_array(arena, blocks, 1);
    lanes->irregular = take_array(arena, blocks, 1);
    lanes->paces = take_array(arena, blocks, 1);

    world->feels.entries = take_array(arena, world->feels.capacity, sizeof(ew_feel_entry));
    world->feels.buckets = take_array(arena, world->feels.capacity, sizeof(uint32_t));
    world->items.storage = take_array(arena, world->items.capacity, sizeof(ew_goal_item));
    world->items.spare = take_array(arena, world->items.capacity, sizeof(ew_goal_item));
    world->items.owners = take_array(arena, world->items.capacity, sizeof(uint32_t));

    world->boxes = take_array(arena, blocks, 1);
    world->platforms = take_array(arena, blocks, 1);
    world->steppers = take_array(arena, blocks, 1);
    world->leaving = take_array(arena, blocks, 1);
    world->arrived = take_array(arena, blocks, 1);
    world->met_wall = take_array(arena, blocks, 1);
    world->due = take_array(arena, blocks, 1);
    world->finder.marks = take_array(arena, blocks, 1);
    world->deciding = take_array(arena, blocks, 1);
    lay_out_crowd(&world->crowd, arena, actors);
    lay_out_traffic(&world->traffic, arena);
    world->finder.heads = world->crowd.starts;
    world->finder.links = world->crowd.keys;
}

ew_world_def ew_world_def_default(void)
{
    return (ew_world_def){.max_actors = 1024,
                          .max_feels = 32,
                          .max_goal_items = 1024,
                          .rate = 60.0f,
                          .search_budget = EW_NO_BUDGET,
                          .max_traffic = 512,
                          .pixel_size = 1.0f};
}

static bool check_world_level(const ew_level *level, const ew_nav *nav, float pixel_size, ew_error *error)
{
    if (level && level->info.pixel_size != pixel_size) {
        ew_fail(error, EW_ERROR_INVALID, "level has a pixel_size of %g, but the world has %g",
                (double)level->info.pixel_size, (double)pixel_size);
        return false;
    }
    if (nav && ew_nav_level(nav) != level) {
        ew_fail(error, EW_ERROR_INVALID, "nav must have been made for the world's level");
        return false;
    }
    return true;
}

static void enter_level(ew_world *world, ew_level *level, ew_nav *nav)
{
    world->def.level = level;
    world->def.nav = nav;
    world->is_open = !nav || level_is_only_bounds(level);
    world->lanes.room = level ? world->rooms : NULL;
    world->level_edits = level ? ew_level_edit_count(level) : 0;
}

static bool check_world_def(const ew_world_def *def, ew_error *error)
{
    return ew_check_pixel_size(error, def->pixel_size) &&
           check_world_level(def->level, def->nav, def->pixel_size, error) &&
           ew_check_int(error, "max_actors", def->max_actors, 1, WORLD_MOST_ITEMS) &&
           ew_check_int(error, "max_feels", def->max_feels, 1, WORLD_MOST_ITEMS) &&
           ew_check_int(error, "max_goal_items", def->max_goal_items, 0, WORLD_MOST_ITEMS) &&
           ew_check_int(error, "search_budget", def->search_budget, EW_NO_BUDGET, INT32_MAX) &&
           ew_check_int(error, "max_traffic", def->max_traffic, 0, WORLD_MOST_ITEMS) &&
           ew_check_int(error, "max_touches", def->max_touches, 0, TOUCHES_PER_ACTOR * WORLD_MOST_ITEMS) &&
           ew_check_rate(error, def->rate) && ew_check_allocator(error, &def->allocator);
}

ew_result ew_world_create(ew_world **world, const ew_world_def *def, ew_error *error)
{
    ew_world draft = {.def = def ? *def : ew_world_def_default()};
    draft.def.pixel_size = pixel_size_or_one(draft.def.pixel_size);
    if (!check_world_def(&draft.def, error)) {
        return EW_ERROR_INVALID;
    }
    if (draft.def.max_touches == 0) {
        draft.def.max_touches = max_i(TOUCHES_PER_ACTOR * draft.def.max_actors, LEAST_TOUCHES);
    }
    draft.kernels = draft.def.scalar ? ew_scalar_kernels() : ew_best_kernels();
    draft.lanes.tick_time = 1.0f / draft.def.rate;
    draft.feels.capacity = (uint32_t)draft.def.max_feels;
    draft.traffic.capacity = min_i(draft.def.max_traffic, draft.def.max_actors);
    draft.items.capacity = (uint32_t)draft.def.max_goal_items;

    ew_arena measure = {.measuring = true};
    take_array(&measure, 1, sizeof draft);
    lay_out_world(&draft, &measure);
    draft.arena.allocator = draft.def.allocator;
    if (!ew_arena_reserve(&draft.arena, measure.taken)) {
        return ew_fail(error, EW_ERROR_MEMORY, "no memory for a world of %d actors and %d feels", draft.def.max_actors,
                       draft.def.max_feels);
    }
    ew_world *made = take_array(&draft.arena, 1, sizeof draft);
    lay_out_world(&draft, &draft.arena);
    enter_level(&draft, draft.def.level, draft.def.nav);
    *made = draft;
    made->def.events = 0;
    if (ew_world_set_events(made, draft.def.events, error) != EW_OK) {
        ew_world_destroy(made);
        return EW_ERROR_MEMORY;
    }
    *world = made;
    return EW_OK;
}

void ew_world_destroy(ew_world *world)
{
    if (world) {
        ew_arena arena = world->arena;
        ew_arena_release(&arena);
    }
}

ew_result ew_world_set_level(ew_world *world, ew_level *level, ew_nav *nav, ew_error *error)
{
    if (!check_world_level(level, nav, world->def.pixel_size, error)) {
        return EW_ERROR_INVALID;
    }
    /* Even the same pointers may be another level, made where the last was destroyed. */
    enter_level(world, level, nav);
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            disturb_slot(world, index);
            forget_slot_room(world, index);
            ew_pilot_replan(&world->pilots[index]);
        }
    }
    return EW_OK;
}

int ew_world_in_walls(const ew_world *world, ew_handle *actors, int capacity)
{
    int count = 0;
    for (uint32_t index = 0; (index = next_flagged(world, world->lanes.live, index)) < world->slot_count; index++) {
        const ew_slot *slot = &world->slots[index];
        if (ew_level_overlaps(world->def.level, slot_position(world, index), slot->size, slot->mask)) {
            if (count < capacity) {
                actors[count] = slot_handle(world, index);
            }
            count++;
        }
    }
    return count;
}

int ew_world_count(const ew_world *world) { return world->count; }

uint64_t ew_world_tick(const ew_world *world) { return world->tick; }

void ew_world_run(ew_world *world, ew_task *task, int count)
{
    /* A world of one chunk takes less time than handing out its work would. */
    if (world->def.tasks.run && count > 1 && chunk_count(world) > 1) {
        world->def.tasks.run(world->def.tasks.user, task, world, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        task(world, i);
    }
}
