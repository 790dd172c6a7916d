/* How a session puts a reply together. */
#pragma once

#include "app/session.h"

/* A reply that knows which command the request is, and so whether it writes. */
Reply *reply_new(const GPtrArray *commands, const System *system, const Request *request);

/* Whether `run`, or a part of it that the reply holds, has questions. */
bool reply_is_asking(const Reply *reply, const Run *run);

/* Lists the characters that a saved command changed, and sums up if the command asks for it. */
void reply_note_changes(Reply *reply, const Campaign *before, const Campaign *after,
                        const GArray *changes);

/* Finishes the reply with what came of `run`, which it takes over. */
void reply_take_run(Reply *reply, Run *run);
