/* Checked reading of JSON values that know their own path, such as actors[3].feel.friction.
 *
 * The first fault is kept, and after it every value reads as absent. An absent value leaves its destination alone. So
 * a reader states what it expects, line after line, and looks for a fault once.
 */
#ifndef CLI_SCENE_NODE_H
#define CLI_SCENE_NODE_H

#include <jansson.h>

#include <eightway/base.h>

#include "common/report.h"

/* A list of words for node_has_keys and node_choice. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct document {
    const char *name; /* of the file */
    ew_error *error;  /* its code is EW_OK until there is a fault */
} document;

typedef struct node {
    json_t *json; /* null if absent */
    const document *document;
    const struct node *parent; /* it must outlive this one */
    const char *key;           /* in the parent, or null for an item of a list */
    int index;
} node;

node node_field(const node *object, const char *key);
node node_item(const node *list, int index);

/* As node_field, but its absence is a fault. */
node node_required(const node *object, const char *key);

bool node_failed(node n);
bool node_present(node n);

/* Records a fault. The path is the subject of the sentence: "must be...". */
void node_fail(node n, const char *format, ...) PRINTF_LIKE(2);

/* Records "must be `expected`, not" the value. */
void node_fail_expecting(node n, const char *expected);

/* Records a library's error, whose message starts with the name of one of the node's fields. */
void node_fail_in_field(node n, const ew_error *cause);

/* Records a library's error about the node as a whole. */
void node_fail_because(node n, const ew_error *cause);
void node_fail_memory(node n);

/* Whether it is an object, and has no keys but these. */
bool node_has_keys(node n, const char *const *known);

/* Records a fault if the object has both keys. */
void node_exclude(const node *object, const char *key, const char *other_key);

/* The length of a list, which must be from `least` to `most`; 0 if it is absent or faulty. */
int node_list(node n, int least, int most);

/* Whether it is a list of exactly `length`. `form` shows what is expected, as "[x, y]". */
bool node_tuple(node n, int length, const char *form);

/* The text, or null. It lasts as long as the document's JSON. */
const char *node_text(node n);

/* The index of the word among `words`, or `absent`. */
int node_choice(node n, const char *const *words, int absent);

void node_bool(node n, bool *value);
void node_whole(node n, int64_t low, int64_t high, int64_t *value);
void node_int(node n, int low, int high, int *value);
void node_float(node n, float low, float high, float *value);

/* A number whose range the library checks. */
void node_number(node n, float *value);

/* [x, y], each at most `limit` either way. */
void node_vector(node n, float limit, ew_vec2 *value);

/* A list of bit numbers under `bit_count`. */
void node_bits(node n, int bit_count, uint32_t *value);

#endif
