#include "app/asking.h"

#include "app/private.h"
#include "engine/dice/given.h"

#include <string.h>

typedef struct KeyedDraft {
    RollKey key;
    Draft draft;
} KeyedDraft;

struct Asking {
    Request request; /* as it first came, with texts that are in `texts` */
    GStringChunk *texts;
    Campaign *campaign; /* as it was then */
    GArray *drafts;     /* of KeyedDraft */
    DiceSheet *top;
};

static const char *own(Asking *asking, const char *text)
{
    return text ? g_string_chunk_insert_const(asking->texts, text) : NULL;
}

/* A new array of the answers of both, either of which may be NULL. */
static GArray *join_answers(Asking *asking, const GArray *earlier, const GArray *more)
{
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    if (earlier)
        g_array_append_vals(answers, earlier->data, earlier->len);
    EACH_ITEM (const Answer, given, more) {
        Answer answer = *given;
        answer.key.name = own(asking, answer.key.name);
        answer.thrown.entry = own(asking, answer.thrown.entry);
        g_array_append_val(answers, answer);
    }
    return answers;
}

static void push(Session *session, Reply *reply, GArray *answers, int rerolls)
{
    Asking *asking = session->asking;
    DiceSheet *sheet = g_new(DiceSheet, 1);
    *sheet = (DiceSheet){
        .line = asking->request.line,
        .reply = g_rc_box_acquire(reply),
        .below = asking->top,
        .answers = g_array_ref(answers),
        .rerolls = rerolls,
        .serial = ++session->sheets_made,
    };
    asking->top = sheet;
}

static void pop(Asking *asking)
{
    g_autofree DiceSheet *sheet = asking->top;
    asking->top = sheet->below;
    reply_free(sheet->reply);
    g_array_unref(sheet->answers);
}

void asking_start(Session *session, const Request *request, Reply *reply)
{
    Asking *asking = g_new(Asking, 1);
    *asking = (Asking){
        .request = *request,
        .texts = g_string_chunk_new(256),
        .campaign = campaign_copy(session->campaign),
        .drafts = g_array_new(FALSE, FALSE, sizeof(KeyedDraft)),
    };
    asking->request.line = own(asking, request->line);
    asking->request.landmark = own(asking, reply->landmark);
    if (request->pasted)
        asking->request.pasted =
            g_string_chunk_insert_len(asking->texts, request->pasted,
                                      request->pasted_size ? (gssize)request->pasted_size : -1);
    g_autoptr(GArray) answers = join_answers(asking, NULL, request->answers);

    asking_cancel(session);
    session->asking = asking;
    push(session, reply, answers, request->rerolls);
}

const DiceSheet *asking_sheet(const Session *session)
{
    return session->asking ? session->asking->top : NULL;
}

static Reply *play_again(Session *session, const GArray *more, RollMode mode, bool rerolling)
{
    Asking *asking = session->asking;
    g_autoptr(GArray) answers = join_answers(asking, asking->top->answers, more);
    Request request = asking->request;
    request.mode = mode;
    request.answers = answers;
    request.typed_in = asking->campaign;
    request.rerolls = asking->top->rerolls + rerolling;

    Reply *reply = session_attempt(session, &request);
    if (reply->status == REPLY_DONE)
        asking_cancel(session);
    if (reply->status != REPLY_ASKING)
        return reply;
    if (rerolling)
        pop(asking);
    push(session, reply, answers, request.rerolls);
    return reply;
}

Reply *asking_answer(Session *session, const GArray *more, RollMode mode)
{
    return play_again(session, more, mode, false);
}

Reply *asking_roll_again(Session *session)
{
    return play_again(session, NULL, ROLL_ASKING, true);
}

void asking_go_back(Session *session)
{
    if (session->asking && session->asking->top->below)
        pop(session->asking);
    else
        asking_cancel(session);
}

void asking_cancel(Session *session)
{
    g_autofree Asking *asking = g_steal_pointer(&session->asking);
    if (!asking)
        return;
    while (asking->top)
        pop(asking);
    g_string_chunk_free(asking->texts);
    campaign_free(asking->campaign);
    g_array_unref(asking->drafts);
}

/* The dice for an entry that is played again stay in sight, though they are asked for anew. */
static void append_later_answers(GString *rolls, const Reply *reply, const GArray *answers)
{
    EACH_ITEM (const Answer, answer, answers) {
        const Character *who = campaign_character(reply->after, answer->key.who);
        if (answer->key.part > 0)
            text_append_item(rolls, " ", "%s=%s",
                             given_label(who ? who->name : NULL, answer->key.name),
                             throw_text(&answer->thrown));
    }
}

char *asking_resume_line(const DiceSheet *sheet, const GArray *more)
{
    const Reply *reply = sheet->reply;
    g_autoptr(GString) rolls =
        g_string_new(reply->given ? reply->given : run_given_rolls(reply->run, more));
    append_later_answers(rolls, reply, sheet->answers);
    append_later_answers(rolls, reply, more);

    const char *head = script_command(sheet->line);
    return rolls->len ? g_strconcat(head, " rolled ", rolls->str, NULL) : g_strdup(head);
}

/* The sheet's question to that character, or NULL. */
static const Question *question_to(const DiceSheet *sheet, Id who)
{
    EACH_ITEM (const Question, question, sheet->reply->questions)
        if (question->roll.key.who == who)
            return question;
    return NULL;
}

/* A check tells a line of its own, but other dice go into the outcome of the line before them. */
static void add_if_settled(GArray *settled, const DiceSheet *sheet, guint index)
{
    Event event = g_array_index(sheet->reply->events, Event, index);
    const Question *answered = event.who ? question_to(sheet->below, event.who) : NULL;
    const Question *open = question_to(sheet, event.who);
    if (!answered || answered->at != event.at || (open && index >= open->told))
        return;

    bool unfinished = open && open->kind != QUESTION_CHECK && index + 1 == open->told;
    if (unfinished && event.roll.label)
        event.text = NULL;
    events_add(settled, &event);
}

GArray *asking_settled(const DiceSheet *sheet)
{
    GArray *settled = events_new();

    /* Two sheets of an amendment may belong to different commands. */
    if (sheet->below && sheet->reply->kind != COMMAND_MOVES)
        for (guint i = 0; i < sheet->reply->events->len; i++)
            add_if_settled(settled, sheet, i);
    return settled;
}

static Draft *find_draft(const Asking *asking, const RollKey *key)
{
    EACH_ITEM (KeyedDraft, each, asking->drafts)
        if (roll_key_equal(&each->key, key))
            return &each->draft;
    return NULL;
}

const Draft *asking_draft(const Session *session, const RollKey *key)
{
    return session->asking ? find_draft(session->asking, key) : NULL;
}

static void set_draft(Asking *asking, const RollKey *key, const char *text, bool sent)
{
    Draft *old = find_draft(asking, key);
    KeyedDraft fresh = {*key, {own(asking, text), sent}};
    fresh.key.name = own(asking, key->name);
    if (!old)
        g_array_append_val(asking->drafts, fresh);
    else if (strcmp(old->text, text) != 0)
        *old = fresh.draft;
}

void asking_type(Session *session, const RollKey *key, const char *text)
{
    if (session->asking)
        set_draft(session->asking, key, text, false);
}

bool asking_receive(Session *session, const Question *question, const char *text)
{
    if (!question->for_player)
        return false;
    const Draft *draft = asking_draft(session, &question->roll.key);
    if (draft && (draft->sent || *draft->text))
        return false;
    set_draft(session->asking, &question->roll.key, text, true);
    return true;
}
