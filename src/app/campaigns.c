#include "app/campaigns.h"

#include "base/built_in.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static const char suffix[] = ".dread";

/* $DREAD_CAMPAIGNS, or dread/campaigns in the XDG data folder. */
static char *campaigns_folder(void)
{
    const char *chosen = g_getenv("DREAD_CAMPAIGNS");
    if (chosen && *chosen)
        return g_strdup(chosen);
    return g_build_filename(g_get_user_data_dir(), "dread", "campaigns", NULL);
}

static bool is_path(const char *name)
{
    return strchr(name, G_DIR_SEPARATOR) || g_str_has_suffix(name, suffix);
}

char *campaigns_path(const char *name)
{
    if (g_str_has_suffix(name, suffix) || (is_path(name) && g_file_test(name, G_FILE_TEST_EXISTS)))
        return g_strdup(name);
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    g_autofree char *folder = campaigns_folder();
    return is_path(name) ? g_steal_pointer(&file) : g_build_filename(folder, file, NULL);
}

static bool make_folder(GError **error)
{
    g_autofree char *folder = campaigns_folder();
    return g_mkdir_with_parents(folder, 0700) == 0 ||
           error_store(error, "the folder %s cannot be made: %s", folder, g_strerror(errno));
}

Session *campaigns_create(const char *name, const System *system, int64_t seed, GError **error)
{
    g_autofree char *path = campaigns_path(name);
    if (!is_path(name) && !make_folder(error))
        return NULL;
    return session_create(path, system, seed, error);
}

static bool play_script(Session *session, const char *script, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(script, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (**line == '\0' || **line == '#')
            continue;
        g_autoptr(Reply) reply = session_run(session, &(Request){.line = *line});
        if (reply->status != REPLY_DONE)
            return error_store(error, "the sample cannot be made: %s", reply->refusal.message);
    }
    return true;
}

/* It is played in memory and then copied, so that the file is the whole sample or not there. */
static bool make_sample(const System *system, const char *path, GError **error)
{
    const char *script = built_in_text(text_format("campaigns/%s.txt", system->name));
    g_autoptr(Session) session = session_create(NULL, system, campaigns_random_seed(), error);
    return session && play_script(session, script, error) && make_folder(error) &&
           session_copy(session, path, error);
}

Session *campaigns_open_sample(const System *system, GError **error)
{
    g_autofree char *path = campaigns_path(text_format("sample-%s", system->name));
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !make_sample(system, path, error))
        return NULL;
    return session_open(path, FOR_GM, error);
}

static gint64 modified_at(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

static int compare_newest_first(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    gint64 later = modified_at(second) - modified_at(first);
    return later ? ORDER(later, 0) : strcmp(first, second);
}

GPtrArray *campaigns_list(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = campaigns_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_newest_first);
    return paths;
}

int64_t campaigns_random_seed(void)
{
    return g_random_int();
}
