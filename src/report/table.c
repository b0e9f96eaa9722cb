#include "report/table.h"

#include <math.h>

CrdTable *crd_table_new(void)
{
    CrdTable *table = g_new0(CrdTable, 1);
    table->columns = g_array_new(FALSE, FALSE, sizeof(CrdColumn));
    table->fields = g_array_new(FALSE, FALSE, sizeof(CrdField));
    table->strings = g_string_chunk_new(1024);
    return table;
}

void crd_table_free(CrdTable *table)
{
    g_array_unref(table->columns);
    g_array_unref(table->fields);
    g_string_chunk_free(table->strings);
    g_free(table);
}

void crd_table_add_columns(CrdTable *table, CrdColumnKind kind, const char *const *names)
{
    for (; *names; names++) {
        const CrdColumn column = {.name = *names, .kind = kind};
        g_array_append_val(table->columns, column);
    }
}

void crd_table_add_bar_column(CrdTable *table, const char *name, CrdColumnKind kind)
{
    table->bar_column = crd_table_n_columns(table);
    CRD_TABLE_ADD_COLUMNS(table, kind, name);
}

void crd_table_add_text(CrdTable *table, const char *text)
{
    const CrdField field = {.text = g_string_chunk_insert_const(table->strings, text)};
    g_array_append_val(table->fields, field);
}

void crd_table_add_count(CrdTable *table, CrdCount count)
{
    if (count.digits)
        count.digits = g_string_chunk_insert(table->strings, count.digits);
    const CrdField field = {.number = count};
    g_array_append_val(table->fields, field);
}

void crd_table_add_share(CrdTable *table, CrdShare share)
{
    crd_table_add_count(table, crd_share_quotient(share));
}

void crd_table_set_share(CrdTable *table, int row, int column, CrdShare share)
{
    g_array_index(table->fields, CrdField, row * table->columns->len + column).number =
        crd_share_quotient(share);
}

void crd_table_append_column(CrdTable *table, const char *name, CrdColumnKind kind,
                             const CrdField *fields)
{
    const guint width = table->columns->len;
    const int n_rows = crd_table_n_rows(table);
    g_autoptr(GArray) old = table->fields;
    table->fields = g_array_new(FALSE, FALSE, sizeof(CrdField));
    for (int row = 0; row < n_rows; row++) {
        g_array_append_vals(table->fields, &g_array_index(old, CrdField, (size_t)row * width),
                            width);
        g_array_append_val(table->fields, fields[row]);
    }
    CRD_TABLE_ADD_COLUMNS(table, kind, name);
}

void crd_table_append_texts(CrdTable *table, const char *name, const GPtrArray *texts)
{
    g_autofree CrdField *fields = g_new(CrdField, texts->len);
    for (guint row = 0; row < texts->len; row++)
        fields[row].text = g_string_chunk_insert(table->strings, texts->pdata[row]);
    crd_table_append_column(table, name, CRD_COLUMN_TEXT, fields);
}

static bool row_is_estimated(const CrdTable *table, int row)
{
    for (int column = 0; column < crd_table_n_columns(table); column++) {
        if (!crd_column_holds_text(crd_table_column(table, column)) &&
            crd_table_field(table, row, column).number.kind == CRD_COUNT_ESTIMATE)
            return true;
    }
    return false;
}

void crd_table_append_margin(CrdTable *table, const char *const *shares)
{
    const int n_rows = crd_table_n_rows(table);
    g_autofree CrdField *fields = g_new0(CrdField, n_rows);
    for (; *shares; shares++) {
        const int column = crd_table_find_column(table, *shares);
        for (int row = 0; row < n_rows && column >= 0; row++) {
            const double margin = crd_table_field(table, row, column).number.margin;
            if (margin > fields[row].number.value)
                fields[row].number = crd_count_weighted(margin);
        }
    }
    /* An estimate that drew no deal for a row has no share there, but is not exact. */
    for (int row = 0; row < n_rows; row++) {
        if (fields[row].number.value == 0 && row_is_estimated(table, row))
            fields[row].number = crd_count_weighted((double)NAN);
    }
    crd_table_append_column(table, CRD_MARGIN, CRD_COLUMN_SHARE, fields);
}

int crd_table_n_columns(const CrdTable *table)
{
    return (int)table->columns->len;
}

int crd_table_n_rows(const CrdTable *table)
{
    return (int)(table->fields->len / table->columns->len);
}

const CrdColumn *crd_table_column(const CrdTable *table, int column)
{
    return &g_array_index(table->columns, CrdColumn, column);
}

int crd_table_find_column(const CrdTable *table, const char *name)
{
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        if (g_str_equal(crd_table_column(table, i)->name, name))
            return i;
    }
    return -1;
}

CrdField crd_table_field(const CrdTable *table, int row, int column)
{
    return g_array_index(table->fields, CrdField, row * table->columns->len + column);
}
