/* A campaign's file of links has lines of an id, a key and a landmark. Lines are only appended, so
 * two programs never undo each other, and the last for an id is the one that counts. Without the
 * landmark, a restored backup could give the id, and so the link, to another character. */
#include "app/commands/invite_links.h"

#include "base/platform.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { PRIVATE_FOLDER = 0700 };
enum { VIEWER, KEY, LANDMARK, WORDS };

/* Another campaign at the same path has another seed, and so none of these links. */
static char *links_path(const Host *host)
{
    g_autofree char *whole = platform_resolve(host->path);
    g_autofree char *identity = g_strdup_printf("%s %" G_GINT64_FORMAT, whole ? whole : host->path,
                                                host->campaign->counters.seed);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
    return g_build_filename(g_get_user_state_dir(), "dread", "links", name, NULL);
}

/* From each id, as a text, to the words of its line. */
static GHashTable *read_links(const Host *host)
{
    GHashTable *links =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_strfreev);
    g_autofree char *path = links_path(host);
    g_autofree char *text = NULL;
    g_auto(GStrv) lines =
        g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        char **words = g_strsplit(*line, " ", WORDS);
        if (g_strv_length(words) == WORDS && strlen(words[KEY]) == LINK_KEY_LENGTH)
            g_hash_table_replace(links, words[VIEWER], words);
        else
            g_strfreev(words);
    }
    return links;
}

static char *key_of(const Host *host, const char *id)
{
    g_autoptr(GHashTable) links = read_links(host);
    char **link = g_hash_table_lookup(links, id);
    return link && history_has_landmark(host->store, link[LANDMARK]) ? g_strdup(link[KEY]) : NULL;
}

char *links_random_key(GError **error)
{
    unsigned char bytes[LINK_KEY_LENGTH / 2];
    FILE *source = fopen("/dev/urandom", "rb");
    bool read = source && fread(bytes, sizeof bytes, 1, source) == 1;
    if (source)
        fclose(source);
    if (!read) {
        error_input(error, "the system's random source cannot be read");
        return NULL;
    }
    GString *key = g_string_new(NULL);
    for (size_t i = 0; i < sizeof bytes; i++)
        g_string_append_printf(key, "%02x", bytes[i]);
    return g_string_free(key, FALSE);
}

static bool add_key(const Host *host, const char *id, GError **error)
{
    g_autofree char *key = links_random_key(error);
    if (!key)
        return false;
    g_autofree char *path = links_path(host);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *landmark = history_landmark(host->store);
    if (!store_ok(host->store, error))
        return false;
    /* It begins a line even after a torn one. */
    g_autofree char *line = g_strdup_printf("\n%s %s %s\n", id, key, landmark);
    int fault = g_mkdir_with_parents(folder, PRIVATE_FOLDER) ? errno : platform_append(path, line);
    return !fault ||
           error_input(error, "the link cannot be saved in %s: %s", folder, g_strerror(fault));
}

char *links_key(const Host *host, Id viewer, bool anew, GError **error)
{
    if (!host->path) {
        error_input(error, "only a saved campaign has links; name one");
        return NULL;
    }
    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, viewer);
    char *key = anew ? NULL : key_of(host, id);
    if (!key && add_key(host, id, error) && !(key = key_of(host, id)))
        error_input(error, "the link that was saved cannot be read back");
    return key;
}

/* It takes as long wherever they differ. */
static bool is_same_key(const char *a, const char *b)
{
    int difference = 0;
    for (int i = 0; i < LINK_KEY_LENGTH; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

Id links_viewer(const Host *host, const char *key)
{
    g_autoptr(GHashTable) links = read_links(host);
    GHashTableIter each;
    char **link;
    g_hash_table_iter_init(&each, links);
    while (strlen(key) == LINK_KEY_LENGTH && g_hash_table_iter_next(&each, NULL, (void **)&link)) {
        if (!is_same_key(key, link[KEY]) || !history_has_landmark(host->store, link[LANDMARK]))
            continue;
        Id viewer = g_ascii_strtoll(link[VIEWER], NULL, 10);
        const Character *who = campaign_character(host->campaign, viewer);
        return g_str_equal(link[VIEWER], "0") || (who && !who->npc) ? viewer : NONE;
    }
    return NONE;
}
