#include "pilot/behaviours/vicinity.h"

#include "path/lattice.h"
#include "path/spacing.h"
#include "pilot/ground.h"

#include <string.h>

/* ---- Places ---- */

static ew_cell vicinity_cell_beside(const ew_vicinity *vicinity, int place, ew_dir dir)
{
    return (ew_cell){vicinity->places[place].column + dir_step_x(dir), vicinity->places[place].row + dir_step_y(dir)};
}

static ew_vec2 vicinity_cell_point(const ew_vicinity *vicinity, ew_cell cell)
{
    return v2_add(vicinity->corner, v2((float)cell.x * vicinity->pitch.x, (float)cell.y * vicinity->pitch.y));
}

ew_vec2 ew_vicinity_point(const ew_vicinity *vicinity, int place)
{
    return vicinity_cell_point(vicinity, (ew_cell){vicinity->places[place].column, vicinity->places[place].row});
}

int ew_vicinity_step(const ew_vicinity *vicinity, int place, ew_dir dir)
{
    ew_cell cell = vicinity_cell_beside(vicinity, place, dir);
    return (vicinity->places[place].steps >> dir & 1) ? vicinity->numbers[cell.y][cell.x] : EW_NOWHERE;
}

float ew_vicinity_openness(const ew_vicinity *vicinity, int place, int steps)
{
    ew_vicinity_place middle = vicinity->places[place];
    int count = 0;
    for (int row = max_i(middle.row - steps, 0); row <= min_i(middle.row + steps, EW_VICINITY_SIDE - 1); row++) {
        for (int column = max_i(middle.column - steps, 0); column <= min_i(middle.column + steps, EW_VICINITY_SIDE - 1);
             column++) {
            count += vicinity->numbers[row][column] != EW_NOWHERE;
        }
    }
    return (float)count / (float)((2 * steps + 1) * (2 * steps + 1));
}

/* Returns false if the vicinity has no room for it. */
static bool vicinity_include(ew_vicinity *vicinity, ew_cell cell)
{
    if (min_i(cell.x, cell.y) < 0 || max_i(cell.x, cell.y) >= EW_VICINITY_SIDE) {
        return false;
    }
    uint16_t *number = &vicinity->numbers[cell.y][cell.x];
    if (*number == EW_NOWHERE && vicinity->count < EW_VICINITY_PLACES) {
        *number = (uint16_t)vicinity->count++;
        vicinity->places[*number] = (ew_vicinity_place){.column = (uint8_t)cell.x, .row = (uint8_t)cell.y};
    }
    return *number != EW_NOWHERE;
}

static void vicinity_straight_steps(ew_vicinity *vicinity, const ew_pilot_context *context, int place)
{
    for (int dir = EW_DIR_E; dir < EW_DIR_NONE; dir += 2) {
        ew_cell cell = vicinity_cell_beside(vicinity, place, (ew_dir)dir);
        if (!ew_is_clear_between(context, ew_vicinity_point(vicinity, place), vicinity_cell_point(vicinity, cell))) {
            continue;
        }
        if (vicinity_include(vicinity, cell)) {
            vicinity->places[place].steps |= (uint8_t)(1 << dir);
        } else {
            vicinity->places[place].is_horizon = true;
        }
    }
}

static bool vicinity_has_two_steps(const ew_vicinity *vicinity, int place, ew_dir first, ew_dir second)
{
    int between = ew_vicinity_step(vicinity, place, first);
    return between != EW_NOWHERE && ew_vicinity_step(vicinity, between, second) != EW_NOWHERE;
}

/* A diagonal is open where its two straight steps are, in either order. */
static void vicinity_diagonal_steps(ew_vicinity *vicinity, int place)
{
    for (int dir = EW_DIR_SE; dir < EW_DIR_NONE; dir += 2) {
        ew_dir left = dir_turned((ew_dir)dir, -1);
        ew_dir right = dir_turned((ew_dir)dir, 1);
        if (vicinity_has_two_steps(vicinity, place, left, right) &&
            vicinity_has_two_steps(vicinity, place, right, left)) {
            vicinity->places[place].steps |= (uint8_t)(1 << dir);
        }
    }
}

