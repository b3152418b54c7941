/* The arrays that the vector kernels work on, and the kernels themselves. */
#ifndef EW_LANES_LANES_H
#define EW_LANES_LANES_H

#include "base/bytes.h"
#include "base/maths.h"
#include "base/prefetch.h"

#include <string.h>

/* Actors are stored in blocks of this many, whatever the width of the processor's vectors. A byte
 * holds one flag for each actor of a block. */
enum { EW_LANES = 8 };

/* Stands in for a divisor of zero. */
#define EW_LEAST_DIVISOR 1.0e-12f

typedef struct ew_motion_lanes {
    float x[EW_LANES], y[EW_LANES];   /* px */
    float vx[EW_LANES], vy[EW_LANES]; /* px/s */
} ew_motion_lanes;

/* The terms of physics.h for the input that each actor holds, on the terrain that it is on. */
typedef struct ew_drive_lanes {
    float decay[EW_LANES], lag[EW_LANES];
    float gain_x[EW_LANES], gain_y[EW_LANES];
    float terminal_x[EW_LANES], terminal_y[EW_LANES];
    /* While driven, the snap speed. While coasting, minus the square of the rest speed. No size is
     * under a negative limit, so each of the two tests fails when it does not apply. */
    float limit[EW_LANES];
} ew_drive_lanes;

/* While its centre stays in this rectangle, an actor meets no wall and no other terrain. */
typedef struct ew_room_lanes {
    float left[EW_LANES], top[EW_LANES], right[EW_LANES], bottom[EW_LANES];
} ew_room_lanes;

/* How much of the physics a block needs. The kernel lowers it, and any change to an actor resets it. */
typedef enum ew_pace {
    EW_PACE_CHANGING,
    EW_PACE_STEADY, /* no velocity changes */
    EW_PACE_STILL   /* every velocity is zero */
} ew_pace;

typedef struct ew_lanes {
    ew_motion_lanes *motion;
    ew_drive_lanes *drive;
    ew_room_lanes *room; /* null with no level */
    uint32_t *alarms;    /* by actor: the next tick on which its input may change */
    uint8_t *live;       /* flags: the slot holds an actor */
    uint8_t *irregular;  /* flags: it has a push, a cap, a belt or an action, which the kernel does not know */
    uint8_t *paces;      /* by block */
    float tick_time;     /* s */
} ew_lanes;

/* Circles in the order of the grid's cells. Each array can be read for a block past its end. */
typedef struct ew_circles {
    float *x, *y, *radius; /* px */
} ew_circles;

/* The circles from `first` to before `end`. */
typedef struct ew_run {
    uint32_t first, end;
} ew_run;

/* A neighbour of a body that is deciding. */
typedef struct ew_obstacle {
    ew_vec2 offset;   /* px from the body */
    ew_vec2 velocity; /* px/s */
    float gap;        /* the square of the offset less that of the reach at which they strike */
    float fear;       /* the danger of an impact at 1 px/s, over that reach */
} ew_obstacle;

/* A vector for each of the eight directions. */
typedef struct ew_compass {
    float x[EW_LANES], y[EW_LANES];
} ew_compass;

/* A circle that the screen has listed. */
typedef struct ew_screened {
    uint16_t place;      /* among those screened */
    uint8_t next, other; /* flags: the circles of each of its two blocks that are near it */
} ew_screened;

/* What makes one stride better than another. Lengths are in strides at full speed, and scores in shares of one. */
typedef struct ew_aims {
    ew_vec2 heading;      /* of length 1 */
    ew_vec2 way;          /* to the waypoint */
    float slant;          /* what a step on the shorter axis adds to that walk */
    float distance;       /* the length of that walk */
    float straight_share; /* of progress that is along the heading. At 1, the way does not count */
    unsigned wished;      /* flags: it counts as full progress, whatever it looks like */
    unsigned held;        /* flags: it is worth `keep_bonus` more */
    float keep_bonus;
    float right_bonus; /* for a stride to the right of the heading */
    float danger_cost;
    ew_vec2 to_lane;                  /* of length 1, or zero */
    float lane_shortfall, lane_worth; /* how far it should move that way, and what each stride of that is worth */
} ew_aims;

