/* Pilots that go after the player, or stay near: chase, escort, keep a distance and circle. */
#include "playground/layouts.h"
#include "playground/pages.h"
#include "playground/props.h"

enum { SHORT_TRAIL = TICK_RATE, LEAST_FACING_TICKS = 10 };

static const float catch_distance = 10.0f; /* px */
static const float band_width = 32.0f;     /* px */

/* Where the player is drawn, so that what is drawn round them does not shake against the sprite. */
static ew_vec2 player_as_drawn(const stage *scene)
{
    return (ew_vec2){(float)scene->cast[0].shown.drawn.x, (float)scene->cast[0].shown.drawn.y};
}

/* ---- Chase ---- */

typedef struct chase {
    int catches;
} chase;

static ew_result open_chase(stage *scene, ew_error *error)
{
    return layout_meadow(scene, 1, (walker_def){"chaser", COLOUR_BLUE, .pace = 0.9f, .trail_ticks = 3 * TICK_RATE},
                         error);
}

static void tick_chase(stage *scene, const page_input *input)
{
    walker *who = &scene->cast[1];
    stage_step(scene, who, ew_pilot_chase(&who->pilot, &who->body, &who->feel, stage_player_target(scene), scene->nav));
    stage_step_player(scene, input);
    if (ew_vec2_distance(who->body.position, scene->cast[0].body.position) < catch_distance) {
        ((chase *)scene->state)->catches++;
        stage_place(scene, who, stage_far_place(scene));
        stage_beep(scene, 330.0f, 0.5f);
    }
}

static void draw_chase(stage *scene, draw_list *list)
{
    const walker *who = &scene->cast[1];
    ew_meeting meeting = ew_time_to_reach(&who->body, &who->feel, stage_player_target(scene), catch_distance);
    props_draw_plan(scene, list, who);
    if (meeting.possible) {
        props_draw_cross(scene, list, meeting.point, COLOUR_GOLD);
    }
}

static void draw_chase_readout(const stage *scene, draw_list *list)
{
    int y = PANEL_BOTTOM - PADS_HEIGHT - 2 * FONT_LINE_HEIGHT - 6;
    props_draw_figure(list, y, "Caught", "%d", ((const chase *)scene->state)->catches);
    props_draw_figure(list, y + FONT_LINE_HEIGHT, "Turns in this chase", "%d", scene->cast[1].turns);
    props_draw_pads(scene, list);
}

const page_type chase_page = {
    .name = "chase",
    .tab = "Pilots",
    .title = "Chase",
    .text = "The chaser is slower than you, but heads for where you will be. The cross is the soonest that it could "
            "meet you.",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_STYLE, SETTING_REACTION},
    .state_size = sizeof(chase),
    .open = open_chase,
    .tick = tick_chase,
    .draw = draw_chase,
    .draw_readout = draw_chase_readout,
};

/* ---- Escort ---- */

static const float slot_reach = 14.0f; /* px */

static ew_vec2 slot_offset(const stage *scene, int index)
{
    static const ew_dir corners[] = {EW_DIR_NW, EW_DIR_NE, EW_DIR_SW, EW_DIR_SE};
    return ew_vec2_scale(ew_dir_vector(corners[(index - 1) % COUNT_OF(corners)]), scene->values[SETTING_RADIUS]);
}

static ew_result open_escort(stage *scene, ew_error *error)
{
    return layout_meadow(
        scene, 4, (walker_def){.colour = COLOUR_BLUE, .pace = 1.25f, .within = slot_reach, .trail_ticks = SHORT_TRAIL},
        error);
}

static void tick_escort(stage *scene, const page_input *input)
{
    ew_target leader = stage_player_target(scene);
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who,
                   ew_pilot_escort(&who->pilot, &who->body, &who->feel, leader, slot_offset(scene, i), scene->nav));
    }
    stage_step_player(scene, input);
}

