/* Whole pixels that do not shake. */
#include "eightway/motion.h"

#include "base/maths.h"

/* A body whose slower axis has this share of the faster one's speed is on a diagonal. */
#define DIAGONAL_SHARE 0.95f

ew_pixel ew_pixel_nearest(ew_vec2 position) { return (ew_pixel){round_to_int(position.x), round_to_int(position.y)}; }

static int32_t keep_if_near(int32_t drawn, float position)
{
    return fabsf((float)drawn - position) < 1.0f ? drawn : round_to_int(position);
}

/* Keeps to the diagonal of pixels that the sprite is on, and rounds only the way along it. */
static ew_pixel follow_diagonal(ew_pixel drawn, ew_vec2 position, int slope)
{
    float off_x = position.x - (float)drawn.x;
    float off_y = (position.y - (float)drawn.y) * (float)slope;
    float along = 0.5f * (off_x + off_y);
    if (!(fabsf(off_x - off_y) <= 1.0f && fabsf(along) < 2.0f * EW_MAX_COORDINATE)) {
        return ew_pixel_nearest(position);
    }
    int steps = round_to_int(along);
    return (ew_pixel){drawn.x + steps, drawn.y + steps * slope};
}

/* The slower axis steps only together with the faster one, as in a line drawn on a grid. */
static void follow_slope(int32_t *fast, int32_t *slow, float fast_position, float slow_position)
{
    int32_t next = round_to_int(fast_position);
    *slow = next != *fast ? round_to_int(slow_position) : keep_if_near(*slow, slow_position);
    *fast = next;
}

ew_pixel ew_pixel_follow(ew_pixel drawn, ew_vec2 position, ew_vec2 velocity)
{
    float speed_x = fabsf(velocity.x);
    float speed_y = fabsf(velocity.y);
    if (v2_is_zero(velocity)) {
        return (ew_pixel){keep_if_near(drawn.x, position.x), keep_if_near(drawn.y, position.y)};
    }
    if (min_f(speed_x, speed_y) >= DIAGONAL_SHARE * max_f(speed_x, speed_y)) {
        return follow_diagonal(drawn, position, (velocity.x > 0.0f) == (velocity.y > 0.0f) ? 1 : -1);
    }
    if (speed_x > speed_y) {
        follow_slope(&drawn.x, &drawn.y, position.x, position.y);
    } else {
        follow_slope(&drawn.y, &drawn.x, position.y, position.x);
    }
    return drawn;
}
