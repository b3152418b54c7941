#include "playground/errand.h"

#include "playground/props.h"

enum { MAX_ROUTE_POINTS = 64 };

void errand_begin(stage *scene, errand *job, ew_vec2 from, ew_vec2 goal)
{
    stage_add(scene, (walker_def){"pilot", COLOUR_BLUE, from, .trail_ticks = 3 * TICK_RATE});
    job->goal = goal;
}

void errand_tick(stage *scene, errand *job, const page_input *input)
{
    walker *pilot = &scene->cast[1];
    if (input->click) {
        job->goal = input->pointer;
        pilot->turns = 0;
        pilot->walked = 0.0f;
        stage_beep(scene, 520.0f, 1.5f);
    }

    stage_step_player(scene, input);
    stage_step(scene, pilot, ew_pilot_goto(&pilot->pilot, &pilot->body, &pilot->feel, job->goal, scene->nav));
}

static void draw_rest_of_route(const stage *scene, draw_list *list, ew_vec2 from, ew_vec2 goal)
{
    const walker *pilot = &scene->cast[1];
    ew_route_def def = ew_route_def_for(&pilot->body, &pilot->feel, goal);
    def.from = from;
    def.routing = (ew_routing)scene->values[SETTING_ROUTING];
    ew_vec2 points[MAX_ROUTE_POINTS];
    ew_route route;
    if (ew_nav_find(scene->nav, &def, points, MAX_ROUTE_POINTS, &route, NULL) == EW_OK) {
        for (int i = 1; i < route.point_count && i < MAX_ROUTE_POINTS; i++) {
            draw_dotted_line(list, stage_pixel(scene, points[i]), stage_pixel(scene, points[i - 1]), COLOUR_DIM);
        }
    }
}

void errand_draw(const stage *scene, const errand *job, draw_list *list)
{
    const walker *pilot = &scene->cast[1];
    ew_status status = ew_pilot_status(&pilot->pilot);
    ew_vec2 plan_end = props_draw_plan(scene, list, pilot);
    if (job->shows_route && status == EW_STATUS_MOVING) {
        draw_rest_of_route(scene, list, plan_end, job->goal);
    }
    if (status != EW_STATUS_ARRIVED) {
        props_draw_flag(scene, list, job->goal, status == EW_STATUS_MOVING ? COLOUR_GOLD : COLOUR_RED);
    }
}
