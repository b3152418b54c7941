/* The kernels, written once. Each kernels_*.c defines a vector type and its operations as the macros
 * that are undefined at the end of this file, and then includes it. A lane's arithmetic never
 * depends on V_WIDTH, so every instruction set gives the same bits. */

V_FUNCTION void V_NAME(find_due)(const ew_lanes *lanes, int first, int end, uint32_t tick, uint8_t *due)
{
    const uint32_t *alarms = lanes->alarms;
    const uint8_t *live = lanes->live;
    for (size_t block = (size_t)first; block < (size_t)end; block++) {
        unsigned flags = 0;
        for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
            flags |= V_FLAGS(V_MATCH(alarms + block * EW_LANES + lane, tick)) << lane;
        }
        due[block] = (uint8_t)(flags & live[block]);
    }
}

V_FUNCTION V_MASK V_NAME(leaves_room)(const ew_room_lanes *room, int lane, V_FLOAT x, V_FLOAT y)
{
    V_MASK across = V_OR(V_LESS(x, V_LOAD(room->left + lane)), V_LESS(V_LOAD(room->right + lane), x));
    V_MASK down = V_OR(V_LESS(y, V_LOAD(room->top + lane)), V_LESS(V_LOAD(room->bottom + lane), y));
    return V_OR(across, down);
}

/* Moves a block whose velocities do not change. Returns the flags of those that would leave their room. */
V_FUNCTION unsigned V_NAME(cruise)(ew_motion_lanes *motion, const ew_room_lanes *room, V_FLOAT tick_time)
{
    unsigned left_over = 0;
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        V_FLOAT x = V_LOAD(motion->x + lane);
        V_FLOAT y = V_LOAD(motion->y + lane);
        V_FLOAT next_x = V_ADD(x, V_MUL(V_LOAD(motion->vx + lane), tick_time));
        V_FLOAT next_y = V_ADD(y, V_MUL(V_LOAD(motion->vy + lane), tick_time));
        if (room) {
            V_MASK leaves = V_NAME(leaves_room)(room, lane, next_x, next_y);
            left_over |= V_FLAGS(leaves) << lane;
            next_x = V_SELECT(leaves, x, next_x);
            next_y = V_SELECT(leaves, y, next_y);
        }
        V_STORE(motion->x + lane, next_x);
        V_STORE(motion->y + lane, next_y);
    }
    return left_over;
}

/* drive_axis of physics.h. A coasting lane gains -0 and never snaps, which leaves just the decay. */
V_FUNCTION V_FLOAT V_NAME(drive_axis)(V_FLOAT velocity, V_FLOAT decay, V_FLOAT gain, V_FLOAT terminal, V_FLOAT snap)
{
    V_FLOAT next = V_ADD(V_MUL(velocity, decay), gain);
    return V_SELECT(V_LESS(V_ABS(V_SUB(next, terminal)), snap), terminal, next);
}

/* tick_travel of physics.h. */
V_FUNCTION V_FLOAT V_NAME(travel)(V_FLOAT before, V_FLOAT after, V_FLOAT tick_time, V_FLOAT lag)
{
    return V_ADD(V_MUL(after, tick_time), V_MUL(V_SUB(after, before), lag));
}

