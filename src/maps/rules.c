#include "maps/rules.h"

#include "maps/text.h"

#include <stdio.h>
#include <string.h>

static const char *const prefixes[RULE_KIND_COUNT] = {
    [RULE_LAYER] = "layer:",       [RULE_LAYER_PROPERTY] = "layer-property:",
    [RULE_PROPERTY] = "property:", [RULE_CLASS] = "class:",
    [RULE_GIDS] = "gids:",         [RULE_SHAPES] = "shapes",
    [RULE_OBJECTS] = "objects:",   [RULE_INTGRID] = "intgrid:",
    [RULE_CHARS] = "chars:",
};

static bool bad_rule(map_loader *loader, const map_rule *rule, const char *cause)
{
    return FAIL(loader, EW_ERROR_INVALID, whole_map(loader), "rule \"%s\": %s", rule->text, cause);
}

bool ew_rule_scan_range(const char **at, rule_range *range)
{
    if (!ew_text_scan_whole(at, &range->first)) {
        return false;
    }
    range->last = range->first;
    return (!ew_text_skip(at, "-") || ew_text_scan_whole(at, &range->last)) && range->first >= 1 &&
           range->first <= range->last;
}

static bool parse_ranges(map_loader *loader, map_rule *rule)
{
    const char *at = rule->name;
    rule->ranges = ew_loader_allocate(loader, strlen(at) / 2 + 1, sizeof *rule->ranges);
    if (!rule->ranges) {
        return false;
    }
    bool scanned = false;
    do {
        scanned = ew_rule_scan_range(&at, &rule->ranges[rule->range_count++]);
    } while (scanned && ew_text_skip(&at, ","));
    return (scanned && !*at) || bad_rule(loader, rule, "expected numbers from 1 and rising ranges, as in gids:1,4-9");
}

/* The mask or the terrain number that may stand before a rule. */
static bool parse_number(map_loader *loader, const char **at, bool is_terrain, map_rule *rule)
{
    uint32_t number = EW_MASK_WALL;
    const char *rest = *at;
    bool numbered = ew_text_scan_whole(&rest, &number) && ew_text_skip(&rest, "=");
    if (numbered) {
        *at = rest;
    }
    if (is_terrain) {
        rule->terrain = (uint8_t)number;
        return (numbered && number < EW_MAX_TERRAINS) ||
               bad_rule(loader, rule, "a terrain rule starts with a number from 0 to 15, as in 1=property:ice");
    }
    rule->mask = (ew_mask)number;
    return !numbered || (number >= 1 && number <= EW_MASK_ALL) || bad_rule(loader, rule, "a mask is from 1 to 255");
}

static bool parse_argument(map_loader *loader, map_rule *rule)
{
    if (!*rule->name) {
        return bad_rule(loader, rule, "nothing follows the colon");
    }
    if (rule->kind == RULE_GIDS) {
        return parse_ranges(loader, rule);
    }
    const char *equals = strchr(rule->name, '=');
    if (equals && (rule->kind == RULE_PROPERTY || rule->kind == RULE_LAYER_PROPERTY || rule->kind == RULE_INTGRID)) {
        rule->value = equals + 1;
        rule->name = ew_loader_copy(loader, rule->name, (size_t)(equals - rule->name));
    }
    return rule->name != NULL;
}

static bool parse_rule(map_loader *loader, const char *text, bool is_terrain, map_rule *rule)
{
    if (!text) {
        return FAIL(loader, EW_ERROR_INVALID, whole_map(loader), "a rule is null");
    }
    rule->text = text;
    if (!parse_number(loader, &text, is_terrain, rule)) {
        return false;
    }
    for (int kind = 0; kind < RULE_KIND_COUNT; kind++) {
        rule->name = text;
        if (ew_text_skip(&rule->name, prefixes[kind]) && (kind != RULE_SHAPES || !*rule->name)) {
            rule->kind = (rule_kind)kind;
            return kind == RULE_SHAPES || parse_argument(loader, rule);
        }
    }
    return bad_rule(loader, rule,
                    "a rule is layer:NAME, layer-property:NAME, property:NAME, class:NAME, gids:1,4-9, shapes, "
                    "objects:LAYER, intgrid:LAYER=1,2 or chars:#");
}

bool ew_rules_parse(map_loader *loader, map_rules *rules)
{
    const ew_map_def *def = loader->def;
    rules->wall_count = def->solid_count;
    rules->count = def->solid_count + def->terrain_count;
    rules->items = ew_loader_allocate(loader, (size_t)rules->count + 1, sizeof *rules->items);
    for (int i = 0; rules->items && i < rules->count; i++) {
        bool is_terrain = i >= rules->wall_count;
        const char *text = is_terrain ? def->terrain[i - rules->wall_count] : def->solid[i];
        if (!parse_rule(loader, text, is_terrain, &rules->items[i])) {
            return false;
        }
    }
    return rules->items != NULL;
}

bool ew_rule_write_text(map_loader *loader, map_rule *rule)
{
    char text[sizeof loader->error.message];
    (void)snprintf(text, sizeof text, "%s%s%s%s", prefixes[rule->kind], rule->name, rule->value ? "=" : "",
                   rule->value ? rule->value : "");
    rule->text = ew_loader_copy(loader, text, strlen(text));
    return rule->text != NULL;
}
