#pragma once

#include "pages/ask/ask-counts.h"

/* The chance as a ratio, then the count of its part, then that of its whole. */
CrdWorking *crd_ask_working(const CrdReport *report, const CrdDealShare *deals);

/* For the calculator. Its value is the part's count, or for an estimate its share. */
char *crd_ask_expression(const CrdReport *report, const CrdDealShare *deals);

/* For the eye: the product that counts the part. NULL if it is no single product. */
char *crd_ask_formula(const CrdReport *report, const CrdDealShare *deals);
