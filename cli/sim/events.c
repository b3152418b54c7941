#include "sim/events.h"

#include <stdlib.h>

#include "common/report.h"

/* The kinds that have rows. */
static const char *const event_names[] = {
    [EW_EVENT_TOUCH_BEGAN] = "touch_began",
    [EW_EVENT_TOUCH_ENDED] = "touch_ended",
    [EW_EVENT_STATUS] = "status",
    [EW_EVENT_TERRAIN] = "terrain",
    [EW_EVENT_LINK] = "link",
    [EW_EVENT_WAYPOINT] = "waypoint",
    [EW_EVENT_WALL_BEGAN] = "wall_began",
};

static uint32_t kinds_with_rows(void)
{
    uint32_t kinds = 0;
    for (unsigned kind = 0; kind < sizeof event_names / sizeof event_names[0]; kind++) {
        kinds |= event_names[kind] ? EW_EVENT_BIT(kind) : 0;
    }
    return kinds;
}

void event_log_start(event_log *log, FILE *file)
{
    *log = (event_log){.file = file};
    fputs("tick,actor,event,detail\n", file);
}

static bool is_touch(const ew_event *event)
{
    return event->kind == EW_EVENT_TOUCH_BEGAN || event->kind == EW_EVENT_TOUCH_ENDED;
}

static int compare_rows(const void *a, const void *b)
{
    const ew_event *first = a;
    const ew_event *second = b;
    if (first->actor.index != second->actor.index) {
        return (int)first->actor.index - (int)second->actor.index;
    }
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : (int)first->other.index - (int)second->other.index;
}

static void write_row(FILE *file, int tick, const ew_event *event)
{
    fprintf(file, "%d,%d,%s,", tick, (int)event->actor.index, event_names[event->kind]);
    if (event->kind == EW_EVENT_STATUS) {
        fprintf(file, "%s\n", ew_status_name((ew_status)event->number));
    } else if (event->kind != EW_EVENT_WALL_BEGAN) {
        fprintf(file, "%d\n", is_touch(event) ? (int)event->other.index : event->number);
    } else if (event->wall == EW_HIT_CELL) {
        fprintf(file, "cell %d %d\n", (int)event->cell.x, (int)event->cell.y);
    } else if (event->wall == EW_HIT_SHAPE) {
        fprintf(file, "shape %d\n", event->number);
    } else {
        fputs("bounds\n", file);
    }
}

int event_log_observe(event_log *log, const simulation *sim)
{
    if (ew_world_read_events(sim->world, EW_EVENT_BIT(EW_EVENT_TOUCHES_FULL), NULL, 0) > 0) {
        return report_failure("%s: more actors touch at tick %d than --events can follow", sim->scene->name, sim->tick);
    }
    int count = ew_world_read_events(sim->world, kinds_with_rows(), NULL, 0);
    if (count == 0) {
        return STATUS_DONE;
    }
    /* A touch is one event and two rows. */
    if (2 * count > log->capacity) {
        free(log->rows);
        log->capacity = 4 * count;
        log->rows = calloc((size_t)log->capacity, sizeof *log->rows);
        if (!log->rows) {
            return report_out_of_memory();
        }
    }
    ew_event *rows = log->rows;
    int row_count = ew_world_read_events(sim->world, kinds_with_rows(), rows, count);
    for (int i = 0; i < count; i++) {
        if (is_touch(&rows[i])) {
            rows[row_count++] = (ew_event){.kind = rows[i].kind, .actor = rows[i].other, .other = rows[i].actor};
        }
    }
    qsort(rows, (size_t)row_count, sizeof *rows, compare_rows);
    for (int i = 0; i < row_count; i++) {
        write_row(log->file, sim->tick, &rows[i]);
    }
    return STATUS_DONE;
}

void event_log_free(event_log *log)
{
    free(log->rows);
    *log = (event_log){0};
}
