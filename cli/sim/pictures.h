/* Pictures of a scene's run. */
#ifndef CLI_SIM_PICTURES_H
#define CLI_SIM_PICTURES_H

#include <stdio.h>

#include "sim/recording.h"

/* Returns an exit status. It moves the recording's level on to the end, so it comes before the SVG. */
int sim_write_gif(FILE *file, recording *r);

/* Every trail, with the actors and the level as they ended. */
void sim_write_svg(FILE *file, recording *r);

#endif
