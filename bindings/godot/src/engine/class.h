/* Classes, described by tables. The same tables give the inspector its hints and the editor its help.
 *
 * A type is written as in GDScript: "Vector2", "Node2D", "Array[Node2D]", "EightwayActor.Status" or "Variant". A value
 * is written as for str_to_var. Help is in the markup of Godot's class reference. Every table ends with a row of zeros.
 */
#ifndef EIGHTWAY_GODOT_CLASS_H
#define EIGHTWAY_GODOT_CLASS_H

#include "engine/variant.h"

enum {
    GD_NOTIFICATION_POSTINITIALIZE = 0,
    GD_NOTIFICATION_ENTER_TREE = 10,
    GD_NOTIFICATION_EXIT_TREE = 11,
    GD_NOTIFICATION_READY = 13,
    GD_NOTIFICATION_PHYSICS_PROCESS = 16,
    GD_NOTIFICATION_INTERNAL_PROCESS = 25,
    GD_NOTIFICATION_DRAW = 30
};

/* Godot's PropertyHint. A property that holds an enum, an object or an array gets its hint from its type. */
typedef enum gd_hint {
    GD_HINT_NONE = 0,
    GD_HINT_RANGE = 1,
    GD_HINT_ENUM = 2,
    GD_HINT_FLAGS = 6,
    GD_HINT_PHYSICS_LAYERS = 8,
    GD_HINT_RESOURCE = 17,
    GD_HINT_ARRAY = 23,
    GD_HINT_NODE = 34,
    GD_HINT_AVOIDANCE_LAYERS = 37,
    GD_HINT_INPUT_ACTION = 43
} gd_hint;

typedef struct gd_class gd_class;

/* The first member of every instance. */
typedef struct gd_instance {
    const gd_class *class_of;
    GDExtensionObjectPtr object;
    GDObjectInstanceID id;
} gd_instance;

typedef struct gd_argument {
    const char *name, *type;
    const char *fallback; /* null if it is required */
} gd_argument;

/* Gets every argument, of the type that was asked for. `self` is null in a static method. */
typedef gd_value gd_function(void *self, const gd_value *arguments);

typedef struct gd_method {
    const char *name;
    gd_function *function;
    const char *returns; /* null for nothing */
    const char *help;
    gd_argument arguments[GD_MAX_ARGUMENTS];
    bool is_static;
} gd_method;

typedef struct gd_signal {
    const char *name, *help;
    gd_argument arguments[GD_MAX_ARGUMENTS];
} gd_signal;

/* The field is a bool, int64_t, double, gd_vec2 or gd_rect for a property of that type, and otherwise a gd_value.
 * Where objects are expected, scripts see null for whatever is not a live one. */
typedef struct gd_property {
    const char *name, *type;
    size_t field;        /* its offset in the instance */
    const char *initial; /* null for the type's empty value */
    const char *help;
    gd_hint hint;
    const char *hint_text;
    const char *group;                  /* the inspector's heading from this property on */
    const char *prefix;                 /* which the names under that heading leave out */
    bool (*apply)(void *self);          /* acts on a new value; if it returns false, the old one is put back */
    void (*refresh)(void *self);        /* brings the field up to date before it is read */
    bool (*is_shown)(const void *self); /* false hides it in the inspector */
} gd_property;

typedef struct gd_constant {
    const char *name;
    int64_t value;
    const char *help;
} gd_constant;

typedef struct gd_enum {
    const char *name;   /* "" for constants on their own */
    const char *prefix; /* of its constants' names, which the inspector leaves out */
    const gd_constant *constants;
    bool is_flags;
} gd_enum;

/* Classes may share tables. */
typedef struct gd_methods {
    const gd_method *rows;
    const char *hidden; /* a last argument of this name is not offered, and always has its fallback */
} gd_methods;

enum { GD_MAX_TABLES = 6 };

struct gd_class {
    const char *name, *parent;
    const char *brief, *help;
    size_t size; /* of an instance */
    const gd_property *properties[GD_MAX_TABLES];
    gd_methods methods[GD_MAX_TABLES];
    const gd_signal *signals;
    const gd_enum *enums;

    /* Each may be null. */
    void (*notify)(void *self, int what);
    void (*changed)(void *self);                 /* after any property has been set */
    void (*warn)(void *self, gd_value warnings); /* appends the node's configuration warnings */
    void (*release)(void *self);                 /* the object is already gone */
};

/* `classes` ends with null, and lasts until they are unregistered. */
void gd_register_classes(const gd_class *const *classes);
void gd_unregister_classes(void);

/* The instance behind a value, or null if it is not a live object of that class. With no class, any of ours will do. */
void *gd_instance_of(gd_value value, const gd_class *class_of);

gd_value gd_self(const void *instance);

/* A Callable that lasts as long as the instance, for a signal with at most one argument. */
typedef void gd_handler(void *self, gd_value argument);
gd_value gd_callable(void *instance, gd_handler *handler);

#endif
