/* note, remind, say, whisper and confide. */
#include "app/commands/commands.h"

static void note(Run *run)
{
    tell(run, NULL, EVENT_NOTE, "%s", arg_text(run, "text"));
}

static void remind(Run *run)
{
    Reminder *reminder = campaign_add(run->campaign, NULL, &reminder_type, NULL);
    reminder->text = arg_text(run, "text");
    const Timer *timer = timer_set(run, NULL, &reminder_timer, &reminder->record,
                                   roll_length(run, NULL, "duration"));
    tell(run, NULL, EVENT_ASIDE, "To come up %s: %s", timer_in(run->campaign, timer),
         reminder->text);
}

static void say(Run *run)
{
    tell(run, NULL, EVENT_SPEECH, "Said: %s", arg_text(run, "text"));
    tell_players(run, NULL, NULL, "%s", arg_text(run, "text"));
}

/* A follower who is only part of `party` is passed over. */
static bool has_player(Run *run, const Character *who)
{
    if (who->npc && run->invocation->targets->len == 1)
        refuse_argument(run, "who", "%s is an NPC, and has no player to tell", who->name);
    else if (who->npc)
        tell(run, who, EVENT_ASIDE, "has no player, and is passed over");
    return !who->npc;
}

static void whisper(Run *run, Character *who)
{
    if (!has_player(run, who))
        return;
    tell(run, who, EVENT_SPEECH, "is told in private: %s", arg_text(run, "text"));
    tell_one_player(run, arg_text(run, "text"));
}

/* The name of a secret that her player does not know yet, or NULL. */
static const char *unconfided(const Campaign *campaign, const Record *record)
{
    return record->type->secret_name && !record_is_confided(record)
               ? record->type->secret_name(campaign, record)
               : NULL;
}

static void suggest_secrets(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    for (const Record *record = who ? who->owned : NULL; record; record = record->next)
        if (unconfided(campaign, record))
            texts_add_once(texts, unconfided(campaign, record));
}

static bool has_secrets(const Campaign *campaign, const Character *who)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    suggest_secrets(campaign, who, names);
    return names->len && !who->npc;
}

/* The one of `names` that the command means, or NULL. With no name it means her only secret. */
static const char *choose_secret(Run *run, const Character *who, const GPtrArray *names)
{
    const char *typed = arg_text(run, "affliction");
    if (!typed && names->len > 1)
        refuse(run, "%s has several secrets; name %s", who->name, texts_or(names));
    if (!typed)
        return names->len == 1 ? names->pdata[0] : NULL;
    NameSearch search = name_search(typed);
    EACH_POINTER (char, name, names)
        name_search_offer(&search, name, name_key(name), name);
    const char *found = name_search_choose(&search, run, "affliction");
    if (!found && run->invocation->targets->len == 1)
        refuse_argument(run, "affliction", "%s has no secret called \"%s\" left to confide%s",
                        who->name, text_excerpt(typed), text_hint(typed, names));
    return found;
}

static void confide(Run *run, Character *who)
{
    if (!has_player(run, who))
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    suggest_secrets(run->campaign, who, names);
    const char *name = choose_secret(run, who, names);
    if (!name) {
        tell(run, who, EVENT_ASIDE, "has no such secret to confide");
        return;
    }
    for (const Record *record = who->owned; record; record = record->next)
        if (g_strcmp0(unconfided(run->campaign, record), name) == 0)
            campaign_add(run->campaign, who, &confidence_type, record);
    tell(run, who, EVENT_SPEECH, "is let into a secret: %s", name);
    tell_one_player(run, text_format("Only you know of this: %s.", name));
}

const Command telling_commands[] = {
    {
        .verb = "note",
        .title = "Note",
        .key = 'N',
        .summary = "Writes a note of the GM's in the log.",
        .example = "note the verger lied about the key",
        .fields = FIELDS({PROSE_FIELD}),
        .start = note,
        .preparable = true,
    },
    {
        .verb = "remind",
        .title = "Reminder",
        .summary = "Sets a note that comes up later.",
        .example = "remind 3d the tide turns",
        .fields = FIELDS({ARG_FIELD("duration", FIELD_DURATION), .label = "In",
                          .help = "3r, 10m, 3d", .required = true},
                         {PROSE_FIELD}),
        .start = remind,
        .preparable = true,
    },
    {
        .verb = "say",
        .title = "Say to the table",
        .summary = "Writes a note that the table sees, and that the recap tells.",
        .example = "say the bell tolls, though its rope is long gone",
        .topic = "secrets",
        .fields = FIELDS({PROSE_FIELD}),
        .start = say,
    },
    {
        .verb = "whisper",
        .title = "Whisper to a player",
        .summary = "Writes a note for those characters' players alone.",
        .example = "whisper Ana the portrait has your eyes",
        .topic = "secrets",
        .fields = FIELDS({WHO_FIELD, .dead_too = true}, {PROSE_FIELD}),
        .each = whisper,
    },
    {
        .verb = "confide",
        .title = "Confide a secret",
        .summary = "Lets a character's own player, and nobody else, know a secret affliction, "
                   "trait, mark or effect.",
        .example = "confide Ana",
        .topic = "secrets",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("affliction", FIELD_TEXT), .label = "Secret",
                                       .help = "if there are several", .suggest = suggest_secrets,
                                       .words = true}),
        .each = confide,
        .applies = has_secrets,
    },
    {0},
};
