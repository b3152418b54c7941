/* Text on a raster: in a typeface of the system's where one is found, and otherwise in stb's small built-in one. */
#ifndef CLI_PICTURE_LETTERING_H
#define CLI_PICTURE_LETTERING_H

#include "picture/raster.h"

/* Null if none is found. Free it with free(). */
typeface *typeface_find(void);

/* `at` is on the baseline. */
void letter_text(const raster *r, ew_vec2 at, float height, text_anchor anchor, const char *text, colour fill);

#endif
