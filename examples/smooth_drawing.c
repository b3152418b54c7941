/* Drawing 60 ticks a second on a 144 Hz screen, on whole pixels that do not shake on a diagonal. */
#include <eightway/eightway.h>
#include <stdio.h>

int main(void)
{
    ew_feel feel;
    ew_clock clock;
    ew_feel_init(&feel, NULL, NULL);
    ew_clock_init(&clock, NULL, NULL);
    ew_body hero = ew_body_at((ew_vec2){0.0f, 0.5f});
    ew_vec2 before = hero.position;
    ew_pixel drawn = ew_pixel_nearest(hero.position);

    for (int frame = 0; frame < 12; frame++) {
        for (int ticks = ew_clock_advance(&clock, 1.0 / 144.0); ticks > 0; ticks--) {
            before = hero.position;
            ew_body_step(&hero, &feel, ew_input_from_dir(EW_DIR_SE), NULL);
        }
        ew_vec2 between = ew_vec2_lerp(before, hero.position, ew_clock_blend(&clock));
        drawn = ew_pixel_follow(drawn, between, ew_body_total_velocity(&hero));
        printf("frame %2d: draw the %s sprite at %d,%d\n", frame, ew_dir_name(hero.facing), (int)drawn.x, (int)drawn.y);
    }
    return 0;
}
