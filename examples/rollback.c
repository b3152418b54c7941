/* Rollback netcode. Each peer learns the other's input four ticks late, and meanwhile guesses that it
 * has not changed. When a guess proves wrong, it restores a snapshot and runs those ticks again. */
#include <eightway/eightway.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 2, GOBLINS = 8, DELAY = 4, TICKS = 600, SNAPSHOT_BYTES = 4096 };

typedef struct peer {
    ew_world *world;
    ew_handle players[PLAYERS];
    ew_dir inputs[PLAYERS][TICKS];                      /* known or guessed */
    unsigned char snapshots[DELAY + 1][SNAPSHOT_BYTES]; /* from before each of the last ticks */
    int rollbacks;
} peer;

static ew_error error;

static void must(ew_result result)
{
    if (result != EW_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static void begin(peer *p)
{
    ew_feel_def feel_def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    must(ew_feel_init(&feel, &feel_def, &error));
    must(ew_world_create(&p->world, NULL, &error));
    for (int i = 0; i < PLAYERS + GOBLINS; i++) {
        ew_actor_def def = ew_actor_def_default();
        def.body.position.x = 40.0f * (float)i;
        def.feel = &feel;
        def.radius = 6.0f;
        ew_handle actor;
        must(ew_world_add(p->world, &def, &actor, &error));
        if (i < PLAYERS) {
            p->players[i] = actor;
        } else {
            must(ew_world_chase(p->world, actor, p->players[i % PLAYERS], &error));
        }
    }
}

/* Runs up to a tick, keeping a snapshot from before each step. */
static void run_until(peer *p, int end)
{
    for (int tick = (int)ew_world_tick(p->world); tick < end; tick++) {
        must(ew_world_save(p->world, p->snapshots[tick % (DELAY + 1)], SNAPSHOT_BYTES, NULL, &error));
        for (int i = 0; i < PLAYERS; i++) {
            must(ew_world_set_input(p->world, p->players[i], ew_input_from_dir(p->inputs[i][tick]), &error));
        }
        ew_world_step(p->world);
    }
}

static void receive(peer *p, int player, int tick, ew_dir dir)
{
    if (p->inputs[player][tick] != dir) {
        for (int later = tick; later < TICKS; later++) {
            p->inputs[player][later] = dir;
        }
        if (tick < (int)ew_world_tick(p->world)) {
            must(ew_world_restore(p->world, p->snapshots[tick % (DELAY + 1)], SNAPSHOT_BYTES, &error));
            p->rollbacks++;
        }
    }
}

int main(void)
{
    static peer peers[PLAYERS];
    ew_random thumbs = ew_random_seed(1);
    begin(&peers[0]);
    begin(&peers[1]);
    for (int tick = 0; tick < TICKS + DELAY; tick++) {
        for (int me = 0; me < PLAYERS; me++) {
            int other = 1 - me;
            if (tick < TICKS && ew_random_below(&thumbs, 20) == 0) {
                receive(&peers[me], me, tick, (ew_dir)ew_random_below(&thumbs, EW_DIR_NONE + 1));
            }
            if (tick >= DELAY) {
                receive(&peers[me], other, tick - DELAY, peers[other].inputs[other][tick - DELAY]);
            }
            run_until(&peers[me], tick < TICKS ? tick + 1 : TICKS);
        }
    }
    bool in_step = ew_world_hash(peers[0].world) == ew_world_hash(peers[1].world);
    printf("After %d and %d rollbacks, the peers are %s.\n", peers[0].rollbacks, peers[1].rollbacks,
           in_step ? "in step" : "apart");
    ew_world_destroy(peers[0].world);
    ew_world_destroy(peers[1].world);
    return in_step ? 0 : 1;
}
