/* The ground that the body reaches first ends at walls, at the horizon, or at ground that a threat reaches first. A
 * dead end has only walls. So an exit is a place on either other border that is off the threats' own way to the body:
 * the way on, the far side of a loop, or the way round a threat in a hall. */
#include "pilot/behaviours/flight.h"
#include "pilot/behaviours/vicinity.h"

/* Exits are sought while a threat could be here in so many s as the crow flies, or moves within a second's run.
 * One that stands still is simply left, since the way round it would lead round it for ever. */
#define ALARM_TIME 6.0f

/* A threat that is slower than this share of the body's speed may yet speed up to it. */
#define LEAST_THREAT_SPEED 0.4f

/* The s by which the body must beat the threats to a place. */
#define SAFE_LEAD 0.45f

/* A place is off the threats' way if coming by it would take them this many s longer. */
#define LEAST_DETOUR 1.0f

/* An exit is worth the s that the threats need to get there, less this share of the body's own. */
#define OWN_TIME_SHARE 0.5f

/* One with nothing but open ground for so many places round it is worth this many s more. A hall has room to get past a
 * threat, and a corridor that runs over the horizon may be a dead end. */
enum { OPEN_PLACES = 4 };
#define OPEN_WORTH 8.0f

/* One that lies straight ahead is worth this many s more, since the horizon moves with the body and would lure it to
 * and fro. One behind it, or nearer to the threats than it is, is worth as much less. */
#define ONWARD_WORTH 3.0f

/* The waypoint is this share of the threats' time ahead, between so many s and so many. A near one keeps the body on
 * the way that is known to be safe, and a far one lets it take corners well. */
#define WAYPOINT_SHARE 0.4f
#define NEAREST_WAYPOINT 0.3f
#define FURTHEST_WAYPOINT 1.0f

typedef struct exit_race {
    ew_vicinity vicinity;
    ew_arrivals threats, own;
    float speed_ratio; /* of the body to the threats */
} exit_race;

static bool needs_exit(const ew_flight *flight)
{
    const ew_level *level = flight->context->level;
    ew_level_info info = level ? ew_level_get_info(level) : (ew_level_info){0};
    bool is_alarmed = false;
    for (int i = 0; i < flight->threat_count; i++) {
        const ew_threat *threat = &flight->threats[i];
        is_alarmed |= threat->speed > 0.0f && threat->distance <= flight->speed + ALARM_TIME * threat->speed;
    }
    return is_alarmed && (info.columns > 0 || info.shape_count > 0);
}

/* Returns false if no threat can get here. */
static bool race_threats(exit_race *race, const ew_flight *flight)
{
    ew_vec2 start = ew_flight_foothold(flight);
    ew_vicinity_explore(&race->vicinity, flight->context, start);

    ew_racer threat = {.speed = max_f(flight->threat_speed, LEAST_THREAT_SPEED * flight->speed), .stride = 1};
    ew_vec2 threats[EW_MOST_THREATS];
    for (int i = 0; i < flight->threat_count; i++) {
        threats[i] = flight->threats[i].position;
    }
    ew_vicinity_race(&race->vicinity, &threat, threats, flight->threat_count, &race->threats);

    /* The body trails the point that it steers. */
    ew_racer own = {flight->speed, dir_stride(flight->context->feel), &race->threats, SAFE_LEAD + flight->inertia};
    ew_vicinity_race(&race->vicinity, &own, &start, 1, &race->own);
    race->speed_ratio = own.speed / threat.speed;
    return race->threats.times[0] < FLT_MAX;
}

/* The place must be one that the body reaches. Place 0 is where it starts. */
static bool is_off_threats_way(const exit_race *race, int place)
{
    float onward = (race->own.times[place] - race->own.times[0]) * race->speed_ratio;
    return race->threats.times[place] + onward > race->threats.times[0] + LEAST_DETOUR;
}

static bool is_exit(const exit_race *race, int place)
{
    if (race->own.times[place] == FLT_MAX || !is_off_threats_way(race, place)) {
        return false;
    }
    bool leads_on = race->vicinity.places[place].is_horizon;
    for (int dir = EW_DIR_E; dir < EW_DIR_NONE; dir += 2) {
        int next = ew_vicinity_step(&race->vicinity, place, (ew_dir)dir);
        leads_on |= next != EW_NOWHERE && race->own.times[next] == FLT_MAX;
    }
    return leads_on;
}

/* Where the body is after so many s of its way to a place, or a step further. */
static int place_on_way_to(const exit_race *race, int place, float seconds)
{
    while (race->own.from[place] != EW_NOWHERE && race->own.times[race->own.from[place]] >= seconds) {
        place = race->own.from[place];
    }
    return place;
}

static float worth_of_exit(const exit_race *race, int place, ew_dir held)
{
    ew_vec2 setting_out = v2_sub(ew_vicinity_point(&race->vicinity, place_on_way_to(race, place, NEAREST_WAYPOINT)),
                                 ew_vicinity_point(&race->vicinity, 0));
    float onward = v2_dot(dir_vector(held), v2_unit(setting_out));
    bool is_further = race->threats.times[place] > race->threats.times[0];
    return race->threats.times[place] - OWN_TIME_SHARE * race->own.times[place] +
           OPEN_WORTH * ew_vicinity_openness(&race->vicinity, place, OPEN_PLACES) +
           ONWARD_WORTH * (is_further ? onward : -1.0f);
}

bool ew_find_exit(const ew_flight *flight, ew_vec2 *waypoint, float *seconds)
{
    exit_race race;
    if (!needs_exit(flight) || !race_threats(&race, flight)) {
        return false;
    }
    int best = EW_NOWHERE;
    float most = -FLT_MAX;
    for (int place = 0; place < race.vicinity.count; place++) {
        float worth = is_exit(&race, place) ? worth_of_exit(&race, place, held_dir(flight->context->body)) : -FLT_MAX;
        best = worth > most ? place : best;
        most = max_f(worth, most);
    }
    if (best == EW_NOWHERE) {
        return false;
    }
    float ahead = clamp_f(WAYPOINT_SHARE * race.threats.times[0], NEAREST_WAYPOINT, FURTHEST_WAYPOINT);
    *waypoint = ew_vicinity_point(&race.vicinity, place_on_way_to(&race, best, ahead));
    *seconds = min_f(ahead, race.own.times[best]);
    return true;
}
