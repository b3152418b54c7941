/* Shows each deciding actor its neighbours. Later deciders see what earlier ones chose. */
#include "world/capsule.h"

enum {
    DECIDE_REACH_CELLS = 2,                                 /* on each side of its own */
    DECIDE_MOST_RUNS = 2 * (2 * DECIDE_REACH_CELLS + 1) + 1 /* each row may wrap, and then the giants */
};

/* The line of cells at a coordinate, as an offset from the actor's own. */
static int line_in_reach(const ew_crowd *crowd, float coordinate, uint32_t own_line)
{
    uint32_t line = crowd_line_at(crowd->cells_per_px, coordinate);
    return clamp_i((int32_t)(line - own_line), -DECIDE_REACH_CELLS, DECIDE_REACH_CELLS);
}

/* The runs that hold every circle that a survey can see. */
static int runs_in_sight(const ew_crowd *crowd, uint32_t circle, const ew_survey *survey, ew_run *runs)
{
    ew_run giants = band_run(crowd, crowd->grid.bands);
    if (circle >= giants.first) {
        runs[0] = (ew_run){0, giants.end};
        return 1;
    }
    float reach = survey->range + crowd->largest_radius;
    uint32_t column = crowd_line_at(crowd->cells_per_px, crowd->circles.x[circle]);
    uint32_t row = crowd_line_at(crowd->cells_per_px, crowd->circles.y[circle]);
    int left = line_in_reach(crowd, survey->eye.x - reach, column);
    int columns = max_i(line_in_reach(crowd, survey->eye.x + reach, column) - left, 0) + 1;
    int bottom = line_in_reach(crowd, survey->eye.y + reach, row);
    runs[0] = giants;
    int count = giants.first < giants.end;
    for (int down = line_in_reach(crowd, survey->eye.y - reach, row); down <= bottom; down++) {
        uint32_t key = grid_key(&crowd->grid, column + (uint32_t)left, row + (uint32_t)down);
        count = add_cell_runs(crowd, key, (uint32_t)columns, runs, count);
    }
    return count;
}

/* Lists the circles in sight, itself among them. */
static int find_in_sight(const ew_world *world, uint32_t circle, const ew_outlook *outlook, ew_survey *survey,
                         uint32_t *found)
{
    for (int narrowed = 0;; narrowed++) {
        ew_run runs[DECIDE_MOST_RUNS];
        int run_count = runs_in_sight(&world->crowd, circle, survey, runs);
        int count = world->kernels->find_near(&world->crowd.circles, runs, run_count, survey->eye.x, survey->eye.y,
                                              survey->range, 1.0f, found, EW_MAX_NEARBY);
        if (count < EW_MAX_NEARBY || narrowed == EW_NARROWINGS) {
            return count;
        }
        narrow_survey(survey, outlook);
    }
}

/* One that has reached its quarry holds its place, or the ring round a player would be for ever making way. */
static bool is_beside_quarry(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    if (slot->goal.kind != EW_GOAL_CHASE || !ew_world_has(world, slot->goal.target)) {
        return false;
    }
    uint32_t quarry = slot->goal.target.index;
    float beside = EW_RIVAL_SPREAD * (world->presences[index].radius + world->presences[quarry].radius);
    return v2_length_squared(v2_sub(slot_position(world, quarry), slot_position(world, index))) < beside * beside;
}

static ew_obstacle meet_circle(const ew_world *world, uint32_t circle, const ew_outlook *outlook, ew_survey *survey)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t index = circle_actor(crowd, circle);
    const ew_presence *presence = &world->presences[index];
    ew_neighbour neighbour = {
        .position = circle_centre(crowd, circle),
        .velocity = crowd->velocities[circle],
        .radius = presence->radius,
        .weight = presence_weight(presence),
        .internal.standing = presence->standing,
    };
    if (crowd->members[circle] & EW_MEMBER_BOX) {
        ew_capsule capsule = actor_capsule(world, index);
        ew_vec2 offset = v2_sub(outlook->body->position, neighbour.position);
        neighbour.position = v2_add(neighbour.position, collider_nearest((ew_collider){.half = capsule.spine}, offset));
        neighbour.radius = capsule.radius;
    }
    if ((presence->standing & EW_STANDING_RESTING) && could_be_mate(survey, outlook, &neighbour)) {
        neighbour.internal.goal = world->slots[index].goal.point;
    }
    return ew_survey_meet(survey, outlook, &neighbour);
}

static void survey_neighbours(const ew_world *world, uint32_t circle, const ew_outlook *outlook, ew_survey *survey)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t found[EW_MAX_NEARBY + EW_LANES];
    int found_count = find_in_sight(world, circle, outlook, survey, found);

    const ew_slot *slot = &world->slots[outlook->rank];
    if (slot->goal.kind == EW_GOAL_FORMATION || slot->goal.kind == EW_GOAL_TRAIL) {
        found_count = ew_drop_those_in_step(world, outlook->rank, found, found_count);
    }
    uint32_t quarry = quarry_of(&slot->goal);
    ew_vec2 position = outlook->body->position;
    float radius = outlook->radius;
    float plain_fear = survey->fear * share_of_yielding(outlook, 1.0f);
    /* A branch on whether each is plain would be mispredicted, so the others are left for a second pass. */
    int count = 0;
    int notable_count = 0;
    for (int i = 0; i < found_count; i++) {
        uint32_t other = found[i];
        uint32_t member = crowd->members[other];
        bool is_plain = member <= EW_MEMBER_INDEX;
        survey->obstacles[count] = obstacle_of(v2_sub(circle_centre(crowd, other), position), crowd->velocities[other],
                                               radius + crowd->circles.radius[other], plain_fear);
        count += is_plain & (other != circle) & (member != quarry);
        found[notable_count] = other;
        notable_count += !is_plain;
    }
    count = (slot->avoids & EW_PLAIN_GROUPS) ? count : 0;
    for (int i = 0; i < notable_count; i++) {
        uint32_t index = circle_actor(crowd, found[i]);
        if (found[i] != circle && index != quarry && (world->presences[index].groups & slot->avoids)) {
            survey->obstacles[count++] = meet_circle(world, found[i], outlook, survey);
        }
    }
    survey->count = count;
}

