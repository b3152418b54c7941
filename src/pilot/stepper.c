/* A stepper has no inertia to plan for, and cannot turn within a step. So its mover chooses one step at a time, on the
 * tick whose input counts, as if it already stood in the middle of the cell that it is coming to. */
#include "pilot/stepper.h"

#include "pilot/goal.h"
#include "pilot/ground.h"
#include "pilot/sleep.h"
#include "pilot/steer.h"
#include "pilot/turns.h"

/* It has stalled once it has stood for this many s more than it takes to turn. */
#define STEPPER_PATIENCE 0.5f

/* In mid-step it is held up if it makes less than this share of its speed. */
#define HELD_UP_SHARE 0.125f

/* A runner keeps its direction until another is nearer its heading by this much of a cosine. */
#define RUN_LOYALTY 0.25f

/* One call's view of the grid. */
typedef struct step_view {
    ew_pilot_context context; /* its body stands in the middle of `cell` */
    const ew_intent *intent;
    ew_vec2 size; /* px, of a cell */
    ew_cell cell;
    ew_vec2 point; /* px: the intent's, a little ahead if it moves */
} step_view;

/* ---- Where it wants to be ---- */

/* A hunter looks half a step ahead, which is the cell that its target is stepping to. Others look a whole step ahead,
 * since they cannot answer sooner. */
static ew_vec2 led_point(const ew_pilot_context *context, const ew_intent *intent, bool hunts)
{
    const ew_target *target = &intent->target;
    if (v2_is_zero(target->velocity) || context->gait->top_speed == 0.0f) {
        return target->position;
    }
    float steps = v2_length(target->velocity) / context->gait->top_speed * (hunts ? 0.5f : 1.0f);
    ew_vec2 course = v2_unit(target->velocity);
    float lead = min_f(steps, 2.0f) * step_cell_size(context->feel, context->level).x;
    return v2_add_scaled(target->position, course, ew_room_from(context, target->position, course, lead));
}

static bool is_hunter(const ew_pilot_context *context)
{
    return goal_has_trait((ew_goal_kind)context->state->goal_kind, EW_TRAIT_SEEKS);
}

/* Whether it is in a point's cell, or could step there. */
static bool is_beside(const step_view *view, ew_vec2 point)
{
    const ew_pilot_context *context = &view->context;
    ew_cell other = step_cell_at(view->size, point);
    ew_dir dir = dir_between_cells(view->cell, other);
    return same_cell(cell_towards(view->cell, dir), other) && dir_is_allowed(context->feel, dir) &&
           stepper_can_step(context->body, context->level, view->size, view->cell, dir);
}

/* A ring that is thinner than a cell is widened, or it might hold no cell's middle. */
static bool is_near_enough(const step_view *view, ew_vec2 point)
{
    ew_intent intent = *view->intent;
    intent.target.position = point;
    float miss = intent_miss(&intent, view->context.body->position);
    if (intent.nearest > 0.0f) {
        return miss <= max_f(0.5f * (max_f(view->size.x, view->size.y) - (intent.within - intent.nearest)), 0.0f);
    }
    return miss <= 0.0f || same_cell(view->cell, step_cell_at(view->size, point)) ||
           (is_hunter(&view->context) && view->context.state->is_barred_by_target && is_beside(view, point));
}

/* ---- The next step ---- */

/* The open direction that is nearest the heading. With no `look`, only the nearest of all will do. */
static ew_dir step_along_heading(const step_view *view)
{
    const ew_pilot_context *context = &view->context;
    ew_vec2 heading = v2_unit(view->intent->heading);
    ew_dir best = EW_DIR_NONE;
    float most = 0.0f;
    context->mover->waypoint = context->body->position;
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir = (ew_dir)((int)dir + dir_stride(context->feel))) {
        ew_vec2 next = step_cell_middle(view->size, cell_towards(view->cell, dir));
        float along = v2_dot(dir_vector(dir), heading);
        float score = along + (dir == held_dir(context->body) ? RUN_LOYALTY : 0.0f);
        bool will_do = view->intent->look > 0.0f ? along > 0.0f : dir == nearest_allowed_dir(context->feel, heading);
        if (will_do && score > most && ew_is_clear_between(context, context->body->position, next)) {
            best = dir;
            most = score;
            context->mover->waypoint = next;
        }
    }
    context->mover->destination = context->mover->waypoint;
    context->mover->state = best == EW_DIR_NONE ? EW_MOVER_BLOCKED : EW_MOVER_DIRECT;
    return best;
}

