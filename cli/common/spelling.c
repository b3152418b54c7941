#include "common/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

/* Letters past this many are not compared. Every known word is shorter. */
enum { MAX_LETTERS = 32 };

static int smaller(int a, int b) { return a < b ? a : b; }

static bool same_letter(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[MAX_LETTERS + 1][MAX_LETTERS + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int best = smaller(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = smaller(best, edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
                best = smaller(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

spelling spelling_of(const char *word) { return (spelling){.word = word, .distance = INT_MAX}; }

void spelling_consider(spelling *guess, const char *known)
{
    int word_length = (int)strnlen(guess->word, MAX_LETTERS);
    int known_length = (int)strnlen(known, MAX_LETTERS);
    int distance = edit_distance(guess->word, word_length, known, known_length);
    /* A word that is cut short or spelt out, as "acceleration" is for "accel", is close however long. */
    int shared = smaller(word_length, known_length);
    if (shared >= 3 && strncmp(guess->word, known, (size_t)shared) == 0) {
        distance = smaller(distance, 2);
    }
    if (distance < guess->distance) {
        guess->nearest = known;
        guess->distance = distance;
        guess->is_close = distance <= 2 && distance < known_length;
    }
}
