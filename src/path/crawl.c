/* Places wait in buckets by their estimates, and in no order within one. So a place may be taken too soon, and is taken
 * again when it gets a lower cost. In return they can be taken in batches, by loops with no branch that is hard to
 * predict, and estimates may be coarse. The search ends when every bucket up to that of its end is empty.
 *
 * Most steps lead to a place in the current bucket, and each batch waits for the last. So those places go straight into
 * the wave, and the others are put off, to be filed in their buckets many at a time. */
#include "path/crawl.h"

#include "base/bytes.h"

enum {
    BATCH_PLACES = 8, /* so that a word has a bit for each of their directions */
    BATCH_STEPS = 8 * BATCH_PLACES,
    BUCKET_COUNT = 1 << 15,

    /* A kind of arrival is the direction that leads back, and these. */
    ON_ROUGH = 8,
    ANY_WAY_ON = 16,

    WIDTH_FACTOR_BITS = 40
};

/* No cost or estimate that is added to one below this can overflow. */
static const uint32_t MOST_CRAWLED_COST = 1U << 30;

/* The steps of a batch that have lowered a cost. */
typedef struct bettered_places {
    ew_visit visits[BATCH_STEPS];
    uint8_t backs[BATCH_STEPS]; /* the direction that leads back */
    int count;
} bettered_places;

static inline ew_visit visit_of(ew_place place, uint32_t cost) { return (uint64_t)cost << 32 | place; }
static inline ew_place visit_place(ew_visit visit) { return (ew_place)visit; }
static inline uint32_t visit_cost(ew_visit visit) { return (uint32_t)(visit >> 32); }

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

/* ---- Estimates ---- */

/* A guide tells most on the side of the end where the crawl began, so only the difference that way round is taken. */
static inline int guide_gap(const ew_estimator *e, int guide, ew_place place)
{
    return (e->guides.costs[guide][place] ^ e->guide_signs[guide]) - e->guides_at_end[guide];
}

/* What the way from a place to the end costs at the least. No route between two places costs less than their distance
 * implies, or than the difference of their costs to a landmark, which rounding may have raised by 1. */
static inline uint32_t estimate_from(const ew_estimator *e, ew_place place)
{
    uint32_t row = (uint32_t)(place / EW_WORD_BITS * e->per_width >> WIDTH_FACTOR_BITS);
    int across = abs((int)(place - row * e->width) - e->end.x);
    int down = abs((int)row - e->end.y);
    uint32_t by_distance = (uint32_t)(across + down) * e->straight - (uint32_t)min_i(across, down) * e->saving;
    if (!e->guides.costs[0]) {
        return by_distance;
    }
    int coarse = guide_gap(e, 0, place);
    for (int i = 1; i < EW_GUIDE_COUNT; i++) {
        coarse = max_i(coarse, guide_gap(e, i, place));
    }
    return (uint32_t)max_i((int)by_distance, (coarse - 1) * e->coarse_unit);
}

/* Before `first` is taken off. */
static inline int bucket_for(const ew_estimator *e, uint32_t whole_cost)
{
    return (int)(whole_cost >> e->coarse_shift >> EW_BUCKET_SHIFT);
}

static ew_estimator estimator_for(const ew_graph *graph, ew_place from, ew_place to, ew_guides guides)
{
    uint32_t weight = to == EW_NO_PLACE ? 0 : graph->lightest;
    uint32_t width = (uint32_t)graph->lattice->width;
    ew_estimator estimator = {
        .end = place_cell(graph->lattice, to),
        .width = width,
        .per_width = ((uint64_t)EW_WORD_BITS << WIDTH_FACTOR_BITS) / width + 1,
        .straight = graph->lengths[0] * weight,
        .saving = diagonal_saving(graph) * weight,
        .coarse_shift = coarse_cost_shift(graph),
        .coarse_unit = 1 << coarse_cost_shift(graph),
        .guides = guides,
    };
    for (int i = 0; i < EW_GUIDE_COUNT && guides.costs[0]; i++) {
        estimator.guide_signs[i] = -(guides.costs[i][from] < guides.costs[i][to]);
        estimator.guides_at_end[i] = guides.costs[i][to] ^ estimator.guide_signs[i];
    }
    return estimator;
}

/* ---- The ground ---- */

/* Copies of what the inner loops read, so that the compiler knows that none of their stores changes it. */
typedef struct crawl_ground {
    const uint8_t *moves;
    const uint64_t *rough; /* null if no place is */
    unsigned if_rough, dirs;
} crawl_ground;

static crawl_ground crawl_ground_of(const ew_graph *graph)
{
    const ew_layer *layer = graph->layer;
    return (crawl_ground){layer->moves, layer->rough_count > 0 ? layer->rough : NULL,
                          layer->kind.ground.belts != 0 ? ANY_WAY_ON : ON_ROUGH, graph->dirs};
}

