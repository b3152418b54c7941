/* The feel, the body and its step, and what a sprite needs: facing, whole pixels and a clock. */
#ifndef EIGHTWAY_MOTION_H
#define EIGHTWAY_MOTION_H

#include "eightway/base.h"
#include "eightway/input.h"
#include "eightway/level.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Feel ---- */

/* The fastest that a feel, a belt or a starting velocity may be, in px/s. */
#define EW_MAX_SPEED 1.0e6f

typedef enum ew_preset {
    EW_PRESET_INSTANT, /* friction 1 */
    EW_PRESET_SMOOTH,  /* friction 0.1 */
    EW_PRESET_ICE      /* friction 0.02 */
} ew_preset;

typedef enum ew_diagonal {
    EW_DIAGONAL_EVEN, /* the same speed in every direction */
    EW_DIAGONAL_FAST  /* full speed on both axes */
} ew_diagonal;

/* What one terrain does to a feel, while the body's centre is over it. */
typedef struct ew_terrain {
    float speed_scale; /* times the feel's own speed, above 0 and up to 100; 1 */
    float start_time;  /* s; EW_AUTO keeps the feel's own */
    float stop_time;   /* s; EW_AUTO is as this terrain's start_time, or else the feel's own */
    ew_vec2 belt;      /* px/s at which the ground carries the body; none */
    float cost;        /* to a route, from 0.01 to 1,000 where plain ground is 1; EW_AUTO is 1 / speed_scale */
} ew_terrain;

typedef struct ew_feel_def {
    float rate; /* ticks per second, from 1 to 10,000; 60 */

    float speed;      /* top speed in px/s; 120 */
    float start_time; /* s to reach 95% of it; 0, instant */
    float stop_time;  /* s to lose 95% of it while nothing is held; EW_AUTO is as long as starting takes */

    /* Set both of these to use them in place of speed and start_time. Each 1/60 s is then
     * `v += accel * direction - friction * v; x += v`, and the top speed is accel / friction. */
    float accel;    /* px per 1/60 s, gained each 1/60 s; EW_AUTO */
    float friction; /* from 0 to 1; EW_AUTO */
    float cap;      /* a speed limit in px/s; EW_AUTO, like INFINITY, is none */

    float push_time; /* s for a push to lose 95% of its speed; EW_AUTO is stop_time but at least 0.2, or 0.2 with no
                        friction */

    ew_ways ways;         /* EW_WAYS_8 */
    ew_diagonal diagonal; /* EW_DIAGONAL_EVEN */
    ew_ways facings;      /* how many the sprite has: EW_WAYS_4 or EW_WAYS_8; 8. A four-way feel has 4 */

    float bounce;          /* share of the speed into a wall that comes back, from 0 to 1; 0 slides */
    float assist;          /* px by which a body that pushes at a corner is eased round it; 0 */
    bool full_speed_slide; /* slide along a wall at full speed; false */

    ew_terrain terrains[EW_MAX_TERRAINS]; /* by terrain number; none has any effect at first */

    /* A stepper moves from the middle of one cell to the next at its top speed, on 4 or 8 ways, and finishes each step
     * that it begins. A direction that is held at the end of a step, or newly pressed during it, is the next step.
     * Where there is no level or no grid, cells are 16 pixels wide. */
    bool grid;       /* false */
    float turn_time; /* s for which a standing stepper only turns to a new direction before it steps; 0 */

    float pixel_size; /* the length of a pixel in the game's units, which then stand for px everywhere; 1, as is 0 */
} ew_feel_def;

/* Not part of the API: the coefficients of one tick, while a direction is held or while none is. */
typedef struct ew_internal_drag {
    float decay;      /* share of the velocity that is left */
    float lag;        /* s; the body moves by its new velocity, plus the change of velocity times this */
    float reach;      /* s; the velocity times this is the way still to go under friction alone */
    float fade_ticks; /* in which the velocity falls by a factor of e; 0 if it does so at once or never */
} ew_internal_drag;