/* The same work for each instruction set. All give the same bits. A list needs room for a block past its end. */
typedef struct ew_kernels {
    /* Sets the flags of blocks `first` to `end` to whether the actor's alarm is for this tick. */
    void (*find_due)(const ew_lanes *lanes, int first, int end, uint32_t tick, uint8_t *due);

    /* Moves those blocks by a tick, but for actors that are irregular or would leave their room.
     * Lists those, and returns how many. */
    int (*move)(const ew_lanes *lanes, int first, int end, uint32_t *left_over);

    /* Lists the circles of some runs whose centre is nearer a point than `reach` plus `spread` of
     * their radii, until the list has `capacity`. Returns how many. */
    int (*find_near)(const ew_circles *circles, const ew_run *runs, int run_count, float x, float y, float reach,
                     float spread, uint32_t *found, int capacity);

    /* For each of `count` circles from `first` on, looks at the block that follows it and the block
     * from `others[i]`. Lists the circles that have one there within `spread` times their two radii,
     * and those whose `others` is UINT32_MAX. Returns how many. */
    int (*screen)(const ew_circles *circles, uint32_t first, int count, const uint32_t *others, float spread,
                  ew_screened *found);

    /* For each velocity, the sum over the obstacles of fear, times the speed of impact, times
     * (1 - time to impact / horizon) squared. */
    void (*weigh_dangers)(const ew_obstacle *obstacles, int count, const ew_compass *velocities, float horizon,
                          float *dangers);

    /* For each stride, its progress and its bonuses, less the cost of its danger. */
    void (*score_strides)(const ew_aims *aims, const ew_compass *strides, const float *dangers, float *scores);
} ew_kernels;

#if defined(__SSE2__) || defined(_M_X64)
#define EW_HAS_SSE2 1
const ew_kernels *ew_sse2_kernels(void);
#endif

#if defined(EW_HAS_SSE2) && defined(__GNUC__) && !defined(_MSC_VER)
#define EW_HAS_AVX2 1
/* Null if this processor lacks AVX2. */
const ew_kernels *ew_avx2_kernels(void);
#endif

#if defined(__aarch64__) && defined(__ARM_NEON)
#define EW_HAS_NEON 1
const ew_kernels *ew_neon_kernels(void);
#endif

/* The npm package defines this itself, since it compiles only the kernels with vector instructions. */
#if defined(__wasm_simd128__) || defined(EW_HAS_SIMD128)
#define EW_HAS_SIMD128 1
const ew_kernels *ew_simd128_kernels(void);
#endif

const ew_kernels *ew_scalar_kernels(void);

/* The quickest that this processor runs. */
const ew_kernels *ew_best_kernels(void);

/* The number of the lowest bit that is set. One must be. */
static inline int lowest_flag(uint64_t flags)
{
#if defined(__GNUC__)
    return __builtin_ctzll(flags);
#else
    int number = 0;
    for (; !(flags & 1U); flags >>= 1) {
        number++;
    }
    return number;
#endif
}

/* Appends `first` plus the number of each of eight flags that is set to a list, and returns its new
 * length. It writes up to four past that, and has no branch to mispredict. */
static inline int list_flags(unsigned flags, uint32_t first, uint32_t *list, int count)
{
    /* Two numbers are added in each word, whatever the order of its bytes. */
    static const union {
        uint32_t numbers[4];
        uint64_t words[2];
    } sets[16] = {
        {{0}}, {{0}},    {{1}},    {{0, 1}},    {{2}},    {{0, 2}},    {{1, 2}},    {{0, 1, 2}},
        {{3}}, {{0, 3}}, {{1, 3}}, {{0, 1, 3}}, {{2, 3}}, {{0, 2, 3}}, {{1, 2, 3}}, {{0, 1, 2, 3}},
    };
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (unsigned half = 0; half < EW_LANES; half += 4) {
        unsigned four = flags >> half & 15U;
        uint64_t twice = (uint64_t)(first + half) << 32 | (first + half);
        const uint64_t words[2] = {sets[four].words[0] + twice, sets[four].words[1] + twice};
        memcpy(list + count, words, sizeof words);
        count += counts[four];
    }
    return count;
}

enum { EW_WORD_FLAGS = 64 };

/* The flags of the 64 actors from a multiple of 64 on, lowest first. Arrays of flags are padded to whole cache lines.
 */
static inline uint64_t flag_word(const uint8_t *flags, uint32_t first)
{
    return read_u64(&(ew_reader){.data = flags + first / EW_LANES, .size = sizeof(uint64_t)});
}

/* Lists the actors of blocks `first`, a multiple of eight, to `end` whose flag is set. Returns how many. The list needs
 * room for a whole number of words. */
static inline int list_flagged(const uint8_t *flags, int first, int end, uint32_t *list)
{
    uint32_t end_index = (uint32_t)end * EW_LANES;
    int count = 0;
    for (uint32_t index = (uint32_t)first * EW_LANES; index < end_index; index += EW_WORD_FLAGS) {
        for (uint64_t word = flag_word(flags, index); word != 0; word &= word - 1) {
            list[count++] = index + (uint32_t)lowest_flag(word);
        }
    }
    while (count > 0 && list[count - 1] >= end_index) {
        count--;
    }
    return count;
}

#endif
