/* Two ranged enemies: an archer keeps its distance from the player, and a wasp circles. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    ew_feel_init(&feel, &def, NULL);
    ew_pilot archer_pilot;
    ew_pilot wasp_pilot;
    ew_pilot_init(&archer_pilot, NULL, NULL);
    ew_pilot_init(&wasp_pilot, NULL, NULL);
    ew_body archer = ew_body_at((ew_vec2){300.0f, 20.0f});
    ew_body wasp = ew_body_at((ew_vec2){0.0f, -200.0f});

    /* A target need not be a body: anything with a position and a velocity will do. */
    ew_target player = {.velocity = {40.0f, 0.0f}};
    for (int tick = 1; tick <= 600; tick++) {
        ew_body_step(&archer, &feel,
                     ew_pilot_keep_distance(&archer_pilot, &archer, &feel, player, 100.0f, 150.0f, NULL), NULL);
        ew_body_step(&wasp, &feel, ew_pilot_circle(&wasp_pilot, &wasp, &feel, player, 70.0f, true, NULL), NULL);
        player.position.x += player.velocity.x / 60.0f;
        if (tick % 60 == 0) {
            printf("%2d s: archer at %3.0f px; wasp at %3.0f px, to the %s\n", tick / 60,
                   (double)ew_vec2_distance(archer.position, player.position),
                   (double)ew_vec2_distance(wasp.position, player.position),
                   ew_dir_name(ew_dir_of(ew_vec2_sub(wasp.position, player.position))));
        }
    }
    return 0;
}
