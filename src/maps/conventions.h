/* The usual ways to mark walls, for a map that is loaded with no wall rule. */
#ifndef EW_MAPS_CONVENTIONS_H
#define EW_MAPS_CONVENTIONS_H

#include "maps/model.h"
#include "maps/rules.h"

/* The rule for the first convention that picks anything. It is a failure if none does. */
bool ew_conventions_guess(map_loader *loader, const map_model *model, map_rule *rule);

#endif
