/* What is inside an ew_pilot, and what one call of it has to hand. */
#ifndef EW_PILOT_STATE_H
#define EW_PILOT_STATE_H

#include "motion/forecast.h"
#include "motion/leg_plan.h"
#include "motion/press_run.h"
#include "motion/stepper.h"
#include "pilot/input_hold.h"
#include "pilot/intent.h"
#include "pilot/party.h"
#include "pilot/route.h"

#if defined(__GNUC__)
#define EW_MAY_ALIAS __attribute__((may_alias))
#else
#define EW_MAY_ALIAS
#endif

/* docs/architecture.md describes these, and what leads from one to another. */
typedef enum ew_mover_state {
    EW_MOVER_ARRIVED, /* it has nothing to do */
    EW_MOVER_DIRECT,
    EW_MOVER_ON_ROUTE,
    EW_MOVER_TAKING_TURNS,
    EW_MOVER_BLOCKED
} ew_mover_state;

/* What the last press relied on. */
typedef struct ew_expectation {
    ew_vec2 position, velocity; /* after it, with nothing in the way */
    uint32_t revision;          /* of the level */
    uint32_t build;             /* a hash of the body's size, mask and feel */
} ew_expectation;

/* All zeros has seen nothing yet. */
typedef struct ew_watchdog {
    float record;        /* px: the least way to go that there has been */
    float mark;          /* px: the least since the last stall */
    uint16_t idle_ticks; /* since `mark` last fell */
    uint8_t stalls;      /* since `record` last fell */
    bool is_watching;
} ew_watchdog;

/* How a body stands with traffic. */
typedef enum ew_traffic_stage {
    EW_STAGE_NONE,
    EW_STAGE_ADMITTED, /* to the narrow that it is coming to */
    EW_STAGE_INSIDE,   /* that narrow */
    EW_STAGE_ASIDE,    /* it was at rest, and has left its place to let others by */
    EW_STAGE_CLEARING, /* likewise, but its only way out is past them, so they make way first */
    EW_STAGE_BARRED,   /* by one who will not move, with no way round */
    EW_STAGE_CORNERED  /* it must give way, and has nowhere to go */
} ew_traffic_stage;

/* How a grid stepper stands with other steppers. */
typedef enum ew_cell_stage {
    EW_CELL_FREE,
    EW_CELL_CLEARING, /* its detour takes it out of another's way, and has the right of way */
    EW_CELL_BARRED    /* by one who will not move, with no way round */
} ew_cell_stage;

/* What traffic keeps for a body. While it takes turns, it walks to the end of the track and waits there. */
typedef struct ew_traffic_turn {
    ew_track track;     /* of one point once it is there */
    uint16_t seniority; /* the rounds for which others have held it up since it set out */
    uint16_t age;       /* a grid stepper's priority */
    uint8_t status;     /* EW_STATUS_MOVING if it is to go on later, and otherwise what to report there */
    uint8_t stage, cell_stage;
} ew_traffic_turn;

typedef struct ew_mover {
    ew_press press; /* the last, with the ticks for which it still stands */
    ew_expectation expected;
    uint8_t state;
    bool is_lining_up;   /* it has stalled, and presses a run that is known to take it on */
    bool was_hindered;   /* by other bodies, since it last made progress */
    uint8_t terrain;     /* at the last decision */
    uint16_t scale_key;  /* likewise, a hash of the body's speed scale */
    uint16_t look_ticks; /* until it next asks whether the way to a moving point is open */
    ew_vec2 waypoint;    /* px: what it is steering for */
    ew_vec2 destination; /* px: where the intent takes it */
    ew_intent intent;    /* at the last decision */
    ew_watchdog watchdog;
    union {
        ew_leg_plan plan;
        ew_press_run run; /* while it is lining up */
    };
    ew_traffic_turn turn;
    ew_held_route route;
} ew_mover;

/* What a pilot believes of its target. */
typedef struct ew_sight {
    ew_vec2 position, velocity;           /* px and px/s */
    ew_vec2 course;                       /* px/s: the target's velocity when it last turned */
    ew_vec2 mean_position, mean_velocity; /* with its jiggling smoothed away */
    uint16_t late_ticks;                  /* since the target did something that it has not yet seen */
    uint16_t wary_ticks;                  /* for which it still expects the target to turn again */
    uint16_t run_ticks;                   /* since the target last turned back */
    uint16_t last_run_ticks;              /* from the time before that until then; 0 until it has */
    uint16_t still_ticks;                 /* for which it has stood */
    uint16_t leaving_ticks;               /* for which it has been moving away from the body, and not slowing */
    bool has_seen;
} ew_sight;

