#include "ui/line_mode.h"

#include "engine/model/clock.h"
#include "engine/report/wording.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Reading stops just past what the session would refuse anyway. */
enum { PASTED_BYTES_MAX = 33 * 1024 * 1024 };

static void print_safely(FILE *stream, const char *prefix, const char *text)
{
    g_autofree char *safe = text_make_safe(text);
    fprintf(stream, "%s%s\n", prefix, safe);
}

void line_mode_complain(bool json, const char *message)
{
    if (!json) {
        print_safely(stderr, "dread: ", message);
        return;
    }
    g_autofree char *safe = text_make_safe(message);
    g_autofree char *line = reply_json(&(Reply){REPLY_REFUSED, .refusal.message = safe});
    puts(line);
}

/* Where a command spans days, each character's event is dated. */
static void print_reply(const Campaign *campaign, const Reply *reply)
{
    const GArray *events = reply->events;
    bool dated = events->len && g_array_index(events, Event, events->len - 1).at >=
                                    g_array_index(events, Event, 0).at + DAY;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = &g_array_index(events, Event, i);
        bool inner = i > 0 && i + 1 < events->len;
        const char *date = dated && inner ? text_format("%s %s  ", clock_date(campaign, event->at),
                                                        clock_time(event->at))
                                          : "";
        print_safely(stdout, date, wording_line(event));
    }
    if (reply->summary->len)
        puts("What has changed:");
    EACH_ITEM (const Event, event, reply->summary)
        print_safely(stdout, "  ", wording_line(event));
    EACH_ITEM (const Offer, offer, reply->offers)
        print_safely(stdout, "You might follow with: ", offer->line);
}

/* Whether the line gives `-` for a file that it reads. */
static bool reads_standard_input(const Session *session, const char *line)
{
    g_autoptr(Invocation) invocation =
        invocation_read(session_commands(session), session_campaign(session)->system, line, NULL);
    if (!invocation || !invocation->command->reviewed)
        return false;
    return g_strcmp0(g_array_index(invocation->arguments, Argument, 0).text, "-") == 0;
}

static GString *read_standard_input(void)
{
    GString *text = g_string_new(NULL);
    for (int c; text->len < PASTED_BYTES_MAX && (c = getchar()) != EOF;)
        g_string_append_c(text, (char)c);
    return text;
}

/* `place` says where the line came from, or is NULL. */
static ExitStatus run_line(Session *session, const Options *options, const char *line,
                           const char *place)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_autoptr(GString) pasted = reads_standard_input(session, line) ? read_standard_input() : NULL;
    Request request = {
        .line = line,
        .mode = options->strict_rolls ? ROLL_STRICTLY : ROLL_FREELY,
        .pasted = pasted ? pasted->str : NULL,
        .pasted_size = pasted ? pasted->len : 0,
    };
    g_autoptr(Reply) reply = session_run(session, &request);
    const char *notice = session_take_notice(session);
    if (notice)
        line_mode_complain(false, notice);

    if (reply->status != REPLY_DONE) {
        line_mode_complain(options->json,
                           text_format("%s%s", text_if("%s: ", place), reply->refusal.message));
        return reply->status == REPLY_REFUSED ? EXIT_REFUSED : EXIT_NO_CAMPAIGN;
    }
    g_autofree char *json = options->json ? reply_json(reply) : NULL;
    if (json)
        puts(json);
    else if (reply->document)
        fputs(reply->document, stdout);
    else
        print_reply(session_campaign(session), reply);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    line_mode_complain(false,
                       text_format("the answer could not be written: %s", g_strerror(errno)));
    return EXIT_REFUSED;
}

/* Reads up to LF, CR or CRLF. A NUL becomes a byte that is not UTF-8, so the line is refused and
 * not cut short. */
static bool read_line(FILE *script, GString *line)
{
    int c = EOF;
    g_string_truncate(line, 0);
    while (line->len <= LINE_BYTES_MAX && (c = getc(script)) != EOF && c != '\n' && c != '\r')
        g_string_append_c(line, c ? (char)c : '\xff');
    if (c == '\r' && (c = getc(script)) != '\n')
        ungetc(c, script);
    return c != EOF || line->len;
}

static ExitStatus run_stream(Session *session, const Options *options, FILE *script,
                             const char *name)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    g_autoptr(GString) line = g_string_new(NULL);
    ExitStatus status = EXIT_DONE;
    for (int number = 1; status == EXIT_DONE && read_line(script, line); number++) {
        if (line->len <= LINE_BYTES_MAX && g_str_has_prefix(line->str, byte_order_mark))
            g_string_erase(line, 0, (gssize)strlen(byte_order_mark));
        g_autofree char *place = g_strdup_printf("%s, line %d", name, number);
        const char *start = line->str + strspn(line->str, " \t");
        if ((*start && *start != '#') || line->len > LINE_BYTES_MAX)
            status = run_line(session, options, line->str, place);
    }
    return status;
}

static ExitStatus run_script(Session *session, const Options *options, const char *path)
{
    bool standard = g_str_equal(path, "-");
    FILE *script = standard ? stdin : fopen(path, "r");
    ExitStatus status =
        script ? run_stream(session, options, script, standard ? "standard input" : path)
               : EXIT_DONE;
    if (!script || ferror(script)) {
        line_mode_complain(options->json,
                           text_format("%s cannot be read: %s", path, g_strerror(errno)));
        status = EXIT_WRONG_CALL;
    }
    if (script && !standard)
        fclose(script);
    return status;
}

ExitStatus line_mode_run(Session *session, const Options *options)
{
    const GArray *inputs = options->inputs;
    ExitStatus status = EXIT_DONE;
    for (guint i = 0; i < inputs->len && status == EXIT_DONE; i++) {
        const Input *input = &g_array_index(inputs, Input, i);
        const char *place =
            inputs->len > 1 ? text_format("line %u (%s)", i + 1, text_excerpt(input->text)) : NULL;
        status = input->is_script ? run_script(session, options, input->text)
                                  : run_line(session, options, input->text, place);
    }
    return status;
}
