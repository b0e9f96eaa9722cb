/* Figures for people, in the locale's digits and marks. CSV and JSON do not come through here. */
#pragma once

#include <stdbool.h>

/* Two shares that are equal may still differ by this much, from rounding. */
#define CRD_LEAST_SHARE_CHANGE 1e-12

/* `to` − `from`, or 0 where rounding could explain it. Whole numbers are exact, and other figures
 * hold to nine digits. */
double crd_difference(double from, double to);

/* Returned by value, so that it needs no freeing. */
typedef struct {
    char text[160];
} CrdFigure;

CrdFigure crd_format_count(double count); /* 228,096; a weighted count keeps decimals */
CrdFigure crd_format_decimal(double value, int decimals);   /* not negative; at most 15 decimals */
CrdFigure crd_format_percent(double part, double whole);    /* never rounds to 0% or to 100% */
CrdFigure crd_format_odds(double part, double whole);       /* 1 in 11.4 */
CrdFigure crd_format_chance(double part, double whole);     /* 8.78% · 1 in 11.4 */
CrdFigure crd_format_three_ways(double part, double whole); /* 3 of 1,225 · 0.24% · 1 in 408 */
CrdFigure crd_format_change(double fraction, int decimals); /* +12.5%, −3.0% */
CrdFigure crd_format_scientific(double mantissa, long exponent); /* 8.07 × 10⁶⁷ */

/* The percentage and the odds, in the order that the user prefers. A chart with room for one gives
 * the first. */
CrdFigure crd_format_first(double part, double whole);
CrdFigure crd_format_second(double part, double whole);
/* For every thread. A report that is being composed meanwhile may mix the orders, so compose it
 * again. */
void crd_format_odds_first(bool first);

CrdFigure crd_format_points(double difference); /* between two shares: +0.12 pt */

/* What to give ngettext for a count as crd_format_count shows it, be it a fraction or huge. */
unsigned long crd_plural(double count);

/* For small cells, these leave out the unit. */
CrdFigure crd_format_whole_percent(double share); /* 66; <1 and >99 claim no certainty */
CrdFigure crd_format_brief_percent(double share); /* 21.3, 7.22, 0.002 */
/* `size` after the sign of the difference: +, − or ± */
CrdFigure crd_format_signed(double difference, const char *size);
