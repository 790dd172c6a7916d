/* All state is flat records: structs that start with a Record and hold only what their field table
 * lists. So one piece of code can copy, compare, check, save and undo any of them. */
#pragma once

#include "engine/model/field.h"

struct RecordType {
    const char *table; /* its name in the campaign file: "insanities" */
    size_t size;
    const Field *fields;
    int since;  /* the format of the campaign file that brought it; 0 for the first */
    bool owned; /* whether each belongs to a character; else it may belong to the campaign */
    bool ends_at_death;        /* of its owner, just after System.died */
    const RecordType *subject; /* what each is about, or NULL */

    /* Whether the players' copy goes without it. NULL if it never does. */
    bool (*is_secret)(const Record *record);

    /* The name by which `confide` takes it, or NULL while it holds no secret. May be NULL. */
    const char *(*secret_name)(const Campaign *campaign, const Record *record);

    /* What the GM is told when it ends with the character it names: "is no longer treated". */
    const char *orphaned;
};

struct Record {
    const RecordType *type;
    Id id;
    Id owner; /* the character it belongs to, or 0 for the campaign */
    Id about; /* the same owner's older record with which it ends, or 0 */

    /* The campaign's own. A removed record can still be read until its campaign is freed. */
    Record *next;
    bool removed;
};

/* Whether an array of Id has that one. */
bool ids_have(const GArray *ids, Id id);

/* For RecordType.is_secret. */
bool record_always_secret(const Record *record);

/* A record that is in no campaign yet, with initial values. Free with g_free(). */
Record *record_new(const RecordType *type);

/* Gives every field its initial value. */
void record_reset(Record *record);

Value record_get(const Record *record, const Field *field);
void record_set(Record *record, const Field *field, Value value);

/* Whether two records of one type have the same value there. */
bool record_same_field(const Record *a, const Record *b, const Field *field);
bool record_equal(const Record *a, const Record *b);

/* For sorting pointers to records. */
int records_oldest_first(const void *a, const void *b);

/* Whether every value is one that its field allows. */
bool record_check(const Record *record, GError **error);
