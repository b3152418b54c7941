/* A best-first search over the states of a body. A fork is a state from which every press is tried, and each new state
 * on the way becomes a fork. States are told apart only to a grain. If that leaves no fork to try, the search begins
 * again with a finer one, so it can work through all the places that a body with no inertia can stand on. */
#include "motion/press_run.h"

#include "base/hash.h"
#include "motion/action.h"
#include "motion/forecast.h"
#include "motion/stepper.h"
#include "motion/walls.h"

/* These bound the search's memory, which is about 40 KB of stack. */
enum { MOST_FORKS = 400, DEEPEST_RUN = 2 * EW_RUN_PRESSES, SEEN_BITS = 1 << 16, TILE_TALLIES = 256 };

/* Ticks that may be rehearsed: at first and again for each of the first two failures, and to better a run that will do.
 */
enum { SEARCH_TICKS = 8000, BETTERING_TICKS = 1500 };

/* The grain is a tile, halved up to so many times: that is about the least gap that walls can tell. */
enum { FINEST_GRAIN = 14 };

/* A state is new if it is so along either axis, among those that are within this many grains, and the same tile. */
#define ACROSS_GRAINS 64.0f

/* A change of press costs as much as running this share of a tile. */
#define PRESS_COST 0.5f

/* In choosing a fork, what its run has cost counts for this share. So little finds a run soon, if not the best. */
#define SPENT_SHARE 0.02f

/* Each fork that is tried puts back the others in its tile by this share of a tile, so the search spreads out. */
#define CROWDING_COST 0.05f

typedef struct run_fork {
    ew_vec2 position, velocity;
    uint16_t presses[DEEPEST_RUN];
    float spent; /* px that the body could have run in the time, and the cost of the presses */
    float rank;  /* px: the lower the better */
    uint8_t count;
    uint8_t tally; /* a hash of its tile */
} run_fork;

typedef struct press_search {
    const ew_run_request *request;
    ew_body body;            /* the one that is rehearsed */
    float step, tile, grain; /* px; a step is a tick's run */
    ew_vec2 grain_offset;    /* px, drawn afresh so that no two states are always taken for one */
    float least_way;         /* px, of any state so far */
    int ticks_left;
    run_fork best; /* of the runs that will do; it has no presses until there is one */
    int fork_count;
    run_fork forks[MOST_FORKS];
    uint8_t seen[SEEN_BITS / 8];
    uint16_t tried[TILE_TALLIES]; /* forks, by their tile */
} press_search;

/* ---- Rehearsing ---- */

static ew_gait rehearsed_gait(const press_search *search)
{
    ew_gait scratch;
    int terrain = terrain_under(&search->body, search->request->level);
    return *scaled_gait_on(search->request->feel, terrain, &search->body.internal, &scratch);
}

/* Adds a tick of a packed press to a fork's run, and moves the body. Returns false if that is of no use. */
static bool rehearse_tick(press_search *search, run_fork *fork, int press)
{
    int held = fork->count > 0 ? fork->presses[fork->count - 1] - press : -1;
    if (held < 0 || held >= EW_RUN_MOST_TICKS) {
        if (fork->count == DEEPEST_RUN) {
            return false;
        }
        fork->presses[fork->count++] = (uint16_t)press;
        fork->spent += PRESS_COST * search->tile;
    }
    uint16_t packed = ++fork->presses[fork->count - 1];
    ew_body *body = &search->body;
    ew_step step = {0};
    body->input = ew_input_from_dir(packed_press_dir(packed));
    body->input.strength &= packed_press_strength(packed);
    ew_body_move(body, search->request->feel, search->request->level, NULL, &step);
    bool has_changed = !v2_equal(fork->position, body->position) || !v2_equal(fork->velocity, body->velocity);
    fork->position = body->position;
    fork->velocity = body->velocity;
    fork->spent += search->step;
    search->ticks_left--;
    return has_changed;
}

