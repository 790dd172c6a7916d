#include "store/private.h"

Store *store_new(const char *path, SystemFinder find_system)
{
    Store *store = g_new0(Store, 1);

    store->path = g_strdup(path);
    store->find_system = find_system;
    store->db.name = path ? store->path : "the scratch campaign";
    return store;
}

void store_free(Store *store)
{
    if (!store)
        return;
    database_close(&store->db);
    database_close(&store->other);
    g_free(store->path);
    g_free(store);
}

bool store_ok(const Store *store, GError **error)
{
    return database_ok(&store->db, error);
}

void store_fail(Store *store, const char *format, ...)
{
    FORMATTED(message, format);
    database_fail(&store->db, "%s", message);
}

void store_watch(Store *store, Watcher watcher)
{
    store->db.watcher = watcher;
}

bool store_goes_on(Store *store, const char *doing, double done)
{
    return database_goes_on(&store->db, doing, done);
}

static void check_format(Database *db)
{
    uint32_t format = database_format(db);

    if (format == 0)
        database_fail(db,
                      "%s is not a dread campaign, or its start is damaged; check the name, or "
                      "look in the .backups folder beside it",
                      db->name);
    else if (format > FORMAT)
        database_newer(db);
}

static void read_system(Store *store, const char *name)
{
    store->system = name ? store->find_system(name) : NULL;
    if (!name)
        database_damaged(&store->db, "it names no rule system");
    else if (!store->system)
        database_fail(&store->db,
                      "%s uses the rule system \"%s\", which this version of dread does not have; "
                      "upgrade dread to open it",
                      store->db.name, text_excerpt(name));
}

static void read_campaign_row(Store *store)
{
    Database *db = &store->db;
    g_autoptr(Statement) row =
        sql_prepare(db, "SELECT system, revision, saved_at, seed, serial, last_id FROM campaign");

    if (!sql_next(row)) {
        database_damaged(db, "its campaign table is empty");
        return;
    }
    store->revision = sql_number(row, "revision", 1, INT64_MAX);
    store->saved_at = sql_number(row, "saved_at", 0, UNIX_TIME_MAX);
    store->counters.seed = sql_number(row, "seed", INT64_MIN, INT64_MAX);
    store->counters.serial = sql_number(row, "serial", 0, EXACT_MAX);
    store->counters.last_id = sql_number(row, "last_id", 0, EXACT_MAX);
    read_system(store, sql_text(row, "system"));
    if (sql_next(row))
        database_damaged(db, "it holds two campaigns");
}

/* The format is asked again, since the header is behind while another journal holds changes. */
static void start_transaction(Store *store)
{
    sql_run(&store->db, store->db.writing ? "BEGIN IMMEDIATE" : "BEGIN");
    store->format = sql_ask(&store->db, "PRAGMA user_version");
    if (store->format > FORMAT)
        database_newer(&store->db);
    else if (store->format == 0)
        database_damaged(&store->db, "it names no format");
    read_campaign_row(store);
}

/* Starts a transaction on the resting connection, and returns whether it may be used: its schema is
 * the file's only while the revision is the same. Only a fresh connection waits for a lock. */
static bool resume(Store *store)
{
    Database *db = &store->db;
    int64_t revision = store->revision;

    if (!database_wake(db, store->path))
        return false;
    database_set_patience(db, false);
    start_transaction(store);
    database_set_patience(db, true);
    return !db->failure && store->revision == revision;
}

static void reconnect(Store *store)
{
    Database *db = &store->db;

    database_close(db);
    database_open(db, store->path);
    check_format(db);
    sql_run(db, "PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA");
}

void store_enter(Store *store, StoreAccess access)
{
    store_end(store);
    store->db.writing = access == STORE_WRITE;
    if (store->path) {
        if (resume(store))
            return;
        reconnect(store);
    }
    start_transaction(store);
}

static void change_places(Store *store)
{
    Database db = store->db;

    store->db = store->other;
    store->other = db;
    store->reads_copy = !store->reads_copy;
}

static void turn_to_copy(Store *store)
{
    Database *copy = &store->other;

    if (store->copied_revision != store->revision || copy->failure) {
        database_close(copy);
        *copy = (Database){.name = store->db.name};
        database_open(copy, NULL);
        database_fill(copy, &store->db);
        migrate(copy, store->system, (int)store->format);
        store->copied_revision = store->revision;
    }
    change_places(store);
    read_campaign_row(store);
}

