/* What walls do to a moving body: it goes to the first wall, is eased round it, bounces off it or slides to the end
 * of its face, and then tries its own direction again with the travel that is left. */
#include "motion/walls.h"

#include "level/links.h"
#include "level/sweep.h"
#include "motion/action.h"

/* px. With this much lookahead a creeping body stops flush with a wall, and does not sink into its skin. */
static const float BODY_LOOKAHEAD = 1.0f;

/* The sine of 22.5 degrees. An input that is nearer than this to head on is eased round a corner; one that is
 * further off slides at full speed. */
static const double HEAD_ON_SINE = 0.3826834;

/* px that must be free ahead for easing round a corner to be worth it. */
static const float ROOM_PAST_A_CORNER = 1.0f;

/* A step drops the rest of its travel after this many. A slide takes one leg for each cell, and the fastest
 * body passes about a thousand cells in a tick. */
enum { MOST_LEGS_IN_A_STEP = 1 << 14, MOST_BOUNCES_IN_A_STEP = 64 };

typedef struct wall_move {
    ew_probe probe;
    ew_body *body;
    const ew_feel *feel; /* null to slide and no more */
    ew_step *step;
    ew_dvec at;
    ew_dvec way;            /* px: the travel that is left */
    double share_left;      /* of the tick */
    ew_dvec velocity, push; /* px/s, in keeping with `way`: a slide changes the body's own, and not these */
    ew_face last_face;
    int bounces;
    bool stops_at_links;
    bool met_link; /* on the straight line from `last_corner` to `at`, where it then stays */
    ew_vec2 last_corner;
    double bounce; /* that of the feel, or 0 for the rest of this step */
} wall_move;

static void advance_move(wall_move *move, ew_dvec direction, double factor)
{
    if (move->met_link) {
        return;
    }
    ew_dvec from = move->at;
    move->at = dv_along(from, direction, factor);
    if (move->stops_at_links) {
        ew_vec2 inside;
        move->last_corner = dv_rounded(from);
        move->met_link =
            ew_level_enters_link(move->probe.level, move->last_corner, dv_rounded(move->at), move->body->mask, &inside);
    }
}

static void use_up_travel(wall_move *move, double share)
{
    move->way = dv_scale(move->way, 1.0 - share);
    move->share_left *= 1.0 - share;
}

/* A slide along many cells is one hit. */
static void report_wall(wall_move *move, ew_touch touch)
{
    ew_step *step = move->step;
    ew_hit hit = hit_of_touch(touch, 1.0 - move->share_left, dv_rounded(move->at));
    for (int i = 0; i < step->hit_count; i++) {
        if (v2_equal(step->hits[i].normal, hit.normal)) {
            return;
        }
    }
    if (step->hit_count < EW_MAX_STEP_HITS) {
        step->hits[step->hit_count++] = hit;
    }
}

/* Takes away the part that goes into a wall, and gives back the share `bounce` of it. */
static ew_dvec rebound(ew_dvec v, ew_dvec normal, double bounce)
{
    double into = dv_dot(v, normal);
    return into < 0.0 ? dv_along(v, normal, -(1.0 + bounce) * into) : v;
}

static void rebound_body(const wall_move *move, ew_dvec normal, double bounce)
{
    move->body->velocity = dv_rounded(rebound(move->velocity, normal, bounce));
    move->body->push = dv_rounded(rebound(move->push, normal, bounce));
}

/* Unlike a slide, this changes the direction that the rest of the step tries. */
static void deflect_move(wall_move *move, ew_dvec normal, double bounce)
{
    rebound_body(move, normal, bounce);
    move->velocity = dv_of(move->body->velocity);
    move->push = dv_of(move->body->push);
    move->way = rebound(move->way, normal, bounce);
}

/* ---- Corner assist ---- */

