/* Getting to a place. A pilot decides only when its last press has run out or something has
 * changed; on the ticks between, it checks that the body is where it was expected and presses on. */
#include "pilot/travel.h"

#include "level/changes.h"
#include "level/grid.h"
#include "motion/predict.h"
#include "pilot/errand.h"
#include "pilot/hand.h"
#include "pilot/sleep.h"
#include "pilot/styles.h"

/* px; what counts as there unless the user says. */
#define GOTO_WITHIN 2.0f

/* A body has stalled when it has pushed at something for this many s, and got only this share of
 * the way that it would have from a standing start. */
#define STALL_TIME 0.4f
#define STALL_SHARE 0.2f

/* A blocked pilot lets go for this many s before it tries again. */
#define BLOCKED_TIME 2.0f

enum { STALLS_UNTIL_BLOCKED = 3 };

static uint32_t revision_of(const ew_level *level) { return level ? (uint32_t)ew_level_revision(level) : 0; }

static bool is_as_expected(const ew_memo *memo, const ew_body *body)
{
    return v2_equal(body->position, memo->expected_position) &&
           v2_equal(ew_body_total_velocity(body), memo->expected_velocity);
}

static void expect_motion(ew_memo *memo, const ew_motion *motion)
{
    memo->expected_position = motion->position;
    memo->expected_velocity = v2_add(motion->velocity, motion->push);
}

static void spend_quiet_ticks(ew_pilot_state *state, int32_t ticks)
{
    if (state->memo.quiet_ticks != EW_QUIET_FOR_EVER) {
        state->memo.quiet_ticks -= ticks;
        ew_trip_advance(&state->trip, ticks);
    }
}

int32_t ew_pilot_quiet_ticks(const ew_pilot *pilot)
{
    const ew_pilot_state *state = const_state_of(pilot);
    return state->behaviour == EW_BEHAVIOUR_GOTO ? state->memo.quiet_ticks : 0;
}

void ew_pilot_skip(ew_pilot *pilot, int32_t ticks, const ew_motion *expected)
{
    spend_quiet_ticks(state_of(pilot), ticks);
    expect_motion(&state_of(pilot)->memo, expected);
}

/* The input that the memo holds. Notes where it should take the body. */
static ew_input press_from_memo(const ew_errand *errand)
{
    ew_memo *memo = &errand->state->memo;
    ew_motion motion = motion_of(errand->body);
    move_freely(errand->feel, errand->gait, thrust_of_dir(errand->feel, (ew_dir)memo->dir), &motion);
    expect_motion(memo, &motion);
    return input_for_dir((ew_dir)memo->dir, memo->strafe);
}

static ew_input commit_press(const ew_errand *errand, ew_press press)
{
    ew_memo *memo = &errand->state->memo;
    bool strafe = (hand_press(errand->body, errand->feel, press.dir, press.strafe).buttons & EW_BUTTON_STRAFE) != 0;
    if (strafe && !press.strafe) {
        press.ticks = min_i(press.ticks, errand->feel->internal.hold_ticks - errand->body->facing_ticks);
    }
    memo->goal = errand->goal;
    memo->revision = revision_of(errand->level);
    memo->terrain = (uint8_t)(errand->gait - gait_on(errand->feel, 0));
    memo->dir = (uint8_t)press.dir;
    memo->strafe = strafe;
    memo->quiet_ticks = press.ticks;
    spend_quiet_ticks(errand->state, 1);
    return press_from_memo(errand);
}

static ew_errand begin_errand(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 goal,
                              float within, ew_nav *nav)
{
    const ew_level *level = ew_nav_level(nav);
    const ew_gait *gait = gait_on(feel, terrain_under(body, level));
    return (ew_errand){
        .state = state,
        .body = body,
        .feel = feel,
        .gait = gait,
        .nav = nav,
        .level = level,
        .goal = goal,
        .within = max_f(within, ew_least_within(feel, gait)),
        .disturbed = !is_as_expected(&state->memo, body),
        .level_changed = revision_of(level) != state->memo.revision,
    };
}

