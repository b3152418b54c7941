/* The core's arithmetic. It uses only + - * / and square roots, which every platform rounds alike. */
#ifndef EW_BASE_MATHS_H
#define EW_BASE_MATHS_H

#include "base/strict_float.h"

#include "base/hash.h"
#include "eightway/base.h"

#include <math.h>

#define EW_SQRT2 1.41421356f
#define EW_SQRT_HALF 0.70710678f

/* The angle between neighbouring directions. */
enum { EW_EIGHTH_TURN = 8192 };

/* The natural logarithm of a positive number. */
double ew_log(double x);
double ew_exp(double x);

/* fminf and fmaxf are library calls, and differ between platforms in the sign of zero. */
static inline float min_f(float a, float b) { return a < b ? a : b; }
static inline float max_f(float a, float b) { return a > b ? a : b; }
static inline int min_i(int a, int b) { return a < b ? a : b; }
static inline int max_i(int a, int b) { return a > b ? a : b; }

/* The same for two numbers of which neither is NaN and at most one is negative, whose bits are then in the same order
 * as they are. Use them where either is as likely: WebAssembly chooses between floats with a branch, and between
 * integers with none. */
static inline float min_by_bits(float a, float b)
{
    return float_of_bits((uint32_t)min_i((int)float_bits(a), (int)float_bits(b)));
}
static inline float max_by_bits(float a, float b)
{
    return float_of_bits((uint32_t)max_i((int)float_bits(a), (int)float_bits(b)));
}

/* NaN gives `low`, so the result is always safe to convert to an integer. */
static inline float clamp_f(float x, float low, float high) { return min_f(max_f(x, low), high); }
static inline int clamp_i(int x, int low, int high) { return min_i(max_i(x, low), high); }

/* Saturates at a billion, since converting a larger float is undefined. */
static inline int floor_to_int(float x)
{
    float bounded = clamp_f(x, -1.0e9f, 1.0e9f);
    int truncated = (int)bounded;
    return truncated - ((float)truncated > bounded);
}

static inline int round_to_int(float x) { return floor_to_int(x + 0.5f); }

/* `base` to a whole power, by repeated squaring. */
static inline float power_of(float base, int exponent)
{
    float result = 1.0f;
    for (; exponent > 0; exponent >>= 1) {
        /* Denormals are slow, and some hosts flush them. */
        if (base < 1.0e-9f) {
            return 0.0f;
        }
        if (exponent & 1) {
            result *= base;
        }
        base *= base;
    }
    return result;
}

static inline ew_vec2 v2(float x, float y) { return (ew_vec2){x, y}; }
static inline ew_vec2 v2_add(ew_vec2 a, ew_vec2 b) { return v2(a.x + b.x, a.y + b.y); }
static inline ew_vec2 v2_sub(ew_vec2 a, ew_vec2 b) { return v2(a.x - b.x, a.y - b.y); }
static inline ew_vec2 v2_scale(ew_vec2 v, float factor) { return v2(v.x * factor, v.y * factor); }
static inline ew_vec2 v2_add_scaled(ew_vec2 a, ew_vec2 b, float factor) { return v2_add(a, v2_scale(b, factor)); }
static inline float v2_dot(ew_vec2 a, ew_vec2 b) { return a.x * b.x + a.y * b.y; }

/* Positive if `b` is clockwise of `a` on screen. */
static inline float v2_cross(ew_vec2 a, ew_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline float v2_length_squared(ew_vec2 v) { return v2_dot(v, v); }
static inline float v2_length(ew_vec2 v) { return sqrtf(v2_dot(v, v)); }
static inline float v2_distance(ew_vec2 a, ew_vec2 b) { return v2_length(v2_sub(a, b)); }
static inline bool v2_equal(ew_vec2 a, ew_vec2 b) { return a.x == b.x && a.y == b.y; }
static inline bool v2_is_finite(ew_vec2 v) { return fabsf(v.x) <= FLT_MAX && fabsf(v.y) <= FLT_MAX; }

/* By all bits but the signs, since comparing two floats takes four branches. */
static inline bool v2_is_zero(ew_vec2 v) { return (float_bits(v.x) | float_bits(v.y)) << 1 == 0; }

static inline ew_vec2 v2_unit(ew_vec2 v)
{
    float length = v2_length(v);
    return length > 0.0f ? v2(v.x / length, v.y / length) : v2(0.0f, 0.0f);
}

/* A direction turned clockwise by so many eighths, which may be negative. */
static inline ew_dir dir_turned(ew_dir dir, int eighths) { return (ew_dir)(((unsigned)dir + (unsigned)eighths) & 7U); }
static inline ew_dir dir_opposite(ew_dir dir) { return dir_turned(dir, 4); }
static inline bool dir_is_diagonal(ew_dir dir) { return ((unsigned)dir & 1U) != 0; }
static inline ew_angle dir_angle(ew_dir dir) { return (ew_angle)((unsigned)dir * EW_EIGHTH_TURN); }

/* How many eighths apart two directions are, from 0 to 4. */
static inline int dir_gap(ew_dir a, ew_dir b)
{
    int clockwise = (int)(((unsigned)a - (unsigned)b) & 7U);
    return min_i(clockwise, 8 - clockwise);
}

static inline ew_vec2 dir_vector(ew_dir dir)
{
    static const ew_vec2 vectors[] = {
        {1.0f, 0.0f},  {EW_SQRT_HALF, EW_SQRT_HALF},   {0.0f, 1.0f},  {-EW_SQRT_HALF, EW_SQRT_HALF},
        {-1.0f, 0.0f}, {-EW_SQRT_HALF, -EW_SQRT_HALF}, {0.0f, -1.0f}, {EW_SQRT_HALF, -EW_SQRT_HALF},
        {0.0f, 0.0f},
    };
    return vectors[dir];
}

/* The nearest of the eight directions; a tie goes to the straight one. */
static inline ew_dir angle_dir(ew_angle angle)
{
    unsigned quadrant = angle / (2U * EW_EIGHTH_TURN);
    unsigned rest = angle % (2U * EW_EIGHTH_TURN);
    unsigned eighths = (unsigned)(rest > EW_EIGHTH_TURN / 2) + (unsigned)(rest >= 3 * EW_EIGHTH_TURN / 2);
    return (ew_dir)((2U * quadrant + eighths) & 7U);
}

/* How far apart two angles are, from 0 to half a turn. */
static inline int angle_gap(ew_angle a, ew_angle b)
{
    int clockwise = (ew_angle)(a - b);
    return min_i(clockwise, 8 * EW_EIGHTH_TURN - clockwise);
}

#endif
