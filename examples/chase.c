/* Two players ask who can reach a rolling ball first, and that one goes for it. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
    ew_feel running;
    ew_feel_init(&running, &def, NULL);
    def.accel = 0.0f;
    def.friction = 0.02f;
    ew_feel rolling;
    ew_feel_init(&rolling, &def, NULL);

    ew_body ball = ew_body_at((ew_vec2){0.0f, 0.0f});
    ball.velocity = (ew_vec2){300.0f, 60.0f};
    ew_body players[] = {ew_body_at((ew_vec2){-30.0f, 20.0f}), ew_body_at((ew_vec2){260.0f, -120.0f})};

    /* The nearer player is not the quicker one: the ball rolls away from it. */
    ew_meeting meetings[2];
    for (int i = 0; i < 2; i++) {
        meetings[i] = ew_time_to_reach(&players[i], &running, ew_target_of(&ball, &rolling), 8.0f);
        printf("player %d could be there in %.2f s\n", i, (double)meetings[i].time);
    }
    ew_body *player = &players[meetings[1].time < meetings[0].time];

    ew_pilot pilot;
    ew_pilot_init(&pilot, NULL, NULL);
    int ticks = 0;
    for (; ticks < 600 && ew_pilot_status(&pilot) != EW_STATUS_ARRIVED; ticks++) {
        ew_body_step(player, &running, ew_pilot_chase(&pilot, player, &running, ew_target_of(&ball, &rolling), NULL),
                     NULL);
        ew_body_step(&ball, &rolling, ew_input_from_dir(EW_DIR_NONE), NULL);
    }
    printf("player %d got there in %.2f s\n", (int)(player - players), ticks / 60.0);
    return ew_pilot_status(&pilot) == EW_STATUS_ARRIVED ? 0 : 1;
}
