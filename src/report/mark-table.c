#include "report/mark-table.h"

#include <glib/gi18n.h>

/* A mark's second detail with one label goes in that label's second column, which may be new. */
static int column_for(CrdTable *table, const CrdMark *mark, int detail)
{
    const char *label = mark->details[detail].label;
    const char *heading = label ? _(label) : _("Details");
    int earlier = 0;
    for (int i = 0; i < detail; i++)
        earlier += g_strcmp0(mark->details[i].label, label) == 0;
    for (int column = 1; column < crd_table_n_columns(table); column++) {
        if (g_str_equal(crd_table_column(table, column)->name, heading) && earlier-- == 0)
            return column;
    }
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_TEXT, heading);
    return crd_table_n_columns(table) - 1;
}

CrdTable *crd_mark_table_new(const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, _("Name"));
    CRD_FOR_EACH_MARK (mark, chart) {
        for (int i = 0; i < mark->n_details; i++)
            column_for(table, mark, i);
    }
    CRD_FOR_EACH_MARK (mark, chart) {
        g_autoptr(GPtrArray) row = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(row, crd_mark_name(mark));
        g_ptr_array_set_size(row, crd_table_n_columns(table));
        for (int i = 0; i < mark->n_details; i++)
            row->pdata[column_for(table, mark, i)] = crd_datum_in_words(&mark->details[i].datum);
        for (guint i = 0; i < row->len; i++)
            crd_table_add_text(table, row->pdata[i] ? row->pdata[i] : "");
    }
    return table;
}
