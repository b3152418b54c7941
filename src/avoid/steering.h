/* Avoidance: choosing among the nine inputs. docs/crowds.md explains the method. The world and
 * ew_avoid both decide in three steps: ew_steering_begin, a survey of the neighbours, and ew_steering_decide. */
#ifndef EW_AVOID_STEERING_H
#define EW_AVOID_STEERING_H

#include "avoid/tuning.h"
#include "eightway/avoid.h"
#include "lanes/lanes.h"
#include "path/line_cost.h"
#include "pilot/state.h"

/* Weights span this factor either side of 1, so that their sums and ratios stay ordinary numbers. */
#define EW_WEIGHT_SPAN 1.0e6f

#define EW_MS_PER_SECOND 1000.0f

typedef ew_internal_steering ew_steering;

/* Whose input drives the body. */
typedef enum ew_steering_mode {
    EW_STEERING_FOLLOW,   /* the pilot's */
    EW_STEERING_OVERRULE, /* its own direction, until the next decision */
    EW_STEERING_BACK_OFF, /* likewise, away from one with the right of way */
    EW_STEERING_SETTLED   /* none: it rests beside another that has reached their goal */
} ew_steering_mode;

/* A body's standing is what its neighbours know of its mind, packed in a word. */
enum {
    EW_STANDING_RANK = (1 << 22) - 1, /* its own or, while it backs off, that of the one it yields to */
    EW_STANDING_GUEST = 1 << 22,      /* it has arrived before, and so ranks after all that have not */
    EW_STANDING_PRECEDENCE = EW_STANDING_RANK | EW_STANDING_GUEST,
    EW_STANDING_HEADING_SHIFT = 23, /* three bits: the direction in which it wants to go */
    EW_STANDING_STALLED = 1 << 26,
    EW_STANDING_BACKING = 1 << 27,
    EW_STANDING_RESTING = 1 << 28, /* at its goal, or as near as it can get */
    EW_STANDING_NOTABLE = EW_STANDING_STALLED | EW_STANDING_BACKING | EW_STANDING_RESTING,
    EW_STANDING_PILOTED = 1 << 29,
    EW_STANDING_HELD_UP = 1 << 30 /* its pilot has stalled, or traffic has diverted it */
};

/* What avoidance needs to know of a feel on one terrain. */
typedef struct ew_agility {
    float speed;                        /* px/s that it can count on; never 0 */
    float inertia;                      /* s that thrust takes to change the velocity by about that much */
    float driven_share, coasting_share; /* of its present velocity in its course */
    float horizon;                      /* s */
    float sight;                        /* px beyond its own width */
    float handover;                     /* px from its goal at which it needs its pilot */
} ew_agility;

ew_agility ew_agility_of(const ew_feel *feel, const ew_gait *gait);

/* Where a body is expected to go: at `drive` plus `share` of its present velocity. */
typedef struct ew_course {
    ew_vec2 drive; /* px/s */
    float share;
} ew_course;

static inline ew_course course_of(const ew_gait *gait, const ew_agility *agility, ew_vec2 thrust)
{
    return (ew_course){v2_add_scaled(gait->belt, thrust, agility->speed * (1.0f - agility->driven_share)),
                       v2_is_zero(thrust) ? agility->coasting_share : agility->driven_share};
}

static inline ew_vec2 course_velocity(ew_course course, ew_vec2 velocity)
{
    return v2_add_scaled(course.drive, velocity, course.share);
}

/* How far ahead of its centre a body looks for the edges of others, in px. */
static inline float sight_of(const ew_agility *agility, float radius)
{
    return min_f(2.0f * radius + agility->sight, EW_SIGHT_RADII * radius);
}

/* ---- Between decisions ---- */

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

/* The input that drives the body. Only the direction is ever overruled: an aim and buttons are kept. */
static inline ew_input steering_input(const ew_steering *steering, const ew_body *body, const ew_feel *feel,
                                      ew_input wanted)
{
    if (steering->mode == EW_STEERING_FOLLOW) {
        return wanted;
    }
    ew_input pressed = input_of_press(body, feel, press_dir((ew_dir)steering->dir, 1));
    pressed.aim = wanted.aim;
    pressed.flags = wanted.flags & EW_INPUT_AIMED;
    pressed.buttons |= wanted.buttons & (uint16_t)~EW_BUTTON_STRAFE;
    return pressed;
}

static inline bool steering_has_stalled_for(const ew_steering *steering, float seconds)
{
    return (float)steering->stall >= seconds * EW_MS_PER_SECOND;
}

static inline uint32_t steering_standing(const ew_steering *steering, bool resting)
{
    uint32_t standing = EW_STANDING_PILOTED | steering->rank | (uint32_t)steering->heading << EW_STANDING_HEADING_SHIFT;
    if (resting) {
        return standing | EW_STANDING_RESTING;
    }
    if (steering->mode == EW_STEERING_BACK_OFF) {
        return standing | EW_STANDING_BACKING;
    }
    return standing | (steering_has_stalled_for(steering, EW_STALLED_TIME) ? EW_STANDING_STALLED : 0);
}

/* ---- A decision ---- */

