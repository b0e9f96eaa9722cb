/* A chart as a table for people: a row for each mark, with its name and its details. So it is in
 * the user's language and digits, and it hides what the chart hides. */
#pragma once

#include "report/chart.h"

typedef struct {
    GPtrArray *headings; /* of const char *; the first stands over the marks' names */
    GPtrArray *rows;     /* of GPtrArray of const char *, which may stop short or hold NULL */

} CrdMarkTable;

/* A detail goes under its label. */
CrdMarkTable *crd_mark_table_new(const CrdChart *chart);
void crd_mark_table_free(CrdMarkTable *table);

/* Empty where the mark says nothing under that heading. */
const char *crd_mark_table_cell(const CrdMarkTable *table, guint row, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdMarkTable, crd_mark_table_free)
