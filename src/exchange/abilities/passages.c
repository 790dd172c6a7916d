#include "exchange/abilities/passages.h"

#include "base/each.h"
#include "base/names.h"
#include "exchange/syntax/phrase.h"

#include <string.h>

/* More than any published block, list or description has. */
enum { BLOCK_LETTERS_MAX = 40000, PASSAGE_LETTERS_MAX = 4000, PASSAGES_MAX = 100 };

/* "Babble (Su)", or "Stench (DC 15) (Ex)". The groups are its name, brackets and kind. */
#define TITLE(space)                                                                               \
    "((?-i:\\p{Lu})[\\w'-]*(?:" space "[\\w'-]+){0,5})\\s*(?:\\(([^()]{1,80})\\)\\s*)?"            \
    "\\((Ex|Su|Sp)\\b[\\w ,/]{0,12}\\)[:.]?"

/* What a list may be followed by. */
#define LABELS                                                                                     \
    "(?-i:Defenses?|DEFENSES?|Offense|OFFENSE|Tactics|TACTICS|Statistics|STATISTICS|Ecology|"      \
    "ECOLOGY|AC|Speed|Melee|Ranged|Space|Reach|Special Attacks?|Spell-[Ll]ike|Spells|Extracts|"    \
    "Psychic Magic|Before Combat|During Combat|Str(?= (?:\\d|-))|Base Atk|Senses|Weakness(?:es)?)"

/* The list under a label: all up to the next label that is outside brackets. */
#define ENTRY(label) "\\b(?-i:" label "):? ((?>\\([^()]*\\)|.){1,600}?)(?: " LABELS "\\b|$)"

static const char *cut_short(const char *text, int letters)
{
    return g_utf8_strlen(text, -1) > letters
               ? text_between(text, g_utf8_offset_to_pointer(text, letters))
               : text;
}

static const char *make_plain(const char *block)
{
    const char *text = cut_short(block, BLOCK_LETTERS_MAX);
    text = phrase_replace(text, "[’‘]", "'");
    text = phrase_replace(text, "[‐‑–—−]", "-");
    text = phrase_replace(text, "(?<=\\w-)\\n(?=\\w)", "");
    text = phrase_replace(text, "(?<=[\\d -])ft\\.(?=\\s+(?-i:\\p{Lu}\\p{Ll}))", "feet.");
    return phrase_replace(text, "(?<=[\\d\\s-])ft\\b\\.?", "feet");
}

static const char *one_line(const char *text)
{
    g_autofree char *safe = text_make_safe(phrase_replace(text, "\\s+", " "));
    return text_scratch(g_strstrip(safe));
}

/* The last description is followed by prose about the creature. That starts with a paragraph which
 * speaks of no save, or after the usual last sentence. */
static const char *without_prose(const char *text)
{
    static const char paragraph[] =
        "(?:[.)]\\n\\n|(?<=[^\\n]{150})\\.\\n|(?<=-based)\\.)\\s*(?=([^\\n]*))";
    Phrase gap;
    for (const char *at = text; phrase_find(at, paragraph, &gap); at = gap.end)
        if (!says(gap.parts[0], "\\bDC\\b|\\bsav(e|es|ing throw)\\b|mind-affecting|^this is an? "))
            return text_between(text, gap.start + 1);
    return text;
}

static void add_description(GArray *passages, const Phrase *title, const char *text)
{
    Phrase heading;
    if (phrase_find(text, "(?m)^(Description|Ecology|Environment\\b.*|Sources?\\b.*)$", &heading))
        text = text_between(text, heading.start);
    Passage passage = {
        .name = text_lower(one_line(title->parts[0])),
        .brackets = title->parts[1] ? one_line(title->parts[1]) : NULL,
        .text = one_line(cut_short(text, PASSAGE_LETTERS_MAX)),
        .extraordinary = text_same(title->parts[2], "Ex"),
    };
    g_array_append_val(passages, passage);
}

/* A title follows a sentence, and may then be wrapped; or else it starts a line. */
static bool find_title(const char *text, Phrase *title)
{
    return phrase_find(text, "(?|(?:^|(?<=[.!?]))\\s*" TITLE("\\s") "|\\n" TITLE(" ") ")", title);
}

static void find_descriptions(GArray *passages, const char *text)
{
    Phrase title;
    bool more = find_title(text, &title);
    while (more && passages->len < PASSAGES_MAX) {
        Phrase next;
        more = find_title(title.end, &next);
        add_description(passages, &title,
                        more ? text_between(title.end, next.start) : without_prose(title.end));
        if (more)
            title = next;
    }
}

