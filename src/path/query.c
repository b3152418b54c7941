/* A query needs a layer, then its ends, and then a search between them. The search comes before any proof that it can
 * succeed: only if it fails, or runs long, is the level flooded to find where the start does lead.
 *
 * Flow fields and landmarks are made bit by bit, out of what searches earn until they are whole. They change
 * no route. So a crowd soon shares one field, and a goal that few want, or that the level soon undoes, costs little
 * more than their own searches. */
#include "path/query.h"

#include "base/hash.h"
#include "level/changes.h"
#include "path/route_def.h"

enum {
    /* What making a block of a layer counts as, without terrain and with it. */
    PLAIN_BLOCK_STEPS = 400,
    GROUND_BLOCK_STEPS = 800,

    /* Landmarks spare only a part of a search, and serve only until the level changes. So it earns them less. */
    LANDMARK_EARNING_PARTS = 8
};

typedef enum query_outcome { OUTCOME_ANSWERED, OUTCOME_PENDING, OUTCOME_DOUBTFUL } query_outcome;

typedef struct nav_query {
    ew_nav *nav;
    ew_budget *budget;
    const ew_route_def *def;
    ew_answer *answer;
    uint64_t caller;
    bool has_asked, has_turn;
} nav_query;

/* Whether the caller may pay for work now. */
static bool may_work(nav_query *q)
{
    if (q->budget->limited && !q->has_asked) {
        q->has_asked = true;
        q->has_turn = ew_budget_take_turn(q->budget, q->caller, ew_level_revision(q->nav->lattice.level));
    }
    return !q->budget->limited || (q->has_turn && q->budget->left > 0);
}

/* The layer for an account. It may be found in another's place, after the ledger has been replaced. */
static ew_layer *layer_at(ew_nav *nav, int index, const ew_kind *kind)
{
    ew_layer *layer = &nav->layers[index];
    for (int i = 0; i < nav->budget.ledgers[EW_KEPT_LAYERS].capacity && layer->kind.key != kind->key; i++) {
        if (nav->layers[i].kind.key == kind->key) {
            ew_layer displaced = *layer;
            *layer = nav->layers[i];
            nav->layers[i] = displaced;
        }
    }
    if (layer->kind.key != kind->key) {
        ew_layer_reset(layer, kind);
    }
    return layer;
}

/* The whole layer for the caller's body, or null while that is pending. */
static ew_layer *prepare_layer(nav_query *q)
{
    ew_nav *nav = q->nav;
    ew_ledger *ledger = &q->budget->ledgers[EW_KEPT_LAYERS];
    ew_kind kind =
        ew_kind_of(&nav->lattice, size_with_clearance(q->def), q->def->by_cells, q->def->mask, ew_ground_of(q->def));
    uint64_t block_steps = ground_matters(&kind.ground) ? GROUND_BLOCK_STEPS : PLAIN_BLOCK_STEPS;
    uint64_t whole = lattice_blocks(&nav->lattice) * block_steps;
    uint64_t steps = whole;
    int index = ew_ledger_find(ledger, kind.key);
    if (index < 0 || ledger->accounts[index].paid < whole) {
        if (!may_work(q)) {
            return NULL;
        }
        q->budget->turn.setbacks = 0; /* no change to the level undoes this work */
        index = ew_ledger_open(ledger, kind.key);
        steps = least_u64(whole, budget_limit(q->budget, &ledger->accounts[index]));
    }
    uint32_t blocks = (uint32_t)((steps + block_steps - 1) / block_steps);
    ew_layer *layer = layer_at(nav, index, &kind);
    ew_layer_update(layer, &nav->lattice, &nav->stencil, blocks);
    ew_budget_pay(q->budget, &ledger->accounts[index], blocks * block_steps);
    ew_ledger_use(ledger, index);
    return blocks == lattice_blocks(&nav->lattice) ? layer : NULL;
}

/* The account of the landmarks for the caller's graph, with what it has earned spent; or null if they would be of no
 * use. */
static ew_account *survey_landmarks(nav_query *q, ew_landmarks **landmarks)
{
    const ew_graph *graph = &q->answer->graph;
    ew_ledger *ledger = &q->budget->ledgers[EW_KEPT_LANDMARKS];
    if (ledger->capacity == 0 || q->def->goal_count > 0 || !ew_search_crawls(graph) || !ew_graph_is_symmetric(graph)) {
        return NULL;
    }
    int index = ew_ledger_open(ledger, graph->key);
    ew_account *account = &ledger->accounts[index];
    ew_kept_landmarks *kept = &q->nav->landmarks[index];
    if (account->paid == 0) {
        account->place = q->answer->ends.goal;
    }
    uint64_t key = hash_add(account->key, account->place);
    if (kept->key != key || kept->landmarks.steps > account->paid) {
        kept->key = key;
        ew_landmarks_start(&kept->landmarks, graph, account->place);
    }
    uint64_t limit = least_u64(account->earned, budget_limit(q->budget, account));
    ew_landmarks_advance(&kept->landmarks, graph, limit > account->paid ? limit : account->paid);
    ew_budget_pay(q->budget, account, kept->landmarks.steps);
    ew_ledger_use(ledger, index);
    *landmarks = &kept->landmarks;
    return account;
}

