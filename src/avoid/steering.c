/* When a body decides, and what it does about being stuck: it grows bolder, backs off or settles. */
#include "avoid/steering.h"

#include "base/error.h"
#include "motion/forecast.h"
#include "motion/walls.h"

/* s; a feel that is slower to turn than this is treated as if it took this long. */
#define LONGEST_INERTIA 4.0f

static float share_in_course(float inertia)
{
    return inertia / (inertia + EW_COURSE_TIME + EW_COURSE_PER_INERTIA * inertia);
}

ew_agility ew_agility_of(const ew_feel *feel, const ew_gait *gait)
{
    float speed = max_f(ew_running_speed(feel, gait), drift_speed(feel));
    float inertia = min_f(ew_inertia_time(feel, gait, v2(speed, 0.0f)), LONGEST_INERTIA);
    bool never_stops = gait->coasting.decay == 1.0f;
    return (ew_agility){
        .speed = speed,
        .inertia = inertia,
        .driven_share = share_in_course(inertia),
        .coasting_share = never_stops ? 1.0f : share_in_course(gait->coasting.reach),
        .horizon = EW_HORIZON + EW_HORIZON_PER_INERTIA * inertia,
        .sight = speed * (EW_SIGHT_TIME + EW_SIGHT_PER_INERTIA * inertia),
        .handover = never_stops || gait->top_speed == 0.0f
                        ? 4.0f * EW_MAX_COORDINATE
                        : speed * (EW_HANDOVER_HOLDS * hold_time(feel) + inertia + gait->coasting.reach),
    };
}

bool ew_check_steering(const ew_steering *steering, ew_error *error)
{
    bool valid = v2_is_finite(steering->anchor) && steering->rank <= EW_STANDING_PRECEDENCE &&
                 steering->mode <= EW_STEERING_SETTLED && steering->dir <= EW_DIR_NONE &&
                 steering->heading < EW_DIR_NONE;
    if (!valid) {
        ew_fail(error, EW_ERROR_INVALID, "the state of avoidance is out of range");
    }
    return valid;
}

void ew_steering_restart(ew_steering *steering, bool keep_hold)
{
    steering->has_arrived = false;
    if (!keep_hold || steering->mode == EW_STEERING_SETTLED) {
        steering->mode = EW_STEERING_FOLLOW;
        steering->stall = 0;
        steering->wait = 0;
    }
}

bool ew_steering_hear_pilot(ew_steering *steering, uint32_t tick, const ew_body *body, ew_input wanted, bool arrived)
{
    steering->has_arrived |= arrived;
    bool waited = steering_wait_is_over(steering, tick);
    if (wanted.strength > 0) {
        return waited || (steering->mode == EW_STEERING_FOLLOW && angle_dir(wanted.angle) != held_dir(body));
    }
    if (waited) {
        steering->mode = EW_STEERING_FOLLOW;
    }
    if (steering->mode == EW_STEERING_FOLLOW) {
        steering->stall = 0;
    }
    return false;
}

/* ---- Beginning a decision ---- */

/* False when the pilot presses away from its waypoint, as it does to round a corner, to brake or to flee. */
static bool heads_for_waypoint(const ew_outlook *outlook)
{
    if (outlook->wish == EW_DIR_NONE || !outlook->has_waypoint) {
        return outlook->has_waypoint;
    }
    return v2_dot(v2_sub(outlook->waypoint, turning_point(outlook)), dir_vector(outlook->wish)) > 0.0f;
}

/* In s. Headway is that of the turning point, which is as quick to start on ice as anywhere. */
static float stall_by_now(const ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_vec2 heading)
{
    /* A longer gap means that the pilot had let go of the pad. */
    if (steering->wait == 0 || tick - steering->decided_at > 2U * steering->wait) {
        return 0.0f;
    }
    float stall = (float)steering->stall * (1.0f / EW_MS_PER_SECOND);
    if (steering->mode == EW_STEERING_BACK_OFF || steering->mode == EW_STEERING_SETTLED) {
        return stall;
    }
    float seconds = (float)(tick - steering->decided_at) * outlook->feel->internal.tick_time;
    float headway = v2_dot(v2_sub(turning_point(outlook), steering->anchor), heading);
    float least_speed = EW_HEADWAY_SHARE * outlook->agility->speed;
    float patience = 1.0f + EW_PATIENCE_PER_INERTIA * outlook->agility->inertia;
    return min_by_bits(max_by_bits(stall + (seconds * least_speed - headway) / (least_speed * patience), 0.0f),
                       EW_LONGEST_STALL);
}

