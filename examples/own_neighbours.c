/* Avoidance without a world: two characters in the game's own structs meet head-on, and pass. */
#include <eightway/eightway.h>

#include <stdio.h>

enum { CHARACTERS = 2 };

typedef struct character {
    ew_body body;
    ew_pilot pilot;
    ew_avoider avoider;
    ew_vec2 goal;
} character;

int main(void)
{
    ew_feel feel;
    ew_feel_init(&feel, NULL, NULL);
    character characters[CHARACTERS] = {
        {.body = ew_body_at((ew_vec2){0.0f, 0.0f}), .goal = {100.0f, 0.0f}},
        {.body = ew_body_at((ew_vec2){100.0f, 0.0f}), .goal = {0.0f, 0.0f}},
    };
    ew_neighbour neighbours[CHARACTERS];
    for (int i = 0; i < CHARACTERS; i++) {
        ew_avoider_def def = ew_avoider_def_default();
        def.rank = i;
        ew_avoider_init(&characters[i].avoider, &def, NULL);
        ew_pilot_init(&characters[i].pilot, NULL, NULL);
        neighbours[i] = ew_neighbour_of(&characters[i].avoider, &characters[i].body, &feel);
    }

    for (int tick = 0; tick < 120; tick++) {
        for (int i = 0; i < CHARACTERS; i++) {
            character *c = &characters[i];
            ew_input wanted = ew_pilot_goto(&c->pilot, &c->body, &feel, c->goal, NULL);
            ew_input input = ew_avoid(&c->avoider, &c->pilot, &c->body, &feel, wanted, neighbours, CHARACTERS, NULL);
            ew_body_step(&c->body, &feel, input, NULL);

            /* Those who come after it see what it chose. */
            neighbours[i] = ew_neighbour_of(&c->avoider, &c->body, &feel);
            if (c->body.input_ticks == 1 && c->body.input.strength > 0) {
                printf("tick %3d: character %d holds %s\n", tick, i, ew_dir_name(ew_input_dir(c->body.input)));
            }
        }
    }
    return ew_avoider_is_resting(&characters[0].avoider) && ew_avoider_is_resting(&characters[1].avoider) ? 0 : 1;
}
