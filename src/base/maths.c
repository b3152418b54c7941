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
    /* log m = 2 (z + z^3/3 + z^5/5 + ...), and here |z| < 0.18. */
    double z = (mantissa - 1.0) / (mantissa + 1.0);
    double sum = 0.0;
    for (int odd = 19; odd > 0; odd -= 2) {
        sum = sum * (z * z) + 1.0 / odd;
    }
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
