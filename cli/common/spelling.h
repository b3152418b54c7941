/* Finds the known word that is nearest to a misspelt one. */
#ifndef CLI_COMMON_SPELLING_H
#define CLI_COMMON_SPELLING_H

#include <stdbool.h>

typedef struct spelling {
    const char *word;
    const char *nearest; /* of the words considered so far; the first wins a tie */
    int distance;        /* edits between the two, ignoring letter case */
    bool is_close;       /* near enough to be a slip of the hand */
} spelling;

spelling spelling_of(const char *word);
void spelling_consider(spelling *guess, const char *known);

#endif
