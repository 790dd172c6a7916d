#include "systems/common/initiative.h"

typedef struct InitiativeOptions {
    Record record;
    enum { INITIATIVE_HIGH, INITIATIVE_LOW } initiative;
} InitiativeOptions;

const RecordType initiative_options_type = {
    .table = "initiative_options",
    .size = sizeof(InitiativeOptions),
    .since = 2,
    .fields = FIELDS({FIELD(InitiativeOptions, initiative, FIELD_CHOICE), .label = "Initiative",
                      .help = "a d10 and the lowest first, or a d20 and the highest",
                      .choices = TEXTS("high", "low"), .initial = INITIATIVE_LOW, .key = true}),
};

bool initiative_is_low(const Campaign *campaign)
{
    const InitiativeOptions *options = campaign->options;
    return options->initiative == INITIATIVE_LOW;
}