/* A link takes only a body that enters its cell, so one that stands there first steps off. */
static ew_dir step_off_link(const step_view *view)
{
    const ew_pilot_context *context = &view->context;
    for (int turn = 0; turn < 8; turn += 2) {
        ew_dir dir = dir_turned(context->body->facing, turn + dir_is_diagonal(context->body->facing));
        context->mover->waypoint = step_cell_middle(view->size, cell_towards(view->cell, dir));
        if (ew_is_clear_between(context, context->body->position, context->mover->waypoint)) {
            return dir;
        }
    }
    return EW_DIR_NONE;
}

static bool is_at_end(const step_view *view, const ew_track *track)
{
    return same_cell(view->cell, step_cell_at(view->size, track_end(track)));
}

static ew_dir step_on_route(const step_view *view, ew_vec2 goal)
{
    const ew_pilot_context *context = &view->context;
    ew_mover *mover = context->mover;
    ew_held_route *route = &mover->route;
    if (mover->state == EW_MOVER_BLOCKED && mover->look_ticks > 0) {
        mover->look_ticks--;
        return EW_DIR_NONE;
    }
    mover->state = EW_MOVER_ON_ROUTE;
    /* One that has lost its route, or come to the end of a detour, has one more try with a new one. */
    for (int tries = 0; tries < 2; tries++) {
        ew_track_catch_up(&route->track, context->body->position);
        bool is_answered = ew_route_update(context, goal);
        ew_dir dir = ew_step_along(context, &route->track);
        if (dir != EW_DIR_NONE || !is_answered) {
            mover->watchdog.idle_ticks = dir == EW_DIR_NONE ? 0 : mover->watchdog.idle_ticks;
            return dir;
        }
        if (route->end == EW_ROUTE_TO_LINK && is_at_end(view, &route->track)) {
            return step_off_link(view);
        }
        if (mover_is_cut_off(mover) && route->is_whole && route->track.count <= 2 &&
            is_beside(view, route->track.points[0])) {
            mover->state = EW_MOVER_ARRIVED;
            return EW_DIR_NONE;
        }
        route_drop(route);
    }
    /* The nav's route leaves the grid, as it may among shapes. */
    mover->look_ticks = ticks_in(context->feel, STEPPER_PATIENCE);
    mover->state = EW_MOVER_BLOCKED;
    return EW_DIR_NONE;
}

/* It goes straight where that is open and costs no more than a route could. */
static ew_dir step_towards(const step_view *view, ew_vec2 place)
{
    const ew_pilot_context *context = &view->context;
    ew_mover *mover = context->mover;
    ew_cell cell = step_cell_at(view->size, place);
    ew_vec2 goal = step_cell_middle(view->size, cell);
    mover->destination = place;
    if (same_cell(cell, view->cell)) {
        mover->state = EW_MOVER_BLOCKED;
        return EW_DIR_NONE;
    }
    bool keeps_route = mover_is_on_detour(mover) || (route_exists(&mover->route) && v2_equal(mover->route.goal, goal));
    ew_dir dir = keeps_route ? EW_DIR_NONE : ew_step_straight(context, goal);
    if (dir == EW_DIR_NONE || (context->nav && !ew_way_is_cheapest(context, goal, NULL))) {
        return step_on_route(view, goal);
    }
    route_drop(&mover->route);
    mover->state = EW_MOVER_DIRECT;
    return view->intent->kind == EW_INTENT_RUN ? step_along_heading(view) : dir;
}

/* At the end of its walk its place is wherever it is, so it does not fight for a cell that it is pushed from. */
static ew_dir step_in_turn(const step_view *view)
{
    const ew_pilot_context *context = &view->context;
    ew_mover *mover = context->mover;
    ew_track *track = &mover->turn.track;
    if (mover_is_waiting(mover) && context->nav && view->intent->has_target) {
        /* Traffic judges by its route when it may go on. */
        ew_route_update(context, step_cell_middle(view->size, step_cell_at(view->size, view->point)));
    }
    ew_dir dir = track->count > 1 ? ew_step_along(context, track) : EW_DIR_NONE;
    if (dir == EW_DIR_NONE) {
        *track = (ew_track){.points = {context->body->position}, .count = 1};
        mover->waypoint = context->body->position;
    }
    return dir;
}

