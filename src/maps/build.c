#include "maps/build.h"

#include "maps/conventions.h"
#include "maps/names.h"
#include "maps/outline.h"
#include "maps/pick.h"

static bool complete_rules(map_loader *loader, const map_model *model, map_rules *rules)
{
    for (int i = 0; i < rules->count; i++) {
        if (!ew_names_resolve_values(loader, model, &rules->items[i])) {
            return false;
        }
    }
    if (rules->wall_count > 0) {
        return true;
    }
    map_rule *guessed = &rules->items[rules->count++];
    if (!ew_conventions_guess(loader, model, guessed)) {
        return false;
    }
    loader->map->guessed_rule = ew_loader_keep(loader, guessed->text);
    return true;
}

/* LDtk's layers each have a grid. The level takes the finest that a rule looks at. */
static map_point choose_cell_size(const map_model *model, const map_rules *rules)
{
    const model_layer *finest = NULL;
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        for (int i = 0; i < rules->count; i++) {
            if ((!finest || layer->cell_size.x < finest->cell_size.x) && ew_pick_looks_at(&rules->items[i], layer)) {
                finest = layer;
            }
        }
    }
    return finest ? finest->cell_size : model->cell_size;
}

static bool paint_rules(map_plan *plan, const map_model *model, const map_rules *rules)
{
    map_loader *loader = plan->loader;
    for (const map_rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        bool found = false;
        if (!ew_pick(loader, model, rule, plan, &found) || (!found && !ew_names_check(loader, model, rule))) {
            return false;
        }
        if (!found && rule->mask) {
            ew_loader_warn(loader, "%s: rule \"%s\" picks nothing", loader->path, rule->text);
        }
    }
    return true;
}

static bool add_object(map_loader *loader, const model_layer *layer, const model_object *object)
{
    map_transform frame = translation(layer->offset);
    map_box box = ew_outline_box(object, &frame);
    ew_map_object added = {.name = object->name,
                           .type = object->class_name,
                           .layer = layer->name,
                           .centre = {(float)((box.left + box.right) / 2), (float)((box.top + box.bottom) / 2)},
                           .size = {(float)(box.right - box.left), (float)(box.bottom - box.top)}};
    return ew_loader_spend(loader, object->point_count * EFFORT_OF_A_CORNER) && ew_loader_add_object(loader, added);
}

static bool add_objects(map_loader *loader, const map_model *model)
{
    size_t count = 0;
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        count += layer->object_count;
    }
    bool added = ew_loader_reserve_objects(loader, count);
    for (const model_layer *layer = model->layers; layer; layer = layer->next) {
        for (size_t i = 0; added && i < layer->object_count; i++) {
            added = add_object(loader, layer, &layer->objects[i]);
        }
    }
    return added;
}

bool ew_build_map(map_loader *loader, const map_model *model, map_rules *rules)
{
    map_plan plan;
    if (!complete_rules(loader, model, rules) ||
        !ew_plan_start(loader, model->bounds, choose_cell_size(model, rules), &plan) ||
        !paint_rules(&plan, model, rules) || !ew_plan_absorb_shapes(&plan)) {
        return false;
    }
    if (!ew_plan_has_walls(&plan)) {
        ew_loader_warn(loader, "%s: the map has no walls", loader->path);
    }
    return add_objects(loader, model) && ew_plan_create_level(&plan);
}
