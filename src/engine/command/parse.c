/* From a line to an invocation: which command it is, and which field each word is for. */
#include "engine/command/invocation.h"

#include <string.h>

typedef struct Reader {
    const char *line;
    const System *system;
    GArray *words; /* those after the verb that no field has taken yet */
    Invocation *invocation;
    Refusal *refusal;
} Reader;

static Word word_at(const Reader *reader, guint index)
{
    return g_array_index(reader->words, Word, index);
}

/* Where `word` starts in the line. */
static size_t offset_of(const Reader *reader, Word word)
{
    return word.start - reader->line;
}

static bool reject(const Reader *reader, Word word, const char *message)
{
    size_t start = offset_of(reader, word);
    refusal_at(reader->refusal, start, start + word.length, message);
    return false;
}

static bool is_pair(Word word)
{
    return word_cut(word, '=', &(Word){0}, &(Word){0});
}

static bool is_marker(const Field *field)
{
    return field->type == FIELD_WORD || field->type == FIELD_SWITCH;
}

static bool is_positional(const Field *field)
{
    return !field->key && !field->prefix && !is_marker(field) && field->type != FIELD_PAIRS;
}

/* The index of the word that `marker` stands for, or -1. It comes after the required words before
 * it, so a character may be called Stop; and straight after them, unless optional ones may come
 * between. */
static int find_marker(const Reader *reader, const Field *fields, const Field *marker)
{
    int earliest = 0;
    bool exact = marker->type == FIELD_WORD;
    for (const Field *field = fields; field != marker; field++) {
        if (is_positional(field) || field->type == FIELD_WORD) {
            earliest += field->required;
            exact = exact && field->required && !field->words;
        }
    }
    for (guint i = 0, position = 0; i < reader->words->len; i++) {
        if (is_pair(word_at(reader, i)) || (int)position++ < earliest)
            continue;
        if (word_is(word_at(reader, i), marker->name))
            return (int)i;
        if (exact)
            break;
    }
    return -1;
}

/* How many words tell `command` from the others of its verb, or -1 if the line lacks one. */
static int count_own_words(const Reader *reader, const Command *command)
{
    int count = 0;
    for (const Field *field = command->fields; field && field->name; field++) {
        if (field->type == FIELD_WORD && find_marker(reader, command->fields, field) < 0)
            return -1;
        count += field->type == FIELD_WORD;
    }
    return count;
}

static void reject_verb(const Reader *reader, const GPtrArray *commands, Word verb)
{
    g_autoptr(GPtrArray) verbs = g_ptr_array_new();
    g_autoptr(GPtrArray) usages = g_ptr_array_new();
    EACH_POINTER (const Command, command, commands) {
        texts_add(verbs, command->verb);
        if (word_is(verb, command->verb))
            texts_add(usages, command_usage(command));
    }
    const char *text = word_text(verb);
    const char *nearest = text_nearest(text, verbs);
    const char *forms = texts_or(usages);
    if (usages->len && reader->words->len)
        reject(reader, word_at(reader, 0),
               text_format("%s cannot go on with \"%s\"; type %s", text,
                           text_excerpt(word_text(word_at(reader, 0))), forms));
    else if (usages->len)
        reject(reader, verb, text_format("%s needs more; type %s", text, forms));
    else
        reject(reader, verb,
               text_format("this campaign uses the %s system, and has no command \"%s\"; %s",
                           reader->system->name, text_excerpt(text),
                           nearest ? text_format("did you mean %s?", nearest) : "help lists them"));
}

static const Command *choose_command(const Reader *reader, const GPtrArray *commands, Word verb)
{
    const Command *best = NULL;
    int most = -1;
    EACH_POINTER (const Command, command, commands) {
        int count = word_is(verb, command->verb) ? count_own_words(reader, command) : -1;
        if (count > most) {
            best = command;
            most = count;
        }
    }
    if (!best)
        reject_verb(reader, commands, verb);
    return best;
}

static Argument *argument_at(const Reader *reader, guint index)
{
    return &g_array_index(reader->invocation->arguments, Argument, index);
}

static Argument *argument_of_type(const Reader *reader, FieldType type)
{
    EACH_ITEM (Argument, argument, reader->invocation->arguments)
        if (argument->field->type == type)
            return argument;
    return NULL;
}

/* Adds a word to an argument, as typed or without its quotes. */
static void give_word(const Reader *reader, Argument *argument, Word word, bool as_typed)
{
    const char *text = as_typed ? word_typed(word) : word_text(word);
    if (!argument->end)
        argument->start = offset_of(reader, word);
    argument->text = argument->end ? text_format("%s %s", argument->text, text) : text;
    argument->end = offset_of(reader, word) + word.length;
    argument->quoted = word_is_quoted(word) && !argument->field->key;
}

