/* The names in a map: checking rules against them, and listing them when a rule does not fit. */
#ifndef EW_MAPS_NAMES_H
#define EW_MAPS_NAMES_H

#include "maps/model.h"
#include "maps/rules.h"

/* Turns the values of an IntGrid rule into its ranges. Any other rule is left as it is. */
bool ew_names_resolve_values(map_loader *loader, const map_model *model, map_rule *rule);

/* For a rule that picks nothing: fails unless what it names is at least in the file. */
bool ew_names_check(map_loader *loader, const map_model *model, const map_rule *rule);

/* Fails because no convention fits, with all the names that a rule could use. */
bool ew_names_fail_unmarked(map_loader *loader, const map_model *model);

#endif
