/* Finding the tiles and objects that a rule picks. */
#ifndef EW_MAPS_PICK_H
#define EW_MAPS_PICK_H

#include "maps/model.h"
#include "maps/plan.h"

/* Whether a rule takes all or some of what is on that layer. */
bool ew_pick_looks_at(const map_rule *rule, const model_layer *layer);

/* Paints what a rule picks, and says whether there was anything. With no plan, it only looks. It
 * fails if the answer is in a file that is missing. */
bool ew_pick(map_loader *loader, const map_model *model, const map_rule *rule, map_plan *plan, bool *found);

#endif
