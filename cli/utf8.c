#include "utf8.h"

#include <stdbool.h>

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return UTF8_REPLACEMENT;
    }
    int following = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    uint32_t code = bytes[0] & 0x3fU >> following;
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    static const uint32_t shortest_form_from[] = {0, 0x80, 0x800, 0x10000};
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < shortest_form_from[following] || code > 0x10ffff || is_surrogate) {
        return UTF8_REPLACEMENT;
    }
    *text += following;
    return code;
}
