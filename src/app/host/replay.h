/* Going back through the log, and playing its entries again.
 *
 * An entry holds both its command and its result. The result is what happened. The command gives it
 * again only while the rules are the same, so it is never trusted to without being tried. */
#pragma once

#include "app/host/host.h"
#include "app/host/recast.h"

/* Like workbench_apply(), workbench_assemble() and changes_apply(), for the file's own history: a
 * fault is damage, and the store's failure. The results are NULL after any failure. */
void replay_on_bench(const Host *host, Workbench *bench, const Entry *entry, Direction direction);
Campaign *replay_assemble(const Host *host, const Workbench *bench);
Campaign *replay_apply(const Host *host, const Campaign *before, const Entry *entry);

/* Applies the changes of the live entries from that number on, or takes them back. */
void replay_changes(const Host *host, Workbench *bench, int64_t from, Direction direction);

/* The campaign as it was before the entry of that number. NULL after a failure. */
Campaign *replay_rewind(const Host *host, int64_t entry);

/* A run of a script on `now`. With a `cast`, its names are first made to mean the same there. */
Run *replay_script(const Host *host, const Cast *cast, const Campaign *now, const char *script,
                   const DiceSource *source);

/* The same for an entry, whose own newcomers it finds. */
Run *replay_entry(const Host *host, Cast cast, const Campaign *now, const Entry *entry,
                  const DiceSource *source);

/* The entry that its command makes today, if that needs just its rolls and leads from `before` to
 * `after`, as it once did. Else NULL. It may set fields that the entry's format did not have. */
Entry *replay_faithfully(const Host *host, const Entry *entry, const Campaign *before,
                         const Campaign *after);

/* Takes out of `campaign` those settings of newer fields that it shares with `replayed`, a faithful
 * replay of what led to `saved`. Else they would sway later entries, which never knew them. */
void replay_drop_extras(Campaign *campaign, const Campaign *saved, const Campaign *replayed);

/* A line that takes an entry's place. If the verb is the same, the entry's own dice are added
 * wherever it gives none and they still fit. */
const char *replay_keep_dice(const Host *host, const Entry *entry, const Campaign *before,
                             const char *line, const DiceSource *source);

/* Whether it only rolled dice or on a table. */
bool replay_is_aside(const Host *host, const Entry *entry);

/* The commands that rebuild the campaign; NULL after a failure. The entries of other releases are
 * tried. One that would not replay as it is saved gets a comment, and its number is added to
 * `unfaithful`, an array of texts that frees them. */
const char *replay_write_script(const Host *host, GPtrArray *unfaithful);
