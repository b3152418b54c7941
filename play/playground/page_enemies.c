/* Lucky Shot's drifters and dodgers, and a pilot that mixes wishes. */
#include "playground/layouts.h"
#include "playground/pages.h"
#include "playground/props.h"

/* ---- Drift and dodge ---- */

enum { ENEMY_COUNT = 6, MAX_BULLETS = 16 };

static const float bullet_speed = 200.0f; /* px/s */
static const float hit_distance = 8.0f;   /* px */

typedef struct shootout {
    ew_target bullets[MAX_BULLETS];
    int bullet_count;
    int shots, hits;
} shootout;

static ew_result open_drift(stage *scene, ew_error *error)
{
    return layout_meadow(scene, ENEMY_COUNT,
                         (walker_def){.colour = COLOUR_VIOLET, .pace = 0.55f, .trail_ticks = 2 * TICK_RATE}, error);
}

static ew_result open_dodge(stage *scene, ew_error *error)
{
    return layout_meadow(scene, ENEMY_COUNT,
                         (walker_def){.colour = COLOUR_ORANGE, .pace = 0.65f, .trail_ticks = 2 * TICK_RATE}, error);
}

static void shoot(stage *scene, const page_input *input)
{
    shootout *fight = scene->state;
    const ew_body *player = &scene->cast[0].body;
    if (fight->bullet_count < MAX_BULLETS) {
        ew_vec2 way = ew_vec2_unit(ew_vec2_sub(input->pointer, player->position));
        way = input->click && ew_vec2_length(way) > 0.0f ? way : ew_dir_vector(player->facing);
        fight->bullets[fight->bullet_count++] =
            (ew_target){.position = player->position, .velocity = ew_vec2_scale(way, bullet_speed)};
        fight->shots++;
        stage_beep(scene, 900.0f, 0.4f);
    }
}

/* Sends the first enemy that touches a point back to a far place. Returns whether there was one. */
static bool strike(stage *scene, ew_vec2 point)
{
    for (int i = 1; i < scene->cast_count; i++) {
        if (ew_vec2_distance(scene->cast[i].body.position, point) < hit_distance) {
            stage_place(scene, &scene->cast[i], stage_far_place(scene));
            return true;
        }
    }
    return false;
}

static void play_shootout(stage *scene, const page_input *input)
{
    shootout *fight = scene->state;
    if (input->click || input->action) {
        shoot(scene, input);
    }
    stage_step(scene, &scene->cast[0], input->steer);
    strike(scene, scene->cast[0].body.position);
    for (int i = fight->bullet_count - 1; i >= 0; i--) {
        ew_target *bullet = &fight->bullets[i];
        ew_vec2 from = bullet->position;
        bullet->position = ew_vec2_add(from, ew_vec2_scale(bullet->velocity, 1.0f / TICK_RATE));
        bool hit = strike(scene, bullet->position);
        if (hit) {
            fight->hits++;
            sound_play(scene->sounds, (tone){WAVE_NOISE, 2500.0f, 400.0f, .seconds = 0.15f, .volume = 0.2f});
        }
        if (hit || ew_level_cast_ray(scene->level, from, bullet->position, EW_MASK_ALL, NULL)) {
            *bullet = fight->bullets[--fight->bullet_count];
        }
    }
}

static void tick_drift(stage *scene, const page_input *input)
{
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who,
                   ew_pilot_drift(&who->pilot, &who->body, &who->feel, stage_player_target(scene), scene->nav));
    }
    play_shootout(scene, input);
}

static void tick_dodge(stage *scene, const page_input *input)
{
    const shootout *fight = scene->state;
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who,
                   ew_pilot_dodge(&who->pilot, &who->body, &who->feel, stage_player_target(scene), fight->bullets,
                                  fight->bullet_count, scene->nav));
    }
    play_shootout(scene, input);
}

static void draw_bullets(stage *scene, draw_list *list)
{
    const shootout *fight = scene->state;
    for (int i = 0; i < fight->bullet_count; i++) {
        ew_vec2 stride = ew_vec2_scale(fight->bullets[i].velocity, 1.0f / TICK_RATE);
        ew_vec2 at = ew_vec2_add(fight->bullets[i].position, ew_vec2_scale(stride, scene->blend - 1.0f));
        draw_line(list, stage_pixel(scene, ew_vec2_sub(at, ew_vec2_scale(stride, 3.0f))), stage_pixel(scene, at),
                  COLOUR_ORANGE);
        draw_disc(list, stage_pixel(scene, at), 2, COLOUR_GOLD);
    }
}

