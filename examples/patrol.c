/* A sentry patrols until the player is near, and then gives chase: one pilot, two behaviours. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_feel_def feel_def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    ew_feel_init(&feel, &feel_def, NULL);
    ew_pilot pilot;
    ew_pilot_init(&pilot, NULL, NULL);

    const ew_vec2 beat[] = {{200.0f, 0.0f}, {240.0f, 150.0f}, {20.0f, 180.0f}, {0.0f, 0.0f}};
    const ew_target player = {.position = {-40.0f, 220.0f}};
    ew_body sentry = ew_body_at((ew_vec2){0.0f, 0.0f});
    for (int tick = 0; tick < 900 && ew_pilot_status(&pilot) != EW_STATUS_ARRIVED; tick++) {
        bool sees = ew_vec2_distance(sentry.position, player.position) < 100.0f;
        ew_input input = sees ? ew_pilot_chase(&pilot, &sentry, &feel, player, NULL)
                              : ew_pilot_patrol(&pilot, &sentry, &feel, beat, 4, NULL);
        ew_body_step(&sentry, &feel, input, NULL);
        if (sentry.input_ticks == 1 && input.strength > 0) {
            printf("%.1f s: %s %s\n", tick / 60.0, sees ? "chases" : "patrols", ew_dir_name(ew_input_dir(input)));
        }
    }
    return 0;
}
