/* The constants of avoidance. They were tuned together, on crossings, doors, corridors and gatherings
 * under instant, smooth and icy feels. "Inertia" is the time in s that a feel takes to turn. */
#ifndef EW_WORLD_TUNING_H
#define EW_WORLD_TUNING_H

#ifdef EW_TUNE
extern float ew_tune[64];
#define TUNE(i, v) (ew_tune[i] = ew_tune[i] == -77.0f ? (v) : ew_tune[i])
#else
#define TUNE(i, v) v
#endif

/* ---- Seeing ---- */

/* A body looks as far ahead as it walks in this many s and this share of its inertia, but no further
 * than so many of its radii. It looks only so many radii behind: those there can see it. */
#define EW_SIGHT_TIME TUNE(0, 0.32f)
#define EW_SIGHT_PER_INERTIA TUNE(25, 0.2f)
#define EW_SIGHT_RADII 16.0f
#define EW_HINDSIGHT_RADII TUNE(31, 2.5f)

/* Impacts further off than this many s and this share of the inertia are ignored, as are those
 * that are so many s beyond the goal. */
#define EW_HORIZON TUNE(1, 0.55f)
#define EW_HORIZON_PER_INERTIA TUNE(2, 1.0f)
#define EW_HORIZON_PAST_GOAL TUNE(21, 0.08f)

/* A course is the mean velocity over about this many s and this share of the inertia. */
#define EW_COURSE_TIME TUNE(3, 0.1f)
#define EW_COURSE_PER_INERTIA TUNE(24, 0.6f)

/* Coming nearer than this share of the two radii is an impact. Brushing past costs less than going round. */
#define EW_IMPACT_SHARE TUNE(4, 0.9f)

/* A wall matters if the body would meet it within this many s and this share of its inertia. */
#define EW_WALL_TIME TUNE(9, 0.15f)
#define EW_WALL_PER_INERTIA TUNE(28, 0.06f)

/* In the open, a body that has been overruled steers itself until it is this many holds from where
 * it must let go. Only then does it pay for its pilot's exact plan. */
#define EW_HANDOVER_HOLDS TUNE(19, 4.0f)

/* ---- Scoring, in shares of the progress at top speed ---- */

/* What an impact now, at top speed, costs. Each s of inertia adds this much to its divisor, since
 * a slow body that fears every bump never gets going. */
#define EW_IMPACT_COST TUNE(5, 1.45f)
#define EW_BOLDNESS_PER_INERTIA TUNE(29, 0.3f)

/* What keeping the held direction is worth, which is what stops a sprite from dithering. */
#define EW_KEEP_BONUS TUNE(6, 0.1f)

/* What turning right is worth, so that two who meet exactly head-on choose opposite sides. */
#define EW_RIGHT_BONUS TUNE(7, 0.02f)

/* Progress is mostly in eight-way distance. This share is in a straight line, which favours the
 * longer leg first and so keeps two directions useful for longer. */
#define EW_STRAIGHT_SHARE TUNE(8, 0.3f)

/* ---- Stalling ---- */

/* A body's stall grows while it makes less than this share of its top speed, and shrinks while it
 * makes more. Each s of inertia slows both by this share, since such a body is slow to start. */
#define EW_HEADWAY_SHARE TUNE(10, 0.43f)
#define EW_PATIENCE_PER_INERTIA TUNE(30, 0.5f)

/* s of stall at which a body counts as stalled, and at which it has only this share of its fear left. */
#define EW_STALLED_TIME TUNE(11, 0.1f)
#define EW_LONGEST_STALL TUNE(12, 1.5f)
#define EW_LEAST_FEAR TUNE(14, 0.1f)

/* The share of its fear that it has of one who queues for the same thing: pressing would only crush it. */
#define EW_QUEUE_FEAR TUNE(20, 1.3f)

/* A body backs off for this many s and this share of its inertia, from a rival that is within this
 * many times their two radii. */
#define EW_BACK_OFF_TIME TUNE(15, 0.16f)
#define EW_BACK_OFF_PER_INERTIA TUNE(27, 0.25f)
#define EW_BACK_OFF_ASIDE TUNE(32, 0.8f)
#define EW_RIVAL_SPREAD TUNE(16, 1.3f)

/* A body settles within this share of its radius from a resting mate. It does so at the first sign
 * of a stall in a notch between two or beside one on the goal, which packs a group tightly, and
 * otherwise after so many s. */
#define EW_SETTLE_GAP TUNE(18, 0.3f)
#define EW_SETTLE_IN_NOTCH_TIME 0.02f
#define EW_SETTLE_TIME TUNE(26, 0.7f)

/* A settled body looks round every so many s, and sets off again if no mate is within this many of its radii. */
#define EW_SETTLED_WAIT 0.5f
#define EW_UNSETTLE_GAP 1.5f

#endif