static inline uint8_t dirs_onward(const ew_crawl *crawl, const crawl_ground *ground, ew_place place, unsigned back)
{
    if (ground->rough) {
        back |= ground->if_rough * bit_is_set(ground->rough, place);
    }
    return crawl->onward[back][ground->moves[place] & ground->dirs];
}

/* ---- The buckets ---- */

static void file_put_off(ew_crawl *crawl)
{
    ew_crawl_slot *slots = crawl->slots;
    uint32_t *buckets = crawl->buckets;
    uint32_t spare = crawl->spare;
    uint32_t unused = crawl->unused;
    int last = crawl->last;
    if (unused + (uint32_t)crawl->put_off_count >= crawl->slot_count) {
        crawl->state = EW_OVERFLOWED;
        return;
    }
    for (const ew_put_off *each = crawl->put_off, *end = each + crawl->put_off_count; each < end; each++) {
        int bucket =
            clamp_i(bucket_for(&crawl->estimator, each->whole_cost) - crawl->first, crawl->now, BUCKET_COUNT - 1);
        uint32_t slot = spare;
        slots[unused].next = unused + 1;
        unused += slot == unused;
        spare = slots[slot].next;
        slots[slot] = (ew_crawl_slot){visit_place(each->visit), visit_cost(each->visit), buckets[bucket]};
        buckets[bucket] = slot;
        last = max_i(last, bucket);
    }
    crawl->put_off_count = 0;
    crawl->spare = spare;
    crawl->unused = unused;
    crawl->last = last;
}

/* Begins a wave with some of the current bucket, which must not be empty. */
static inline void draw_wave(ew_crawl *crawl, const crawl_ground *ground)
{
    const ew_notes *notes = crawl->notes;
    ew_wave *wave = &crawl->wave;
    uint32_t head = crawl->buckets[crawl->now];
    uint32_t next = head;
    ew_crawl_slot *slot = NULL;
    int count = 0;
    int drawn = 0;
    do {
        slot = &crawl->slots[next];
        next = slot->next;
        ew_place place = slot->place;
        wave->visits[count] = visit_of(place, slot->cost);
        wave->dirs[count] = dirs_onward(crawl, ground, place, lowest_set_bit(notes->dirs[place] | 1U << ANY_WAY_ON));
        count += notes->values[place] == slot->cost;
    } while (++drawn < EW_WAVE_PLACES / 2 && next != 0);
    slot->next = crawl->spare;
    crawl->spare = head;
    crawl->buckets[crawl->now] = next;
    crawl->steps += (uint64_t)(drawn - count);
    wave->first = 0;
    wave->end = count;
}

/* ---- The wave ---- */

/* Takes a batch from the wave, and tries every step from it. */
static EW_SPECIALISED void try_steps(ew_crawl *crawl, const ew_graph *graph, const uint8_t *terrains,
                                     bettered_places *bettered)
{
    ew_wave *wave = &crawl->wave;
    int taken = min_i(wave->end - wave->first, BATCH_PLACES);
    const ew_visit *visits = wave->visits + wave->first;
    uint64_t steps = read_u64(&(ew_reader){.data = wave->dirs + wave->first, .size = BATCH_PLACES});
    wave->first += taken;
    crawl->steps += (uint64_t)taken;

    uint64_t *seen = crawl->notes->seen;
    uint32_t *values = crawl->notes->values;
    uint8_t *dirs = crawl->notes->dirs;
    int count = 0;
    for (steps &= UINT64_MAX >> 8 * (BATCH_PLACES - taken); steps != 0; steps &= steps - 1) {
        unsigned bit = lowest_set_bit(steps);
        unsigned dir = bit % 8;
        ew_place from = visit_place(visits[bit / 8]);
        ew_visit visit = visits[bit / 8] + crawl->strides[dir];
        ew_place to = visit_place(visit);
        if (terrains) {
            /* Costs differ by little here, so a place is often bettered while it waits. Its old cost would spread. */
            visit = visit_of(to, values[from] + step_cost_over(graph, terrains, from, to, dir));
        }
        uint32_t cost = visit_cost(visit);
        uint32_t old = values[to] | (bit_is_set(seen, to) - 1U);
        set_bit(seen, to);
        values[to] = cost < old ? cost : old;
        dirs[to] = (uint8_t)((dirs[to] & ((cost < old) - 1U)) | (unsigned)(cost <= old) << (dir ^ 4U));
        bettered->visits[count] = visit;
        bettered->backs[count] = (uint8_t)(dir ^ 4U);
        count += cost < old;
    }
    bettered->count = count;
}