/* How far the body must move to one side before it can go on against `normal`; DBL_MAX if that is over `limit`. */
static double distance_round_corner(const wall_move *move, ew_dvec normal, ew_dvec side, double limit)
{
    ew_probe probe = move->probe;
    probe.lookahead = 0.0;
    double skin = (double)probe.level->skin;
    ew_dvec ahead = dv_scale(normal, -(double)level_px(probe.level, ROOM_PAST_A_CORNER));
    double distance = 0.0;
    ew_contact contact;
    while (ew_sweep(&probe, dv_along(move->at, side, distance), ahead, &contact)) {
        /* A slope that leads on to this side finishes the job, and one that leads back would undo it. */
        double lean = dv_dot(contact.wall.faces[contact.face].normal, side);
        if (lean > 0.0) {
            break;
        }
        distance = max_d(ew_distance_past(&contact.wall, move->at, side), distance + skin);
        if (lean < 0.0 || distance > limit + skin) {
            return DBL_MAX;
        }
    }
    return distance == 0.0 || ew_sweep(&probe, move->at, dv_scale(side, distance), &contact) ? DBL_MAX : distance;
}

/* Spends travel on moving sideways. The body keeps its velocity, or under inertia it would only crawl round. */
static bool ease_round_corner(wall_move *move, ew_dvec normal)
{
    ew_dvec side = dv_left(normal);
    ew_dvec thrust = dv_of(thrust_of(move->feel, move->body->input));
    bool pushes_at_wall = dv_dot(thrust, normal) < 0.0 && fabs(dv_dot(thrust, side)) < HEAD_ON_SINE * dv_length(thrust);
    bool is_slope = normal.x != 0.0 && normal.y != 0.0;
    if (is_slope || !pushes_at_wall || fabs(dv_dot(move->way, side)) > -dv_dot(move->way, normal)) {
        return false;
    }
    double limit = (double)move->feel->def.assist;
    double left = distance_round_corner(move, normal, side, limit);
    double right = distance_round_corner(move, normal, dv_scale(side, -1.0), limit);
    double distance = min_d(left, right);
    if (distance == DBL_MAX) {
        return false;
    }
    side = dv_scale(side, left <= right ? 1.0 : -1.0);
    double length = dv_length(move->way);
    double eased = min_d(distance, length);
    advance_move(move, side, eased);
    /* Any drift back towards the corner would undo the easing, and the body would wobble. */
    deflect_move(move, side, 0.0);
    use_up_travel(move, eased / length);
    return true;
}

/* ---- Sliding ---- */

/* Turns the thrust that a wall wastes along it. Returns the velocity that this adds in a tick, in px/s. */
static ew_dvec wasted_thrust(const wall_move *move, const ew_gait *gait, ew_dvec normal)
{
    ew_input input = move->body->input;
    ew_dvec thrust = dv_of(thrust_of(move->feel, input));
    ew_dvec direction = dv_scale(dv_left(normal), dv_dot(thrust, dv_left(normal)) < 0.0 ? -1.0 : 1.0);
    double along = dv_dot(thrust, direction);
    if (dv_dot(thrust, normal) >= 0.0 || along < HEAD_ON_SINE * dv_length(thrust)) {
        return dv(0.0, 0.0);
    }
    /* With fast diagonals, full speed along an axis is less than the length of a diagonal thrust. */
    ew_dvec full = dv_of(stretch_diagonal(move->feel, dv_rounded(direction), 1.0f));
    double strength = min_d(dv_length(thrust), dv_length(full) * input.strength / UINT8_MAX);
    return dv_scale(direction, max_d(strength - along, 0.0) * (double)gait->gain);
}

