/* The bestiary, searched as the GM types, with the party's odds against each ability. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "ui/views/form.h"
#include "ui/views/format.h"
#include "ui/views/odds_table.h"

#include <string.h>

enum { NAMES_WIDTH_MAX = 44, RATING_WIDTH = 4 };

#define NO_ENTRY                                                                                   \
    "No entry has that name. Type one, and Enter makes a foe of it. I imports stat blocks."

/* Its list is of the Listings that were found. */
typedef struct Bestiary {
    View view;
    const Catalog *catalog;
    const char *sought;       /* what is typed, less the number */
    const char *number;       /* how many are to come, or NULL */
    const Listing *described; /* the one that `lines` are about */
    Lines *lines;
    Scratch *scratch; /* of those, and of the rehearsal behind them */
    List text;
    bool has_odds;  /* the lines hold all of them */
    bool for_later; /* the foe is for an encounter, and does not come now */
} Bestiary;

static const Listing *selected(const Bestiary *self)
{
    return list_selected(self->view.list);
}

static bool has_name(const View *view)
{
    return selected((const Bestiary *)view) || *((const Bestiary *)view)->sought;
}

static bool can_keep(const View *view)
{
    return has_name(view) && ((const Bestiary *)view)->for_later;
}

/* A name that is in no bestiary makes a foe all the same. */
static const char *foe_line(const Bestiary *self, const char *number)
{
    return text_format("%s %s%s", screen_command_opening(self->view.screen, OPENS_BESTIARY)->verb,
                       word_quote(selected(self) ? selected(self)->name : self->sought),
                       text_if(" x%s", number));
}

/* What holds if the numbers are left empty is the entry's, and not a bare foe's. */
static void adjust(View *view)
{
    Bestiary *self = (Bestiary *)view;
    Invocation *invocation = screen_read(view->screen, foe_line(self, self->number));

    view_close(view);
    if (!invocation) {
        prompt_open(view->screen, foe_line(self, self->number));
        return;
    }
    Form *form =
        (self->for_later ? preparing_form_from : plain_form_from)(view->screen, invocation);

    EACH_POINTER (Input, input, form->inputs)
        if (selected(self) && input->field && input->field->key)
            input->placeholder = NULL;
}

static void bring(View *view)
{
    Bestiary *self = (Bestiary *)view;

    if (selected(self))
        submit_or_say(view->screen, (Submission){foe_line(self, self->number), .origin = view});
    else
        adjust(view);
}

static void scroll_text(View *view)
{
    list_read_on(&((Bestiary *)view)->text, view_direction(view));
}

static bool has_more_text(const View *view)
{
    return ((const Bestiary *)view)->text.shown < ((const Bestiary *)view)->text.count;
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "keep it, or type how many", "While preparing: make it part of an encounter",
     adjust, can_keep},
    {K_ENTER, K_NONE, "bring it, or type how many",
     "Bring it on stage; a number after the name, as in `mummy2`, brings so many", bring, has_name},
    {K_TAB, K_NONE, "adjust", "Open its form first, to give it another name or other numbers",
     adjust, has_name},
    {K_PAGE_DOWN, K_PAGE_UP, "read on", "Scroll a long entry", scroll_text, has_more_text},
    {K_ESC, K_NONE, "back", "Go back", view_close, NULL},
    {0},
};

static bool is_a_name(const Bestiary *self, const char *text)
{
    g_autoptr(GPtrArray) found = catalog_search(self->catalog, text, NULL);

    return found->len > 0;
}

/* Takes the number off "mummy2", "mummy x2", "2 mummy" or "2", unless it is part of a name. */
static const char *take_number(Bestiary *self, const char *typed)
{
    g_auto(GStrv) parts = g_regex_split_simple("^ *(\\d+) *|(?: +x| *)(\\d+) *$", typed, 0, 0);
    g_autoptr(GString) name = g_string_new(NULL);
    const char *number = NULL;

    for (char **part = parts; *part; part++) {
        if (**part && !(*part)[strspn(*part, "0123456789")])
            number = *part;
        else
            g_string_append(name, *part);
    }
    self->number = number && name->len > 0 && is_a_name(self, typed) ? NULL : text_scratch(number);
    return self->number ? text_scratch(name->str) : typed;
}

static void settle(View *view)
{
    Bestiary *self = (Bestiary *)view;
    g_autofree char *sought = g_strstrip(g_strdup(take_number(self, editor_text(view->editor))));

    if (g_strcmp0(self->sought, sought) == 0)
        return;
    self->sought = text_scratch(sought);
    list_fill(view->list,
              scratch_keep(catalog_search(self->catalog, sought, NULL), g_ptr_array_unref));
}

