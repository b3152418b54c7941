#include "maps/names.h"

#include "maps/pick.h"
#include "maps/text.h"

#include <stdio.h>
#include <string.h>

/* The names that one kind of rule could use, and whether `wanted` is among them. */
typedef struct name_search {
    const char *wanted; /* may be null */
    bool found;
    name_list names;
} name_search;

static void offer(name_search *search, const char *name)
{
    search->found |= search->wanted && strcmp(name, search->wanted) == 0;
    if (*name) {
        ew_names_add(&search->names, name);
    }
}

static void offer_properties(name_search *search, const model_property *properties)
{
    for (const model_property *property = properties; property; property = property->next) {
        offer(search, property->name);
    }
}

static void offer_tiles(name_search *search, const map_model *model, rule_kind kind)
{
    for (size_t set = 0; set < model->tileset_count; set++) {
        for (size_t i = 0; i < model->tilesets[set].described_count; i++) {
            const model_tile *tile = &model->tilesets[set].tiles[i];
            if (kind == RULE_CLASS) {
                offer(search, tile->class_name);
            } else if (kind == RULE_PROPERTY) {
                offer_properties(search, tile->properties);
            } else if (kind == RULE_SHAPES) {
                search->found |= tile->shape_count > 0;
            }
        }
    }
}

static void offer_layer(name_search *search, const model_layer *layer, rule_kind kind)
{
    if ((kind == RULE_LAYER && layer->kind == LAYER_TILES) || (kind == RULE_OBJECTS && layer->kind == LAYER_OBJECTS) ||
        (kind == RULE_INTGRID && layer->kind == LAYER_INTGRID)) {
        for (; layer; layer = layer->group) {
            offer(search, layer->name);
        }
        return;
    }
    if (kind == RULE_LAYER_PROPERTY) {
        offer_properties(search, layer->properties);
    }
    for (size_t i = 0; i < layer->object_count; i++) {
        const model_object *object = &layer->objects[i];
        if (kind == RULE_CLASS) {
            offer(search, object->class_name);
        } else if (kind == RULE_PROPERTY && object->kind == OBJECT_TILE) {
            offer_properties(search, object->properties);
        }
    }
}

static name_search search_names(const map_model *model, rule_kind kind, const char *wanted)
{
    name_search search = {.wanted = wanted};
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        offer_layer(&search, layer, kind);
    }
    offer_tiles(&search, model, kind);
    return search;
}

static void list_values(const model_layer *layer, name_list *names)
{
    for (size_t i = 0; i < layer->value_count; i++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%lu", (unsigned long)layer->values[i].number);
        ew_names_add(names, number);
        ew_names_add(names, *layer->values[i].name ? layer->values[i].name : number);
    }
}

/* Fails with a cause, and then the map's names by kind of rule, `first` before the rest. */
static bool fail_listing(map_loader *loader, const map_model *model, rule_kind first, const char *cause)
{
    static const char *const headings[RULE_KIND_COUNT] = {
        [RULE_LAYER] = "Tile layers:",
        [RULE_OBJECTS] = "Object layers:",
        [RULE_INTGRID] = "IntGrid layers:",
        [RULE_PROPERTY] = "Tile properties:",
        [RULE_LAYER_PROPERTY] = "Layer properties:",
        [RULE_CLASS] = "Classes:",
    };
    const rule_kind kinds[] = {first,         RULE_LAYER,          RULE_OBJECTS, RULE_INTGRID,
                               RULE_PROPERTY, RULE_LAYER_PROPERTY, RULE_CLASS};
    char lists[sizeof loader->error.message] = "";
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        name_search search = search_names(model, kinds[i], NULL);
        size_t used = strlen(lists);
        if (search.names.text[0] && (i == 0 || kinds[i] != first)) {
            (void)snprintf(lists + used, sizeof lists - used, "%s%s %s", used > 0 ? ". " : "", headings[kinds[i]],
                           search.names.text);
        }
    }
    name_list values = {0};
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        list_values(layer, &values);
    }
    return FAIL(loader, EW_ERROR_INVALID, whole_map(loader), "%s. %s%s%s", cause,
                *lists ? lists : "It has no named layers, properties or classes",
                values.text[0] ? ". IntGrid values: " : "", values.text);
}

