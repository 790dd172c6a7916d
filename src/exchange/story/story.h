/* The documents that are written for people to read. */
#pragma once

#include "engine/model/campaign.h"
#include "exchange/story/document.h"

/* A session, told as a story. `campaign` is as it was when the session closed. For the players, it
 * is their copy, and `entries` are as they may read them. */
char *recap_write(const Campaign *campaign, int session, const GPtrArray *entries,
                  DocumentFormat format);

/* A card for one player, from the copy of the campaign that is hers. */
char *handout_write(const Campaign *campaign, const Character *who, DocumentFormat format);
