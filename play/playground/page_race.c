/* The four styles race to a point. */
#include "playground/layouts.h"
#include "playground/pages.h"
#include "playground/props.h"

#include <math.h>

enum { RACER_COUNT = 4 };

typedef struct race {
    ew_vec2 start, goal;
    int finish_ticks[RACER_COUNT]; /* when each came to rest at the goal; 0 until it has */
} race;

static void restart(stage *scene)
{
    race *heat = scene->state;
    for (int i = 0; i < RACER_COUNT; i++) {
        stage_place(scene, &scene->cast[i + 1], heat->start);
        heat->finish_ticks[i] = 0;
    }
}

static ew_result open_race(stage *scene, ew_error *error)
{
    static const walker_def racers[RACER_COUNT] = {
        {"planned", COLOUR_BLUE, .style = EW_STYLE_PLANNED, .trail_ticks = TRAIL_LENGTH},
        {"reaim", COLOUR_ORANGE, .style = EW_STYLE_REAIM, .trail_ticks = TRAIL_LENGTH},
        {"naive", COLOUR_VIOLET, .style = EW_STYLE_NAIVE, .trail_ticks = TRAIL_LENGTH},
        {"free", COLOUR_MINT, .style = EW_STYLE_FREE, .trail_ticks = TRAIL_LENGTH},
    };
    ew_result result = layout_open_field(scene, error);
    if (result != EW_OK) {
        return result;
    }
    stage_add_player(scene, (ew_vec2){400.0f, 270.0f});
    for (int i = 0; i < RACER_COUNT; i++) {
        stage_add(scene, racers[i]);
    }
    *(race *)scene->state = (race){.start = {50.0f, 270.0f}, .goal = {350.0f, 130.0f}};
    restart(scene);
    return EW_OK;
}

/* The nearest point at which a racer fits. */
static ew_vec2 within_bounds(const stage *scene, ew_vec2 point)
{
    ew_rect bounds = ew_level_get_info(scene->level).bounds;
    float margin = scene->cast[0].body.size.x;
    return (ew_vec2){fminf(fmaxf(point.x, bounds.left + margin), bounds.right - margin),
                     fminf(fmaxf(point.y, bounds.top + margin), bounds.bottom - margin)};
}

static void tick(stage *scene, const page_input *input)
{
    race *heat = scene->state;
    if (input->click) {
        heat->start = heat->goal;
        heat->goal = within_bounds(scene, input->pointer);
    }
    if (input->click || input->action) {
        restart(scene);
        stage_beep(scene, 520.0f, 1.5f);
    }
    stage_step(scene, &scene->cast[0], input->steer);
    for (int i = 0; i < RACER_COUNT; i++) {
        /* A racer that is home stops being stepped, so that its trail and its figures stay. */
        walker *who = &scene->cast[i + 1];
        if (heat->finish_ticks[i]) {
            figure_follow(&who->shown, &who->body);
            continue;
        }
        stage_step(scene, who, ew_pilot_goto(&who->pilot, &who->body, &who->feel, heat->goal, scene->nav));
        if (ew_pilot_status(&who->pilot) == EW_STATUS_ARRIVED && !who->body.input.strength &&
            ew_vec2_length(who->body.velocity) <= 0.0f) {
            heat->finish_ticks[i] = who->ticks;
            stage_beep(scene, 880.0f, 1.0f);
        }
    }
}

static void draw(stage *scene, draw_list *list)
{
    const race *heat = scene->state;
    draw_ring(list, stage_pixel(scene, heat->start), 4, COLOUR_TEXT);
    props_draw_flag(scene, list, heat->goal, COLOUR_GOLD);
}

static void draw_row(draw_list *list, int y, const race *heat, const walker *who, int finish_ticks)
{
    text_style style = {.colour = finish_ticks ? COLOUR_TEXT : COLOUR_DIM, .align = ALIGN_RIGHT};
    float straight = fmaxf(ew_vec2_distance(heat->start, heat->goal), 1.0f);
    draw_text(list, PANEL_LEFT, y, (text_style){.colour = who->def.colour}, "%s", who->def.name);
    draw_text(list, PANEL_RIGHT - 72, y, style, "%d", who->turns);
    draw_text(list, PANEL_RIGHT - 36, y, style, "%.0f%%", (double)(100.0f * who->walked / straight));
    draw_text(list, PANEL_RIGHT, y, style, "%.1f s", (double)who->ticks / TICK_RATE);
}

static void draw_readout(const stage *scene, draw_list *list)
{
    enum { ROW_HEIGHT = 13, TOP = PANEL_BOTTOM - (RACER_COUNT + 1) * ROW_HEIGHT };
    const race *heat = scene->state;
    text_style heading = {.colour = COLOUR_DIM, .align = ALIGN_RIGHT};
    draw_text(list, PANEL_RIGHT - 72, TOP, heading, "turns");
    draw_text(list, PANEL_RIGHT - 36, TOP, heading, "path");
    draw_text(list, PANEL_RIGHT, TOP, heading, "time");
    draw_rect(list, PANEL_LEFT, TOP + 11, PANEL_WIDTH, 1, COLOUR_RAISED);
    for (int i = 0; i < RACER_COUNT; i++) {
        draw_row(list, TOP + 3 + (i + 1) * ROW_HEIGHT, heat, &scene->cast[i + 1], heat->finish_ticks[i]);
    }
}

const page_type race_page = {
    .name = "race",
    .tab = "Race",
    .title = "Four styles",
    .text =
        "Naive rounds its heading every tick, and zig-zags. Reaim holds on until it is going wrong. Free cheats, and "
        "moves at any angle. Planned turns once, and brakes to a stop. Try them on ice.",
    .click_hint = "race there",
    .action_hint = "again",
    .settings = {SETTING_FEEL},
    .state_size = sizeof(race),
    .open = open_race,
    .retune = restart,
    .tick = tick,
    .draw = draw,
    .draw_readout = draw_readout,
};