/* Not part of the API: a feel on one terrain. Speeds are in px/s. */
typedef struct ew_internal_gait {
    ew_internal_drag driven, coasting;
    float gain;       /* speed added by a tick of thrust */
    float terminal;   /* where thrust and friction balance; 0 with no friction */
    float cap;        /* 0 for none */
    float top_speed;  /* the lower of those two; 0 if neither applies */
    float rest_speed; /* a coasting body that is slower than this stops */
    float snap_speed; /* an axis this near its terminal speed takes it exactly */
    ew_vec2 belt;
} ew_internal_gait;

/* How a kind of body moves. Many bodies can share one. It holds no pointers, so it may be copied. */
typedef struct ew_feel {
    ew_feel_def def; /* read only: to change a feel, call ew_feel_init again */
    struct {
        uint64_t key;    /* a hash of the def: the same for equal feels */
        float tick_time; /* s */
        int hold_ticks;
        uint16_t hazards;    /* a bit for each terrain that is one */
        bool costs_are_even; /* every terrain costs the same, in every direction */
        ew_internal_drag push;
        ew_internal_gait gaits[EW_MAX_TERRAINS];
    } internal; /* not part of the API */
} ew_feel;

/* Instant movement at 120 px/s. */
EW_API ew_feel_def ew_feel_def_default(void);

/* A preset at 120 px/s, given as speed and start_time so that either can then be changed. */
EW_API ew_feel_def ew_feel_def_preset(ew_preset preset);

/* Checks a def and works out its coefficients. A null `def` means the defaults, and cannot fail. */
EW_API ew_result ew_feel_init(ew_feel *feel, const ew_feel_def *def, ew_error *error);

/* The top speed along an axis on plain ground, in px/s; INFINITY if thrust meets no friction or cap. */
EW_API float ew_feel_top_speed(const ew_feel *feel);

/* ---- Body ---- */

/* Not part of the API: a body's speed scale, and the step, dash or link that it is busy with. All zeros is plain. */
typedef struct ew_internal_body {
    uint32_t scale_bits;
    ew_vec2 vector;
    float amount;
    uint8_t action, step_dir, next_dir, held_dir;
} ew_internal_body;

/* A character's motion, as a plain struct for the game's own entities. Any field may be set between
 * steps, and pilots take it in their stride. */
typedef struct ew_body {
    ew_vec2 position;                   /* of the centre, px */
    ew_vec2 velocity;                   /* px/s, without `push` */
    ew_vec2 push;                       /* px/s: what is left of knock-backs */
    ew_vec2 size;                       /* px: the box that meets walls; 12 by 12 */
    ew_input input;                     /* what drove the last step, snapped to the feel's ways */
    ew_dir facing;                      /* follows the input, never the velocity; south at first */
    uint16_t input_ticks, facing_ticks; /* for how long the direction and the facing have lasted; they stop at 65,535 */
    ew_mask mask;                       /* the walls that stop it; EW_MASK_ALL */
    ew_internal_body internal;          /* not part of the API */
} ew_body;

/* The most walls that one step reports. */
#define EW_MAX_STEP_HITS 4

/* What happened in one step. */
typedef struct ew_step {
    ew_vec2 moved;    /* px */
    bool inside_wall; /* it began the step inside a wall, as when a door shuts on it, and may walk out */
    int hit_count;
    ew_hit hits[EW_MAX_STEP_HITS]; /* the first `hit_count` are set, in the order of meeting */
    bool took_link;                /* it came out of a link, and `moved` is the jump */
    int link;                      /* the index of that link */
} ew_step;

/* A body at rest. */
EW_API ew_body ew_body_at(ew_vec2 position);

/* Moves a body by one tick. With a null `level` the field is open. */
EW_API ew_step ew_body_step(ew_body *body, const ew_feel *feel, ew_input input, const ew_level *level);

/* For an AI that looks at something while it moves or stands: the input, aimed along `way`. A facing
 * that has lasted less than 0.1 s is kept, so that the sprite does not flicker. */
EW_API ew_input ew_body_look(const ew_body *body, const ew_feel *feel, ew_input input, ew_vec2 way);

/* Adds a knock-back, in px/s. It fades by itself, and no cap applies to it.
 * One that is not finite is ignored. */
EW_API void ew_body_push(ew_body *body, ew_vec2 velocity);

/* The most that a speed scale may be. */
#define EW_MAX_SPEED_SCALE 100.0f

