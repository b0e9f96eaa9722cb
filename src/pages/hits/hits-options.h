#pragma once

#include "question/hit-bars.h"
#include "report/page.h"

#define CRD_CHART_BY_BOARD "by-board"

/* Whose hands stand beside those of the seat in view. */
typedef enum {
    CRD_BESIDE_NOBODY,
    CRD_BESIDE_A_RANGE, /* the first other live seat with a range, if the seat in view has one */
    CRD_BESIDE_SEAT,
} CrdBeside;

typedef struct {
    CrdStreet to;      /* also look again on this street, if it is later than the scenario's */
    bool categories;   /* the best five cards, in place of what the hole cards add */
    CrdHitBars chosen; /* the selected bars */
    bool chosen_later; /* they are bars of the later street */
    CrdBeside beside;
    CrdSeat beside_seat;
    CrdDimension dimension; /* of the chart by kind of board */
    bool all_draws; /* in a command's table, whose rows are otherwise fixed. No file keeps it */
} CrdHitsOptions;

CRD_DEFINE_OPTIONS(CrdHitsOptions, hits, CRD_PAGE_HITS)

extern const CrdOptionsInfo crd_hits_options_info;

/* What is left of the view's options once the street has caught up with the later one. */
CrdHitsOptions crd_hits_options_on(const CrdView *view, CrdStreet street);

/* False if the seat in view stands alone. A chosen seat that is in view, or has left the table,
 * gives way to another. */
bool crd_hits_seat_beside(const CrdView *view, const CrdScenario *scenario, CrdSeat *seat);

/* "none", "auto" or a seat. */
bool crd_hits_read_beside(const char *text, CrdHitsOptions *options, GError **error);
