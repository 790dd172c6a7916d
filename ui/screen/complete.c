#include "ui/screen/complete.h"

#include "engine/command/words.h"

#include <string.h>

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_files(GPtrArray *texts, const char *typed)
{
    const char *slash = strrchr(typed, '/');
    const char *prefix = slash ? slash + 1 : typed;
    g_autofree char *folder = g_strndup(typed, (size_t)(prefix - typed));
    g_autoptr(GDir) files = g_dir_open(slash ? folder : ".", 0, NULL);

    for (const char *name; files && (name = g_dir_read_name(files));) {
        const char *path = text_format("%s%s", folder, name);

        if (g_str_has_prefix(name, prefix) && (*name != '.' || *prefix) && text_is_safe(name))
            texts_add(texts,
                      g_file_test(path, G_FILE_TEST_IS_DIR) ? text_format("%s/", path) : path);
    }
    g_ptr_array_sort(texts, by_text);
}

const Character *complete_target(const Screen *screen, const Invocation *invocation)
{
    const Campaign *campaign = screen_campaign(screen);
    const Field *field = invocation ? command_who(invocation->command) : NULL;
    const char *who = field ? invocation_argument(invocation, field->name)->text : NULL;
    g_autoptr(GArray) ids = who ? party_resolve(campaign, who, NULL, NULL) : NULL;

    if (ids && ids->len > 0)
        return campaign_character(campaign, g_array_index(ids, Id, 0));
    const Character *selected = screen_selected(screen);

    return selected && (!selected->foe || (field && field->foes != FOES_NEVER)) ? selected : NULL;
}

GPtrArray *complete_field(const Screen *screen, const Invocation *invocation, const Field *field,
                          const char *typed)
{
    const Campaign *campaign = screen_campaign(screen);
    g_autoptr(GPtrArray) suggested = g_ptr_array_new();
    GPtrArray *texts = scratch_pointers();

    if (field->file) {
        add_files(texts, typed);
    } else if (field->type == FIELD_WHO) {
        texts_add_once(texts, "party");
        EACH_FIGHTER (who, campaign)
            if (!who->foe || field->foes != FOES_NEVER)
                texts_add(texts, word_quote_name(who->name));
        if (campaign->foes->len > 0 && field->foes != FOES_NEVER)
            texts_add(texts, "foes");
    } else {
        field_suggest(field, campaign, complete_target(screen, invocation), suggested);
        EACH_POINTER (const char, text, suggested)
            texts_add_once(texts, text);
    }
    return texts;
}

static const char *key_of(const char *text)
{
    return name_key(*text == '"' ? word_text(word_of(text)) : text);
}

GPtrArray *complete_among(const GPtrArray *texts, const char *typed)
{
    const char *wanted = key_of(typed);
    GPtrArray *found = scratch_pointers();

    for (int by_word = 0; by_word < 2 && found->len == 0; by_word++) {
        EACH_POINTER (const char, text, texts) {
            const char *key = key_of(text);

            if (by_word ? name_match(wanted, key) != NAME_DIFFERS : g_str_has_prefix(key, wanted))
                texts_add(found, text);
        }
    }
    return found;
}

int complete_index(const GPtrArray *texts, const char *text)
{
    for (guint i = 0; i < texts->len; i++)
        if (text_same(texts->pdata[i], text))
            return (int)i;
    return -1;
}

/* The column, from `least` on, at which one of the texts starts. */
static int start_of_text(const GPtrArray *texts, int least)
{
    int start = 0;

    for (guint i = 0; i + 1 < texts->len && start < least; i++)
        start += line_measure(texts->pdata[i]) + 2;
    return start;
}

void complete_draw(Line *line, const GPtrArray *texts, const char *chosen, int width)
{
    Line *all = line_new();
    int reach = 0;

    for (guint i = 0; i < texts->len && (all->width <= width + reach || (chosen && !reach)); i++) {
        bool is_chosen = text_same(texts->pdata[i], chosen);

        line_add(all, TONE_PLAIN, i > 0 ? "  " : "");
        line_add(all, is_chosen ? STYLE_KEY | STYLE_UNDERLINE : TONE_QUIET, texts->pdata[i]);
        if (is_chosen)
            reach = all->width;
    }
    line_skip(all, start_of_text(texts, reach + 2 - width));
    line_cut(all, width);
    line_append(line, all);
}

