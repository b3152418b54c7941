/* Words and numbers in text, read the same way under every locale. A scan that succeeds moves
 * `*at` past what it read. */
#ifndef EW_MAPS_TEXT_H
#define EW_MAPS_TEXT_H

#include "eightway/base.h"

static inline bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline const char *skip_blanks(const char *at)
{
    while (is_blank(*at)) {
        at++;
    }
    return at;
}

/* Passes over `word`, in any letter case, if that comes next. */
bool ew_text_skip(const char **at, const char *word);

bool ew_text_equal_in_any_case(const char *a, const char *b);

/* A whole number that fits 32 bits, and the blanks on both sides of it. */
bool ew_text_scan_whole(const char **at, uint32_t *value);

/* A finite number with an optional sign, point and exponent, and the blanks on both sides of it. */
bool ew_text_scan_number(const char **at, double *value);

/* Whether a flag or a property is "true" or "yes" in any letter case, or a number other than 0. */
bool ew_text_is_true(const char *text);

/* Drops the last character if cutting the text to length has left only part of it. */
void ew_text_mend_end(char *text);

/* Distinct names in quotes, for a message. It starts zeroed, and ends in "..." once it is full. */
typedef struct name_list {
    char text[600];
    bool is_full;
} name_list;

void ew_names_add(name_list *names, const char *name);

static inline const char *names_text(const name_list *names) { return names->text[0] ? names->text : "none"; }

#endif
