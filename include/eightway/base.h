/* Vectors, angles, the eight directions, random numbers, errors and the allocator. */
#ifndef EIGHTWAY_BASE_H
#define EIGHTWAY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(EW_BUILDING_SHARED)
#define EW_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define EW_API __attribute__((visibility("default")))
#else
#define EW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define EW_VERSION_MAJOR 1
#define EW_VERSION_MINOR 1
#define EW_VERSION_PATCH 0

/* The version of the library that is linked, as "major.minor.patch". */
EW_API const char *ew_version(void);

/* Positions are supported up to this far from the origin on each axis, in px. */
#define EW_MAX_COORDINATE 131072.0f

/* In a float field of a def, asks for the value that the field's comment gives. */
#define EW_AUTO (-1.0e30f)

/* ---- Errors ---- */

/* What a call that can fail returns. A failed call changes nothing. */
typedef enum ew_result {
    EW_OK,
    EW_ERROR_INVALID, /* an argument or a field is out of range */
    EW_ERROR_MEMORY,  /* the allocator returned null */
    EW_ERROR_FULL,    /* a capacity or a stated limit is reached */
    EW_ERROR_STALE,   /* the handle's actor has been removed */
    EW_ERROR_FORMAT,  /* stored data is damaged or of another kind */
    EW_ERROR_VERSION, /* stored data is newer than this library */
    EW_ERROR_IO       /* a file could not be read */
} ew_result;

/* Filled in by a call that fails. Every `error` argument may be null. */
typedef struct ew_error {
    ew_result code;
    char message[1020]; /* UTF-8; names the field, or the file and place, and the cause */
} ew_error;

/* ---- Memory ---- */

/* Where memory comes from. With both functions null, it comes from malloc and free. */
typedef struct ew_allocator {
    void *(*allocate)(void *user, size_t size); /* aligned as malloc aligns; null if none is left */
    void (*release)(void *user, void *memory);
    void *user;
} ew_allocator;

/* ---- Geometry ---- */

typedef struct ew_vec2 {
    float x, y;
} ew_vec2;

typedef struct ew_rect {
    float left, top, right, bottom;
} ew_rect;

/* A 65,536th of a turn, clockwise on screen from east. Multiples of 45 degrees are exact. */
typedef uint16_t ew_angle;

/* The eight directions, clockwise on screen. The even ones are straight. */
typedef enum ew_dir {
    EW_DIR_E,
    EW_DIR_SE,
    EW_DIR_S,
    EW_DIR_SW,
    EW_DIR_W,
    EW_DIR_NW,
    EW_DIR_N,
    EW_DIR_NE,
    EW_DIR_NONE
} ew_dir;

/* Vector arithmetic that gives the same bits on every platform, whatever flags compile the caller. */
EW_API ew_vec2 ew_vec2_add(ew_vec2 a, ew_vec2 b);
EW_API ew_vec2 ew_vec2_sub(ew_vec2 a, ew_vec2 b);
EW_API ew_vec2 ew_vec2_scale(ew_vec2 v, float factor);
EW_API float ew_vec2_dot(ew_vec2 a, ew_vec2 b);
EW_API float ew_vec2_length(ew_vec2 v);
EW_API float ew_vec2_distance(ew_vec2 a, ew_vec2 b);

/* `a` at 0 and `b` at 1. */
EW_API ew_vec2 ew_vec2_lerp(ew_vec2 a, ew_vec2 b, float share);

/* The same direction at length 1, or zero for zero. */
EW_API ew_vec2 ew_vec2_unit(ew_vec2 v);

/* The direction of a vector; east for zero. */
EW_API ew_angle ew_angle_of(ew_vec2 v);

/* The nearest angle to so many degrees, which may be negative or more than a turn. */
EW_API ew_angle ew_angle_from_degrees(float degrees);

/* The unit vector at an angle. */
EW_API ew_vec2 ew_angle_vector(ew_angle angle);

/* The nearest of the eight directions, or EW_DIR_NONE for zero. A tie goes to the straight one. */
EW_API ew_dir ew_dir_of(ew_vec2 v);

/* The unit vector of a direction, or zero for EW_DIR_NONE. */
EW_API ew_vec2 ew_dir_vector(ew_dir dir);

/* "E", "SE" and so on to "NE", or "" for EW_DIR_NONE. */
EW_API const char *ew_dir_name(ew_dir dir);

/* ---- Random numbers ---- */

/* A seeded generator that gives the same numbers on every platform. Not for secrets. */
typedef struct ew_random {
    uint64_t state;
} ew_random;

/* A generator whose numbers depend on the seed alone. Neighbouring seeds give unrelated numbers. */
EW_API ew_random ew_random_seed(uint64_t seed);

/* 32 random bits. */
EW_API uint32_t ew_random_next(ew_random *random);

/* A whole number from 0 to `count` - 1; 0 if `count` is not positive. */
EW_API int ew_random_below(ew_random *random, int count);

/* A number from `low` to `high`. */
EW_API float ew_random_range(ew_random *random, float low, float high);

#ifdef __cplusplus
}
#endif

#endif
