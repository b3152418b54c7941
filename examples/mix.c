/* A thief wants a coin and fears a dog that lies in the way: two wishes, one held input. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_feel_def feel_def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel feel;
    ew_feel_init(&feel, &feel_def, NULL);
    ew_pilot pilot;
    ew_pilot_init(&pilot, NULL, NULL);

    const ew_wish wishes[] = {
        {.target.position = {300.0f, 0.0f}, .weight = 1.0f},                 /* the coin pulls from any distance */
        {.target.position = {150.0f, 5.0f}, .weight = -3.0f, .range = 90.0f} /* the dog matters only when near */
    };
    ew_body thief = ew_body_at((ew_vec2){0.0f, 0.0f});
    for (int tick = 0; tick < 300; tick++) {
        ew_input input = ew_pilot_mix(&pilot, &thief, &feel, wishes, 2, NULL);
        if (ew_input_dir(input) != ew_input_dir(thief.input)) {
            printf("at (%3.0f, %3.0f): %s\n", (double)thief.position.x, (double)thief.position.y,
                   input.strength > 0 ? ew_dir_name(ew_input_dir(input)) : "lets go");
        }
        ew_body_step(&thief, &feel, input, NULL);
    }
    return 0;
}