/* move_freely of physics.h, for a block. Sets its pace, and returns the flags of those left over. */
V_FUNCTION unsigned V_NAME(accelerate)(const ew_lanes *lanes, int block, V_FLOAT tick_time)
{
    ew_motion_lanes *motion = &lanes->motion[block];
    const ew_drive_lanes *drive = &lanes->drive[block];
    const V_FLOAT zero = V_SPLAT(0.0f);
    unsigned left_over = 0;
    unsigned changing = 0;
    unsigned moving = 0;
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        V_FLOAT x = V_LOAD(motion->x + lane);
        V_FLOAT y = V_LOAD(motion->y + lane);
        V_FLOAT vx = V_LOAD(motion->vx + lane);
        V_FLOAT vy = V_LOAD(motion->vy + lane);
        V_FLOAT decay = V_LOAD(drive->decay + lane);
        V_FLOAT snap = V_LOAD(drive->limit + lane);
        V_FLOAT lag = V_LOAD(drive->lag + lane);
        V_FLOAT ux =
            V_NAME(drive_axis)(vx, decay, V_LOAD(drive->gain_x + lane), V_LOAD(drive->terminal_x + lane), snap);
        V_FLOAT uy =
            V_NAME(drive_axis)(vy, decay, V_LOAD(drive->gain_y + lane), V_LOAD(drive->terminal_y + lane), snap);
        V_MASK stops = V_LESS(V_ADD(V_MUL(ux, ux), V_MUL(uy, uy)), V_SUB(zero, snap));
        V_FLOAT next_x = V_ADD(x, V_SELECT(stops, zero, V_NAME(travel)(vx, ux, tick_time, lag)));
        V_FLOAT next_y = V_ADD(y, V_SELECT(stops, zero, V_NAME(travel)(vy, uy, tick_time, lag)));
        ux = V_SELECT(stops, zero, ux);
        uy = V_SELECT(stops, zero, uy);

        V_MASK skip = V_FROM_FLAGS((unsigned)lanes->irregular[block] >> lane);
        if (lanes->room) {
            skip = V_OR(skip, V_NAME(leaves_room)(&lanes->room[block], lane, next_x, next_y));
        }
        V_STORE(motion->x + lane, V_SELECT(skip, x, next_x));
        V_STORE(motion->y + lane, V_SELECT(skip, y, next_y));
        V_STORE(motion->vx + lane, V_SELECT(skip, vx, ux));
        V_STORE(motion->vy + lane, V_SELECT(skip, vy, uy));
        left_over |= V_FLAGS(skip) << lane;
        changing |= V_FLAGS(V_OR(V_BITS_DIFFER(ux, vx), V_BITS_DIFFER(uy, vy)));
        moving |= V_FLAGS(V_LESS(zero, V_ADD(V_ABS(ux), V_ABS(uy))));
    }
    left_over &= lanes->live[block];
    lanes->paces[block] = (changing | left_over) ? EW_PACE_CHANGING : moving ? EW_PACE_STEADY : EW_PACE_STILL;
    return left_over;
}

V_FUNCTION int V_NAME(move)(const ew_lanes *shared, int first, int end, uint32_t *left_over)
{
    /* A copy, so that the compiler knows that no store changes the pointers. */
    const ew_lanes lanes = *shared;
    const V_FLOAT tick_time = V_SPLAT(lanes.tick_time);
    int count = 0;
    for (int block = first; block < end; block++) {
        unsigned flags = 0;
        if (lanes.paces[block] == EW_PACE_STEADY) {
            flags = V_NAME(cruise)(&lanes.motion[block], lanes.room ? &lanes.room[block] : NULL, tick_time);
        } else if (lanes.paces[block] == EW_PACE_CHANGING) {
            flags = V_NAME(accelerate)(&lanes, block, tick_time);
        }
        if (flags != 0) {
            count = list_flags(flags & lanes.live[block], (uint32_t)block * EW_LANES, left_over, count);
        }
    }
    return count;
}

/* The flags of the block from `first` whose centres are nearer a point than `reach` plus `spread` of their radii. */
V_FUNCTION unsigned V_NAME(near_flags)(const ew_circles *circles, size_t first, V_FLOAT x, V_FLOAT y, V_FLOAT reach,
                                       V_FLOAT spread)
{
    unsigned flags = 0;
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        V_FLOAT dx = V_SUB(V_LOAD(circles->x + first + lane), x);
        V_FLOAT dy = V_SUB(V_LOAD(circles->y + first + lane), y);
        V_FLOAT limit = V_ADD(reach, V_MUL(V_LOAD(circles->radius + first + lane), spread));
        flags |= V_FLAGS(V_LESS(V_ADD(V_MUL(dx, dx), V_MUL(dy, dy)), V_MUL(limit, limit))) << lane;
    }
    return flags;
}

