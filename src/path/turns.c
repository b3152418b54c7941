/* A walk, depth first, along cheapest routes. A place is counted when the walk turns back from it, and until then its
 * value holds the way that the walk came to it.
 *
 * It finds the routes that it was not given as it goes: where one takes a slant and then a straight step, another
 * may take them the other way round. So slants are walked first. In the open that gives line after line of places
 * from which the same two steps lead on, and those have loops of their own. */
#include "path/turns.h"

enum { LINE_PLACES_PER_STEP = 8 };

/* The notes and the graph, copied to where the walk's writes cannot be taken to change them. */
typedef struct turn_walk {
    const ew_graph *graph;
    uint64_t *seen, *settled;
    uint32_t *values;
    uint8_t *dirs;
    const uint8_t *moves;
    const uint64_t *rough;
    const uint32_t *offsets;
    unsigned slants;
} turn_walk;

void ew_turns_start(ew_turns *turns, ew_notes *notes, ew_place start, ew_place goal)
{
    *turns = (ew_turns){.start = start, .at = start};
    ew_notes_clear_plane(notes, notes->settled);
    notes_reach(notes, goal);
    set_bit(notes->seen, goal);
    set_bit(notes->settled, goal);
    notes->values[goal] = 0;
    notes->dirs[goal] = EW_ALL_DIRS;
    notes->values[start] = EW_DIR_NONE;
}

/* Whether a route may take a straight step to a place and then a slant, instead of the slant first. */
static inline bool can_swap_at(const turn_walk *w, ew_place between, unsigned slant)
{
    return w->moves[between] >> slant & 1U && !bit_is_set(w->rough, between);
}

/* Walks straight on from a place, for as long as each next one is new and only the swap leads from it. Returns the
 * first of which more may be true; it has its slant. */
static inline ew_place walk_line(const turn_walk *w, ew_place place, unsigned slant, unsigned straight)
{
    uint32_t step = w->offsets[straight];
    uint32_t aside = w->offsets[slant];
    unsigned straights = straights_beside(w->graph, slant);
    while ((w->values[place + aside] & straights) == 1U << straight && w->moves[place] >> straight & 1U &&
           can_swap_at(w, place + step, slant) && !bit_is_set(w->seen, place + step)) {
        w->dirs[place] = (uint8_t)(1U << slant | 1U << straight);
        place += step;
        w->values[place] = straight;
    }
    w->dirs[place] = (uint8_t)(1U << slant);
    return place;
}

/* Counts back along a line from a place that is counted, over those that the same two steps leave. Returns the first
 * that it did not count. */
static inline ew_place count_line(const turn_walk *w, ew_place place, unsigned straight)
{
    uint32_t step = w->offsets[straight];
    unsigned both = w->dirs[place - step];
    unsigned others = both & ~(1U << straight);
    if (others == 0 || (others & (others - 1)) != 0 || (both & w->slants) != others) {
        return place - step;
    }
    unsigned slant = lowest_set_bit(others);
    uint32_t aside = w->offsets[slant];
    uint32_t onwards = turns_going(w->values, w->dirs, place, straight);
    for (place -= step; w->dirs[place] == both && w->values[place] == straight; place -= step) {
        uint32_t slanting = turns_going(w->values, w->dirs, place + aside, slant);
        uint32_t fewest = slanting < onwards ? slanting : onwards;
        w->values[place] = fewest << EW_TURNS_SHIFT | both;
        w->dirs[place] = (uint8_t)((unsigned)(slanting == fewest) << slant | (unsigned)(onwards == fewest) << straight);
        set_bit(w->seen, place);
        set_bit(w->settled, place);
        onwards = fewest + (onwards != fewest);
    }
    return place;
}

/* Adds the routes that put off a place's slant, which leads to a place that is counted. */
static inline void swap_steps(const turn_walk *w, ew_place place, unsigned slant)
{
    unsigned straights = w->values[place + w->offsets[slant]] & straights_beside(w->graph, slant) & w->moves[place];
    for (; straights != 0; straights &= straights - 1) {
        unsigned straight = lowest_set_bit(straights);
        ew_place between = place + w->offsets[straight];
        if (can_swap_at(w, between, slant)) {
            w->dirs[place] |= (uint8_t)(1U << straight);
            if (!bit_is_set(w->settled, between)) {
                add_noted_dir(w->seen, w->dirs, between, slant);
            }
        }
    }
}

/* The first of some directions that leads to a place that is not yet counted, or EW_DIR_NONE. */
static inline unsigned first_uncounted(const turn_walk *w, ew_place place, unsigned dirs)
{
    for (; dirs != 0; dirs &= dirs - 1) {
        if (!bit_is_set(w->settled, place + w->offsets[lowest_set_bit(dirs)])) {
            return lowest_set_bit(dirs);
        }
    }
    return EW_DIR_NONE;
}

/* Moves on to a place that must be counted before this one, or else counts this one and moves back. */
static inline ew_place walk_or_count(const turn_walk *w, ew_place place, uint64_t *steps)
{
    unsigned slants = w->dirs[place] & w->slants;
    unsigned dir = first_uncounted(w, place, slants);
    if (dir == EW_DIR_NONE) {
        if (slants == w->dirs[place] && (slants & (slants - 1)) == 0) {
            unsigned slant = lowest_set_bit(slants);
            unsigned straights = w->values[place + w->offsets[slant]] & straights_beside(w->graph, slant);
            place = straights != 0 ? walk_line(w, place, slant, lowest_set_bit(straights)) : place;
        }
        for (; slants != 0; slants &= slants - 1) {
            swap_steps(w, place, lowest_set_bit(slants));
        }
        dir = first_uncounted(w, place, w->dirs[place] & ~w->slants);
    }
    if (dir != EW_DIR_NONE) {
        w->values[place + w->offsets[dir]] = dir;
        return place + w->offsets[dir];
    }
    unsigned came = w->values[place];
    count_turns_from(w->values, w->dirs, w->offsets, place);
    set_bit(w->seen, place);
    set_bit(w->settled, place);
    ++*steps;
    if (came == EW_DIR_NONE) {
        return place;
    }
    ew_place back = count_line(w, place, came);
    *steps += (uint64_t)((int32_t)(place - back) / (int32_t)w->offsets[came]) / LINE_PLACES_PER_STEP;
    return back;
}

bool ew_turns_advance(ew_turns *turns, ew_notes *notes, const ew_graph *graph, uint64_t limit)
{
    const turn_walk w = {
        .graph = graph,
        .seen = notes->seen,
        .settled = notes->settled,
        .values = notes->values,
        .dirs = notes->dirs,
        .moves = graph->layer->moves,
        .rough = graph->layer->rough,
        .offsets = graph->lattice->offsets,
        .slants = graph_slants(graph),
    };
    ew_turns now = *turns;
    while (!bit_is_set(w.settled, now.start) && now.steps < limit) {
        now.at = walk_or_count(&w, now.at, &now.steps);
    }
    *turns = now;
    return bit_is_set(w.settled, now.start);
}
