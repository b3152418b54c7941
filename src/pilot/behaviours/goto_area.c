/* Coming to rest anywhere in a rectangle, or next to one. */
#include "motion/stepper.h"
#include "pilot/behaviours/places.h"

/* The px from its place at which it may stop. A wide `within` would reach outside. */
static float region_within(const ew_pilot_context *context)
{
    return max_f(min_f(within_or(context, EW_RESTING_WITHIN), feel_px(context->feel, EW_RESTING_WITHIN)),
                 ew_least_within(context->feel, context->gait));
}

static bool is_an_area(ew_rect area)
{
    return area.left <= area.right && area.top <= area.bottom && min_f(area.left, area.top) >= -EW_MAX_COORDINATE &&
           max_f(area.right, area.bottom) <= EW_MAX_COORDINATE;
}

/* A stepper stands only on the middles of cells. This spans those in an area or, on an axis with none, the nearest. */
static ew_rect middles_in(ew_rect area, ew_vec2 cell)
{
    ew_vec2 half = v2_scale(cell, 0.5f);
    ew_vec2 centre = v2(0.5f * (area.left + area.right), 0.5f * (area.top + area.bottom));
    ew_vec2 central = step_cell_middle(cell, step_cell_at(cell, centre));
    ew_vec2 first = step_cell_middle(cell, step_cell_at(cell, v2_add(v2(area.left, area.top), half)));
    ew_vec2 last = step_cell_middle(cell, step_cell_at(cell, v2_sub(v2(area.right, area.bottom), half)));
    return (ew_rect){min_f(first.x, central.x), min_f(first.y, central.y), max_f(last.x, central.x),
                     max_f(last.y, central.y)};
}

ew_intent ew_behave_goto_area(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    ew_rect area = goal->area;
    if (!is_an_area(area)) {
        return intent_stand(EW_STATUS_NO_PATH);
    }
    float within = min_f(region_within(context), 0.5f * min_f(area.right - area.left, area.bottom - area.top));
    ew_rect inner = {area.left + within, area.top + within, area.right - within, area.bottom - within};
    /* Rounding may have crossed the sides of a narrow one. */
    inner.right = max_f(inner.right, inner.left);
    inner.bottom = max_f(inner.bottom, inner.top);
    if (context->feel->def.grid) {
        inner = middles_in(area, step_cell_size(context->feel, context->level));
    }
    return ew_rest_in_region(context, &inner, 1, within);
}

ew_intent ew_behave_goto_beside(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    ew_rect area = goal->area;
    if (!is_an_area(area)) {
        return intent_stand(EW_STATUS_NO_PATH);
    }
    float within = region_within(context);
    ew_vec2 off = v2_add_scaled(v2(within, within), context->body->size, 0.5f);
    if (context->feel->def.grid) {
        ew_vec2 cell = step_cell_size(context->feel, context->level);
        ew_vec2 size = context->body->size;
        area = middles_in(area, cell);
        off = v2(cell.x * ceilf(0.5f * (1.0f + size.x / cell.x)), cell.y * ceilf(0.5f * (1.0f + size.y / cell.y)));
    }
    const ew_rect sides[] = {
        {area.left, area.top - off.y, area.right, area.top - off.y},
        {area.right + off.x, area.top, area.right + off.x, area.bottom},
        {area.left, area.bottom + off.y, area.right, area.bottom + off.y},
        {area.left - off.x, area.top, area.left - off.x, area.bottom},
    };
    ew_intent intent = ew_rest_in_region(context, sides, 4, within);
    if (intent.has_target) {
        intent.heading =
            dir_vector(ew_dir_of(v2_sub(nearest_in_area(area, intent.target.position), intent.target.position)));
    }
    return intent;
}
