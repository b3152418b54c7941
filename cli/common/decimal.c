#include "common/decimal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Floats outside this range are rare in a trace, and are left to printf. */
static const float smallest_plain = 1.0e-5f;
static const float largest_plain = 1.0e7f;

/* Any nine digits tell two floats apart. */
static const double least_nine_digits = 1.0e8;

/* In units of the ninth digit: more than the error of a double there, so that a reader who goes by way of a double
 * gets the same float. */
static const double safety_margin = 1.0e-5;

/* Writes `digits` with a point before the last `decimals` of them. */
static char *put_digits(char *out, uint32_t digits, int decimals)
{
    char reversed[DECIMAL_MAX_BYTES];
    int count = 0;
    do {
        reversed[count++] = (char)('0' + digits % 10);
        digits /= 10;
    } while (digits || count <= decimals);
    while (count) {
        if (count == decimals) {
            *out++ = '.';
        }
        *out++ = reversed[--count];
    }
    return out;
}

char *decimal_put_int(char *out, int32_t value)
{
    if (value < 0) {
        *out++ = '-';
    }
    return put_digits(out, value < 0 ? 0U - (uint32_t)value : (uint32_t)value, 0);
}

/* Half way to the next float up or down. */
static double midpoint(float value, int step)
{
    int32_t bits = 0;
    float neighbour = 0;
    memcpy(&bits, &value, sizeof bits);
    bits += step;
    memcpy(&neighbour, &bits, sizeof bits);
    return ((double)value + (double)neighbour) / 2;
}

/* Takes the nine-digit numbers that read back to the value, and drops digits while one of them ends in zero. */
static char *put_shortest(char *out, float value)
{
    double scale = 1;
    int decimals = 0;
    while ((double)value * scale < least_nine_digits) {
        scale *= 10;
        decimals++;
    }
    uint32_t below = (uint32_t)(midpoint(value, -1) * scale + safety_margin);
    uint32_t highest = (uint32_t)(midpoint(value, 1) * scale - safety_margin);
    uint32_t unit = 1;
    while (decimals > 0 && highest / 10 > below / 10) {
        below /= 10;
        highest /= 10;
        unit *= 10;
        decimals--;
    }
    uint32_t nearest = (uint32_t)((double)value * scale * 2 + unit) / (2 * unit);
    return put_digits(out, nearest <= below ? below + 1 : nearest > highest ? highest : nearest, decimals);
}

char *decimal_put_float(char *out, float value)
{
    float size = fabsf(value);
    if (size < largest_plain && value == (float)(int32_t)value) {
        return decimal_put_int(out, (int32_t)value);
    }
    if (!(size >= smallest_plain && size < largest_plain)) {
        return out + snprintf(out, DECIMAL_MAX_BYTES, "%.9g", (double)value);
    }
    if (value < 0) {
        *out++ = '-';
    }
    return put_shortest(out, size);
}