static bool last_press_stands(const ew_errand *errand)
{
    const ew_memo *memo = &errand->state->memo;
    return memo->quiet_ticks > 0 && !errand->disturbed && !errand->level_changed &&
           held_dir(errand->body) == memo->dir && dir_is_allowed(errand->feel, (ew_dir)memo->dir) &&
           errand->gait == gait_on(errand->feel, memo->terrain);
}

static ew_input repeat_press(const ew_errand *errand)
{
    spend_quiet_ticks(errand->state, 1);
    return press_from_memo(errand);
}

/* Counts the ticks of pushing without getting anywhere, and answers with a more careful try each
 * time. Returns true while the pilot has given up and let go. */
static bool watch_for_stall(ew_errand *errand)
{
    ew_pilot_state *state = errand->state;
    ew_stall *stall = &state->stall;
    const ew_feel *feel = errand->feel;
    int patience = max_i(round_to_int(STALL_TIME * feel->def.rate), 4);
    bool hindered = errand->disturbed || !v2_is_zero(errand->gait->belt);
    bool pushing = hindered && state->memo.dir != EW_DIR_NONE && held_dir(errand->body) == state->memo.dir;
    if (stall->count == 0 && stall->ticks == 0 && !pushing) {
        stall->anchor = errand->body->position;
        return false;
    }
    ew_motion unhindered = {0};
    ew_predict_hold(feel, errand->gait, EW_DIR_E, patience, &unhindered);
    if (errand->level_changed ||
        v2_distance(errand->body->position, stall->anchor) > STALL_SHARE * unhindered.position.x) {
        stall->anchor = errand->body->position;
        stall->ticks = 0;
        stall->count = 0;
    } else if (stall->ticks < 0) {
        stall->ticks++;
    } else if (pushing && ++stall->ticks >= patience) {
        /* Once blocked it goes on being odd and even by turns, which picks the order of the legs. */
        stall->count = (uint8_t)(stall->count < STALLS_UNTIL_BLOCKED + 1 ? stall->count + 1 : STALLS_UNTIL_BLOCKED);
        stall->ticks =
            (int16_t)(stall->count >= STALLS_UNTIL_BLOCKED ? -round_to_int(BLOCKED_TIME * feel->def.rate) : 0);
        stall->dir = state->memo.dir;
        errand->stalled = true;
        state->trip = (ew_trip){0};
    }
    return stall->ticks < 0;
}

static ew_press report_blocked(const ew_errand *errand, ew_press press)
{
    if (errand->state->stall.count >= STALLS_UNTIL_BLOCKED && errand->state->status != EW_STATUS_ARRIVED) {
        errand->state->status = EW_STATUS_BLOCKED;
    }
    return press;
}

/* A level of bounds alone needs no route: the nearest place to a goal outside is on its edge. */
static ew_press stop_inside_bounds(const ew_errand *errand, ew_rect bounds)
{
    ew_vec2 half = v2_scale(errand->body->size, 0.5f);
    ew_vec2 nearest = v2(clamp_f(errand->goal.x, bounds.left + half.x, bounds.right - half.x),
                         clamp_f(errand->goal.y, bounds.top + half.y, bounds.bottom - half.y));
    float short_by = v2_distance(nearest, errand->goal);
    bool reachable = short_by < errand->within;
    ew_press press = ew_errand_stop_at(errand, nearest,
                                       max_f(errand->within - short_by, ew_least_within(errand->feel, errand->gait)));
    if (!reachable) {
        errand->state->status = EW_STATUS_NO_PATH;
    }
    return press;
}

static ew_press travel_to_goal(const ew_errand *errand)
{
    if (!errand->level) {
        return ew_errand_stop_at(errand, errand->goal, errand->within);
    }
    if (level_is_only_bounds(errand->level)) {
        return stop_inside_bounds(errand, ew_level_get_info(errand->level).bounds);
    }
    ew_errand_review_route(errand);
    ew_pilot_state *state = errand->state;
    ew_vec2 heading_for = state->memo.dir != EW_DIR_NONE ? state->waypoint : errand->body->position;
    ew_press press;
    if (state->route.track.count == 0 && state->stall.count == 0 && ew_errand_go_direct(errand, heading_for, &press)) {
        return press;
    }
    return ew_errand_follow_route(errand, true);
}

