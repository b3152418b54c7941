/* The first wall on a box's way, and whether a box is inside one. */
#include "level/sweep.h"

/* A long way is searched in pieces, nearest first, so that only the cells beside it are read. */
static const double TILES_PER_PIECE = 4.0;
static const double MOST_PIECES = 4096.0;

/* How deep the thinnest box is when its centre is on a face, in skins. A ray that starts there is outside. */
static const double RAY_DEPTH_SKINS = 3.0;

typedef struct wall_sweep {
    const ew_probe *probe;
    ew_dvec from, way;
    double length; /* px */
    double reach;  /* the share of the way within which it must come to a core: 1 and the lookahead */
    ew_contact *first;
} wall_sweep;

static ew_rect area_near_way(const ew_probe *probe, ew_dvec from, ew_dvec to)
{
    double margin = (double)(EW_NEAR_SKINS * probe->level->skin);
    double x = probe->half.x + margin;
    double y = probe->half.y + margin;
    return (ew_rect){(float)(min_d(from.x, to.x) - x), (float)(min_d(from.y, to.y) - y),
                     (float)(max_d(from.x, to.x) + x), (float)(max_d(from.y, to.y) + y)};
}

static void keep_contact(wall_sweep *sweep, const ew_wall *wall, double fraction, int face, unsigned faces)
{
    ew_contact *first = sweep->first;
    first->fraction = fraction;
    first->face = face;
    first->faces = faces;
    first->wall.name = wall->name;
    first->wall.face_count = wall->face_count;
    for (int i = 0; i < wall->face_count; i++) {
        first->wall.faces[i] = wall->faces[i];
    }
}

/* A box that is inside a wall may leave. While its centre is still outside, it may not go deeper: otherwise
 * an overlap of a pixel would open the way through. */
static void sweep_from_inside(wall_sweep *sweep, const ew_wall *wall)
{
    double skin = (double)sweep->probe->level->skin;
    int nearest = -1;
    int faces_on_centre = 0;
    double least_depth = DBL_MAX;
    for (int i = 0; i < wall->face_count; i++) {
        double depth = -face_distance(wall->faces[i], sweep->from);
        double clearance = probe_reach(sweep->probe, wall->faces[i].normal) - depth;
        faces_on_centre += fabs(clearance) <= negligible_distance(sweep->probe);
        bool holds = clearance > 0.0 || depth <= RAY_DEPTH_SKINS * skin || wall->name.kind == EW_HIT_BOUNDS;
        if (holds && depth < least_depth) {
            least_depth = depth;
            nearest = i;
        }
    }
    /* A centre that is right on a fence belongs to neither side. */
    if (nearest >= 0 && faces_on_centre < 2 && sweep->first->fraction > 0.0 &&
        dv_dot(wall->faces[nearest].normal, sweep->way) < -EW_NEGLIGIBLE * sweep->length) {
        keep_contact(sweep, wall, 0.0, nearest, 1U << nearest);
    }
}

/* The box reaches a wall's skin at `fraction`, and would go on into the core through the face `entry`. */
static void meet_wall(wall_sweep *sweep, const ew_wall *wall, double fraction, int entry)
{
    ew_dvec at = dv_along(sweep->from, sweep->way, fraction);
    unsigned faces = 0;
    for (int i = 0; i < wall->face_count; i++) {
        ew_face face = wall->faces[i];
        bool touches = i == entry || (dv_dot(face.normal, sweep->way) < 0.0 &&
                                      face_distance(face, at) >= -(double)sweep->probe->level->skin);
        if (touches && (!wall->one_way || dv_dot(face.normal, wall->front) > 0.0)) {
            faces |= 1U << i;
        }
    }
    if (faces != 0) {
        keep_contact(sweep, wall, fraction, (faces >> entry) & 1U ? entry : level_lowest_bit(faces), faces);
    }
}

