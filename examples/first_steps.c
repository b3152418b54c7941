/* A player and a pilot on the same pad: the two steps differ only in where the input comes from. */
#include <eightway/eightway.h>
#include <stdio.h>

int main(void)
{
    ew_feel_def def = ew_feel_def_default();
    def.speed = 90.0f;     /* px/s */
    def.start_time = 0.2f; /* s */
    ew_feel feel;
    ew_error error;
    if (ew_feel_init(&feel, &def, &error) != EW_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    ew_pad pad;
    ew_pilot pilot;
    ew_pad_init(&pad, NULL, NULL);
    ew_pilot_init(&pilot, NULL, NULL);
    ew_body hero = ew_body_at((ew_vec2){0.0f, 0.0f});
    ew_body goblin = ew_body_at((ew_vec2){0.0f, 0.0f});

    for (int tick = 0; tick < 180; tick++) {
        ew_body_step(&hero, &feel, ew_pad_keys(&pad, EW_KEY_RIGHT | EW_KEY_DOWN), NULL);
        ew_body_step(&goblin, &feel, ew_pilot_goto(&pilot, &goblin, &feel, (ew_vec2){100.0f, 30.0f}, NULL), NULL);
    }
    printf("The hero faces %s. The goblin has %s at %.0f,%.0f.\n", ew_dir_name(hero.facing),
           ew_status_name(ew_pilot_status(&pilot)), (double)goblin.position.x, (double)goblin.position.y);
    return ew_pilot_status(&pilot) == EW_STATUS_ARRIVED ? 0 : 1;
}