static void draw_score(const stage *scene, draw_list *list)
{
    const shootout *fight = scene->state;
    props_draw_figure(list, PANEL_BOTTOM - PADS_HEIGHT - FONT_LINE_HEIGHT - 6, "Hits", "%d of %d", fight->hits,
                      fight->shots);
    props_draw_pads(scene, list);
}

const page_type drift_page = {
    .name = "drift",
    .tab = "Pilots",
    .title = "Drifters",
    .text = "The simplest enemy of the shooter Lucky Shot heads for you with up to 90 degrees of error. Friction makes "
            "that look like swooping.",
    .click_hint = "shoot there",
    .action_hint = "shoot",
    .settings = {SETTING_FEEL, SETTING_WAYS},
    .state_size = sizeof(shootout),
    .open = open_drift,
    .tick = tick_drift,
    .draw = draw_bullets,
    .draw_readout = draw_score,
};

const page_type dodge_page = {
    .name = "dodge",
    .tab = "Pilots",
    .title = "Dodgers",
    .text = "They aim better than drifters, and turn away from a bullet: the nearer it is, the more they turn. Slow "
            "their reactions to make them easier.",
    .click_hint = "shoot there",
    .action_hint = "shoot",
    .settings = {SETTING_FEEL, SETTING_WAYS, SETTING_REACTION},
    .state_size = sizeof(shootout),
    .open = open_dodge,
    .tick = tick_dodge,
    .draw = draw_bullets,
    .draw_readout = draw_score,
};

/* ---- Mix ---- */

enum { FIRE_COUNT = 3 };

typedef struct camp {
    ew_vec2 fires[FIRE_COUNT];
    int oldest;
} camp;

static ew_result open_mix(stage *scene, ew_error *error)
{
    *(camp *)scene->state = (camp){.fires = {{170.0f, 120.0f}, {330.0f, 130.0f}, {230.0f, 230.0f}}};
    return layout_meadow(scene, 3, (walker_def){.colour = COLOUR_VIOLET, .pace = 0.7f, .trail_ticks = 2 * TICK_RATE},
                         error);
}

static void tick_mix(stage *scene, const page_input *input)
{
    camp *site = scene->state;
    if (input->click) {
        site->fires[site->oldest] = input->pointer;
        site->oldest = (site->oldest + 1) % FIRE_COUNT;
        sound_play(scene->sounds, (tone){WAVE_NOISE, 800.0f, 3000.0f, .seconds = 0.25f, .volume = 0.15f});
    }
    ew_wish wishes[FIRE_COUNT + 1] = {{.target = stage_player_target(scene), .weight = 1.0f}};
    for (int i = 0; i < FIRE_COUNT; i++) {
        wishes[i + 1] =
            (ew_wish){{.position = site->fires[i]}, -scene->values[SETTING_FEAR], scene->values[SETTING_RADIUS]};
    }
    for (int i = 1; i < scene->cast_count; i++) {
        walker *who = &scene->cast[i];
        stage_step(scene, who, ew_pilot_mix(&who->pilot, &who->body, &who->feel, wishes, COUNT_OF(wishes), scene->nav));
    }
    stage_step_player(scene, input);
}

static void draw_mix(stage *scene, draw_list *list)
{
    static const sprite fire = {7,
                                10,
                                {3, 8},
                                "..r...."
                                "..rr..."
                                ".rrr.r."
                                ".rorrr."
                                "rroorrr"
                                "royyorr"
                                "royyyor"
                                ".oywyo."
                                "bbbbbbb"
                                "bb...bb"};
    static const palette inks = {{INK('r') = 0xf0542c, INK('o') = COLOUR_ORANGE, INK('y') = COLOUR_GOLD,
                                  INK('w') = COLOUR_WHITE, INK('b') = 0x7a4528}};
    const camp *site = scene->state;
    for (int i = 0; i < FIRE_COUNT; i++) {
        props_draw_range(scene, list, site->fires[i], scene->values[SETTING_RADIUS], COLOUR_ORANGE);
        draw_sprite(list, &fire, &inks, stage_pixel(scene, site->fires[i]),
                    (sprite_style){.flip = (scene->ticks / 8 + i) % 2, .outline = 0x181425});
    }
}

const page_type mix_page = {
    .name = "mix",
    .tab = "Pilots",
    .title = "Mixed wishes",
    .text = "They want to reach you, and to keep away from fire. The wishes are weighed into one held direction. "
            "Shelter by a fire.",
    .click_hint = "light a fire",
    .action_hint = "dash",
    .settings = {SETTING_FEEL, SETTING_FEAR, SETTING_RADIUS, SETTING_REACTION},
    .state_size = sizeof(camp),
    .open = open_mix,
    .tick = tick_mix,
    .draw = draw_mix,
    .draw_readout = props_draw_pads,
};
