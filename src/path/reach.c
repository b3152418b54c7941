#include "path/reach.h"

#include "base/hash.h"
#include "level/changes.h"

void ew_reach_init(ew_reach *reach, const ew_lattice *lattice, ew_budget *budget, ew_arena *arena)
{
    reach->budget = budget;
    for (int i = 0; i < budget->ledgers[EW_KEPT_FLOODS].capacity; i++) {
        ew_flood_init(&reach->floods[i], lattice, arena);
    }
}

static uint64_t flood_key(const ew_graph *graph, ew_place origin)
{
    uint64_t body = graph->entrances ? graph->entrances->key : graph->layer->kind.key;
    return hash_add(hash_add(body, ew_level_revision(graph->lattice->level)), origin);
}

static bool advance_flood(ew_reach *reach, const ew_graph *graph, int index, uint64_t limit)
{
    ew_account *account = &reach->budget->ledgers[EW_KEPT_FLOODS].accounts[index];
    ew_flood *flood = &reach->floods[index];
    if (reach->keys[index] != account->key || flood->steps > account->paid) {
        reach->keys[index] = account->key;
        ew_flood_start(flood, graph->lattice, account->place);
    }
    bool is_finished = ew_flood_advance(flood, graph, limit);
    ew_budget_pay(reach->budget, account, flood->steps);
    return is_finished;
}

/* Past one-way steps, one flood may hold another. The one that began at the place is exact, and failing that the
 * smallest is the likeliest to be. */
const ew_flood *ew_reach_known(ew_reach *reach, const ew_graph *graph, ew_place from)
{
    ew_ledger *ledger = &reach->budget->ledgers[EW_KEPT_FLOODS];
    int best = -1;
    uint64_t best_size = UINT64_MAX;
    for (int i = 0; i < ledger->count; i++) {
        const ew_account *account = &ledger->accounts[i];
        uint64_t size = account->place == from ? 0 : account->paid;
        if (size < best_size && account->key == flood_key(graph, account->place) &&
            advance_flood(reach, graph, i, account->paid) && bit_is_set(reach->floods[i].wet, from)) {
            best = i;
            best_size = size;
        }
    }
    if (best < 0) {
        return NULL;
    }
    ew_ledger_use(ledger, best);
    return &reach->floods[best];
}

bool ew_reach_explore(ew_reach *reach, const ew_graph *graph, ew_place from)
{
    ew_ledger *ledger = &reach->budget->ledgers[EW_KEPT_FLOODS];
    int index = ew_ledger_open(ledger, flood_key(graph, from));
    ledger->accounts[index].place = from;
    return advance_flood(reach, graph, index, budget_limit(reach->budget, &ledger->accounts[index]));
}