/* One that is clearing out of another's way finishes that walk, even from its goal. Returns false once it has. */
static bool step_clear(const step_view *view, ew_dir *dir)
{
    ew_mover *mover = view->context.mover;
    if (mover_is_on_detour(mover)) {
        ew_route_update(&view->context, mover->route.goal);
    }
    *dir = mover_is_on_detour(mover) ? ew_step_along(&view->context, &mover->route.track) : EW_DIR_NONE;
    if (*dir == EW_DIR_NONE) {
        route_drop(&mover->route);
    }
    return *dir != EW_DIR_NONE;
}

static ew_dir choose_step(const step_view *view, bool is_there)
{
    const ew_pilot_context *context = &view->context;
    const ew_intent *intent = view->intent;
    ew_mover *mover = context->mover;
    ew_dir dir = EW_DIR_NONE;
    if (mover->state == EW_MOVER_TAKING_TURNS) {
        return step_in_turn(view);
    }
    if (mover->turn.cell_stage == EW_CELL_CLEARING && step_clear(view, &dir)) {
        return dir;
    }
    if (is_there) {
        route_drop(&mover->route);
        mover->state = EW_MOVER_ARRIVED;
        mover->waypoint = mover->destination = context->body->position;
        return EW_DIR_NONE;
    }
    if (!intent->has_target) {
        return step_along_heading(view);
    }
    bool is_too_near = v2_distance(context->body->position, view->point) < intent->nearest;
    return step_towards(view, is_too_near ? ew_keep_at_rest(context, intent).target.position : view->point);
}

/* ---- A tick ---- */

static ew_status stepper_status(const step_view *view, bool is_standing)
{
    const ew_mover *mover = view->context.mover;
    const ew_intent *intent = view->intent;
    bool follows = intent->has_target && intent->kind != EW_INTENT_REST && intent->kind != EW_INTENT_PASS;
    if (intent->kind == EW_INTENT_STAND && mover->state != EW_MOVER_TAKING_TURNS) {
        return (ew_status)intent->status;
    }
    if (intent->has_target &&
        (follows || (is_standing && mover->press.dir == EW_DIR_NONE && !mover_is_waiting(mover))) &&
        is_near_enough(view, intent->target.position)) {
        return EW_STATUS_ARRIVED;
    }
    if (mover_has_settled(mover)) {
        return is_standing && mover->turn.track.count <= 1 ? (ew_status)mover->turn.status : EW_STATUS_MOVING;
    }
    if (intent->has_target && mover_is_cut_off(mover)) {
        return EW_STATUS_NO_PATH;
    }
    bool is_stuck = stepper_has_stalled(mover) && !mover->was_hindered;
    bool is_barred = mover->turn.cell_stage == EW_CELL_BARRED || mover->turn.stage >= EW_STAGE_BARRED;
    if (is_standing && (mover->state == EW_MOVER_BLOCKED || is_stuck || is_barred)) {
        return EW_STATUS_BLOCKED;
    }
    return intent->status == EW_STATUS_ARRIVED ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
}

/* What it has tried and been told so far does not hold for a point in another cell. Returns whether this is one. */
static bool take_intent(const step_view *view)
{
    ew_mover *mover = view->context.mover;
    const ew_intent *intent = view->intent;
    const ew_intent *last = &mover->intent;
    bool is_new =
        intent->has_target != last->has_target ||
        !same_cell(step_cell_at(view->size, intent->target.position), step_cell_at(view->size, last->target.position));
    if (is_new) {
        mover->state = mover_is_waiting(mover) || mover->state == EW_MOVER_ON_ROUTE ? mover->state : EW_MOVER_DIRECT;
        mover->turn.age = intent->kind == EW_INTENT_REST || intent->kind == EW_INTENT_PASS ? 0 : mover->turn.age;
    }
    mover->intent = *intent;
    return is_new;
}

