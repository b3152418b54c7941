/* The benchmark's crowds, and how well a contender moves one. Out of memory, each of these exits. */
#ifndef BENCH_CROWDS_TRIPS_H
#define BENCH_CROWDS_TRIPS_H

#include "crowds_contender.h"

/* Random starts and goals, at least 15 px apart, in a square of which the bodies cover a tenth. */
trips open_field_trips(int count);

/* From a ring of 800 px radius to the opposite points. */
trips circle_trips(int count);

/* From the origin to points 25,000 px away, so that all are under way for minutes. */
trips long_trips(int count);

void free_trips(trips crowd);

/* Exits if the contender cannot be set up. */
void *enter_contender(const contender *entry, const trips *crowd);

/* Each body is watched until it first comes within a radius of its goal. */
typedef struct quality {
    double arrived;       /* share of the bodies */
    double median_time;   /* of those, over the time of a straight line at top speed */
    double worst_overlap; /* in radii */
    double turns;         /* changes of facing per s */
    double flickers;      /* share of the facings that last under 0.1 s */
} quality;

quality judge_contender(const contender *entry, const trips *crowd, int ticks);

#endif