V_FUNCTION int V_NAME(find_near)(const ew_circles *shared, const ew_run *runs, int run_count, float x, float y,
                                 float reach, float spread, uint32_t *found, int capacity)
{
    const ew_circles circles = *shared;
    int count = 0;
    for (int i = 0; i < run_count; i++) {
        uint32_t first = runs[i].first;
        uint32_t end = runs[i].end;
        /* Most runs are under a block long, so looking at an empty one is cheaper than asking whether it is. */
        do {
            unsigned flags =
                V_NAME(near_flags)(&circles, first, V_SPLAT(x), V_SPLAT(y), V_SPLAT(reach), V_SPLAT(spread));
            flags &= (1U << min_i((int)(end - first), EW_LANES)) - 1U;
            count = list_flags(flags, first, found, count);
            if (count >= capacity) {
                return capacity;
            }
            first += EW_LANES;
        } while (first < end);
    }
    return count;
}

V_FUNCTION int V_NAME(screen)(const ew_circles *shared, uint32_t first, int count, const uint32_t *others, float spread,
                              ew_screened *found)
{
    const ew_circles circles = *shared;
    int listed = 0;
    for (int i = 0; i < count; i++) {
        uint32_t own = first + (uint32_t)i;
        V_FLOAT x = V_SPLAT(circles.x[own]);
        V_FLOAT y = V_SPLAT(circles.y[own]);
        V_FLOAT reach = V_SPLAT(circles.radius[own] * spread);
        /* Looking at its own block lists a circle whatever else is there, with no branch. */
        uint32_t other = others[i] == UINT32_MAX ? own : others[i];
        unsigned in_next = V_NAME(near_flags)(&circles, (size_t)own + 1, x, y, reach, V_SPLAT(spread));
        unsigned in_other = V_NAME(near_flags)(&circles, other, x, y, reach, V_SPLAT(spread));
        found[listed] = (ew_screened){(uint16_t)i, (uint8_t)in_next, (uint8_t)in_other};
        listed += (in_next | in_other) != 0;
    }
    return listed;
}

/* The danger from an obstacle to a body that keeps each of some velocities. */
V_FUNCTION V_FLOAT V_NAME(danger)(const ew_obstacle *obstacle, V_FLOAT vx, V_FLOAT vy, V_FLOAT horizon)
{
    const V_FLOAT zero = V_SPLAT(0.0f);
    V_FLOAT gap = V_MAX(V_SPLAT(obstacle->gap), zero);
    V_FLOAT ux = V_SUB(vx, V_SPLAT(obstacle->velocity.x));
    V_FLOAT uy = V_SUB(vy, V_SPLAT(obstacle->velocity.y));

    /* The time t of impact solves |offset - t u| = reach. One that is within reach strikes at once. */
    V_FLOAT closing =
        V_MAX(V_ADD(V_MUL(V_SPLAT(obstacle->offset.x), ux), V_MUL(V_SPLAT(obstacle->offset.y), uy)), zero);
    V_FLOAT speed_squared = V_ADD(V_MUL(ux, ux), V_MUL(uy, uy));
    V_FLOAT impact = V_SQRT(V_MAX(V_SUB(V_MUL(closing, closing), V_MUL(speed_squared, gap)), zero));
    V_FLOAT lateness = V_DIV(gap, V_MAX(V_MUL(V_ADD(closing, impact), horizon), V_SPLAT(EW_LEAST_DIVISOR)));
    V_FLOAT urgency = V_MAX(V_SUB(V_SPLAT(1.0f), lateness), zero);
    return V_MUL(V_MUL(impact, V_SPLAT(obstacle->fear)), V_MUL(urgency, urgency));
}