/* Only of one that has stalled is it worth fetching the pilot. */
static void note_traffic(const ew_world *world, uint32_t index, ew_outlook *outlook)
{
    const ew_slot *slot = &world->slots[index];
    outlook->has_traffic = world->traffic.capacity > 0;
    if (steering_has_stalled_for(&slot->steering, EW_STALLED_TIME)) {
        const ew_traffic_turn *turn = &const_state_of(&world->pilots[index])->mover.turn;
        uint64_t chance = hash_fold(world->tick, index) * EW_GOLDEN_STEP >> 32;
        outlook->is_in_traffic = slot->is_diverted || turn->stage != EW_STAGE_NONE;
        outlook->shuffles = turn->seniority > EW_SHUFFLE_ROUNDS && chance % EW_SHUFFLE_ODDS == 0;
    }
}

static void decide_for(ew_world *world, uint32_t circle)
{
    uint32_t index = circle_actor(&world->crowd, circle);
    ew_slot *slot = &world->slots[index];
    ew_presence *presence = &world->presences[index];
    ew_footing footing;
    slot_footing(world, slot, slot->terrain, &footing);
    ew_body body = slot_body(world, index);
    bool has_goal = slot->goal.kind == EW_GOAL_GOTO && !slot->is_diverted;
    ew_outlook outlook = {
        .kernels = world->kernels,
        .body = &body,
        .feel = slot_feel(world, slot),
        .gait = footing.gait,
        .agility = footing.agility,
        .level = world->def.level,
        .mover = world->is_open || slot->is_diverted ? NULL : &const_state_of(&world->pilots[index])->mover,
        .wish = slot->wanted.strength > 0 ? angle_dir(slot->wanted.angle) : EW_DIR_NONE,
        .has_waypoint = true,
        .has_goal = has_goal,
        .wants_link = mover_wants_link(&const_state_of(&world->pilots[index])->mover, world->def.level, slot->mask),
        .waypoint = has_goal && world->is_open ? slot->goal.point : ew_pilot_waypoint(&world->pilots[index]),
        .goal = slot->goal.point,
        .radius = presence->radius,
        .weight = presence_weight(presence),
        .caution = 1.0f,
        .rank = index,
    };
    note_traffic(world, index, &outlook);
    ew_survey survey;
    ew_steering_begin(&slot->steering, short_tick(world), &outlook, &survey);
    if (!is_beside_quarry(world, index)) {
        survey_neighbours(world, circle, &outlook, &survey);
    }
    ew_steering_decide(&slot->steering, &outlook, &survey);

    ew_dir dir = slot->steering.mode == EW_STEERING_FOLLOW ? outlook.wish : (ew_dir)slot->steering.dir;
    ew_course course = course_of(outlook.gait, outlook.agility, thrust_of_dir(outlook.feel, dir));
    presence->standing = slot_standing(slot);
    world->crowd.velocities[circle] = course_velocity(course, body.velocity);
    world->crowd.members[circle] = member_for(index, presence) | (world->crowd.members[circle] & EW_MEMBER_BOX);
}

/* Reading a band's circles in order is much quicker than missing the cache on them one by one. */
EW_FETCHER fetch_circles(const ew_crowd *crowd, ew_run run)
{
    for (uint32_t circle = run.first; circle < run.end; circle += EW_LANES) {
        EW_PREFETCH(&crowd->circles.x[circle]);
        EW_PREFETCH(&crowd->circles.y[circle]);
        EW_PREFETCH(&crowd->circles.radius[circle]);
        EW_PREFETCH(&crowd->velocities[circle]);
    }
}

static void decide_in_band(void *context, int task)
{
    ew_world *world = context;
    const ew_crowd *crowd = &world->crowd;
    ew_run run = band_run(crowd, crowd_band(crowd, task));
    fetch_circles(crowd, run);
    uint32_t deciders[EW_FETCH_WINDOW] = {0};
    for (uint32_t circle = run.first; circle < run.end;) {
        int count = 0;
        for (uint32_t end = window_end(circle, run); circle < end; circle++) {
            deciders[count] = circle;
            count += lane_flag(world->deciding, circle_actor(crowd, circle));
        }
        for (int i = 0; i < count; i++) {
            fetch_slot(world, circle_actor(crowd, deciders[i]));
        }
        for (int i = 0; i < count; i++) {
            decide_for(world, deciders[i]);
        }
    }
}

void ew_crowd_decide(ew_world *world) { ew_crowd_run_by_colour(world, decide_in_band); }
