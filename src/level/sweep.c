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

/* How many whole tiles fit into a distance that is given in tiles, up to `most`. NaN gives `most`. */
static int whole_tiles(double tiles, int most) { return (int)max_d(min_d(tiles, most), 0.0); }

/* The tiles that a box reaches more than `depth` px into, with its centre anywhere from `low` to `high`. Unlike those
 * near an area, they leave out a wall that it only lies against. */
static inline ew_span tiles_entered(const ew_probe *probe, ew_dvec low, ew_dvec high, double depth)
{
    const ew_level_info *info = &probe->level->info;
    ew_dvec size = dv_of(info->tile_size);
    ew_dvec reach = dv(probe->half.x - depth, probe->half.y - depth);
    ew_cell first = info->first_cell;
    int columns = probe->ignores_tiles ? 0 : info->columns;
    int rows = info->rows;
    return (ew_span){whole_tiles((low.x - reach.x) / size.x - first.x, columns),
                     whole_tiles((low.y - reach.y) / size.y - first.y, rows),
                     columns - 1 - whole_tiles(first.x + columns - (high.x + reach.x) / size.x, columns),
                     rows - 1 - whole_tiles(first.y + rows - (high.y + reach.y) / size.y, rows)};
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

static ew_span spans_shared(ew_span a, ew_span b)
{
    return (ew_span){max_i(a.left, b.left), max_i(a.top, b.top), min_i(a.right, b.right), min_i(a.bottom, b.bottom)};
}

bool ew_sweep(const ew_probe *probe, ew_dvec from, ew_dvec way, ew_contact *contact)
{
    const ew_level *level = probe->level;
    double length = dv_length(way);
    if (!(length > 0.0 && length <= DBL_MAX)) {
        return false;
    }
    wall_sweep sweep = {probe, from, way, length, 1.0 + probe->lookahead / length, contact};
    contact->fraction = 1.0;
    ew_rect whole = area_near_way(probe, from, dv_along(from, way, 1.0));
    if (!level_encloses(level, whole)) {
        ew_visit_bounds(probe, whole, sweep_wall, &sweep);
    }
    /* Only a tile's core can stop the box. Half a skin is left for rounding. */
    ew_dvec end = dv_along(from, way, sweep.reach);
    ew_span tiles = tiles_entered(probe, dv(min_d(from.x, end.x), min_d(from.y, end.y)),
                                  dv(max_d(from.x, end.x), max_d(from.y, end.y)), 0.5 * (double)level->skin);
    int pieces = count_sweep_pieces(level, length * contact->fraction);
    double share = contact->fraction / pieces;
    for (int i = 0; i < pieces && i * share < contact->fraction; i++) {
        ew_rect area = whole;
        ew_span span = tiles;
        if (share < 1.0) {
            area = area_near_way(probe, dv_along(from, way, i * share), dv_along(from, way, (i + 1) * share));
            span = spans_shared(tiles, level_tiles_near(level, area));
        }
        if (level_span_is_walled(level, span)) {
            ew_visit_tiles(probe, span, sweep_wall, &sweep);
        }
        if (level->info.shape_count > 0) {
            ew_visit_shapes(probe, area, sweep_wall, &sweep);
        }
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

static bool has_solid_tile(const ew_level *level, ew_span span, ew_mask mask)
{
    for (int row = span.top; row <= span.bottom && span.left <= span.right; row++) {
        for (int word = span.left >> 6; word <= span.right >> 6; word++) {
            for (uint64_t bits = level_walled_bits(level, span, row, word); bits != 0; bits &= bits - 1) {
                if (tile_is_solid(level_tile(level, word * 64 + level_lowest_bit(bits), row), mask)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool ew_probe_is_inside(const ew_probe *probe, ew_dvec at)
{
    const ew_level *level = probe->level;
    inside_test test = {at, (double)level->skin, false};
    if (has_solid_tile(level, tiles_entered(probe, at, at, test.skin), probe->mask)) {
        return true;
    }
    ew_rect area = area_near_way(probe, at, at);
    if (!level_encloses(level, area)) {
        ew_visit_bounds(probe, area, test_inside_wall, &test);
    }
    if (!test.inside && level->info.shape_count > 0) {
        ew_visit_shapes(probe, area, test_inside_wall, &test);
    }
    return test.inside;
}
