/* The pixel font. */
#ifndef PLAY_ENGINE_FONT_H
#define PLAY_ENGINE_FONT_H

/* A letter's rows from the top of the capitals down, with a space between rows and '#' for ink.
 * A letter that the font lacks is a box. */
const char *font_glyph(char letter);

/* In px, without the gap that follows it. */
int font_glyph_width(char letter);

#endif
