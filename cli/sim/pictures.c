#include "sim/pictures.h"

#include <math.h>
#include <stdlib.h>

#include "common/report.h"
#include "picture/gif_canvas.h"
#include "picture/marks.h"
#include "picture/svg.h"
#include "progress.h"

enum {
    GIF_LONGEST_SIDE = 640,
    MAX_FRAMES = 30 * GIF_FRAME_RATE, /* a longer run is played faster */
    MAX_DETAILED_ACTORS = 64,         /* a larger crowd would drown in goals, tails and more names */
    TAIL_SHADES = 4,
    CAPTION_HEIGHT = 10 /* pixels */
};

static const float field_margin = 24.0f;     /* px round what happens in an open field */
static const float least_field_side = 96.0f; /* px */
static const float tail_time = 2.0f;         /* s */
static const float last_frame_time = 1.5f;   /* s */
static const float least_radius = 1.0f;      /* pixels */
static const float goal_radius = 5.0f;       /* pixels */
static const float label_height = 12.0f;     /* pixels */

static bool is_detailed(const recording *r) { return r->scene->actor_count <= MAX_DETAILED_ACTORS; }

static float radius_of(const scene_actor *actor)
{
    const ew_actor_def *def = &actor->def;
    return def->radius > 0 ? def->radius : fminf(def->body.size.x, def->body.size.y) / 2;
}

/* Marks the fixed points that a goal makes for, if they are in the area. */
static void draw_goal(canvas *c, const ew_goal_def *goal, ew_rect area, int actor)
{
    bool is_point = ew_goal_fields(goal->kind) == EW_FIELD_POINT;
    const ew_vec2 *points = is_point ? &goal->point : goal->waypoints;
    for (int count = is_point ? 1 : goal->waypoint_count; count > 0; count--, points++) {
        if (points->x >= area.left && points->x <= area.right && points->y >= area.top && points->y <= area.bottom) {
            mark_goal(c, *points, goal_radius, colour_of_series(actor));
        }
    }
}

static ew_rect area_shown(const recording *r)
{
    if (r->level) {
        return ew_level_get_info(r->level).bounds;
    }
    ew_rect area = r->scene->actor_count > 0 ? rect_round(r->positions, 1) : (ew_rect){0};
    float margin = field_margin * r->scene->pixel_size;
    float least_side = least_field_side * r->scene->pixel_size;
    for (int i = 0; i < r->scene->actor_count; i++) {
        area = rect_union(area, rect_round(recording_trail(r, i), r->count));
        margin = fmaxf(margin, 2 * radius_of(&r->scene->actors[i]));
    }
    return rect_grown(area, (ew_vec2){fmaxf(margin, (least_side - (area.right - area.left)) / 2),
                                      fmaxf(margin, (least_side - (area.bottom - area.top)) / 2)});
}

static void draw_ground(canvas *c, const recording *r, ew_rect area)
{
    if (r->level) {
        canvas_level(c, r->level);
    } else {
        canvas_rect(c, area, COLOUR_FLOOR);
    }
    for (int i = 0; is_detailed(r) && i < r->scene->actor_count; i++) {
        const scene_actor *actor = &r->scene->actors[i];
        draw_goal(c, &actor->goal, area, i);
        for (int k = 0; actor->script && k < actor->script->lists[CUE_ORDER].count; k++) {
            draw_goal(c, &actor->script->lists[CUE_ORDER].cues[k].order->goal, area, i);
        }
    }
}

/* Above each actor, or below one that is near the last named, as a chaser ends up. */
static void draw_names(canvas *c, const recording *r, int sample)
{
    ew_vec2 last = {INFINITY, INFINITY};
    for (int i = 0, count = 0; i < r->scene->actor_count && count < MAX_DETAILED_ACTORS; i++) {
        const scene_actor *actor = &r->scene->actors[i];
        if (actor->name) {
            ew_vec2 at = recording_trail(r, i)[sample];
            float line = label_height / c->view.scale;
            bool is_crowded = fabsf(at.y - last.y) < line && fabsf(at.x - last.x) < 4 * line;
            last = at;
            at.y += is_crowded ? radius_of(actor) + line : -radius_of(actor) - line / 2;
            canvas_text(c, at, label_height, ANCHOR_MIDDLE, actor->name, COLOUR_TEXT);
            count++;
        }
    }
}

static rgb faded(int actor, float strength) { return rgb_mix(COLOUR_FLOOR, colour_of_series(actor), strength); }

static bool is_box(const ew_actor_def *def) { return def->shape == EW_ACTOR_BOX || def->platform; }

/* Boxes come first, since a platform is under its riders. */
static void draw_actors(canvas *c, const recording *r, int sample)
{
    for (int i = 0; i < r->scene->actor_count; i++) {
        const ew_actor_def *def = &r->scene->actors[i].def;
        ew_vec2 at = recording_trail(r, i)[sample];
        if (is_box(def)) {
            ew_rect box = rect_grown(rect_round(&at, 1), ew_vec2_scale(def->body.size, 0.5f));
            canvas_rect(c, box, faded(i, def->platform ? 0.375f : 1.0f));
        }
    }
    for (int i = 0; i < r->scene->actor_count; i++) {
        const scene_actor *actor = &r->scene->actors[i];
        if (!is_box(&actor->def)) {
            float radius = fmaxf(radius_of(actor) * c->view.scale, least_radius);
            mark_character(c, recording_trail(r, i)[sample], radius, recording_facing(r, i, sample),
                           colour_of_series(i));
        }
    }
    draw_names(c, r, sample);
}

