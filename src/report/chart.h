/* A chart as data: labelled marks, with nothing left to count or to put into words. */
#pragma once

#include "core/combo.h"
#include "report/table.h"

typedef enum {
    CRD_CHART_KIND_BARS,
    CRD_CHART_KIND_PANELS, /* small tables side by side */
    CRD_CHART_KIND_GRID,
    CRD_CHART_KIND_DOTS,
    CRD_CHART_KIND_CARDS,
    CRD_CHART_KIND_LINES,
    CRD_CHART_KIND_SLOTS,
    CRD_CHART_KIND_TILES,
    CRD_CHART_KIND_GROUPS, /* a mark's dots are cards in order: suit for row, rank for column */
    CRD_CHART_KIND_TRIANGLE,
    CRD_CHART_KIND_FORMULA, /* figures with words under them, in rows that wrap */
    CRD_CHART_KIND_HEAT,    /* a grid shaded by each mark's `shade` */
    CRD_N_CHART_KINDS,
} CrdChartKind;

/* What a colour means. The theme says what it is. */
typedef enum {
    CRD_TONE_ACCENT,
    CRD_TONE_PAIR,
    CRD_TONE_SUITED,
    CRD_TONE_OFFSUIT,
    CRD_TONE_MORE,
    CRD_TONE_LESS,
    CRD_TONE_NEUTRAL,
    CRD_TONE_SAMPLE, /* what was observed, beside what is exact */
    CRD_N_TONES,
} CrdTone;

typedef struct {
    uint8_t row;
    uint8_t column;
    bool blocked;
    int8_t change; /* the sign of its weight's difference from the pinned scenario's */
    double weight;
} CrdDot;

typedef struct {
    double x;
    double y;
} CrdPoint;

/* A figure in the form in which two scenarios are compared. With no whole there is no figure. */
typedef struct {
    double part;
    double whole;
} CrdShare;

/* How such figures are shown. */
typedef enum {
    CRD_MEASURE_NONE, /* they cannot be compared */
    CRD_MEASURE_SHARE,
    CRD_MEASURE_EQUITY, /* a share whose part is no count */
    CRD_MEASURE_COUNT,  /* the part alone */
} CrdMeasure;

/* A headline beside the pinned scenario's. */
typedef struct {
    const char *question;   /* the pinned scenario in words; NULL where nothing is compared */
    const char *answer;     /* its whole headline */
    const char *figures;    /* "8.78% → 8.90%" */
    const char *difference; /* "+0.12 pt"; empty unless both have a figure */
} CrdContrast;

/* What stands above marks and describes them. */
typedef struct {
    const char *question;
    const char *figure;
    const char *headline;
    CrdMeasure measure;
    CrdShare share;
    CrdContrast contrast;
} CrdCaption;

/* Any text may be NULL, except the key and the description. In a compared chart `before` is the
 * pinned figure, `extra` is both, `after` is their difference and `shade` is its size and sign. */
typedef struct {
    const char *key;
    const char *label;
    const char *hint;   /* after the label: "13 × 6" */
    const char *before; /* "78 →" */
    const char *figure;
    const char *after; /* "of 847,704" */
    const char *extra; /* only where there is room: "7.98% · 1 in 12.5" */
    const char
        *description; /* for hover, focus and screen readers: a name, then lines of figures */

    double base;   /* grey: all boards, or the fresh deck */
    double value;  /* colour: what matches, or is left */
    double fill;   /* of a grid cell, from 0 to 1 */
    double lit;    /* the part of the cell that makes the chosen hands, at most its fill */
    double shade;  /* of a cell, from −1 to 1 */
    double marker; /* a tick across a bar, on the scale of `value` */
    CrdShare share;
    CrdShare pinned; /* in a compared chart */
    bool has_marker;
    CrdTone tone;
    bool chosen; /* by the filter */
    bool selected;
    bool minor;     /* a part of the bar above it */
    bool concealed; /* draw no bar and no shade that would give its figure away */

    int panel;
    int row;
    int column;
    int n_dots;
    CrdDot dots[CRD_MOST_COMBOS_IN_TYPE];
    CrdCardSet cards;
    CrdPoint point; /* on a plot */
} CrdMark;

typedef enum {
    CRD_SWATCH_NONE,
    CRD_SWATCH_BAR,
    CRD_SWATCH_BASE,
    CRD_SWATCH_PALE_BAR,
    CRD_SWATCH_DOT,
    CRD_SWATCH_PALE_DOT,
    CRD_SWATCH_RING,
    CRD_SWATCH_SQUARE,
    CRD_SWATCH_MARKER,
    CRD_SWATCH_LINE,
    CRD_SWATCH_DASHES,
    CRD_SWATCH_ARROW
} CrdSwatch;

typedef struct {
    CrdSwatch swatch;
    CrdTone tone;
    const char *text;
} CrdLegendItem;

/* A page is bands from top to bottom; a band is columns; a column is charts from top to bottom. */
typedef struct {
    int band;
    int column;
    double width; /* against the band's other columns */
} CrdPlace;

typedef struct CrdReport CrdReport;
typedef struct CrdChart CrdChart;
typedef struct CrdPlot CrdPlot;

struct CrdChart {
    const char *id;
    CrdChartKind kind;
    CrdPlace place;
    CrdCaption caption; /* has no figure where the page's headline describes the chart */
    const char *title;
    const char *note;   /* may be NULL */
    const char *empty;  /* said in place of the marks when there are none */
    const char *remark; /* a sentence under the marks; may be NULL */
    bool alone;         /* it fills the page */
    bool one_list;      /* bars whose order matters stay in one column */
    bool untitled;      /* its title shows only when it stands alone */
    GArray *marks;      /* of CrdMark */
    GArray *legend;     /* of CrdLegendItem */
    /* Of const char *. A grid has no headings, only a size. */
    GPtrArray *panel_titles;
    GPtrArray *row_titles;
    GPtrArray *column_titles;
    int n_rows;    /* for bars, the rows to leave room for */
    int n_columns; /* for a formula, 1 gives every piece the same width, as in a list */
    CrdPlot *plot; /* for lines */

    CrdMeasure measure;
    const char *measured;   /* what the marks' shares are, to translate; may be NULL */
    const char *excerpt_of; /* for a ranking, the chart that has all the marks it chooses from */
    bool compared;
    bool pinned_only; /* in a comparison, its figures are the pinned scenario's alone */

    const char *by; /* the keys of its table */
    CrdTable *(*tabulate)(const CrdReport *report, const CrdChart *chart);
    GStringChunk *strings;
};

CrdChart *crd_chart_new(const char *id, CrdChartKind kind, const char *title);
void crd_chart_free(CrdChart *chart);

/* Text that lives as long as the chart. */
const char *crd_chart_keep(CrdChart *chart, const char *text);
const char *crd_chart_print(CrdChart *chart, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The mark stays where it is until the next one is added. */
CrdMark *crd_chart_add_mark(CrdChart *chart, const char *key);
void crd_chart_add_legend(CrdChart *chart, CrdSwatch swatch, CrdTone tone, const char *text);
void crd_chart_add_title(CrdChart *chart, GPtrArray *titles, const char *text);

static inline int crd_chart_n_marks(const CrdChart *chart)
{
    return (int)chart->marks->len;
}

static inline CrdMark *crd_chart_mark(const CrdChart *chart, int index)
{
    return &g_array_index(chart->marks, CrdMark, index);
}

/* −1 if it has none with the key. */
int crd_chart_find_mark(const CrdChart *chart, const char *key);

/* Whether the two would be drawn alike. */
bool crd_chart_looks_same(const CrdChart *a, const CrdChart *b);
