/* A quick look at the queue for a nav's budget, for the layers above. */
#ifndef EW_PATH_QUEUE_H
#define EW_PATH_QUEUE_H

#include "eightway/path.h"

/* True if a caller that has yet to ask in this round is sure to be told that its route is pending, and loses nothing by
 * not asking. */
bool ew_nav_is_taken(const ew_nav *nav, ew_routing routing);

#endif