/* The odds are those of its abilities once it has come on stage. */
static void add_abilities(Bestiary *self, const Creature *creature)
{
    Screen *screen = self->view.screen;
    g_autoptr(Reply) reply = submit_rehearsal(screen, (Submission){.line = foe_line(self, NULL)});
    const Campaign *staged = reply->status == REPLY_DONE ? reply->after : NULL;
    const Character *foe = staged ? staged->foes->pdata[staged->foes->len - 1] : NULL;

    EACH_ITEM (const CreatureAbility, ability, creature->abilities) {
        OddsTable table = {.done = true};

        if (foe)
            table = odds_table_of_use(screen, staged,
                                      text_format("use %s party by=%s", word_quote(ability->name),
                                                  word_quote(foe->name)));
        lines_add(self->lines, TONE_PLAIN, "");
        format_ability(self->lines, ability);
        odds_table_brief(self->lines, screen->system, &table);
    }
}

static void add_entry(Bestiary *self)
{
    const Screen *screen = self->view.screen;
    g_autoptr(GError) error = NULL;
    g_autoptr(Creature) creature = session_creature(screen->session, self->described->name, &error);

    if (!creature) {
        lines_add(self->lines, TONE_BAD, error ? error->message : "It is no longer there.");
        return;
    }
    lines_add(self->lines, TONE_PLAIN, creature_numbers(creature));
    lines_add(self->lines, TONE_QUIET, creature->own ? "From your own bestiary" : creature->source);
    add_abilities(self, creature);
    self->has_odds = !screen->unfinished;
}

static void describe(View *view)
{
    Bestiary *self = (Bestiary *)view;

    if (!selected(self) || (self->described == selected(self) && self->has_odds))
        return;
    if (self->described != selected(self))
        self->text.top = 0;
    self->described = selected(self);
    self->has_odds = true;
    scratch_free(self->scratch);
    self->scratch = scratch_open();
    self->lines = lines_new();
    add_entry(self);
    scratch_close(self->scratch);
}

static void add_listing(const void *context, int index, int width, Lines *rows)
{
    const List *list = context;
    const Listing *listing = list->items->pdata[index];
    Line *line = lines_add_item(rows, listing->name, index == list->selected);

    line_cut(line, width - RATING_WIDTH);
    line_right(line, TONE_QUIET, listing->cr, width - line->width);
}

static void draw_search(const Bestiary *self, Rect area)
{
    Line *line = line_of(TONE_QUIET, "Type a name: ");

    editor_draw(self->view.editor, line, area.width / 2 - line->width, true);
    line_pad(line, area.width / 2 + 2);
    if (has_name(&self->view))
        line_addf(line, STYLE_ACCENT, "› %s", foe_line(self, self->number));
    paint_line(area, 0, line);
}

static void draw(View *view, Rect area)
{
    Bestiary *self = (Bestiary *)view;

    draw_search(self, paint_frame(rect_frame_top(&area, 1), STYLE_FRAME, "The bestiary"));
    Rect names = paint_frame(rect_frame_left(&area, MIN(area.width * 3 / 8, NAMES_WIDTH_MAX)),
                             STYLE_FRAME, "Name and CR");
    Rect text = paint_frame(area, STYLE_FRAME,
                            selected(self) && self->described ? self->described->name : NULL);

    list_draw(view->list, names, add_listing, view->list);
    list_draw_rows(&self->text, text,
                   selected(self) ? lines_wrap(self->lines, text.width)
                                  : lines_of_text(TONE_QUIET, NO_ENTRY, text.width, INT_MAX));
}

static void clear(View *view)
{
    scratch_free(((Bestiary *)view)->scratch);
}

const ViewType bestiary_view = {"The bestiary",   keys,          .draw = draw, .settle = settle,
                                .work = describe, .clear = clear};

void bestiary_open(Screen *screen, bool for_later)
{
    g_autoptr(GError) error = NULL;
    Catalog *catalog = scratch_keep(session_catalog(screen->session, &error), catalog_free);

    if (!catalog) {
        screen_say(screen, TONE_BAD, error->message);
        return;
    }
    Bestiary *self = view_open(screen, &bestiary_view, sizeof *self);

    self->catalog = catalog;
    self->for_later = for_later;
    self->lines = lines_new();
    self->view.editor = editor_new();
    self->view.list = list_new(LIST_WRAPS, NULL);
}
