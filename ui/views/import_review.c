/* What an import would do, before it is done; and which of those in it are NPCs. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "ui/screen/complete.h"
#include "ui/views/format.h"
#include "ui/views/pager.h"

typedef struct ImportReview {
    Pager pager;
    Submission submission;
    const cJSON *imported; /* those whom its rehearsal brought in */
    GPtrArray *switched;   /* the names of those whom the GM has switched */
    int chosen;
} ImportReview;

static const Reply *rehearse(Screen *screen, Submission submission)
{
    return scratch_keep(submit_rehearsal(screen, submission), reply_free);
}

/* Shows what it would do, and makes it the one to run. */
static void show(ImportReview *self, Submission submission, const Reply *reply)
{
    self->submission = submission;
    self->imported = cJSON_GetObjectItem(reply->json, "imported");
    self->pager.lines = format_events(reply->events);
    self->pager.rows = NULL;
}

static void import(View *view)
{
    view_close(view);
    submit_or_say(view->screen, ((ImportReview *)view)->submission);
}

static bool has_anyone(const View *view)
{
    return cJSON_GetArraySize(((const ImportReview *)view)->imported) > 0;
}

static bool has_several(const View *view)
{
    return cJSON_GetArraySize(((const ImportReview *)view)->imported) > 1;
}

static void choose(View *view)
{
    ImportReview *self = (ImportReview *)view;

    self->chosen =
        index_cycle(self->chosen, view_direction(view), cJSON_GetArraySize(self->imported));
}

static void switch_npc(View *view)
{
    ImportReview *self = (ImportReview *)view;
    const char *name = json_text(cJSON_GetArrayItem(self->imported, self->chosen), "name");
    g_autoptr(GString) names = g_string_new(NULL);
    Submission submission = self->submission;
    guint index = 0;

    if (g_ptr_array_find_with_equal_func(self->switched, name, g_str_equal, &index))
        g_ptr_array_remove_index(self->switched, index);
    else
        texts_add(self->switched, name);
    EACH_POINTER (const char, switched, self->switched)
        text_append_item(names, ",", "%s", word_quote_name(switched));
    submission.line =
        format_line_with(view->screen, submission.line, "switch", names->len ? names->str : NULL);
    const Reply *reply = rehearse(view->screen, submission);

    submit_say(view->screen, submit_refusal(reply));
    if (!submit_refusal(reply))
        show(self, submission, reply);
}

static int count_monsters(const cJSON *imported)
{
    int count = 0;

    EACH_JSON (each, imported)
        count += json_text(each, "cr") != NULL;
    return count;
}

static bool has_monsters(const View *view)
{
    return count_monsters(((const ImportReview *)view)->imported) > 0;
}

static const Refusal *open_as_creatures(Screen *screen, Submission submission)
{
    submission.line = format_line_with(screen, submission.line, "switch", NULL);
    submission.line = format_line_with(screen, submission.line, "into", "bestiary");
    return import_review_open(screen, submission, false);
}

static void into_bestiary(View *view)
{
    const Refusal *refusal = open_as_creatures(view->screen, ((ImportReview *)view)->submission);

    submit_say(view->screen, refusal);
    if (!refusal)
        view_close(view);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "import", "Bring in what is shown", import, NULL},
    {'n', K_NONE, "NPC or not", "Make the underlined one an NPC, or a player's character",
     switch_npc, has_anyone},
    {'b', K_NONE, "into the bestiary", "Put the monsters in your bestiary instead", into_bestiary,
     has_monsters},
    {K_RIGHT, K_LEFT, "next", "Underline the next, or the one before", choose, has_several},
    {K_ESC, 'q', "back", "Leave the campaign as it is", view_close, NULL},
    {0},
};

static void draw(View *view, Rect area)
{
    ImportReview *self = (ImportReview *)view;
    Rect foot = pager_draw_above(&self->pager, area, has_anyone(view) ? 2 : 0);
    g_autoptr(GPtrArray) people = g_ptr_array_new();
    Line *line = line_new();

    if (!has_anyone(view))
        return;
    EACH_JSON (each, self->imported)
        texts_add(people,
                  text_format("%s (%s)", json_text(each, "name"),
                              cJSON_IsTrue(cJSON_GetObjectItem(each, "npc")) ? "NPC" : "party"));
    self->chosen = MIN(self->chosen, (int)people->len - 1);
    complete_draw(line, people, people->pdata[self->chosen], foot.width);
    paint_line(foot, 1, line);
}

const ViewType import_review_view = {"An import's review", keys, .draw = draw, .work = pager_wrap,
                                     .floats = true};

/* Whether it brings in only monsters, and its line does not say what they are to be. */
static bool suits_bestiary(const Screen *screen, const char *line, const Reply *reply)
{
    const cJSON *imported = cJSON_GetObjectItem(reply->json, "imported");
    const Invocation *invocation = screen_read(screen, line);
    int monsters = count_monsters(imported);

    EACH_ITEM (const Argument, argument, invocation->arguments)
        if (argument->text &&
            (text_same(argument->field->name, "into") || text_same(argument->field->name, "npc")))
            return false;
    return monsters > 0 && monsters == cJSON_GetArraySize(imported);
}

const Refusal *import_review_open(Screen *screen, Submission submission, bool proposing)
{
    const Reply *reply = rehearse(screen, submission);

    submission.confirmed = true;
    if (submit_refusal(reply))
        return submit_refusal(reply);
    if (cJSON_GetObjectItem(reply->json, "creatures")) {
        creature_review_open(screen, submission, reply);
        return NULL;
    }
    if (proposing && suits_bestiary(screen, submission.line, reply) &&
        !open_as_creatures(screen, submission))
        return NULL;
    ImportReview *self =
        (ImportReview *)pager_open(screen, &import_review_view, sizeof *self, "Import this?");

    self->switched = scratch_pointers();
    show(self, submission, reply);
    return NULL;
}
