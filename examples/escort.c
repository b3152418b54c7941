/* Three guards keep a formation round a leader, and stand still when it does. */
#include <eightway/eightway.h>

#include <stdio.h>

enum { GUARDS = 3 };

int main(void)
{
    ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel guarding;
    ew_feel_init(&guarding, &def, NULL);
    def.speed = 60.0f; /* an escort needs speed to spare */
    ew_feel leading;
    ew_feel_init(&leading, &def, NULL);

    const ew_vec2 slots[GUARDS] = {{60.0f, 0.0f}, {-40.0f, -50.0f}, {-40.0f, 50.0f}};
    ew_body leader = ew_body_at((ew_vec2){0.0f, 0.0f});
    ew_body guards[GUARDS];
    ew_pilot pilots[GUARDS];
    for (int i = 0; i < GUARDS; i++) {
        guards[i] = ew_body_at(slots[i]);
        ew_pilot_init(&pilots[i], NULL, NULL);
    }

    for (int tick = 0; tick < 600; tick++) {
        for (int i = 0; i < GUARDS; i++) {
            ew_input input =
                ew_pilot_escort(&pilots[i], &guards[i], &guarding, ew_target_of(&leader, &leading), slots[i], NULL);
            ew_body_step(&guards[i], &guarding, input, NULL);
        }
        ew_body_step(&leader, &leading,
                     ew_input_from_dir(tick < 200   ? EW_DIR_E
                                       : tick < 400 ? EW_DIR_SE
                                                    : EW_DIR_NONE),
                     NULL);
    }
    for (int i = 0; i < GUARDS; i++) {
        float error = ew_vec2_distance(guards[i].position, ew_vec2_add(leader.position, slots[i]));
        printf("guard %d: %s, %.0f px from its slot\n", i, ew_status_name(ew_pilot_status(&pilots[i])), (double)error);
    }
    return 0;
}
