/* The optional world: it owns many actors, each a body with a pilot, and adds avoidance, contacts
 * and snapshots. An actor with no radius moves bit for bit as the single-body calls would move it.
 */
#ifndef EIGHTWAY_WORLD_H
#define EIGHTWAY_WORLD_H

#include "eightway/avoid.h"
#include "eightway/base.h"
#include "eightway/motion.h"
#include "eightway/pilot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ew_world ew_world;

/* One piece of a step's work. */
typedef void ew_task(void *context, int index);

/* The game's own job system. */
typedef struct ew_task_hook {
    /* Calls `task(context, i)` for each i under `count`, in any order and on any threads, and
     * returns when all have. Null runs everything on the calling thread. */
    void (*run)(void *user, ew_task *task, void *context, int count);
    void *user;
} ew_task_hook;

typedef struct ew_world_def {
    int max_actors;     /* 1,024 */
    int max_feels;      /* different feels in use at once; 32 */
    int max_goal_items; /* waypoints, pauses, threats and wishes in all goals together; 1,024 */
    float rate;         /* ticks per second, which every feel must share; 60 */
    ew_level *level;    /* null for an open field; it must last while the world has it */
    ew_nav *nav;        /* for that level; with none, pilots do not look for routes */
    ew_task_hook tasks;
    bool scalar; /* use no vector instructions; the results are the same */
    ew_allocator allocator;

    /* Steps of route search that the nav is allowed at the start of each tick, so that many orders at once are spread
     * over several. With EW_NO_BUDGET, the default, or 0, the world leaves the nav's budget to ew_nav_set_budget. */
    int search_budget;

    /* Actors that can take turns at once, in narrows and jams; 512. Any more steer freely and try again. With 0 they
     * only steer, and can jam. */
    int max_traffic;

    float pixel_size; /* the length of a pixel in the game's units, which the level and every feel must share; 1 */

    uint32_t events; /* the EW_EVENT_BIT of each kind to give besides the first three; none */
    int max_touches; /* pairs that the events of touch can follow at once; 0 is 4 an actor, and at least 1,024 */
} ew_world_def;

EW_API ew_world_def ew_world_def_default(void);
EW_API ew_result ew_world_create(ew_world **world, const ew_world_def *def, ew_error *error);
EW_API void ew_world_destroy(ew_world *world);

/* Puts another level and nav under the actors, as when walls are added. Either may be null, and the old ones may
 * then be destroyed. Actors keep their handles, bodies and goals, and find new routes. */
EW_API ew_result ew_world_set_level(ew_world *world, ew_level *level, ew_nav *nav, ew_error *error);

/* ---- Actors ---- */

/* What other actors meet. */
typedef enum ew_actor_shape {
    EW_ACTOR_CIRCLE, /* its radius */
    EW_ACTOR_BOX     /* its body's size, so that a crate slides straight; it still needs a radius above 0 */
} ew_actor_shape;

typedef struct ew_actor_def {
    const ew_feel *feel; /* required; copied */
    uint64_t user;       /* the game's own */
    ew_pilot_def pilot;
    ew_body body;
    float radius;    /* px: the circle that meets other actors; 0, which passes through them */
    float weight;    /* the lighter of two gives way the more, and cannot shove one 100 times as heavy. EW_AUTO is 1
                        while it has a goal and 1,000 while the game drives it */
    uint32_t groups; /* the groups that it belongs to, one to a bit; the first */
    uint32_t avoids; /* the groups that it steers round; all */
    uint32_t blocks; /* the groups that it cannot overlap, where they block it too; all */
    bool immovable;  /* others never shove it, as a shopkeeper needs; they can still stand in its way; false */

    ew_actor_shape shape; /* EW_ACTOR_CIRCLE */
    bool platform; /* it meets nobody, and its `body.size` carries those whose centres are on it and whose groups it
                      `blocks`; false */
} ew_actor_def;

EW_API ew_actor_def ew_actor_def_default(void);

/* Makes an actor so many px across, to walls and to others: it sets `body.size` to that square, and `radius` to half.
 * A larger radius jams in gaps that the box fits, and a much smaller one lets sprites overlap. */
EW_API void ew_actor_def_set_size(ew_actor_def *def, float size);

/* Adds an actor that the game drives, until it is given a goal. `actor` may be null. The first feel with `grid` that a
 * world is given, by any call, allocates a table of cells, and so may give EW_ERROR_MEMORY. */
