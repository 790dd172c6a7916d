#include "engine/dice/branches.h"

enum {
    FORKS_MAX = 1000,  /* on one path */
    SEARCH_MAX = 1000, /* values that are tried one by one, to find where a roll must be cut */
    EARLY_PATHS = 200, /* see corners_agree() */
    SWEEP_STEPS = 20,  /* see span_next() */
    CORNER_BITS = 3,   /* so many rolls in a row are tried at their ends in every combination */
};

/* That a roll matters. A table is then cut at every entry. */
typedef struct Lesson {
    RollKey key;  /* its name is interned */
    GArray *cuts; /* the values, as int, at which a span must start */
} Lesson;

typedef struct Span {
    int low, high;
    double chance;
} Span;

/* A roll of the present path that has several spans. */
typedef struct Fork {
    GArray *spans;
    guint taken;
    uint64_t signature; /* of the roll and its spans */
} Fork;

/* A roll whose span has other values than the one that a run gave it. */
typedef struct Loose {
    RollKey key; /* its name is interned */
    Span span;
    int value;
    int next; /* see span_next() */
    bool table;
} Loose;

/* One run along the present path. */
typedef struct Probe {
    /* Its first `copied` loose rolls are as in `model`, but the last of those is `value`. Each of
     * the others is at its low end or, if `corner` has its bit, at its high end. */
    const struct Probe *model;
    guint copied;
    int value;
    unsigned corner;

    GArray *loose;
    guint depth;    /* how many forks it has passed */
    uint64_t trail; /* a hash of their signatures */
    uint64_t route; /* a hash of their names alone */
    void *result;
} Probe;

struct Branches {
    Id focus;
    GArray *lessons;

    Trial trial;
    void *context;
    GArray *forks;
    GHashTable *swept; /* see is_new() */
    const Probe *path; /* the run that found the present path; NULL while it is being made */
    Probe *probe;      /* the run being made */
    GArray *spans;     /* of the roll being taken */
    bool ended;
};

