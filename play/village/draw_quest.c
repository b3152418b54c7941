/* Draws the floor that the hero is on. */
#include "village/quest.h"

#include "graphics/numbers.h"

#include <stdlib.h>

enum { SIGHT_RAYS = 24, FEET = 4 }; /* FEET is px under a body's centre */

static const rgb INK_DARK = 0x241c33, GOLD = 0xffd34d, ALARM = 0xff5d5d;

/* Shirt, trim, shorts, socks, skin and hair. */
static const outfit HERO = {0xe04a4a, 0xffe9a8, 0x54402f, 0x54402f, 0xf6c79a, 0x7a4526};
static const outfit GUARD = {0x39405e, 0xd9534f, 0x23263b, 0x8b93ab, 0x9fc28a, 0xb9c1d4};
static const outfit FRIENDS[] = {{0x8f5fd6, 0xffffff, 0x47336e, 0xffffff, 0xf6c79a, 0xf0913a},
                                 {0x2fb3c4, 0xffffff, 0x23506b, 0xffffff, 0xa86f48, 0x2a2233}};
static const outfit VILLAGERS[] = {{0xeadcbc, 0x9a6d42, 0x7a5032, 0xeadcbc, 0xf6c79a, 0xe6c35c},
                                   {0xb98a55, 0xeadcbc, 0x4c485e, 0xb98a55, 0xc98f62, 0x3a2a24},
                                   {0x7f95b5, 0xeadcbc, 0x54402f, 0x7f95b5, 0xf0b98a, 0xdad8de},
                                   {0xd98fa0, 0xffffff, 0x8a4f62, 0xffffff, 0x8f5a3a, 0x2a2233}};

static const char *const GOSSIP[] = {"They took our bell underground!", "The hatch is over the river.",
                                     "Guards only see what is ahead.", "A good dash will floor a guard.",
                                     "Wading is slow. Go round puddles."};

static ew_pixel moved(ew_pixel at, int x, int y) { return (ew_pixel){at.x + x, at.y + y}; }

/* 0, 1, 2, 1 and so on, each for so many ticks. */
static int bob(const quest *game, int ticks)
{
    return abs((int)(ew_world_tick(game->world) / (uint64_t)ticks % 4) - 2);
}

static ew_pixel place_of(const char *type, int index) { return ew_pixel_nearest(map_find(type, index)->centre); }

static void draw_glow(draw_list *list, ew_pixel at, int radius, rgb colour)
{
    for (int ring = 1; ring <= 3; ring++) {
        draw_disc(list, at, radius * ring / 3, rgb_fade(colour, 0.07f));
    }
}

/* What lies on other floors is off the canvas, but a torch's glow would reach it. */
static void draw_fittings(draw_list *list, const quest *game, int floor)
{
    for (int i = 0; map_find("torch", i); i++) {
        if (map_floor_at(map_find("torch", i)->centre) == floor) {
            draw_glow(list, place_of("torch", i), 26 + bob(game, 7 + i % 3), 0xffb054);
            draw_map_tile(list, "torch", place_of("torch", i));
        }
    }
    for (int i = 0; map_find("plate", i); i++) {
        draw_map_tile(list, "plate", place_of("plate", i));
        if (quest_plate_is_down(game, map_find("plate", i))) {
            draw_glow(list, place_of("plate", i), 20, 0x9dff8a);
        }
    }
    if (game->stage == STAGE_GATHER) {
        draw_map_tile(list, "hatch", ew_pixel_nearest(map_find("hatch", 0)->points[0]));
    }
    if (game->stage <= STAGE_OPEN_GATE) {
        draw_map_tile(list, "gate", place_of("gate", 0));
    }
    if (game->stage <= STAGE_TAKE_BELL) {
        draw_glow(list, place_of("bell", 0), 22, GOLD);
        draw_map_tile(list, "bell", moved(place_of("bell", 0), 0, -bob(game, 14)));
    } else {
        ew_pixel ladder = ew_pixel_nearest(map_find("ladder", 0)->points[0]);
        draw_glow(list, ladder, 22, 0xffffff);
        draw_map_tile(list, "ladder", ladder);
    }
    if (game->stage == STAGE_WON) {
        draw_map_tile(list, "bell", moved(place_of("belfry", 0), 2 * bob(game, 8) - 2, 0));
    }
}

/* A fan of the same casts by which he sees. */
static void draw_sight(draw_list *list, const quest *game, const figure *guard)
{
    rgb colour = guard->mood == MOOD_CALM ? 0xffe98a : guard->mood == MOOD_SEARCHING ? 0xffa94d : ALARM;
    ew_vec2 eye = guard->state.body.position;
    ew_pixel wedge[3] = {ew_pixel_nearest(eye)};
    for (int i = 0; i <= SIGHT_RAYS; i++) {
        ew_angle angle = (ew_angle)(guard->gaze - SIGHT_SPREAD + 2 * SIGHT_SPREAD * i / SIGHT_RAYS);
        ew_vec2 end = ew_vec2_add(eye, ew_vec2_scale(ew_angle_vector(angle), SIGHT_RANGE));
        wedge[1] = wedge[2];
        wedge[2] = ew_pixel_nearest(guard_look_at(game, guard, end).position);
        if (i > 0) {
            draw_polygon(list, wedge, 3, rgb_fade(colour, 0.26f));
        }
    }
}

