/* The apps that the front ends can run. */
#ifndef PLAY_APPS_H
#define PLAY_APPS_H

#include "engine/app.h"

/* Null past the last. The first is the default. */
const app_type *app_at(int index);

/* Null if none has that name. */
const app_type *app_named(const char *name);

#endif
