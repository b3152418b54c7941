#include "common/output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/report.h"

enum { MAX_OPEN_OUTPUTS = 8, MAX_LINK_HOPS = 40, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

/* The temporary files that exist now, for the signal handler to remove. */
static _Atomic(const char *) temporaries[MAX_OPEN_OUTPUTS];

static void swap_temporary(const char *old_path, const char *new_path)
{
    for (int i = 0; i < MAX_OPEN_OUTPUTS; i++) {
        if (temporaries[i] == old_path) {
            temporaries[i] = new_path;
            return;
        }
    }
}

static void remove_temporaries_and_die(int signal_number)
{
    for (int i = 0; i < MAX_OPEN_OUTPUTS; i++) {
        const char *path = temporaries[i];
        if (path) {
            unlink(path);
        }
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void output_handle_signals(void)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof interrupts / sizeof interrupts[0]; i++) {
        struct sigaction action;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = remove_temporaries_and_die;
            sigaction(interrupts[i], &action, NULL);
        }
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static int report_write_error(const char *name)
{
    /* A reader that has seen enough, as `head` does, needs no message. */
    if (errno == EPIPE) {
        return STATUS_FAILED;
    }
    return report_failure("%s: cannot write: %s", name, strerror(errno ? errno : EIO));
}

/* `name` in the folder that holds `path`, newly allocated. */
static char *beside(const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    int folder_length = slash && name[0] != '/' ? (int)(slash - path) + 1 : 0;
    size_t size = (size_t)folder_length + strlen(name) + 1;
    char *joined = malloc(size);
    if (joined) {
        snprintf(joined, size, "%.*s%s", folder_length, path, name);
    }
    return joined;
}

/* Where a chain of symbolic links ends, newly allocated. Unlike realpath, it takes a link to a file not yet made. */
static char *follow_links(const char *path)
{
    char *current = strdup(path);
    for (int hop = 0; current && hop < MAX_LINK_HOPS; hop++) {
        char link[PATH_MAX];
        ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0) {
            break;
        }
        link[length] = '\0';
        char *next = beside(current, link);
        free(current);
        current = next;
    }
    return current;
}

static bool same_inode(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && same_inode(file, &standard);
}

static mode_t mode_for_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_MODE & ~mask;
}

static void open_temporary(output *out, mode_t mode)
{
    out->target = follow_links(out->name);
    char *temporary = out->target ? beside(out->target, ".eightway-XXXXXX") : NULL;
    int descriptor = temporary ? mkstemp(temporary) : -1;
    if (descriptor < 0) {
        free(temporary);
        return;
    }
    out->temporary = temporary;
    swap_temporary(NULL, temporary);
    /* Some file systems have no permissions; the file is good without them. */
    (void)fchmod(descriptor, mode);
    out->file = fdopen(descriptor, "wb");
    if (!out->file) {
        close(descriptor);
    }
}

int output_open(output *out, const char *path)
{
    *out = (output){.name = path};
    if (!path) {
        return STATUS_DONE;
    }
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (strcmp(path, "-") == 0 || (exists && !S_ISCHR(existing.st_mode) && is_standard_output(&existing))) {
        *out = (output){.file = stdout, .name = "standard output"};
    } else if (!exists) {
        if (errno == ENOENT) {
            open_temporary(out, mode_for_new_file());
        }
    } else if (!S_ISREG(existing.st_mode)) {
        out->file = fopen(path, "wb");
    } else if (access(path, W_OK) == 0) {
        open_temporary(out, existing.st_mode & PERMISSION_BITS);
    }
    return out->file ? STATUS_DONE : output_close(out, report_write_error(path));
}

int output_check(const output *out)
{
    return out->file && ferror(out->file) ? report_write_error(out->name) : STATUS_DONE;
}

static bool close_stream(FILE *file)
{
    bool written = fflush(file) == 0 && !ferror(file);
    return (file == stdout || fclose(file) == 0) && written;
}

int output_close(output *out, int status)
{
    if (out->file && !close_stream(out->file) && status == STATUS_DONE) {
        status = report_write_error(out->name);
    }
    if (out->temporary) {
        if (status == STATUS_DONE && rename(out->temporary, out->target) != 0) {
            status = report_write_error(out->name);
        }
        if (status != STATUS_DONE) {
            unlink(out->temporary);
        }
        swap_temporary(out->temporary, NULL);
    }
    free(out->temporary);
    free(out->target);
    *out = (output){0};
    return status;
}

static bool share_a_file(const output *a, const output *b)
{
    return (a->file == stdout && b->file == stdout) || (a->file && b->file && output_same_file(a->target, b->target));
}

int output_open_all(output *outputs, const char *const *paths, int count)
{
    int status = STATUS_DONE;
    for (int i = 0; i < count && status == STATUS_DONE; i++) {
        status = output_open(&outputs[i], paths[i]);
        for (int j = 0; j < i && status == STATUS_DONE; j++) {
            if (share_a_file(&outputs[i], &outputs[j])) {
                status = report_bad_input("%s is named for two outputs", outputs[i].name);
            }
        }
    }
    return status;
}

bool output_any_is_standard(const output *outputs, int count)
{
    for (int i = 0; i < count; i++) {
        if (outputs[i].file == stdout) {
            return true;
        }
    }
    return false;
}

int output_close_all(output *outputs, int count, int status)
{
    for (int i = 0; i < count && status == STATUS_DONE; i++) {
        if (outputs[i].file) {
            fflush(outputs[i].file);
            status = output_check(&outputs[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        status = output_close(&outputs[i], status);
    }
    return status;
}

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool stat_folder(const char *path, struct stat *folder)
{
    char *dot = beside(path, ".");
    bool found = dot && stat(dot, folder) == 0;
    free(dot);
    return found;
}

bool output_same_file(const char *a, const char *b)
{
    if (!a || !b) {
        return false;
    }
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0) {
        return S_ISREG(first.st_mode) && same_inode(&first, &second);
    }
    return strcmp(file_name(a), file_name(b)) == 0 && stat_folder(a, &first) && stat_folder(b, &second) &&
           same_inode(&first, &second);
}

int output_flush_standard(void) { return close_stream(stdout) ? STATUS_DONE : report_write_error("standard output"); }
