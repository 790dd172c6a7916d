#include "ui/web/audiences.h"

#include "app/asking.h"
#include "app/commands/invite_links.h"
#include "base/text.h"
#include "engine/model/secrets.h"
#include "ui/web/page_state.h"

#include <string.h>

G_STATIC_ASSERT((int)LINK_KEY_LENGTH == (int)ROUTE_KEY_LENGTH);

struct Audiences {
    Session *gm;
    Host host;          /* while the file is held */
    int64_t revision;   /* of the file, as the states show it */
    GHashTable *states; /* from a viewer's id to her JSON */
    GPtrArray *told;    /* the end of the table's log, which all states share; or NULL */

    int serial;         /* of the GM's sheet, or 0 */
    GPtrArray *tickets; /* for each of its questions; NULL for one that is no longer to be sent */
    GString *asked;     /* those of them that the states hold */
};

Audiences *audiences_new(Session *session)
{
    Audiences *audiences = g_new(Audiences, 1);

    *audiences = (Audiences){
        session, .states = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
        .tickets = g_ptr_array_new_with_free_func(g_free), .asked = g_string_new(NULL)};
    return audiences;
}

void audiences_free(Audiences *audiences)
{
    g_clear_pointer(&audiences->told, g_ptr_array_unref);
    g_hash_table_unref(audiences->states);
    g_ptr_array_unref(audiences->tickets);
    g_string_free(audiences->asked, TRUE);
    g_free(audiences);
}

/* The question at that index, if its player is being asked it; or NULL. */
static const Question *open_question(const Audiences *audiences, guint index)
{
    const GArray *questions = asking_sheet(audiences->gm)->reply->questions;
    const Question *question = &g_array_index(questions, Question, index);
    const Draft *draft = asking_draft(audiences->gm, &question->roll.key);

    return !audiences->tickets->pdata[index] || (draft && *draft->text) ? NULL : question;
}

static bool is_for_a_phone(const Question *question)
{
    return question->for_player &&
           (question->kind == QUESTION_CHECK || question->kind == QUESTION_DICE);
}

static void follow_sheet(Audiences *audiences)
{
    const DiceSheet *sheet = asking_sheet(audiences->gm);
    const GArray *questions = sheet ? sheet->reply->questions : NULL;
    int serial = sheet ? sheet->serial : 0;
    g_autoptr(GString) asked = g_string_new(NULL);

    if (audiences->serial != serial) {
        audiences->serial = serial;
        g_ptr_array_set_size(audiences->tickets, 0);
        EACH_ITEM (const Question, question, questions)
            g_ptr_array_add(audiences->tickets,
                            is_for_a_phone(question) ? links_random_key(NULL) : NULL);
    }
    for (guint i = 0; i < audiences->tickets->len; i++)
        if (open_question(audiences, i))
            g_string_append(asked, audiences->tickets->pdata[i]);
    if (!g_string_equal(asked, audiences->asked))
        g_hash_table_remove_all(audiences->states);
    g_string_assign(audiences->asked, asked->str);
}

bool audiences_begin(Audiences *audiences)
{
    if (!session_hold(audiences->gm, &audiences->host, NULL))
        return false;
    if (audiences->revision != store_revision(audiences->host.store)) {
        audiences->revision = store_revision(audiences->host.store);
        g_clear_pointer(&audiences->told, g_ptr_array_unref);
        g_hash_table_remove_all(audiences->states);
    }
    follow_sheet(audiences);
    return true;
}

void audiences_end(Audiences *audiences)
{
    session_release(audiences->gm);
}

Id audiences_viewer(const Audiences *audiences, const char *key)
{
    return links_viewer(&audiences->host, key);
}

static Id thrower_of(const Question *question)
{
    bool is_helped = question->kind == QUESTION_CHECK && question->check.helper;

    return is_helped ? question->check.helper->record.id : question->roll.key.who;
}

/* "Will save". What it is against, and its DC, are the GM's. */
static const char *label_of(const Question *question)
{
    const Check *check = &question->check;

    if (question->kind != QUESTION_CHECK)
        return "Your dice";
    return check->kind == CHECK_SAVE && !strchr(check->label, ' ')
               ? text_format("%s save", check->label)
               : check->label;
}

static void add_ask(cJSON *state, const Audiences *audiences, Id viewer)
{
    for (guint i = 0; viewer && i < audiences->tickets->len; i++) {
        const Question *question = open_question(audiences, i);

        if (!question || thrower_of(question) != viewer)
            continue;
        cJSON *ask = cJSON_AddObjectToObject(state, "ask");

        json_add_text(ask, "ticket", audiences->tickets->pdata[i]);
        json_add_text(ask, "label", label_of(question));
        json_add_text(ask, "dice", dice_term_text(&question->roll.term));
        cJSON_AddNumberToObject(ask, "lowest", dice_term_lowest(&question->roll.term));
        cJSON_AddNumberToObject(ask, "highest", dice_term_highest(&question->roll.term));
        return;
    }
}

/* The end of the table's log; or with a viewer, of what she alone was told. */
static GPtrArray *read_log(const Host *host, Id viewer)
{
    g_autoptr(GArray) hidden = secrets_list(host->campaign);
    LogQuery query = {.enough = NEWS_MAX,
                      .last_events = NEWS_MAX,
                      .for_players = true,
                      .viewer = viewer,
                      .whispers = viewer != 0,
                      .hidden = hidden};

    return history_read(host->store, &query);
}

/* NULL if the file cannot be read. */
static char *write_state(Audiences *audiences, Id viewer)
{
    if (!audiences->told)
        audiences->told = read_log(&audiences->host, 0);
    g_autoptr(GPtrArray) whispered = viewer ? read_log(&audiences->host, viewer) : NULL;

    if (!audiences->told || (viewer && !whispered))
        return NULL;
    g_autoptr(Campaign) copy = secrets_remove(audiences->host.campaign, viewer);
    g_autoptr(cJSON) state = page_state(copy, audiences->told, whispered);

    add_ask(state, audiences, viewer);
    return json_write(state);
}

const char *audiences_state(Audiences *audiences, Id viewer)
{
    if (!g_hash_table_lookup(audiences->states, &viewer))
        g_hash_table_insert(audiences->states, g_memdup2(&viewer, sizeof viewer),
                            write_state(audiences, viewer));
    return g_hash_table_lookup(audiences->states, &viewer);
}

Receipt audiences_receive(Audiences *audiences, Id viewer, const SentDie *die)
{
    for (guint i = 0; viewer && i < audiences->tickets->len; i++) {
        const Question *question = open_question(audiences, i);
        Throw thrown = {.value = die->face};

        if (!question || thrower_of(question) != viewer ||
            strcmp(audiences->tickets->pdata[i], die->ticket) != 0)
            continue;
        if (throw_misfit(&question->roll.term, NULL, &thrown))
            return RECEIPT_NO_SUCH_FACE;
        if (!asking_receive(audiences->gm, question, throw_text(&thrown)))
            break;
        g_clear_pointer(&audiences->tickets->pdata[i], g_free);
        follow_sheet(audiences);
        return RECEIPT_TAKEN;
    }
    return RECEIPT_NOT_ASKED;
}
