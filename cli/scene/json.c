#include "scene/json.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "checksum.h"
#include "common/report.h"

static json_t *fail(ew_error *error, ew_result code, const char *format, ...) PRINTF_LIKE(3);

static json_t *fail(ew_error *error, ew_result code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->code = code;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return NULL;
}

static bool starts_with(const char *text, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0;
}

/* Every value but the first follows one of these marks. Those inside strings count too, which does no harm. */
static size_t count_values(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += text[i] == ',' || text[i] == '[' || text[i] == '{';
    }
    return count;
}

static bool comma_comes_before(const char *text, size_t position)
{
    while (position > 0 && isspace((unsigned char)text[position - 1])) {
        position--;
    }
    return position > 0 && text[position - 1] == ',';
}

/* The cure for the slips that people make most, or nothing. */
static const char *advice_for(const json_error_t *fault, const char *text, size_t size)
{
    if (json_error_code(fault) == json_error_invalid_utf8) {
        return "; save the file as UTF-8";
    }
    if (fault->position < 1 || (size_t)fault->position > size || json_error_code(fault) != json_error_invalid_syntax) {
        return "";
    }
    size_t last = (size_t)fault->position - 1;
    if (text[last] == '/' || text[last] == '#') {
        return "; JSON has no comments, but a scene may have the key \"comment\"";
    }
    return (text[last] == '}' || text[last] == ']') && comma_comes_before(text, last) ? "; remove the comma before it"
                                                                                      : "";
}

static json_t *parse_utf8(const char *name, const char *text, size_t size, int max_values, ew_error *error)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    while (starts_with(text, size, byte_order_mark)) {
        text += strlen(byte_order_mark);
        size -= strlen(byte_order_mark);
    }
    if (size == 0) {
        return fail(error, EW_ERROR_FORMAT, "%s: the file is empty", name);
    }
    if (count_values(text, size) > (size_t)max_values) {
        return fail(error, EW_ERROR_FULL, "%s: too large: the limit is %d JSON values", name, max_values);
    }
    json_error_t fault;
    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &fault);
    if (json) {
        return json;
    }
    if (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory) {
        return fail(error, EW_ERROR_MEMORY, "%s: out of memory", name);
    }
    bool is_null = json_error_code(&fault) == json_error_null_character;
    return fail(error, EW_ERROR_FORMAT, "%s: line %d, column %d: bad JSON: %s%s", name, fault.line, fault.column,
                is_null ? "text cannot hold \\u0000" : fault.text, advice_for(&fault, text, size));
}

static bool convert_utf16(const char *text, size_t size, char *utf8, size_t *utf8_size)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = *utf8_size;
    bool converted = iconv(converter, (char **)&text, &size, &utf8, &room) != (size_t)-1;
    iconv_close(converter);
    *utf8_size -= room;
    return converted;
}

json_t *parse_json(const char *name, const char *text, size_t size, int max_values, ew_error *error)
{
    /* Windows PowerShell saves UTF-16 by default. */
    if (!starts_with(text, size, "\xff\xfe") && !starts_with(text, size, "\xfe\xff")) {
        return parse_utf8(name, text, size, max_values, error);
    }
    size_t utf8_size = size / 2 * 3;
    char *utf8 = malloc(utf8_size);
    if (!utf8) {
        return fail(error, EW_ERROR_MEMORY, "%s: out of memory", name);
    }
    json_t *json = convert_utf16(text, size, utf8, &utf8_size)
                       ? parse_utf8(name, utf8, utf8_size, max_values, error)
                       : fail(error, EW_ERROR_FORMAT, "%s: cannot read it as UTF-16: %s", name, strerror(errno));
    free(utf8);
    return json;
}

static uint64_t hash_text(uint64_t hash, const char *text) { return checksum_bytes(hash, text, strlen(text)); }

static uint64_t hash_members(json_t *object)
{
    uint64_t sum = 0;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        sum += hash_text(hash_json(json_object_iter_value(at)), json_object_iter_key(at));
    }
    return checksum_word('{', sum);
}

uint64_t hash_json(json_t *json)
{
    if (json_is_object(json)) {
        return hash_members(json);
    }
    if (json_is_array(json)) {
        uint64_t hash = '[';
        for (size_t i = 0; i < json_array_size(json); i++) {
            hash = checksum_word(hash, hash_json(json_array_get(json, i)));
        }
        return hash;
    }
    if (json_is_number(json)) {
        double number = json_number_value(json) + 0.0;
        uint64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        return checksum_word('0', bits);
    }
    return json_is_string(json) ? hash_text('"', json_string_value(json)) : checksum_word('?', json_is_true(json));
}
