/* What walls do to a moving body. */
#ifndef EW_MOTION_WALLS_H
#define EW_MOTION_WALLS_H

#include "eightway/motion.h"

/* Moves a body by `travel` px or as far as walls allow, sliding, bouncing and easing round corners
 * as its feel says. Sets the hits and `inside_wall` of `step`. A dash only slides, and a link on the way takes
 * the body. If it meets neither wall nor link, as with a null `level`, the position becomes exactly position + travel,
 * and nothing else in the body changes. */
void ew_move_among_walls(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 travel, ew_step *step);

/* Moves a body exactly as so many calls of ew_body_step with one direction would, but much sooner, and with no care for
 * its facing and its counts of ticks. Returns whether it met a wall or a link. */
bool ew_rehearse_hold(ew_body *body, const ew_feel *feel, const ew_level *level, ew_dir dir, int ticks);

/* Where a body would be if it were moved by `travel` px and only slid along walls, as when a crowd presses it. */
ew_vec2 ew_slide_among_walls(const ew_body *body, const ew_level *level, ew_vec2 travel);

#endif
