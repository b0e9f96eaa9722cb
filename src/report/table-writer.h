/* A report's table as text. */
#pragma once

#include "report.h"

/* These two are the same in every locale. */
char *crd_table_to_csv(const CrdTable *table);
char *crd_table_to_json(const CrdTable *table, const CrdReport *report);

/* For people: the headline, aligned figures and bars. */
char *crd_table_to_text(const CrdTable *table, const CrdReport *report);
