/* The constants of avoidance. They were tuned together, on crossings, doors, corridors and gatherings
 * under instant, smooth and icy feels. "Inertia" is the time in s that a feel takes to turn. */
#ifndef EW_AVOID_TUNING_H
#define EW_AVOID_TUNING_H

/* ---- Seeing ---- */

/* A body looks as far ahead as it walks in this many s and this share of its inertia, but no further
 * than so many of its radii. It looks only so many radii behind: those there can see it. */
#define EW_SIGHT_TIME 0.32f
#define EW_SIGHT_PER_INERTIA 0.25f
#define EW_SIGHT_RADII 16.0f
#define EW_HINDSIGHT_RADII 3.0f

/* Impacts further off than this many s and this share of the inertia are ignored, as are those
 * that are so many s beyond the goal. */
#define EW_HORIZON 0.42f
#define EW_HORIZON_PER_INERTIA 1.35f
#define EW_HORIZON_PAST_GOAL 0.1f

/* A course is the mean velocity over about this many s and this share of the inertia. */
#define EW_COURSE_TIME 0.085f
#define EW_COURSE_PER_INERTIA 0.47f

/* Coming nearer than this share of the two radii is an impact. Brushing past costs less than going round. */
#define EW_IMPACT_SHARE 0.87f

/* A wall matters if the body would meet it within this many s and this share of its inertia. */
#define EW_WALL_TIME 0.27f
#define EW_WALL_PER_INERTIA 0.07f

/* It keeps so many holds' travel from a hazard, or a link that it does not want. */
#define EW_STRAY_HOLDS 1.5f

/* In the open, a body that has been overruled steers itself until it is this many holds from where
 * it must let go. Only then does it pay for its pilot's exact plan. */
#define EW_HANDOVER_HOLDS 4.0f

/* ---- Scoring, in shares of the progress at top speed ---- */

/* What an impact now, at top speed, costs. Each s of inertia adds this much to its divisor, since
 * a slow body that fears every bump never gets going. */
#define EW_IMPACT_COST 1.35f
#define EW_BOLDNESS_PER_INERTIA 0.25f

/* What keeping the held direction is worth, which is what stops a sprite from dithering. In a queue, where no direction
 * gains much, it is worth so many times more, and more again in a passage that is busy both ways. */
#define EW_KEEP_BONUS 0.16f
#define EW_STALLED_KEEP 2.0f
#define EW_STALLED_LANE_KEEP 3.2f

/* What turning right is worth, so that two who meet exactly head-on choose opposite sides, and a
 * throng that meets in one place turns like a roundabout. */
#define EW_RIGHT_BONUS 0.08f

/* In a passage, a body that has so many others in sight keeps to the right half. Each px nearer that is worth this
 * many of progress, judged over so many holds. Among fewer, stepping round each is quicker. */
enum { EW_LANE_CROWD = 4 };
#define EW_LANE_WORTH 2.2f
#define EW_LANE_HOLDS 1.5f

/* Progress is mostly in eight-way distance. This share is in a straight line, which favours the
 * longer leg first and so keeps two directions useful for longer. */
#define EW_STRAIGHT_SHARE 0.6f

/* ---- Stalling ---- */

/* A body's stall grows while it makes less than this share of its top speed, and shrinks while it
 * makes more. Each s of inertia slows both by this share, since such a body is slow to start. */
#define EW_HEADWAY_SHARE 0.5f
#define EW_PATIENCE_PER_INERTIA 0.45f

/* s of stall at which a body counts as stalled, and at which it has only this share of its fear left. */
#define EW_STALLED_TIME 0.16f
#define EW_LONGEST_STALL 0.9f
#define EW_LEAST_FEAR 0.1f

/* The share of its fear that it has of one who queues for the same thing: pressing would only crush it. */
#define EW_QUEUE_FEAR 1.8f

/* A body backs off for this many s and this share of its inertia, from a rival that is within this
 * many times their two radii. It goes this far aside for each px away. */
#define EW_BACK_OFF_TIME 0.1f
#define EW_BACK_OFF_PER_INERTIA 0.15f
#define EW_BACK_OFF_ASIDE 0.45f
#define EW_RIVAL_SPREAD 1.35f

/* Under traffic, a body takes itself to be wedged only when stalling has left it this share of its fear. */
#define EW_WEDGED_FEAR 0.6f

/* The other must be within this many times their two radii, and not so straight ahead as this cosine: that is a file.
 */
#define EW_WEDGED_SPREAD 1.1f
#define EW_IN_FILE 0.45f

/* A body that has been held up for this many rounds of traffic shuffles on one decision in so many, by chance, and for
 * so many times as long as it would back off. No rule foresees every knot, and any comes loose if it is shaken. */
enum { EW_SHUFFLE_ROUNDS = 300, EW_SHUFFLE_ODDS = 8 };
#define EW_SHUFFLE_BACK_OFFS 3.0f

/* A body settles within this share of its radius from a resting mate. It does so at the first sign
 * of a stall in a notch between two or beside one on the goal, which packs a group tightly, and
 * otherwise after so many s. */
#define EW_SETTLE_GAP 0.35f
#define EW_SETTLE_IN_NOTCH_TIME 0.02f
#define EW_SETTLE_TIME 0.6f

/* A body that is hemmed in settles if it covers its goal or, once it has been there, within this many of its radii. */
#define EW_HEMMED_IN_RADII 1.5f

/* A settled body looks round every so many s, and sets off again if no mate is within this many of its radii. */
#define EW_SETTLED_WAIT 0.5f
#define EW_UNSETTLE_GAP 1.5f

#endif
