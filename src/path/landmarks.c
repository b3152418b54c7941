/* Each landmark is the place with the greatest product of costs to those before it, which spreads them round the rim of
 * the level. The first is the furthest from where the work began. */
#include "path/landmarks.h"

enum { WORD_STEPS = 4 }; /* what copying the costs of 64 places counts as */

void ew_landmarks_init(ew_landmarks *landmarks, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena)
{
    for (int i = 0; i < EW_LANDMARK_COUNT; i++) {
        landmarks->costs[i] = ew_arena_take(arena, lattice_places(lattice), sizeof(uint16_t));
    }
    ew_notes_init(&landmarks->notes, lattice, lattice->height, arena);
    ew_crawl_init(&landmarks->crawl, &landmarks->notes, queue_size, arena);
}

static void begin_survey(ew_landmarks *landmarks, const ew_graph *graph, ew_place place)
{
    ew_crawl_start(&landmarks->crawl, graph, place, EW_NO_PLACE, (ew_guides){0});
    landmarks->crawl.steps = landmarks->steps;
    landmarks->next_word = 0;
    landmarks->furthest_product = -1.0;
}

void ew_landmarks_start(ew_landmarks *landmarks, const ew_graph *graph, ew_place place)
{
    landmarks->steps = 0;
    landmarks->origin = place;
    landmarks->surveyed = -1;
    begin_survey(landmarks, graph, place);
}

/* Where the crawl has overflowed, what it did not get to counts as no further than it got. */
static void copy_costs(ew_landmarks *landmarks, uint32_t word)
{
    const ew_crawl *crawl = &landmarks->crawl;
    uint16_t *costs = landmarks->costs[max_i(landmarks->surveyed, 0)];
    uint64_t most = crawl->state == EW_FAILED ? UINT16_MAX : least_u64(crawl_coarse_reach(crawl), UINT16_MAX);
    for (ew_place place = word * EW_WORD_BITS; place < (word + 1) * EW_WORD_BITS; place++) {
        uint32_t cost = landmarks->notes.values[place] | (bit_is_set(landmarks->notes.seen, place) - 1U);
        costs[place] = (uint16_t)least_u64(cost >> crawl->estimator.coarse_shift, most);
    }
}

/* Only the first and last of the places in a word are tried, which is near enough. */
static void look_for_furthest(ew_landmarks *landmarks, uint32_t word)
{
    uint64_t places = landmarks->notes.seen[word];
    for (int end = 0; end < 2 && places != 0; end++) {
        ew_place place = word * EW_WORD_BITS + (end ? highest_set_bit(places) : lowest_set_bit(places));
        double product = 1.0;
        for (int i = 0; i <= max_i(landmarks->surveyed, 0); i++) {
            product *= landmarks->costs[i][place];
        }
        if (product > landmarks->furthest_product) {
            landmarks->furthest = place;
            landmarks->furthest_product = product;
        }
    }
}

void ew_landmarks_advance(ew_landmarks *landmarks, const ew_graph *graph, uint64_t limit)
{
    while (!landmarks_are_ready(landmarks) && landmarks->steps < limit) {
        if (landmarks->crawl.state == EW_GOING) {
            ew_crawl_advance(&landmarks->crawl, graph, limit);
            landmarks->steps = landmarks->crawl.steps;
        } else if (landmarks->next_word < lattice_words(graph->lattice)) {
            copy_costs(landmarks, landmarks->next_word);
            look_for_furthest(landmarks, landmarks->next_word++);
            landmarks->steps += WORD_STEPS;
        } else {
            landmarks->steps++;
            if (++landmarks->surveyed < EW_LANDMARK_COUNT) {
                begin_survey(landmarks, graph, landmarks->furthest);
            }
        }
    }
}

ew_guides ew_landmarks_choose(const ew_landmarks *landmarks, ew_place start, ew_place goal)
{
    ew_guides guides = {0};
    int count = landmarks->surveyed;
    if (count < EW_GUIDE_COUNT || max_i(landmarks->costs[0][start], landmarks->costs[0][goal]) == UINT16_MAX) {
        return guides;
    }
    /* Each rank holds an estimate, and below it the landmark's number counted backwards, so that a tie goes to the
     * first. */
    int ranks[EW_GUIDE_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        int rank = (abs(landmarks->costs[i][start] - landmarks->costs[i][goal]) + 1) * EW_LANDMARK_COUNT - 1 - i;
        for (int guide = 0; guide < EW_GUIDE_COUNT; guide++) {
            int lower = min_i(rank, ranks[guide]);
            ranks[guide] = max_i(rank, ranks[guide]);
            rank = lower;
        }
    }
    guides.key = landmarks->origin;
    for (int guide = 0; guide < EW_GUIDE_COUNT; guide++) {
        int number = EW_LANDMARK_COUNT - 1 - ranks[guide] % EW_LANDMARK_COUNT;
        guides.costs[guide] = landmarks->costs[number];
        guides.key = guides.key * EW_LANDMARK_COUNT + (uint64_t)number;
    }
    /* Every place between the ends looks as good as the route to a landmark behind the search. One ahead of it tells
     * them apart. */
    guides.from_start = guides.costs[0][goal] < guides.costs[0][start];
    return guides;
}
