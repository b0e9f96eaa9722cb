/* The counts of a whole table for a lesson. Its text states them as facts, so each is exact or
 * fails.
 */
#pragma once

#include "count/count.h"
#include "teach/count-setting.h"

/* The count must be finite, or have its digits. */
void crd_set_exact(mpq_t value, CrdCount count);

typedef enum {
    CRD_FIGURE_EQUITY,
    CRD_FIGURE_WINS,
    CRD_FIGURE_TIES,
    CRD_FIGURE_DEALS
} CrdShowdownFigure;

/* `seat` is a name, a number, "you" or "opponent"; or empty for the first live seat. */
bool crd_count_at_showdown(CrdShowdownFigure figure, const char *seat,
                           const CrdCountSetting *setting, mpq_t value, GError **error);
bool crd_count_table_deals(const char *filter, const CrdCountSetting *setting, mpq_t value,
                           GError **error);

/* The deals with the scenario's event (A), its condition (B), both or either; or all of them. */
bool crd_count_asked(const char *which, const CrdCountSetting *setting, mpq_t value,
                     GError **error);
