/* A whole game with SDL2: take the coins with the arrow keys, and keep away from the goblin. The title is the score. */
#include <SDL.h>
#include <eightway/eightway.h>

enum { COLUMNS = 20, ROWS = 9, TILE = 16, ZOOM = 3, WALL = 0x5a6478, FLOOR = 0x1c2028 };

static void square(SDL_Renderer *renderer, ew_vec2 centre, int side, Uint32 colour)
{
    ew_pixel at = ew_pixel_nearest(ew_vec2_scale(centre, ZOOM));
    SDL_SetRenderDrawColor(renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, 255);
    SDL_RenderFillRect(renderer, &(SDL_Rect){at.x - side * ZOOM / 2, at.y - side * ZOOM / 2, side * ZOOM, side * ZOOM});
}

static unsigned held_keys(void)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (down[SDL_SCANCODE_RIGHT] ? EW_KEY_RIGHT : 0U) | (down[SDL_SCANCODE_DOWN] ? EW_KEY_DOWN : 0U) |
           (down[SDL_SCANCODE_LEFT] ? EW_KEY_LEFT : 0U) | (down[SDL_SCANCODE_UP] ? EW_KEY_UP : 0U);
}

static void play(SDL_Window *window, SDL_Renderer *renderer, ew_level *level, ew_nav *nav)
{
    ew_feel_def def = ew_feel_def_default();
    ew_feel quick, slow;
    def.start_time = 0.1f;
    def.assist = 5.0f;
    ew_feel_init(&quick, &def, NULL);
    def.speed = 80.0f;
    ew_feel_init(&slow, &def, NULL);
    ew_pad pad;
    ew_pilot pilot;
    ew_clock clock;
    ew_pad_init(&pad, NULL, NULL);
    ew_pilot_init(&pilot, NULL, NULL);
    ew_clock_init(&clock, NULL, NULL);
    ew_body hero = ew_body_at((ew_vec2){8, 8}), goblin = ew_body_at((ew_vec2){312, 136});
    ew_vec2 coin = {168, 72};
    ew_random random = ew_random_seed(SDL_GetPerformanceCounter());
    int score = 0;
    for (Uint32 then = SDL_GetTicks(), now = then; !SDL_QuitRequested(); then = now, now = SDL_GetTicks()) {
        for (int ticks = ew_clock_advance(&clock, (now - then) / 1000.0); ticks > 0; ticks--) {
            ew_body_step(&hero, &quick, ew_pad_keys(&pad, held_keys()), level);
            ew_input chase = ew_pilot_chase(&pilot, &goblin, &slow, ew_target_of(&hero, &quick), nav);
            ew_body_step(&goblin, &slow, chase, level);
            score += ew_vec2_distance(hero.position, coin) < 10;
            while (ew_vec2_distance(hero.position, coin) < 10 || ew_level_overlaps(level, coin, hero.size, hero.mask)) {
                int cell = ew_random_below(&random, COLUMNS * ROWS);
                coin = ew_level_cell_centre(level, (ew_cell){cell % COLUMNS, cell / COLUMNS});
            }
            if (ew_vec2_distance(hero.position, goblin.position) < 10) {
                hero = ew_body_at((ew_vec2){8, 8});
                goblin = ew_body_at((ew_vec2){312, 136});
                score = 0;
            }
        }
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            ew_cell cell = {i % COLUMNS, i / COLUMNS};
            square(renderer, ew_level_cell_centre(level, cell), TILE, ew_level_tile(level, cell).mask ? WALL : FLOOR);
        }
        square(renderer, coin, 6, 0xf0c850);
        square(renderer, hero.position, 12, 0x50a0f0);
        square(renderer, goblin.position, 12, 0x60c060);
        SDL_RenderPresent(renderer);
        SDL_SetWindowTitle(window, SDL_itoa(score, (char[16]){0}, 10));
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT); /* only the keyboard's state is used */
        SDL_Delay(4);
    }
}

int main(void)
{
    uint8_t walls[ROWS][COLUMNS] = {[1] = {[2] = 1, 1, 1, 1, [14] = 1, 1, 1, 1}, [4] = {[6] = 1, 1, 1, [11] = 1, 1, 1}};
    SDL_memcpy(walls[7], walls[1], COLUMNS);
    ew_level_def level_def = ew_level_def_default();
    level_def.columns = COLUMNS;
    level_def.rows = ROWS;
    level_def.tiles = walls;
    ew_level *level = NULL;
    ew_nav_def nav_def = ew_nav_def_default();
    nav_def.level = ew_level_create(&level, &level_def, NULL) == EW_OK ? level : NULL;
    ew_nav *nav = NULL;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (ew_nav_create(&nav, &nav_def, NULL) != EW_OK ||
        SDL_CreateWindowAndRenderer(COLUMNS * TILE * ZOOM, ROWS * TILE * ZOOM, 0, &window, &renderer) != 0) {
        SDL_Log("Cannot start. %s", SDL_GetError());
        return 1;
    }
    play(window, renderer, level, nav);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
    SDL_Quit();
}
