/* A level from the game's own tile array. The hero slides along a wall to a door, which stops her until it opens. */
#include <eightway/eightway.h>
#include <stdio.h>

enum { FLOOR, WALL, MUD, COLUMNS = 7, ROWS = 4 };

static const uint8_t TILES[ROWS][COLUMNS] = {
    {0, 0, 0, 1, 0, 0, 0},
    {0, 2, 0, 1, 0, 0, 0},
    {0, 0, 0, 1, 0, 0, 0},
    {0, 0, 0, 1, 0, 0, 0},
};
static const ew_tile PALETTE[] = {[FLOOR] = {0}, [WALL] = {.mask = EW_MASK_WALL}, [MUD] = {.terrain = 1}};
static const ew_cell DOOR = {3, 3};

int main(void)
{
    ew_level_def def = ew_level_def_default();
    def.columns = COLUMNS;
    def.rows = ROWS;
    def.tiles = TILES;
    def.palette = PALETTE;
    def.palette_count = sizeof PALETTE / sizeof PALETTE[0];
    ew_feel_def feel_def = ew_feel_def_default();
    feel_def.terrains[1].speed_scale = 0.5f;

    ew_level *level;
    ew_feel feel;
    ew_error error;
    if (ew_feel_init(&feel, &feel_def, &error) != EW_OK || ew_level_create(&level, &def, &error) != EW_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    ew_body hero = ew_body_at((ew_vec2){8.0f, 8.0f});
    for (int tick = 1; tick <= 90; tick++) {
        if (tick == 61) {
            puts("The door opens.");
            ew_level_set_tile(level, DOOR, PALETTE[FLOOR], NULL);
        }
        ew_step step = ew_body_step(&hero, &feel, ew_input_from_dir(EW_DIR_SE), level);
        if (tick % 10 == 0) {
            printf("tick %d: at (%.0f,%.0f), %.1f px a tick, against %d walls\n", tick, (double)hero.position.x,
                   (double)hero.position.y, (double)ew_vec2_length(step.moved), step.hit_count);
        }
    }
    bool through = ew_level_cell_at(level, hero.position).x > DOOR.x;
    ew_level_destroy(level);
    return through ? 0 : 1;
}
