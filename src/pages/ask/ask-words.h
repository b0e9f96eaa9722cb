/* The Ask page's question, and its sets of deals, in words. */
#pragma once

#include "pages/ask/ask-counts.h"

/* States A and B in full, then the table. */
char *crd_ask_question(const CrdReport *report);

/* "A and not B", "Pairing = One pair and B". Empty for all the deals. */
char *crd_ask_cell_words(const CrdReport *report, CrdEventCell cell);
char *crd_ask_part_words(const CrdReport *report, const CrdDealShare *deals);
/* "P(A | B)"; NULL if the part is the whole. */
char *crd_ask_chance_name(const CrdReport *report, const CrdDealShare *deals);
/* "deals with A and B", "deals in all", from the words above. */
char *crd_ask_deals_with(const char *words, double count);

/* A mark with the deals' name, share and details. */
CrdMark *crd_ask_add_mark(CrdChart *chart, const CrdReport *report, const char *key,
                          CrdDealShare deals);
