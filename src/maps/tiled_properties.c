/* Tiled's custom properties: as elements, as an array, or in JSON before Tiled 1.2 as an object. */
#include "maps/tiled_parts.h"

#include <stdio.h>
#include <string.h>

/* A longer name of a class's member is cut, so that deep nesting cannot multiply it. */
enum { MAX_DOTTED_NAME = 256 };

static const char *join_names(map_loader *loader, const char *outer, const char *name)
{
    if (!outer) {
        return name;
    }
    char joined[MAX_DOTTED_NAME];
    (void)snprintf(joined, sizeof joined, "%s.%s", outer, name);
    const char *copy = ew_loader_copy(loader, joined, strlen(joined));
    return copy ? copy : name;
}

static model_property *prepend(map_loader *loader, const char *name, const char *value, model_property *list)
{
    model_property *property = ew_loader_allocate(loader, 1, sizeof *property);
    if (!property) {
        return list;
    }
    *property = (model_property){name, value, list};
    return property;
}

static model_property *read_members(map_loader *loader, const map_node *object, const char *outer, model_property *list)
{
    for (size_t i = 0; i < object->attribute_count; i++) {
        const node_attribute *member = &object->attributes[i];
        list = prepend(loader, join_names(loader, outer, member->name), member->value, list);
    }
    for (const map_node *inner = object->first_child; inner; inner = inner->next) {
        list = read_members(loader, inner, join_names(loader, outer, inner->name), list);
    }
    return list;
}

static model_property *read_list(map_loader *loader, const map_node *owner, const char *outer, model_property *list)
{
    const map_node *first = ew_node_child(owner, "properties");
    if (first && first->text) {
        first = ew_node_child(first, "property");
    } else if (first && !first->is_in_array) {
        return read_members(loader, first, outer, list);
    }
    for (const map_node *node = first; node; node = ew_node_next(node)) {
        const char *name = join_names(loader, outer, ew_node_text(node, "name", ""));
        const map_node *members = ew_node_child(node, "value");
        if (members) {
            list = read_members(loader, members, name, list);
        } else if (node->first_child) {
            list = read_list(loader, node, name, list);
        } else {
            list = prepend(loader, name, ew_node_text(node, "value", node->text ? node->text : ""), list);
        }
    }
    return list;
}

model_property *ew_tiled_read_properties(map_loader *loader, const map_node *owner, model_property *inherited)
{
    return read_list(loader, owner, NULL, inherited);
}

model_property *ew_tiled_read_members(map_loader *loader, const map_node *object)
{
    return read_members(loader, object, NULL, NULL);
}