static void draw_escort(stage *scene, draw_list *list)
{
    for (int i = 1; i < scene->cast_count; i++) {
        props_draw_range(scene, list, ew_vec2_add(player_as_drawn(scene), slot_offset(scene, i)), slot_reach,
                         COLOUR_BLUE);
    }
}

const page_type escort_page = {
    .name = "escort",
    .tab = "Pilots",
    .title = "Escort",
    .text = "Each guard keeps to its slot in a formation round you. It holds a direction as a hand would, and stands "
            "still when you do.",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_RADIUS, SETTING_REACTION},
    .open = open_escort,
    .tick = tick_escort,
    .draw = draw_escort,
    .draw_readout = props_draw_pads,
};

/* ---- Keep a distance ---- */

static ew_result open_distance(stage *scene, ew_error *error)
{
    return layout_meadow(scene, 3, (walker_def){.colour = COLOUR_VIOLET, .trail_ticks = SHORT_TRAIL}, error);
}

/* Aims along `way`, but holds each facing for a moment, so that a target between two does not make it flicker. */
static ew_input looking(ew_input held, const ew_body *body, ew_vec2 way)
{
    return ew_input_aimed(held, body->facing_ticks < LEAST_FACING_TICKS ? ew_dir_vector(body->facing) : way);
}

static void tick_distance(stage *scene, const page_input *input)
{
    ew_target target = stage_player_target(scene);
    float nearest = scene->values[SETTING_RADIUS];
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        ew_input held = ew_pilot_keep_distance(&who->pilot, &who->body, &who->feel, target, nearest,
                                               nearest + band_width, scene->nav);
        stage_step(scene, who, looking(held, &who->body, ew_vec2_sub(target.position, who->body.position)));
    }
    stage_step_player(scene, input);
}

static void draw_distance(stage *scene, draw_list *list)
{
    float nearest = scene->values[SETTING_RADIUS];
    props_draw_range(scene, list, player_as_drawn(scene), nearest + band_width, COLOUR_VIOLET);
    props_draw_range(scene, list, player_as_drawn(scene), nearest, COLOUR_RED);
}

const page_type distance_page = {
    .name = "distance",
    .tab = "Pilots",
    .title = "Distance",
    .text = "Like archers, they stay between the two rings: near enough to shoot, and too far to be hit. Their input "
            "also has an aim, so they face you as they back away.",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_RADIUS, SETTING_REACTION},
    .open = open_distance,
    .tick = tick_distance,
    .draw = draw_distance,
    .draw_readout = props_draw_pads,
};

/* ---- Circle ---- */

static float orbit_radius(const stage *scene, int index)
{
    return scene->values[SETTING_RADIUS] + band_width * (float)(index - 1);
}

static ew_result open_circle(stage *scene, ew_error *error)
{
    return layout_meadow(scene, 2, (walker_def){.colour = COLOUR_ORANGE, .pace = 1.5f, .trail_ticks = 2 * SHORT_TRAIL},
                         error);
}

static void tick_circle(stage *scene, const page_input *input)
{
    ew_target target = stage_player_target(scene);
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(
            scene, who,
            ew_pilot_circle(&who->pilot, &who->body, &who->feel, target, orbit_radius(scene, i), i % 2, scene->nav));
    }
    stage_step_player(scene, input);
}

static void draw_circle(stage *scene, draw_list *list)
{
    for (int i = 1; i < scene->cast_count; i++) {
        draw_ring(list, scene->cast[0].shown.drawn, (int)orbit_radius(scene, i), rgb_fade(COLOUR_WHITE, 0.15f));
    }
}

const page_type circle_page = {
    .name = "circle",
    .tab = "Pilots",
    .title = "Circle",
    .text = "They go round you, one each way. With eight directions a circle is an octagon, which inertia rounds off.",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_RADIUS, SETTING_WAYS},
    .open = open_circle,
    .tick = tick_circle,
    .draw = draw_circle,
    .draw_readout = props_draw_pads,
};