/* The stretch of the line from one remaining word to another. */
static Word stretch(const Reader *reader, guint first, guint last)
{
    const char *start = word_at(reader, first).start;
    return (Word){start, word_at(reader, last).start + word_at(reader, last).length - start};
}

/* How many words a WHO takes: people type a space after a comma. */
static int count_names(const Reader *reader, guint first)
{
    guint last = first;
    while (last + 1 < reader->words->len &&
           word_at(reader, last).start[word_at(reader, last).length - 1] == ',')
        last++;
    return (int)(last - first) + 1;
}

/* A command that holds another leaves all the rest of the line to it. */
static bool take_line(Reader *reader)
{
    Argument *line = argument_of_type(reader, FIELD_LINE);
    if (!line)
        return false;
    guint first = (guint)(line - argument_at(reader, 0));
    if (argument_of_type(reader, FIELD_WHO) && reader->words->len)
        first += count_names(reader, 0) - 1;
    if (first < reader->words->len) {
        give_word(reader, line, stretch(reader, first, reader->words->len - 1), true);
        g_array_set_size(reader->words, first);
    }
    return true;
}

/* In prose, `rolled` is an ordinary word unless nothing but rolls follows it. */
static bool take_rolls(Reader *reader)
{
    guint count = reader->words->len;
    guint from = 0;
    if (argument_of_type(reader, FIELD_PROSE)) {
        for (from = count; from > 0 && is_pair(word_at(reader, from - 1));)
            from--;
        if (from == count || from-- == 0)
            return true;
    }
    while (from < count && !word_is(word_at(reader, from), "rolled"))
        from++;
    if (from == count)
        return true;
    if (from + 1 == count)
        return reject(reader, word_at(reader, from), "rolled needs rolls after it, as in will=14");

    Word rolls = stretch(reader, from + 1, count - 1);
    reader->invocation->rolled = g_strndup(rolls.start, rolls.length);
    reader->invocation->rolled_start = offset_of(reader, rolls);
    g_array_set_size(reader->words, from);
    return true;
}

/* "x3" is taken from anywhere but the first place, which is a name's. */
static void take_prefixed(Reader *reader, Argument *argument)
{
    for (guint i = 1; i < reader->words->len; i++) {
        Word word = word_at(reader, i);
        Word number = {word.start + 1, word.length - 1};
        if (g_ascii_tolower(*word.start) == argument->field->prefix && number.length &&
            strspn(number.start, "0123456789") == number.length) {
            give_word(reader, argument, number, false);
            g_array_remove_index(reader->words, i);
            return;
        }
    }
}

static void take_markers(Reader *reader)
{
    const Field *fields = reader->invocation->command->fields;
    for (guint i = reader->invocation->arguments->len; i-- > 0;) {
        Argument *argument = argument_at(reader, i);
        if (argument->field->prefix)
            take_prefixed(reader, argument);
        int found = is_marker(argument->field) ? find_marker(reader, fields, argument->field) : -1;
        if (found >= 0) {
            argument->text = argument->field->name;
            g_array_remove_index(reader->words, found);
        }
    }
}

static bool reject_key(const Reader *reader, Word key)
{
    const Command *command = reader->invocation->command;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    EACH_ITEM (const Argument, argument, reader->invocation->arguments)
        if (argument->field->key)
            texts_add(keys, argument->field->name);

    const char *text = word_text(key);
    return reject(reader, key,
                  text_format("this campaign uses the %s system, where %s has no key \"%s\"%s",
                              reader->system->name, command_name(command), text_excerpt(text),
                              text_hint_or(text, keys, text_format("see help %s", command->verb))));
}

static Argument *argument_for_key(const Reader *reader, Word key)
{
    EACH_ITEM (Argument, argument, reader->invocation->arguments)
        if (argument->field->key && word_is(key, argument->field->name))
            return argument;
    return NULL;
}

/* Takes the sign off the key of `will+=1`, and returns it; or 0. */
static int take_sign(Word *key)
{
    const char *end = key->start + key->length;
    const char *last = g_utf8_find_prev_char(key->start, end);
    const char *cursor = last;
    int sign = last ? text_take_sign(&cursor) : 0;
    if (sign)
        key->length = last - key->start;
    return sign;
}

