/* Messages on standard error, and the exit status that goes with each. */
#ifndef CLI_COMMON_REPORT_H
#define CLI_COMMON_REPORT_H

#include <eightway/base.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

/* The name that starts every message; "eightway" unless main sets another. */
extern const char *program_name;

/* Each prints the program's name and one line. Control characters in it are shown as escapes. */
void report_note(const char *format, ...) PRINTF_LIKE(1);
int report_bad_input(const char *format, ...) PRINTF_LIKE(1); /* returns STATUS_BAD_INPUT */
int report_failure(const char *format, ...) PRINTF_LIKE(1);   /* returns STATUS_FAILED */
int report_out_of_memory(void);                               /* returns STATUS_FAILED */

/* Prints a library's error. Lack of memory is STATUS_FAILED, and the rest STATUS_BAD_INPUT. */
int report_error(const ew_error *error);

#endif
