/* Vectors, angles and directions. Each function folds its argument into the first eighth of a turn,
 * so that mirrored arguments give exactly mirrored results. */
#include "base/maths.h"

static const float RADIANS_PER_ANGLE_UNIT = 6.28318531f / 65536.0f;
static const float TAN_22_5_DEGREES = 0.41421356f;

ew_vec2 ew_vec2_add(ew_vec2 a, ew_vec2 b) { return v2_add(a, b); }
ew_vec2 ew_vec2_sub(ew_vec2 a, ew_vec2 b) { return v2_sub(a, b); }
ew_vec2 ew_vec2_scale(ew_vec2 v, float factor) { return v2_scale(v, factor); }
float ew_vec2_dot(ew_vec2 a, ew_vec2 b) { return v2_dot(a, b); }
float ew_vec2_length(ew_vec2 v) { return v2_length(v); }
float ew_vec2_distance(ew_vec2 a, ew_vec2 b) { return v2_distance(a, b); }
ew_vec2 ew_vec2_lerp(ew_vec2 a, ew_vec2 b, float share) { return v2_add_scaled(a, v2_sub(b, a), share); }
ew_vec2 ew_vec2_unit(ew_vec2 v) { return v2_unit(v); }

/* The angle with this tangent, which is from 0 to 1. */
static int arctangent(float tangent)
{
    /* Measured from the nearer end of the eighth, the series needs only six terms. */
    bool from_diagonal = tangent > TAN_22_5_DEGREES;
    float t = from_diagonal ? (1.0f - tangent) / (1.0f + tangent) : tangent;
    float s = t * t;
    float radians = t * (1.0f - s * (1.0f / 3 - s * (1.0f / 5 - s * (1.0f / 7 - s * (1.0f / 9 - s * (1.0f / 11))))));
    int angle = round_to_int(radians / RADIANS_PER_ANGLE_UNIT);
    return from_diagonal ? EW_EIGHTH_TURN - angle : angle;
}

ew_angle ew_angle_of(ew_vec2 v)
{
    float x = fabsf(v.x);
    float y = fabsf(v.y);
    if (!(x + y > 0.0f)) {
        return 0;
    }
    int angle = y <= x ? arctangent(y / x) : 2 * EW_EIGHTH_TURN - arctangent(x / y);
    if (v.x < 0.0f) {
        angle = 4 * EW_EIGHTH_TURN - angle;
    }
    return (ew_angle)(v.y < 0.0f ? -angle : angle);
}

ew_angle ew_angle_from_degrees(float degrees)
{
    int angle = round_to_int(fmodf(fabsf(degrees), 360.0f) / 45.0f * EW_EIGHTH_TURN);
    return (ew_angle)(degrees < 0.0f ? -angle : angle);
}

ew_vec2 ew_angle_vector(ew_angle angle)
{
    if (angle % EW_EIGHTH_TURN == 0) {
        return dir_vector((ew_dir)(angle / EW_EIGHTH_TURN));
    }
    int quadrant = angle / (2 * EW_EIGHTH_TURN);
    int rest = angle % (2 * EW_EIGHTH_TURN);
    bool steep = rest > EW_EIGHTH_TURN;
    float t = (float)(steep ? 2 * EW_EIGHTH_TURN - rest : rest) * RADIANS_PER_ANGLE_UNIT;
    float s = t * t;
    float sine = t * (1.0f - s * (1.0f / 6 - s * (1.0f / 120 - s * (1.0f / 5040 - s * (1.0f / 362880)))));
    float cosine = 1.0f - s * (1.0f / 2 - s * (1.0f / 24 - s * (1.0f / 720 - s * (1.0f / 40320))));
    ew_vec2 v = steep ? v2(sine, cosine) : v2(cosine, sine);
    for (int i = 0; i < quadrant; i++) {
        v = v2(-v.y, v.x);
    }
    return v;
}

ew_dir ew_dir_of(ew_vec2 v)
{
    float x = fabsf(v.x);
    float y = fabsf(v.y);
    if (!(x + y > 0.0f)) {
        return EW_DIR_NONE;
    }
    /* By the signs and the steepness, with no branch to mispredict. */
    static const uint8_t dirs[2][2][3] = {
        {{EW_DIR_W, EW_DIR_NW, EW_DIR_N}, {EW_DIR_W, EW_DIR_SW, EW_DIR_S}},
        {{EW_DIR_E, EW_DIR_NE, EW_DIR_N}, {EW_DIR_E, EW_DIR_SE, EW_DIR_S}},
    };
    int steepness = (y > x * TAN_22_5_DEGREES) << (x <= y * TAN_22_5_DEGREES);
    return (ew_dir)dirs[v.x > 0.0f][v.y > 0.0f][steepness];
}

ew_vec2 ew_dir_vector(ew_dir dir) { return dir_vector((unsigned)dir < EW_DIR_NONE ? dir : EW_DIR_NONE); }

const char *ew_dir_name(ew_dir dir)
{
    static const char *const names[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    return (unsigned)dir < EW_DIR_NONE ? names[dir] : "";
}
