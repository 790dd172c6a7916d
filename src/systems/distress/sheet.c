#include "systems/distress/sheet.h"

enum { TALLY_MAX = 1000000000 };

static int usual_san(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return distress_san(who);
}

static int usual_start_luck(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return distress_start_luck(who);
}

/* Her Dark Traits are the secret that her sheet holds. */
static const char *secret_name(const Campaign *campaign G_GNUC_UNUSED, const Record *record)
{
    const DistressSheet *sheet = (const DistressSheet *)record;
    if (sheet->trait && !sheet->known_trait)
        return sheet->trait;
    return sheet->known_traits ? NULL : sheet->traits;
}

#define NUMBER(member, word, text)                                                                 \
    KEY_FIELD(word, FIELD_NUMBER), .label = (text), .offset = offsetof(DistressSheet, member)
#define PERCENTILE .max = SCORE_MAX, .initial = 50
#define TRAIT(member) FIELD(DistressSheet, member, FIELD_TEXT), .key = true, .secret = true
#define TALLY(member) FIELD(DistressSheet, member, FIELD_NUMBER), .max = INT_MAX, .secret = true

const RecordType distress_sheet_type = {
    .table = "distress_sheets",
    .size = sizeof(DistressSheet),
    .owned = true,
    .secret_name = secret_name,
    .fields = FIELDS(
        {NUMBER(pow, "pow", "POW"), PERCENTILE}, {NUMBER(intelligence, "int", "INT"), PERCENTILE},
        {NUMBER(dex, "dex", "DEX"), PERCENTILE, .foes = FOES_TOO},
        {NUMBER(luck, "luck", "Luck"), PERCENTILE},
        {NUMBER(san, "san", "SAN"), .help = "auto is POW", .max = SCORE_MAX, .derive = usual_san},
        {TRAIT(trait), .label = "Dark Trait", .help = "the dominant one; or roll it later",
         .max = TRAIT_LETTERS_MAX, .table = "trait"},
        {FIELD(DistressSheet, life, FIELD_CHOICE), .label = "Life",
         .help = "what it has demanded, for rolling a trait",
         .choices = TEXTS("mental", "physical"), .key = true},
        {NUMBER(mythos, "mythos", "Cthulhu Mythos"), .help = "lowers the most SAN there can be",
         .max = SAN_MAX, .more = true},
        {NUMBER(dst, "dst", "Distress"), .max = TALLY_MAX, .more = true},
        {NUMBER(start_luck, "start-luck", "Starting Luck"), .help = "auto is the present Luck",
         .max = SCORE_MAX, .derive = usual_start_luck, .more = true},
        {TRAIT(traits), .label = "Other traits", .more = true},
        {FIELD(DistressSheet, known_trait, FIELD_TEXT)},
        {FIELD(DistressSheet, known_traits, FIELD_TEXT)},
        {FIELD(DistressSheet, trait_kind, FIELD_TEXT), .kind = true, .secret = true},
        {FIELD(DistressSheet, indefinite, FIELD_YES_NO)},
        {FIELD(DistressSheet, permanent, FIELD_YES_NO)},
        {FIELD(DistressSheet, day_san, FIELD_NUMBER)},
        {FIELD(DistressSheet, day_losses, FIELD_NUMBER), .max = TALLY_MAX}, {TALLY(bout_session)},
        {TALLY(breakdown_session)}, {TALLY(spotlight_session)},
        {FIELD(DistressSheet, was_insane, FIELD_YES_NO), .since = 2},
        {FIELD(DistressSheet, day_lasts, FIELD_SECONDS), .since = 2}),
};

int distress_san(const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    return MIN(sheet->san == NONE ? sheet->pow : sheet->san, distress_san_max(who));
}

int distress_san_max(const Character *who)
{
    return SAN_MAX - sheet_of(who)->mythos;
}

int distress_start_luck(const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    return sheet->start_luck == NONE ? sheet->luck : sheet->start_luck;
}

int distress_nervous_at(const Character *who)
{
    return (sheet_of(who)->pow + 1) / 2;
}

bool distress_is_nervous(const Character *who)
{
    return sheet_of(who)->dst >= distress_nervous_at(who);
}

const char *distress_trait_shown(const Campaign *campaign, const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    return campaign->redacted ? sheet->known_trait : sheet->trait;
}
