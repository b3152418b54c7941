/* Sharing out a budget of search steps.
 *
 * This is all of a nav that can decide on which tick an answer comes, and so all that is saved. It records
 * what has been paid for, not what has been computed: a search that is behind its payments, as after a
 * restore, catches up for free, and one that is ahead of them begins again. */
#ifndef EW_PATH_BUDGET_H
#define EW_PATH_BUDGET_H

#include "base/bytes.h"

enum { EW_MOST_KEPT = 64 }; /* flow fields, or kinds of body */

/* How many steps of a search are paid for. */
typedef struct ew_account {
    uint64_t key; /* a hash of the search and of the level's content */
    uint64_t paid;
} ew_account;

/* Callers are known by the hash of their def, which is never 0. A round lasts from one ew_nav_set_budget to the
 * next. The turn passes down the order in which they ask, and from the last back to the first. */
typedef struct ew_budget {
    bool limited;
    uint32_t left;  /* steps, this round */
    uint32_t asked; /* how many have wanted a turn this round */

    uint64_t holder;       /* whose search is under way; 0 for nobody's */
    uint32_t holder_order; /* how many asked before the holder did, when it last asked */
    bool holder_asked;     /* this round */
    uint64_t heir;         /* who asked next after it; 0 for nobody */
    uint64_t revision;     /* of the level, when it last asked */
    uint8_t setbacks;      /* how often a change to the level has undone its search */
    ew_account search;

    /* Which flow fields are kept, budget or no. Each use makes one worth `floor` plus its cost, and the one of
     * least worth makes way and raises the floor to that. So small fields do not drive out a large one that is
     * in use, and none stays for ever. This is Young's GreedyDual. */
    int field_count, field_capacity;
    uint64_t floor;
    ew_account fields[EW_MOST_KEPT];
    uint64_t worths[EW_MOST_KEPT];
} ew_budget;

/* Begins a round of so many steps, or lifts the limit if they are negative. */
void ew_budget_set(ew_budget *budget, int steps);

/* Whether it is this caller's turn, under a limit. */
bool ew_budget_take_turn(ew_budget *budget, uint64_t caller, uint64_t revision);

/* How far a search may be taken now, in steps from its beginning. */
uint64_t ew_budget_limit(const ew_budget *budget, const ew_account *account);

/* Charges for a search that has got so far. */
void ew_budget_pay(ew_budget *budget, ew_account *account, uint64_t steps);

/* The holder has its answer, and the next to ask gets the turn. */
void ew_budget_end_turn(ew_budget *budget);

/* The index of a flow field's account, or -1 if it has none. */
int ew_budget_find_field(const ew_budget *budget, uint64_t key);

/* The same, but another makes way for it if need be. */
int ew_budget_open_field(ew_budget *budget, uint64_t key);

/* Notes that a field has been of use. */
void ew_budget_use_field(ew_budget *budget, int index);

void ew_budget_write(const ew_budget *budget, ew_writer *writer);

/* Replaces all but `field_capacity`. If the reader fails or `field_count` is too great, `budget` is not fit to use. */
void ew_budget_read(ew_budget *budget, ew_reader *reader);

#endif
