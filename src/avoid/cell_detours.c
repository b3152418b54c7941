/* Standing bodies, as walls to a stepper. It goes round them, or settles as near as they let it, or is barred. */
#include "avoid/cells.h"
#include "base/hash.h"

#include <stdlib.h>

/* It is not worth more than so many steps more to go round one who could be asked to step aside. */
#define POLITE_STEPS 4.5f

/* That counts as being held up for so many holds. */
enum { DETOUR_HOLDS = 5 };

/* A place to settle in is worth a walk of this many px for each px that it is nearer, or so many to one who must reach
 * its target. No walk to one is longer than so many steps. */
#define STEPS_PER_GAIN 6.0f
#define HUNTER_STEPS_PER_GAIN 40.0f
#define LONGEST_SETTLING 16.0f

/* One that has stopped for standing bodies looks round again every so many s. */
#define LOOK_AGAIN_TIME 0.5f

/* One that has been held up for so many holds since it set out looks along all its way. */
enum { FAR_LOOK_HOLDS = 4 };

typedef enum stander_kind {
    STANDER_NONE,
    STANDER_POLITE, /* it would make way if it were asked */
    STANDER_FIXED
} stander_kind;

/* The tick differs from one time to the next, so that no two always want the same tick's search. */
static bool is_due_to_look(const ew_cell_traffic *traffic, const ew_stepper *own)
{
    uint32_t period = (uint32_t)max_i(ticks_in(own->feel, LOOK_AGAIN_TIME), 1);
    uint32_t chance = (uint32_t)(hash_fold(traffic->tick / period, own->id) * EW_GOLDEN_STEP >> 32);
    return chance % period == traffic->tick % period;
}

/* Whether `other` has stopped at the place that `own` wants, or is cut off as it is, so that passing gains nothing. */
static bool is_mate(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_stepper *other)
{
    const ew_intent *mine = &own->mover->intent;
    const ew_intent *its = &other->mover->intent;
    bool is_cut_off = mover_is_cut_off(own->mover);
    return mine->has_target && its->has_target && mine->kind != EW_INTENT_PASS && !mover_is_waiting(other->mover) &&
           !mover_is_waiting(own->mover) && own->mover->turn.cell_stage != EW_CELL_CLEARING &&
           is_cut_off == mover_is_cut_off(other->mover) && mine->within >= 0.5f * its->within &&
           (is_cut_off || same_cell(step_cell_at(traffic->cell_size, mine->target.position),
                                    step_cell_at(traffic->cell_size, its->target.position)));
}

static stander_kind stander_in(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell)
{
    const ew_stepper *other = ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    if (!other) {
        ew_obstruction free_body = obstruction_in(traffic, own, cell, EW_DIR_NONE);
        return free_body == EW_OBSTRUCTION_FIXED     ? STANDER_FIXED
               : free_body == EW_OBSTRUCTION_PASSING ? STANDER_POLITE
                                                     : STANDER_NONE;
    }
    bool is_still = stepper_stands(&other->body);
    if (!gives_way_to(other, own)) {
        return is_still ? STANDER_FIXED : STANDER_NONE;
    }
    /* One that keeps near `own` would only move to be in the way again. */
    if ((other->wish != EW_DIR_NONE && !is_barred(other)) || other->leader == own->id) {
        return STANDER_NONE;
    }
    return other->wish == EW_DIR_NONE && is_mate(traffic, own, other) ? STANDER_FIXED : STANDER_POLITE;
}

static ew_scout *scout_from(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_vec2 *aim)
{
    ew_scout_begin(traffic->scout, &(ew_scout_def){.level = traffic->level, .body = &own->body, .feel = own->feel});
    ew_scout_set_out(traffic->scout, aim);
    return traffic->scout;
}