/* Multiplies the feel's speed for this body, for a slow or a haste; 0 is a stun. Starting and stopping take as long as
 * before. Pushes, belts and dashes are not scaled. */
EW_API ew_result ew_body_set_speed_scale(ew_body *body, float scale, ew_error *error);
EW_API float ew_body_speed_scale(const ew_body *body);

/* Sends the body `distance` px in so many seconds, at one speed, whatever its feel and its input. It slides along
 * walls, and one that it meets head on ends the dash. Then it has the velocity that it had before. A dash replaces one
 * that is under way, and a body that a link has taken ignores it. */
EW_API ew_result ew_body_dash(ew_body *body, const ew_feel *feel, ew_vec2 distance, float seconds, ew_error *error);

/* What a body has begun, and will finish whatever its input. */
typedef enum ew_action {
    EW_ACTION_NONE,
    EW_ACTION_TURN,    /* a stepper waits out its turn_time; this alone ends if it lets go */
    EW_ACTION_STEP,    /* a stepper walks to the middle of a cell */
    EW_ACTION_CARRIED, /* a push or a belt takes a stepper there */
    EW_ACTION_DASH,
    EW_ACTION_LINK /* it stands at the start of a link */
} ew_action;

EW_API ew_action ew_body_action(const ew_body *body);

/* The velocity with the push, in px/s. */
EW_API ew_vec2 ew_body_total_velocity(const ew_body *body);

/* Where the body would come to rest if the pad were released now, in px. Walls and terrain are
 * ignored. With no friction, it is where braking would stop the body. */
EW_API ew_vec2 ew_body_resting_point(const ew_body *body, const ew_feel *feel);

/* ---- Meeting a target ---- */

/* Something that moves. */
typedef struct ew_target {
    ew_vec2 position; /* px */
    ew_vec2 velocity; /* px/s */
    float friction;   /* share of its speed that it loses each 1/60 s, as a rolling ball does; 0 if steady or unknown */
} ew_target;

/* A body as a target. Its feel's friction counts only while it is coasting or stunned, and a dash is taken to stop
 * where it ends. */
EW_API ew_target ew_target_of(const ew_body *body, const ew_feel *feel);

/* When and where a body could meet a target. */
typedef struct ew_meeting {
    bool possible; /* false if the target is too fast; the rest is then the nearest approach */
    float time;    /* s from now */
    ew_vec2 point; /* px: where the target then is */
} ew_meeting;

/* The soonest that the body could come within so many px of the target. Walls, terrain and a dash are ignored. */
EW_API ew_meeting ew_time_to_reach(const ew_body *body, const ew_feel *feel, ew_target target, float within);

/* ---- Drawing ---- */

/* A whole pixel. */
typedef struct ew_pixel {
    int32_t x, y;
} ew_pixel;

/* The nearest whole pixel. */
EW_API ew_pixel ew_pixel_nearest(ew_vec2 position);

/* Where to draw a sprite that was last drawn at `drawn`. Rounding each axis alone makes a diagonal
 * shake; this steps both together, and stays within 1 px of `position` on each. */
EW_API ew_pixel ew_pixel_follow(ew_pixel drawn, ew_vec2 position, ew_vec2 velocity);

/* ---- Clock ---- */

typedef struct ew_clock_def {
    float rate;           /* ticks per second, as the feel's rate; 60 */
    float max_frame_time; /* s; a longer frame, as after a pause, counts as this long; 0.25 */
} ew_clock_def;

/* Turns frames of any length into ticks of one length. */
typedef struct ew_clock {
    ew_clock_def def; /* read only */
    struct {
        double ticks_due;
    } internal; /* not part of the API */
} ew_clock;

EW_API ew_clock_def ew_clock_def_default(void);

/* A null `def` means the defaults, and cannot fail. */
EW_API ew_result ew_clock_init(ew_clock *clock, const ew_clock_def *def, ew_error *error);

/* How many ticks to run for a frame that took so many seconds. */
EW_API int ew_clock_advance(ew_clock *clock, double seconds);

/* How far the frame is into the next tick, from 0 to 1. To draw smoothly on any screen, pass it to
 * ew_vec2_lerp with a body's positions before and after the last step. */
EW_API float ew_clock_blend(const ew_clock *clock);

#ifdef __cplusplus
}
#endif

#endif
