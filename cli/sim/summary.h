/* The few lines that `eightway sim` prints about how a run ended. */
#ifndef CLI_SIM_SUMMARY_H
#define CLI_SIM_SUMMARY_H

#include "sim/simulation.h"

void summary_print(const simulation *sim);

#endif
