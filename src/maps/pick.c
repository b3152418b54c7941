#include "maps/pick.h"

#include "maps/outline.h"
#include "maps/text.h"

#include <string.h>

/* A map uses the same few tiles over and over, so what a rule makes of each is remembered. */
enum { VERDICT_COUNT = 256 };

typedef struct tile_verdict {
    const model_layer *layer;
    uint32_t number;
    bool is_picked;
    model_stamp stamp;
} tile_verdict;

typedef struct picker {
    map_loader *loader;
    const map_model *model;
    const map_rule *rule;
    map_plan *plan;
    bool found;
    tile_verdict verdicts[VERDICT_COUNT];
} picker;

static bool is_within(const model_layer *layer, const char *name)
{
    while (layer && strcmp(layer->name, name) != 0) {
        layer = layer->group;
    }
    return layer != NULL;
}

static bool is_wanted_value(const map_rule *rule, const char *value)
{
    return value && (rule->value ? strcmp(value, rule->value) == 0 : ew_text_is_true(value));
}

bool ew_pick_looks_at(const map_rule *rule, const model_layer *layer)
{
    switch (rule->kind) {
    case RULE_LAYER:
        return (layer->kind == LAYER_TILES || layer->kind == LAYER_INTGRID) && is_within(layer, rule->name);
    case RULE_OBJECTS:
        return layer->kind == LAYER_OBJECTS && is_within(layer, rule->name);
    case RULE_INTGRID:
        return layer->kind == LAYER_INTGRID && is_within(layer, rule->name);
    case RULE_LAYER_PROPERTY:
        return is_wanted_value(rule, ew_model_property(layer->properties, rule->name));
    default:
        return layer->kind == LAYER_TILES || layer->kind == LAYER_OBJECTS;
    }
}

static bool takes_whole_layers(const map_rule *rule)
{
    return rule->kind == RULE_LAYER || rule->kind == RULE_OBJECTS || rule->kind == RULE_LAYER_PROPERTY ||
           (rule->kind == RULE_INTGRID && !rule->value);
}

