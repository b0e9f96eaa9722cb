#pragma once

#include "question/hit-bars.h"
#include "report/page.h"

typedef struct {
    CrdStreet to;      /* also look again on this street, if it is later than the scenario's */
    bool categories;   /* the best five cards, in place of what the hole cards add */
    CrdHitBars chosen; /* the selected bars */
    bool chosen_later; /* they are bars of the later street */
} CrdHitsOptions;

CRD_DEFINE_OPTIONS(CrdHitsOptions, hits, CRD_PAGE_HITS)

extern const CrdOptionsInfo crd_hits_options_info;

/* What is left of the view's options once the street has caught up with the later one. */
CrdHitsOptions crd_hits_options_on(const CrdView *view, CrdStreet street);

/* The flag --to. */
bool crd_hits_read_to(const char *text, const CrdScenario *scenario, CrdView *view, GError **error);
bool crd_hits_check_command(const CrdCommand *command, GError **error);
