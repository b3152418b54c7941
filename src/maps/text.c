#include "maps/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Past this power of ten, a double is zero or infinite. */
enum { MAX_EXPONENT = 400 };

static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

bool ew_text_skip(const char **at, const char *word)
{
    const char *text = *at;
    for (; *word; word++, text++) {
        if (lower(*text) != lower(*word)) {
            return false;
        }
    }
    *at = text;
    return true;
}

bool ew_text_equal_in_any_case(const char *a, const char *b) { return ew_text_skip(&a, b) && !*a; }

bool ew_text_scan_whole(const char **at, uint32_t *value)
{
    const char *text = skip_blanks(*at);
    if (!is_digit(*text)) {
        return false;
    }
    uint64_t number = 0;
    for (; is_digit(*text); text++) {
        number = number * 10 + (uint64_t)(*text - '0');
        if (number > UINT32_MAX) {
            return false;
        }
    }
    *value = (uint32_t)number;
    *at = skip_blanks(text);
    return true;
}

static bool scan_minus(const char **at) { return !ew_text_skip(at, "+") && ew_text_skip(at, "-"); }

/* Appends the digits that come next to `number`, and counts them. */
static int scan_digits(const char **at, double *number)
{
    int count = 0;
    for (; is_digit(**at); (*at)++, count++) {
        *number = *number * 10 + (**at - '0');
    }
    return count;
}

static double times_power_of_ten(double number, double exponent)
{
    double power = 1;
    for (int i = (int)fmin(fabs(exponent), MAX_EXPONENT); i > 0; i--) {
        power *= 10;
    }
    return exponent < 0 ? number / power : number * power;
}

bool ew_text_scan_number(const char **at, double *value)
{
    const char *text = skip_blanks(*at);
    bool is_negative = scan_minus(&text);
    double number = 0;
    int whole_digits = scan_digits(&text, &number);
    int decimals = ew_text_skip(&text, ".") ? scan_digits(&text, &number) : 0;
    double exponent = 0;
    if (ew_text_skip(&text, "e")) {
        bool is_small = scan_minus(&text);
        if (scan_digits(&text, &exponent) == 0) {
            return false;
        }
        exponent = is_small ? -exponent : exponent;
    }
    number = times_power_of_ten(number, exponent - decimals);
    if (whole_digits + decimals == 0 || !isfinite(number)) {
        return false;
    }
    *value = is_negative ? -number : number;
    *at = skip_blanks(text);
    return true;
}

bool ew_text_is_true(const char *text)
{
    double number = 0;
    return ew_text_equal_in_any_case(text, "true") || ew_text_equal_in_any_case(text, "yes") ||
           (ew_text_scan_number(&text, &number) && !*text && number != 0);
}

void ew_text_mend_end(char *text)
{
    size_t end = strlen(text);
    size_t start = end;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xc0) == 0x80) {
        start--;
    }
    unsigned char lead = start > 0 ? (unsigned char)text[start - 1] : 0;
    if (lead >= 0xc0 && end - start < 1U + (lead >= 0xe0) + (lead >= 0xf0)) {
        text[start - 1] = '\0';
    }
}

void ew_names_add(name_list *names, const char *name)
{
    static const char more[] = ", ...";
    if (names->is_full) {
        return;
    }
    char shortened[100];
    (void)snprintf(shortened, sizeof shortened, "%s", name);
    ew_text_mend_end(shortened);
    char quoted[sizeof shortened + 2];
    size_t length = (size_t)snprintf(quoted, sizeof quoted, "\"%s\"", shortened);
    if (strstr(names->text, quoted)) {
        return;
    }
    size_t used = strlen(names->text);
    names->is_full = used + length + 2 * sizeof more > sizeof names->text;
    (void)snprintf(names->text + used, sizeof names->text - used, "%s%s", used > 0 ? ", " : "",
                   names->is_full ? "..." : quoted);
}