static void probe_clear(Probe *probe)
{
    g_clear_pointer(&probe->loose, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Probe, probe_clear)

static void fork_clear(void *fork)
{
    g_array_unref(((Fork *)fork)->spans);
}

static void lesson_clear(void *lesson)
{
    g_array_unref(((Lesson *)lesson)->cuts);
}

Branches *branches_new(Id focus)
{
    Branches *branches = g_new(Branches, 1);
    *branches = (Branches){
        .focus = focus,
        .lessons = g_array_new(FALSE, FALSE, sizeof(Lesson)),
        .forks = g_array_new(FALSE, FALSE, sizeof(Fork)),
        .swept = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .spans = g_array_new(FALSE, FALSE, sizeof(Span)),
    };
    g_array_set_clear_func(branches->lessons, lesson_clear);
    g_array_set_clear_func(branches->forks, fork_clear);
    return branches;
}

void branches_free(Branches *branches)
{
    g_array_unref(branches->lessons);
    g_array_unref(branches->forks);
    g_hash_table_unref(branches->swept);
    g_array_unref(branches->spans);
    g_free(branches);
}

/* NULL for a roll that is not known to matter. */
static Lesson *lesson_for(const Branches *branches, const RollKey *key)
{
    EACH_ITEM (Lesson, lesson, branches->lessons)
        if (roll_key_equal(&lesson->key, key))
            return lesson;
    return NULL;
}

static bool is_cut(const Lesson *lesson, int value)
{
    EACH_ITEM (const int, cut, lesson->cuts)
        if (*cut == value)
            return true;
    return false;
}

/* Fills `spans`, but for their chances. `by_grade` asks for a span for each grade even if the roll
 * is not known to matter. `lesson` may be NULL. */
static void spans_cut(GArray *spans, const Need *need, const Lesson *lesson, bool by_grade)
{
    Span whole = {.low = dice_term_lowest(&need->term), .high = dice_term_highest(&need->term)};
    while (need->table && need_grade(need, whole.low) == GRADE_NEVER)
        whole.low++;
    while (need->table && need_grade(need, whole.high) == GRADE_NEVER)
        whole.high--;
    g_array_set_size(spans, 0);
    if (!lesson && !by_grade) {
        g_array_append_val(spans, whole);
        return;
    }

    int last_grade = GRADE_NEVER;
    for (int value = whole.low; value <= whole.high; value++) {
        int grade = need_grade(need, value);
        if (grade != GRADE_NEVER && (grade != last_grade || (lesson && is_cut(lesson, value))))
            ARRAY_ADD(spans, Span, .low = value, .high = value);
        else if (grade != GRADE_NEVER)
            g_array_index(spans, Span, spans->len - 1).high = value;
        last_grade = grade;
    }
}

/* Gives them their chances. Returns false for dice whose chances cannot be worked out. */
static bool spans_weigh(GArray *spans, const DiceTerm *term)
{
    g_autoptr(GArray) chances = dice_term_chances(term);
    if (!chances)
        return false;
    double possible = 0;
    EACH_ITEM (Span, span, spans) {
        for (int value = span->low; value <= span->high; value++)
            span->chance += g_array_index(chances, double, value - dice_term_lowest(term));
        possible += span->chance;
    }
    EACH_ITEM (Span, span, spans)
        span->chance /= possible;
    return true;
}

/* The next value of `span` that is worth trying after `value`, or NONE: that of the next grade,
 * or a twentieth of the way on. */
static int span_next(const Span *span, const Need *need, int value)
{
    if (value == span->high)
        return NONE;
    if (!need->grade)
        return MIN(value + 1 + (span->high - span->low) / SWEEP_STEPS, span->high);
    int grade = need_grade(need, value);
    while (++value <= span->high) {
        int next = need_grade(need, value);
        if (next != grade && next != GRADE_NEVER)
            return value;
    }
    return NONE;
}

static uint64_t signature_of(const Need *need, const GArray *spans)
{
    const DiceTerm *term = &need->term;
    uint64_t hash = dice_mix(g_str_hash(need->name), term->count * 2 + term->keep_lowest);
    EACH_ITEM (const Span, span, spans)
        hash = dice_mix(hash, (uint64_t)span->low << 32 | (uint64_t)span->high);
    return hash;
}

/* The span that the path takes here. A probe that has left the path takes the first. */
static Span take_fork(Branches *branches, const Need *need)
{
    Probe *probe = branches->probe;
    uint64_t signature = signature_of(need, branches->spans);
    probe->trail = dice_mix(probe->trail, signature);
    probe->route = dice_mix(probe->route, g_str_hash(need->name));
    if (!branches->path && probe->depth == branches->forks->len && !branches->ended) {
        GArray *spans = g_array_copy(branches->spans);
        ARRAY_ADD(branches->forks, Fork, .spans = spans, .signature = signature);
        branches->ended = !spans_weigh(spans, &need->term) || probe->depth == FORKS_MAX;
    }
    const Fork *fork = probe->depth < branches->forks->len
                           ? &g_array_index(branches->forks, Fork, probe->depth)
                           : NULL;
    probe->depth++;
    return g_array_index(branches->spans, Span,
                         fork && fork->signature == signature ? fork->taken : 0);
}

static Loose *loose_at(const Probe *probe, guint index)
{
    return &g_array_index(probe->loose, Loose, index);
}

static int loose_value(const Probe *probe, const Span *span)
{
    guint index = probe->loose->len;
    if (index + 1 < probe->copied)
        return loose_at(probe->model, index)->value;
    if (index + 1 == probe->copied)
        return probe->value;
    return probe->corner >> index % CORNER_BITS & 1 ? span->high : span->low;
}

int branches_take(Branches *branches, const Need *need, const RollKey *key)
{
    Probe *probe = branches->probe;
    bool her_check = need->check && (!branches->focus || key->who == branches->focus);
    spans_cut(branches->spans, need, lesson_for(branches, key), her_check);
    bool forks = branches->spans->len > 1;
    Span span = forks ? take_fork(branches, need) : g_array_index(branches->spans, Span, 0);

    /* Of a table's roll, a rule gets only the entry. */
    if (span.low == span.high || (need->table && forks))
        return span.low;
    Loose loose = {
        .key = {.who = key->who, .name = text_intern(key->name), .occurrence = key->occurrence},
        .span = span,
        .value = loose_value(probe, &span),
        .table = need->table,
    };
    /* A check that forks is cut at each grade already. If a subject matters, its ends differ. */
    loose.next =
        (need->check && forks) || need->subject ? NONE : span_next(&span, need, loose.value);
    g_array_append_val(probe->loose, loose);
    return loose.value;
}

static Probe play(Branches *branches, Probe probe)
{
    probe.loose = g_array_new(FALSE, FALSE, sizeof(Loose));
    branches->probe = &probe;
    probe.result = branches->ended ? NULL : branches->trial(branches, branches->context);
    branches->probe = NULL;
    branches->ended = branches->ended || !probe.result;
    return probe;
}

/* Plays as `model` did up to one of its loose rolls, which takes `value`. */
static Probe play_with(Branches *branches, const Probe *model, guint index, int value)
{
    return play(branches, (Probe){.model = model, .copied = index + 1, .value = value});
}

static bool agree(const Probe *a, const Probe *b)
{
    return a->result == b->result && a->trail == b->trail;
}

/* The values of a loose roll that give something other than the value below. */
static GArray *find_cuts(Branches *branches, const Probe *model, guint index)
{
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(int));
    const Span *span = &loose_at(model, index)->span;
    branches->ended = branches->ended || span->high - span->low >= SEARCH_MAX;
    Probe below = {0};
    for (int value = span->low; value <= span->high && !branches->ended; value++) {
        g_auto(Probe) probe = play_with(branches, model, index, value);
        if (value > span->low && !agree(&probe, &below))
            g_array_append_val(cuts, value);
        below = (Probe){.result = probe.result, .trail = probe.trail};
    }
    return cuts;
}