bool store_begin(Store *store, StoreAccess access, GError **error)
{
    store_enter(store, access);
    if (!store->db.failure && store->format < FORMAT) {
        if (access == STORE_READ)
            turn_to_copy(store);
        else if (store_migrate(store))
            store_enter(store, access);
    }
    if (store_ok(store, error))
        return true;
    store_end(store);
    return false;
}

void store_end(Store *store)
{
    if (store->reads_copy)
        change_places(store);
    if (store->path) {
        database_rest(&store->db, store->path);
        return;
    }
    g_clear_error(&store->db.failure);
    database_roll_back(&store->db);
}

void store_forget(Store *store)
{
    store->known_revision = 0;
}

bool store_is_current(const Store *store)
{
    return store->known_revision != 0 && store->revision == store->known_revision;
}

int64_t store_revision(const Store *store)
{
    return store->revision;
}

int64_t store_saved_at(const Store *store)
{
    return store->saved_at;
}

Campaign *store_load(Store *store, GError **error)
{
    Database *db = &store->db;
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) fault = NULL;

    if (!database_ok(db, error))
        return NULL;
    g_autoptr(GPtrArray) types = campaign_record_types(store->system);
    schema_check(db);
    EACH_POINTER (const RecordType, type, types)
        table_load(db, type, records);
    if (!database_ok(db, error))
        return NULL;

    Campaign *campaign = campaign_assemble(store->system, store->counters, records, &fault);
    if (campaign)
        store->known_revision = store->revision;
    else
        database_damaged(db, "%s", fault->message);
    return database_ok(db, error) ? campaign : NULL;
}

void store_save(Store *store, const Campaign *campaign, const GArray *changes)
{
    EACH_ITEM (const Change, change, changes)
        table_change(&store->db, change);
    store->counters = campaign->counters;
}

/* Random, not counted: two copies that were each played on must not come to the same one. */
static int64_t new_revision(void)
{
    uint64_t bits = 0;

    sqlite3_randomness(sizeof bits, &bits);
    return (int64_t)(bits >> 1U | 1U);
}

/* A commit can fail after it has taken effect, so the file decides what the GM is told. Opening it
 * again also rolls back whatever was half written. */
static bool was_committed(Store *store, int64_t revision)
{
    GError *failure = g_steal_pointer(&store->db.failure);

    store_enter(store, STORE_READ);
    if (!store->db.failure && store->revision == revision) {
        g_error_free(failure);
        return true;
    }
    store_end(store);
    store->db.failure = failure;
    return false;
}

bool store_commit(Store *store, GError **error)
{
    Database *db = &store->db;
    int64_t revision = new_revision();
    int64_t now = unix_time();
    const Cell cells[] = {
        cell_number("revision", revision),
        cell_number("saved_at", now),
        cell_number("seed", store->counters.seed),
        cell_number("serial", store->counters.serial),
        cell_number("last_id", store->counters.last_id),
        {0},
    };

    if (!database_ok(db, error))
        return false;
    sql_update(db, "campaign", cells, "TRUE");
    sql_run(db, "COMMIT");
    if (db->failure && !was_committed(store, revision))
        return database_ok(db, error);
    store->known_revision = store->revision = revision;
    store->saved_at = now;
    return true;
}

static bool create_in_memory(Store *store, const Campaign *campaign, GError **error)
{
    g_autoptr(GPtrArray) records = campaign_records(campaign);

    store->db.writing = true;
    database_open(&store->db, NULL);
    sql_run(&store->db, "BEGIN");
    schema_create(&store->db, campaign->system);
    EACH_POINTER (const Record, record, records)
        table_insert(&store->db, record);
    store->counters = campaign->counters;
    return store_commit(store, error);
}

bool store_create(Store *store, const Campaign *campaign, GError **error)
{
    if (!store->path)
        return create_in_memory(store, campaign, error);

    g_autoptr(Store) draft = store_new(NULL, store->find_system);
    if (!create_in_memory(draft, campaign, error) || !database_copy(&draft->db, store->path, error))
        return false;
    store->known_revision = store->revision = draft->revision;
    store->saved_at = draft->saved_at;
    return true;
}

bool store_copy(Store *store, const char *path, GError **error)
{
    database_check_whole(&store->db);
    bool copied = database_copy(&store->db, path, error);

    g_clear_error(&store->db.failure);
    return copied;
}

bool store_is_campaign(const char *path)
{
    g_auto(Database) db = {.name = path};

    database_open(&db, path);
    return database_format(&db) != 0;
}
