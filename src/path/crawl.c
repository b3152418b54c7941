/* Places wait in buckets by their estimates, and in no order within one. So a place may be taken too soon, and is taken
 * again when it gets a lower cost. In return they can be taken in batches, by three loops with no branch that is hard
 * to predict, and estimates may be coarse. The search ends when every bucket up to that of its end is empty. */
#include "path/crawl.h"

enum {
    BATCH_PLACES = 8, /* so that a word has a bit for each of their directions */
    BATCH_STEPS = 8 * BATCH_PLACES,
    BUCKET_COUNT = 1 << 14,

    /* A kind of arrival is the direction that leads back, and these. */
    ON_ROUGH = 8,
    ANY_WAY_ON = 16,

    WIDTH_FACTOR_BITS = 40
};

/* No cost or estimate that is added to one below this can overflow. */
static const uint32_t MOST_CRAWLED_COST = 1U << 30;

typedef struct crawl_batch {
    ew_place places[BATCH_PLACES];
    uint32_t costs[BATCH_PLACES];
    uint64_t steps; /* to be tried: a byte of directions for each place */
    ew_place bettered[BATCH_STEPS];
    int bettered_count;
} crawl_batch;

/* But on belts, a cheapest route never turns by more than a right angle. On smooth ground it turns by an eighth at
 * most, or by a right angle between straight steps where a wall keeps it from cutting the corner. */
static unsigned dirs_worth_trying(unsigned arrival, unsigned moves)
{
    unsigned back = 1U << arrival % 8;
    unsigned needless = back | dirs_turned(back, 1) | dirs_turned(back, 7);
    if (!(arrival & ON_ROUGH)) {
        unsigned could_cut = arrival % 2 ? needless : needless & moves;
        needless |= dirs_turned(could_cut, 1) | dirs_turned(could_cut, 7);
    }
    return arrival & ANY_WAY_ON ? moves : moves & ~needless;
}

void ew_crawl_init(ew_crawl *crawl, ew_notes *notes, uint32_t slot_count, ew_arena *arena)
{
    crawl->notes = notes;
    crawl->slots = ew_arena_take(arena, slot_count, sizeof *crawl->slots);
    crawl->slot_count = slot_count;
    crawl->buckets = ew_arena_take(arena, BUCKET_COUNT, sizeof *crawl->buckets);
    for (unsigned arrival = 0; arrival < EW_ARRIVAL_KINDS; arrival++) {
        for (unsigned moves = 0; moves <= EW_ALL_DIRS; moves++) {
            crawl->onward[arrival][moves] = (uint8_t)dirs_worth_trying(arrival, moves);
        }
    }
}

/* The bucket for a place of some cost, before `first` is taken off. No route between two places costs less than their
 * distance implies, or than the difference of their costs to a landmark, which rounding may have raised by 1. */
static inline int bucket_for(const ew_estimator *e, ew_place place, uint32_t cost)
{
    uint32_t row = (uint32_t)(place / EW_WORD_BITS * e->per_width >> WIDTH_FACTOR_BITS);
    int across = abs((int)(place - row * e->width) - e->end.x);
    int down = abs((int)row - e->end.y);
    uint32_t by_distance = (uint32_t)(across + down) * e->straight - (uint32_t)min_i(across, down) * e->saving;
    int most = (int)((cost + by_distance) >> e->coarse_shift);
    if (e->guides.costs[0]) {
        int by_landmarks = 0;
        for (int i = 0; i < EW_GUIDE_COUNT; i++) {
            by_landmarks = max_i(by_landmarks, abs(e->guides.costs[i][place] - e->guides_at_end[i]));
        }
        most = max_i(most, (int)(cost >> e->coarse_shift) + by_landmarks - 1);
    }
    return most >> EW_BUCKET_SHIFT;
}

static inline void take_batch(ew_crawl *crawl, const ew_graph *graph, crawl_batch *batch)
{
    const ew_layer *layer = graph->layer;
    const ew_notes *notes = crawl->notes;
    unsigned if_rough = layer->kind.ground.belts != 0 ? ANY_WAY_ON : ON_ROUGH;
    ew_crawl_slot *slot = NULL;
    uint32_t next = crawl->wave;
    uint64_t steps = 0;
    int count = 0;
    do {
        slot = &crawl->slots[next];
        next = slot->next;
        ew_place place = slot->place;
        uint32_t cost = slot->cost;
        unsigned arrival = lowest_set_bit(notes->dirs[place] | 1U << ANY_WAY_ON);
        if (layer->rough_count > 0) {
            arrival |= if_rough * bit_is_set(layer->rough, place);
        }
        unsigned dirs = crawl->onward[arrival][layer->moves[place] & graph->dirs];
        steps |= (uint64_t)(dirs & (0U - (notes->values[place] == cost))) << 8 * count;
        batch->places[count] = place;
        batch->costs[count] = cost;
    } while (++count < BATCH_PLACES && next != 0);
    batch->steps = steps;
    slot->next = crawl->spare;
    crawl->spare = crawl->wave;
    crawl->wave = next;
    crawl->steps += (uint64_t)count;
}

