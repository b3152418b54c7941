/* Numbers as text. printf has no format for the shortest exact float, and is slow for millions of rows. */
#ifndef CLI_COMMON_DECIMAL_H
#define CLI_COMMON_DECIMAL_H

#include <stdint.h>

enum { DECIMAL_MAX_BYTES = 24 };

/* Each writes at most DECIMAL_MAX_BYTES, and returns the end of the text, which is not terminated. */
char *decimal_put_int(char *out, int32_t value);

/* As few digits as read back to exactly this float. Negative zero is written as 0. */
char *decimal_put_float(char *out, float value);

#endif