/* Looks for a walk of at most `most` px to the way beyond one of its cells, past none who stand as firm as `wall`. */
static bool step_round(const ew_cell_traffic *traffic, ew_stepper *own, const ew_cell_way *way, int beyond,
                       stander_kind wall, float most)
{
    ew_vec2 aim = middle_of_cell(traffic, way->cells[beyond]);
    ew_scout *scout = scout_from(traffic, own, &aim);
    /* The scout enters no link, so such a way is also rejoined beside its end. */
    ew_cell last = way->cells[way->count - 1];
    bool ends_in_link = is_link_cell(traffic, own, last);
    for (ew_find find; ew_scout_next(scout, &find) && find.cost < most;) {
        ew_cell cell = step_cell_at(traffic->cell_size, find.point);
        if (find.cost > 0.0f && stander_in(traffic, own, cell) >= wall) {
            continue;
        }
        bool is_by_link = ends_in_link && abs(cell.x - last.x) + abs(cell.y - last.y) == 1;
        if (find.cost > 0.0f && (index_on_way(way, cell) >= beyond || is_by_link)) {
            ew_vec2 points[EW_WAY_CELLS];
            int count = ew_scout_walk(scout, &find, points, EW_WAY_CELLS);
            ew_mover_detour(own->mover, points, count, traffic->cell_size);
            wish_along(traffic, own, points, count);
            return true;
        }
        ew_scout_go_on(scout, &find, v2(0.0f, 0.0f));
    }
    return false;
}

static float miss_from(const ew_stepper *own, ew_vec2 point)
{
    return max_f(intent_miss(&own->mover->intent, point), 0.0f);
}

/* A place in a crowd is as near as a point can be come to. One who hunts or keeps a distance has not arrived there. */
static void settle_on_cell(const ew_cell_traffic *traffic, ew_stepper *own)
{
    ew_mover *mover = own->mover;
    ew_vec2 points[EW_TRACK_POINTS] = {middle_of_cell(traffic, own->cell)};
    ew_scout *scout = scout_from(traffic, own, NULL);
    ew_find best = {.place = -1};
    float least = miss_from(own, points[0]);
    bool rests = mover->intent.kind == EW_INTENT_REST || mover->intent.kind == EW_INTENT_PASS;
    float worth = rests ? STEPS_PER_GAIN : HUNTER_STEPS_PER_GAIN;
    float longest = LONGEST_SETTLING * traffic->cell_size.x;
    for (ew_find find; ew_scout_next(scout, &find) && find.cost < min_f(worth * least, longest);) {
        if (find.cost > 0.0f &&
            stander_in(traffic, own, step_cell_at(traffic->cell_size, find.point)) != STANDER_NONE) {
            continue;
        }
        float cost = miss_from(own, find.point) + find.cost / worth;
        if (cost < least) {
            least = cost;
            best = find;
        }
        ew_scout_go_on(scout, &find, v2(0.0f, 0.0f));
    }
    int count = best.place < 0 ? 1 : ew_scout_walk(scout, &best, points, EW_TRACK_POINTS);
    ew_status status = mover_is_cut_off(mover) ? EW_STATUS_NO_PATH : rests ? EW_STATUS_ARRIVED : EW_STATUS_BLOCKED;
    ew_mover_begin_turn(mover, points, count, status);
    wish_along(traffic, own, points, count);
}

/* The first cell of a way from `first` on whose stander is, or is not, as firm as `kind`; its count if none. */
static int find_stander(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_cell_way *way, int first,
                        stander_kind kind, bool is_there)
{
    while (first < way->count && (stander_in(traffic, own, way->cells[first]) >= kind) != is_there) {
        first++;
    }
    return first;
}

/* Whether those who will not move have all the rest of its way, from the first cell on. */
static bool is_place_taken(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_cell_way *way)
{
    const ew_stepper *next = ew_cell_holder(traffic, own, way->cells[0], EW_HOLD_PLACE);
    return (next && gives_way_to(next, own) && stander_in(traffic, own, way->cells[0]) == STANDER_FIXED) ||
           (way->is_whole && !is_link_cell(traffic, own, way->cells[way->count - 1]) &&
            find_stander(traffic, own, way, 0, STANDER_FIXED, false) == way->count);
}

/* Having been held up counts, and not only standing: one that is pushed to and fro may never stall. */
static bool must_look_far(const ew_cell_traffic *traffic, const ew_stepper *own)
{
    const ew_mover *mover = own->mover;
    return (mover->turn.seniority >= FAR_LOOK_HOLDS || is_barred(own)) && mover->intent.has_target &&
           mover->state != EW_MOVER_TAKING_TURNS && mover->turn.cell_stage != EW_CELL_CLEARING &&
           is_due_to_look(traffic, own);
}

