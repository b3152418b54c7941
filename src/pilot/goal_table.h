/* The kinds of goal. A row has the kind, its name, the fields of ew_goal_def that it reads, and its traits. The
 * behaviour is ew_behave_NAME, in behaviours/. */
#ifndef EW_PILOT_GOAL_TABLE_H
#define EW_PILOT_GOAL_TABLE_H

/* What a world may count on in a kind of goal. */
enum {
    EW_TRAIT_FIXED = 1 << 0,    /* its intent never changes, so its pilot may sleep through a press */
    EW_TRAIT_TIMELESS = 1 << 1, /* it counts no ticks, so its pilot need not be called while avoidance drives */
    EW_TRAIT_SEEKS = 1 << 2     /* it means to touch its target, and so does not avoid it */
};

#define EW_GOAL_TABLE(ROW)                                                                                             \
    ROW(NONE, none, 0, 0)                                                                                              \
    ROW(GOTO, goto, EW_FIELD_POINT, EW_TRAIT_FIXED | EW_TRAIT_TIMELESS)                                                \
    ROW(PATROL, patrol, EW_FIELD_WAYPOINTS | EW_FIELD_PAUSES | EW_FIELD_THEN | EW_FIELD_FIRST_WAYPOINT, 0)             \
    ROW(WANDER, wander, EW_FIELD_POINT | EW_FIELD_RADIUS, 0)                                                           \
    ROW(CHASE, chase, EW_FIELD_TARGET, EW_TRAIT_SEEKS | EW_TRAIT_TIMELESS)                                             \
    ROW(ESCORT, escort, EW_FIELD_TARGET | EW_FIELD_OFFSET, 0)                                                          \
    ROW(KEEP_DISTANCE, keep_distance, EW_FIELD_TARGET | EW_FIELD_NEAREST | EW_FIELD_FURTHEST, 0)                       \
    ROW(CIRCLE, circle, EW_FIELD_TARGET | EW_FIELD_RADIUS | EW_FIELD_CLOCKWISE, 0)                                     \
    ROW(FLEE, flee, EW_FIELD_THREATS, 0)                                                                               \
    ROW(DRIFT, drift, EW_FIELD_TARGET, EW_TRAIT_SEEKS)                                                                 \
    ROW(DODGE, dodge, EW_FIELD_TARGET | EW_FIELD_THREATS, EW_TRAIT_SEEKS)                                              \
    ROW(MIX, mix, EW_FIELD_WISHES, 0)                                                                                  \
    ROW(CUSTOM, custom, EW_FIELD_INTENT | EW_FIELD_POINT | EW_FIELD_VELOCITY | EW_FIELD_NEAREST | EW_FIELD_FURTHEST,   \
        0)                                                                                                             \
    ROW(TRAIL, trail, EW_FIELD_TARGET | EW_FIELD_GAP, 0)                                                               \
    ROW(FLOCK, flock, EW_FIELD_RADIUS, 0)                                                                              \
    ROW(FORMATION, formation, EW_FIELD_POINT, 0)                                                                       \
    ROW(GOTO_ANY, goto_any, EW_FIELD_WAYPOINTS, 0)                                                                     \
    ROW(GOTO_AREA, goto_area, EW_FIELD_AREA, 0)                                                                        \
    ROW(GOTO_BESIDE, goto_beside, EW_FIELD_AREA, 0)

#endif
