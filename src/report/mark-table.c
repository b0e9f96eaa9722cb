#include "report/mark-table.h"

#include <glib/gi18n.h>
#include <string.h>

/* Past this many, labels are taken to differ from mark to mark, and stay in their cells. */
enum { MOST_HEADINGS = 12 };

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
    g_ptr_array_add(table->headings, g_string_chunk_insert(table->strings, heading));
    return table->headings->len - 1;
}

static void add_line(CrdMarkTable *table, GPtrArray *row, const char *line)
{
    const char *colon = strstr(line, ": ");
    g_autofree char *label = colon ? g_strndup(line, colon - line) : NULL;
    const bool labelled =
        label && (table->headings->len < MOST_HEADINGS ||
                  g_ptr_array_find_with_equal_func(table->headings, label, g_str_equal, NULL));
    const guint column = column_for(table, row, labelled ? label : _("Details"));
    if (column >= row->len)
        g_ptr_array_set_size(row, (int)column + 1);
    row->pdata[column] = g_string_chunk_insert(table->strings, labelled ? colon + 2 : line);
}

CrdMarkTable *crd_mark_table_new(const CrdChart *chart)
{
    CrdMarkTable *table = g_new(CrdMarkTable, 1);
    *table = (CrdMarkTable){g_ptr_array_new(),
                            g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                            g_string_chunk_new(4096)};
    g_ptr_array_add(table->headings, g_string_chunk_insert(table->strings, _("Name")));
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        g_auto(GStrv) lines = g_strsplit(crd_chart_mark(chart, i)->description, "\n", 0);
        GPtrArray *row = g_ptr_array_new();
        g_ptr_array_add(table->rows, row);
        for (size_t k = 0; lines[k]; k++) {
            if (k == 0)
                g_ptr_array_add(row, g_string_chunk_insert(table->strings, lines[0]));
            else
                add_line(table, row, lines[k]);
        }
    }
    return table;
}

void crd_mark_table_free(CrdMarkTable *table)
{
    g_ptr_array_unref(table->headings);
    g_ptr_array_unref(table->rows);
    g_string_chunk_free(table->strings);
    g_free(table);
}

const char *crd_mark_table_cell(const CrdMarkTable *table, guint row, guint column)
{
    const char *text = row < table->rows->len ? cell_of(table->rows->pdata[row], column) : NULL;
    return text ? text : "";
}
