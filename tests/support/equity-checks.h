/* What the tests of equity share. */
#pragma once

#include "count/heads-up/methods.h"

#define RANGE_A "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KTo+,QJo"
#define RANGE_B "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,86s+,76s,65s,A2o+,K9o+,Q9o+,J9o+,T9o"
#define RANGE_T "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"

/* The tolerance is relative, so what cannot happen must count exactly 0. */
void assert_showdown(CrdShowdown got, CrdShowdown expected, double tolerance, const char *place);
void assert_by_combo(const CrdEquityCounts *got, const CrdEquityCounts *expected, double tolerance);
void assert_counts(const CrdEquityCounts *got, const CrdEquityCounts *expected, bool by_card,
                   double tolerance);