/* Finds the first roll by which `stray` left the path, and remembers that it matters. */
static void learn_from(Branches *branches, const Probe *stray)
{
    guint index = 0;
    for (; index + 1 < stray->loose->len; index++) {
        g_auto(Probe) probe = play_with(branches, stray, index, loose_at(stray, index)->value);
        if (!agree(&probe, branches->path))
            break;
    }
    const Loose *loose = loose_at(stray, index);
    if (!lesson_for(branches, &loose->key))
        ARRAY_ADD(branches->lessons, Lesson, loose->key, g_array_new(FALSE, FALSE, sizeof(int)));
    if (!loose->table) {
        g_autoptr(GArray) cuts = find_cuts(branches, stray, index);
        g_array_append_vals(lesson_for(branches, &loose->key)->cuts, cuts->data, cuts->len);
    }
}

static bool keeps_to_path(Branches *branches, const Probe *probe)
{
    if (branches->ended)
        return false;
    if (agree(probe, branches->path))
        return true;
    learn_from(branches, probe);
    return false;
}

/* Whether `topic` comes up for the first time on a path with this route. */
static bool is_new(Branches *branches, uint64_t topic)
{
    uint64_t hash = dice_mix(branches->path->route, topic);
    return g_hash_table_add(branches->swept, g_memdup2(&hash, sizeof hash));
}

/* Tries the path with its loose rolls at the ends of their spans: in every combination if it is
 * `early` or has a new outcome, and else only all at their high ends. */
static bool corners_agree(Branches *branches, bool early)
{
    const Probe *path = branches->path;
    unsigned all_high = (1U << MIN(path->loose->len, CORNER_BITS)) - 1;
    unsigned first = is_new(branches, (uintptr_t)path->result) || early ? 1 : MAX(all_high, 1);
    for (unsigned corner = first; corner <= all_high; corner++) {
        g_auto(Probe) probe = play(branches, (Probe){.corner = corner});
        if (!keeps_to_path(branches, &probe))
            return false;
    }
    return true;
}

static uint64_t loose_hash(const Loose *loose)
{
    const RollKey *key = &loose->key;
    return dice_mix(dice_mix(dice_mix((uintptr_t)key->name, key->who), MIN(key->occurrence, 1)),
                    loose->span.low);
}

/* Sweeps each loose roll from `first` on through its span, and then those that it leads to. */
static bool sweeps_agree(Branches *branches, const Probe *model, guint first)
{
    for (guint index = first; index < model->loose->len; index++) {
        const Loose *loose = loose_at(model, index);
        int value = loose->next != NONE && is_new(branches, loose_hash(loose)) ? loose->next : NONE;
        while (value != NONE) {
            g_auto(Probe) probe = play_with(branches, model, index, value);
            if (!keeps_to_path(branches, &probe) || !sweeps_agree(branches, &probe, index + 1))
                return false;
            value = loose_at(&probe, index)->next;
        }
    }
    return true;
}

static void add_path(GArray *outcomes, const Branches *branches)
{
    Outcome outcome = {branches->path->result, 1};
    EACH_ITEM (const Fork, fork, branches->forks)
        outcome.chance *= g_array_index(fork->spans, Span, fork->taken).chance;
    EACH_ITEM (Outcome, known, outcomes) {
        if (known->result == outcome.result) {
            known->chance += outcome.chance;
            return;
        }
    }
    g_array_append_val(outcomes, outcome);
}

/* Chooses the next path. Returns false when all have been walked. */
static bool turn(GArray *forks)
{
    while (forks->len) {
        Fork *last = &g_array_index(forks, Fork, forks->len - 1);
        if (++last->taken < last->spans->len)
            return true;
        g_array_set_size(forks, forks->len - 1);
    }
    return false;
}

/* NULL if the walk has ended, or must start again. */
static GArray *walk_once(Branches *branches)
{
    g_autoptr(GArray) outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
    g_array_set_size(branches->forks, 0);
    g_hash_table_remove_all(branches->swept);
    int paths = 0;
    do {
        branches->ended = ++paths > PATHS_MAX;
        g_auto(Probe) path = play(branches, (Probe){0});
        branches->path = &path;
        bool holds = !branches->ended && corners_agree(branches, paths <= EARLY_PATHS) &&
                     sweeps_agree(branches, &path, 0);
        if (holds)
            add_path(outcomes, branches);
        branches->path = NULL;
        if (!holds)
            return NULL;
    } while (turn(branches->forks));
    return g_steal_pointer(&outcomes);
}

GArray *branches_walk(Branches *branches, Trial trial, void *context)
{
    branches->trial = trial;
    branches->context = context;
    GArray *outcomes = walk_once(branches);
    while (!outcomes && !branches->ended)
        outcomes = walk_once(branches);
    return outcomes;
}