void ew_look_far(ew_cell_traffic *traffic, ew_stepper *own)
{
    if (!must_look_far(traffic, own)) {
        return;
    }
    ew_cell_way way;
    ew_find_cell_way(own->mover, traffic->cell_size, own->cell, &way);
    int first = find_stander(traffic, own, &way, 0, STANDER_FIXED, true);
    int beyond = find_stander(traffic, own, &way, first, STANDER_FIXED, false);
    if (first == way.count || (beyond == way.count && first > 0)) {
        own->mover->turn.cell_stage = EW_CELL_FREE;
    } else if (traffic->searches_left-- > 0) {
        bool has_way = beyond < way.count && step_round(traffic, own, &way, beyond, STANDER_FIXED, FLT_MAX);
        own->mover->turn.cell_stage = has_way ? EW_CELL_FREE : EW_CELL_BARRED;
    }
}

/* Goes round those who stand just ahead, if that is only a little further. It holds the stepper up too, so those who
 * keep getting in its way are pushed in the end. */
static void step_round_politely(const ew_cell_traffic *traffic, ew_stepper *own, const ew_cell_way *way)
{
    ew_traffic_turn *turn = &own->mover->turn;
    int beyond = find_stander(traffic, own, way, 0, STANDER_POLITE, false);
    float most = ((float)beyond + 1.0f + POLITE_STEPS) * traffic->cell_size.x;
    if (beyond < way->count && turn->cell_stage != EW_CELL_CLEARING &&
        step_round(traffic, own, way, beyond, STANDER_POLITE, most)) {
        turn->seniority = (uint16_t)min_i(turn->seniority + DETOUR_HOLDS, UINT16_MAX);
    }
}

/* It looks when it first meets a stander, and now and then while it stands there. */
void ew_step_round_standers(ew_cell_traffic *traffic, ew_stepper *own)
{
    const ew_mover *mover = own->mover;
    stander_kind next = stander_in(traffic, own, wished_cell(own));
    bool looks = next != STANDER_NONE && (!mover->was_hindered || is_due_to_look(traffic, own));
    if (!mover->intent.has_target || mover_is_waiting(mover) || !(looks || next == STANDER_FIXED)) {
        return;
    }
    ew_cell_way way;
    ew_find_cell_way(mover, traffic->cell_size, own->cell, &way);
    if (way.count == 0) {
        return;
    }
    if (is_place_taken(traffic, own, &way) || (mover_has_settled(mover) && next != STANDER_NONE)) {
        settle_on_cell(traffic, own);
        return;
    }
    bool would_go_round = next == STANDER_FIXED || (next == STANDER_POLITE && is_patient(own));
    if (looks && would_go_round) {
        step_round_politely(traffic, own, &way);
    }
}

void ew_review_settled_stepper(ew_cell_traffic *traffic, ew_stepper *own)
{
    if (own->wish != EW_DIR_NONE || !is_due_to_look(traffic, own)) {
        return;
    }
    /* It stays while its goal is taken, it has a neighbour who stands, and no nearer cell is free. */
    float miss = miss_from(own, middle_of_cell(traffic, own->cell));
    bool has_company = false;
    bool has_room = false;
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir = (ew_dir)((int)dir + dir_stride(own->feel))) {
        ew_cell cell = cell_towards(own->cell, dir);
        if (ew_may_stray(traffic, own, own->cell, dir)) {
            stander_kind kind = stander_in(traffic, own, cell);
            has_company |= kind != STANDER_NONE;
            has_room |= kind == STANDER_NONE &&
                        miss_from(own, middle_of_cell(traffic, cell)) < miss - 0.5f * traffic->cell_size.x;
        }
    }
    ew_cell goal = step_cell_at(traffic->cell_size, own->mover->intent.target.position);
    bool is_goal_free = own->mover->turn.status == EW_STATUS_ARRIVED && !same_cell(goal, own->cell) &&
                        !ew_cell_holder(traffic, own, goal, EW_HOLD_PLACE) &&
                        obstruction_in(traffic, own, goal, EW_DIR_NONE) == EW_OBSTRUCTION_NONE;
    if (!has_company || is_goal_free) {
        ew_mover_end_turn(own->mover);
        own->was_told = true;
    } else if (has_room || (own->mover->turn.status == EW_STATUS_BLOCKED && traffic->searches_left-- > 0)) {
        settle_on_cell(traffic, own);
    }
}