/* One word being completed. */
typedef struct Typing {
    const Screen *screen;
    const Invocation *before; /* what the words before it say, or NULL */
    Word word;                /* the part of it that is replaced */
    GPtrArray *texts;
} Typing;

static void add_values(Typing *typing, const Field *field)
{
    const GPtrArray *texts =
        complete_field(typing->screen, typing->before, field, word_text(typing->word));

    EACH_POINTER (const char, text, texts)
        texts_add_once(typing->texts, field->type == FIELD_WHO ? text : word_quote(text));
}

/* Every verb; or with one, the words that tell its commands apart. */
static void add_verbs(Typing *typing, const char *verb)
{
    EACH_POINTER (const Command, command, session_commands(typing->screen->session)) {
        const char *word = strchr(command_name(command), ' ');

        if (!verb && !command->unlisted)
            texts_add_once(typing->texts, command->verb);
        else if (word && text_same(verb, command->verb))
            texts_add_once(typing->texts, word + 1);
    }
}

/* The next positional fields up to one that is required; and then switches and keys. */
static void add_fields(Typing *typing)
{
    EACH_ITEM (const Argument, argument, typing->before->arguments) {
        const Field *field = argument->field;

        if (argument->text || field->type == FIELD_WORD)
            continue;
        if (field->key)
            texts_add_once(typing->texts, text_format("%s=", field->name));
        else if (field->type == FIELD_SWITCH)
            texts_add_once(typing->texts, field->name);
        else
            add_values(typing, field);
        if (!field->key && field->required)
            return;
    }
    if (typing->before->command->kind != COMMAND_TELLS && typing->word.length > 0)
        texts_add_once(typing->texts, "rolled");
}

static void add_rolls(Typing *typing)
{
    const Campaign *campaign = screen_campaign(typing->screen);
    Word name;
    bool named = word_cut(typing->word, '.', &name, &typing->word);

    for (const char *const *roll = campaign->system->rolls; roll && *roll; roll++)
        texts_add_once(typing->texts, text_format("%s=", *roll));
    EACH_FIGHTER (who, campaign)
        if (!named)
            texts_add_once(typing->texts, text_format("%s.", word_quote_name(who->name)));
}

static void add_arguments(Typing *typing)
{
    Word left;

    if (word_cut(typing->word, '=', &left, &typing->word)) {
        const Argument *argument = invocation_argument(typing->before, word_text(left));

        if (argument)
            add_values(typing, argument->field);
        return;
    }
    while (word_cut(typing->word, ',', &left, &typing->word))
        continue;
    add_fields(typing);
}

/* Where another command begins inside this one, as after `odds`; or 0. */
static size_t inner_start(const Invocation *invocation, size_t end)
{
    EACH_ITEM (const Argument, argument, invocation->arguments) {
        if (argument->field->type == FIELD_LINE)
            return argument->text ? argument->start : end;
        if (!argument->text)
            break;
    }
    return 0;
}

static bool has_rolled(const GArray *words)
{
    EACH_ITEM (const Word, word, words)
        if (word_is(*word, "rolled"))
            return true;
    return false;
}

static Word last_word(const char *line)
{
    g_autoptr(GArray) words = words_split(line);
    const char *end = line + strlen(line);
    Word last = words->len > 0 ? g_array_index(words, Word, words->len - 1) : (Word){end, 0};

    return last.start + last.length == end ? last : (Word){end, 0};
}

Completion complete_line(const Screen *screen, const char *line)
{
    Word word = last_word(line);
    const char *head = text_between(line, word.start);
    g_autoptr(GArray) words = words_split(head);
    const Invocation *before = words->len > 0 ? screen_read(screen, head) : NULL;
    Typing typing = {screen, before, word, scratch_pointers()};
    size_t inner = before ? inner_start(before, strlen(head)) : 0;

    if (before && inner > 0) {
        Completion completion = complete_line(screen, line + inner);

        completion.start += inner;
        completion.command = completion.command ? completion.command : before->command;
        return completion;
    }
    if (has_rolled(words))
        add_rolls(&typing);
    else if (before)
        add_arguments(&typing);
    if (typing.word.start == word.start && words->len < 3)
        add_verbs(&typing, words->len > 0 ? word_text(g_array_index(words, Word, 0)) : NULL);
    return (Completion){(size_t)(typing.word.start - line),
                        complete_among(typing.texts, word_text(typing.word)),
                        before ? before->command : NULL};
}
