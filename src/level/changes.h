/* How the layers above learn that a level has changed, and store its changes. */
#ifndef EW_LEVEL_CHANGES_H
#define EW_LEVEL_CHANGES_H

#include "base/bytes.h"
#include "eightway/level.h"

/* A hash of how the level differs from when it was created; 0 if it does not. It depends on the
 * content alone, so it comes back when a door is shut again or a snapshot is restored. */
uint64_t ew_level_revision(const ew_level *level);

/* How many edits there have ever been, restores included; switching a link is one at each of its cells.
 * It is for caches, and no result may depend on it. */
uint64_t ew_level_edit_count(const ew_level *level);

/* The area in px that an edit touched, counting edits from 0. False if it is too long ago to be remembered. */
bool ew_level_edit_area(const ew_level *level, uint64_t edit, ew_rect *area);

/* Writes a hash of the level as it was created, and what has changed since. */
void ew_level_save(const ew_level *level, ew_writer *writer);

/* Reads what ew_level_save wrote, and says whether this level can take it. */
ew_result ew_level_check_saved(const ew_level *level, ew_reader *reader, ew_error *error);

/* Reads it again and applies it, once ew_level_check_saved has passed it. */
void ew_level_restore(ew_level *level, ew_reader *reader);

/* Writes where those changes are and what they replaced, so that they can be found in a patched level. With no
 * changes it writes nothing. */
void ew_level_save_places(const ew_level *level, ew_writer *writer);

/* Whether `saved` is of this level as it was created. A null level matches an empty reader. */
bool ew_level_was_saved_here(const ew_level *level, ew_reader saved);

/* How many changes were saved, or -1 if the two do not fit. Either may be empty. */
int ew_count_saved_changes(ew_reader saved, ew_reader places);

/* Undoes the level's own changes, makes those of another level whose places it still has as they were, and returns
 * how many that is. The two must fit. */
int ew_level_restore_patched(ew_level *level, ew_reader saved, ew_reader places);

#endif