/* The px that the body would slide in the open. */
static ew_vec2 rehearsed_slide(const press_search *search)
{
    ew_gait gait = rehearsed_gait(search);
    return ew_resting_point(search->request->feel, &gait, &(ew_motion){.velocity = search->body.velocity});
}

/* Walls turn a slide alike at any speed, so the whole of it is taken as one move. */
static ew_prospect judge_rehearsed(press_search *search, ew_vec2 slide)
{
    const ew_run_request *request = search->request;
    ew_body stopped = search->body;
    if (!v2_is_zero(slide)) {
        ew_step step;
        stopped.input = (ew_input){0};
        ew_move_among_walls(&stopped, request->feel, request->level, slide, &step);
        search->ticks_left--;
    }
    ew_prospect prospect = request->judge(request->asker, &search->body, &stopped);
    search->ticks_left -= prospect.ticks;
    return prospect;
}

/* Keeps a run that seems to do if it is the best yet. One that is to stop must still do once it has. */
static void finish_run(press_search *search, run_fork fork, ew_prospect prospect)
{
    const ew_run_request *request = search->request;
    if (request->stops) {
        const ew_body moving = search->body;
        ew_dir brake = EW_DIR_NONE;
        do {
            ew_gait gait = rehearsed_gait(search);
            brake = ew_stopping_dir(request->feel, &gait, fork.velocity, brake);
        } while (!v2_is_zero(fork.velocity) && rehearse_tick(search, &fork, (int)brake << EW_RUN_DIR_SHIFT));
        prospect = judge_rehearsed(search, v2(0.0f, 0.0f));
        prospect.will_do &= v2_is_zero(fork.velocity);
        search->body = moving;
    }
    fork.rank = prospect.way + fork.spent;
    if (prospect.will_do && fork.rank < search->best.rank) {
        search->best = fork;
        search->ticks_left = min_i(search->ticks_left, BETTERING_TICKS);
    }
}

/* ---- Forks ---- */

static uint64_t square_key(float x, float y, float side)
{
    return hash_scramble((uint64_t)(uint32_t)floor_to_int(x / side) << 32 | (uint32_t)floor_to_int(y / side));
}

/* Returns whether the body's state is new. The axes are judged apart, since they barely act on each other, and there
 * are far fewer states of each than of both. */
