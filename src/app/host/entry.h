/* From a run that has been played to its entry in the log. */
#pragma once

#include "engine/run/run.h"

/* NULL if the run asks or is refused. It is refused here if it has left the campaign in a state
 * that could not be loaded again.
 *
 * `earlier` is NULL, or the entry that this one stands for. The records that the run added then
 * take the ids that its had, so that later entries still mean them. After that the run's campaign
 * is good only for comparing. */
Entry *entry_of_run(Run *run, const Entry *earlier);

/* The characters and foes of `after` whom the changes concern, as an array of Id in the scratch. */
GArray *entry_changed_characters(const Campaign *after, const GArray *changes);

/* One whom both an earlier entry and a run that stands for it added. That character may have
 * another id or name: a foe is numbered on from those who are there. */
typedef struct Newcomer {
    Id old_id, id;
    const char *old_name, *name;
} Newcomer;

/* An array of Newcomer, in the scratch. */
GArray *entry_newcomers(const Run *run, const Entry *earlier);
