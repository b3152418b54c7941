#include "football/pitch.h"

#include <math.h>

/* The level's shapes are the posts, and then the nets. */
enum { POST_COUNT = 4, NET_COUNT = 6 };

static const float POST_RADIUS = 1.0f; /* px */

static ew_shape post_at(float x, float y)
{
    return ew_shape_rect((ew_rect){x - POST_RADIUS, y - POST_RADIUS, x + POST_RADIUS, y + POST_RADIUS});
}

ew_result pitch_create(ew_level **level, ew_error *error)
{
    ew_shape shapes[POST_COUNT + NET_COUNT];
    ew_shape *post = shapes;
    ew_shape *net = shapes + POST_COUNT;
    for (int end = -1; end <= 1; end += 2) {
        float line = (float)(end * PITCH_HALF_LENGTH);
        float back = (float)(end * (PITCH_HALF_LENGTH + GOAL_DEPTH));
        for (int side = -1; side <= 1; side += 2) {
            float x = (float)(side * GOAL_HALF_WIDTH);
            *post++ = post_at(x, line);
            *net++ = ew_shape_segment((ew_vec2){x, line}, (ew_vec2){x, back});
        }
        *net++ = ew_shape_segment((ew_vec2){-GOAL_HALF_WIDTH, back}, (ew_vec2){GOAL_HALF_WIDTH, back});
    }
    for (int i = 0; i < POST_COUNT + NET_COUNT; i++) {
        shapes[i].mask = PITCH_GOALS;
    }

    ew_level_def def = ew_level_def_default();
    ew_vec2 corner = {PITCH_HALF_WIDTH + PITCH_RUN_OFF, PITCH_HALF_LENGTH + PITCH_RUN_OFF};
    def.bounds = (ew_rect){-corner.x, -corner.y, corner.x, corner.y};
    def.shapes = shapes;
    def.shape_count = POST_COUNT + NET_COUNT;
    return ew_level_create(level, &def, error);
}

bool pitch_is_post(const ew_hit *hit) { return hit->kind == EW_HIT_SHAPE && hit->shape < POST_COUNT; }

ew_vec2 pitch_clamp(ew_vec2 point, float margin)
{
    float x = PITCH_HALF_WIDTH - margin;
    float y = PITCH_HALF_LENGTH - margin;
    return (ew_vec2){fminf(fmaxf(point.x, -x), x), fminf(fmaxf(point.y, -y), y)};
}

bool pitch_contains(ew_vec2 point, float margin)
{
    return fabsf(point.x) <= PITCH_HALF_WIDTH - margin && fabsf(point.y) <= PITCH_HALF_LENGTH - margin;
}

ew_vec2 pitch_goal(float end) { return (ew_vec2){0.0f, end * PITCH_HALF_LENGTH}; }

bool pitch_in_box(ew_vec2 point, float end)
{
    return fabsf(point.x) <= BOX_HALF_WIDTH && point.y * end >= PITCH_HALF_LENGTH - BOX_DEPTH;
}
