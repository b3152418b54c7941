/* Rounding a position beside a wall to floats. Plain rounding would sink a box a little with every step along a
 * slope, until it was inside. */
#include "level/sweep.h"

/* The nearest float that is not short of `value` in the sense of `sign`. */
static float round_towards(double value, double sign, double negligible)
{
    float nearest = (float)value;
    if ((value - (double)nearest) * sign <= negligible) {
        return nearest;
    }
    return nextafterf(nearest, sign > 0.0 ? FLT_MAX : -FLT_MAX);
}

ew_vec2 ew_round_outwards(const ew_probe *probe, ew_dvec at, ew_dvec normal)
{
    double negligible = negligible_distance(probe);
    return v2(round_towards(at.x, normal.x, negligible), round_towards(at.y, normal.y, negligible));
}

static bool can_round_to(const ew_probe *probe, ew_dvec at, ew_vec2 rounded)
{
    ew_probe exact = *probe;
    ew_contact contact;
    exact.lookahead = 0.0;
    return !ew_sweep(&exact, at, dv_sub(dv_of(rounded), at), &contact);
}

ew_vec2 ew_settle(const ew_probe *probe, ew_dvec at, ew_face face, ew_vec2 fallback)
{
    double depth = -face_distance(face, at);
    bool in_skin = depth > 0.0 && depth <= (double)probe->level->skin;
    ew_dvec lifted = in_skin ? dv_along(at, face.normal, depth) : at;
    ew_vec2 outward = ew_round_outwards(probe, lifted, face.normal);
    if (can_round_to(probe, at, outward)) {
        return outward;
    }
    /* Wedged between two walls. */
    for (unsigned corner = 0; corner < 4; corner++) {
        ew_vec2 rounded = ew_round_outwards(probe, at, dv(corner & 1U ? 1.0 : -1.0, corner & 2U ? 1.0 : -1.0));
        if (can_round_to(probe, at, rounded)) {
            return rounded;
        }
    }
    return fallback;
}