EW_API ew_result ew_world_add(ew_world *world, const ew_actor_def *def, ew_handle *actor, ew_error *error);
EW_API ew_result ew_world_remove(ew_world *world, ew_handle actor, ew_error *error);
EW_API bool ew_world_has(const ew_world *world, ew_handle actor);
EW_API int ew_world_count(const ew_world *world);

/* An actor as it is now. */
typedef struct ew_actor {
    uint64_t user;
    ew_body body;
    float radius; /* px */
    ew_status status;
    ew_goal_kind goal;
    ew_handle target;   /* of that goal, if it has one */
    ew_vec2 waypoint;   /* px: see ew_pilot_waypoint */
    int waypoint_index; /* see ew_pilot_waypoint_index */
} ew_actor;

EW_API ew_result ew_world_get(const ew_world *world, ew_handle actor, ew_actor *state, ew_error *error);
EW_API ew_result ew_world_set_body(ew_world *world, ew_handle actor, const ew_body *body, ew_error *error);
EW_API ew_result ew_world_set_feel(ew_world *world, ew_handle actor, const ew_feel *feel, ew_error *error);

/* The def of an actor as it is now. Its feel points into the world, and lasts while an actor has that feel,
 * and after that until the world takes in another. So it may be added again once the actor is removed. */
EW_API ew_result ew_world_get_def(const ew_world *world, ew_handle actor, ew_actor_def *def, ew_error *error);

/* Changes anything about an actor, such as its radius for a dodge roll. It keeps its handle, its goal
 * and its run of random numbers, so the pilot's seed is not used. */
EW_API ew_result ew_world_set_def(ew_world *world, ew_handle actor, const ew_actor_def *def, ew_error *error);

/* See ew_body_push. */
EW_API ew_result ew_world_push(ew_world *world, ew_handle actor, ew_vec2 velocity, ew_error *error);

/* See ew_body_set_speed_scale and ew_body_dash. The actor keeps its goal, and uses up no feel. */
EW_API ew_result ew_world_set_speed_scale(ew_world *world, ew_handle actor, float scale, ew_error *error);
EW_API ew_result ew_world_dash(ew_world *world, ew_handle actor, ew_vec2 distance, float seconds, ew_error *error);

/* Drives an actor by this input, in place of any goal, until another is set. It avoids nobody. */
EW_API ew_result ew_world_set_input(ew_world *world, ew_handle actor, ew_input input, ew_error *error);

/* ---- Goals ---- */

/* Hands an actor to its pilot, and copies the goal's lists. Setting the goal that it already has changes
 * nothing. An actor whose target is removed goes idle; a removed threat is ignored. A chaser that
 * touches its target has arrived, whatever its `within`. */
EW_API ew_result ew_world_set_goal(ew_world *world, ew_handle actor, const ew_goal_def *def, ew_error *error);

/* Reads a goal back, with zero in the fields that its kind does not read. Its lists point into the world,
 * and last until the end of the next call that sets a goal with a list, or restores a snapshot. */
EW_API ew_result ew_world_get_goal(const ew_world *world, ew_handle actor, ew_goal_def *def, ew_error *error);

/* Short for the two commonest goals. */
EW_API ew_result ew_world_goto(ew_world *world, ew_handle actor, ew_vec2 point, ew_error *error);
EW_API ew_result ew_world_chase(ew_world *world, ew_handle actor, ew_handle target, ew_error *error);

typedef enum ew_formation {
    EW_FORMATION_KEEP, /* each keeps its place in the group */
    EW_FORMATION_BOX,  /* as many columns as the root of the count, rounded up */
    EW_FORMATION_LINE  /* one row */
} ew_formation;

/* Where a group is to go. A box or a line lies across the nearest of the eight directions to its way. */
typedef struct ew_group_def {
    ew_vec2 point;          /* px: for its middle */
    ew_formation formation; /* EW_FORMATION_KEEP */
    float spacing;          /* px between places; EW_AUTO is a third more than the widest member */
} ew_group_def;

EW_API ew_group_def ew_group_def_default(void);

/* Sends up to 4,096 actors to a point together, at the pace of the slowest. They file through gaps and form up again.
 * Each has the goal EW_GOAL_FORMATION, whose point is its place, and then EW_GOAL_GOTO once the group is there. One
 * that is given another goal leaves the group. */
