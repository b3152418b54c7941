#include "maps/conventions.h"

#include "maps/names.h"
#include "maps/pick.h"
#include "maps/text.h"

#include <string.h>

/* A map could spell a name in many letter cases, and each try reads the whole map. */
enum { MAX_TRIES = 32 };

typedef struct guesser {
    map_loader *loader;
    const map_model *model;
    map_rule tries[MAX_TRIES];
    int try_count;
} guesser;

static void add_try(guesser *guess, rule_kind kind, const char *name, const char *value)
{
    for (int i = 0; i < guess->try_count; i++) {
        if (guess->tries[i].kind == kind && strcmp(guess->tries[i].name, name) == 0) {
            return;
        }
    }
    if (guess->try_count < MAX_TRIES) {
        guess->tries[guess->try_count++] = (map_rule){.kind = kind, .name = name, .value = value, .mask = EW_MASK_WALL};
    }
}

static void try_layers_called(guesser *guess, const char *word)
{
    for (const model_layer *layer = guess->model->layers; layer; layer = layer->next) {
        if (!ew_text_equal_in_any_case(layer->name, word)) {
            continue;
        }
        if (layer->kind != LAYER_OBJECTS) {
            add_try(guess, RULE_LAYER, layer->name, NULL);
        }
        if (layer->kind == LAYER_OBJECTS || layer->kind == LAYER_GROUP) {
            add_try(guess, RULE_OBJECTS, layer->name, NULL);
        }
    }
}

static void try_properties_called(guesser *guess, rule_kind kind, const model_property *properties, const char *word)
{
    for (const model_property *property = properties; property; property = property->next) {
        if (ew_text_equal_in_any_case(property->name, word)) {
            add_try(guess, kind, property->name, NULL);
        }
    }
}

static void try_tile_properties_called(guesser *guess, const char *word)
{
    /* Tried even if no tile is seen to have it, so that a missing tileset is not passed over. */
    add_try(guess, RULE_PROPERTY, word, NULL);
    for (size_t set = 0; set < guess->model->tileset_count; set++) {
        const model_tileset *tileset = &guess->model->tilesets[set];
        for (size_t i = 0; i < tileset->described_count; i++) {
            try_properties_called(guess, RULE_PROPERTY, tileset->tiles[i].properties, word);
        }
    }
}

static void list_tries(guesser *guess)
{
    try_layers_called(guess, "collision");
    try_layers_called(guess, "collisions");
    try_layers_called(guess, "solid");
    try_tile_properties_called(guess, "collides");
    try_tile_properties_called(guess, "solid");
    for (const model_layer *layer = guess->model->layers; layer; layer = layer->next) {
        try_properties_called(guess, RULE_LAYER_PROPERTY, layer->properties, "collides");
        try_properties_called(guess, RULE_LAYER_PROPERTY, layer->properties, "solid");
    }
    add_try(guess, RULE_SHAPES, "", NULL);
    for (const model_layer *layer = guess->model->layers; layer; layer = layer->next) {
        for (size_t i = 0; i < layer->value_count; i++) {
            if (ew_text_equal_in_any_case(layer->values[i].name, "walls")) {
                add_try(guess, RULE_INTGRID, layer->name, layer->values[i].name);
            }
        }
    }
}

static bool fits(const guesser *guess, map_rule *rule)
{
    bool found = false;
    return ew_rule_write_text(guess->loader, rule) && ew_names_resolve_values(guess->loader, guess->model, rule) &&
           ew_pick(guess->loader, guess->model, rule, NULL, &found) && found;
}

static bool names_a_layer(const map_rule *rule) { return rule->kind == RULE_LAYER || rule->kind == RULE_OBJECTS; }

bool ew_conventions_guess(map_loader *loader, const map_model *model, map_rule *rule)
{
    guesser guess = {.loader = loader, .model = model};
    list_tries(&guess);
    int index = 0;
    while (index < guess.try_count && !fits(&guess, &guess.tries[index])) {
        index++;
    }
    if (index == guess.try_count || has_failed(loader)) {
        return ew_names_fail_unmarked(loader, model);
    }
    *rule = guess.tries[index];
    /* A second layer for walls is most likely meant as well as the first. */
    while (++index < guess.try_count && names_a_layer(&guess.tries[index])) {
        if (fits(&guess, &guess.tries[index])) {
            ew_loader_warn(loader, "%s: %s looks like walls too; give both rules to use both", loader->path,
                           guess.tries[index].text);
        }
    }
    return !has_failed(loader);
}