/* Under Aura, "fear" may be described as Fear Aura, and "doom" as Aura of Doom. */
static const char *bare_aura(const char *name)
{
    return name_key(phrase_replace(name, "^aura of | aura$", ""));
}

static Passage *find_passage(const GArray *passages, const char *name, bool aura)
{
    Passage *found = NULL;
    EACH_ITEM (Passage, passage, passages) {
        if (aura && !g_str_equal(bare_aura(passage->name), bare_aura(name)))
            continue;
        if (aura ? !found || says(passage->name, "aura") : text_same(passage->name, name))
            found = passage;
    }
    return found;
}

static void add_listed(GArray *passages, const char *item, bool aura)
{
    Phrase listed;
    if (!phrase_find(item, "^(\\pL[^()]{0,60}?) ?(?:\\((.*)\\).*)?$", &listed))
        return;
    const char *name = text_lower(listed.parts[0]);
    Passage *passage = find_passage(passages, name, aura);
    if (!passage && passages->len < PASSAGES_MAX) {
        Passage more = {.name = aura && g_str_equal(name, "fear") ? "fear aura" : name};
        g_array_append_val(passages, more);
        passage = &g_array_index(passages, Passage, passages->len - 1);
    }
    if (passage) {
        passage->aura |= aura;
        passage->brackets = listed.parts[1] ? listed.parts[1] : passage->brackets;
    }
}

static void add_list(GArray *passages, const char *list, bool aura)
{
    const GPtrArray *items = phrase_split(list ? list : "", "[,;] ?");
    for (guint i = 0; i < items->len; i++)
        add_listed(passages, items->pdata[i], aura);
}

static bool names(const char *list, const Passage *passage)
{
    return list && strstr(text_lower(list), passage->name);
}

static void read_lists(GArray *passages, const char *head)
{
    add_list(passages, phrase_part(head, ENTRY("Auras?")), true);
    add_list(passages, phrase_part(head, ENTRY("Special Attacks?")), false);
    const char *melee = phrase_part(head, ENTRY("Melee"));
    const char *ranged = phrase_part(head, ENTRY("Ranged"));
    const char *weaknesses = phrase_part(head, ENTRY("Weakness(?:es)?"));
    for (guint i = passages->len; i-- > 0;) {
        Passage *passage = &g_array_index(passages, Passage, i);
        passage->on_hit = names(melee, passage) || names(ranged, passage);
        if (names(weaknesses, passage))
            g_array_remove_index(passages, i);
    }
}

/* Puts "(Su)" after the first title of that name, unless it has its kind. */
static void mark_title(GString *text, const char *name)
{
    for (const char *at = text->str; (at = strpbrk(at, ".\n"));) {
        at += strspn(at, ". \n");
        const char *rest = at;
        if (!g_ascii_isupper(*at) || !text_take(&rest, name))
            continue;
        if (says(rest, "^[^.:]{0,40}\\((Ex|Su|Sp)\\b"))
            return;
        if (says(rest, "^[:.]? (?-i:\\p{Lu}|\\d)") && !says(rest, "^[^.]*; (frequency|onset)")) {
            g_string_insert(text, rest - text->str, " (Su)");
            return;
        }
    }
}

/* A description may lack its (Su), and is then known by a name from the lists. */
static const char *mark_titles(const char *text, const char *head)
{
    GArray *listed = scratch_array(sizeof(Passage));
    g_autoptr(GString) marked = g_string_new(text);
    read_lists(listed, head);
    EACH_ITEM (const Passage, passage, listed)
        mark_title(marked, passage->name);
    return text_scratch(marked->str);
}

GArray *passages_find(const char *block)
{
    GArray *passages = scratch_array(sizeof(Passage));
    const char *text = make_plain(block);
    Phrase heading;
    bool described =
        phrase_find(text,
                    "(?-i:Special\\s+Abilities|SPECIAL\\s+ABILITIES):?|(?m:^special abilities$)",
                    &heading) ||
        phrase_find(text, "(?m)^(?=" TITLE(" ") ")", &heading);
    const char *head = one_line(described ? text_between(text, heading.start) : text);
    if (described)
        find_descriptions(passages, mark_titles(heading.end, head));
    read_lists(passages, head);
    return passages;
}
