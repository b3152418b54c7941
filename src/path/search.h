/* One body's own search, which can be stopped after any step and resumed. */
#ifndef EW_PATH_SEARCH_H
#define EW_PATH_SEARCH_H

#include "eightway/path.h"
#include "path/crawl.h"
#include "path/field.h"
#include "path/jump.h"
#include "path/reverse.h"
#include "path/turns.h"

typedef enum ew_search_stage {
    EW_SEARCH_JUMPING,
    EW_SEARCH_TRACING,   /* every route that the jumps found */
    EW_SEARCH_CHOOSING,  /* with a field, among links or goals, or where the others overflow */
    EW_SEARCH_CRAWLING,  /* where jumps are of little use */
    EW_SEARCH_REVERSING, /* what a crawl that began at the start has found */
    EW_SEARCH_COUNTING,  /* turns */
    EW_SEARCH_HAS_LEGS,
    EW_SEARCH_HAS_NOTES,
    EW_SEARCH_FAILED /* no route leads to the goal */
} ew_search_stage;

typedef struct ew_search_def {
    ew_place start, goal; /* the goal may be EW_ANY_GOAL */
    ew_routing routing;   /* with EW_ROUTING_SHARED, the route is the very one that a flow field gives */
    ew_guides guides;     /* they change no route */
} ew_search_def;

typedef struct ew_search {
    ew_search_def def;
    ew_search_stage stage;
    uint64_t steps; /* of work done */
    ew_origins origins;
    uint64_t *exit_costs; /* by entrance, for finding those */
    uint64_t by_link;     /* what a route costs at least if it takes one */
    ew_field field;       /* its notes serve the other stages too */
    ew_jump jump;
    ew_crawl crawl;
    ew_reversal reversal;
    ew_turns turns;
    ew_leg *legs;
    int leg_count, leg_capacity;
} ew_search;

void ew_search_init(ew_search *search, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena);

/* Whether so much of a graph is rough that it is searched place by place. */
bool ew_search_crawls(const ew_graph *graph);

void ew_search_start(ew_search *search, const ew_graph *graph, ew_search_def def);

/* Goes on until it has ended, or `steps` reaches `limit`. */
void ew_search_advance(ew_search *search, const ew_graph *graph, uint64_t limit);

static inline bool search_has_ended(const ew_search *search) { return search->stage >= EW_SEARCH_HAS_LEGS; }

#endif