static outfit outfit_of(const figure *who)
{
    int index = (int)who->state.user;
    return who->role == ROLE_HERO     ? HERO
           : who->role == ROLE_GUARD  ? GUARD
           : who->role == ROLE_FRIEND ? FRIENDS[index % COUNT_OF(FRIENDS)]
                                      : VILLAGERS[index % COUNT_OF(VILLAGERS)];
}

static void draw_person(draw_list *list, const quest *game, const figure *who, ew_pixel feet)
{
    static const char *const signs[] = {"", "!", "!", "?", ""}; /* by mood */
    character person = character_of(&who->view, outfit_of(who));
    bool has_bell = who->role == ROLE_HERO && game->stage == STAGE_GO_HOME;
    if (game->stage == STAGE_WON && !who->view.walking) {
        person.pose = POSE_ARMS_UP;
        person.facing = EW_DIR_S;
        person.lift = 2 * bob(game, 5 + (int)who->state.user % 3);
    } else if (who->mood == MOOD_DAZED || ew_body_action(&who->state.body) == EW_ACTION_DASH) {
        person.pose = who->mood == MOOD_DAZED ? POSE_SLIDE : POSE_DIVE;
    }
    person.flash = who->role == ROLE_HERO && game->caught_ticks / 6 % 2 ? ALARM : 0;
    draw_character(list, &person, feet);

    if (has_bell) {
        draw_map_tile(list, "bell", moved(feet, 0, -CHARACTER_HEIGHT - 6));
    } else if (who->role == ROLE_VILLAGER && who->errand == ERRAND_HOUSE) {
        draw_map_tile(list, "bucket", moved(feet, 5, -4));
    }
    text_style style = {
        .colour = who->mood == MOOD_SEARCHING ? GOLD : ALARM, .scale = 2, .align = ALIGN_CENTRE, .shadow = true};
    draw_text(list, feet.x, feet.y - CHARACTER_HEIGHT - 17, style, "%s", signs[who->mood]);
}

static void draw_speech(draw_list *list, const quest *game)
{
    const figure *who = &game->figures[game->speaker];
    const char *words = who->role == ROLE_FRIEND       ? "I'm right behind you."
                        : game->stage >= STAGE_GO_HOME ? "Our bell! Hooray!"
                                                       : GOSSIP[game->speaker % COUNT_OF(GOSSIP)];
    int width = text_width(words) + 10, top = int_max(who->view.drawn.y - 34, 1);
    int left = int_clamp(who->view.drawn.x - width / 2, 2, VILLAGE_WIDTH - width - 2);
    draw_panel(list, left, top, width, 15, 0xfff8e6, INK_DARK);
    draw_text(list, left + 5, top + 4, (text_style){.colour = INK_DARK}, "%s", words);
}

/* Over the objective, or over the stairs that lead to it: a route stops at its first link. */
static void draw_pointer(draw_list *list, const quest *game)
{
    static const sprite arrow = {7,
                                 4,
                                 {3, 3},
                                 "ggggggg"
                                 ".ggggg."
                                 "..ggg.."
                                 "...g..."};
    const ew_body *hero = &game->figures->state.body;
    ew_route_def def = ew_route_def_default();
    def.from = hero->position;
    def.to = quest_objective(game);
    def.size = hero->size;
    def.mask = hero->mask;
    ew_route route = {.target = def.to};
    if (map_floor_at(def.from) != map_floor_at(def.to)) {
        ew_nav_find(game->nav, &def, NULL, 0, &route, NULL);
    }
    int height = game->stage == STAGE_GATHER ? CHARACTER_HEIGHT : 11;
    draw_sprite(list, &arrow, &(palette){{INK('g') = GOLD}},
                moved(ew_pixel_nearest(route.target), 0, -height - bob(game, 8)), (sprite_style){.outline = INK_DARK});
}

void draw_quest(draw_list *list, quest *game, float blend)
{
    int floor = map_floor_at(game->figures->state.body.position);
    figure *end = game->figures + game->figure_count;
    draw_camera(list, 0, floor * FLOOR_ROWS * TILE - VILLAGE_BAR_HEIGHT);
    draw_map_floor(list, floor);
    draw_fittings(list, game, floor);
    for (const figure *who = game->figures; who < end; who++) {
        if (who->role == ROLE_GUARD && who->mood != MOOD_DAZED && map_floor_at(who->state.body.position) == floor) {
            draw_sight(list, game, who);
        }
    }
    for (figure *who = game->figures; who < end; who++) {
        ew_pixel at = body_view_pixel(&who->view, blend);
        draw_depth(list, at.y);
        if (who->role == ROLE_CRATE) {
            draw_map_tile(list, "crate", at);
        } else {
            draw_person(list, game, who, moved(at, 0, FEET));
        }
    }
    draw_sort(list);
    if (game->stage != STAGE_WON) {
        draw_pointer(list, game);
    }
    if (game->speech_ticks > 0 && floor == 0) {
        draw_speech(list, game);
    }
    draw_camera(list, 0, 0);
}
