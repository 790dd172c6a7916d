/* Where campaigns are kept, and the sample of each system. */
#pragma once

#include "app/session.h"

/* The file that `name` means: a path as it is, or a bare name's file in the campaigns folder. */
char *campaigns_path(const char *name);

/* Creates the campaign at campaigns_path(name), and the campaigns folder if it is to go there. */
Session *campaigns_create(const char *name, const System *system, int64_t seed, GError **error);

/* Opens the system's sample, which is first made from its script if it is not there yet. */
Session *campaigns_open_sample(const System *system, GError **error);

/* The paths of the campaigns in the folder, the last saved first. */
GPtrArray *campaigns_list(void);

/* A seed for a campaign that is given none. */
int64_t campaigns_random_seed(void);
