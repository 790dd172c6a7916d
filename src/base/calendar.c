/* In data/calendars.json a calendar has:
 *   months      in order. `leap_days` are added in a leap year; a `festival` stands outside the
 *               months, and has no day number. With no months, days are only counted
 *   leap_years  divisors that add and take back leap years by turns, each a multiple of the last
 *   weekdays    the first is that of day 0
 *   era         what may follow a typed year
 *   first_year  where a campaign begins */
#include "base/calendar.h"

#include "base/built_in.h"
#include "base/each.h"
#include "base/error.h"
#include "base/json.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { MONTHS_MAX = 24, YEAR_MAX = 99999, COUNTED_DAY_MAX = 365 * YEAR_MAX };

typedef struct Month {
    const char *name;
    int days;
    int leap_days;
    bool festival;
} Month;

struct Calendar {
    const char *name;
    Month months[MONTHS_MAX];
    GPtrArray *month_names;
    GPtrArray *weekdays;
    int year_days;
    int leap_days;
    const cJSON *leap_years;
    const char *era;
    int first_year;
};

typedef struct Date {
    int64_t year;
    const Month *month;
    int64_t day; /* of the month, from 1 */
} Date;

static Calendar *read_calendar(const cJSON *source)
{
    Calendar *calendar = g_new0(Calendar, 1);
    calendar->name = source->string;
    calendar->month_names = g_ptr_array_new();
    calendar->weekdays = g_ptr_array_new();
    calendar->leap_years = json_member(source, "leap_years");
    calendar->era = json_text(source, "era");
    calendar->first_year = json_int(source, "first_year", 1);
    EACH_JSON (weekday, json_member(source, "weekdays"))
        texts_add(calendar->weekdays, weekday->valuestring);
    EACH_JSON (item, json_member(source, "months")) {
        g_assert(calendar->month_names->len < MONTHS_MAX);
        Month month = {json_text(item, "name"), json_int(item, "days", 0),
                       json_int(item, "leap_days", 0), json_flag(item, "festival")};
        calendar->months[calendar->month_names->len] = month;
        texts_add(calendar->month_names, month.name);
        calendar->year_days += month.days;
        calendar->leap_days += month.leap_days;
    }
    return calendar;
}

/* Read at first use, and kept with the JSON that they point into. */
static const GPtrArray *all_calendars(void)
{
    static struct {
        cJSON *source;
        GPtrArray *calendars;
    } kept;
    if (!kept.calendars) {
        kept.source = json_parse(built_in_text("data/calendars.json"), NULL);
        kept.calendars = g_ptr_array_new();
        EACH_JSON (source, kept.source)
            g_ptr_array_add(kept.calendars, read_calendar(source));
    }
    return kept.calendars;
}

const Calendar *calendar_find(const char *name)
{
    EACH_POINTER (const Calendar, calendar, all_calendars())
        if (text_same(calendar->name, name))
            return calendar;
    return NULL;
}

void calendar_names(GPtrArray *names)
{
    EACH_POINTER (const Calendar, calendar, all_calendars())
        texts_add(names, calendar->name);
}

/* The leap years from year 1 through `year`. */
static int64_t leap_years_through(const Calendar *calendar, int64_t year)
{
    int64_t count = 0;
    int sign = 1;
    EACH_JSON (divisor, calendar->leap_years) {
        count += sign * dice_divide((int)year, divisor->valueint);
        sign = -sign;
    }
    return count;
}

static int64_t year_start(const Calendar *calendar, int64_t year)
{
    return (year - 1) * calendar->year_days +
           leap_years_through(calendar, year - 1) * calendar->leap_days;
}

static int month_days(const Calendar *calendar, const Month *month, int64_t year)
{
    bool leap = leap_years_through(calendar, year) != leap_years_through(calendar, year - 1);
    return month->days + (leap ? month->leap_days : 0);
}

static Date date_of_day(const Calendar *calendar, int day)
{
    const int64_t span = 4000; /* years enough to give their mean length */
    Date date = {.year = day * span / year_start(calendar, span + 1), .month = calendar->months};
    while (year_start(calendar, date.year) > day)
        date.year--;
    while (year_start(calendar, date.year + 1) <= day)
        date.year++;
    date.day = day - year_start(calendar, date.year) + 1;
    while (date.day > month_days(calendar, date.month, date.year))
        date.day -= month_days(calendar, date.month++, date.year);
    return date;
}

static int day_of_date(const Calendar *calendar, Date date)
{
    int64_t day = year_start(calendar, date.year) + date.day - 1;
    for (const Month *month = calendar->months; month < date.month; month++)
        day += month_days(calendar, month, date.year);
    return (int)day;
}

/* NULL in a calendar without weekdays. */
static const char *weekday_of(const Calendar *calendar, int day)
{
    int week = (int)calendar->weekdays->len;
    return week ? calendar->weekdays->pdata[(day % week + week) % week] : NULL;
}

int calendar_first_day(const Calendar *calendar)
{
    return (int)year_start(calendar, calendar->first_year);
}

static const char *date_text(Date date)
{
    if (date.month->festival)
        return text_format("%s %" PRId64, date.month->name, date.year);
    return text_format("%" PRId64 " %s %" PRId64, date.day, date.month->name, date.year);
}

const char *calendar_date(const Calendar *calendar, int day)
{
    if (calendar->month_names->len == 0)
        return text_format("Day %" PRId64, (int64_t)day + 1);
    const char *date = date_text(date_of_day(calendar, day));
    return text_format("%s%s", text_if("%s ", weekday_of(calendar, day)), date);
}

static void take_gap(const char **cursor)
{
    text_take_spaces(cursor);
    text_take(cursor, ",");
    text_take_spaces(cursor);
}