static bool note_state(press_search *search, ew_vec2 slide)
{
    ew_vec2 position = search->body.position;
    uint64_t across = square_key(position.x, position.y, min_f(search->tile, ACROSS_GRAINS * search->grain));
    ew_vec2 at = v2_add(v2_sub(position, search->request->body->position), search->grain_offset);
    const uint64_t axes[] = {square_key(at.x, at.x + slide.x, search->grain),
                             ~square_key(at.y, at.y + slide.y, search->grain)};
    bool is_new = false;
    for (int i = 0; i < 2; i++) {
        uint64_t bit = (axes[i] + across) % SEEN_BITS;
        is_new |= !(search->seen[bit / 8] >> bit % 8 & 1);
        search->seen[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return is_new;
}

static float fork_rank(const press_search *search, const run_fork *fork)
{
    return fork->rank + CROWDING_COST * search->tile * (float)search->tried[fork->tally];
}

/* With no room left, it may take the place of a worse one. */
static void add_fork(press_search *search, run_fork fork, float way)
{
    fork.rank = way + SPENT_SHARE * fork.spent;
    fork.tally = (uint8_t)(square_key(fork.position.x, fork.position.y, search->tile) % TILE_TALLIES);
    bool has_room = search->fork_count < MOST_FORKS;
    run_fork *place =
        &search->forks[has_room ? search->fork_count++ : ew_random_below(search->request->random, MOST_FORKS)];
    if (has_room || fork_rank(search, &fork) < fork_rank(search, place)) {
        *place = fork;
    }
}

static run_fork take_best_fork(press_search *search)
{
    int best = 0;
    float least = FLT_MAX;
    for (int i = 0; i < search->fork_count; i++) {
        float rank = fork_rank(search, &search->forks[i]);
        best = rank < least ? i : best;
        least = min_f(rank, least);
    }
    run_fork fork = search->forks[best];
    search->forks[best] = search->forks[--search->fork_count];
    search->tried[fork.tally]++;
    return fork;
}

/* Holds a press until it has lasted a hold and made a fork to go on from, or has met nothing new for a tile's run. */
static void try_press(press_search *search, run_fork fork, int press)
{
    const ew_run_request *request = search->request;
    search->body = *request->body;
    search->body.position = fork.position;
    search->body.velocity = fork.velocity;
    float stale = 0.0f;
    for (int ticks = 1; stale <= search->tile && rehearse_tick(search, &fork, press); ticks++) {
        ew_vec2 slide = rehearsed_slide(search);
        ew_prospect prospect = judge_rehearsed(search, slide);
        if (prospect.will_do) {
            finish_run(search, fork, prospect);
        }
        if ((prospect.will_do && !request->stops) || prospect.way == FLT_MAX || fork.spent > search->best.rank ||
            search->ticks_left <= 0) {
            return;
        }
        stale += search->step;
        if (note_state(search, slide) || prospect.way < search->least_way) {
            search->least_way = min_f(search->least_way, prospect.way);
            stale = 0.0f;
            add_fork(search, fork, prospect.way);
            if (ticks >= request->feel->internal.hold_ticks) {
                return;
            }
        }
    }
}

static void search_at_grain(press_search *search, int halvings)
{
    const ew_run_request *request = search->request;
    search->grain = search->tile / (float)(1 << halvings);
    search->grain_offset.x = ew_random_range(request->random, 0.0f, search->tile);
    search->grain_offset.y = ew_random_range(request->random, 0.0f, search->tile);
    memset(search->seen, 0, sizeof search->seen);
    memset(search->tried, 0, sizeof search->tried);
    add_fork(search, (run_fork){.position = request->body->position, .velocity = request->body->velocity}, 0.0f);
    while (search->fork_count > 0 && search->ticks_left > 0) {
        run_fork fork = take_best_fork(search);
        for (int dir = 0; dir <= EW_DIR_NONE; dir += dir_stride(request->feel)) {
            try_press(search, fork, dir << EW_RUN_DIR_SHIFT);
            if (request->feel->def.ways == EW_WAYS_ANY && dir != EW_DIR_NONE) {
                int gentleness = 1 + ew_random_below(request->random, 3);
                try_press(search, fork, dir << EW_RUN_DIR_SHIFT | gentleness << EW_RUN_GENTLENESS_SHIFT);
            }
        }
    }
}

ew_press_run ew_find_press_run(const ew_run_request *request)
{
    const ew_feel *feel = request->feel;
    press_search search = {
        .request = request,
        .body = *request->body,
        .tile = step_cell_size(feel, request->level).x,
        .least_way = FLT_MAX,
        .ticks_left = SEARCH_TICKS * (1 + min_i(request->failures, 2)),
        .best = {.rank = FLT_MAX},
    };
    ew_gait gait = rehearsed_gait(&search);
    search.step = ew_running_speed(feel, &gait) * feel->internal.tick_time;
    /* A coarse grain sees far, and a fine one threads a needle. Which is needed is not known, so it is drawn. */
    int halvings = ew_random_below(request->random, min_i(3 + request->failures, FINEST_GRAIN));
    for (; halvings <= FINEST_GRAIN && search.ticks_left > 0 && search.best.count == 0; halvings += 2) {
        search_at_grain(&search, halvings);
    }
    ew_press_run run;
    memcpy(run.presses, search.best.presses, sizeof run.presses);
    return run;
}

void ew_press_run_advance(ew_press_run *run, int32_t ticks)
{
    while (ticks > 0 && !run_is_over(run)) {
        int spent = min_i(ticks, packed_press_ticks(run->presses[0]));
        ticks -= spent;
        run->presses[0] = (uint16_t)(run->presses[0] - spent);
        if (run_is_over(run)) {
            memmove(run->presses, &run->presses[1], sizeof run->presses - sizeof *run->presses);
            run->presses[EW_RUN_PRESSES - 1] = 0;
        }
    }
}