void ew_vicinity_explore(ew_vicinity *vicinity, const ew_pilot_context *context, ew_vec2 from)
{
    const int middle = EW_VICINITY_SIDE / 2 - 1;
    ew_vec2 origin = ew_nav_origin(context->nav, context->body->size);
    ew_vec2 pitch = ew_nav_pitch(context->nav);
    vicinity->pitch = pitch;
    vicinity->corner = v2(origin.x + pitch.x * (floorf((from.x - origin.x) / pitch.x) - (float)middle),
                          origin.y + pitch.y * (floorf((from.y - origin.y) / pitch.y) - (float)middle));
    vicinity->count = 0;
    memset(vicinity->numbers, UINT8_MAX, sizeof vicinity->numbers);
    for (int corner = 0; corner < 4; corner++) {
        ew_cell cell = {middle + corner % 2, middle + corner / 2};
        if (ew_is_clear_between(context, from, vicinity_cell_point(vicinity, cell))) {
            vicinity_include(vicinity, cell);
        }
    }
    for (int place = 0; place < vicinity->count; place++) {
        vicinity_straight_steps(vicinity, context, place);
    }
    for (int place = 0; place < vicinity->count; place++) {
        vicinity_diagonal_steps(vicinity, place);
    }
}

/* ---- Arrivals ---- */

static bool vicinity_place_is_beside(const ew_vicinity *vicinity, int place, ew_vec2 point)
{
    ew_vec2 offset = v2_sub(ew_vicinity_point(vicinity, place), point);
    return fabsf(offset.x) < vicinity->pitch.x && fabsf(offset.y) < vicinity->pitch.y;
}

/* Starts a racer at the places round a point or, if there are none, on the horizon as if it came there straight. */
static void start_racer(ew_arrivals *arrivals, const ew_vicinity *vicinity, ew_vec2 from, float speed)
{
    bool is_inside = false;
    for (int place = 0; place < vicinity->count && !is_inside; place++) {
        is_inside = vicinity_place_is_beside(vicinity, place, from);
    }
    for (int place = 0; place < vicinity->count; place++) {
        if (is_inside ? vicinity_place_is_beside(vicinity, place, from) : vicinity->places[place].is_horizon) {
            float time = v2_distance(ew_vicinity_point(vicinity, place), from) / speed;
            arrivals->times[place] = min_f(time, arrivals->times[place]);
        }
    }
}

/* The places whose times have fallen since they were last run on from. Each is in it once at most. */
typedef struct place_queue {
    uint16_t places[EW_VICINITY_PLACES];
    bool holds[EW_VICINITY_PLACES];
    int first, length;
} place_queue;

static void enqueue_place(place_queue *queue, int place)
{
    if (!queue->holds[place]) {
        queue->holds[place] = true;
        queue->places[(queue->first + queue->length++) % EW_VICINITY_PLACES] = (uint16_t)place;
    }
}

static int dequeue_place(place_queue *queue)
{
    int place = queue->places[queue->first];
    queue->holds[place] = false;
    queue->first = (queue->first + 1) % EW_VICINITY_PLACES;
    queue->length--;
    return place;
}

void ew_vicinity_race(const ew_vicinity *vicinity, const ew_racer *racer, const ew_vec2 *starts, int count,
                      ew_arrivals *arrivals)
{
    for (int place = 0; place < EW_VICINITY_PLACES; place++) {
        arrivals->times[place] = FLT_MAX;
        arrivals->from[place] = EW_NOWHERE;
    }
    for (int i = 0; i < count; i++) {
        start_racer(arrivals, vicinity, starts[i], racer->speed);
    }
    ew_vec2 straight = v2_scale(vicinity->pitch, 1.0f / racer->speed);
    const float step_times[4] = {straight.x, v2_length(straight), straight.y, v2_length(straight)};
    place_queue queue = {0};
    for (int place = 0; place < vicinity->count; place++) {
        if (arrivals->times[place] < FLT_MAX) {
            enqueue_place(&queue, place);
        }
    }
    while (queue.length > 0) {
        int place = dequeue_place(&queue);
        for (int dir = 0; dir < EW_DIR_NONE; dir += racer->stride) {
            int next = ew_vicinity_step(vicinity, place, (ew_dir)dir);
            float time = arrivals->times[place] + step_times[dir % 4];
            if (next != EW_NOWHERE && time < arrivals->times[next] &&
                (!racer->rival || time + racer->lead < racer->rival->times[next])) {
                arrivals->times[next] = time;
                arrivals->from[next] = (uint16_t)place;
                enqueue_place(&queue, next);
            }
        }
    }
}
