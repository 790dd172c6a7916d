/* Questions of yes or no that come before a command: whether a new foe's name is a slip or is in
 * the bestiary, and what the command or the system wants settled first. */
#include "ui/views/views.h"

#include "engine/command/words.h"

#include <string.h>

enum { CONFIRM_WIDTH = 76 };

/* Yes runs the offer's line first; or else it puts `name` in the command in place of `slip`. */
typedef struct Doubt {
    Offer offer;
    const char *slip, *name;
} Doubt;

typedef struct Confirm {
    View view;
    Submission submission;
    GArray *doubts;
    guint next;
} Confirm;

static const Doubt *doubt_at_hand(const Confirm *confirm)
{
    return &g_array_index(confirm->doubts, Doubt, confirm->next);
}

/* The name in a word of the line: all of it, or what stands before its `=`. */
static Word name_in(Word word)
{
    Word name;
    Word count;

    return word_cut(word, '=', &name, &count) ? name : word;
}

static void correct(Confirm *confirm, const Doubt *doubt)
{
    const char *line = confirm->submission.line;
    g_autoptr(GArray) words = words_split(line);
    GString *corrected = g_string_new(line);

    for (guint i = words->len - 1; i > 0; i--) {
        Word name = name_in(g_array_index(words, Word, i));

        if (strcmp(word_text(name), doubt->slip) == 0) {
            g_string_erase(corrected, name.start - line, (gssize)name.length);
            g_string_insert(corrected, name.start - line, word_quote_name(doubt->name));
        }
    }
    confirm->submission.line = text_scratch_string(corrected);
}

static void say_no(View *view)
{
    ((Confirm *)view)->next++;
}

static void say_yes(View *view)
{
    Confirm *confirm = (Confirm *)view;
    const Doubt *doubt = doubt_at_hand(confirm);

    confirm->next++;
    if (doubt->slip) {
        correct(confirm, doubt);
        return;
    }
    submit_or_say(view->screen, (Submission){doubt->offer.line, .confirmed = true,
                                             .keeps_offers = confirm->submission.keeps_offers});
    confirm->submission.keeps_offers = true;
}

static const Binding keys[] = {
    {'y', K_NONE, "yes", "Yes", say_yes, NULL},
    {'n', K_ENTER, "no", "No: go on as things stand", say_no, NULL},
    {K_ESC, K_NONE, "back", "Go back, and run nothing", view_close, NULL},
    {0},
};

static void settle(View *view)
{
    Confirm *confirm = (Confirm *)view;

    if (confirm->next < confirm->doubts->len)
        return;
    view_close(view);
    submit_or_say(view->screen, confirm->submission);
}

static void draw(View *view, Rect area)
{
    const Confirm *confirm = (const Confirm *)view;
    const Doubt *doubt = doubt_at_hand(confirm);
    int width = view_dialog_width(area, CONFIRM_WIDTH);
    Lines *rows = lines_of_text(STYLE_BOLD, doubt->offer.question, width, INT_MAX);

    if (doubt->offer.line)
        lines_add_text(rows, TONE_QUIET, text_format("Yes runs: %s", doubt->offer.line), width);
    else
        lines_add_text(rows, TONE_QUIET, text_format("No makes %s a foe.", doubt->slip), width);
    paint_lines(view_dialog(view, area, confirm->submission.line, width, (int)rows->len), rows);
}

const ViewType confirm_view = {"A question before a command", keys, .draw = draw, .settle = settle,
                               .floats = true};

static void doubt_foe(GArray *doubts, Screen *screen, Word word)
{
    const Campaign *campaign = screen_campaign(screen);
    const char *foe = word_text(word);
    g_autoptr(GPtrArray) meant = who_fights(campaign, word, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (!meant || meant->len > 0)
        return;
    EACH_CHARACTER (who, campaign)
        texts_add(names, who->name);
    g_autoptr(Creature) entry = session_creature(screen->session, foe, NULL);
    const char *nearest = text_nearest(foe, names);

    if (entry)
        ARRAY_ADD(doubts, Doubt,
                  .offer = {text_format("Does %s have its numbers and abilities from the bestiary?",
                                        entry->name),
                            text_format("foe %s", word_quote(entry->name))});
    else if (nearest)
        ARRAY_ADD(doubts, Doubt,
                  {text_format("Nobody is called %s. Did you mean %s?", foe, nearest), NULL}, foe,
                  nearest);
}

static void doubt_foes(GArray *doubts, Screen *screen, const Argument *argument)
{
    if (!argument->text || !argument->field->fighter)
        return;
    if (argument->field->type != FIELD_PAIRS) {
        doubt_foe(doubts, screen,
                  word_of(argument->quoted ? word_enquote(argument->text) : argument->text));
        return;
    }
    g_autoptr(GArray) pairs = words_split(argument->text);

    EACH_ITEM (const Word, word, pairs)
        doubt_foe(doubts, screen, name_in(*word));
}

static bool takes_long(Screen *screen, Submission submission)
{
    g_autoptr(Reply) reply = submit_rehearsal(screen, submission);

    return reply->status == REPLY_DONE &&
           reply->after->clock->elapsed - screen_campaign(screen)->clock->elapsed >= HOUR;
}

static void add_offers(GArray *doubts, Screen *screen, const Command *command,
                       Submission submission)
{
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(Offer));

    if (command->summed_up && command->kind == COMMAND_PLAYS && screen->system->before_downtime)
        screen->system->before_downtime(screen_campaign(screen), offers);
    if (offers->len > 0 && !takes_long(screen, submission))
        g_array_set_size(offers, 0);
    if (command->before)
        command->before(screen_campaign(screen), offers);
    EACH_ITEM (const Offer, offer, offers)
        ARRAY_ADD(doubts, Doubt, .offer = *offer);
}

bool confirm_open(Screen *screen, const Invocation *invocation, Submission submission)
{
    GArray *doubts = scratch_array(sizeof(Doubt));

    EACH_ITEM (const Argument, argument, invocation->arguments)
        doubt_foes(doubts, screen, argument);
    add_offers(doubts, screen, invocation->command, submission);
    if (doubts->len == 0)
        return false;
    Confirm *confirm = view_open(screen, &confirm_view, sizeof *confirm);

    confirm->submission = submission;
    confirm->submission.confirmed = true;
    confirm->doubts = doubts;
    return true;
}
