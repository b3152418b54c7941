/* A shooter's enemies: a drifter and a dodger make for the player, who fires at the dodger. */
#include <eightway/eightway.h>

#include <stdio.h>

int main(void)
{
    /* They share one friction, and the dodger has a little more acceleration. */
    ew_feel_def def = ew_feel_def_default();
    def.ways = EW_WAYS_ANY;
    def.friction = 0.05f;
    def.accel = 0.1f;
    ew_feel drifting;
    ew_feel_init(&drifting, &def, NULL);
    def.accel = 0.12f;
    ew_feel dodging;
    ew_feel_init(&dodging, &def, NULL);

    ew_pilot pilots[2];
    for (int i = 0; i < 2; i++) {
        ew_pilot_def pilot_def = ew_pilot_def_default();
        pilot_def.seed = (uint64_t)i;
        ew_pilot_init(&pilots[i], &pilot_def, NULL);
    }
    const ew_target player = {.position = {0.0f, 0.0f}};
    ew_body drifter = ew_body_at((ew_vec2){-300.0f, 100.0f});
    ew_body dodger = ew_body_at((ew_vec2){300.0f, 0.0f});
    ew_target bullet = {.velocity = {240.0f, 0.0f}};

    for (int tick = 1; tick <= 120; tick++) {
        ew_body_step(&drifter, &drifting, ew_pilot_drift(&pilots[0], &drifter, &drifting, player, NULL), NULL);
        ew_body_step(&dodger, &dodging, ew_pilot_dodge(&pilots[1], &dodger, &dodging, player, &bullet, 1, NULL), NULL);
        bullet.position.x += bullet.velocity.x / 60.0f;
        if (tick % 15 == 0) {
            printf("drifter (%4.0f, %4.0f)  dodger (%4.0f, %4.0f)  bullet (%4.0f, 0)\n", (double)drifter.position.x,
                   (double)drifter.position.y, (double)dodger.position.x, (double)dodger.position.y,
                   (double)bullet.position.x);
        }
    }
    return 0;
}
