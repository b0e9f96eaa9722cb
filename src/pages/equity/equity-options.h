/* The views of the Equity page, and how each is set. */
#pragma once

#include "count/standing.h"
#include "report/page.h"

#define CRD_CHART_HEAT "heat"
#define CRD_CHART_SHOWDOWN "showdown"
#define CRD_CHART_SEATS "seats"
#define CRD_CHART_CURVES "curves"
#define CRD_CHART_NEXT_CARD "next-card"
#define CRD_CHART_STREETS "streets"
#define CRD_CHART_FLOPS "flops"
#define CRD_CHART_FLOP_SPREAD "flop-spread"
/* A chart of kinds of board is named for its dimension. */

typedef enum {
    CRD_EQUITY_BY_HAND,
    CRD_EQUITY_BY_BOARD,
    CRD_EQUITY_BY_FLOP,
    CRD_N_EQUITY_VIEWS
} CrdEquityView;
extern const char *const crd_equity_view_names[];

/* Of the table of flops. The last is the first seat's, and each other seat's follows it. */
typedef enum {
    CRD_FLOP_COLUMN_FLOP,
    CRD_FLOP_COLUMN_EQUITY,
    CRD_FLOP_COLUMN_FLOPS,
    CRD_FLOP_COLUMN_TOP_PAIR
} CrdFlopColumn;
enum { CRD_N_FLOP_COLUMNS = CRD_FLOP_COLUMN_TOP_PAIR + CRD_MAX_SEATS };
extern const char *const crd_flop_column_names[];

enum { CRD_FLOPS_ON_A_PAGE = 15, CRD_BAND_UNIT = 1000 };
#define CRD_WHOLE_BAND ((CrdBand){0, CRD_BAND_UNIT})

typedef struct {
    CrdFlopColumn sort;
    bool rising;
    CrdBand band; /* only flops with such an equity are listed */
    int page;     /* from 0. It may lie past the last, which is then shown */
} CrdFlopListing;

typedef struct {
    CrdEquityView view;
    CrdDimensionSet dimensions; /* never empty */
    CrdFlopListing flops;

    /* No file keeps the rest. */
    unsigned n_dealt; /* goes up with each flop that is dealt from the table */
    bool has_rows;    /* a command has set these two, by --by */
    CrdEquityRows rows;
} CrdEquityOptions;
CRD_DEFINE_OPTIONS(CrdEquityOptions, equity, CRD_PAGE_EQUITY)

extern const CrdOptionsInfo crd_equity_options_info;

/* That of the chart which fills the page or has the selected mark, and otherwise the chosen one. */
CrdEquityView crd_equity_view_shown(const CrdView *view);
/* The chosen ones, and any whose chart the view names. */
CrdDimensionSet crd_equity_dimensions_shown(const CrdView *view);

static inline bool crd_band_is_whole(CrdBand band)
{
    return band.low == 0 && band.high == CRD_BAND_UNIT;
}

/* What a press on a column's heading, or on a bar of the histogram, does to the table of flops. */
bool crd_equity_press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                      const CrdSubject *subject);
void crd_equity_list_all_flops(CrdView *view);
