/* An agent's goal, as its properties hold it, and the methods that set it. */
#ifndef EIGHTWAY_GODOT_GOAL_H
#define EIGHTWAY_GODOT_GOAL_H

#include "goal_fields.h"
#include "library.h"

typedef struct agent agent;
typedef struct world world;

/* Some of an agent's actors. */
typedef struct selection {
    const double *actors;
    int count;
} selection;

/* Points are global. A target is an EightwayActor, or an id. */
typedef struct goal {
    int64_t kind;
    int64_t then, first_waypoint, intent;
    gd_vec2 point, offset, velocity;
    gd_rect area;
    double radius, nearest, furthest, gap;
    bool clockwise;
    bool has_home; /* a wanderer's is `point`; otherwise it is where each actor is */
    gd_value target;
    gd_value waypoints, facings;     /* PackedVector2Array */
    gd_value targets;                /* Array */
    gd_value weights, ranges, waits; /* PackedFloat32Array */
} goal;

static inline bool goal_is_known(const goal *g) { return g->kind >= 0 && g->kind < COUNT_OF(GOAL_FIELDS); }

/* Whether its kind reads any of those fields. */
static inline bool goal_reads(const goal *g, unsigned fields)
{
    return goal_is_known(g) && (GOAL_FIELDS[g->kind] & fields) != 0;
}

typedef enum goal_outcome { GOAL_GIVEN, GOAL_WAITING, GOAL_REFUSED } goal_outcome;

/* A goal that lacks its target or its waypoints is none, for now. */
goal_outcome goal_give(agent *a, const goal *g, selection chosen);

/* Copies what the goal reads. Other properties keep their values. */
void goal_store(goal *to, const goal *g);

/* Gives the agent's goal to its actors from that place on. If a target is not in the world yet, the goal stays due. */
void goal_apply(agent *a, int first_member);

/* Sets the agent's goal from its first actor's. */
void goal_read_back(agent *a);

void goal_warn(const goal *g, gd_value warnings);

/* The id that a target has in a world, or 0. */
double goal_target_id(const world *w, gd_value target);

extern const gd_constant GOAL_KINDS[];
extern const gd_property GOAL_PROPERTIES[];

/* These take an `id` last. */
extern const gd_method GOAL_METHODS[];

#endif
