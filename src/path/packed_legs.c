/* A code below CODE_ON turns an eighth, to the side that its lowest bit says, and then takes as many steps as its
 * other bits say. The two above go straight on. A sharper turn is several, with no steps between them.
 *
 * A leg at any angle is instead two signed numbers of four codes each, in small fractions of a step. */
#include "path/packed_legs.h"

#include "path/lattice.h"

enum { CODE_ON = 14, CODE_FAR_ON = 15, NEAR_STEPS = 7, FAR_STEPS = 28 };

enum { CODES_IN_A_NUMBER = 4, FRACTIONS_OF_A_STEP = 256, NUMBER_BIAS = 1 << 15 };

static int leg_code_at(const ew_packed_legs *legs, int index) { return legs->codes[index / 2] >> (index % 2 * 4) & 15; }

static bool add_leg_code(ew_packed_legs *legs, int code)
{
    if (legs->count == EW_LEG_CODES) {
        return false;
    }
    uint8_t *pair = &legs->codes[legs->count / 2];
    *pair = (uint8_t)(legs->count++ % 2 ? (*pair & 15) | code << 4 : code);
    return true;
}

static ew_vec2 steps_along(ew_dir dir, int steps)
{
    return v2((float)(steps * dir_step_x(dir)), (float)(steps * dir_step_y(dir)));
}

/* Adds a leg that turns by so many eighths, from 0 to 7. One that goes straight on turns aside and back. */
static bool add_packed_leg(ew_packed_legs *legs, int turn, int steps)
{
    int side = turn > 0 && turn <= 4;
    bool fits = turn > 0 || add_leg_code(legs, 1);
    for (int i = 1; i < min_i(turn, 8 - turn); i++) {
        fits = add_leg_code(legs, side);
    }
    fits = fits && add_leg_code(legs, steps % NEAR_STEPS * 2 + side);
    for (int left = steps - steps % NEAR_STEPS; fits && left > 0; left -= left >= FAR_STEPS ? FAR_STEPS : NEAR_STEPS) {
        fits = add_leg_code(legs, left >= FAR_STEPS ? CODE_FAR_ON : CODE_ON);
    }
    return fits;
}

static int pack_on_lattice(ew_packed_legs *legs, const ew_vec2 *points, int count, ew_vec2 pitch)
{
    *legs = (ew_packed_legs){0};
    ew_dir last = EW_DIR_NONE;
    for (int i = 1; i < count; i++) {
        ew_vec2 leg = v2((points[i].x - points[i - 1].x) / pitch.x, (points[i].y - points[i - 1].y) / pitch.y);
        ew_dir dir = (ew_dir)(ew_dir_of(leg) % EW_DIR_NONE);
        int steps = round_to_int(max_f(fabsf(leg.x), fabsf(leg.y)));
        if (i == 1) {
            last = dir_turned(dir, -1);
            legs->dir = (uint8_t)last;
        }
        uint8_t codes_before = legs->count;
        if (!(v2_distance(leg, steps_along(dir, steps)) < EW_STEP_TOLERANCE) ||
            !add_packed_leg(legs, (int)(dir + 8 - last) % 8, steps)) {
            legs->count = codes_before;
            return i;
        }
        last = dir;
    }
    return count;
}

/* Adds the number that takes a coordinate nearest to `to`, and moves it there, so that errors do not add up. */
static bool add_leg_number(ew_packed_legs *legs, float *at, float to, float pitch)
{
    float fraction = pitch / FRACTIONS_OF_A_STEP;
    int number = round_to_int((to - *at) / fraction);
    bool fits = -NUMBER_BIAS <= number && number < NUMBER_BIAS;
    for (int i = 0; fits && i < CODES_IN_A_NUMBER; i++) {
        fits = add_leg_code(legs, (number + NUMBER_BIAS) >> 4 * i & 15);
    }
    *at += fraction * (float)number;
    return fits;
}

static float take_leg_number(ew_packed_legs *legs, float pitch)
{
    int number = -NUMBER_BIAS;
    for (int i = 0; i < CODES_IN_A_NUMBER && legs_are_left(legs); i++) {
        number += leg_code_at(legs, legs->next++) << 4 * i;
    }
    return pitch / FRACTIONS_OF_A_STEP * (float)number;
}

static int pack_at_any_angle(ew_packed_legs *legs, const ew_vec2 *points, int count, ew_vec2 pitch)
{
    *legs = (ew_packed_legs){.dir = EW_DIR_NONE};
    ew_vec2 at = points[0];
    int packed = 1;
    while (packed < count && add_leg_number(legs, &at.x, points[packed].x, pitch.x) &&
           add_leg_number(legs, &at.y, points[packed].y, pitch.y)) {
        packed++;
    }
    legs->count = (uint8_t)(2 * CODES_IN_A_NUMBER * (packed - 1));
    return packed;
}

int ew_pack_legs(ew_packed_legs *legs, const ew_vec2 *points, int count, ew_vec2 pitch)
{
    ew_packed_legs other;
    int packed = pack_on_lattice(legs, points, count, pitch);
    int packed_otherwise = pack_at_any_angle(&other, points, count, pitch);
    *legs = packed_otherwise > packed ? other : *legs;
    return max_i(packed, packed_otherwise);
}

ew_vec2 ew_unpack_leg(ew_packed_legs *legs, ew_vec2 pitch)
{
    if (legs->dir == EW_DIR_NONE) {
        float x = take_leg_number(legs, pitch.x);
        return v2(x, take_leg_number(legs, pitch.y));
    }
    int steps = 0;
    for (; legs_are_left(legs); legs->next++) {
        int code = leg_code_at(legs, legs->next);
        if (code >= CODE_ON) {
            steps += code == CODE_ON ? NEAR_STEPS : FAR_STEPS;
        } else if (steps == 0) {
            legs->dir = (uint8_t)dir_turned((ew_dir)legs->dir, code % 2 ? 1 : -1);
            steps = code / 2;
        } else {
            break;
        }
    }
    ew_vec2 leg = steps_along((ew_dir)legs->dir, steps);
    return v2(pitch.x * leg.x, pitch.y * leg.y);
}

void ew_transfer_legs(ew_transfer *transfer, ew_packed_legs *legs)
{
    transfer_u8(transfer, &legs->count, EW_LEG_CODES);
    transfer_u8(transfer, &legs->next, legs->count);
    transfer_u8(transfer, &legs->dir, EW_DIR_NONE);
    for (int i = legs->next / 2; 2 * i < legs->count; i++) {
        transfer_u8(transfer, &legs->codes[i], UINT8_MAX);
    }
}