/* Steps over `word` and the gap after it, unless it is only the start of a longer word. */
static bool take_word(const char **cursor, const char *word)
{
    const char *at = *cursor;
    if (!word || !text_take(&at, word) || g_ascii_isalpha(*at))
        return false;
    take_gap(&at);
    *cursor = at;
    return true;
}

/* Steps over "21" or "21st" and the gap after it. */
static bool take_number(const char **cursor, int64_t *number)
{
    if (!g_ascii_isdigit(**cursor))
        return false;
    *number = text_take_digits(cursor);
    if (!take_word(cursor, "st") && !take_word(cursor, "nd") && !take_word(cursor, "rd") &&
        !take_word(cursor, "th"))
        take_gap(cursor);
    return true;
}

/* Steps over one of `names`, or three or more letters that start only one, and the gap after it.
 * Gives its index, or -1. */
static int take_name(const char **cursor, const GPtrArray *names)
{
    const char *end = *cursor;
    while (g_ascii_isalpha(*end))
        end++;
    int found = -1;
    int starts = 0;
    for (guint i = 0; i < names->len; i++) {
        if (take_word(cursor, names->pdata[i]))
            return (int)i;
        if (end - *cursor >= 3 &&
            g_ascii_strncasecmp(*cursor, names->pdata[i], end - *cursor) == 0) {
            found = (int)i;
            starts++;
        }
    }
    if (starts != 1)
        return -1;
    *cursor = end + (*end == '.');
    take_gap(cursor);
    return found;
}

/* Reads 4723-08-21. Festivals have no number. */
static bool read_numbered(const Calendar *calendar, const char *at, Date *date)
{
    int64_t number = 0;
    if (!take_number(&at, &date->year) || !text_take(&at, "-") || !take_number(&at, &number) ||
        !text_take(&at, "-") || !take_number(&at, &date->day) || *at)
        return false;
    for (guint i = 0; i < calendar->month_names->len; i++)
        if (!calendar->months[i].festival && --number == 0)
            date->month = &calendar->months[i];
    return date->month != NULL;
}

/* Reads "15 Jan 1925", "Arodus 21st, 4723 AR" or "Midwinter 1372". */
static bool read_worded(const Calendar *calendar, const char *at, Date *date)
{
    *date = (Date){.day = 1};
    bool has_day = take_number(&at, &date->day);
    take_word(&at, "of");
    int month = take_name(&at, calendar->month_names);
    date->month = month < 0 ? NULL : &calendar->months[month];
    if (!date->month || (!has_day && !date->month->festival && !take_number(&at, &date->day)) ||
        !take_number(&at, &date->year))
        return false;
    take_word(&at, calendar->era);
    return !*at;
}

/* The month that the first word of `text` is a slip for, or NULL. */
static const char *misspelt_month(const Calendar *calendar, const char *text)
{
    text += strspn(text, "0123456789 ");
    g_autofree char *word = g_strndup(text, strcspn(text, "0123456789 ,"));
    const char *nearest = text_nearest(word, calendar->month_names);
    return text_same(nearest, word) ? NULL : nearest;
}

static bool refuse_form(const Calendar *calendar, const char *text, GError **error)
{
    const char *month = misspelt_month(calendar, text);
    const char *advice =
        text_format("type one such as \"21 %s %d\" or %d-01-21", calendar->months[0].name,
                    calendar->first_year, calendar->first_year);
    return error_input(error, "\"%s\" is not a date in the %s calendar; %s", text_excerpt(text),
                       calendar->name, month ? text_format("did you mean %s?", month) : advice);
}

static bool check_date(const Calendar *calendar, Date date, GError **error)
{
    if (date.year < 1 || date.year > YEAR_MAX)
        return error_input(error, "the year must be from 1 to %d", YEAR_MAX);
    int days = month_days(calendar, date.month, date.year);
    if (days == 0)
        return error_input(error, "%" PRId64 " has no %s, which comes only in leap years",
                           date.year, date.month->name);
    if (date.day < 1 || date.day > days)
        return error_input(error, "%s %" PRId64 " has no day %" PRId64 "; it has %s",
                           date.month->name, date.year, date.day, text_count(days, "day"));
    return true;
}

static bool parse_counted(const char *text, int *day, GError **error)
{
    const char *at = text;
    int64_t number = 0;
    if (!take_word(&at, "day") || !take_number(&at, &number) || *at)
        return error_input(error,
                           "\"%s\" is not a date in this calendar, which counts days; type one "
                           "such as \"Day 12\", or choose another with set calendar=",
                           text_excerpt(text));
    if (number < 1 || number > COUNTED_DAY_MAX)
        return error_input(error, "the day must be from 1 to %d", COUNTED_DAY_MAX);
    *day = (int)number - 1;
    return true;
}

bool calendar_parse_date(const Calendar *calendar, const char *text, int *day, GError **error)
{
    text_take_spaces(&text);
    if (calendar->month_names->len == 0)
        return parse_counted(text, day, error);
    int named = take_name(&text, calendar->weekdays);
    const char *weekday = named < 0 ? NULL : calendar->weekdays->pdata[named];
    Date date = {0};
    if (!read_numbered(calendar, text, &date) && !read_worded(calendar, text, &date))
        return refuse_form(calendar, text, error);
    if (!check_date(calendar, date, error))
        return false;
    int found = day_of_date(calendar, date);
    if (weekday && !g_str_equal(weekday, weekday_of(calendar, found)))
        return error_input(error, "%s is a %s, not a %s; correct the weekday or leave it out",
                           date_text(date), weekday_of(calendar, found), weekday);
    *day = found;
    return true;
}
