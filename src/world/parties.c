#include "world/parties.h"

#include "motion/stepper.h"
#include "world/contacts.h"
#include "world/groups.h"

enum {
    MATE_RINGS = 2,   /* of cells round its own, within which an actor's mates lie */
    MOST_MATES = 64,  /* that one sees: those of the nearest rings */
    LONGEST_PARTY = 8 /* of those ahead that a follower knows */
};

#define NO_LEADER UINT32_MAX

/* A follower has come up against another within so many of its least gaps. */
#define MEETING_GAPS 1.5f

/* A solid follower stops so many times the two radii from its leader, at the least. */
#define FOLLOWER_SPREAD 1.125f

/* ---- Flocks ---- */

static bool slot_flocks(const ew_world *world, uint32_t index)
{
    return slot_is_live(world, index) && world->slots[index].goal.kind == EW_GOAL_FLOCK;
}

static ew_cell flock_cell(const ew_world *world, uint32_t index)
{
    ew_vec2 at = v2_scale(slot_position(world, index), world->parties.cells_per_px);
    return (ew_cell){floor_to_int(at.x), floor_to_int(at.y)};
}

static uint32_t flock_key(const ew_world *world, ew_cell cell)
{
    return (uint32_t)(((uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x) * EW_GOLDEN_STEP >> 40) &
           (world->parties.cells - 1);
}

static void list_flockers(ew_world *world, float range)
{
    ew_parties *parties = &world->parties;
    parties->cells_per_px = (float)MATE_RINGS / range;
    for (parties->cells = 1; 2 * parties->cells <= world->slot_count;) {
        parties->cells *= 2;
    }
    memset(actor_lists(world).heads, 0, parties->cells * sizeof(uint32_t));
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_flocks(world, index)) {
            list_actor(actor_lists(world), flock_key(world, flock_cell(world, index)), index);
        }
    }
}

static int add_mates_in_cell(const ew_world *world, uint32_t index, float range, ew_cell cell, ew_target *mates,
                             int count)
{
    ew_actor_lists lists = actor_lists(world);
    ew_vec2 position = slot_position(world, index);
    for (uint32_t link = lists.heads[flock_key(world, cell)]; link != 0 && count < MOST_MATES;
         link = lists.links[link - 1]) {
        uint32_t other = link - 1;
        if (v2_length_squared(v2_sub(slot_position(world, other), position)) <= range * range &&
            (world->presences[other].groups & world->presences[index].groups) && flock_cell(world, other).x == cell.x &&
            flock_cell(world, other).y == cell.y) {
            mates[count++] = (ew_target){slot_position(world, other), slot_velocity(world, other), 0.0f};
        }
    }
    return count;
}

static int find_mates(const ew_world *world, uint32_t index, float range, ew_target *mates)
{
    ew_cell own = flock_cell(world, index);
    int count = 0;
    for (int ring = 0; ring <= MATE_RINGS; ring++) {
        int inner_count = count;
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                count = add_mates_in_cell(world, index, range, (ew_cell){own.x + x, own.y + y}, mates, count);
            }
        }
        if (count == MOST_MATES) {
            /* A part of a ring would draw it to one side. */
            return inner_count > 1 ? inner_count : count;
        }
    }
    return count;
}

/* ---- Trails ---- */

/* The actor that one trails, or NO_LEADER. */
static uint32_t leader_of(const ew_world *world, uint32_t index)
{
    const ew_packed_goal *goal = &world->slots[index].goal;
    return goal->kind == EW_GOAL_TRAIL && ew_world_has(world, goal->target) ? goal->target.index : NO_LEADER;
}

static bool is_ahead_in_party(const ew_world *world, uint32_t index, uint32_t other)
{
    for (int i = 0; i < LONGEST_PARTY && index != NO_LEADER && index != other; i++) {
        index = leader_of(world, index);
    }
    return index == other;
}

/* The least gap that a follower can keep to another actor, in px. */
static float least_gap_to(const ew_world *world, uint32_t index, uint32_t other)
{
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    float mine = world->presences[index].radius;
    float theirs = world->presences[other].radius;
    return mine == 0.0f || theirs == 0.0f || !actors_block(world, index, other) ? 0.0f
           : feel->def.grid ? step_cell_size(feel, world->def.level).x
                            : FOLLOWER_SPREAD * (mine + theirs);
}

static bool faces_actor(const ew_world *world, uint32_t index, uint32_t other)
{
    ew_vec2 way = v2_sub(slot_position(world, other), slot_position(world, index));
    return v2_dot(dir_vector((ew_dir)world->slots[index].facing), way) > 0.0f;
}

/* A follower that its leader blocks cannot walk to where the leader turned back, so it starts its trail afresh when
 * they meet. Returns the least gap that it can keep. */
