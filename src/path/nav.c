/* A nav's life: how much it keeps, its memory, and saving it. */
#include "path/nav.h"

#include "base/error.h"
#include "base/memory.h"
#include "path/queue.h"
#include "path/saved.h"
#include "path/spacing.h"

enum {
    /* Left to choose, a nav keeps as many of each thing as cover so many places in all. */
    KEPT_LAYER_PLACES = 14 << 20,
    KEPT_FIELD_PLACES = 6 << 20,
    KEPT_FLOOD_PLACES = 40 << 20,
    KEPT_LANDMARK_PLACES = 5 << 18,
    MOST_CHOSEN_KEPT = 16,
    FEWEST_CHOSEN_LAYERS = 3,
    FEWEST_CHOSEN_FIELDS = 2, /* one for the goal, and one for those who are shut off from it */
    MOST_LANDMARK_SETS = 2,

    /* On a lattice of more places than this, the fields that it chooses cover a band of fewer round their goal. */
    MOST_WHOLE_FIELD_PLACES = 8 << 20,
    BAND_PLACES = 2 << 20,

    /* Room in a field's queue, for each place along two sides of what it covers. The front of a search with an
     * estimate is longer. */
    FIELD_QUEUE_PER_SIDE = 24,
    SEARCH_QUEUE_PER_SIDE = 96,
    MOST_SEARCH_QUEUE = 1 << 20
};

ew_nav_def ew_nav_def_default(void)
{
    return (ew_nav_def){.spacing = EW_AUTO, .body_kinds = EW_NAV_AUTO, .flow_fields = EW_NAV_AUTO};
}

static bool check_nav_def(const ew_nav_def *def, ew_error *error)
{
    if (!def || !def->level) {
        ew_fail(error, EW_ERROR_INVALID, "a nav needs a def with a level");
        return false;
    }
    return ew_check_optional(error, "spacing", def->spacing, level_px(def->level, 0.001f), 2 * EW_MAX_COORDINATE) &&
           (def->body_kinds == EW_NAV_AUTO || ew_check_int(error, "body_kinds", def->body_kinds, 1, EW_MOST_KEPT)) &&
           (def->flow_fields == EW_NAV_AUTO || ew_check_int(error, "flow_fields", def->flow_fields, 0, EW_MOST_KEPT)) &&
           ew_check_allocator(error, &def->allocator);
}

static int count_to_keep(const ew_lattice *lattice, size_t places, int fewest, int most)
{
    return clamp_i((int)(places / lattice_places(lattice)), fewest, most);
}

static void choose_capacities(ew_nav *nav, const ew_nav_def *def)
{
    const ew_lattice *lattice = &nav->lattice;
    ew_ledger *ledgers = nav->budget.ledgers;
    int layers = count_to_keep(lattice, KEPT_LAYER_PLACES, FEWEST_CHOSEN_LAYERS, MOST_CHOSEN_KEPT);
    int fields = count_to_keep(lattice, KEPT_FIELD_PLACES, FEWEST_CHOSEN_FIELDS, MOST_CHOSEN_KEPT);
    ledgers[EW_KEPT_LAYERS].capacity = def->body_kinds == EW_NAV_AUTO ? layers : def->body_kinds;
    ledgers[EW_KEPT_FIELDS].capacity = def->flow_fields == EW_NAV_AUTO ? fields : def->flow_fields;
    ledgers[EW_KEPT_FLOODS].capacity = count_to_keep(lattice, KEPT_FLOOD_PLACES, 2, EW_MOST_FLOODS);
    ledgers[EW_KEPT_LANDMARKS].capacity =
        lattice->split_x > 0 ? count_to_keep(lattice, KEPT_LANDMARK_PLACES, 0, MOST_LANDMARK_SETS) : 0;
    bool is_band = def->flow_fields == EW_NAV_AUTO && lattice_places(lattice) > MOST_WHOLE_FIELD_PLACES;
    nav->field_rows = is_band ? max_i(BAND_PLACES / lattice->width, 3) : lattice->height;
}

static size_t capacity_of(const ew_nav *nav, ew_kept kept) { return (size_t)nav->budget.ledgers[kept].capacity; }

static void lay_out_nav(ew_nav *nav, ew_arena *arena)
{
    const ew_lattice *lattice = &nav->lattice;
    uint32_t field_queue = FIELD_QUEUE_PER_SIDE * (uint32_t)(lattice->width + nav->field_rows);
    ew_reach_init(&nav->reach, lattice, &nav->budget, arena);
    int sides = min_i(lattice->width + lattice->height, MOST_SEARCH_QUEUE / SEARCH_QUEUE_PER_SIDE);
    ew_search_init(&nav->search, lattice, SEARCH_QUEUE_PER_SIDE * (uint32_t)sides, arena);
    for (size_t i = 0; i < capacity_of(nav, EW_KEPT_LAYERS); i++) {
        ew_layer_init(&nav->layers[i], lattice, arena);
    }
    for (size_t i = 0; i < capacity_of(nav, EW_KEPT_FIELDS); i++) {
        ew_field_init(&nav->fields[i].field, lattice, nav->field_rows, field_queue, false, arena);
    }
    for (size_t i = 0; i < capacity_of(nav, EW_KEPT_LANDMARKS); i++) {
        ew_landmarks_init(&nav->landmarks[i].landmarks, lattice, field_queue, arena);
    }
}

