/* A character's portrait as lines, and other pieces that several views show alike. */
#pragma once

#include "engine/report/log.h"
#include "ui/screen/view.h"

/* A name in at most `width` columns. If it is cut, a number at its end stays: "Mummified G… 2". */
const char *format_name(const char *name, int width);

/* A foe's numbers, "AC 20, will 8, fort 4"; or "". */
const char *format_numbers(const Campaign *campaign, const Character *foe);

/* Adds what holds for her now, the most pressing first. */
void format_now(Line *line, const Portrait *portrait);

/* Adds what she can do and her traits; if `full`, each with its effect and how to play it. */
void format_traits(Lines *lines, const Portrait *portrait, bool full);

/* A line for each of the first `most` things that are coming; and for all of hers, without her
 * name. */
Lines *format_upcoming(const GArray *upcoming, int most);
Lines *format_upcoming_of(const Campaign *campaign, const Character *who);

/* Adds a name in a column of `width`, and the gap after it. */
void format_name_column(Line *line, Style style, const char *name, int width);

/* Adds an event: its name in a column of `name_width`, and its text hanging beside it. */
void format_event(Line *line, const Event *event, int name_width);
Lines *format_events(const GArray *events);

/* The width of the name column for `event`, at least `least`. */
int format_name_width(const Event *event, int least);

/* Adds an ability of a bestiary's entry: its name and trigger, its command and its note. */
void format_ability(Lines *lines, const CreatureAbility *ability);

/* A campaign's file as its name, without folder or ending. */
const char *format_file_name(const char *path);

/* The campaign's title, or else its file's name. */
const char *format_title(const Screen *screen);

/* "Round 2 · Mummy's turn", or NULL outside a fight. */
const char *format_turn(const Campaign *campaign);

/* The line that sets a yes or no of the selection. */
const char *format_edit(const Screen *screen, const char *key, bool value);

/* A line that reads as a command, with another value or with none for one of its keys. */
const char *format_line_with(const Screen *screen, const char *line, const char *key,
                             const char *value);

/* The date at a time; without its weekday, if it would be wider than `width`. */
const char *format_date(const Campaign *campaign, Seconds at, int width);

/* Whose pages are open, "the table, Ana"; or NULL. */
const char *format_joined(const Screen *screen);

/* The top row: the title, the clock, what hangs over the table, and the turn. */
void format_header(const Screen *screen, Rect area);