static ew_press decide_travel(const ew_errand *errand)
{
    ew_errand detour = *errand;
    if (!errand->level || !ew_errand_needs_room(errand, &detour.goal)) {
        return travel_to_goal(errand);
    }
    ew_press press = travel_to_goal(&detour);
    if (errand->state->status != EW_STATUS_MOVING) {
        errand->state->stall.slips = 0;
        errand->state->status = EW_STATUS_MOVING;
    }
    press.ticks = 1;
    return press;
}

ew_input ew_travel_to(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 goal, float within,
                      ew_nav *nav)
{
    ew_errand errand = begin_errand(state, body, feel, goal, within, nav);
    if (last_press_stands(&errand) && v2_equal(goal, state->memo.goal)) {
        return repeat_press(&errand);
    }
    if (!v2_is_finite(goal)) {
        state->status = EW_STATUS_NO_PATH;
        state->memo.quiet_ticks = 0;
        return (ew_input){0};
    }
    if (v2_distance(goal, state->memo.goal) > errand.within + body->size.x) {
        state->stall = (ew_stall){.anchor = body->position};
    }
    ew_press press = watch_for_stall(&errand) ? press_nothing() : decide_travel(&errand);
    return commit_press(&errand, report_blocked(&errand, press));
}

/* A chaser strays from the shortest way as it holds and leads, so it needs room on both sides. That
 * also keeps the way from looking open and shut by turns at a corner. */
static bool may_leave_route(const ew_errand *errand)
{
    ew_body wide = *errand->body;
    float room = shorter_tile_side(errand->level);
    wide.size = v2_add(wide.size, v2(room, room));
    return hand_is_free(&wide, errand->feel) && !errand->state->memo.strafe &&
           !ew_level_overlaps(errand->level, wide.position, wide.size, wide.mask) &&
           ew_way_is_open(&wide, errand->feel, errand->goal, errand->level);
}

bool ew_travel_round_walls(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 place, ew_nav *nav,
                           ew_input *input)
{
    if (!nav || !v2_is_finite(place)) {
        return false;
    }
    /* Walls are looked for once a hold, since the hand could not answer sooner. */
    bool on_route = state->route.track.count > 0;
    if (state->memo.open_ticks > 0 && !on_route) {
        state->memo.open_ticks--;
        return false;
    }
    ew_errand errand = begin_errand(state, body, feel, place, 0.0f, nav);
    if (on_route && last_press_stands(&errand)) {
        *input = repeat_press(&errand);
        return true;
    }
    if (level_is_only_bounds(errand.level) ||
        (on_route ? may_leave_route(&errand) : ew_way_is_open(body, feel, place, errand.level))) {
        state->route = (ew_held_route){0};
        state->stall = (ew_stall){0};
        state->memo.quiet_ticks = 0;
        state->memo.open_ticks = (uint16_t)(feel->internal.hold_ticks - 1);
        return false;
    }
    if (!on_route && !hand_is_free(body, feel)) {
        return false;
    }
    ew_errand_review_route(&errand);
    ew_press press = watch_for_stall(&errand) ? press_nothing() : ew_errand_follow_route(&errand, false);
    press.ticks = min_i(press.ticks, 2 * feel->internal.hold_ticks);
    if (state->status == EW_STATUS_ARRIVED) {
        state->status = EW_STATUS_NO_PATH;
    }
    *input = commit_press(&errand, report_blocked(&errand, press));
    return true;
}

ew_input ew_pilot_goto(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 goal, ew_nav *nav)
{
    ew_pilot_state *state = ew_pilot_begin(pilot, EW_BEHAVIOUR_GOTO);
    float within = within_or(state, GOTO_WITHIN);
    if (state->style == EW_STYLE_PLANNED) {
        return ew_travel_to(state, body, feel, goal, within, nav);
    }
    return ew_style_steer(state, body, feel, goal, max_f(within, ew_least_within(feel, gait_on(feel, 0))));
}
