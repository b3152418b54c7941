/* The four styles side by side: a column for each, and a row for each kind of trip. */
#ifndef CLI_COMPARE_PICTURES_H
#define CLI_COMPARE_PICTURES_H

#include <stdio.h>

/* Either file may be null. Returns an exit status. */
int compare_write_pictures(FILE *svg_file, FILE *gif_file);

#endif
