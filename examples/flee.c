/* A hare flees a fox in a fenced field. The nav is how its pilot knows of the fence. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_level_def level_def = ew_level_def_default();
    level_def.bounds = (ew_rect){0.0f, 0.0f, 400.0f, 300.0f};
    ew_level *level = NULL;
    ew_nav *nav = NULL;
    ew_error error;
    ew_result result = ew_level_create(&level, &level_def, &error);
    ew_nav_def nav_def = ew_nav_def_default();
    nav_def.level = level;
    if (result != EW_OK || ew_nav_create(&nav, &nav_def, &error) != EW_OK) {
        fprintf(stderr, "%s\n", error.message);
        ew_level_destroy(level);
        return 1;
    }

    ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel quick;
    ew_feel_init(&quick, &def, NULL);
    def.speed = 80.0f;
    ew_feel slow;
    ew_feel_init(&slow, &def, NULL);
    ew_body hare = ew_body_at((ew_vec2){200.0f, 150.0f});
    ew_body fox = ew_body_at((ew_vec2){120.0f, 120.0f});
    ew_pilot hare_pilot;
    ew_pilot fox_pilot;
    ew_pilot_init(&hare_pilot, NULL, NULL);
    ew_pilot_init(&fox_pilot, NULL, NULL);

    int ticks = 0;
    int bumps = 0;
    for (; ticks < 1800 && ew_pilot_status(&fox_pilot) != EW_STATUS_ARRIVED; ticks++) {
        ew_target threat = ew_target_of(&fox, &slow);
        ew_body_step(&fox, &slow, ew_pilot_chase(&fox_pilot, &fox, &slow, ew_target_of(&hare, &quick), nav), level);
        bumps +=
            ew_body_step(&hare, &quick, ew_pilot_flee(&hare_pilot, &hare, &quick, &threat, 1, nav), level).hit_count;
    }
    printf("free for %d s of 30, with %d bumps into the fence\n", ticks / 60, bumps);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
    return 0;
}
