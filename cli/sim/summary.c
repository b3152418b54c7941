#include "sim/summary.h"

#include <inttypes.h>
#include <stdio.h>

#include "utf8.h"

enum { MAX_LISTED_ACTORS = 12, NAME_COLUMNS = 14, STATUS_COUNT = EW_STATUS_NO_PATH + 1 };

static const char *plural(int count) { return count == 1 ? "" : "s"; }

/* Cut or padded to its column. A control character could steer the terminal, and is shown as a question mark. */
static void print_name(const char *name)
{
    int columns = 0;
    for (; name && *name && columns < NAME_COLUMNS; columns++) {
        const char *start = name;
        uint32_t code = utf8_next(&name);
        if (code < ' ' || (code > '~' && code < 0xa0)) {
            putchar('?');
        } else {
            fwrite(start, 1, (size_t)(name - start), stdout);
        }
    }
    printf("%*s", NAME_COLUMNS - columns, "");
}

static void print_actors(const simulation *sim)
{
    int count = sim->scene->actor_count;
    printf("\nactor  %-*s %10s %10s %8s  facing  status\n", NAME_COLUMNS, "name", "x", "y", "px/s");
    for (int i = 0; i < count && i < MAX_LISTED_ACTORS; i++) {
        ew_actor actor = simulation_actor(sim, i);
        printf("%5d  ", i);
        print_name(sim->scene->actors[i].name);
        printf(" %10.2f %10.2f %8.1f  %-6s  %s\n", (double)actor.body.position.x, (double)actor.body.position.y,
               (double)ew_vec2_length(ew_body_total_velocity(&actor.body)), ew_dir_name(actor.body.facing),
               ew_status_name(actor.status));
    }
    if (count > MAX_LISTED_ACTORS) {
        printf("       and %d more\n", count - MAX_LISTED_ACTORS);
    }
    putchar('\n');
}

void summary_print(const simulation *sim)
{
    const scene *s = sim->scene;
    int tally[STATUS_COUNT] = {0};
    for (int i = 0; i < s->actor_count; i++) {
        tally[simulation_actor(sim, i).status]++;
    }
    printf("%d actor%s after %d tick%s (%.2f s)", s->actor_count, plural(s->actor_count), sim->tick, plural(sim->tick),
           sim->tick / (double)s->rate);
    const char *joint = ":";
    for (int status = 0; status < STATUS_COUNT; status++) {
        if (tally[status]) {
            printf("%s %d %s", joint, tally[status], ew_status_name((ew_status)status));
            joint = ",";
        }
    }
    putchar('\n');
    if (s->actor_count > 0) {
        print_actors(sim);
    }
    printf("hash %016" PRIx64 "\n", ew_world_hash(sim->world));
}