void ew_steering_begin(ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_survey *survey)
{
    ew_vec2 position = outlook->body->position;
    survey->for_waypoint = heads_for_waypoint(outlook);
    survey->heading = survey->for_waypoint ? v2_unit(v2_sub(outlook->waypoint, position)) : dir_vector(outlook->wish);
    float ahead = sight_of(outlook->agility, outlook->radius);
    float behind = min_f(EW_HINDSIGHT_RADII * outlook->radius, ahead);
    survey->eye = v2_add_scaled(position, survey->heading, 0.5f * (ahead - behind));
    survey->range = 0.5f * (ahead + behind);

    float stall = stall_by_now(steering, tick, outlook, survey->heading);
    survey->fear = 1.0f - stall * ((1.0f - EW_LEAST_FEAR) / EW_LONGEST_STALL);
    survey->is_stalled = stall >= EW_STALLED_TIME;
    survey->mate_gap = (steering->mode == EW_STEERING_SETTLED ? EW_UNSETTLE_GAP : EW_SETTLE_GAP) * outlook->radius;
    survey->mates = 0;
    survey->has_mate_ahead = survey->goal_is_taken = survey->has_rival = false;
    survey->precedence = outlook->rank | (steering->has_arrived ? EW_STANDING_GUEST : 0);
    survey->count = 0;

    steering->stall = (uint16_t)(stall * EW_MS_PER_SECOND + 0.5f);
    steering->anchor = turning_point(outlook);
    steering->decided_at = tick;
}

/* ---- Meeting neighbours ---- */

/* A mate has the same goal, or one so near that both cannot stand on theirs. */
static bool shares_goal(const ew_outlook *outlook, const ew_neighbour *other)
{
    float radii = outlook->radius + other->radius;
    return v2_length_squared(v2_sub(other->internal.goal, outlook->goal)) < radii * radii;
}

static void meet_resting(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other)
{
    float radii = outlook->radius + other->radius;
    if (!could_be_mate(survey, outlook, other) || !shares_goal(outlook, other)) {
        return;
    }
    float squared = v2_length_squared(v2_sub(other->position, outlook->goal));
    survey->mates++;
    survey->has_mate_ahead |= squared < v2_length_squared(v2_sub(outlook->body->position, outlook->goal));
    survey->goal_is_taken |= squared < radii * radii;
}

/* One that the game drives, and that stands on the goal, is as good as a mate if it is too heavy to shove. */
static void meet_driven(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other)
{
    float radii = outlook->radius + other->radius;
    if (could_be_mate(survey, outlook, other) && other->weight > outlook->weight && v2_is_zero(other->velocity) &&
        v2_length_squared(v2_sub(other->position, outlook->goal)) < radii * radii) {
        survey->mates++;
        survey->has_mate_ahead = survey->goal_is_taken = true;
    }
}

/* Of two that are face to face, the lighter backs off, or else the later in rank. */
static bool is_outranked(const ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other)
{
    uint32_t precedence = other->internal.standing & EW_STANDING_PRECEDENCE;
    return other->weight == outlook->weight ? precedence < survey->precedence : other->weight > outlook->weight;
}

/* Whether walls keep a neighbour from backing away. Its box is taken to be of the same shape as the body's. */
static bool is_cornered(const ew_outlook *outlook, const ew_neighbour *other, ew_vec2 offset)
{
    ew_body body = *outlook->body;
    body.position = other->position;
    body.size = v2_scale(body.size, other->radius / outlook->radius);
    ew_vec2 way = v2_scale(v2_unit(offset), other->radius);
    return outlook->level &&
           v2_distance(ew_slide_among_walls(&body, outlook->level, way), body.position) < 0.25f * other->radius;
}

/* Traffic sees to those who must pass each other. Of two that are wedged in a gap, the one behind backs off. In a bend
 * one has its back to the outer corner, and then the other does. */
static bool must_leave_wedge(const ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other,
                             ew_vec2 offset, ew_vec2 its_heading)
{
    if (!outlook->is_in_traffic || survey->fear >= EW_WEDGED_FEAR ||
        v2_length(offset) >= EW_WEDGED_SPREAD * (outlook->radius + other->radius)) {
        return false;
    }
    ew_vec2 heading = dir_vector((ew_dir)(ew_dir_of(survey->heading) % EW_DIR_NONE));
    float lead = v2_dot(v2_unit(offset), v2_unit(v2_add(heading, its_heading)));
    bool is_behind = lead == 0.0f ? is_outranked(survey, outlook, other) : lead > 0.0f;
    return (is_behind && lead < EW_IN_FILE) || is_cornered(outlook, other, offset);
}

/* Returns the body's fear of one that is stuck too. One that backs off lends its rival's rank to
 * those behind it, so that a whole file makes way. */
static float meet_stuck(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other, ew_vec2 offset)
{
    uint32_t standing = other->internal.standing;
    ew_vec2 its_heading = dir_vector((ew_dir)(standing >> EW_STANDING_HEADING_SHIFT & 7U));
    bool is_queueing = v2_dot(offset, its_heading) >= 0.0f;
    bool is_stuck_on_it = !is_queueing && (survey->is_stalled || (standing & EW_STANDING_BACKING)) &&
                          v2_dot(offset, survey->heading) > 0.0f;
    bool yields = !outlook->has_traffic              ? is_stuck_on_it && is_outranked(survey, outlook, other)
                  : (standing & EW_STANDING_BACKING) ? is_stuck_on_it
                                                     : must_leave_wedge(survey, outlook, other, offset, its_heading);
    float beside = EW_RIVAL_SPREAD * (outlook->radius + other->radius);
    if ((yields || (outlook->shuffles && survey->fear < EW_WEDGED_FEAR && !survey->has_rival)) &&
        v2_length_squared(offset) < beside * beside) {
        survey->has_rival = true;
        survey->rival = offset;
        survey->rival_heading = its_heading;
        survey->precedence = standing & EW_STANDING_PRECEDENCE;
    }
    return is_queueing ? EW_QUEUE_FEAR : survey->fear;
}

