/* The character's pictures. Those that face west are the ones that face east, flipped. */
#ifndef PLAY_ENGINE_CHARACTER_ART_H
#define PLAY_ENGINE_CHARACTER_ART_H

#include "engine/draw.h"

typedef enum view { VIEW_S, VIEW_SE, VIEW_E, VIEW_NE, VIEW_N, VIEW_COUNT } view;

typedef enum limbs { LIMBS_STAND, LIMBS_STEP_LEFT, LIMBS_STEP_RIGHT, LIMBS_KICK, LIMBS_COUNT } limbs;

/* The parts share one origin, on the chest, about which a lying character turns. It is this many px
 * above the soles. */
enum { CHEST_HEIGHT = 6 };

/* Inks: h hair, i its light and j its shade; s skin and d its shade; e eyes; t shirt and u its shade;
 * r trim; p shorts; o socks; b boots. */
sprite character_head(view seen);
sprite character_body(view seen, limbs stance);

/* A body with its hands above its head, from the front. It is drawn behind the head. */
sprite character_reach(void);

#endif
