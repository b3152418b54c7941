/* Pilots with business of their own: flee, wander and patrol. */
#include "playground/layouts.h"
#include "playground/pages.h"
#include "playground/props.h"

/* ---- Flee ---- */

typedef struct flight {
    ew_vec2 scarecrow;
} flight;

static ew_result open_flee(stage *scene, ew_error *error)
{
    ((flight *)scene->state)->scarecrow = (ew_vec2){110.0f, 90.0f};
    return layout_meadow(scene, 3, (walker_def){.colour = COLOUR_GOLD, .pace = 0.85f, .trail_ticks = TICK_RATE}, error);
}

static void tick_flee(stage *scene, const page_input *input)
{
    flight *state = scene->state;
    if (input->click) {
        state->scarecrow = input->pointer;
        stage_beep(scene, 220.0f, 0.7f);
    }
    const ew_target threats[] = {stage_player_target(scene), {.position = state->scarecrow}};
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who,
                   ew_pilot_flee(&who->pilot, &who->body, &who->feel, threats, COUNT_OF(threats), scene->nav));
    }
    stage_step_player(scene, input);
}

static void draw_flee(stage *scene, draw_list *list)
{
    character scarecrow = {.kit = {0x7a4fa3, 0xe8b84a, 0x5c4030, 0x9c6338, 0xf08a2c, 0xe8b84a}, EW_DIR_S, POSE_ARMS_UP};
    draw_character(list, &scarecrow, stage_pixel(scene, ((const flight *)scene->state)->scarecrow));
}

const page_type flee_page = {
    .name = "flee",
    .tab = "Pilots",
    .title = "Flee",
    .text = "They get away from both you and the scarecrow, without running into the hedge. Try to corner one.",
    .click_hint = "scarecrow",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_REACTION},
    .state_size = sizeof(flight),
    .open = open_flee,
    .tick = tick_flee,
    .draw = draw_flee,
    .draw_readout = props_draw_pads,
};

/* ---- Wander ---- */

static ew_result open_wander(stage *scene, ew_error *error)
{
    return layout_meadow(scene, 3, (walker_def){.colour = COLOUR_MINT, .pace = 0.5f, .trail_ticks = 4 * TICK_RATE},
                         error);
}

static bool is_trespassing(const stage *scene, const walker *owner)
{
    return ew_vec2_distance(scene->cast[0].body.position, owner->def.at) < scene->values[SETTING_RADIUS];
}

static void tick_wander(stage *scene, const page_input *input)
{
    if (input->click) {
        scene->cast[1].def.at = input->pointer;
        stage_beep(scene, 520.0f, 1.5f);
    }
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who,
                   is_trespassing(scene, who)
                       ? ew_pilot_chase(&who->pilot, &who->body, &who->feel, stage_player_target(scene), scene->nav)
                       : ew_pilot_wander(&who->pilot, &who->body, &who->feel, who->def.at,
                                         scene->values[SETTING_RADIUS], scene->nav));
    }
    stage_step_player(scene, input);
}

static void draw_wander(stage *scene, draw_list *list)
{
    for (int i = 1; i < scene->cast_count; i++) {
        const walker *who = &scene->cast[i];
        props_draw_range(scene, list, who->def.at, scene->values[SETTING_RADIUS],
                         is_trespassing(scene, who) ? COLOUR_RED : COLOUR_MINT);
    }
    props_draw_flag(scene, list, scene->cast[1].def.at, COLOUR_MINT);
}

const page_type wander_page = {
    .name = "wander",
    .tab = "Pilots",
    .title = "Wander",
    .text = "Each strolls and pauses, and stays inside its ring. Step in, and it comes to see you off: a pilot may "
            "change behaviour on any tick.",
    .click_hint = "move a home",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_RADIUS},
    .open = open_wander,
    .tick = tick_wander,
    .draw = draw_wander,
    .draw_readout = props_draw_pads,
};

/* ---- Patrol ---- */

enum { WAYPOINT_COUNT = 5 };

typedef struct beat {
    ew_vec2 waypoints[WAYPOINT_COUNT];
} beat;

static ew_result open_patrol(stage *scene, ew_error *error)
{
    *(beat *)scene->state =
        (beat){{{180.0f, 56.0f}, {410.0f, 80.0f}, {380.0f, 260.0f}, {130.0f, 270.0f}, {60.0f, 150.0f}}};
    return layout_meadow(scene, 1, (walker_def){"guard", COLOUR_BLUE, .pace = 0.8f, .trail_ticks = 4 * TICK_RATE},
                         error);
}

static bool sees_player(const stage *scene)
{
    return ew_vec2_distance(scene->cast[0].body.position, scene->cast[1].body.position) < scene->values[SETTING_RADIUS];
}

static void tick_patrol(stage *scene, const page_input *input)
{
    ew_vec2 *waypoints = ((beat *)scene->state)->waypoints;
    if (input->click) {
        ew_vec2 *nearest = waypoints;
        for (ew_vec2 *other = waypoints; other < waypoints + WAYPOINT_COUNT; other++) {
            nearest =
                ew_vec2_distance(*other, input->pointer) < ew_vec2_distance(*nearest, input->pointer) ? other : nearest;
        }
        *nearest = input->pointer;
        stage_beep(scene, 520.0f, 1.5f);
    }
    walker *who = &scene->cast[1];
    stage_step(scene, who,
               sees_player(scene)
                   ? ew_pilot_chase(&who->pilot, &who->body, &who->feel, stage_player_target(scene), scene->nav)
                   : ew_pilot_patrol(&who->pilot, &who->body, &who->feel, waypoints, WAYPOINT_COUNT, scene->nav));
    stage_step_player(scene, input);
}

static void draw_patrol(stage *scene, draw_list *list)
{
    const ew_vec2 *waypoints = ((const beat *)scene->state)->waypoints;
    ew_pixel guard = scene->cast[1].shown.drawn;
    props_draw_range(scene, list, (ew_vec2){(float)guard.x, (float)guard.y}, scene->values[SETTING_RADIUS],
                     sees_player(scene) ? COLOUR_RED : COLOUR_BLUE);
    for (int i = 0; i < WAYPOINT_COUNT; i++) {
        draw_dotted_line(list, stage_pixel(scene, waypoints[i]),
                         stage_pixel(scene, waypoints[(i + 1) % WAYPOINT_COUNT]), rgb_fade(COLOUR_WHITE, 0.25f));
        props_draw_flag(scene, list, waypoints[i], COLOUR_GOLD);
    }
}

const page_type patrol_page = {
    .name = "patrol",
    .tab = "Pilots",
    .title = "Patrol",
    .text = "The guard passes each flag without stopping. It gives chase if you come too near, and takes up its round "
            "again once you are away.",
    .click_hint = "move a flag",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_RADIUS, SETTING_WAYS},
    .state_size = sizeof(beat),
    .open = open_patrol,
    .tick = tick_patrol,
    .draw = draw_patrol,
    .draw_readout = props_draw_pads,
};