static bool take_keys(Reader *reader)
{
    Argument *pairs = argument_of_type(reader, FIELD_PAIRS);
    guint kept = 0;
    for (guint i = 0; i < reader->words->len; i++) {
        Word word = word_at(reader, i);
        Word key;
        Word value;
        bool paired = word_cut(word, '=', &key, &value);
        int sign = paired && reader->invocation->command->adjusts ? take_sign(&key) : 0;
        Argument *argument = paired ? argument_for_key(reader, key) : NULL;

        if (argument && argument->text)
            return reject(reader, word, text_format("%s= is given twice", argument->field->name));
        if (argument) {
            give_word(reader, argument, value, argument->field->type == FIELD_WHO);
            argument->start = offset_of(reader, word);
            argument->sign = sign;
        } else if (paired && pairs) {
            give_word(reader, pairs, word, true);
        } else if (paired && !argument_of_type(reader, FIELD_PROSE)) {
            return reject_key(reader, key);
        } else {
            g_array_index(reader->words, Word, kept++) = word;
        }
    }
    g_array_set_size(reader->words, kept);
    return true;
}

static int required_after(const Reader *reader, guint index)
{
    int count = 0;
    while (++index < reader->invocation->arguments->len) {
        const Field *field = argument_at(reader, index)->field;
        count += is_positional(field) && field->required && field->type != FIELD_LINE;
    }
    return count;
}

static bool reject_extra(const Reader *reader, Word extra)
{
    bool takes_text = argument_of_type(reader, FIELD_TEXT) || argument_of_type(reader, FIELD_WHO);
    return reject(reader, extra,
                  text_format("\"%s\" is a word too many; type %s%s",
                              text_excerpt(word_text(extra)),
                              command_usage(reader->invocation->command),
                              takes_text ? ", with quotes around anything that has a space" : ""));
}

static bool take_positionals(Reader *reader)
{
    guint next = 0;
    for (guint i = 0; i < reader->invocation->arguments->len && next < reader->words->len; i++) {
        Argument *argument = argument_at(reader, i);
        const Field *field = argument->field;
        int spare = (int)(reader->words->len - next) - required_after(reader, i);
        if (!is_positional(field) || field->type == FIELD_LINE || (!field->required && spare < 1))
            continue;

        int count = field->words || field->type == FIELD_PROSE ? MAX(spare, 1) : 1;
        if (field->type == FIELD_WHO)
            count = count_names(reader, next);
        bool as_typed = field->type == FIELD_WHO || (field->type == FIELD_PROSE && count > 1);
        while (count-- > 0)
            give_word(reader, argument, word_at(reader, next++), as_typed);
    }
    return next == reader->words->len || reject_extra(reader, word_at(reader, next));
}

/* Rolls, and the house rules in `house json=`, do not count. */
static bool check_length(const Reader *reader)
{
    size_t length = 0;
    for (guint i = 0; i < reader->words->len && !word_is(word_at(reader, i), "rolled"); i++) {
        Word word = word_at(reader, i);
        if (!(i > 0 && word_is(word_at(reader, i - 1), "house") && is_pair(word)))
            length = offset_of(reader, word) + word.length;
    }
    return length <= COMMAND_BYTES_MAX ||
           reject(reader, word_at(reader, 0), "a command is limited to 16 KiB; split it in two");
}

static bool check_words(const Reader *reader)
{
    g_autofree char *untabbed = g_strdelimit(g_strdup(reader->line), "\t", ' ');
    Word nowhere = {reader->line, 0};
    if (!g_utf8_validate(untabbed, -1, NULL))
        return reject(reader, nowhere, "the command is not UTF-8 text; save or type it as UTF-8");
    if (!text_is_safe(untabbed))
        return reject(reader, nowhere,
                      "the command holds a control character; type it again as plain text");
    if (!reader->words->len)
        return reject(reader, nowhere, "the command is empty; help lists them");
    Word last = word_at(reader, reader->words->len - 1);
    if (word_is_unclosed(last))
        return reject(reader, last, "a quote is not closed; end it with another \"");
    return check_length(reader);
}

Invocation *invocation_read(const GPtrArray *commands, const System *system, const char *line,
                            Refusal *refusal)
{
    if (strlen(line) > LINE_BYTES_MAX) {
        refusal_set(refusal, NULL, "a command is limited to 16 KiB, and with its rolls to 8 MiB");
        return NULL;
    }
    g_autoptr(GArray) words = words_split(line);
    Reader reader = {.line = line, .system = system, .words = words, .refusal = refusal};
    if (!check_words(&reader))
        return NULL;

    Word verb = word_at(&reader, 0);
    g_array_remove_index(words, 0);
    const Command *command = choose_command(&reader, commands, verb);
    if (!command)
        return NULL;

    g_autoptr(Invocation) invocation = reader.invocation = invocation_new(command, system);
    if (!take_line(&reader) && !take_rolls(&reader))
        return NULL;
    take_markers(&reader);
    if (!take_keys(&reader) || !take_positionals(&reader))
        return NULL;
    return g_steal_pointer(&invocation);
}