/* All that a body knows of itself when it decides. */
typedef struct ew_outlook {
    const ew_kernels *kernels;
    const ew_body *body;
    const ew_feel *feel;
    const ew_gait *gait;
    const ew_agility *agility;
    const ew_level *level; /* null in an open field */
    const ew_mover *mover; /* whose way it keeps to the right of; may be null */
    ew_dir wish;           /* the pilot's; EW_DIR_NONE if it was not asked */
    bool has_waypoint;     /* false if only the wish is known */
    bool has_goal;         /* it means to stop at `goal` */
    bool wants_link;       /* its wish may lead into one */
    ew_vec2 waypoint, goal;
    float radius, weight, caution;
    uint32_t rank;
    bool has_traffic;   /* to say who makes way */
    bool is_in_traffic; /* it is stalled, and at a narrow or taking turns */
    bool shuffles;      /* it has been held up for long, and this time backs off from anyone that it is stuck on */
} ew_outlook;

/* Whether a mover's route ends in a link, or it has been sent to a place in one. */
static inline bool mover_wants_link(const ew_mover *mover, const ew_level *level, ew_mask mask)
{
    return level_has_links(level) && mover->state != EW_MOVER_TAKING_TURNS &&
           (mover->route.end == EW_ROUTE_TO_LINK ||
            ew_level_link_from(level, ew_level_cell_at(level, mover->destination), mask) >= 0);
}

static inline bool could_stray(const ew_outlook *outlook)
{
    return level_has_links(outlook->level) || level_has_hazards(outlook->level, outlook->feel);
}

/* The most neighbours that one decision takes into account. */
enum { EW_MAX_NEARBY = 48 };

/* What a body makes of its neighbours. */
typedef struct ew_survey {
    ew_vec2 heading;   /* of length 1: where it wants to go */
    bool for_waypoint; /* progress is towards the waypoint, and not just along the heading */
    ew_vec2 eye;       /* px: it sees those whose edge is within `range` px of here */
    float range;
    float fear; /* the share that stalling has left it */
    bool is_stalled;

    float mate_gap; /* px within which a resting mate counts as beside it */
    int mates;
    bool has_mate_ahead, goal_is_taken; /* one of those is nearer the goal, or on it */

    bool has_rival; /* one that it must yield to */
    ew_vec2 rival;  /* px from the body */
    ew_vec2 rival_heading;
    uint32_t precedence; /* of that rival, or else its own */

    int count;
    ew_obstacle obstacles[EW_MAX_NEARBY];
} ew_survey;

void ew_steering_begin(ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_survey *survey);

/* In a throng only the nearer ones matter. A body that sees EW_MAX_NEARBY narrows its sight, up to so many times. */
enum { EW_NARROWINGS = 4 };

static inline void narrow_survey(ew_survey *survey, const ew_outlook *outlook)
{
    survey->eye = v2_scale(v2_add(survey->eye, outlook->body->position), 0.5f);
    survey->range = 0.5f * (survey->range + outlook->radius);
}

/* How much of the giving way is the body's, from 0 to 2. */
static inline float share_of_yielding(const ew_outlook *outlook, float other_weight)
{
    return 2.0f * other_weight / (other_weight + outlook->weight);
}

/* `offset` is from the body, and `radii` is the two together. */
static inline ew_obstacle obstacle_of(ew_vec2 offset, ew_vec2 velocity, float radii, float fear)
{
    float reach = EW_IMPACT_SHARE * radii;
    return (ew_obstacle){offset, velocity, v2_length_squared(offset) - reach * reach, fear / reach};
}

/* Whether the body would touch an obstacle if it stood `way` px from where it does. */
static inline bool obstacle_would_touch(const ew_obstacle *obstacle, ew_vec2 way)
{
    float reach_squared = v2_length_squared(obstacle->offset) - obstacle->gap;
    return v2_length_squared(v2_sub(obstacle->offset, way)) * (EW_IMPACT_SHARE * EW_IMPACT_SHARE) < reach_squared;
}

/* Whether a resting neighbour is near enough for its goal to matter. */
static inline bool could_be_mate(const ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other)
{
    float beside = outlook->radius + other->radius + survey->mate_gap;
    return outlook->has_goal && v2_length_squared(v2_sub(other->position, outlook->body->position)) < beside * beside;
}

/* Takes note of whether a neighbour is a mate or a rival, and returns it as an obstacle. */
ew_obstacle ew_survey_meet(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other);

void ew_steering_decide(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey);

/* The half of a passage that a body is to keep to. All zeros if it is not in one, or coming to one. */
typedef struct ew_lane {
    ew_vec2 right;   /* of length 1 */
    float shortfall; /* px that it must move that way to be in the lane; negative if it is */
} ew_lane;

/* The outlook must have a mover and a level. */
ew_lane ew_lane_of(const ew_outlook *outlook);

/* Whether holding a direction would take a body onto a hazard, or into a link that it does not want. */
bool ew_strays(const ew_outlook *outlook, const ew_survey *survey, ew_dir dir);

/* The best of the nine inputs. If `wish_will_do` and it meets no danger, that is the wish. */
ew_dir ew_choose_input(const ew_outlook *outlook, const ew_survey *survey, bool wish_will_do);

/* Where the body would go straight on from if it turned now. */
static inline ew_vec2 turning_point(const ew_outlook *outlook)
{
    return v2_add_scaled(outlook->body->position, outlook->body->velocity, outlook->agility->inertia);
}

#endif
