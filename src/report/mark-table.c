#include "report/mark-table.h"

#include <glib/gi18n.h>

static const char *cell_of(const GPtrArray *row, guint column)
{
    return column < row->len ? row->pdata[column] : NULL;
}

/* The first column with this heading that the row has not filled, which may be a new one. */
static guint column_for(CrdMarkTable *table, const GPtrArray *row, const char *heading)
{
    for (guint i = 1; i < table->headings->len; i++) {
        if (g_str_equal(table->headings->pdata[i], heading) && !cell_of(row, i))
            return i;
    }
    g_ptr_array_add(table->headings, g_strdup(heading));
    return table->headings->len - 1;
}

CrdMarkTable *crd_mark_table_new(const CrdChart *chart)
{
    CrdMarkTable *table = g_new(CrdMarkTable, 1);
    *table = (CrdMarkTable){g_ptr_array_new_with_free_func(g_free),
                            g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    g_ptr_array_add(table->headings, g_strdup(_("Name")));
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        GPtrArray *row = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(table->rows, row);
        g_ptr_array_add(row, crd_mark_name(mark));
        for (const CrdDetail *detail = mark->details; detail < mark->details + mark->n_details;
             detail++) {
            const guint column =
                column_for(table, row, _(detail->label ? detail->label : N_("Details")));
            g_ptr_array_set_size(row, (int)MAX(row->len, column + 1));
            row->pdata[column] = crd_datum_in_words(&detail->datum);
        }
    }
    return table;
}

void crd_mark_table_free(CrdMarkTable *table)
{
    g_ptr_array_unref(table->headings);
    g_ptr_array_unref(table->rows);

    g_free(table);
}

const char *crd_mark_table_cell(const CrdMarkTable *table, guint row, guint column)
{
    const char *text = row < table->rows->len ? cell_of(table->rows->pdata[row], column) : NULL;
    return text ? text : "";
}
