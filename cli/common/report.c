#include "common/report.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_MESSAGE_BYTES = 8192, ASCII_DELETE = 0x7f };

const char *program_name = "eightway";

static void print_message(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

static void print_message(const char *format, va_list arguments)
{
    char message[MAX_MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "%s: ", program_name);
    for (const unsigned char *c = (const unsigned char *)message; *c; c++) {
        /* A name from a file must not break the line or steer the terminal. */
        if (*c < ' ' || *c == ASCII_DELETE) {
            fprintf(stderr, "\\x%02x", *c);
        } else {
            fputc(*c, stderr);
        }
    }
    fputc('\n', stderr);
}

void report_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

int report_bad_input(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    return STATUS_BAD_INPUT;
}

int report_failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

int report_out_of_memory(void) { return report_failure("out of memory"); }

int report_error(const ew_error *error)
{
    report_note("%s", error->message);
    return error->code == EW_ERROR_MEMORY ? STATUS_FAILED : STATUS_BAD_INPUT;
}