V_FUNCTION void V_NAME(weigh_dangers)(const ew_obstacle *obstacles, int count, const ew_compass *velocities,
                                      float horizon, float *dangers)
{
    V_FLOAT sums[EW_LANES / V_WIDTH];
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        sums[lane / V_WIDTH] = V_SPLAT(0.0f);
    }
    for (int i = 0; i < count; i++) {
        for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
            V_FLOAT danger = V_NAME(danger)(&obstacles[i], V_LOAD(velocities->x + lane), V_LOAD(velocities->y + lane),
                                            V_SPLAT(horizon));
            sums[lane / V_WIDTH] = V_ADD(sums[lane / V_WIDTH], danger);
        }
    }
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        V_STORE(dangers + lane, sums[lane / V_WIDTH]);
    }
}

V_FUNCTION V_FLOAT V_NAME(dot)(V_FLOAT x, V_FLOAT y, ew_vec2 other)
{
    return V_ADD(V_MUL(x, V_SPLAT(other.x)), V_MUL(y, V_SPLAT(other.y)));
}

V_FUNCTION V_FLOAT V_NAME(progress)(const ew_aims *aims, V_FLOAT x, V_FLOAT y)
{
    V_FLOAT straight = V_NAME(dot)(x, y, aims->heading);
    if (aims->straight_share == 1.0f) {
        return straight;
    }
    V_FLOAT across = V_ABS(V_SUB(V_SPLAT(aims->way.x), x));
    V_FLOAT down = V_ABS(V_SUB(V_SPLAT(aims->way.y), y));
    V_FLOAT walk = V_ADD(V_MAX(across, down), V_MUL(V_SPLAT(aims->slant), V_MIN(across, down)));
    V_FLOAT gained = V_SUB(V_SPLAT(aims->distance), walk);
    return V_ADD(gained, V_MUL(V_SPLAT(aims->straight_share), V_SUB(straight, gained)));
}

V_FUNCTION void V_NAME(score_strides)(const ew_aims *aims, const ew_compass *strides, const float *dangers,
                                      float *scores)
{
    const V_FLOAT zero = V_SPLAT(0.0f);
    for (int lane = 0; lane < EW_LANES; lane += V_WIDTH) {
        V_FLOAT x = V_LOAD(strides->x + lane);
        V_FLOAT y = V_LOAD(strides->y + lane);
        V_FLOAT least = V_SELECT(V_FROM_FLAGS(aims->wished >> lane), V_SPLAT(1.0f), V_SPLAT(-FLT_MAX));
        V_FLOAT score = V_MAX(V_NAME(progress)(aims, x, y), least);
        score = V_ADD(score, V_SELECT(V_FROM_FLAGS(aims->held >> lane), V_SPLAT(aims->keep_bonus), zero));
        V_FLOAT right = V_SUB(V_MUL(V_SPLAT(aims->heading.x), y), V_MUL(V_SPLAT(aims->heading.y), x));
        score = V_ADD(score, V_MUL(V_SPLAT(aims->right_bonus), right));
        score = V_SUB(score, V_MUL(V_SPLAT(aims->danger_cost), V_LOAD(dangers + lane)));
        V_FLOAT shortfall = V_SPLAT(aims->lane_shortfall);
        V_FLOAT made_up =
            V_SUB(V_MAX(shortfall, zero), V_MAX(V_SUB(shortfall, V_NAME(dot)(x, y, aims->to_lane)), zero));
        V_STORE(scores + lane, V_ADD(score, V_MUL(V_SPLAT(aims->lane_worth), made_up)));
    }
}

static const ew_kernels V_NAME(kernels) = {
    V_NAME(find_due), V_NAME(move), V_NAME(find_near), V_NAME(screen), V_NAME(weigh_dangers), V_NAME(score_strides),
};

#undef V_NAME
#undef V_FUNCTION
#undef V_WIDTH
#undef V_FLOAT
#undef V_MASK
#undef V_LOAD
#undef V_STORE
#undef V_SPLAT
#undef V_ADD
#undef V_SUB
#undef V_MUL
#undef V_DIV
#undef V_SQRT
#undef V_ABS
#undef V_MIN
#undef V_MAX
#undef V_LESS
#undef V_BITS_DIFFER
#undef V_MATCH
#undef V_AND
#undef V_OR
#undef V_SELECT
#undef V_FLAGS
#undef V_FROM_FLAGS
