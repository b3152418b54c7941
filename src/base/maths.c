/* Logarithm and exponential from their series, since the C library's differ between platforms. */
#include "base/maths.h"

static const double LN_2 = 0.6931471805599453;

double ew_log(double x)
{
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    if (mantissa < (double)EW_SQRT_HALF) {
        mantissa *= 2.0;
        exponent--;
    }
    /* log m = 2 (z + z^3/3 + z^5/5 + ...), and here |z| < 0.18. Alternate terms are summed apart, which
     * halves the chain of multiplications that a pilot waits for. */
    double z = (mantissa - 1.0) / (mantissa + 1.0);
    double z2 = z * z;
    double z4 = z2 * z2;
    double first = 1.0 + z4 * (1.0 / 5 + z4 * (1.0 / 9 + z4 * (1.0 / 13 + z4 * (1.0 / 17))));
    double second = 1.0 / 3 + z4 * (1.0 / 7 + z4 * (1.0 / 11 + z4 * (1.0 / 15 + z4 * (1.0 / 19))));
    double sum = first + z2 * second;
    return 2.0 * z * sum + exponent * LN_2;
}

double ew_exp(double x)
{
    if (!(x > -700.0)) {
        return 0.0;
    }
    if (x > 700.0) {
        return HUGE_VAL;
    }
    double doublings = floor(x / LN_2 + 0.5);
    double rest = x - doublings * LN_2;
    double sum = 1.0;
    for (int term = 13; term > 0; term--) {
        sum = 1.0 + sum * (rest / term);
    }
    return ldexp(sum, (int)doublings);
}
