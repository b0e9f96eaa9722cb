/* A report's table as text. */
#pragma once

#include "report/report.h"

/* These three are the same in every locale. */
char *crd_table_to_csv(const CrdTable *table);
char *crd_table_to_json(const CrdTable *table, const CrdReport *report);
/* A flat OpenDocument spreadsheet. Unlike CSV it says which cells are text, so 2-1 is no date. */
char *crd_table_to_fods(const CrdTable *table);
/* The same for pasting into a spreadsheet. */
char *crd_table_to_html(const CrdTable *table);

/* For people: the headline, aligned figures and bars. */
char *crd_table_to_text(const CrdTable *table, const CrdReport *report);
