/* A table of the present scenario, joined by its keys with the pinned scenario's. */
#pragma once

#include "report/table.h"

/* Takes both tables. After the present columns come `pinned_NAME` and `NAME_difference` for each
 * figure. With `all_rows`, a row that only the pinned table has is kept too. */
CrdTable *crd_tables_compare(CrdTable *present, CrdTable *pinned, bool all_rows);

bool crd_table_is_compared(const CrdTable *table);