EW_API ew_result ew_world_order_group(ew_world *world, const ew_handle *actors, int count, const ew_group_def *def,
                                      ew_error *error);

/* The places that such an order gives to bodies like `body` at these positions, for a game that has no world. Those in
 * walls or on hazards move to free ones. `level` may be null. */
EW_API ew_result ew_group_places(const ew_group_def *def, const ew_vec2 *positions, int count, const ew_body *body,
                                 const ew_feel *feel, const ew_level *level, ew_vec2 *places, ew_error *error);

/* ---- Stepping ---- */

/* Every actor decides from the state as it is, and then all move by one tick. Allocates nothing. */
EW_API void ew_world_step(ew_world *world);

/* How many steps have been taken. */
EW_API uint64_t ew_world_tick(const ew_world *world);

/* ---- Events ---- */

typedef enum ew_event_kind {
    EW_EVENT_ARRIVED, /* the actor's status became EW_STATUS_ARRIVED, as a wanderer's does at each pause */
    EW_EVENT_CONTACT, /* on each step that it touches or passes through `other`, even if neither blocks; one to a pair
                       */
    EW_EVENT_WALL,    /* on each step that the actor presses into a wall */

    /* A world gives these only when asked. */
    EW_EVENT_TOUCH_BEGAN, /* its first contact with `other`; one to a pair */
    EW_EVENT_TOUCH_ENDED, /* the two have come clearly apart, or one is removed, so that a handle may be stale */
    EW_EVENT_STATUS,      /* its status has changed to `number` */
    EW_EVENT_TERRAIN,     /* its centre has entered terrain `number` */
    EW_EVENT_LINK,        /* it has come out of link `number` */
    EW_EVENT_WAYPOINT,    /* its patrol has reached waypoint `number` */
    EW_EVENT_WALL_BEGAN,  /* it has run into `wall`, which is a `cell`, shape `number` or the bounds */

    EW_EVENT_TOUCHES_FULL /* comes with the kinds of touch: `number` found no room under max_touches, or a pile is too
                             deep for all its pairs to be found */
} ew_event_kind;

/* Sets of kinds. EW_EVENTS_ALL takes in those that later versions add. */
#define EW_EVENT_BIT(kind) (1U << (kind))
#define EW_EVENTS_ALL 0xffffffffU

/* What its kind does not use is zero. */
typedef struct ew_event {
    ew_event_kind kind;
    ew_handle actor, other;
    ew_vec2 normal; /* of length 1, from the wall or `other` towards the actor */
    int number;
    ew_hit_kind wall;
    ew_cell cell;
} ew_event;

/* Changes ew_world_def.events from the next step on. The first call that asks for any may allocate. */
EW_API ew_result ew_world_set_events(ew_world *world, uint32_t kinds, ew_error *error);

/* Reads the events of the last step one by one, and returns false after the last. Start `cursor` at
 * 0. Actors may be added and removed on the way: the events of a removed one are left out, but for those
 * of touch, so that each that begins also ends. */
EW_API bool ew_world_next_event(const ew_world *world, int *cursor, ew_event *event);

/* Writes up to `capacity` of the same events, of those kinds only, and returns how many there are. */
EW_API int ew_world_read_events(const ew_world *world, uint32_t kinds, ew_event *events, int capacity);

/* ---- Queries ---- */

/* Writes up to `capacity` actors' positions, facings and handles in order of index, to those of the
 * arrays that are not null. Returns how many it wrote. */
EW_API int ew_world_read(const ew_world *world, ew_vec2 *positions, ew_dir *facings, ew_handle *actors, int capacity);

/* The same for velocities, in px/s as ew_body_total_velocity gives them, and statuses. */
EW_API int ew_world_read_states(const ew_world *world, ew_vec2 *velocities, ew_status *statuses, int capacity);

/* The actor in `groups`, other than `except`, whose centre is nearest a point and within `radius`
 * px of it; all zeros if there is none. Like the next, it builds an index on first use after a step. */
EW_API ew_handle ew_world_nearest(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle except);

/* Writes up to `capacity` of the actors in `groups` whose centres are within `radius` px of a
 * point, in order of index, and returns how many there are. */
EW_API int ew_world_within(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle *actors,
                           int capacity);

