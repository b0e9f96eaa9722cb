/* Figures for people, in the locale's digits and marks. CSV and JSON do not come through here. An
 * estimate never reads as if it were exact. */
#pragma once

#include "count/count.h"

/* Two shares that are equal may still differ by this much, from rounding. */
#define CRD_LEAST_SHARE_CHANGE 1e-12

enum { CRD_MOST_DIGITS_IN_A_CHART = 12 };

/* A figure in words. Returned by value, so that it needs no freeing. */
typedef struct {
    char text[384];
} CrdFigure;

CrdFigure crd_figure(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These take plain numbers that are not negative. */
CrdFigure crd_format_number(double number); /* 228,096; a fraction keeps decimals */
CrdFigure crd_format_decimal(double number, int decimals);
CrdFigure crd_format_scientific(double mantissa, long exponent); /* 8.07 × 10⁶⁷ */

CrdFigure crd_format_count(CrdCount count); /* 228,096; ≈ 1,230 ± 20; in full to 40 digits */
/* "≈ 8.07 × 10⁶⁷" for a whole count of more than `most_digits`. */
CrdFigure crd_format_short_count(CrdCount count, int most_digits);
/* Of a whole count. Every digit, with a line break after so many groups (0 for none). */
char *crd_write_count(CrdCount count, int groups_per_line);
int crd_count_length(CrdCount count);
CrdFigure crd_format_length(CrdCount count); /* 68 digits */

CrdFigure crd_format_part(CrdShare share);       /* the count of the part alone */
CrdFigure crd_format_short_part(CrdShare share); /* the same for a chart: ≈ 2.10 × 10²⁵ */
CrdFigure crd_format_percent(CrdShare share);    /* never rounds to 0% or 100%; ≈ 34.4% ± 0.1 */
CrdFigure crd_format_odds(CrdShare share);       /* 1 in 11.4 */
CrdFigure crd_format_chance(CrdShare share);     /* 8.78% · 1 in 11.4 */
CrdFigure crd_format_three_ways(CrdShare share); /* 3 of 1,225 · 0.24% · 1 in 408 */

/* The percentage and the odds, in the order that the user prefers. A chart with room for one gives
 * the first. */
CrdFigure crd_format_first(CrdShare share);
CrdFigure crd_format_second(CrdShare share);
/* The first in two pieces, for a narrow chart: "≈ 34.4%" and "± 0.1", which may be empty. */
CrdFigure crd_format_first_briefly(CrdShare share);
CrdFigure crd_format_first_margin(CrdShare share);
/* For every thread. A report that is being composed meanwhile may mix the orders, so compose it
 * again. */
void crd_format_odds_first(bool first);

CrdFigure crd_format_change(double fraction); /* +12.5%, −3.0% */
/* Of a part that is a difference: of two shares, "+0.12 pt", or of two counts, "−101". */
CrdFigure crd_format_points(CrdShare difference);
CrdFigure crd_format_difference(CrdShare difference);

/* For small cells, these leave out the unit and the margin. */
CrdFigure crd_format_whole_percent(CrdShare share); /* 66; <1 and >99 claim no certainty */
CrdFigure crd_format_brief_percent(CrdShare share); /* 21.3, 7.22, 0.002 */
CrdFigure crd_format_brief_part(CrdShare share);    /* to a tenth, unless it is below 1 */
/* A figure that was made from `count`, after "≈" if that is an estimate. */
CrdFigure crd_format_hedged(CrdCount count, CrdFigure figure);
const char *crd_sign_of(double difference); /* +, − or ± */

/* What to give ngettext for a number as crd_format_number shows it, be it a fraction or huge. */
unsigned long crd_plural(double number);
