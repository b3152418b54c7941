/* Checking a route's def, and telling one from another. */
#ifndef EW_PATH_ROUTE_DEF_H
#define EW_PATH_ROUTE_DEF_H

#include "eightway/path.h"

/* Whether every field is in range. If one is not, `error` names it. */
bool ew_check_route_def(const ew_route_def *def, ew_error *error);

/* A hash of every field, which is never 0. */
uint64_t ew_route_def_hash(const ew_route_def *def);

#endif
