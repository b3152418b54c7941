#include "pilot/behaviours/trail_way.h"

/* Corners are kept to this many pixels. */
#define TRAIL_GRAIN 0.25f

/* A leader that moves by less than this many pixels is still. */
#define TRAIL_CREEP 0.03125f

/* A change of heading by more than this makes a corner: 15 degrees. */
enum { TRAIL_BEND = EW_EIGHTH_TURN / 3 };

/* Corners are at least so many strides apart, and a move of more than so many in one tick is a jump. */
#define TRAIL_LEAST_LEG 0.125f
#define TRAIL_JUMP 2.0f

/* No brake takes the head back by so many ticks' travel at once. */
#define TRAIL_RECOIL 1.5f

static ew_vec2 on_trail_grain(const ew_trail_way *way, ew_vec2 point)
{
    float grain = feel_px(way->context->feel, TRAIL_GRAIN);
    return v2((float)round_to_int(point.x / grain) * grain, (float)round_to_int(point.y / grain) * grain);
}

void ew_begin_trail(ew_trail_way *way, ew_vec2 head)
{
    way->points[0] = on_trail_grain(way, way->here);
    way->points[1] = head;
    way->count = 2;
    way->context->state->trail.heading = ew_angle_of(v2_sub(head, way->here));
}

void ew_unpack_trail(ew_trail_way *way)
{
    const ew_pilot_state *state = way->context->state;
    const ew_trail *trail = &state->trail;
    float grain = feel_px(way->context->feel, TRAIL_GRAIN);
    way->points[0] = trail->first;
    for (int i = 1; i < trail->count; i++) {
        way->points[i] = v2_add_scaled(way->points[i - 1], v2(trail->legs[i - 1][0], trail->legs[i - 1][1]), grain);
    }
    way->points[trail->count] = state->memory.place;
    way->count = trail->count + 1;
}

void ew_pack_trail(const ew_trail_way *way)
{
    ew_pilot_state *state = way->context->state;
    ew_trail trail = {.first = way->points[0], .heading = state->trail.heading, .count = (uint8_t)(way->count - 1)};
    for (int i = 1; i < trail.count; i++) {
        ew_vec2 leg = v2_sub(way->points[i], way->points[i - 1]);
        leg = v2_scale(leg, 1.0f / feel_px(way->context->feel, TRAIL_GRAIN));
        if (!(v2_length(leg) < INT16_MAX)) {
            trail.count = 0;
            break;
        }
        trail.legs[i - 1][0] = (int16_t)round_to_int(leg.x);
        trail.legs[i - 1][1] = (int16_t)round_to_int(leg.y);
    }
    state->trail = trail;
    state->memory.place = way->points[way->count - 1];
}

void ew_drop_trail_corners(ew_trail_way *way, int first, int count)
{
    way->count -= count;
    memmove(way->points + first, way->points + first + count, (size_t)(way->count - first) * sizeof *way->points);
}

/* The corner whose loss shortens the trail least. The follower may be on the way to the second, which stays. */
static int least_trail_corner(const ew_trail_way *way)
{
    int least = 2;
    float least_saving = FLT_MAX;
    for (int i = 2; i < way->count - 2; i++) {
        const ew_vec2 *at = way->points + i;
        float saving = v2_distance(at[-1], at[0]) + v2_distance(at[0], at[1]) - v2_distance(at[-1], at[1]);
        if (saving < least_saving) {
            least_saving = saving;
            least = i;
        }
    }
    return least;
}

static void make_head_a_corner(ew_trail_way *way)
{
    way->points[way->count] = way->points[way->count - 1];
    way->points[way->count - 1] = on_trail_grain(way, way->points[way->count]);
    way->count++;
}

/* A wall that stops the leader throws its steered point back. The trail is cut where the leader itself has got to,
 * which is within so many px of its end. */
static void cut_trail_at(ew_trail_way *way, ew_vec2 position, float lead)
{
    float least = FLT_MAX;
    int count = way->count;
    ew_vec2 cut = way->points[count - 1];
    for (int end = count - 1; end > 0 && lead > 0.0f; end--) {
        ew_track leg = {.points = {way->points[end - 1], way->points[end]}, .count = 2};
        ew_vec2 nearest = v2_equal(leg.points[0], leg.points[1]) ? leg.points[0] : ew_track_nearest(&leg, position);
        if (v2_distance(nearest, position) < least) {
            least = v2_distance(nearest, position);
            cut = nearest;
            count = end + 1;
        }
        lead -= v2_distance(leg.points[0], leg.points[1]);
    }
    way->count = count;
    way->points[count - 1] = cut;
}

float ew_extend_trail(ew_trail_way *way, ew_vec2 head, const ew_body *leader, float lead)
{
    const ew_feel *feel = way->context->feel;
    ew_angle *heading = &way->context->state->trail.heading;
    ew_vec2 step = v2_sub(head, way->points[way->count - 1]);
    float length = v2_length(step);
    if (length < feel_px(feel, TRAIL_CREEP)) {
        return 0.0f;
    }
    bool jumps = length > TRAIL_JUMP * way->stride + lead && v2_dot(step, leader->velocity) <= 0.0f;
    bool recoils = !jumps && lead > 0.0f && length > TRAIL_RECOIL * passing_reach(way->context) &&
                   v2_dot(step, ew_angle_vector(*heading)) < 0.0f;
    if (recoils) {
        cut_trail_at(way, leader->position, lead);
        step = v2_sub(head, way->points[way->count - 1]);
    }
    ew_angle angle = ew_angle_of(step);
    /* The steered point of a leader that brakes comes back over ground that the leader has yet to reach. */
    bool brakes = angle_gap(angle, *heading) > 3 * EW_EIGHTH_TURN && v2_dot(step, leader->velocity) < 0.0f;
    bool is_on_corner =
        v2_distance(way->points[way->count - 2], way->points[way->count - 1]) < TRAIL_LEAST_LEG * way->stride;
    bool turns = jumps || recoils || (!brakes && angle_gap(angle, *heading) > TRAIL_BEND);
    *heading = turns || is_on_corner ? angle : *heading;
    if (turns && !is_on_corner) {
        make_head_a_corner(way);
    }
    way->points[way->count - 1] = head;
    if (jumps) {
        make_head_a_corner(way);
    }
    while (way->count > EW_TRAIL_CORNERS + 1) {
        ew_drop_trail_corners(way, least_trail_corner(way), 1);
    }
    return length;
}
