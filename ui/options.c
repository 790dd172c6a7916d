#include "ui/options.h"

#include "app/campaigns.h"
#include "systems/systems.h"

static const char summary[] =
    "A game master's assistant for dread, insanity and the clock in horror campaigns.\n"
    "CAMPAIGN is a path, or a name in the campaigns folder. With none, dread opens its start\n"
    "screen, or runs commands on a scratch campaign.";

static const char description[] =
    "Examples:\n"
    "  dread --sample                 try it\n"
    "  dread chapel --new             start a campaign\n"
    "  dread -c 'random insanity'     roll one, with no campaign\n"
    "  dread chapel -c help           list the commands\n\n"
    "Exit status: 0 done, 1 a command was refused, 2 a wrong call, 3 the campaign could not be\n"
    "opened or saved.";

static gboolean add_input(const char *option, const char *value, void *data,
                          GError **error G_GNUC_UNUSED)
{
    bool is_script = g_str_equal(option, "-f") || g_str_equal(option, "--file");
    ARRAY_ADD(((Options *)data)->inputs, Input, text_intern(value), is_script);
    return TRUE;
}

static bool choose_system(Options *options, const char *name, GError **error)
{
    options->system = name ? system_find(name) : systems[0];
    if (options->system)
        return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const System *const *system = systems; *system; system++)
        g_ptr_array_add(names, (char *)(*system)->name);
    return error_input(error, "there is no system called \"%s\"; use %s", text_excerpt(name),
                       texts_or(names));
}

static bool choose_seed(Options *options, const char *text, GError **error)
{
    options->seed = campaigns_random_seed();
    return !text ||
           g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &options->seed, NULL) ||
           error_input(error, "--seed takes a whole number, not \"%s\"", text_excerpt(text));
}

static bool check_together(const Options *options, bool has_system, bool has_seed, GError **error)
{
    bool scratch = !options->campaign && !options->sample && options->inputs->len;
    if (options->sample && (options->campaign || options->create || has_seed))
        return error_input(error, "--sample takes no CAMPAIGN, --new or --seed");
    if (options->create && !options->campaign)
        return error_input(error, "--new needs the campaign's name, as in: dread chapel --new");
    if ((has_system || has_seed) && !options->create && !options->sample && !scratch)
        return error_input(error, "--system and --seed are for a new campaign; add --new");
    if (options->players && (options->create || (!options->campaign && !options->sample)))
        return error_input(error, "--players needs a CAMPAIGN that is there already");
    if (options->viewer && !options->players)
        return error_input(error, "--as is for the players' view; add --players");
    if (options->serve &&
        (options->players || options->inputs->len || (!options->campaign && !options->sample)))
        return error_input(
            error, "--serve needs a CAMPAIGN on the GM's screen, with no -c, -f or --players");
    if ((options->json || options->strict_rolls) && !options->inputs->len)
        return error_input(error, "--json and --strict-rolls need -c or -f");
    return true;
}

static bool choose_campaign(Options *options, char **words, GError **error)
{
    if (words && words[0] && words[1])
        return error_input(error, "\"%s\" is a word too many; put a command in quotes after -c",
                           text_excerpt(words[1]));
    options->campaign = words ? text_intern(words[0]) : NULL;
    return !options->campaign || *options->campaign ||
           error_input(error, "the campaign's name is empty");
}

bool options_parse(Options *options, char **argv, GError **error)
{
    *options = (Options){.inputs = g_array_new(FALSE, FALSE, sizeof(Input))};
    g_autofree char *system = NULL;
    g_autofree char *seed = NULL;
    g_auto(GStrv) words = NULL;

    /* Arguments are taken as file names are, as bytes, so that they are UTF-8 in any locale. */
    void *take_input = G_GNUC_EXTENSION(void *) add_input;
    const GOptionEntry entries[] = {
        {"new", 0, 0, G_OPTION_ARG_NONE, &options->create, "Create the campaign first", NULL},
        {"sample", 0, 0, G_OPTION_ARG_NONE, &options->sample, "Open a sample campaign", NULL},
        {"system", 0, 0, G_OPTION_ARG_FILENAME, &system, "The new campaign's or sample's rules",
         "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, "The seed of the new campaign's dice", "N"},
        {"command", 'c', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_input,
         "Run a command with no screen; may be repeated", "COMMAND"},
        {"file", 'f', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_input,
         "Run a script of commands; - is standard input", "SCRIPT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, "Answer each command in JSON", NULL},
        {"strict-rolls", 0, 0, G_OPTION_ARG_NONE, &options->strict_rolls,
         "Roll nothing: every roll must be given", NULL},
        {"players", 0, 0, G_OPTION_ARG_NONE, &options->players, "Read-only, with no secrets", NULL},
        {"as", 0, 0, G_OPTION_ARG_FILENAME, &options->viewer,
         "With --players: as this character's player", "WHO"},
        {"serve", 0, 0, G_OPTION_ARG_FILENAME, &options->serve,
         "Serve the players' pages beside the screen", "ADDRESS:PORT"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, "Show the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[CAMPAIGN]");
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);
    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);

    g_auto(GStrv) arguments = g_strdupv(argv);
    return g_option_context_parse_strv(context, &arguments, error) &&
           choose_campaign(options, words, error) && choose_system(options, system, error) &&
           choose_seed(options, seed, error) && check_together(options, system, seed, error);
}

void options_clear(Options *options)
{
    g_free(options->viewer);
    g_free(options->serve);
    g_array_unref(options->inputs);
}