/* Lengthens a slide of `length` px to full speed, but never beyond the free step. */
static double boost_slide(wall_move *move, const ew_slide *slide, double length)
{
    const ew_feel *feel = move->feel;
    ew_body *body = move->body;
    ew_gait scratch;
    int terrain = level_terrain_at(move->probe.level, body->position);
    const ew_gait *gait = scaled_gait_on(feel, terrain, &body->internal, &scratch);
    ew_dvec gained = wasted_thrust(move, gait, slide->along.face.normal);
    double seconds = (double)(feel->internal.tick_time + gait->driven.lag) * move->share_left;
    length = min_d(max_d(length + dv_dot(gained, slide->direction) * seconds, 0.0), dv_length(move->way));
    ew_vec2 velocity = v2_add(body->velocity, dv_rounded(gained));
    body->velocity = gait->cap > 0.0f ? cap_velocity(feel, gait->cap, velocity) : velocity;
    return length;
}

static void slide_along_wall(wall_move *move, const ew_slide *slide)
{
    double length = dv_dot(move->way, slide->direction);
    rebound_body(move, slide->along.face.normal, 0.0);
    if (move->feel && move->feel->def.full_speed_slide) {
        length = boost_slide(move, slide, length);
    }
    advance_move(move, slide->direction, min_d(length, slide->run));
    use_up_travel(move, length > slide->run ? slide->run / length : 1.0);
}

/* What is left of a velocity along either wall of a corner, unless that leads into the other. */
static ew_vec2 velocity_in_corner(ew_dvec velocity, ew_dvec first, ew_dvec second)
{
    ew_dvec along_first = rebound(velocity, first, 0.0);
    ew_dvec along_second = rebound(velocity, second, 0.0);
    if (dv_dot(along_first, second) >= 0.0) {
        return dv_rounded(along_first);
    }
    return dv_dot(along_second, first) >= 0.0 ? dv_rounded(along_second) : v2(0.0f, 0.0f);
}

static void stop_in_corner(wall_move *move, const ew_slide *slide)
{
    ew_body *body = move->body;
    report_wall(move, slide->stopper);
    body->velocity = velocity_in_corner(move->velocity, slide->along.face.normal, slide->stopper.face.normal);
    body->push = velocity_in_corner(move->push, slide->along.face.normal, slide->stopper.face.normal);
    use_up_travel(move, 1.0);
}

static void bounce_off_wall(wall_move *move, ew_dvec normal)
{
    deflect_move(move, normal, move->bounce);
    if (++move->bounces == MOST_BOUNCES_IN_A_STEP) {
        use_up_travel(move, 1.0);
    }
}

/* Whether a slide would carry a driven body right across a gap in the wall. If it bounced, only a step that met the
 * wall exactly at the gap would ever take it in. */
static bool is_crossing_gap(const wall_move *move, const ew_slide *slide)
{
    double beyond = dv_dot(move->way, slide->direction) - slide->run;
    if (beyond <= 0.0 || move->body->input.strength == 0) {
        return false;
    }
    ew_probe probe = move->probe;
    probe.lookahead = 0.0;
    ew_dvec mouth = dv_along(move->at, slide->direction, slide->run);
    ew_dvec inwards = dv_scale(slide->along.face.normal, -(double)level_px(probe.level, ROOM_PAST_A_CORNER));
    ew_contact contact;
    return !ew_sweep(&probe, mouth, inwards, &contact) &&
           ew_sweep(&probe, dv_along(mouth, inwards, 1.0), dv_scale(slide->direction, beyond), &contact);
}

/* ---- The move ---- */

static void answer_contact(wall_move *move, const ew_contact *contact)
{
    advance_move(move, move->way, contact->fraction);
    if (move->met_link) {
        return;
    }
    use_up_travel(move, contact->fraction);
    ew_slide slide = ew_find_slide(&move->probe, move->at, move->way, contact, move->last_face.normal);
    ew_dvec normal = slide.along.face.normal;
    /* With no room between two facing walls, bouncing would never get the body anywhere. */
    double across = face_distance(move->last_face, move->at);
    bool is_snug =
        same_normal(dv_scale(normal, -1.0), move->last_face.normal) && across <= (double)move->probe.level->skin;
    move->last_face = slide.along.face;
    report_wall(move, slide.along);

    const ew_feel_def *def = move->feel ? &move->feel->def : NULL;
    if (def && def->assist > 0.0f && ease_round_corner(move, normal)) {
        return;
    }
    move->bounce = move->bounce > 0.0 && !is_crossing_gap(move, &slide) ? move->bounce : 0.0;
    if (move->bounce > 0.0 && !is_snug) {
        bounce_off_wall(move, normal);
    } else if (slide.cornered) {
        stop_in_corner(move, &slide);
    } else {
        slide_along_wall(move, &slide);
    }
}

