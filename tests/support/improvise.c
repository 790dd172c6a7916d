#include "tests/support/improvise.h"

#include "base/built_in.h"
#include "base/scratch.h"
#include "engine/command/words.h"

#include <string.h>

#define ANY_OF(random, ...)                                                                        \
    any_of(random, (const char *const[]){__VA_ARGS__},                                             \
           G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))

static const char *any_of(GRand *random, const char *const *texts, size_t count)
{
    return texts[g_rand_int_range(random, 0, (int)count)];
}

static bool one_in(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count) == 0;
}

static const Character *anyone(GRand *random, const Campaign *campaign)
{
    const GPtrArray *all = campaign->characters;
    return all->len ? g_ptr_array_index(all, g_rand_int_range(random, 0, (int)all->len)) : NULL;
}

/* Now and then a foe, where the field takes one. */
static const Character *any_target(GRand *random, const Campaign *campaign, const Field *field,
                                   const Character *who)
{
    const GPtrArray *foes = campaign->foes;
    return field->foes && foes->len && one_in(random, 3)
               ? g_ptr_array_index(foes, g_rand_int_range(random, 0, (int)foes->len))
               : who;
}

static const char *any_text(GRand *random)
{
    return ANY_OF(random, "Cy", "the deep", "Zoë's \"key\"", "a=b", "party", "rolled", "李明",
                  "St. Elmo, Jr.", "shaken", "frightened", "0/1d6", "1d4/1d10", "stop");
}

static const char *any_number(GRand *random, const Field *field)
{
    int low = MAX(field_min(field), one_in(random, 6) ? -4 : 1);
    int high = MIN(field_max(field), field->initial > 25 ? 99 : low + 19);
    return text_format("%d", g_rand_int_range(random, low, MAX(high, low) + 1));
}

static const char *any_value(GRand *random, const Campaign *campaign, const Character *who,
                             const Field *field)
{
    g_autoptr(GPtrArray) suggested = g_ptr_array_new();
    switch (field->type) {
    case FIELD_WHO:
        who = any_target(random, campaign, field, who);
        return !who || one_in(random, 4) ? "party" : word_quote(who->name);
    case FIELD_NUMBER:
        return any_number(random, field);
    case FIELD_DICE:
        return ANY_OF(random, "1", "2", "3", "5", "9", "-1", "-3", "0", "1d4", "2d6+1", "1d20");
    case FIELD_DURATION:
        return ANY_OF(random, "1r", "2r", "1d4r", "3m", "10m", "1h", "1h30m", "2d", "1w", "5w");
    case FIELD_CLOCK:
        return ANY_OF(random, "06:00", "09:30");
    case FIELD_LINE:
        return ANY_OF(random, "effect WHO dazed for=2r", "effect WHO shaken; effect WHO marked");
    case FIELD_PAIRS:
        return text_format("Ghoul=%d %s=%d", g_rand_int_range(random, 1, 21),
                           who ? word_quote(who->name) : "Rat", g_rand_int_range(random, 1, 21));
    default:
        field_suggest(field, campaign, who, suggested);
        return suggested->len
                   ? any_of(random, (const char *const *)suggested->pdata, suggested->len)
                   : any_text(random);
    }
}

static bool is_playable(const Command *command)
{
    for (const Field *field = command->fields; field && field->name; field++)
        if (field->file)
            return false;
    return command->kind == COMMAND_PLAYS || command->kind == COMMAND_ROLLS;
}

/* Removal is rare, and the clock's commands common, so that long stories come about. */
static const Command *any_command(GRand *random, const Session *session, const Character *who)
{
    const GPtrArray *commands = session_commands(session);
    if (one_in(random, 5))
        return command_find(commands, ANY_OF(random, "next", "next", "round", "advance"));
    for (;;) {
        const Command *command =
            g_ptr_array_index(commands, g_rand_int_range(random, 0, (int)commands->len));
        bool offered = !who || command_applies(command, session_campaign(session),
                                               command_who(command) ? who : NULL);
        if (is_playable(command) && (offered || one_in(random, 8)) &&
            (!g_str_equal(command->verb, "remove") || one_in(random, 5)))
            return command;
    }
}

Invocation *improvise_command(GRand *random, const Session *session)
{
    const Campaign *campaign = session_campaign(session);
    const Character *who = anyone(random, campaign);
    Invocation *invocation = invocation_new(any_command(random, session, who), campaign->system);
    bool skipped = false;
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const Field *field = g_array_index(invocation->arguments, Argument, i).field;
        bool positional = !field->key && field->type != FIELD_SWITCH && field->type != FIELD_PAIRS;
        bool given = (field->required && !field->offset) ||
                     (one_in(random, field->offset ? 10 : 2) && !(positional && skipped));
        if (given)
            invocation_set(invocation, field->name, any_value(random, campaign, who, field));
        skipped = skipped || (positional && !given);
    }
    return invocation;
}

Session *improvise_sample(const System *system, int64_t seed)
{
    Session *session = play_new(system, seed);
    play_script(session, built_in_text(text_format("campaigns/%s.txt", system->name)), ROLL_FREELY);
    return session;
}

int improvise(GRand *random, Session *session, int tries)
{
    int accepted = 0;
    for (int i = 0; i < tries; i++) {
        g_autoptr(Invocation) invocation = improvise_command(random, session);
        const char *line = invocation_line(invocation, false);
        g_autoptr(Campaign) before = campaign_copy(session_campaign(session));
        g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});

        if (reply->status == REPLY_FAILED ||
            (reply->refusal.message && strstr(reply->refusal.message, "does not fit the rest")))
            fail_msg("%s\n    %s", line, reply->refusal.message);
        if (reply->status == REPLY_REFUSED)
            assert_same_records(before, session_campaign(session));
        accepted += reply->status == REPLY_DONE && reply->kind == COMMAND_PLAYS;
    }
    return accepted;
}