static inline void queue_bettered(ew_crawl *crawl, const crawl_ground *ground, const ew_estimator *estimator,
                                  const bettered_places *bettered)
{
    ew_wave *wave = &crawl->wave;
    int end = wave->end;
    int put_off_count = crawl->put_off_count;
    /* A wave that has no more room dies out, and the next takes up where it left off. */
    uint32_t too_dear = end + BATCH_STEPS <= EW_WAVE_PLACES ? crawl->too_dear : 0;
    for (int i = 0; i < bettered->count; i++) {
        ew_visit visit = bettered->visits[i];
        uint32_t whole_cost = visit_cost(visit) + estimate_from(estimator, visit_place(visit));
        uint8_t dirs = dirs_onward(crawl, ground, visit_place(visit), bettered->backs[i]);
        wave->visits[end] = visit;
        wave->dirs[end] = dirs;
        end += whole_cost < too_dear;
        crawl->put_off[put_off_count] = (ew_put_off){visit, whole_cost};
        put_off_count += whole_cost >= too_dear;
    }
    wave->end = end;
    crawl->put_off_count = put_off_count;
}

/* ---- The search ---- */

/* Each row that a route strays from its ends costs it a step, so the notes know beforehand which a bucket can reach. */
static void open_bucket(ew_crawl *crawl, const ew_graph *graph, int bucket)
{
    ew_notes *notes = crawl->notes;
    crawl->now = bucket;
    crawl->too_dear = (crawl_coarse_reach(crawl) + (1 << EW_BUCKET_SHIFT)) << crawl->estimator.coarse_shift;
    int steps = (int)(crawl->too_dear / (graph->lengths[0] * graph->lightest)) + 1;
    int row = (int)(crawl->from / notes->width);
    int twice_middle = crawl->to == EW_NO_PLACE ? 2 * row : row + crawl->estimator.end.y;
    int twice_spread = crawl->to == EW_NO_PLACE ? 2 * steps : steps;
    notes_reach(notes, (uint32_t)max_i((twice_middle - twice_spread) / 2, 0) * notes->width);
    notes_reach(notes,
                (uint32_t)min_i((twice_middle + twice_spread) / 2 + 1, graph->lattice->height) * notes->width - 1);
}

void ew_crawl_start(ew_crawl *crawl, const ew_graph *graph, ew_place from, ew_place to, ew_guides guides)
{
    ew_notes *notes = crawl->notes;
    ew_notes_clear(notes);
    set_bit(notes->seen, from);
    notes->values[from] = 0;
    notes->dirs[from] = 0;

    const ew_estimator *estimator = &crawl->estimator;
    crawl->estimator = estimator_for(graph, from, to, guides);
    memset(crawl->buckets, 0, (size_t)(crawl->last + 1) * sizeof *crawl->buckets);
    crawl->first = bucket_for(estimator, estimate_from(estimator, from));
    crawl->last = 0;
    crawl->spare = crawl->unused = 1;
    crawl->wave.first = crawl->wave.end = 0;
    crawl->put_off[0] = (ew_put_off){visit_of(from, 0), 0};
    crawl->put_off_count = 1;
    crawl->from = from;
    crawl->to = to;
    crawl->steps = 0;
    for (unsigned dir = 0; dir < 8; dir++) {
        crawl->strides[dir] = visit_of(0, graph->lengths[dir & 1U]) + (uint64_t)(int32_t)graph->lattice->offsets[dir];
    }
    open_bucket(crawl, graph, 0);
    bool is_in_range =
        to == EW_NO_PLACE || least_cost(graph, place_cell(graph->lattice, from), estimator->end) < MOST_CRAWLED_COST;
    crawl->state = is_in_range ? EW_GOING : EW_OVERFLOWED;
}

/* The current bucket is empty. Goes on to the next that is not. */
static void pass_bucket(ew_crawl *crawl, const ew_graph *graph)
{
    ew_notes *notes = crawl->notes;
    int next = crawl->now + 1;
    while (next < crawl->last && crawl->buckets[next] == 0) {
        next++;
    }
    open_bucket(crawl, graph, next);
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
    const crawl_ground ground = crawl_ground_of(graph);
    while (crawl->state == EW_GOING && crawl->steps < limit) {
        bool has_wave = crawl->wave.first < crawl->wave.end;
        if (crawl->put_off_count > (has_wave ? EW_MOST_PUT_OFF - BATCH_STEPS : 0)) {
            file_put_off(crawl);
        } else if (has_wave) {
            bettered_places bettered;
            if (graph->terrains) {
                try_steps(crawl, graph, graph->terrains, &bettered);
            } else {
                try_steps(crawl, graph, NULL, &bettered);
            }
            queue_bettered(crawl, &ground, &estimator, &bettered);
        } else if (crawl->buckets[crawl->now] != 0) {
            draw_wave(crawl, &ground);
        } else {
            pass_bucket(crawl, graph);
        }
    }
}
