/* Where Godot enters the add-on. */
#include "agent.h"
#include "engine/help.h"
#include "feel.h"
#include "link.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const gd_class *const CLASSES[] = {&TERRAIN_CLASS, &FEEL_CLASS,  &ROUTE_OPTIONS_CLASS, &WORLD_CLASS,
                                          &ACTOR_CLASS,   &CROWD_CLASS, &LINK_CLASS,          NULL};

static void initialize(void *user, GDExtensionInitializationLevel level)
{
    (void)user;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_bind_node_methods();
        gd_register_classes(CLASSES);
    }
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        for (const gd_class *const *c = CLASSES; *c; c++) {
            gd_load_help(*c);
        }
        gd_await_help_if_headless();
    }
}

static void deinitialize(void *user, GDExtensionInitializationLevel level)
{
    (void)user;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_unregister_classes();
    }
}

EXPORTED GDExtensionBool eightway_godot_init(GDExtensionInterfaceGetProcAddress find,
                                             GDExtensionClassLibraryPtr library, GDExtensionInitialization *setup);

GDExtensionBool eightway_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                    GDExtensionInitialization *setup)
{
    *setup = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return gd_load_interface(find, library);
}