/* Counts a tick of its errand. One that has been clearing out of another's way begins again as the youngest. */
static void count_age(ew_mover *mover)
{
    bool wants_to_go = mover->press.dir != EW_DIR_NONE;
    bool was_clearing = mover->turn.cell_stage == EW_CELL_CLEARING && !mover_is_on_detour(mover);
    bool has_errand = wants_to_go && (mover->intent.has_target || mover_is_on_detour(mover)) && !was_clearing;
    bool is_between_errands = mover->turn.age == 0 || !has_errand;
    mover->turn.seniority = is_between_errands && !mover_is_waiting(mover) ? 0 : mover->turn.seniority;
    mover->turn.age = (uint16_t)(has_errand ? min_i(mover->turn.age + 1, UINT16_MAX) : 0);
    mover->turn.cell_stage = was_clearing || !wants_to_go ? EW_CELL_FREE : mover->turn.cell_stage;
}

/* It is idle while it stands where it wants to go on, or a free body holds it up in mid-step. */
static void watch_stepper(const step_view *view, const ew_body *body)
{
    const ew_feel *feel = view->context.feel;
    ew_mover *mover = view->context.mover;
    ew_watchdog *watchdog = &mover->watchdog;
    float left = v2_distance(body->position, view->context.body->position);
    float least = HELD_UP_SHARE * body->internal.amount * feel->internal.tick_time;
    bool is_held_up = is_mid_step(&body->internal) && fabsf(watchdog->mark - left) < least;
    bool is_idle =
        is_held_up || (stepper_stands(body) && mover->press.dir != EW_DIR_NONE && view->context.gait->top_speed > 0.0f);
    watchdog->mark = left;
    watchdog->idle_ticks = (uint16_t)(is_idle ? min_i(watchdog->idle_ticks + 1, UINT16_MAX) : 0);
    watchdog->stalls = watchdog->idle_ticks >= ticks_in(feel, STEPPER_PATIENCE + feel->def.turn_time);
    mover->was_hindered &= is_idle;
}

/* Sets the next step. It is chosen as a step begins, so that traffic can see it coming, and again as that one ends. */
static void plan_step(step_view *view, const ew_body *body)
{
    const ew_pilot_context *context = &view->context;
    const ew_intent *intent = view->intent;
    ew_mover *mover = context->mover;
    view->point = led_point(context, intent, is_hunter(context));
    bool is_there =
        intent->kind == EW_INTENT_STAND || (intent->kind != EW_INTENT_RUN && is_near_enough(view, view->point));
    mover->press = press_dir(choose_step(view, is_there), 1);
    mover->expected.position = context->body->position;
    /* A patrol is told of a waypoint that it passes in time to choose the step after it. */
    bool has_come = intent->kind == EW_INTENT_PASS ? same_cell(view->cell, step_cell_at(view->size, body->position))
                                                   : stepper_stands(body);
    mover->state = mover->state == EW_MOVER_ARRIVED && !has_come ? EW_MOVER_DIRECT : mover->state;
}

ew_input ew_drive_stepper(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    ew_body on_cell = *body;
    step_view view = {.context = *context, .intent = intent, .size = step_cell_size(context->feel, context->level)};
    view.cell = stepper_destination(body, view.size);
    view.context.body = &on_cell;
    on_cell.position = step_cell_middle(view.size, view.cell);
    on_cell.velocity = on_cell.push = v2(0.0f, 0.0f);

    bool is_ready = stepper_is_ready(body, context->feel, context->level);
    bool is_new = take_intent(&view) || context->level_changed || !v2_equal(mover->expected.position, on_cell.position);
    /* One that is held up in mid-step goes back if it lets go. */
    ew_dir dir = is_mid_step(&body->internal) && !stepper_has_stalled(mover) ? held_dir(body) : EW_DIR_NONE;
    if (is_bound_for_link(body, context->level, view.cell)) {
        route_drop(&mover->route);
        mover->state = EW_MOVER_DIRECT;
        mover->press = press_dir(EW_DIR_NONE, 1);
    } else if (is_ready || is_new || mover->press.dir == EW_DIR_NONE) {
        plan_step(&view, body);
        dir = is_ready ? (ew_dir)mover->press.dir : dir;
    }
    count_age(mover);
    watch_stepper(&view, body);
    context->state->status = (uint8_t)stepper_status(&view, stepper_stands(body));
    ew_input input = input_of_press(body, context->feel, press_dir(dir, 1));
    bool sleeps = mover->state == EW_MOVER_ARRIVED && v2_is_zero(context->gait->belt) && v2_is_zero(body->push) &&
                  (v2_is_zero(intent->heading) || body->facing == ew_dir_of(intent->heading));
    mover->press.ticks = sleeps ? EW_QUIET_FOR_EVER : 0;
    return input;
}
