/* The time of day, alone and with a date. */
#include "base/calendar.h"

#include "base/error.h"
#include "base/text.h"

#define USUAL_DAWN (6 * HOUR)

const char *calendar_time(Seconds since_midnight)
{
    return text_format("%02d:%02d", (int)(since_midnight / HOUR),
                       (int)(since_midnight % HOUR / MINUTE));
}

/* Reads 21:30, 9:30 pm, 9.30 p.m. or 9pm. */
static bool read_clock_time(const char *text, Seconds *time)
{
    const char *at = text;
    int64_t hours = text_take_digits(&at);
    if (at == text || at - text > 2)
        return false;
    bool has_minutes = text_take(&at, ":") || text_take(&at, ".");
    const char *after_colon = at;
    int64_t minutes = text_take_digits(&at);
    if (has_minutes && (at - after_colon != 2 || minutes > 59))
        return false;

    text_take_spaces(&at);
    bool pm = text_take(&at, "pm") || text_take(&at, "p.m.");
    bool of_twelve = pm || text_take(&at, "am") || text_take(&at, "a.m.");
    if (*at || (of_twelve ? hours < 1 || hours > 12 : !has_minutes || hours > 23))
        return false;
    *time = (of_twelve ? hours % 12 + 12 * pm : hours) * HOUR + minutes * MINUTE;
    return true;
}

/* Reads that, or a word such as noon. */
static bool read_time(const char *text, Seconds dawn, Seconds *time)
{
    const struct {
        const char *name;
        Seconds time;
    } times[] = {
        {"midnight", 0},     {"dawn", dawn},        {"sunrise", dawn},   {"morning", dawn},
        {"noon", 12 * HOUR}, {"midday", 12 * HOUR}, {"dusk", 18 * HOUR}, {"sunset", 18 * HOUR},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        if (text_same(text, times[i].name)) {
            *time = times[i].time;
            return true;
        }
    }
    return read_clock_time(text, time);
}

static bool refuse_time(const char *text, GError **error)
{
    return error_input(error,
                       "\"%s\" is not a time of day; type one from 00:00 to 23:59, or such as 9pm "
                       "or noon",
                       text_excerpt(text));
}

bool calendar_parse_time(const char *text, Seconds *since_midnight, GError **error)
{
    return read_time(text, USUAL_DAWN, since_midnight) || refuse_time(text, error);
}

/* Takes the time of day off the end of `text`, with any "at" before it. */
static bool cut_time(char *text, Seconds dawn, Seconds *time)
{
    for (char *word = text; *word; word++) {
        const char *start = word;
        text_take(&start, "at ");
        if ((word == text || word[-1] == ' ') && read_time(start, dawn, time)) {
            *word = '\0';
            g_strchomp(text);
            return true;
        }
    }
    return false;
}

/* Whether the last word of `text` can only have been meant as a time of day. */
static bool ends_like_time(const char *text)
{
    return g_regex_match_simple(":[^ ]*$|[0-9] *[ap]\\.?m\\.?$", text, G_REGEX_CASELESS, 0);
}

bool calendar_parse_moment(const Calendar *calendar, const char *text, Moment now, Seconds dawn,
                           Seconds *ahead, GError **error)
{
    g_autofree char *date = g_strstrip(g_strdelimit(g_strdup(text), ",", ' '));
    Moment then = now;
    if (!cut_time(date, dawn, &then.time) && ends_like_time(date))
        return refuse_time(date, error);

    if (!*date)
        then.day += then.time <= now.time;
    else if (text_same(date, "tomorrow"))
        then.day++;
    else if (!text_same(date, "today") && !calendar_parse_date(calendar, date, &then.day, error))
        return false;
    *ahead = (then.day - now.day) * DAY + then.time - now.time;
    return true;
}
