/* Reporting errors, and the checks that most defs need. */
#ifndef EW_BASE_ERROR_H
#define EW_BASE_ERROR_H

#include "eightway/base.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define EW_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define EW_PRINTF(format_index)
#endif

/* Fills in `error`, if there is one, and returns `code`. */
ew_result ew_fail(ew_error *error, ew_result code, const char *format, ...) EW_PRINTF(3);

/* Whether a field is from `low` to `high`, which NaN is not. If it is not, `error` says so. */
bool ew_check_range(ew_error *error, const char *field, float value, float low, float high);

/* The same, but EW_AUTO passes too. */
bool ew_check_optional(ew_error *error, const char *field, float value, float low, float high);

/* The same for a count or an enum. */
bool ew_check_int(ew_error *error, const char *field, int value, int low, int high);

/* Whether both coordinates are within `limit` of zero. */
bool ew_check_vector(ew_error *error, const char *field, ew_vec2 value, float limit);

/* Whether a field called `rate` is a supported number of ticks per second. */
bool ew_check_rate(ew_error *error, float rate);

/* Whether a field called `pixel_size` is 0 or a supported length. */
bool ew_check_pixel_size(ew_error *error, float pixel_size);

/* What a def's pixel_size means. */
static inline float pixel_size_or_one(float pixel_size) { return pixel_size == 0.0f ? 1.0f : pixel_size; }

#endif
