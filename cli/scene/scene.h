/* A scene file, read and checked. docs/scenes.md describes the format. */
#ifndef CLI_SCENE_SCENE_H
#define CLI_SCENE_SCENE_H

#include <eightway/eightway.h>
#include <eightway/maps.h>

enum {
    SCENE_VERSION = 1,
    SCENE_MAX_MEBIBYTES = 256,
    SCENE_MAX_VALUES = 20000000, /* bounds the memory that parsing takes */
    SCENE_MAX_ACTORS = 1000000,
    SCENE_MAX_FEELS = 60000, /* different ones */
    SCENE_MAX_TICKS = 10000000
};

/* Another behaviour for an actor. */
typedef struct order {
    ew_goal_def goal;  /* as in scene_actor */
    bool is_from_here; /* its point is wherever the actor then stands */
} order;

/* One entry of a script. */
typedef struct cue {
    int tick;
    int index;      /* as written, which orders the cues of one tick */
    unsigned keys;  /* EW_KEY_ bits */
    ew_vec2 vector; /* a stick's tilt, a push, or the distance of a dash */
    float number;   /* the seconds of a dash, or a speed scale */
    const order *order;
} cue;

/* In order of tick. */
typedef struct cue_list {
    const cue *cues;
    int count;
} cue_list;

/* Those of one tick act in this order. */
typedef enum cue_kind { CUE_ORDER, CUE_KEYS, CUE_STICK, CUE_SPEED_SCALE, CUE_PUSH, CUE_DASH, CUE_KINDS } cue_kind;

typedef struct script {
    ew_pad pad; /* with nothing held */
    cue_list lists[CUE_KINDS];
} script;

typedef struct scene_actor {
    const char *name; /* may be null */
    ew_actor_def def;
    ew_goal_def goal;     /* its handles hold only an index, which is the actor's place in the scene */
    const script *script; /* null if it has none */
    bool chose_routing;
} scene_actor;

typedef struct group_order {
    int tick;
    const int *actors; /* their places in the scene */
    int actor_count;
    ew_group_def def;
} group_order;

typedef enum change_kind { CHANGE_CELL, CHANGE_SHAPE, CHANGE_LINK } change_kind;

/* A part of the level that changes, as a door does. */
typedef struct level_change {
    int tick;
    change_kind kind;
    int index; /* of a shape or a link, in the level */
    ew_cell cell;
    ew_tile tile; /* a shape or a link takes only the mask */
} level_change;

typedef struct scene {
    const char *name; /* of the file, for messages */
    int ticks;
    float rate;
    float pixel_size;
    int flow_fields;   /* that the nav keeps, or EW_NAV_AUTO */
    int search_budget; /* steps a tick, or EW_NO_BUDGET */
    int max_traffic;
    uint64_t hash; /* of what decides how it runs, however that is laid out; not of `ticks` */

    scene_actor *actors;
    int actor_count;
    int feel_count;      /* different ones */
    int goal_item_count; /* waypoints, threats and wishes, in orders too */

    const group_order *group_orders; /* in order of tick */
    int group_order_count;

    ew_map *map;                 /* null if it has none */
    const char *map_path;        /* null unless the map is a file */
    ew_level *level;             /* null for an open field */
    const level_change *changes; /* in order of tick */
    int change_count;

    ew_level *own_level; /* `level`, unless that is the map's */
    struct scene_block *blocks;
} scene;

typedef struct scene_source {
    const char *name; /* for messages; the scene keeps it */
    const char *text;
    size_t size;
    ew_map_reader maps; /* all zeros for the file system, where a map's path starts from the folder of `name` */
} scene_source;

/* The scene is to be freed whether or not this succeeds. */
bool scene_read(scene *s, const scene_source *source, ew_error *error);
void scene_free(scene *s);

void level_change_apply(const level_change *change, ew_level *level);

#endif
