/* Where a box goes once a wall has stopped it.
 *
 * At a seam the box touches a corner of the next wall, and that wall alone cannot tell which of its two faces is
 * real. So each face in contact is tried, and a face counts only if the box can slide along it. That holds alike
 * for cells, shapes and any mix of them, and nothing has to be merged when a door opens. */
#include "level/sweep.h"

/* More faces than this never touch one box in directions that differ, short of a level made to. */
enum { MOST_SLIDE_CHOICES = 8 };

/* How far to look back for the face along which a box came, in skins: clear of the skins on both sides. */
static const double LOOK_BACK_SKINS = 4.0;

typedef struct slide_choices {
    ew_dvec at, way;
    int count;
    ew_slide slides[MOST_SLIDE_CHOICES];
} slide_choices;

double ew_distance_past(const ew_wall *wall, ew_dvec at, ew_dvec direction)
{
    double distance = DBL_MAX;
    for (int i = 0; i < wall->face_count; i++) {
        double rate = dv_dot(wall->faces[i].normal, direction);
        if (rate > EW_NEGLIGIBLE) {
            distance = min_d(distance, -face_distance(wall->faces[i], at) / rate);
        }
    }
    return distance;
}

static void add_slide_choice(slide_choices *choices, const ew_wall *wall, ew_face face)
{
    for (int i = 0; i < choices->count; i++) {
        if (same_normal(choices->slides[i].along.face.normal, face.normal)) {
            return;
        }
    }
    double into = -dv_dot(choices->way, face.normal);
    if (choices->count == MOST_SLIDE_CHOICES || (choices->count > 0 && into <= 0.0)) {
        return;
    }
    ew_dvec tangent = dv_left(face.normal);
    double sideways = dv_dot(choices->way, tangent);
    ew_slide slide = {.along = {wall->name, face}};
    if (fabs(sideways) > EW_NEGLIGIBLE * into) {
        slide.direction = dv_scale(tangent, sideways > 0.0 ? 1.0 : -1.0);
        slide.run = ew_distance_past(wall, choices->at, slide.direction);
    }
    choices->slides[choices->count++] = slide;
}

static void add_slide_choices(slide_choices *choices, const ew_contact *contact)
{
    add_slide_choice(choices, &contact->wall, contact->wall.faces[contact->face]);
    for (unsigned faces = contact->faces; faces != 0; faces &= faces - 1) {
        add_slide_choice(choices, &contact->wall, contact->wall.faces[level_lowest_bit(faces)]);
    }
}

/* Finds how far a slide really goes. A wall that stops it at once offers its own faces instead, as a ramp does. */
static void try_slide(const ew_probe *probe, slide_choices *choices, ew_slide *slide)
{
    double skin = (double)probe->level->skin;
    ew_contact contact;
    slide->spent = slide->run <= skin;
    /* At least a skin, so that every slide gets somewhere. */
    slide->run = max_d(min_d(slide->run, dv_length(choices->way)), skin);
    if (!ew_sweep(probe, choices->at, dv_scale(slide->direction, slide->run), &contact)) {
        return;
    }
    slide->run *= contact.fraction;
    if (slide->run < skin) {
        slide->cornered = true;
        slide->stopper = (ew_touch){contact.wall.name, contact.wall.faces[contact.face]};
        add_slide_choices(choices, &contact);
    }
}

/* At the mouth of a gap just as wide as itself, a box could slide on along the wall or turn in. It turns in,
 * whether it arrives in the middle of a step or between two, so the way that it came has the lower rank. */
static int rank_slide(const ew_probe *probe, ew_dvec at, const ew_slide *slide, ew_dvec last_normal)
{
    double back = -LOOK_BACK_SKINS * (double)probe->level->skin;
    ew_dvec normal = slide->along.face.normal;
    ew_contact contact;
    if (same_normal(normal, last_normal)) {
        return 0;
    }
    return ew_sweep(probe, dv_along(at, slide->direction, back), dv_scale(normal, back), &contact) ? 1 : 2;
}

static bool slide_is_better(const ew_probe *probe, const slide_choices *choices, const ew_slide *slide,
                            const ew_slide *other, ew_dvec last_normal)
{
    if (slide->cornered || other->cornered) {
        return !slide->cornered;
    }
    if (slide->spent != other->spent) {
        return other->spent;
    }
    int rank = rank_slide(probe, choices->at, slide, last_normal);
    int other_rank = rank_slide(probe, choices->at, other, last_normal);
    if (rank != other_rank) {
        return rank > other_rank;
    }
    return dv_dot(slide->direction, choices->way) > dv_dot(other->direction, choices->way);
}

ew_slide ew_find_slide(const ew_probe *probe, ew_dvec at, ew_dvec way, const ew_contact *contact, ew_dvec last_normal)
{
    slide_choices choices;
    choices.at = at;
    choices.way = way;
    choices.count = 0;
    add_slide_choices(&choices, contact);
    const ew_slide *best = &choices.slides[0];
    for (int i = 0; i < choices.count; i++) {
        try_slide(probe, &choices, &choices.slides[i]);
        if (i > 0 && slide_is_better(probe, &choices, &choices.slides[i], best, last_normal)) {
            best = &choices.slides[i];
        }
    }
    return *best;
}
