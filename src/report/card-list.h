/* Charts of cards: the boards or combos behind a mark, and the deck as a map. */
#pragma once

#include "report/report.h"

/* Adds the chart for the report's listing, and sets which part of it is on show. */
CrdChart *crd_report_add_list(CrdReport *report, const char *title, const char *by);
void crd_list_add_cards(CrdChart *chart, CrdStagedCards cards, bool live);

/* Each of these fills in the report's listing, and adds its chart when the view asks for it. */
void crd_list_combos(CrdReport *report, const CrdCombo *combos, int total, const char *title);
/* NULL stands for all hands. */
void crd_list_holding(CrdReport *report, const CrdHolding *holding);

/* 13×4 shaded cells. A mark comes with its subject, its label and its place. */
CrdChart *crd_card_map_new(const char *id, const char *title, CrdDeck deck);
CrdMark *crd_card_map_add(CrdChart *chart, CrdCard card);
