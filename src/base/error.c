#include "base/error.h"

#include "base/maths.h"

#include <stdarg.h>
#include <stdio.h>

ew_result ew_fail(ew_error *error, ew_result code, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->code = code;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return code;
}

bool ew_check_range(ew_error *error, const char *field, float value, float low, float high)
{
    if (value >= low && value <= high) {
        return true;
    }
    ew_fail(error, EW_ERROR_INVALID, "%s must be from %.7g to %.7g, not %.7g", field, (double)low, (double)high,
            (double)value);
    return false;
}

bool ew_check_optional(ew_error *error, const char *field, float value, float low, float high)
{
    return value == EW_AUTO || ew_check_range(error, field, value, low, high);
}

bool ew_check_int(ew_error *error, const char *field, int value, int low, int high)
{
    if (value >= low && value <= high) {
        return true;
    }
    ew_fail(error, EW_ERROR_INVALID, "%s must be from %d to %d, not %d", field, low, high, value);
    return false;
}

bool ew_check_vector(ew_error *error, const char *field, ew_vec2 value, float limit)
{
    return ew_check_range(error, field, value.x, -limit, limit) && ew_check_range(error, field, value.y, -limit, limit);
}

bool ew_check_rate(ew_error *error, float rate) { return ew_check_range(error, "rate", rate, 1.0f, 10000.0f); }

bool ew_check_pixel_size(ew_error *error, float pixel_size)
{
    return ew_check_range(error, "pixel_size", pixel_size_or_one(pixel_size), 1.0f / 1024.0f, 1024.0f);
}
