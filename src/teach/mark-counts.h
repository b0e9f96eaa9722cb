/* The figures of a step's own page, for its texts: part(suit/3) of whole(suit/3). */
#pragma once

#include "report/chart.h"
#include "report/mark.h"
#include "teach/count-setting.h"

typedef enum { CRD_SHARE_PART, CRD_SHARE_WHOLE } CrdShareTerm;

/* `name` is "CHART/MARK", or empty for the headline. */
bool crd_count_mark(CrdShareTerm term, const char *name, const CrdCountSetting *setting,
                    mpq_t value, GError **error);

/* The share behind the figure that the mark shows. It has no whole if there is none. */
CrdShare crd_mark_figure(const CrdMark *mark);
CrdShare crd_headline_figure(const CrdCaption *caption);

typedef enum {
    CRD_POINT_COUNT,
    CRD_POINT_TOTAL,
    CRD_POINT_FRACTION,
    CRD_POINT_PERCENT,
    CRD_POINT_ODDS,
    CRD_N_POINTED_FORMS
} CrdPointedForm;

/* The placeholder for a mark whose figure is `share`; a mark with no chart is the headline. NULL if
 * the figure cannot be written in that form. */
char *crd_pointed_placeholder(const CrdMarkId *mark, CrdShare share, CrdPointedForm form,
                              GError **error);
