/* The few lines that `eightway sim` prints about how a run ended. */
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "simulation.h"

void summary_print(const simulation *sim);

#endif