/* What a behaviour keeps from tick to tick, with a meaning of its own. Any finite values are safe to run on. */
typedef struct ew_memory {
    ew_vec2 place;
    uint32_t choice;
    uint16_t ticks; /* counted down to 0 for it */
} ew_memory;

typedef struct EW_MAY_ALIAS ew_pilot_state {
    ew_random random;
    float within;        /* px, or EW_AUTO */
    float reaction_time; /* s */
    uint8_t style, routing, status;
    uint8_t goal_kind;
    uint16_t patrol_point; /* these two outlast a change of goal, so that a patrol can resume */
    bool patrols_back;
    bool is_barred_by_target; /* the two block each other. A world says so before each call, so it is not saved */
    ew_handle goal_target;
    ew_memory memory;
    union { /* by the kind of goal */
        ew_sight sight;
        ew_trail trail;
        ew_march march;
    };
    ew_mover mover;
} ew_pilot_state;

_Static_assert(sizeof(ew_pilot_state) <= sizeof(ew_pilot), "the state must fit its opaque storage");

static inline ew_pilot_state *state_of(ew_pilot *pilot) { return (ew_pilot_state *)(void *)pilot; }
static inline const ew_pilot_state *const_state_of(const ew_pilot *pilot)
{
    return (const ew_pilot_state *)(const void *)pilot;
}

struct ew_pilot_context {
    ew_pilot_state *state;
    ew_mover *mover; /* that of `state` */
    const ew_body *body;
    const ew_feel *feel;
    ew_gait gait[1];       /* on its terrain, at its speed scale. Held by value, and used as a pointer */
    ew_nav *nav;           /* null in an open field */
    const ew_level *level; /* likewise */
    uint8_t terrain;
    bool disturbed;     /* the body has not moved as it would across open ground */
    bool level_changed; /* since the last decision */
};

/* The body's gait, at its speed scale, on the terrain at a point. */
static inline ew_gait body_gait_at(const ew_pilot_context *context, ew_vec2 point)
{
    ew_gait scratch;
    int terrain = context->level ? ew_level_terrain_at(context->level, point) : 0;
    return *scaled_gait_on(context->feel, terrain, &context->body->internal, &scratch);
}

/* These ask about the body's feel, on the ground where it is. */
static inline int hold_ticks(const ew_pilot_context *context) { return context->feel->internal.hold_ticks; }
static inline float running_speed(const ew_pilot_context *context)
{
    return ew_running_speed(context->feel, context->gait);
}
static inline float least_within(const ew_pilot_context *context)
{
    return ew_least_within(context->feel, context->gait);
}

/* Where the body, or a rehearsal of it, would come to rest in the open. */
static inline ew_vec2 bound_for(const ew_pilot_context *context, const ew_body *body)
{
    ew_motion motion = motion_of(body);
    return ew_resting_point(context->feel, context->gait, &motion);
}

/* The px that a running body covers in a tick, and in the shortest hold. */
static inline float tick_run(const ew_pilot_context *context)
{
    return running_speed(context) * context->feel->internal.tick_time;
}

static inline float hold_travel(const ew_pilot_context *context)
{
    return running_speed(context) * hold_time(context->feel);
}

/* The body's ew_inertia_time as it is moving now. */
static inline float inertia_now(const ew_pilot_context *context)
{
    return ew_inertia_time(context->feel, context->gait, context->body->velocity);
}

/* The least `within`, in px, that a body cannot step over at full speed. A grid stepper goes by whole cells. */
static inline float passing_reach(const ew_pilot_context *context)
{
    if (context->feel->def.grid) {
        return 0.5f * v2_length(step_cell_size(context->feel, context->level));
    }
    return tick_run(context) * v2_length(thrust_of_dir(context->feel, EW_DIR_SE));
}

/* The def that a pilot was set up with, but for its seed. */
ew_pilot_def ew_pilot_options(const ew_pilot *pilot);

/* Gives a pilot the options of a valid def. It keeps its random numbers, and its plan if nothing differs. */
void ew_pilot_set_options(ew_pilot *pilot, const ew_pilot_def *def);

/* Has a pilot start its goal afresh. Its route is kept for as long as it serves. */
void ew_pilot_restart(ew_pilot *pilot);

/* Whether a pilot that has been left with no goal must still be called, to finish its hold or to brake. */
static inline bool pilot_is_stopping(const ew_pilot *pilot)
{
    return const_state_of(pilot)->mover.state != EW_MOVER_ARRIVED;
}

/* Tells a pilot that the game has taken the pad. */
void ew_pilot_let_go(ew_pilot *pilot);

/* Has a pilot drop its route and its plan, and keep its place in its goal. */
void ew_pilot_replan(ew_pilot *pilot);

#endif
