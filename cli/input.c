#include "input.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/report.h"

enum { MEBIBYTE = 1 << 20, FIRST_CAPACITY = 1 << 16 };

/* Returns 0 or an errno value. */
static int read_stream(input *in, FILE *file, size_t limit)
{
    struct stat info;
    if (fstat(fileno(file), &info) == 0 && S_ISREG(info.st_mode) && info.st_size > (off_t)limit) {
        return EFBIG;
    }
    for (size_t capacity = FIRST_CAPACITY; in->size <= limit;
         capacity = capacity < limit / 2 ? 2 * capacity : limit + 1) {
        char *grown = realloc(in->bytes, capacity);
        if (!grown) {
            return ENOMEM;
        }
        in->bytes = grown;
        in->size += fread(grown + in->size, 1, capacity - in->size, file);
        if (in->size < capacity) {
            return ferror(file) ? errno : 0;
        }
    }
    return EFBIG;
}

int input_read(input *in, const char *path, const char *kind, int max_mebibytes)
{
    bool is_standard = strcmp(path, "-") == 0;
    *in = (input){.name = is_standard ? "standard input" : path};
    FILE *file = is_standard ? stdin : fopen(path, "rb");
    int fault = file ? read_stream(in, file, (size_t)max_mebibytes * MEBIBYTE) : errno;
    if (file && !is_standard) {
        fclose(file);
    }
    if (!fault) {
        return STATUS_DONE;
    }
    free(in->bytes);
    in->bytes = NULL;
    if (fault == EFBIG) {
        return report_bad_input("%s: too large: the limit for a %s is %d MiB", in->name, kind, max_mebibytes);
    }
    return fault == ENOMEM ? report_out_of_memory()
                           : report_bad_input("%s: cannot read the %s: %s", in->name, kind, strerror(fault));
}
