/* A push knocks a pilot off its way, faster than it can run. It notices, and still arrives. */
#include <eightway/eightway.h>
#include <stdio.h>

int main(void)
{
    ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    ew_pilot pilot;
    ew_feel_init(&feel, &def, NULL);
    ew_pilot_init(&pilot, NULL, NULL);
    ew_body knight = ew_body_at((ew_vec2){0.0f, 0.0f});

    for (int tick = 0; tick < 600 && ew_pilot_status(&pilot) != EW_STATUS_ARRIVED; tick++) {
        if (tick == 30) {
            ew_body_push(&knight, (ew_vec2){0.0f, -400.0f});
        }
        ew_body_step(&knight, &feel, ew_pilot_goto(&pilot, &knight, &feel, (ew_vec2){200.0f, 0.0f}, NULL), NULL);
        if (knight.input_ticks == 1 && knight.input.strength > 0) {
            printf("tick %3d: presses %s\n", tick, ew_dir_name(ew_input_dir(knight.input)));
        }
    }
    printf("%s\n", ew_status_name(ew_pilot_status(&pilot)));
    return ew_pilot_status(&pilot) == EW_STATUS_ARRIVED ? 0 : 1;
}
