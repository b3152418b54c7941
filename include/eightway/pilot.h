/* Pilots: computer players that hold the same pad as a person.
 *
 * Call one behaviour every tick, and pass the input that it returns to ew_body_step. A pilot may
 * change behaviour or goal on any tick. `nav` is null in an open field.
 */
#ifndef EIGHTWAY_PILOT_H
#define EIGHTWAY_PILOT_H

#include "eightway/base.h"
#include "eightway/input.h"
#include "eightway/motion.h"
#include "eightway/path.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How a pilot goes to a point or chases. All but the first are there to compare with. */
typedef enum ew_style {
    EW_STYLE_PLANNED, /* one turn, and a brake under inertia */
    EW_STYLE_REAIM,   /* rounds the heading once, and again when the distance grows */
    EW_STYLE_NAIVE,   /* rounds the heading every tick, and zig-zags */
    EW_STYLE_FREE     /* the cheat: any angle, on a feel with EW_WAYS_ANY */
} ew_style;

typedef enum ew_status {
    EW_STATUS_IDLE, /* it has been given nothing to do */
    EW_STATUS_MOVING,
    EW_STATUS_ARRIVED, /* at rest at its goal, or within reach of its target */
    EW_STATUS_BLOCKED, /* something is in the way, or a wall is and it has no nav; it tries again now and then */
    EW_STATUS_NO_PATH  /* no route leads to the goal; it goes as near as it can */
} ew_status;

/* "idle", "moving", "arrived", "blocked" or "no_path". */
EW_API const char *ew_status_name(ew_status status);

typedef struct ew_pilot_def {
    ew_style style; /* EW_STYLE_PLANNED */
    float within;   /* px between centres that count as there; EW_AUTO is 2 for goto, 24 for escort, and otherwise 8 */
    float reaction_time; /* s, up to 5, by which it is late to see what a target does; 0 */
    ew_routing routing;  /* EW_ROUTING_QUICK */
    uint64_t seed;       /* for behaviours that use chance: give each pilot its own, or they move in step; 1 */
} ew_pilot_def;

/* One character's pilot. It holds no pointers, so it may be copied. */
typedef struct ew_pilot {
    union {
        unsigned char bytes[416];
        uint64_t alignment;
    } internal; /* not part of the API */
} ew_pilot;

EW_API ew_pilot_def ew_pilot_def_default(void);

/* A null `def` means the defaults, and cannot fail. */
EW_API ew_result ew_pilot_init(ew_pilot *pilot, const ew_pilot_def *def, ew_error *error);

/* How its last call went. */
EW_API ew_status ew_pilot_status(const ew_pilot *pilot);

/* The point that it is steering for now, in px: the next corner of its route, or else its goal. */
EW_API ew_vec2 ew_pilot_waypoint(const ew_pilot *pilot);

/* The index of the waypoint that its patrol is making for or waiting at, or of the one that EW_GOAL_GOTO_ANY has
 * picked. Otherwise -1. */
EW_API int ew_pilot_waypoint_index(const ew_pilot *pilot);

/* For drawing: writes up to `capacity` of the next points that it means to pass, in px, and returns
 * how many it wrote. */
EW_API int ew_pilot_plan(const ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 *points,
                         int capacity);

/* ---- Fixed goals ---- */

/* Comes to rest at a point, by a route if walls are in the way, and then stays exactly still.
 * `within` is never less than one tick's travel at top speed. */
EW_API ew_input ew_pilot_goto(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 goal, ew_nav *nav);

/* Passes within reach of each waypoint in turn without stopping, and then starts again. One that is
 * shut off is passed as near as the walls allow. */
EW_API ew_input ew_pilot_patrol(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_vec2 *waypoints,
                                int count, ew_nav *nav);

/* Strolls and pauses at random, never further than `radius` px from home. If something else takes
 * it further, it comes back. */
EW_API ew_input ew_pilot_wander(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 home, float radius,
                                ew_nav *nav);

/* ---- Moving targets ---- */

/* Meets a target at full speed, leading it, and then stays with it. One that is too fast to catch is
 * followed. The status is EW_STATUS_ARRIVED on each tick that it is within reach. */
EW_API ew_input ew_pilot_chase(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                               ew_nav *nav);

/* Stays within reach of the slot at `offset` px from a leader, and stands still when the leader does.
 * The offset does not turn with the leader. A slot behind a wall moves in until it is clear. */
EW_API ew_input ew_pilot_escort(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target leader,
                                ew_vec2 offset, ew_nav *nav);