static query_outcome run_search(nav_query *q, ew_search_def def)
{
    ew_nav *nav = q->nav;
    const ew_graph *graph = &q->answer->graph;
    ew_account *account = &q->budget->search;
    ew_search *search = &nav->search;
    uint64_t key =
        hash_add(hash_add(graph->key, (uint64_t)def.start << 32 | def.goal), 2U * def.routing + !def.guides.costs[0]);
    if (account->key != key) {
        *account = (ew_account){.key = key};
    }
    if (nav->search_key != key || search->steps > account->paid || search->def.guides.key != def.guides.key) {
        nav->search_key = key;
        ew_search_start(search, graph, def);
    }
    bool is_explored = def.guides.costs[0] || ew_reach_known(&nav->reach, graph, def.start);
    /* It is doubted once it has cost a good part of what a flood does. */
    uint64_t doubt = is_explored ? UINT64_MAX : lattice_words(&nav->lattice);
    ew_search_advance(search, graph, least_u64(doubt, budget_limit(q->budget, account)));
    ew_budget_pay(q->budget, account, search->steps);
    if (!search_has_ended(search)) {
        return search->steps < doubt ? OUTCOME_PENDING : OUTCOME_DOUBTFUL;
    }
    q->answer->notes = search->stage == EW_SEARCH_HAS_NOTES ? &search->field.notes : NULL;
    q->answer->legs = search->legs;
    return search->stage == EW_SEARCH_FAILED ? OUTCOME_DOUBTFUL : OUTCOME_ANSWERED;
}

static query_outcome search_alone(nav_query *q)
{
    if (!may_work(q)) {
        return OUTCOME_PENDING;
    }
    ew_search_def def = {q->answer->ends.start, q->answer->ends.goal, q->def->routing, {{NULL}, 0, false}};
    ew_landmarks *landmarks = NULL;
    ew_account *account = survey_landmarks(q, &landmarks);
    if (!may_work(q)) {
        return OUTCOME_PENDING;
    }
    if (account) {
        def.guides = ew_landmarks_choose(landmarks, def.start, def.goal);
    }
    query_outcome result = run_search(q, def);
    if (account && !(def.guides.costs[0] && landmarks_are_ready(landmarks)) && result == OUTCOME_ANSWERED) {
        ew_account_earn(account, q->nav->search.steps / LANDMARK_EARNING_PARTS);
        /* They began in some other sealed part of the level, and more searching is done in this one. */
        if (landmarks_are_ready(landmarks) && account->earned / LANDMARK_EARNING_PARTS > account->paid) {
            *account = (ew_account){.key = account->key};
        }
    }
    return result;
}

/* Grows a kept field towards the start, and says whether it gets there within the limit. */
static bool grow_field(nav_query *q, int index, uint64_t limit)
{
    ew_ledger *ledger = &q->budget->ledgers[EW_KEPT_FIELDS];
    ew_account *account = &ledger->accounts[index];
    ew_kept_field *kept = &q->nav->fields[index];
    ew_answer *answer = q->answer;
    if (limit == 0) {
        return false;
    }
    if (kept->key != account->key || kept->field.steps > account->paid) {
        kept->key = account->key;
        ew_field_start_for_all(&kept->field, &answer->graph, answer->ends.goal);
    }
    bool has_route = ew_field_grow(&kept->field, &answer->graph, answer->ends.start, limit);
    ew_budget_pay(q->budget, account, kept->field.steps);
    ew_ledger_use(ledger, index);
    answer->notes = &kept->field.notes;
    return has_route;
}

static query_outcome search_together(nav_query *q)
{
    ew_ledger *ledger = &q->budget->ledgers[EW_KEPT_FIELDS];
    uint64_t key = hash_add(q->answer->graph.key, q->answer->ends.goal);
    /* What somebody has paid for is free to all, and needs no turn. */
    int index = ew_ledger_find(ledger, key);
    if (index >= 0 && grow_field(q, index, ledger->accounts[index].paid)) {
        return OUTCOME_ANSWERED;
    }
    if (!may_work(q)) {
        return OUTCOME_PENDING;
    }
    index = ew_ledger_open(ledger, key);
    ew_account *account = &ledger->accounts[index];
    if (grow_field(q, index, least_u64(account->earned, budget_limit(q->budget, account)))) {
        return OUTCOME_ANSWERED;
    }
    query_outcome result = search_alone(q);
    if (result == OUTCOME_ANSWERED) {
        ew_account_earn(account, q->nav->search.steps);
    }
    return result;
}

static bool join_ends(nav_query *q, bool is_shared, uint8_t *ruled_out)
{
    ew_answer *answer = q->answer;
    for (;;) {
        answer->ends = ew_find_ends(&q->nav->reach, &answer->graph, ruled_out);
        answer->notes = NULL;
        if (answer->ends.start == answer->ends.goal) {
            return true;
        }
        query_outcome result = is_shared ? search_together(q) : search_alone(q);
        if (result != OUTCOME_DOUBTFUL) {
            return result == OUTCOME_ANSWERED;
        }
        if (!ew_reach_explore(&q->nav->reach, &answer->graph, answer->ends.start)) {
            return false;
        }
    }
}

bool ew_query(ew_nav *nav, const ew_route_def *def, ew_answer *answer)
{
    ew_budget *budget = &nav->budget;
    nav_query q = {nav, budget, def, answer, budget->limited ? ew_route_def_hash(def) : 0, false, false};
    bool is_shared = def->routing == EW_ROUTING_SHARED && budget->ledgers[EW_KEPT_FIELDS].capacity > 0;
    ew_layer *layer = is_shared || may_work(&q) ? prepare_layer(&q) : NULL;
    if (!layer) {
        return false;
    }
    ew_graph_init(&answer->graph, &nav->lattice, layer, def);
    ew_turn *turn = &budget->turn;
    bool resumes =
        budget->limited && turn->holder == q.caller && turn->revision == ew_level_revision(nav->lattice.level);
    uint8_t ruled_out = resumes ? turn->ruled_out : 0;
    bool is_answered = join_ends(&q, is_shared, &ruled_out);
    if (q.has_turn) {
        turn->ruled_out = ruled_out;
    }
    return is_answered;
}