/* Clips the way by each face of the core in turn. Only a way that enters the core is stopped, so a graze is free;
 * but it is stopped at the outside of the skin, so the box lies flush. */
static void sweep_wall(void *context, const ew_wall *wall)
{
    wall_sweep *sweep = context;
    double skin = (double)sweep->probe->level->skin;
    double enters = -DBL_MAX;
    double leaves = sweep->reach;
    double touches = 0.0;
    int entry = 0;
    for (int i = 0; i < wall->face_count; i++) {
        double distance = face_distance(wall->faces[i], sweep->from);
        double approach = -dv_dot(wall->faces[i].normal, sweep->way);
        if (distance + skin < 0.0) {
            leaves = approach < 0.0 ? min_d(leaves, (distance + skin) / approach) : leaves;
        } else if (distance + skin >= approach * sweep->reach) {
            return;
        } else {
            double share = (distance + skin) / approach;
            entry = share > enters ? i : entry;
            enters = max_d(enters, share);
            touches = max_d(touches, distance / approach);
        }
    }
    if (enters < 0.0) {
        if (!wall->one_way) {
            sweep_from_inside(sweep, wall);
        }
    } else if (enters < leaves && touches < sweep->first->fraction) {
        meet_wall(sweep, wall, touches, entry);
    }
}

static int count_sweep_pieces(const ew_level *level, double length)
{
    ew_vec2 tile = level->info.tile_size;
    float grain = level->info.columns > 0 ? min_f(tile.x, tile.y) : level->index.bucket_size;
    double piece = TILES_PER_PIECE * (double)grain;
    return piece > 0.0 && length > piece ? (int)min_d(length / piece + 1.0, MOST_PIECES) : 1;
}

bool ew_sweep(const ew_probe *probe, ew_dvec from, ew_dvec way, ew_contact *contact)
{
    double length = dv_length(way);
    if (!(length > 0.0 && length <= DBL_MAX)) {
        return false;
    }
    wall_sweep sweep = {probe, from, way, length, 1.0 + probe->lookahead / length, contact};
    contact->fraction = 1.0;
    ew_rect whole = area_near_way(probe, from, dv_along(from, way, 1.0));
    if (!level_encloses(probe->level, whole)) {
        ew_visit_bounds(probe, whole, sweep_wall, &sweep);
    }
    int pieces = count_sweep_pieces(probe->level, length * contact->fraction);
    if (pieces == 1 && contact->fraction == 1.0) {
        ew_visit_walls(probe, whole, sweep_wall, &sweep);
        return contact->fraction < 1.0;
    }
    double share = contact->fraction / pieces;
    for (int i = 0; i < pieces && i * share < contact->fraction; i++) {
        ew_rect area = area_near_way(probe, dv_along(from, way, i * share), dv_along(from, way, (i + 1) * share));
        ew_visit_walls(probe, area, sweep_wall, &sweep);
    }
    return contact->fraction < 1.0;
}

typedef struct inside_test {
    ew_dvec at;
    double skin;
    bool inside;
} inside_test;

static void test_inside_wall(void *context, const ew_wall *wall)
{
    inside_test *test = context;
    for (int i = 0; i < wall->face_count; i++) {
        if (face_distance(wall->faces[i], test->at) + test->skin >= 0.0) {
            return;
        }
    }
    test->inside |= !wall->one_way;
}

bool ew_probe_is_inside(const ew_probe *probe, ew_dvec at)
{
    ew_rect area = area_near_way(probe, at, at);
    inside_test test = {at, (double)probe->level->skin, !probe->ignores_tiles && ew_is_inside_tile(probe, area, at)};
    if (!level_encloses(probe->level, area)) {
        ew_visit_bounds(probe, area, test_inside_wall, &test);
    }
    if (!test.inside && probe->level->info.shape_count > 0) {
        ew_probe among_shapes = *probe;
        among_shapes.ignores_tiles = true;
        ew_visit_walls(&among_shapes, area, test_inside_wall, &test);
    }
    return test.inside;
}
