/* Moving a box in a straight line to the first wall, and finding the way on from there. */
#ifndef EW_LEVEL_SWEEP_H
#define EW_LEVEL_SWEEP_H

#include "level/wall.h"

typedef struct ew_contact {
    double fraction; /* of the way that was free */
    int face;        /* the one that stopped the box */
    unsigned faces;  /* a bit for each that could have: more than one at a corner */
    ew_wall wall;
} ew_contact;

/* Whether a wall stops the box on its way. If one does, `contact` is the first. */
bool ew_sweep(const ew_probe *probe, ew_dvec from, ew_dvec way, ew_contact *contact);

/* Whether the box is in the core of a wall that is not one-way. */
bool ew_probe_is_inside(const ew_probe *probe, ew_dvec at);

/* The nearest float position that is no further behind a face with that normal. */
ew_vec2 ew_round_outwards(const ew_probe *probe, ew_dvec at, ew_dvec normal);

/* The float position for a box at `at` that has come to lie against `face`: flush with it, and in no wall's core.
 * If there is none so near, it is `fallback`. */
ew_vec2 ew_settle(const ew_probe *probe, ew_dvec at, ew_face face, ew_vec2 fallback);

/* A face and whose it is. */
typedef struct ew_touch {
    ew_wall_name name;
    ew_face face;
} ew_touch;

typedef struct ew_slide {
    ew_touch along;
    ew_dvec direction; /* of length 1, or zero if the box meets the face head on */
    double run;        /* px that it can slide before the face ends or another wall begins */
    bool spent;        /* the face gets it nowhere: it is met head on, or ends here */
    bool cornered;     /* it cannot slide at all, because of `stopper` */
    ew_touch stopper;
} ew_slide;

/* The face along which a box at `at`, stopped by `contact`, goes on. `last_normal` is that of the face along which
 * it came, or zero. */
ew_slide ew_find_slide(const ew_probe *probe, ew_dvec at, ew_dvec way, const ew_contact *contact, ew_dvec last_normal);

/* How far a box can go in a direction before it has passed a wall, in px. */
double ew_distance_past(const ew_wall *wall, ew_dvec at, ew_dvec direction);

static inline ew_hit hit_of_touch(ew_touch touch, double fraction, ew_vec2 position)
{
    /* Adding zero turns a negative zero, which prints badly, into a plain one. */
    ew_vec2 normal = v2_add(dv_rounded(touch.face.normal), v2(0.0f, 0.0f));
    return (ew_hit){touch.name.kind, touch.name.cell, touch.name.shape, (float)fraction, position, normal};
}

#endif
