#include "apps.h"

#include <string.h>

static const app_type *const apps[] = {&playground_app, &football_app, &arena_app, &village_app};

const app_type *app_at(int index) { return index >= 0 && index < COUNT_OF(apps) ? apps[index] : NULL; }

const app_type *app_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(apps); i++) {
        if (strcmp(apps[i]->name, name) == 0) {
            return apps[i];
        }
    }
    return NULL;
}
