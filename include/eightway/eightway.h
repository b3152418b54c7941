/* Eightway moves the characters of top-down 2D games. This header includes the whole core.
 *
 * Distances are in pixels and times in seconds; x runs to the right and y down. The library has no
 * global state, does no I/O, and allocates only in calls named `_create`.
 */
#ifndef EIGHTWAY_EIGHTWAY_H
#define EIGHTWAY_EIGHTWAY_H

#include "eightway/base.h"
#include "eightway/input.h"
#include "eightway/level.h"
#include "eightway/motion.h"
#include "eightway/path.h"
#include "eightway/pilot.h"
#include "eightway/world.h"

#endif