static bool is_on_solid_tile(const ew_body *body, const ew_level *level)
{
    int column = level_column_at(level, body->position.x);
    int row = level_row_at(level, body->position.y);
    return level_has_tile(level, column, row) && tile_is_solid(level_tile(level, column, row), body->mask);
}

/* Whether the body's cell and the four beside it are all wall. Only by passing through walls can it then get out. */
static bool is_entombed(const ew_body *body, const ew_level *level)
{
    ew_cell cell = ew_level_cell_at(level, body->position);
    const ew_cell cells[] = {
        cell, {cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}};
    for (size_t i = 0; i < sizeof cells / sizeof cells[0]; i++) {
        if (!tile_is_solid(ew_level_tile(level, cells[i]), body->mask)) {
            return false;
        }
    }
    return level_has_cell(level, cell);
}

/* Moves the body, and returns where the last straight line of its way began: no link is on the way before there. */
static ew_vec2 move_near_walls(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 target, ew_step *step)
{
    wall_move move = {.probe = probe_of(level, body->size, body->mask), .body = body, .step = step};
    move.feel = body->internal.action == EW_ACTION_DASH ? NULL : feel;
    move.stops_at_links = feel && level_has_links(level);
    ew_vec2 start = body->position;
    move.at = dv_of(body->position);
    /* To the target as it is rounded, so that no rounding takes a free body into a wall. */
    move.way = dv_sub(dv_of(target), move.at);
    move.share_left = 1.0;
    move.bounce = move.feel ? (double)move.feel->def.bounce : 0.0;
    move.velocity = dv_of(body->velocity);
    move.push = dv_of(body->push);
    move.probe.lookahead = (double)level_px(level, BODY_LOOKAHEAD);
    /* A mere slide reports nothing, and needs to know only of a body whose very centre is in a wall. */
    step->inside_wall = (feel || is_on_solid_tile(body, level)) && ew_probe_is_inside(&move.probe, move.at);
    move.probe.ignores_tiles = step->inside_wall && is_entombed(body, level);

    for (int leg = 0; leg < MOST_LEGS_IN_A_STEP && move.share_left > 0.0 && !move.met_link; leg++) {
        ew_contact contact;
        if (ew_sweep(&move.probe, move.at, move.way, &contact)) {
            answer_contact(&move, &contact);
        } else if (leg == 0) {
            body->position = target;
            return start;
        } else {
            advance_move(&move, move.way, 1.0);
            break;
        }
    }
    body->position = ew_settle(&move.probe, move.at, move.last_face, start);
    return move.last_corner;
}

void ew_move_among_walls(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 travel, ew_step *step)
{
    ew_vec2 from = body->position;
    ew_vec2 target = v2_add(from, travel);
    step->hit_count = 0;
    step->inside_wall = false;
    if (!level || level_area_is_free(level, area_swept(from, target, body->size))) {
        body->position = target;
    } else if (v2_is_finite(target)) {
        from = move_near_walls(body, feel, level, target, step);
    }
    if (feel && level_has_links(level)) {
        (void)ew_body_cross_links(body, feel, level, from);
    }
}

ew_vec2 ew_slide_among_walls(const ew_body *body, const ew_level *level, ew_vec2 travel)
{
    ew_body moved = *body;
    ew_step step;
    ew_move_among_walls(&moved, NULL, level, travel, &step);
    return moved.position;
}