static bool has_gids(const map_model *model, const map_rule *rule)
{
    for (size_t set = 0; set < model->tileset_count; set++) {
        const model_tileset *tileset = &model->tilesets[set];
        for (size_t i = 0; i < rule->range_count; i++) {
            rule_range range = rule->ranges[i];
            if (range.last >= tileset->first_gid &&
                (tileset->tile_count == 0 || range.first < (uint64_t)tileset->first_gid + tileset->tile_count)) {
                return true;
            }
        }
    }
    return false;
}

bool ew_names_check(map_loader *loader, const map_model *model, const map_rule *rule)
{
    static const char *const lacks[RULE_KIND_COUNT] = {
        [RULE_LAYER] = "there is no tile layer of that name",
        [RULE_LAYER_PROPERTY] = "no layer has that property",
        [RULE_PROPERTY] = "no tile has that property",
        [RULE_CLASS] = "no tile or object is of that class",
        [RULE_GIDS] = "no tileset has those tiles",
        [RULE_SHAPES] = "no tile has collision shapes",
        [RULE_OBJECTS] = "there is no object layer of that name",
        [RULE_INTGRID] = "there is no IntGrid layer of that name",
        [RULE_CHARS] = "this is not a grid of characters",
    };
    if (search_names(model, rule->kind, rule->name).found || (rule->kind == RULE_GIDS && has_gids(model, rule)) ||
        (rule->kind == RULE_LAYER && search_names(model, RULE_INTGRID, rule->name).found)) {
        return true;
    }
    char cause[sizeof loader->error.message];
    (void)snprintf(cause, sizeof cause, "rule \"%s\": %s", rule->text, lacks[rule->kind]);
    return fail_listing(loader, model, rule->kind, cause);
}

bool ew_names_fail_unmarked(map_loader *loader, const map_model *model)
{
    return fail_listing(loader, model, RULE_LAYER,
                        "nothing marks the walls in a usual way. Give a rule, such as layer:NAME, "
                        "objects:LAYER, intgrid:LAYER=1, property:NAME or gids:1,4-9");
}

static bool fail_value(map_loader *loader, const model_layer *layer, const map_rule *rule, const char *word)
{
    name_list names = {0};
    list_values(layer, &names);
    return FAIL(loader, EW_ERROR_INVALID, whole_map(loader),
                "rule \"%s\": the layer has no value \"%s\". Its numbers and names: %s", rule->text, word,
                names_text(&names));
}

static bool resolve_value(map_loader *loader, const model_layer *layer, const char *word, map_rule *rule)
{
    rule_range *range = &rule->ranges[rule->range_count++];
    const char *rest = word;
    bool is_range = ew_rule_scan_range(&rest, range) && !*rest;
    for (size_t i = 0; i < layer->value_count; i++) {
        const model_value *value = &layer->values[i];
        if (*word && strcmp(value->name, word) == 0) {
            *range = (rule_range){value->number, value->number};
            return true;
        }
        if (is_range && value->number >= range->first && value->number <= range->last) {
            return true;
        }
    }
    return (is_range && layer->value_count == 0) || fail_value(loader, layer, rule, word);
}

bool ew_names_resolve_values(map_loader *loader, const map_model *model, map_rule *rule)
{
    if (rule->kind != RULE_INTGRID || !rule->value) {
        return true;
    }
    const model_layer *layer = model->layers;
    while (layer && !ew_pick_looks_at(rule, layer)) {
        layer = layer->next;
    }
    if (!layer) {
        return ew_names_check(loader, model, rule);
    }
    rule->ranges = ew_loader_allocate(loader, strlen(rule->value) + 1, sizeof *rule->ranges);
    const char *at = rule->value;
    do {
        at = skip_blanks(at);
        size_t length = strcspn(at, ",");
        const char *word = ew_loader_copy(loader, at, length);
        if (!word || !rule->ranges || !resolve_value(loader, layer, word, rule)) {
            return false;
        }
        at += length;
    } while (ew_text_skip(&at, ","));
    return true;
}