static page page_with_caption(ew_rect area, int longest_side)
{
    page layout = page_showing(area, longest_side);
    layout.height += CAPTION_HEIGHT;
    return layout;
}

static void draw_caption(const canvas *c, const recording *r, int sample, ew_rect area)
{
    char text[64];
    int tick = recording_tick(r, sample);
    snprintf(text, sizeof text, "tick %d, %.1f s", tick, tick / (double)r->scene->rate);
    ew_vec2 corner = view_apply(c->view, (ew_vec2){area.left, area.bottom});
    canvas flat = *c;
    flat.view = VIEW_OF_PICTURE;
    canvas_text(&flat, (ew_vec2){corner.x, corner.y + 1.4f * label_height}, label_height, ANCHOR_START, text,
                COLOUR_DIM_TEXT);
}

static bool is_beside(ew_cell a, ew_cell b) { return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1; }

/* Whether a body went through a link between two samples. */
static bool is_hop(const ew_level *level, ew_vec2 from, ew_vec2 to)
{
    ew_cell start = ew_level_cell_at(level, from);
    ew_cell end = ew_level_cell_at(level, to);
    const ew_link *link;
    for (int i = 0; !is_beside(start, end) && (link = ew_level_link(level, i)) != NULL; i++) {
        if ((is_beside(start, link->from) && is_beside(end, link->to)) ||
            (link->both_ways && is_beside(start, link->to) && is_beside(end, link->from))) {
            return true;
        }
    }
    return false;
}

/* The line breaks at a link. */
static void draw_trail(canvas *c, const recording *r, const ew_vec2 *points, int count, float width, rgb stroke)
{
    int first = 0;
    for (int i = 1; i <= count; i++) {
        if (i == count || (r->level && is_hop(r->level, points[i - 1], points[i]))) {
            mark_trail(c, points + first, i - first, width, stroke);
            first = i;
        }
    }
}

void sim_write_svg(FILE *file, recording *r)
{
    int last = r->count - 1;
    recording_level_at(r, last);
    ew_rect area = area_shown(r);
    canvas c = svg_begin(file, page_with_caption(area, SVG_LONGEST_SIDE), r->scene->name);
    draw_ground(&c, r, area);
    for (int i = 0; i < r->scene->actor_count; i++) {
        rgb ink = faded(i, is_detailed(r) ? 0.75f : 0.375f);
        draw_trail(&c, r, recording_trail(r, i), r->count, is_detailed(r) ? 2.0f : 0.75f, ink);
        if (is_detailed(r)) {
            canvas_disc(&c, recording_trail(r, i)[0], goal_radius / 2, ink);
        }
    }
    draw_actors(&c, r, last);
    draw_caption(&c, r, last, area);
    svg_end(&c);
}

static void draw_tails(canvas *c, const recording *r, int sample)
{
    int piece = (int)ceilf(tail_time * r->scene->rate / (float)(r->stride * TAIL_SHADES));
    for (int shade = 1; shade <= TAIL_SHADES; shade++) {
        int end = sample - (TAIL_SHADES - shade) * piece;
        int start = end > piece ? end - piece : 0;
        for (int i = 0; i < r->scene->actor_count; i++) {
            draw_trail(c, r, recording_trail(r, i) + start, end - start + 1, 2.0f,
                       faded(i, 0.75f * (float)shade / TAIL_SHADES));
        }
    }
}

int sim_write_gif(FILE *file, recording *r)
{
    ew_rect area = area_shown(r);
    gif_canvas *g = gif_canvas_begin(file, page_with_caption(area, GIF_LONGEST_SIDE));
    if (!g) {
        return report_out_of_memory();
    }
    int last = r->count - 1;
    float frames_in_real_time = ceilf((float)(r->scene->ticks - r->first_tick) / r->scene->rate * GIF_FRAME_RATE);
    int last_frame = (int)fminf(frames_in_real_time, MAX_FRAMES);
    progress meter = progress_begin("frame", 0, last_frame, file);
    for (int frame = 0; frame <= last_frame && !ferror(file); frame++) {
        int sample = frame == last_frame ? last : (int)lround((double)frame * last / last_frame);
        if (recording_level_at(r, sample) || frame == 0) {
            draw_ground(&g->canvas, r, area);
            gif_canvas_keep_background(g);
        }
        if (is_detailed(r)) {
            draw_tails(&g->canvas, r, sample);
        }
        draw_actors(&g->canvas, r, sample);
        draw_caption(&g->canvas, r, sample, area);
        gif_canvas_next_frame(g, frame == last_frame ? last_frame_time : 1.0f / GIF_FRAME_RATE);
        progress_show(&meter, frame);
    }
    progress_end(&meter);
    return gif_canvas_end(g);
}
