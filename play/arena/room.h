/* The room that the battle is fought in. Its top left corner is the origin. */
#ifndef PLAY_ARENA_ROOM_H
#define PLAY_ARENA_ROOM_H

#include <eightway/eightway.h>

enum { ROOM_COLUMNS = 29, ROOM_ROWS = 15, ROOM_TILE = 16 };
enum { ROOM_WIDTH = ROOM_COLUMNS * ROOM_TILE, ROOM_HEIGHT = ROOM_ROWS * ROOM_TILE }; /* px */

ew_result room_create(ew_level **level, ew_error *error);

static inline ew_vec2 room_centre(void) { return (ew_vec2){ROOM_WIDTH / 2.0f, ROOM_HEIGHT / 2.0f}; }

#endif
