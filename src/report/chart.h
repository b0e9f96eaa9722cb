/* A chart as data: marks, with nothing left to count. */
#pragma once

#include "report/mark.h"
#include "report/plot.h"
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
    CRD_CHART_KIND_GROUPS,
    CRD_CHART_KIND_TRIANGLE,
    CRD_CHART_KIND_FORMULA, /* figures with words under them, in rows that wrap */
    CRD_CHART_KIND_HEAT,    /* a grid of shaded cells */
    CRD_CHART_KIND_MATRIX,  /* shares in labelled rows, under the first column titles */
    CRD_CHART_KIND_TABLE,   /* figures under column titles and beside row titles */
    /* Three pictures of the deals that two events divide. A mark's row says whether the first holds
     * (0) or not (1), and its column the same of the second; with one event there is one column. */
    CRD_CHART_KIND_AREA,
    CRD_CHART_KIND_VENN,
    CRD_CHART_KIND_TREE,
    CRD_CHART_KIND_DEALS, /* hands and boards as cards, in groups under the column titles */
    /* A row of cards and figures for each mark, after a heading mark for each column. */
    CRD_CHART_KIND_FLOPS,
    CRD_N_CHART_KINDS,
} CrdChartKind;

/* How the shares of marks or of a headline are shown and compared. */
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

/* A second seat's figure among a headline's words. It is set like the first, each in its tone. */
typedef struct {
    const char *figure; /* NULL for none */
    CrdTone tone;
    CrdTone first_tone;
} CrdRival;

/* What stands above marks and describes them. */
typedef struct {
    const char *question; /* the scenario in words */
    const char *figure;   /* "228,096" */
    const char *headline; /* "of 2,598,960 river boards match · 8.78% · 1 in 11.4" */
    CrdMeasure measure;
    CrdShare share;
    CrdShare mean; /* where that is the figure, with a whole of 1; otherwise all 0 */
    CrdContrast contrast;
    CrdRival rival;
    bool is_list;       /* the headline is more figures, and does not read on from the first */
    const char *remark; /* a second line, which has figures of its own; may be NULL */
} CrdCaption;

/* What stands between the figure and the headline in plain text. */
static inline const char *crd_caption_joint(const CrdCaption *caption)
{
    return caption->is_list ? " · " : " ";
}

typedef enum {
    CRD_SWATCH_NONE,
    CRD_SWATCH_BAR,
    CRD_SWATCH_BASE,
    CRD_SWATCH_PALE_BAR,
    CRD_SWATCH_GROUP,
    CRD_SWATCH_GONE,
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

/* A page is strips from top to bottom; a strip is columns; a column is charts from top to bottom.
 */
typedef struct {
    int strip;
    int column;
    double width; /* against the strip's other columns */
} CrdPlace;

/* What the lengths of bars are, for their axis. */
typedef enum { CRD_BARS_OF_SHARES, CRD_BARS_OF_COUNTS, CRD_BARS_OF_POINTS } CrdBarUnit;

typedef struct CrdReport CrdReport;
typedef struct CrdChart CrdChart;

struct CrdChart {
    const char *id;
    CrdChartKind kind;
    CrdSubject subject; /* where its page needs to know what its marks are: that of the first */
    CrdPlace place;
    CrdCaption caption; /* has no figure where the page's headline describes the chart */
    const char *title;
    const char *note;   /* may be NULL */
    const char *empty;  /* said in place of the marks when there are none */
    const char *remark; /* a sentence under the marks; may be NULL */
    bool alone;         /* it fills the page */

    bool untitled;     /* its title shows only when it stands alone */
    bool needs_legend; /* even among other charts */
    bool abridged;     /* it is a working that leaves parts out */
    bool invites;      /* `empty` tells the user what to do, so a picture leaves it out */
    bool beside_page;  /* the window has it in a panel, and not among the page's charts */
    GArray *marks;     /* of CrdMark */
    GArray *legend;    /* of CrdLegendItem */
    /* Of const char *. A grid has no headings, only a size. */
    GPtrArray *panel_titles;
    GPtrArray *row_titles;
    GPtrArray *column_titles;
    int n_rows;    /* that it leaves room for */
    int n_columns; /* of bars, 2 if each row is two marks: a seat's, and that of one beside it */
    union {
        bool one_list; /* bars whose order matters stay in one column */
        bool is_list;  /* a formula whose pieces all have one width */
        int n_slots;   /* with those that are left out */
        CrdPlot *plot; /* of lines */
    };

    CrdBarUnit bar_unit; /* compared bars are of shares, whatever this says */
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
/* An item of the legend that has no swatch. */
void crd_chart_add_words(CrdChart *chart, const char *text);
void crd_chart_add_title(CrdChart *chart, GPtrArray *titles, const char *text);

static inline int crd_chart_n_marks(const CrdChart *chart)
{
    return (int)chart->marks->len;
}

static inline CrdMark *crd_chart_mark(const CrdChart *chart, int index)
{
    return &g_array_index(chart->marks, CrdMark, index);
}

/* No mark may be added or removed meanwhile. */
/* NOLINTBEGIN(*-macro-parentheses): `mark` is declared here */
#define CRD_FOR_EACH_MARK(mark, chart)                                                             \
    for (CrdMark *mark = (void *)(chart)->marks->data;                                             \
         mark && mark < crd_chart_mark(chart, crd_chart_n_marks(chart)); mark++)
/* NOLINTEND(*-macro-parentheses) */

/* −1 if it has none with the key. */
int crd_chart_find_mark(const CrdChart *chart, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdChart, crd_chart_free)