static float make_room_for_leader(ew_world *world, uint32_t index, uint32_t leader)
{
    float least = least_gap_to(world, index, leader);
    ew_pilot_state *state = state_of(&world->pilots[index]);
    bool rests = !lane_flag(world->steppers, index) && v2_is_zero(slot_velocity(world, leader));
    float meeting = faces_actor(world, leader, index) ? MEETING_GAPS * least : rests ? least : 0.0f;
    if (state->goal_kind == EW_GOAL_TRAIL &&
        v2_distance(slot_position(world, index), slot_position(world, leader)) < meeting) {
        state->trail = (ew_trail){0};
    }
    return least;
}

/* Whether a follower whose leader rests has come up against one further ahead in the party. It stops there, or the two
 * might for ever push each other off the same place. */
static bool has_met_its_party(const ew_world *world, uint32_t index, uint32_t leader)
{
    ew_vec2 position = slot_position(world, index);
    ew_vec2 way = v2_sub(slot_position(world, leader), position);
    uint32_t other = v2_is_zero(slot_velocity(world, leader)) ? leader_of(world, leader) : NO_LEADER;
    for (int i = 0; i < LONGEST_PARTY && other != NO_LEADER && other != index; i++) {
        ew_vec2 offset = v2_sub(slot_position(world, other), position);
        if (v2_length(offset) < MEETING_GAPS * least_gap_to(world, index, other) && v2_dot(offset, way) > 0.0f) {
            return true;
        }
        other = leader_of(world, other);
    }
    return false;
}

static bool goes_ahead_of(const ew_world *world, uint32_t index, uint32_t follower)
{
    return is_ahead_in_party(world, follower, index) && !faces_actor(world, index, follower);
}

/* Those on a trail keep their gaps, so they steer round each other only when one turns back. */
static int drop_party_in_file(const ew_world *world, uint32_t index, uint32_t *circles, int count)
{
    if (const_state_of(&world->pilots[index])->trail.count == 0) {
        return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        uint32_t other = circle_actor(&world->crowd, circles[i]);
        circles[kept] = circles[i];
        kept += !goes_ahead_of(world, other, index) && !goes_ahead_of(world, index, other);
    }
    return kept;
}

/* ---- The world's calls ---- */

void ew_world_lead_parties(ew_world *world)
{
    ew_actor_lists lists = actor_lists(world);
    bool has_groups = false;
    float range = 0.0f;
    memset(lists.heads, 0, world->slot_count * sizeof *lists.heads);
    for (uint32_t index = world->slot_count; index-- > 0;) {
        uint32_t group = ew_world_group_of(world, index);
        if (group != 0) {
            list_actor(lists, group - 1, index);
            has_groups = true;
        } else if (slot_flocks(world, index)) {
            ew_goal_def goal;
            slot_goal(world, index, &goal);
            range = max_f(range, max_f(goal.radius, world->def.pixel_size));
        }
    }
    world->parties.may_exist = has_groups || range > 0.0f;
    for (uint32_t group = 0; has_groups && group < world->slot_count; group++) {
        if (lists.heads[group] != 0) {
            ew_world_lead_group(world, lists.heads[group] - 1);
        }
    }
    if (range > 0.0f) {
        list_flockers(world, range);
    }
}

ew_input ew_world_call_party_pilot(ew_world *world, uint32_t index, const ew_body *body, const ew_goal_def *goal)
{
    ew_pilot *pilot = &world->pilots[index];
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    if (goal->kind == EW_GOAL_FLOCK) {
        const ew_pilot_state *state = const_state_of(pilot);
        ew_target mates[MOST_MATES];
        /* It reads them only on the tick when its wait runs out. */
        bool looks = state->goal_kind != EW_GOAL_FLOCK || state->memory.ticks <= 1;
        int count = looks ? find_mates(world, index, goal->radius, mates) : 0;
        return ew_pilot_flock(pilot, body, feel, mates, count, goal->radius, world->def.nav);
    }
    ew_body leader = slot_body(world, goal->target.index);
    ew_targets targets = {.leader = &leader, .leader_feel = slot_feel(world, &world->slots[goal->target.index])};
    ew_goal_def trail = *goal;
    trail.gap = max_f(goal->gap, make_room_for_leader(world, index, goal->target.index));
    if (has_met_its_party(world, index, goal->target.index)) {
        trail.gap = EW_MAX_COORDINATE;
    }
    return ew_pilot_pursue(pilot, body, feel, &trail, &targets, world->def.nav);
}

int ew_drop_those_in_step(const ew_world *world, uint32_t index, uint32_t *circles, int count)
{
    return world->slots[index].goal.kind == EW_GOAL_TRAIL ? drop_party_in_file(world, index, circles, count)
                                                          : ew_drop_ranks_in_step(world, index, circles, count);
}