static inline void try_steps(const ew_notes *notes, const ew_graph *graph, crawl_batch *batch)
{
    uint64_t *seen = notes->seen;
    uint32_t *values = notes->values;
    uint8_t *dirs = notes->dirs;
    const uint8_t *terrains = graph->terrains;
    const uint32_t *offsets = graph->lattice->offsets;
    int count = 0;
    for (uint64_t steps = batch->steps; steps != 0; steps &= steps - 1) {
        unsigned bit = lowest_set_bit(steps);
        unsigned dir = bit % 8;
        ew_place from = batch->places[bit / 8];
        ew_place to = from + offsets[dir];
        uint32_t cost = batch->costs[bit / 8] + step_cost_over(graph, terrains, from, to, dir);
        uint32_t old = values[to] | (bit_is_set(seen, to) - 1U);
        set_bit(seen, to);
        values[to] = cost < old ? cost : old;
        dirs[to] = (uint8_t)((dirs[to] & ((cost < old) - 1U)) | (unsigned)(cost <= old) << (dir ^ 4U));
        batch->bettered[count] = to;
        count += cost < old;
    }
    batch->bettered_count = count;
}

static inline void queue_bettered(ew_crawl *crawl, const ew_estimator *estimator, const crawl_batch *batch)
{
    ew_notes *notes = crawl->notes;
    ew_crawl_slot *slots = crawl->slots;
    uint32_t spare = crawl->spare;
    uint32_t unused = crawl->unused;
    int last = crawl->last;
    for (int i = 0; i < batch->bettered_count; i++) {
        ew_place place = batch->bettered[i];
        uint32_t cost = notes->values[place];
        int bucket = min_i(max_i(bucket_for(estimator, place, cost) - crawl->first, crawl->now), BUCKET_COUNT - 1);
        uint32_t slot = spare;
        slots[unused].next = unused + 1;
        unused += slot == unused;
        spare = slots[slot].next;
        slots[slot] = (ew_crawl_slot){place, cost, crawl->buckets[bucket]};
        crawl->buckets[bucket] = slot;
        last = max_i(last, bucket);
        notes_reach(notes, place);
    }
    crawl->spare = spare;
    crawl->unused = unused;
    crawl->last = last;
}

void ew_crawl_start(ew_crawl *crawl, const ew_graph *graph, ew_place from, ew_place to, ew_guides guides)
{
    ew_notes *notes = crawl->notes;
    ew_notes_clear(notes);
    notes_reach(notes, from);
    set_bit(notes->seen, from);
    notes->values[from] = 0;
    notes->dirs[from] = 0;

    ew_estimator *estimator = &crawl->estimator;
    uint32_t weight = to == EW_NO_PLACE ? 0 : graph->lightest;
    *estimator = (ew_estimator){
        .end = place_cell(graph->lattice, to),
        .width = notes->width,
        .per_width = ((uint64_t)EW_WORD_BITS << WIDTH_FACTOR_BITS) / notes->width + 1,
        .straight = graph->lengths[0] * weight,
        .saving = diagonal_saving(graph) * weight,
        .coarse_shift = coarse_cost_shift(graph),
        .guides = guides,
    };
    for (int i = 0; i < EW_GUIDE_COUNT && guides.costs[0]; i++) {
        estimator->guides_at_end[i] = guides.costs[i][to];
    }

    memset(crawl->buckets, 0, (size_t)(crawl->last + 1) * sizeof *crawl->buckets);
    crawl->first = bucket_for(estimator, from, 0);
    crawl->now = crawl->last = 0;
    crawl->slots[1] = (ew_crawl_slot){from, 0, 0};
    crawl->wave = 1;
    crawl->spare = crawl->unused = 2;
    crawl->from = from;
    crawl->to = to;
    crawl->steps = 0;
    bool is_in_range =
        to == EW_NO_PLACE || least_cost(graph, place_cell(graph->lattice, from), estimator->end) < MOST_CRAWLED_COST;
    crawl->state = is_in_range ? EW_GOING : EW_OVERFLOWED;
}

/* The bucket now is empty. */
static void pass_bucket(ew_crawl *crawl)
{
    ew_notes *notes = crawl->notes;
    crawl->now++;
    uint32_t passed = crawl_coarse_reach(crawl) << crawl->estimator.coarse_shift;
    if (bit_is_set(notes->seen, crawl->to) && notes->values[crawl->to] < passed) {
        notes->dirs[crawl->from] = EW_ALL_DIRS; /* routes end here */
        crawl->state = EW_ARRIVED;
    } else if (crawl->now > crawl->last) {
        crawl->state = EW_FAILED;
    } else if (crawl->now == BUCKET_COUNT - 1 || passed > MOST_CRAWLED_COST) {
        crawl->state = EW_OVERFLOWED;
    }
}

void ew_crawl_advance(ew_crawl *crawl, const ew_graph *graph, uint64_t limit)
{
    const ew_estimator estimator = crawl->estimator;
    while (crawl->state == EW_GOING && crawl->steps < limit) {
        if (crawl->wave == 0) {
            crawl->wave = crawl->buckets[crawl->now];
            crawl->buckets[crawl->now] = 0;
        }
        if (crawl->wave == 0) {
            pass_bucket(crawl);
        } else if (crawl->unused + BATCH_STEPS >= crawl->slot_count) {
            crawl->state = EW_OVERFLOWED;
        } else {
            crawl_batch batch;
            take_batch(crawl, graph, &batch);
            try_steps(crawl->notes, graph, &batch);
            queue_bettered(crawl, &estimator, &batch);
        }
    }
}
