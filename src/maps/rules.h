/* The rules that say what is wall and what is terrain, parsed from their text. */
#ifndef EW_MAPS_RULES_H
#define EW_MAPS_RULES_H

#include "maps/loader.h"

typedef enum rule_kind {
    RULE_LAYER,
    RULE_LAYER_PROPERTY,
    RULE_PROPERTY,
    RULE_CLASS,
    RULE_GIDS,
    RULE_SHAPES,
    RULE_OBJECTS,
    RULE_INTGRID,
    RULE_CHARS,
    RULE_KIND_COUNT
} rule_kind;

typedef struct rule_range {
    uint32_t first, last;
} rule_range;

typedef struct map_rule {
    const char *text; /* as it was written */
    rule_kind kind;
    const char *name;   /* what follows the colon, up to the "=" if the kind takes a value */
    const char *value;  /* what follows the "=", or null */
    rule_range *ranges; /* the tile numbers or IntGrid values that it picks */
    size_t range_count;
    ew_mask mask; /* 0 in a terrain rule */
    uint8_t terrain;
} map_rule;

/* The def's wall rules, then its terrain rules, with room for one more. */
typedef struct map_rules {
    map_rule *items;
    int count, wall_count;
} map_rules;

bool ew_rules_parse(map_loader *loader, map_rules *rules);

/* Scans "4" or "4-9". */
bool ew_rule_scan_range(const char **at, rule_range *range);

/* Gives a rule that was not parsed the text that would have made it. */
bool ew_rule_write_text(map_loader *loader, map_rule *rule);

#endif
