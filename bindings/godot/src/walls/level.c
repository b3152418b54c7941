#include "walls/level.h"

typedef LIST(double) number_list;

static void put_tile(double *record, tile t)
{
    record[EW_FLAT_TILE_MASK] = t.mask;
    record[EW_FLAT_TILE_TERRAIN] = t.terrain;
    record[EW_FLAT_TILE_EDGES] = t.edges;
}

tile level_tile(const ew_flat_level *level, gd_cell cell)
{
    double record[EW_FLAT_SIZE_OF_TILE];
    ew_flat_level_get_tile(level, cell.x, cell.y, RECORD(record));
    return (tile){(uint8_t)record[EW_FLAT_TILE_MASK], (uint8_t)record[EW_FLAT_TILE_TERRAIN],
                  (uint8_t)record[EW_FLAT_TILE_EDGES]};
}

static void set_tile(ew_flat_level *level, gd_cell cell, tile t)
{
    double record[EW_FLAT_SIZE_OF_TILE];
    DEFAULTS(TILE, record);
    put_tile(record, t);
    ew_flat_level_set_tile(level, cell.x, cell.y, RECORD(record), NULL);
}

/* Returns each cell's place in the palette, which it fills. */
static uint16_t *number_tiles(const plan *p, number_list *palette)
{
    int *places = allocate(UINT16_MAX + 1, sizeof *places); /* by a tile's bits; counted from 1 */
    int cell_count = p->columns * p->rows;
    uint16_t *numbers = allocate((size_t)cell_count, sizeof *numbers);
    for (int i = 0; i < cell_count; i++) {
        tile t = p->tiles[i];
        int *place = &places[t.mask | t.terrain << 8 | t.edges << 12];
        if (*place == 0) {
            int start = palette->count;
            list_resize(*palette, start + EW_FLAT_SIZE_OF_TILE);
            DEFAULTS(TILE, palette->items + start);
            put_tile(palette->items + start, t);
            *place = palette->count / EW_FLAT_SIZE_OF_TILE;
        }
        numbers[i] = (uint16_t)(*place - 1);
    }
    free(places);
    return numbers;
}

static double *shape_records(const shape_list *shapes)
{
    double *records = allocate((size_t)shapes->count * EW_FLAT_SIZE_OF_SHAPE, sizeof *records);
    for (int i = 0; i < shapes->count; i++) {
        const shape *s = &shapes->items[i];
        double *record = records + (size_t)i * EW_FLAT_SIZE_OF_SHAPE;
        DEFAULTS(SHAPE, record);
        for (int j = 0; j < s->point_count; j++) {
            put_vector(record, EW_FLAT_SHAPE_POINTS + 2 * j, s->points[j]);
        }
        record[EW_FLAT_SHAPE_POINT_COUNT] = s->point_count;
        record[EW_FLAT_SHAPE_MASK] = s->mask;
        record[EW_FLAT_SHAPE_ONE_WAY] = s->one_way;
    }
    return records;
}

/* Destroys the level, and returns one like it that has the plan's links. */
static ew_flat_level *with_links(ew_flat_level *level, const plan *p)
{
    double *records = allocate((size_t)p->links.count * EW_FLAT_SIZE_OF_LINK, sizeof *records);
    for (int i = 0; i < p->links.count; i++) {
        const planned_link *planned = &p->links.items[i];
        double *record = records + (size_t)i * EW_FLAT_SIZE_OF_LINK;
        DEFAULTS(LINK, record);
        record[EW_FLAT_LINK_FROM] = planned->from.x;
        record[EW_FLAT_LINK_FROM + 1] = planned->from.y;
        record[EW_FLAT_LINK_TO] = planned->to.x;
        record[EW_FLAT_LINK_TO + 1] = planned->to.y;
        record[EW_FLAT_LINK_TIME] = planned->time;
        record[EW_FLAT_LINK_BOTH_WAYS] = planned->both_ways;
        record[EW_FLAT_LINK_MASK] = planned->mask;
    }
    ew_flat_level *copy = NULL;
    ew_flat_level_copy(level, NULL, 0, 0, records, EW_FLAT_SIZE_OF_LINK, p->links.count, p->pixel_size, &copy,
                       library_error);
    ew_flat_level_destroy(level);
    free(records);
    return copy;
}

ew_flat_level *level_create(const plan *p)
{
    double def[EW_FLAT_SIZE_OF_LEVEL_DEF];
    DEFAULTS(LEVEL_DEF, def);
    def[EW_FLAT_LEVEL_DEF_PIXEL_SIZE] = (double)p->pixel_size;
    put_vector(def, EW_FLAT_LEVEL_DEF_TILE_SIZE,
               vec2_scale(vector_at(def, EW_FLAT_LEVEL_DEF_TILE_SIZE), p->pixel_size));
    if (p->columns > 0) {
        def[EW_FLAT_LEVEL_DEF_COLUMNS] = p->columns;
        def[EW_FLAT_LEVEL_DEF_ROWS] = p->rows;
        def[EW_FLAT_LEVEL_DEF_FIRST_CELL] = p->first_cell.x;
        def[EW_FLAT_LEVEL_DEF_FIRST_CELL + 1] = p->first_cell.y;
        def[EW_FLAT_LEVEL_DEF_TILE_BYTES] = sizeof(uint16_t);
        put_vector(def, EW_FLAT_LEVEL_DEF_TILE_SIZE, p->cell_size);
    } else if (!extent_is_empty(p->bounds)) {
        put_vector(def, EW_FLAT_LEVEL_DEF_BOUNDS, p->bounds.low);
        put_vector(def, EW_FLAT_LEVEL_DEF_BOUNDS + 2, p->bounds.high);
    }
    number_list palette = {0};
    uint16_t *numbers = number_tiles(p, &palette);
    double *shapes = shape_records(&p->shapes);
    ew_flat_level *level = NULL;
    ew_flat_level_create(RECORD(def), (const uint8_t *)numbers, p->columns * p->rows * (int)sizeof *numbers,
                         palette.items, EW_FLAT_SIZE_OF_TILE, palette.count / EW_FLAT_SIZE_OF_TILE, shapes,
                         EW_FLAT_SIZE_OF_SHAPE, p->shapes.count, &level, library_error);
    free(shapes);
    free(numbers);
    list_free(palette);
    return level && p->links.count > 0 ? with_links(level, p) : level;
}