static bool allocate_nav_parts(ew_nav *nav)
{
    nav->layers = ew_allocate(&nav->allocator, capacity_of(nav, EW_KEPT_LAYERS), sizeof *nav->layers);
    nav->fields = ew_allocate(&nav->allocator, capacity_of(nav, EW_KEPT_FIELDS), sizeof *nav->fields);
    nav->landmarks = ew_allocate(&nav->allocator, capacity_of(nav, EW_KEPT_LANDMARKS), sizeof *nav->landmarks);
    if (!nav->layers || !nav->fields || !nav->landmarks) {
        return false;
    }
    /* One allocation, of which the pages that are never touched cost nothing. */
    ew_arena measure = {.measuring = true};
    lay_out_nav(nav, &measure);
    nav->arrays.allocator = nav->allocator;
    if (!ew_arena_reserve(&nav->arrays, measure.taken)) {
        return false;
    }
    lay_out_nav(nav, &nav->arrays);
    return true;
}

ew_result ew_nav_create(ew_nav **nav, const ew_nav_def *def, ew_error *error)
{
    if (!check_nav_def(def, error)) {
        return EW_ERROR_INVALID;
    }
    ew_lattice lattice;
    ew_result result = ew_lattice_init(&lattice, def->level, def->spacing, error);
    if (result != EW_OK) {
        return result;
    }
    ew_nav *made = ew_allocate(&def->allocator, 1, sizeof *made);
    if (made) {
        made->allocator = def->allocator;
        made->lattice = lattice;
        choose_capacities(made, def);
    }
    if (!made || !allocate_nav_parts(made)) {
        ew_nav_destroy(made);
        return ew_fail(error, EW_ERROR_MEMORY, "no memory for a nav of %d by %d places", lattice.columns, lattice.rows);
    }
    *nav = made;
    return EW_OK;
}

void ew_nav_destroy(ew_nav *nav)
{
    if (nav) {
        ew_allocator allocator = nav->allocator;
        ew_arena_release(&nav->arrays);
        ew_release(&allocator, nav->layers);
        ew_release(&allocator, nav->fields);
        ew_release(&allocator, nav->landmarks);
        ew_release(&allocator, nav);
    }
}

const ew_level *ew_nav_level(const ew_nav *nav) { return nav ? nav->lattice.level : NULL; }

ew_vec2 ew_nav_pitch(const ew_nav *nav) { return v2((float)nav->lattice.pitch_x, (float)nav->lattice.pitch_y); }

ew_vec2 ew_nav_origin(const ew_nav *nav, ew_vec2 size)
{
    ew_kind kind = ew_kind_of(&nav->lattice, size, false, EW_MASK_ALL, (ew_ground){0});
    return v2((float)kind.left, (float)kind.top);
}

void ew_nav_set_budget(ew_nav *nav, int steps)
{
    if (nav) {
        ew_budget_set(&nav->budget, steps);
    }
}

/* Flow fields and levels with no grid can answer without a turn. */
bool ew_nav_is_taken(const ew_nav *nav, ew_routing routing)
{
    const ew_turn *turn = &nav->budget.turn;
    return budget_is_spent(&nav->budget) && turn->holder_asked && turn->holder != 0 && turn->heir != 0 &&
           routing != EW_ROUTING_SHARED && nav->lattice.info.columns > 0;
}

void ew_nav_save(const ew_nav *nav, ew_writer *writer) { ew_budget_write(&nav->budget, writer); }

static bool places_are_inside(const ew_ledger *ledger, const ew_lattice *lattice)
{
    for (int i = 0; i < ledger->count; i++) {
        if (ledger->accounts[i].place >= lattice_places(lattice)) {
            return false;
        }
    }
    return true;
}

ew_result ew_nav_check_saved(const ew_nav *nav, ew_reader *reader, ew_error *error)
{
    /* What the nav's def must change, for it to keep more of each. */
    static const char *const names[EW_KEPT_COUNT] = {"body_kinds", "spacing", "flow_fields", "spacing"};
    ew_budget budget = {0};
    ew_budget_read(&budget, reader);
    if (reader->failed) {
        return ew_fail(error, EW_ERROR_FORMAT, "the saved searches are damaged or cut short");
    }
    for (int i = 0; i < EW_KEPT_COUNT; i++) {
        bool is_inside = places_are_inside(&budget.ledgers[i], &nav->lattice);
        if (!is_inside || budget.ledgers[i].count > nav->budget.ledgers[i].capacity) {
            return ew_fail(error, EW_ERROR_FORMAT, "the saved searches need more room than this nav's %s gives",
                           is_inside ? names[i] : "spacing");
        }
    }
    return EW_OK;
}

void ew_nav_restore(ew_nav *nav, ew_reader *reader) { ew_budget_read(&nav->budget, reader); }
