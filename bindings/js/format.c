/* Takes the place of the C library's formatting, and hands the work to src/messages.ts. */
#include <stdarg.h>
#include <stdio.h>

__attribute__((import_module("host"), import_name("format"))) int host_format(char *text, size_t size,
                                                                              const char *format, va_list arguments);

int vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    return host_format(text, size, format, arguments);
}

int snprintf(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = host_format(text, size, format, arguments);
    va_end(arguments);
    return length;
}