typedef struct sorted_shape {
    const shape *shape;
    int index;
} sorted_shape;

static int compare_sorted(const void *first, const void *second)
{
    const sorted_shape *a = first, *b = second;
    int order = compare_outlines(a->shape, b->shape);
    return order != 0 ? order : a->index - b->index;
}

static sorted_shape *sort_shapes(const shape_list *shapes)
{
    sorted_shape *sorted = allocate((size_t)shapes->count, sizeof *sorted);
    for (int i = 0; i < shapes->count; i++) {
        sorted[i] = (sorted_shape){&shapes->items[i], i};
    }
    qsort(sorted, (size_t)shapes->count, sizeof *sorted, compare_sorted);
    return sorted;
}

/* Gives each shape that the level has the mask of its twin among those wanted. False if one is wanted that has none. */
static bool match_shapes(const shape_list *have, const shape_list *want, uint8_t *masks)
{
    sorted_shape *had = sort_shapes(have), *wanted = sort_shapes(want);
    bool has_all = true;
    for (int i = 0, next = 0; i < want->count && has_all; i++) {
        while (next < have->count && compare_outlines(had[next].shape, wanted[i].shape) < 0) {
            next++;
        }
        has_all = next < have->count && compare_outlines(had[next].shape, wanted[i].shape) == 0;
        if (has_all) {
            masks[had[next++].index] = wanted[i].shape->mask;
        }
    }
    free(wanted);
    free(had);
    return has_all;
}

static bool are_twins(const planned_link *a, const planned_link *b)
{
    return cell_equal(a->from, b->from) && cell_equal(a->to, b->to) && a->time == b->time &&
           a->both_ways == b->both_ways;
}

/* Whether the wanted links are among those that the level has, in the same order: of several in a cell, the first
 * counts. */
static bool has_links(const plan *have, const plan *want)
{
    int found = 0;
    for (int i = 0; i < have->links.count && found < want->links.count; i++) {
        found += are_twins(&have->links.items[i], &want->links.items[found]);
    }
    return found == want->links.count;
}

/* One that is no longer wanted stays, switched off. */
static void update_links(ew_flat_level *level, plan *current, const plan *next)
{
    for (int i = 0, found = 0; i < current->links.count; i++) {
        planned_link *held = &current->links.items[i];
        bool is_wanted = found < next->links.count && are_twins(held, &next->links.items[found]);
        planned_link twin = is_wanted ? next->links.items[found++] : (planned_link){0};
        held->node = twin.node;
        ew_flat_level_set_link_mask(level, i, twin.mask, NULL);
    }
}

bool level_update(ew_flat_level *level, plan *current, const plan *next)
{
    uint8_t *masks = allocate((size_t)current->shapes.count, sizeof *masks);
    bool fits = vec2_equal(current->cell_size, next->cell_size) && vec2_equal(current->bounds.low, next->bounds.low) &&
                vec2_equal(current->bounds.high, next->bounds.high) && has_links(current, next) &&
                match_shapes(&current->shapes, &next->shapes, masks);
    for (int i = 0; fits && i < current->columns * current->rows; i++) {
        if (!tile_equal(current->tiles[i], next->tiles[i])) {
            current->tiles[i] = next->tiles[i];
            set_tile(level, plan_cell(current, i), next->tiles[i]);
        }
    }
    for (int i = 0; fits && i < current->shapes.count; i++) {
        if (current->shapes.items[i].mask != masks[i]) {
            current->shapes.items[i].mask = masks[i];
            ew_flat_level_set_shape_mask(level, i, masks[i], NULL);
        }
    }
    if (fits) {
        update_links(level, current, next);
    }
    free(masks);
    return fits;
}

void level_carry_over(const ew_flat_level *from, const plan *from_plan, ew_flat_level *to, const plan *to_plan)
{
    if (!vec2_equal(from_plan->cell_size, to_plan->cell_size)) {
        return;
    }
    for (int i = 0; i < from_plan->columns * from_plan->rows; i++) {
        gd_cell cell = plan_cell(from_plan, i);
        const tile *planned = plan_tile(to_plan, cell);
        tile held = level_tile(from, cell);
        if (planned && tile_equal(*planned, from_plan->tiles[i]) && !tile_equal(*planned, held)) {
            set_tile(to, cell, held);
        }
    }
}
