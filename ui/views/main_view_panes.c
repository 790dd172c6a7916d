#include "ui/views/main_view.h"

#include "engine/report/upcoming.h"
#include "ui/screen/keys.h"
#include "ui/views/format.h"
#include "ui/widgets/plot.h"

enum {
    SIDE_BY_SIDE_WIDTH = 140, /* from here the log stands beside the party */
    PANE_HEIGHT_MIN = 3,
    CHART_HEIGHT_MIN = 8,
    CHART_POINTS = 300, /* of the party's: about as many for each as the pane has columns */
};

static Rect pane(const MainView *self, Rect frame, const char *title, const char *keys)
{
    Rect inside = paint_frame(frame, STYLE_FRAME, title);
    Line *hint = keys_hint(&self->view, keys);

    if (line_measure(title) + hint->width + 5 <= inside.width)
        paint_corner(inside, hint);
    return inside;
}

static void draw_invitation(Rect area)
{
    Line *line = line_of(TONE_PLAIN, "Nobody is here yet. Press ");

    line_add(line, STYLE_KEY, "n");
    line_add(line, TONE_PLAIN, " to add a character, or ");
    line_add(line, STYLE_KEY, "I");
    line_add(line, TONE_PLAIN, " to import the party from a spreadsheet, a stat block or a VTT.");
    paint_lines(area, line_wrap(line, area.width));
}

static void draw_party(MainView *self, Rect frame)
{
    Screen *screen = self->view.screen;
    Rect area = pane(self, frame, "Party", "pFcnex\033");

    if (screen->roster.list.count > 0)
        party_table_draw(screen, area);
    else
        draw_invitation(area);
}

/* In brief, a foe's numbers get one row. */
static Lines *trait_rows(const Screen *screen, bool full, int width)
{
    const Character *who = screen_selected(screen);
    const char *numbers = who->foe ? format_numbers(screen_campaign(screen), who) : "";
    Lines *lines = lines_new();

    if (*numbers)
        line_cut(lines_add(lines, TONE_QUIET, numbers), full ? INT_MAX : width);
    format_traits(lines, roster_selected(&screen->roster)->portrait, full);
    return lines_wrap(lines, width);
}

static const char *nothing_to_tell(const Screen *screen)
{
    const Character *who = screen_selected(screen);

    if (who->foe)
        return who->hp == NONE ? "Only a name; e gives it numbers."
                               : "No abilities; P prepares one.";
    return who->dead ? "Dead." : "Nothing is the matter.";
}

static void draw_selected(MainView *self, Rect frame)
{
    const Seat *seat = roster_selected(&self->view.screen->roster);
    Rect area = pane(self, frame, seat ? seat->name : NULL, seat && seat->foe ? "-p" : "\rv");

    if (!seat)
        return;
    Lines *rows = trait_rows(self->view.screen, true, area.width);

    if ((int)rows->len > area.height)
        rows = trait_rows(self->view.screen, false, area.width);
    if (rows->len == 0)
        lines_add(rows, TONE_QUIET, nothing_to_tell(self->view.screen));
    lines_cut(rows, area.height, area.width);
    paint_lines(area, rows);
}

/* Any after the first is shown whole or not at all. */
static void draw_upcoming(MainView *self, Rect frame)
{
    Rect area = pane(self, frame, "Coming up", "aR");
    g_autoptr(GArray) upcoming = upcoming_list(view_campaign(&self->view));
    Lines *lines = format_upcoming(upcoming, area.height);

    if (lines->len == 0)
        lines_add(lines, TONE_QUIET, "Nothing is due.");
    for (guint i = 0; i < lines->len; i++) {
        Lines *rows = line_wrap(lines->pdata[i], area.width);

        if (i > 0 && (int)rows->len > area.height) {
            paint_text(area, 0, TONE_QUIET, text_format("and %u more", upcoming->len - i));
            return;
        }
        lines_cut(rows, area.height, area.width);
        paint_lines(rect_take_top(&area, (int)rows->len), rows);
    }
}

