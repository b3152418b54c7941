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
    rule_range *ranges; /* of a gids rule */
    size_t range_count;
    ew_mask mask; /* 0 in a terrain rule */
    uint8_t terrain;
} map_rule;

/* The def's wall rules, then its terrain rules. */
typedef struct map_rules {
    map_rule *items;
    int count, wall_count;
} map_rules;

bool ew_rules_parse(map_loader *loader, map_rules *rules);

/* An ordinary wall rule, whose text lasts as long as the map. */
bool ew_rule_make(map_loader *loader, rule_kind kind, const char *name, const char *value, map_rule *rule);

#endif
