#include "exchange/blocks/pathfinder_head.h"

/* How far above its numbers a name may stand. */
enum { HEAD_LINES_MAX = 10, HEAD_BYTES_MAX = 4000 };

enum { LINE_BYTES_MAX = 400, TYPE_BYTES_MAX = 160, NAME_BYTES_USUAL = 40 };

typedef struct Lines {
    const char *texts[HEAD_LINES_MAX]; /* the last first */
    const char *starts[HEAD_LINES_MAX];
    int count;
} Lines;

static const char alignments[] = "LG|NG|CG|LN|N|TN|CN|LE|NE|CE|Any|Always|Usually";
static const char sizes[] = "Fine|Diminutive|Tiny|Small|Medium|Med|Large|Huge|Gargantuan|Colossal";
static const char types[] =
    "aberration|animal|construct|dragon|fey|humanoid|magical|monstrous|ooze|outsider"
    "|plant|undead|vermin";

/* Where "CR 5" starts in a block's first line, or NULL. Only the head's other parts may follow. */
static const char *find_rating(const char *line)
{
    const char *rating = strlen(line) <= LINE_BYTES_MAX ? g_strrstr(line, "CR") : NULL;
    if (!rating)
        return NULL;
    const char *at = rating + strlen("CR");
    at += strspn(at, ": ");
    size_t length = strspn(at, "0123456789/.-–—½⅓¼⅙⅛");
    const char *rest = at + length + strspn(at + length, " (),;");
    bool is_last = !*rest || label_at(rest, "XP|MR|Source|Male|Female") ||
                   (g_ascii_isupper(*rest) && label_at(rest, alignments)) ||
                   (g_ascii_isdigit(*rest) && strstr(rest, "XP"));
    return length > 0 && is_last ? rating : NULL;
}

/* What follows the last size that a creature type follows, or NULL. */
static const char *find_type(Span before)
{
    const char *type = NULL;
    for (const char *at = before.start; at < before.end; at++) {
        const char *rest = span_starts_word(before, at) ? label_at(at, sizes) : NULL;
        if (rest && rest < before.end && label_at(rest, types))
            type = rest;
    }
    return type;
}

/* "CE Medium undead". */
static bool is_type_line(const char *line)
{
    Span span = {line, line + strlen(line)};
    return (label_at(line, alignments) && span_find(span, sizes).start) ||
           (label_at(line, sizes) && find_type(span) == label_at(line, sizes));
}

/* "Female half-elf paladin 3", "Human rogue 2 (Core Rulebook)". */
static bool is_class_line(const char *line)
{
    if (label_at(line, "Male|Female"))
        return true;
    const char *level = strpbrk(line, "123456789");
    const char *space = strchr(line, ' ');
    return level && space && level > space + 1 && level[-1] == ' ';
}

/* A sentence that describes the creature may follow its name. */
static bool is_sentence(const char *line)
{
    return strlen(line) > NAME_BYTES_USUAL && g_str_has_suffix(line, ".");
}

static bool is_preamble(const char *line)
{
    const char *rest =
        label_at(line, "Type|Size|Alignment|Race|Class|Level|Player|Aura|Senses|Challenge Rating");
    return is_type_line(line) || is_sentence(line) || (rest && memchr(line, ':', rest - line)) ||
           label_at(line, "XP|Source|Hero Points|Defense|AC|hp");
}

static bool ends_block(const char *line)
{
    return label_at(line, "Base Atk|Feats|Skills|Languages|SQ|Combat Gear|Other Gear|Organization"
                          "|Special Abilities");
}

static const char *name_before(const char *line, const char *end)
{
    const char *named = label_at(line, "Name:|title:");
    line = named && named < end ? named : line;
    while (end > line && strchr(" (,:-", end[-1]))
        end--;
    return span_text((Span){line, end});
}

const char *head_rated_name(const char *line)
{
    const char *rating = find_rating(line);
    return rating && rating > line + 1 && !ends_block(line) ? name_before(line, rating) : NULL;
}

/* Whether a narrow column has broken the line above `line` before its end. */
static bool is_wrapped(Span above, const char *line)
{
    const char *text = span_text(above);
    int depth = 0;
    for (const char *at = text; *at; at++)
        depth += (*at == '(') - (*at == ')');
    return g_str_has_suffix(text, "CR") || g_str_has_suffix(text, "XP") ||
           (depth > 0 && strchr(line, ')')) || (*line == '(' && is_type_line(text)) ||
           (label_at(text, alignments) && !is_type_line(text) && label_at(line, sizes)) ||
           (g_ascii_islower(*line) && label_at(line, types));
}

static Lines gather_lines(Span before)
{
    Lines lines = {0};
    while (lines.count < HEAD_LINES_MAX) {
        Span line = span_take_last_line(&before);
        const char *text = span_text(line);
        if (!*text || ends_block(text))
            break;
        if (lines.count > 0 && is_wrapped(line, lines.texts[lines.count - 1]))
            text = text_format("%s %s", text, lines.texts[--lines.count]);
        lines.starts[lines.count] = line.start;
        lines.texts[lines.count++] = text;
    }
    return lines;
}

/* The name stands before the CR; or, without one, above the lines for class and type. Returns the
 * index of its line, or -1. */
static int find_name(const Lines *lines, Head *head)
{
    int nearest = 0;
    for (int i = 0; i < lines->count && nearest == 0; i++) {
        const char *rating = find_rating(lines->texts[i]);
        if (!rating)
            continue;
        head->rating = label_at(rating, "CR");
        nearest = i + 1;
        if (head_rated_name(lines->texts[i])) {
            head->name = head_rated_name(lines->texts[i]);
            return i;
        }
    }
    bool class_passed = nearest > 0;
    for (int i = nearest; i < lines->count; i++) {
        const char *text = lines->texts[i];
        if (is_preamble(text))
            continue;
        if (class_passed || i + 1 == lines->count || !is_class_line(text)) {
            head->name = name_before(text, text + strlen(text));
            return i;
        }
        class_passed = true;
    }
    return -1;
}

Head head_read(Span before)
{
    Lines lines = gather_lines(span_last(before, HEAD_BYTES_MAX));
    Head head = {.start = before.end, .name = ""};
    int index = find_name(&lines, &head);
    if (index < 0)
        return head;
    before.start = head.start = lines.starts[index];
    const char *type = find_type(before);
    if (type)
        head.type = span_text((Span){type, MIN(before.end, type + strcspn(type, " \n"))});
    head.has_xp = span_find_number(before, "XP").start;
    return head;
}

/* In prose a type or a CR goes on with a comma or the like. */
bool head_is_there(Span before)
{
    before = span_last(before, TYPE_BYTES_MAX);
    const char *last = span_text(span_take_last_line(&(Span){before.start, before.end}));
    const char *type = find_type(before);
    const char *after_type =
        type ? label_outside_brackets(span_text((Span){type, before.end})) : NULL;
    if (!*last || strchr(",;(", last[strlen(last) - 1]))
        return false;
    return (type && !strpbrk(after_type, ".,;:")) || find_rating(last) || is_type_line(last) ||
           label_at(last, "XP|Source");
}
