/* Reads UTF-8 that may be damaged, as a file's name may be. */
#ifndef CLI_UTF8_H
#define CLI_UTF8_H

#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

/* Returns the character at `*text`, which is not at its end, and moves past it. A byte that starts no valid character
 * is UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

#endif