/* Stays from `nearest` to `furthest` px away from a target, and stands still when the target does. */
EW_API ew_input ew_pilot_keep_distance(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                                       float nearest, float furthest, ew_nav *nav);

/* Goes round a target at `radius` px. Where a wall cuts the circle, it turns back. */
EW_API ew_input ew_pilot_circle(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                                float radius, bool clockwise, ew_nav *nav);

/* Gets away from the nearest eight of some threats, without running into walls. It rests, with
 * EW_STATUS_ARRIVED, where nowhere near is safer. */
EW_API ew_input ew_pilot_flee(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *threats,
                              int count, ew_nav *nav);

/* Heads for a target with up to 90 degrees of random error either way. */
EW_API ew_input ew_pilot_drift(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                               ew_nav *nav);

/* Heads for a target with up to 65 degrees of error, and turns away from a nearby bullet by up to
 * 90, the more the nearer. */
EW_API ew_input ew_pilot_dodge(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                               const ew_target *bullets, int count, ew_nav *nav);

/* ---- Parties ---- */

/* Walks where a leader walked, `gap` px behind it along its way, and rests when it does. From further off it first
 * takes a route to the leader. Its reaction time is not used. */
EW_API ew_input ew_pilot_trail(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_body *leader,
                               const ew_feel *leader_feel, float gap, ew_nav *nav);

/* Roams with those of its mates that are within `radius` px: near them, heading their way, and clear of walls and
 * hazards. The list may include the body itself. */
EW_API ew_input ew_pilot_flock(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *mates,
                               int count, float radius, ew_nav *nav);

/* ---- Mixing ---- */

/* One of several things that a pilot would like. */
typedef struct ew_wish {
    ew_target target;
    float weight; /* above 0 to chase the target, and below 0 to avoid it */
    float range;  /* px at which the wish has faded to nothing; 0 never fades */
} ew_wish;

/* Weighs several wishes into one held input. It rests, with EW_STATUS_ARRIVED, where they balance. */
EW_API ew_input ew_pilot_mix(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_wish *wishes,
                             int count, ew_nav *nav);

/* ---- Goals as values ---- */

/* Names one of a world's actors until it is removed. All zeros names none. */
typedef struct ew_handle {
    uint32_t index;      /* under max_actors; a new world gives out 0, 1, 2 and so on */
    uint32_t generation; /* 0 only in a handle that names none */
} ew_handle;

EW_API bool ew_handle_equal(ew_handle a, ew_handle b);

/* Each is the ew_pilot_ call of the same name, or is described here. The comments name the fields of ew_goal_def that
 * it reads. */
typedef enum ew_goal_kind {
    EW_GOAL_NONE,          /* the game drives it */
    EW_GOAL_GOTO,          /* point */
    EW_GOAL_PATROL,        /* waypoints, pauses, then, first_waypoint */
    EW_GOAL_WANDER,        /* point, radius */
    EW_GOAL_CHASE,         /* target */
    EW_GOAL_ESCORT,        /* target, offset */
    EW_GOAL_KEEP_DISTANCE, /* target, nearest, furthest */
    EW_GOAL_CIRCLE,        /* target, radius, clockwise */
    EW_GOAL_FLEE,          /* threats */
    EW_GOAL_DRIFT,         /* target */
    EW_GOAL_DODGE,         /* target, and threats as the bullets */
    EW_GOAL_MIX,           /* wishes */
    EW_GOAL_CUSTOM,        /* intent, point, velocity, nearest, furthest: the game may change these on every tick */
    EW_GOAL_TRAIL,         /* target, gap */
    EW_GOAL_FLOCK,         /* radius. In a world, its mates are the others that flock and share a group with it */
    EW_GOAL_FORMATION,     /* point: its place in a world's group order. With no such order, it is a goto */
    EW_GOAL_GOTO_ANY,      /* waypoints: it comes to rest at the nearest of them by route */
    EW_GOAL_GOTO_AREA,     /* area: at the nearest free place with its centre inside */
    EW_GOAL_GOTO_BESIDE    /* area, which may be wall: at the nearest free place next to it, and faces it */
} ew_goal_kind;

/* What a behaviour asks of a pilot, which sees to routes, holds and braking. The comments name the fields that
 * EW_GOAL_CUSTOM reads for each. */
