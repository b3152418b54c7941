/* Shows each deciding actor its neighbours. Later deciders see what earlier ones chose. */
#include "pilot/hand.h"
#include "world/store.h"

enum {
    DECIDE_REACH_CELLS = 2,                                 /* on each side of its own */
    DECIDE_MOST_RUNS = 2 * (2 * DECIDE_REACH_CELLS + 1) + 1 /* each row may wrap, and then the giants */
};

void ew_world_show(ew_world *world, uint32_t index, const ew_gait *gait, ew_vec2 thrust)
{
    const ew_slot *slot = &world->slots[index];
    ew_presence *presence = &world->presences[index];
    presence->course = ew_course_of(slot_feel(world, slot), gait, thrust);
    bool resting = slot->goal.kind == EW_GOAL_GOTO &&
                   (slot->status == EW_STATUS_ARRIVED || slot->steering.mode == EW_STEERING_SETTLED);
    presence->standing = slot->goal.kind == EW_GOAL_NONE ? 0 : ew_steering_standing(&slot->steering, resting);
}

/* The runs that hold every circle whose edge is within `sight` px of a point. */
static int runs_in_sight(const ew_crowd *crowd, uint32_t circle, ew_vec2 point, float sight, ew_run *runs)
{
    ew_run giants = band_run(crowd, crowd->grid.bands);
    if (circle >= giants.first) {
        runs[0] = (ew_run){0, giants.end};
        return 1;
    }
    float reach = sight + crowd->largest_radius;
    int column = crowd_line_at(crowd, point.x);
    int row = crowd_line_at(crowd, point.y);
    int left = max_i(crowd_line_at(crowd, point.x - reach), column - DECIDE_REACH_CELLS);
    int right = min_i(crowd_line_at(crowd, point.x + reach), column + DECIDE_REACH_CELLS);
    int top = max_i(crowd_line_at(crowd, point.y - reach), row - DECIDE_REACH_CELLS);
    int bottom = min_i(crowd_line_at(crowd, point.y + reach), row + DECIDE_REACH_CELLS);
    runs[0] = giants;
    int count = giants.first < giants.end;
    for (row = top; row <= bottom; row++) {
        count = add_cell_runs(crowd, grid_key(&crowd->grid, left, row), (uint32_t)(right - left + 1), runs, count);
    }
    return count;
}

/* Lists the circles in sight, itself among them. */
static int find_in_sight(const ew_world *world, uint32_t circle, const ew_outlook *outlook, float sight,
                         uint32_t *found)
{
    const ew_crowd *crowd = &world->crowd;
    ew_vec2 point = outlook->body->position;
    int count = 0;
    for (int narrowed = 0; narrowed <= EW_NARROWINGS; narrowed++) {
        ew_run runs[DECIDE_MOST_RUNS];
        int run_count = runs_in_sight(crowd, circle, point, sight, runs);
        count = world->kernels->find_near(&crowd->circles, runs, run_count, point, sight, 1.0f, found, EW_MAX_NEARBY);
        if (count < EW_MAX_NEARBY) {
            break;
        }
        sight = narrowed_sight(sight, outlook->radius);
    }
    return count;
}

/* The actor that it means to meet, or else itself. */
static uint32_t quarry_of(const ew_slot *slot, uint32_t index)
{
    bool pursues =
        slot->goal.kind == EW_GOAL_CHASE || slot->goal.kind == EW_GOAL_DRIFT || slot->goal.kind == EW_GOAL_DODGE;
    return pursues ? slot->goal.target.index : index;
}

static void survey_neighbours(const ew_world *world, uint32_t circle, const ew_outlook *outlook, ew_survey *survey)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t index = crowd->members[circle];
    const ew_slot *slot = &world->slots[index];
    uint32_t quarry = quarry_of(slot, index);
    uint32_t found[EW_MAX_NEARBY + EW_LANES];
    int found_count = find_in_sight(world, circle, outlook, survey->sight, found);

    ew_neighbour neighbours[EW_MAX_NEARBY];
    int count = 0;
    for (int i = 0; i < found_count; i++) {
        uint32_t other = crowd->members[found[i]];
        const ew_presence *presence = &world->presences[other];
        ew_neighbour *neighbour = &neighbours[count];
        neighbour->position = v2(crowd->circles.x[found[i]], crowd->circles.y[found[i]]);
        neighbour->velocity = course_velocity(presence->course, slot_velocity(world, other));
        neighbour->radius = presence->radius;
        neighbour->weight = presence_weight(presence);
        neighbour->internal.standing = presence->standing;
        if (presence->standing & EW_STANDING_RESTING) {
            neighbour->internal.goal = world->slots[other].goal.values;
        }
        count += (other != index) & (other != quarry) & ((presence->groups & slot->avoids) != 0);
    }
    ew_steering_see(survey, outlook, neighbours, count);
}

static void decide_for(ew_world *world, uint32_t circle)
{
    uint32_t index = world->crowd.members[circle];
    ew_slot *slot = &world->slots[index];
    const ew_presence *presence = &world->presences[index];
    ew_body body = slot_body(world, index);
    const ew_feel *feel = slot_feel(world, slot);
    bool has_goal = slot->goal.kind == EW_GOAL_GOTO;
    ew_outlook outlook = {
        .kernels = world->kernels,
        .body = &body,
        .feel = feel,
        .gait = gait_on(feel, terrain_under(&body, world->def.level)),
        .level = world->def.level,
        .wanted = slot->wanted,
        .has_wish = slot->wanted.strength > 0,
        .has_waypoint = true,
        .has_goal = has_goal,
        .waypoint = has_goal && world->is_open ? slot->goal.values : ew_pilot_waypoint(&world->pilots[index]),
        .goal = slot->goal.values,
        .radius = presence->radius,
        .weight = presence_weight(presence),
        .rank = index,
    };
    ew_survey survey;
    ew_steering_begin(&slot->steering, short_tick(world), &outlook, &survey);
    survey_neighbours(world, circle, &outlook, &survey);
    ew_steering_decide(&slot->steering, &outlook, &survey);
    ew_dir dir = slot->steering.mode == EW_STEERING_FOLLOW ? ew_input_dir(slot->wanted) : (ew_dir)slot->steering.dir;
    ew_world_show(world, index, outlook.gait, thrust_of_dir(feel, dir));
}

static void decide_in_band(void *context, int task)
{
    ew_world *world = context;
    ew_run run = band_run(&world->crowd, crowd_band(&world->crowd, task));
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        if (flag_of(world->deciding, world->crowd.members[circle])) {
            decide_for(world, circle);
        }
    }
}

void ew_crowd_decide(ew_world *world) { ew_crowd_run_by_colour(world, decide_in_band); }
