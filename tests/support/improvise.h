/* Random play for any system, made from the commands' own declarations. */
#pragma once

#include "tests/support/play.h"

/* A command that plays, with likely values. It may well be refused. */
Invocation *improvise_command(GRand *random, const Session *session);

/* The system's sample campaign, in memory. */
Session *improvise_sample(const System *system, int64_t seed);

/* Tries so many random commands, and returns how many were accepted. */
int improvise(GRand *random, Session *session, int tries);