/* NULL if they cannot be read. */
static GArray *latest_points(MainView *self, Id who)
{
    if (!self->points && !self->view.screen->unread)
        self->points = screen_points(self->view.screen, 0, CHART_POINTS);
    if (!self->points)
        return NULL;
    GArray *hers = scratch_array(sizeof(Point));

    EACH_ITEM (const Point, point, self->points)
        if (point->who == who)
            g_array_append_val(hers, *point);
    return hers;
}

static void draw_course(MainView *self, Rect frame)
{
    Screen *screen = self->view.screen;
    const Character *who = screen_selected(screen);
    Rect area = pane(self, frame, "Over time", "");

    if (!who || who->foe)
        return;
    const GArray *points = latest_points(self, who->record.id);
    Course course = {screen_campaign(screen), who,
                     roster_selected(&screen->roster)->portrait->gauge.max, points,
                     .whole = points && self->points->len < CHART_POINTS};

    paint_lines(area, plot_course(&course, area.width, CLAMP(area.height - 9, 3, 5)));
}

static void draw_log(MainView *self, Rect frame)
{
    Screen *screen = self->view.screen;
    Rect area = pane(self, frame, "Log", "ml");
    LogSight sight = log_rows_draw_end(&self->log, area);
    Rect after_title = {area.x + line_measure("Log "), frame.y, area.width / 2, 1};

    if (self->log.list.count == 0 && !screen->unread)
        paint_text(area, 0, TONE_QUIET, "Nothing has happened yet.");
    if (sight != SIGHT_ALL)
        paint_text(after_title, 0, STYLE_ACCENT,
                   sight == SIGHT_SUMMARY ? "· in brief " : "· more above ");
    if (screen->offers->len > 0) {
        Line *offer = line_of(STYLE_KEY, key_label(K_TAB));

        line_addf(offer, STYLE_BOLD, " %s", g_array_index(screen->offers, OpenOffer, 0).question);
        if (screen->offers->len > 1)
            line_addf(offer, TONE_QUIET, "  and %u more", screen->offers->len - 1);
        paint_foot(area, offer);
    }
}

/* Two rows for each if that is no more than `ample`, and else one, as far as `most` allows. */
static int party_height(const MainView *self, int ample, int most)
{
    int seats = MAX(self->view.screen->roster.list.count, 1);

    return 2 * seats + 1 <= ample ? 2 * seats + 1 : MIN(seats + 1, most);
}

static void draw_stacked(MainView *self, Rect area)
{
    int room = area.height - 4;
    int party = party_height(self, room - 22, MAX(room / 2, room - 10));
    int middle = CLAMP((room - party) * 3 / 8, PANE_HEIGHT_MIN, 12);

    middle = MAX(middle, MIN(4, (room - party) / 2));
    draw_party(self, rect_frame_top(&area, party));
    Rect band = rect_frame_top(&area, middle);

    draw_selected(self, rect_frame_left(&band, area.width / 2 + 1));
    draw_upcoming(self, band);
    draw_log(self, area);
}

static void draw_side_by_side(MainView *self, Rect area)
{
    Rect left = rect_frame_left(&area, area.width * 3 / 5);

    draw_party(self,
               rect_frame_top(&left, party_height(self, left.height * 2 / 5, left.height * 3 / 5)));
    int lower = (left.height - 3) * 9 / 20;

    if (lower >= CHART_HEIGHT_MIN) {
        draw_selected(self, rect_frame_top(&left, left.height - 3 - lower));
        draw_course(self, rect_frame_left(&left, left.width * 2 / 5));
    } else {
        draw_selected(self, rect_frame_left(&left, left.width / 2));
    }
    draw_upcoming(self, left);
    draw_log(self, area);
}

void main_view_draw(View *view, Rect area)
{
    format_header(view->screen, rect_take_top(&area, 1));
    if (area.width >= SIDE_BY_SIDE_WIDTH)
        draw_side_by_side((MainView *)view, area);
    else
        draw_stacked((MainView *)view, area);
}
