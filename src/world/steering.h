/* Avoidance: choosing among the nine inputs. docs/crowds.md explains the method. */
#ifndef EW_WORLD_STEERING_H
#define EW_WORLD_STEERING_H

#include "eightway/world.h"
#include "motion/physics.h"
#include "world/lanes.h"

#ifdef EW_TUNE
extern float ew_tune[64];
#define TUNE(i, v) (ew_tune[i] = ew_tune[i] == -77.0f ? (v) : ew_tune[i])
#else
#define TUNE(i, v) (v)
#endif

typedef ew_internal_steering ew_steering;

/* Weights span this factor either side of 1, so that their sums and ratios stay ordinary numbers. */
#define EW_WEIGHT_SPAN 1.0e6f

/* A body's standing is what its neighbours know of its mind, packed in a word. */
enum {
    EW_STANDING_RANK = (1 << 22) - 1, /* its own or, while it backs off, that of the one it yields to */
    EW_STANDING_GUEST = 1 << 22,      /* it has arrived before, and so ranks after all that have not */
    EW_STANDING_PRECEDENCE = EW_STANDING_RANK | EW_STANDING_GUEST,
    EW_STANDING_HEADING_SHIFT = 23, /* three bits: the direction in which it wants to go */
    EW_STANDING_STALLED = 1 << 26,
    EW_STANDING_BACKING = 1 << 27,
    EW_STANDING_RESTING = 1 << 28, /* at its goal, or as near as it can get */
    EW_STANDING_PILOTED = 1 << 29
};

/* Whose input drives the body. */
typedef enum ew_steering_mode {
    EW_STEERING_FOLLOW,   /* the pilot's */
    EW_STEERING_OVERRULE, /* its own direction, until the next decision */
    EW_STEERING_BACK_OFF, /* likewise, away from one with the right of way */
    EW_STEERING_SETTLED   /* none: it rests beside another that has reached their goal */
} ew_steering_mode;

/* Where a body is expected to go: at `drive` plus `inertia` of its present velocity. */
typedef struct ew_course {
    ew_vec2 drive; /* px/s */
    float inertia;
} ew_course;

/* All that a body knows of itself when it decides. */
typedef struct ew_outlook {
    const ew_kernels *kernels;
    const ew_body *body;
    const ew_feel *feel;
    const ew_gait *gait;
    const ew_level *level; /* null in an open field */
    ew_input wanted;
    bool has_wish;     /* false if the pilot was not asked, which ew_steering_needs_pilot allows */
    bool has_waypoint; /* false if only the direction of `wanted` is known */
    bool has_goal;     /* it means to stop at `goal` */
    ew_vec2 waypoint, goal;
    float radius, weight;
    uint32_t rank;
} ew_outlook;

/* What a body makes of its neighbours. */
typedef struct ew_survey {
    ew_nearby nearby;
    ew_vec2 heading;     /* of length 1: where it wants to go */
    float sight;         /* px from its centre to the edge of the furthest that matters */
    float fade;          /* share of its fear that stalling has left it */
    float mate_gap; /* px within which a resting mate counts as beside it */
    int mates;
    bool has_mate_ahead, goal_is_taken; /* one of those is nearer the goal, or on it */
    ew_vec2 rival;       /* px to one that it must yield to */
    uint32_t precedence; /* of that rival, or else its own */
    bool has_rival, is_stalled;
} ew_survey;

static inline ew_steering steering_at_start(uint32_t rank) { return (ew_steering){.rank = rank}; }

/* Whether the fields of stored steering are in range. */
bool ew_check_steering(const ew_steering *steering, ew_error *error);

/* Forgets what held for the last goal. If the new one is much the same, it finishes its hold. */
void ew_steering_restart(ew_steering *steering, bool keep_hold);

static inline bool steering_wait_is_over(const ew_steering *steering, uint32_t tick)
{
    return tick - steering->decided_at >= steering->wait;
}

/* Takes note of what the pilot says, and returns whether the body must decide on this tick. */
bool ew_steering_hear_pilot(ew_steering *steering, uint32_t tick, const ew_body *body, ew_input wanted, bool arrived);

/* Whether a body in the open is near enough to its goal to need its pilot's plan for stopping. */
bool ew_steering_needs_pilot(const ew_body *body, const ew_feel *feel, ew_vec2 goal);

/* How far from its centre a body looks for the edges of others, in px. */
float ew_steering_sight(const ew_feel *feel, float radius);

/* In a throng only the nearer ones matter. A body that sees EW_MAX_NEARBY narrows its sight, up to so many times. */
enum { EW_NARROWINGS = 4 };

static inline float narrowed_sight(float sight, float radius) { return 0.5f * (sight + radius); }

/* A decision: begin, show it each neighbour whose edge is in sight, up to EW_MAX_NEARBY, and decide. */
void ew_steering_begin(ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_survey *survey);
void ew_steering_see(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *neighbours, int count);
void ew_steering_decide(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey);

/* The input that drives the body. */
ew_input ew_steering_input(const ew_steering *steering, const ew_body *body, const ew_feel *feel, ew_input wanted);

uint32_t ew_steering_standing(const ew_steering *steering, bool resting);

ew_course ew_course_of(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust);

static inline ew_vec2 course_velocity(ew_course course, ew_vec2 velocity)
{
    return v2_add_scaled(course.drive, velocity, course.inertia);
}

#endif
