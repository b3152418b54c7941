/* What the parts of the scene reader share. */
#ifndef CLI_SCENE_READER_H
#define CLI_SCENE_READER_H

#include "scene/node.h"
#include "scene/scene.h"

/* The bits of an ew_mask. */
enum { WALL_KINDS = 8 };

/* A snapshot has one byte for a kind of goal. */
enum { MAX_BEHAVIOURS = 255 };

typedef struct reader {
    scene *scene;
    const node *root;
    ew_map_reader maps;
    ew_feel_def plain_feel; /* the scene's rate and terrains */
    json_t *actor_names;    /* name -> index */
    json_t *feel_texts;     /* a feel's JSON -> the first actor that has it */
    ew_random seeds;
} reader;

/* Zeroed memory that is freed with the scene; null if `count` is 0 or there is a fault. */
void *reader_allocate(reader *r, int count, size_t size);

/* Adds `key` -> `index` to one of the reader's tables. If the key was there already, returns its index; otherwise -1.
 */
int reader_remember(reader *r, json_t *table, const char *key, int index);

/* false for none, true for `if_true`, or a list of kinds of wall. */
ew_mask read_kinds(node n, ew_mask if_true, ew_mask absent);

/* [column, row], inside the grid of a level that may be null. */
void read_cell(node n, const ew_level *level, ew_cell *cell);

void read_level(reader *r);
void read_changes(reader *r, node list, int own_shapes);
void read_map(reader *r, node map);
void read_terrains(node terrains, ew_feel_def *def);
void read_actors(reader *r, node actors);
void read_group_orders(reader *r, node list);

/* The index of the actor that a value names, by its index or its name; 0 if there is a fault. */
int read_actor_index(const reader *r, node n);

/* These take an actor's object. */
const ew_feel *read_feel(reader *r, const node *actor);
const script *read_script(reader *r, const node *actor);
ew_goal_def read_goal(reader *r, const node *actor);

/* An object with one behaviour or none, in the orders of the actor of that index. */
const order *read_order(reader *r, int actor, node n);

/* Writes the behaviours' keys. */
void list_behaviours(const char **keys);

/* Routes by a flow field those actors who share a goal with many others. */
void share_routes(reader *r);

#endif