ew_obstacle ew_survey_meet(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other)
{
    ew_vec2 offset = v2_sub(other->position, outlook->body->position);
    float fear = survey->fear;
    if (other->internal.standing & EW_STANDING_RESTING) {
        meet_resting(survey, outlook, other);
    } else if (other->internal.standing & EW_STANDING_NOTABLE) {
        fear = meet_stuck(survey, outlook, other, offset);
    } else if (!(other->internal.standing & EW_STANDING_PILOTED)) {
        meet_driven(survey, outlook, other);
    }
    return obstacle_of(offset, other->velocity, outlook->radius + other->radius,
                       fear * share_of_yielding(outlook, other->weight));
}

/* ---- Deciding ---- */

static uint16_t steering_ticks(const ew_feel *feel, float seconds)
{
    return (uint16_t)max_i(round_to_int(seconds * feel->def.rate), feel->internal.hold_ticks);
}

/* Whether it is all but on its goal, and another is in the way of the last few px. Pressing on would shove that one off
 * its own goal, and a close formation or a group in a corner would never be still. */
static bool is_hemmed_in_on_goal(const ew_steering *steering, const ew_outlook *outlook, const ew_survey *survey)
{
    ew_vec2 way = v2_sub(outlook->goal, outlook->body->position);
    float near = (steering->has_arrived ? EW_HEMMED_IN_RADII : 1.0f) * outlook->radius;
    if (!outlook->has_goal || v2_length_squared(way) >= near * near) {
        return false;
    }
    for (int i = 0; i < survey->count; i++) {
        if (obstacle_would_touch(&survey->obstacles[i], way)) {
            return true;
        }
    }
    return false;
}

static bool should_settle(const ew_steering *steering, const ew_outlook *outlook, const ew_survey *survey)
{
    bool is_settled = steering->mode == EW_STEERING_SETTLED;
    float patience = survey->mates >= 2 || survey->goal_is_taken ? EW_SETTLE_IN_NOTCH_TIME : EW_SETTLE_TIME;
    if (survey->has_mate_ahead && (is_settled || steering_has_stalled_for(steering, patience))) {
        return true;
    }
    return (is_settled || survey->is_stalled) && !survey->has_rival && is_hemmed_in_on_goal(steering, outlook, survey);
}

static void back_off(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey)
{
    /* Aside as well as away, so that it is not driven before its rival where there is room to pass. */
    ew_vec2 away = v2_unit(v2_scale(survey->rival, -1.0f));
    float aside = v2_cross(survey->rival_heading, away) > 0.0f ? EW_BACK_OFF_ASIDE : -EW_BACK_OFF_ASIDE;
    survey->heading = v2_unit(v2_add_scaled(away, v2(-away.y, away.x), aside));
    survey->for_waypoint = false;
    steering->dir = (uint8_t)ew_choose_input(outlook, survey, false);
    steering->mode = EW_STEERING_BACK_OFF;
    float seconds = EW_BACK_OFF_TIME + EW_BACK_OFF_PER_INERTIA * outlook->agility->inertia;
    steering->wait = steering_ticks(outlook->feel, outlook->shuffles ? EW_SHUFFLE_BACK_OFFS * seconds : seconds);
}

static void walk_on(ew_steering *steering, const ew_outlook *outlook, const ew_survey *survey)
{
    ew_dir wish = outlook->wish;
    bool has_wish = wish != EW_DIR_NONE;
    bool wish_will_do = has_wish && (steering->mode == EW_STEERING_FOLLOW || survey->count == 0);
    ew_dir dir = ew_choose_input(outlook, survey, wish_will_do);
    steering->dir = (uint8_t)dir;
    steering->mode = has_wish && dir == wish ? EW_STEERING_FOLLOW : EW_STEERING_OVERRULE;

    /* The first waits differ, so that bodies that start together do not all decide on the same ticks. */
    int hold = outlook->feel->internal.hold_ticks;
    steering->wait = (uint16_t)(steering->wait == 0 ? hold + (int)outlook->rank % hold : hold);
}

void ew_steering_decide(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey)
{
    if (should_settle(steering, outlook, survey)) {
        steering->mode = EW_STEERING_SETTLED;
        steering->dir = EW_DIR_NONE;
        steering->has_arrived = true;
        steering->wait = steering_ticks(outlook->feel, EW_SETTLED_WAIT);
        return;
    }
    if (steering->mode == EW_STEERING_SETTLED) {
        ew_steering_restart(steering, false);
        steering->has_arrived = true;
        return;
    }
    if (survey->has_rival) {
        back_off(steering, outlook, survey);
    } else {
        walk_on(steering, outlook, survey);
    }
    steering->heading = (uint8_t)(ew_dir_of(survey->heading) % EW_DIR_NONE);
    steering->rank = survey->precedence;
}