typedef enum ew_intent_kind {
    EW_INTENT_STAND, /* stop wherever it is, and face along `velocity` unless that is zero */
    EW_INTENT_REST,  /* come to rest at `point`, and then face likewise */
    EW_INTENT_PASS,  /* run through `point` */
    EW_INTENT_MEET,  /* run to where `point` will be, as it moves at `velocity` */
    EW_INTENT_KEEP,  /* stay from `nearest` to `furthest` px away from such a point */
    EW_INTENT_RUN    /* run along `velocity`, at full speed whatever its length */
} ew_intent_kind;

#define EW_MAX_PAUSE 60.0f

/* What a patrol does at a waypoint. All zeros runs through it. */
typedef struct ew_pause {
    float time;     /* s for which it stands there, up to EW_MAX_PAUSE */
    ew_vec2 facing; /* the way that it looks meanwhile, of any length; zero is the way that it came */
} ew_pause;

/* What a patrol does after its last waypoint. */
typedef enum ew_patrol_end { EW_PATROL_LOOP, EW_PATROL_REVERSE, EW_PATROL_STOP } ew_patrol_end;

/* As a first_waypoint: the pilot goes on from where its last patrol left off, whatever it has done since. */
#define EW_RESUME (-1)

/* The most threats or wishes in one goal. */
#define EW_MAX_GOAL_TARGETS 64

/* The most waypoints among which EW_GOAL_GOTO_ANY chooses. */
#define EW_MAX_GOAL_PLACES 1024

/* An ew_wish about an actor. */
typedef struct ew_actor_wish {
    ew_handle target;
    float weight;
    float range; /* px */
} ew_actor_wish;

/* Any behaviour and what it needs, as one value. */
typedef struct ew_goal_def {
    ew_goal_kind kind;
    ew_vec2 point; /* px */
    ew_handle target;
    ew_vec2 offset;                  /* px */
    float radius, nearest, furthest; /* px */
    const ew_vec2 *waypoints;
    const ew_handle *threats;
    const ew_actor_wish *wishes;
    int waypoint_count, threat_count, wish_count;
    bool clockwise;
    ew_rect area;           /* px */
    const ew_pause *pauses; /* one for each of the first pause_count waypoints */
    int pause_count;
    ew_patrol_end then;
    int first_waypoint; /* where a patrol starts: an index, or EW_RESUME */
    ew_intent_kind intent;
    ew_vec2 velocity; /* px/s */
    float gap;        /* px */
} ew_goal_def;

EW_API ew_goal_def ew_goal_def_default(void);

/* The fields of ew_goal_def, as bits. A list's count goes with it. */
enum {
    EW_FIELD_POINT = 1 << 0,
    EW_FIELD_TARGET = 1 << 1,
    EW_FIELD_OFFSET = 1 << 2,
    EW_FIELD_RADIUS = 1 << 3,
    EW_FIELD_NEAREST = 1 << 4,
    EW_FIELD_FURTHEST = 1 << 5,
    EW_FIELD_CLOCKWISE = 1 << 6,
    EW_FIELD_WAYPOINTS = 1 << 7,
    EW_FIELD_THREATS = 1 << 8,
    EW_FIELD_WISHES = 1 << 9,
    EW_FIELD_AREA = 1 << 10,
    EW_FIELD_PAUSES = 1 << 11,
    EW_FIELD_THEN = 1 << 12,
    EW_FIELD_FIRST_WAYPOINT = 1 << 13,
    EW_FIELD_INTENT = 1 << 14,
    EW_FIELD_VELOCITY = 1 << 15,
    EW_FIELD_GAP = 1 << 16
};

/* A kind's name, such as "keep_distance"; null past the last kind. */
EW_API const char *ew_goal_name(ew_goal_kind kind);

/* The EW_FIELD_ bits of the fields that a kind reads. */
EW_API unsigned ew_goal_fields(ew_goal_kind kind);

/* What a pilot sees of the actors that its goal names. */
typedef struct ew_targets {
    ew_target target;
    const ew_target *threats;
    const ew_wish *wishes;
    int threat_count, wish_count;
    const ew_body *leader; /* to trail, these two stand for `target` */
    const ew_feel *leader_feel;
    const ew_target *mates; /* to flock with */
    int mate_count;
} ew_targets;

/* The behaviour that a goal names. It sees other actors through `targets`, which may be null if the
 * goal names none, and not through the goal's handles. */
EW_API ew_input ew_pilot_pursue(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_goal_def *goal,
                                const ew_targets *targets, ew_nav *nav);

#ifdef __cplusplus
}
#endif

#endif