static bool is_in_ranges(const map_rule *rule, uint32_t number)
{
    for (size_t i = 0; i < rule->range_count; i++) {
        if (number >= rule->ranges[i].first && number <= rule->ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool fail_missing(const picker *pick, int line, const char *kind, const char *missing)
{
    return FAIL(pick->loader, EW_ERROR_IO, (map_place){pick->loader->path, line}, "%s on the %s %s",
                pick->rule->mask ? "the walls depend" : "the terrain depends", kind, missing);
}

/* `overrides` are the properties of the object that shows the tile, if it is one. */
static bool picks_tile(const picker *pick, const model_stamp *stamp, const model_property *overrides)
{
    const map_rule *rule = pick->rule;
    if (takes_whole_layers(rule)) {
        return true;
    }
    if (rule->kind == RULE_GIDS || rule->kind == RULE_INTGRID) {
        return is_in_ranges(rule, stamp->gid & GID_BITS);
    }
    if (stamp->tileset && stamp->tileset->missing) {
        return fail_missing(pick, 0, "tileset", stamp->tileset->missing);
    }
    const model_tile *tile = stamp->tile;
    if (rule->kind == RULE_PROPERTY) {
        const char *value = ew_model_property(overrides, rule->name);
        return is_wanted_value(rule, value || !tile ? value : ew_model_property(tile->properties, rule->name));
    }
    if (rule->kind == RULE_CLASS) {
        return tile && strcmp(tile->class_name, rule->name) == 0;
    }
    return rule->kind == RULE_SHAPES && tile && tile->shape_count > 0;
}

/* Terrain takes a tile's whole cell, since its shapes are there to say what is wall. */
static bool paints_shapes(const map_rule *rule, const model_stamp *stamp)
{
    return stamp->tile && stamp->tile->shape_count > 0 && (rule->mask || rule->kind == RULE_SHAPES);
}

static bool paint_shapes(const picker *pick, const model_tile *tile, const map_transform *frame)
{
    for (const model_object *shape = tile->shapes; shape < tile->shapes + tile->shape_count; shape++) {
        if (shape->missing) {
            return fail_missing(pick, 0, "template", shape->missing);
        }
        if (!ew_outline_paint(pick->plan, pick->rule, shape, frame)) {
            return false;
        }
    }
    return true;
}

/* Paints so many cells of one tile, from a cell of the layer rightwards. */
static bool paint_run(const picker *pick, const model_layer *layer, const model_stamp *stamp, ew_cell first, int length)
{
    map_point size = layer->cell_size;
    double left = layer->offset.x + first.x * size.x;
    double top = layer->offset.y + first.y * size.y;
    if (!paints_shapes(pick->rule, stamp)) {
        return ew_plan_paint_box(pick->plan, pick->rule, (map_box){left, top, left + length * size.x, top + size.y});
    }
    for (int i = 0; i < length; i++) {
        map_box cell = {left + i * size.x, top, left + (i + 1) * size.x, top + size.y};
        map_transform frame = ew_outline_cell_frame(stamp, cell);
        if (!paint_shapes(pick, stamp->tile, &frame)) {
            return false;
        }
    }
    return true;
}

static bool is_done(const picker *pick) { return has_failed(pick->loader) || (pick->found && !pick->plan); }

static const tile_verdict *judge(picker *pick, const model_layer *layer, uint32_t number)
{
    tile_verdict *verdict = &pick->verdicts[number % VERDICT_COUNT];
    if (verdict->layer != layer || verdict->number != number) {
        model_stamp stamp =
            layer->kind == LAYER_TILES ? ew_model_stamp(pick->model, layer, number) : (model_stamp){.gid = number};
        *verdict = (tile_verdict){layer, number, picks_tile(pick, &stamp, NULL), stamp};
    }
    return verdict;
}

static void pick_row(picker *pick, const model_layer *layer, const model_chunk *chunk, int y)
{
    const uint32_t *numbers = chunk->numbers + (size_t)y * (size_t)chunk->columns;
    for (int x = 0, end = 0; x < chunk->columns && !is_done(pick); x = end) {
        while (end < chunk->columns && numbers[end] == numbers[x]) {
            end++;
        }
        if ((numbers[x] & GID_BITS) == 0) {
            continue;
        }
        const tile_verdict *verdict = judge(pick, layer, numbers[x]);
        pick->found |= verdict->is_picked;
        if (verdict->is_picked && pick->plan) {
            paint_run(pick, layer, &verdict->stamp, (ew_cell){chunk->x + x, chunk->y + y}, end - x);
        }
    }
}

static bool picks_object(const picker *pick, const model_object *object)
{
    const map_rule *rule = pick->rule;
    if (takes_whole_layers(rule) || (rule->kind == RULE_CLASS && *object->class_name)) {
        return rule->kind != RULE_CLASS || strcmp(object->class_name, rule->name) == 0;
    }
    return object->kind == OBJECT_TILE && picks_tile(pick, &object->stamp, object->properties);
}

static void pick_object(picker *pick, const model_layer *layer, const model_object *object)
{
    if (!picks_object(pick, object)) {
        return;
    }
    if (object->missing) {
        fail_missing(pick, object->line, "template", object->missing);
        return;
    }
    if (!ew_model_can_be_wall(object)) {
        return;
    }
    pick->found = true;
    map_transform frame = translation(layer->offset);
    if (pick->plan && object->kind == OBJECT_TILE && paints_shapes(pick->rule, &object->stamp)) {
        map_transform tile_frame = ew_outline_tile_frame(object);
        frame = ew_transform_compose(&frame, &tile_frame);
        paint_shapes(pick, object->stamp.tile, &frame);
    } else if (pick->plan) {
        ew_outline_paint(pick->plan, pick->rule, object, &frame);
    }
}

bool ew_pick(map_loader *loader, const map_model *model, const map_rule *rule, map_plan *plan, bool *found)
{
    picker pick = {.loader = loader, .model = model, .rule = rule, .plan = plan};
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        if (!ew_pick_looks_at(rule, layer)) {
            continue;
        }
        for (size_t i = 0; i < layer->chunk_count; i++) {
            for (int y = 0; y < layer->chunks[i].rows && !is_done(&pick); y++) {
                pick_row(&pick, layer, &layer->chunks[i], y);
            }
        }
        for (size_t i = 0; i < layer->object_count && !is_done(&pick); i++) {
            pick_object(&pick, layer, &layer->objects[i]);
        }
    }
    *found = pick.found;
    return !has_failed(loader);
}
