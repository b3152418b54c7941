/* Rays, box casts and overlap tests. */
#include "level/sweep.h"

/* A ray is swept as the thinnest box, then carried on to the wall itself; but at a glancing angle, by no more
 * than this many times the gap. */
static const double MOST_RAY_CARRY = 16.0;

/* In tiles. Up to this width, one look at the whole area round a cast is cheaper than following it. */
static const float WIDEST_GLANCE = 64.0f;

/* Only at a corner can the face be in doubt, and the doubt may be a seam. */
static ew_touch touch_of_cast(const ew_probe *probe, ew_dvec at, ew_dvec way, const ew_contact *contact)
{
    if ((contact->faces & (contact->faces - 1)) == 0) {
        return (ew_touch){contact->wall.name, contact->wall.faces[contact->face]};
    }
    return ew_find_slide(probe, at, way, contact, dv(0.0, 0.0)).along;
}

static ew_hit hit_of_ray(const ew_probe *probe, ew_dvec from, ew_dvec way, double fraction, ew_touch touch)
{
    ew_face face = touch.face;
    double reach = probe_reach(probe, face.normal);
    face.offset -= reach;
    double gap = min_d(max_d(face_distance(face, dv_along(from, way, fraction)), 0.0), reach);
    double approach = max_d(-dv_dot(face.normal, way), dv_length(way) / MOST_RAY_CARRY);
    double carried = min_d(fraction + gap / approach, 1.0);
    return hit_of_touch(touch, carried, ew_round_outwards(probe, dv_along(from, way, carried), face.normal));
}

static bool way_is_plainly_free(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size)
{
    float narrower = min_f(fabsf(to.x - from.x) * level->tiles_per_px.x, fabsf(to.y - from.y) * level->tiles_per_px.y);
    return narrower < WIDEST_GLANCE && level_area_is_free(level, area_swept(from, to, size));
}

static bool cast_through_level(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size, ew_mask mask, ew_hit *hit)
{
    if (hit) {
        *hit = (ew_hit){.kind = EW_HIT_NONE, .fraction = 1.0f, .position = to};
    }
    if (!level || way_is_plainly_free(level, from, to, size)) {
        return false;
    }
    ew_probe probe = probe_of(level, size, mask);
    ew_dvec way = dv_sub(dv_of(to), dv_of(from));
    ew_contact contact;
    if (!ew_sweep(&probe, dv_of(from), way, &contact)) {
        return false;
    }
    if (hit) {
        ew_dvec at = dv_along(dv_of(from), way, contact.fraction);
        ew_touch touch = touch_of_cast(&probe, at, way, &contact);
        *hit = v2_is_zero(size) ? hit_of_ray(&probe, dv_of(from), way, contact.fraction, touch)
                                : hit_of_touch(touch, contact.fraction, ew_settle(&probe, at, touch.face, from));
    }
    return true;
}

bool ew_level_cast_ray(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_mask mask, ew_hit *hit)
{
    return cast_through_level(level, from, to, v2(0.0f, 0.0f), mask, hit);
}

bool ew_level_cast_box(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size, ew_mask mask, ew_hit *hit)
{
    return cast_through_level(level, from, to, size, mask, hit);
}

float ew_level_free_share(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size, ew_mask mask)
{
    if (!level || way_is_plainly_free(level, from, to, size)) {
        return 1.0f;
    }
    ew_probe probe = probe_of(level, size, mask);
    ew_contact contact;
    return ew_sweep(&probe, dv_of(from), dv_sub(dv_of(to), dv_of(from)), &contact) ? (float)contact.fraction : 1.0f;
}

bool ew_level_overlaps(const ew_level *level, ew_vec2 centre, ew_vec2 size, ew_mask mask)
{
    if (!level || way_is_plainly_free(level, centre, centre, size)) {
        return false;
    }
    ew_probe probe = probe_of(level, size, mask);
    return ew_probe_is_inside(&probe, dv_of(centre));
}
