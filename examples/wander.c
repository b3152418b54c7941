/* A penguin strolls about on ice, and never slides more than 80 px from its nest. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_feel_def feel_def = ew_feel_def_preset(EW_PRESET_ICE);
    ew_feel feel;
    ew_feel_init(&feel, &feel_def, NULL);
    ew_pilot_def pilot_def = ew_pilot_def_default();
    pilot_def.seed = 7; /* give each penguin its own, or they stroll in step */
    ew_pilot pilot;
    ew_pilot_init(&pilot, &pilot_def, NULL);

    const ew_vec2 nest = {0.0f, 0.0f};
    ew_body penguin = ew_body_at(nest);
    float walked = 0.0f;
    float furthest = 0.0f;
    for (int tick = 0; tick < 3600; tick++) {
        ew_input input = ew_pilot_wander(&pilot, &penguin, &feel, nest, 80.0f, NULL);
        walked += ew_vec2_length(ew_body_step(&penguin, &feel, input, NULL).moved);
        float distance = ew_vec2_distance(penguin.position, nest);
        furthest = distance > furthest ? distance : furthest;
    }
    printf("walked %.0f px in a minute, never more than %.0f px from the nest\n", (double)walked, (double)furthest);
    return 0;
}
