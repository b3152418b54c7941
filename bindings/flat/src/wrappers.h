/* The core's structs, where the flat surface adds something to them. */
#ifndef EW_FLAT_WRAPPERS_H
#define EW_FLAT_WRAPPERS_H

#include <eightway/eightway.h>
#include <eightway/flat.h>

typedef struct ew_flat_world_def {
    ew_world_def core;
    uint64_t seed;
} ew_flat_world_def;

typedef struct ew_flat_actor_def {
    ew_actor_def core;
    double seed; /* or EW_FLAT_AUTO */
} ew_flat_actor_def;

typedef struct ew_flat_state {
    ew_actor core;
    ew_vec2 resting_point;
    float speed_scale;
    ew_action action;
} ew_flat_state;

typedef struct ew_flat_goal_item {
    ew_actor_wish wish;
    ew_vec2 point;
    ew_pause pause;
} ew_flat_goal_item;

struct ew_flat_world {
    ew_world *core;
    float rate, pixel_size;
    uint64_t seed;

    /* The seeds of the actors that are added before the first step, and how many have been drawn. */
    ew_random seeds;
    int seeds_drawn;

    /* The last feel that was worked out, and its record: a crowd repeats one. */
    ew_feel feel;
    double feel_record[EW_FLAT_SIZE_OF_FEEL];

    /* Whether the actors' indices may not be 0, 1, 2 and so on. A read is far quicker if they are. */
    bool may_have_gaps;

    /* Room for what the core says of every actor. */
    int capacity;
    ew_handle *handles;
    ew_vec2 *positions, *velocities;
    ew_dir *facings;
    ew_status *statuses;
};

/* Works out the feel that a record describes. */
int32_t ew_flat_make_feel(ew_feel *made, const double *feel, int32_t feel_size, float rate, float pixel_size,
                          char *error);

/* A flat level or nav is the core's own, under another name. */
static inline const ew_level *flat_level(const ew_flat_level *level) { return (const ew_level *)level; }
static inline ew_level *flat_changing_level(ew_flat_level *level) { return (ew_level *)level; }
static inline ew_nav *flat_nav(ew_flat_nav *nav) { return (ew_nav *)nav; }

#endif
