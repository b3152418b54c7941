#include "progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double quiet_time = 0.5;   /* s; a job that is shorter shows nothing */
static const double refresh_time = 0.2; /* s */

#define WIPE_LINE "\r\033[K"

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

progress progress_begin(const char *unit, int first, int last, FILE *results)
{
    bool is_wanted = isatty(STDERR_FILENO) && !(results && isatty(fileno(results)));
    double started = now();
    return (progress){unit, first, last, is_wanted, false, started, started + quiet_time};
}

void progress_show(progress *p, int reached)
{
    if (!p->is_wanted || reached <= p->first || now() < p->due) {
        return;
    }
    double share = (double)(reached - p->first) / (p->last - p->first);
    fprintf(stderr, WIPE_LINE "%s %d of %d (%d%%), about %.0f s left", p->unit, reached, p->last, (int)(100 * share),
            (now() - p->started) * (1 - share) / share);
    p->is_shown = true;
    p->due = now() + refresh_time;
}

void progress_end(progress *p)
{
    if (p->is_shown) {
        fputs(WIPE_LINE, stderr);
    }
    p->is_shown = false;
}
