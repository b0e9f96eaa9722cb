/* The rows of the table of flops, in the order shown. */
#pragma once

#include "pages/equity/equity-counts.h"

typedef struct {
    CrdCardSet flop;
    int row; /* among the report's own counts; −1 if they have no such flop */
    double equity;
    double order; /* its figure in the column that is sorted by */
} CrdListedFlop;

/* The options, less any that would give a hidden figure away or that need one which has not come.
 */
CrdFlopListing crd_flop_listing(const CrdReport *report);

/* Of CrdListedFlop: every class that has deals, from the highest flop. */
GArray *crd_flops_with_deals(const CrdReport *report);
/* The same within the band, sorted. A pinned scenario lists the present one's flops. */
GArray *crd_list_flops(const CrdReport *report);

bool crd_band_has(CrdBand band, double equity);
/* "52–54%" */
CrdFigure crd_band_in_words(CrdBand band);

/* Every class, as the command lists them. */
CrdTable *crd_flop_classes_table(const CrdReport *report);
/* Every page of the list, with the columns of the chart. */
CrdTable *crd_flop_list_table(const CrdReport *report, const CrdChart *chart);
