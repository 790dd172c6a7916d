/* The table of each type of record: id, owner and about, then a column for each field. A choice is
 * stored as its word, yes and no as 1 and 0, and NONE and an empty text as NULL. */
#include "store/private.h"

static const char *column_type(const Field *field)
{
    return field->type == FIELD_TEXT || field->type == FIELD_CHOICE ? "TEXT" : "INTEGER";
}

static Cell cell_of(const Field *field, Value value)
{
    if (field->type == FIELD_TEXT)
        return cell_text(field->name, value.text && *value.text ? value.text : NULL);
    if (value.number == NONE)
        return cell_text(field->name, NULL);
    if (field->type == FIELD_CHOICE)
        return cell_text(field->name, field->choices[value.number]);
    return cell_number(field->name, value.number);
}

static Value read_value(const Statement *row, const Field *field)
{
    if (field->type == FIELD_TEXT)
        return (Value){.text = text_intern(sql_text(row, field->name))};
    if (sql_is_null(row, field->name))
        return (Value){.number = NONE};
    if (field->type == FIELD_CHOICE)
        return (Value){.number = sql_word(row, field->name, field->choices)};
    return (Value){.number = sql_number(row, field->name, INT64_MIN, INT64_MAX)};
}

void table_create(Database *db, const RecordType *type, int format)
{
    g_autoptr(GString) columns = g_string_new("");

    EACH_FIELD (field, type->fields)
        if (field->since <= format)
            g_string_append_printf(columns, ",\n  \"%s\" %s", field->name, column_type(field));
    sql_run(db, "CREATE TABLE \"%s\" (\n  id INTEGER PRIMARY KEY, owner INTEGER, about INTEGER%s)",
            type->table, columns->str);
}

static void add_column(Database *db, const RecordType *type, const Field *field)
{
    sql_run(db, "ALTER TABLE \"%s\" ADD COLUMN \"%s\" %s", type->table, field->name,
            column_type(field));

    g_autoptr(Statement) fill =
        sql_prepare(db, "UPDATE OR ABORT \"%s\" SET \"%s\" = ?", type->table, field->name);
    sql_bind(fill, 1, cell_of(field, field_initial(field)));
    sql_next(fill);
}

void table_extend(Database *db, const RecordType *type, int format)
{
    if (type->since == format)
        table_create(db, type, format);
    EACH_FIELD (field, type->fields)
        if (type->since < format && field->since == format)
            add_column(db, type, field);
}

static Record *read_record(Database *db, const Statement *row, const RecordType *type)
{
    Record *record = record_new(type);

    record->id = sql_number(row, "id", 1, INT64_MAX);
    record->owner = sql_number(row, "owner", 0, INT64_MAX);
    record->about = sql_number(row, "about", 0, INT64_MAX);
    EACH_FIELD (field, type->fields) {
        g_autoptr(GError) fault = NULL;
        Value value = read_value(row, field);

        /* Before it is narrowed to its member's type, where 2^32 + 1 would pass for 1. */
        if (field_check(field, value, &fault))
            record_set(record, field, value);
        else
            database_damaged(db, "in %s, %s", type->table, fault->message);
    }
    return record;
}

void table_load(Database *db, const RecordType *type, GPtrArray *records)
{
    g_autoptr(GString) columns = g_string_new("id, owner, about");

    EACH_FIELD (field, type->fields)
        g_string_append_printf(columns, ", \"%s\"", field->name);
    g_autoptr(Statement) rows = sql_prepare(db, "SELECT %s FROM \"%s\"", columns->str, type->table);
    while (sql_next(rows))
        g_ptr_array_add(records, read_record(db, rows, type));
}

void table_change(Database *db, const Change *change)
{
    const Record *record = change_record(change);
    const char *table = record->type->table;
    g_autoptr(GArray) cells = g_array_new(TRUE, FALSE, sizeof(Cell));

    g_array_append_val(cells, cell_number("id", record->id));
    g_array_append_val(cells, cell_number("owner", record->owner));
    g_array_append_val(cells, cell_number("about", record->about));
    EACH_FIELD (field, record->type->fields) {
        Cell cell = cell_of(field, record_get(record, field));
        g_array_append_val(cells, cell);
    }
    if (!change->before)
        sql_insert(db, table, &g_array_index(cells, Cell, 0));
    else if (change->after)
        sql_update(db, table, &g_array_index(cells, Cell, 0), "id = ?1");
    else
        sql_delete(db, table, record->id);
}

void table_insert(Database *db, const Record *record)
{
    table_change(db, &(Change){.after = record});
}