/* A ray, or a circle that moves in a straight line. */
typedef struct ew_cast_def {
    ew_vec2 from, to; /* px */
    float radius;     /* px; 0, a ray */
    uint32_t groups;  /* the actors that stop it; all. Those with no radius, and platforms, never do */
    ew_mask mask;     /* the walls that stop it; all */
    ew_handle except; /* an actor that does not, such as the one that shoots; none */
} ew_cast_def;

/* What a cast met first. If it met nothing, `fraction` is 1, `position` and `point` are its end, and the rest is 0. */
typedef struct ew_cast_hit {
    bool found;
    ew_handle actor;  /* all zeros for a wall */
    ew_hit_kind wall; /* EW_HIT_NONE for an actor */
    ew_cell cell;     /* for EW_HIT_CELL */
    int shape;        /* the index, for EW_HIT_SHAPE */
    float fraction;   /* of the way that was free, from 0 to 1 */
    ew_vec2 position; /* px: the centre of the circle as it touches */
    ew_vec2 point;    /* px: where it touches */
    ew_vec2 normal;   /* of length 1, out of what it met */
} ew_cast_hit;

EW_API ew_cast_def ew_cast_def_default(void);

/* Finds the first actor or wall on a cast's way. The circle is round to both. An actor that it starts in stops it at
 * once. A wall that its centre starts in does not, and one that only its rim is in stops it from going deeper. */
EW_API ew_result ew_world_cast(ew_world *world, const ew_cast_def *def, ew_cast_hit *hit, ew_error *error);

typedef enum ew_query_kind { EW_QUERY_CIRCLE, EW_QUERY_RECT, EW_QUERY_CONE } ew_query_kind;

/* A region, edges included, and whom to look for in it. Walls hide nobody. */
typedef struct ew_query_def {
    ew_query_kind kind; /* EW_QUERY_CIRCLE */
    ew_rect rect;       /* px, for EW_QUERY_RECT */
    ew_vec2 point;      /* px: the centre of a circle, or the tip of a cone */
    float radius;       /* px, of either */
    ew_angle direction; /* in which a cone points */
    ew_angle spread;    /* of a cone to each side of that, up to half a turn; an eighth of a turn */
    uint32_t groups;    /* all */
    ew_handle except;   /* an actor to leave out; none */
    bool touching;      /* any part of an actor's circle or box counts, and not only its centre; false */
} ew_query_def;

EW_API ew_query_def ew_query_def_default(void);

/* Writes up to `capacity` of the actors in a region, in order of index, and sets `count` to how many there are. */
EW_API ew_result ew_world_query(ew_world *world, const ew_query_def *def, ew_handle *actors, int capacity, int *count,
                                ew_error *error);

/* A hash of all that decides what happens next: what a snapshot holds, but for `user` values and what is kept for
 * events. It is the same on every platform, within one version of the library. */
EW_API uint64_t ew_world_hash(const ew_world *world);

/* ---- Snapshots ---- */

/* A buffer of this many bytes holds a snapshot of the world as it is now. */
EW_API size_t ew_world_snapshot_size(const ew_world *world);

/* Writes the actors, their goals and plans, the level's changes and the searches under way, and
 * sets `size`, unless it is null, to the bytes written. Equal worlds give equal bytes. Allocates nothing. */
EW_API ew_result ew_world_save(const ew_world *world, void *buffer, size_t capacity, size_t *size, ew_error *error);

/* Puts the world and its level back as they were saved, on any platform. A damaged, cut or newer
 * snapshot, or one of another level, is refused and changes nothing. No events are left, and handles given
 * out since the save will be given out again, so drop them. Allocates nothing, unless it brings the first stepper. */
EW_API ew_result ew_world_restore(ew_world *world, const void *snapshot, size_t size, ew_error *error);

/* The same for a saved game whose map may since have been patched, even to another size. If it has, bodies and goals
 * come back and plans are made afresh. A saved change to a cell, a shape or a link is made again unless the patch has
 * touched that one, and `dropped`, unless it is null, is set to how many were not. Then ask ew_world_in_walls. */
EW_API ew_result ew_world_restore_patched(ew_world *world, const void *snapshot, size_t size, int *dropped,
                                          ew_error *error);

/* Writes up to `capacity` of the actors that stand in a wall or outside the level, in order of index, and returns
 * how many there are. */
EW_API int ew_world_in_walls(const ew_world *world, ew_handle *actors, int capacity);

#ifdef __cplusplus
}
#endif

#endif
