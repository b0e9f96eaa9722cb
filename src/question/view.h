/* What is asked of a scenario, and how the answer is shown. Plain values: copy them freely. */
#pragma once

#include "core/scenario.h"
#include "count/precision.h"
#include "pages/page-names.h"

#define CRD_PAGE_CONSTANT(name, NAME) CRD_PAGE_##NAME,
typedef enum { CRD_FOR_EACH_PAGE(CRD_PAGE_CONSTANT) CRD_N_PAGES } CrdPage;

/* The page of a view that names none. */
#define CRD_DEFAULT_PAGE CRD_PAGE_BOARDS

/* The charts that stand outside any one page's layout. */
#define CRD_CHART_GRID "grid"
#define CRD_CHART_CARDS "cards"

typedef struct {
    char text[32];
} CrdChartId;

/* Names a mark across recounts. */
typedef struct {
    CrdChartId chart; /* empty for no mark */
    char key[64];
} CrdMarkId;

/* Room for the options of one page, whose type only that page knows. */
typedef struct {
    _Alignas(int64_t) unsigned char bytes[64];
} CrdOptions;

/* What to count. Every page keeps its options while another is on show. */
typedef struct {
    CrdPage page;
    CrdSeat player;    /* whose hands are shown */
    bool names_player; /* a command chose that seat, so a page may not show another in its place */
    bool all_ranges;   /* count whole deals, so that the other seats' ranges remove cards */
    CrdPrecision precision;
    CrdOptions options[CRD_N_PAGES];
} CrdQuestion;

/* Gives a page's options their type: crd_NAME_options(view) to read, and crd_NAME_edit(view). */
#define CRD_DEFINE_OPTIONS(Type, name, page)                                                       \
    G_STATIC_ASSERT(sizeof(Type) <= sizeof(CrdOptions));                                           \
    static inline const Type *crd_##name##_options(const CrdView *view)                            \
    {                                                                                              \
        return (const void *)&view->question.options[page];                                        \
    }                                                                                              \
    static inline Type *crd_##name##_edit(CrdView *view) /* NOLINT(*-macro-parentheses) */         \
    {                                                                                              \
        return (void *)&view->question.options[page];                                              \
    }

/* Which of the answer's charts are on show. A name that the answer lacks is passed over. */
typedef struct {
    bool working;        /* the panel that derives the selected figure */
    bool working_column; /* tables give each row's working too */
    bool table_only;     /* no picture will be drawn, so what only a picture shows is not counted */
    CrdMarkId selected;
    CrdChartId solo;  /* the chart that fills the page; empty for all of them */
    int first_listed; /* where the list of cards behind the selected mark starts */
} CrdLayout;

enum { CRD_MOST_REVEALED = 32 };

/* Figures hidden so that a class can guess first. */
typedef struct {
    bool on;
    bool headline_revealed;
    int n_revealed;
    uint32_t revealed[CRD_MOST_REVEALED]; /* hashes of marks; the oldest goes when it is full */
    /* A lesson's step is answered: the working of a revealed mark shows, and the result, if there
     * is one, takes the headline's place, even when nothing is hidden. */
    bool answered;
    char result[128];
} CrdConcealment;

/* All that a report depends on, besides its scenarios. A file keeps the first two. */
typedef struct {
    CrdQuestion question;
    CrdLayout layout;
    CrdMarkId pointed; /* only on a page that answers pointing with other charts */
    CrdConcealment concealment;
} CrdView;

bool crd_layout_equal(const CrdLayout *a, const CrdLayout *b);
bool crd_concealment_equal(const CrdConcealment *a, const CrdConcealment *b);

CrdChartId crd_chart_id(const char *text);
CrdMarkId crd_mark_id(const char *chart, const char *key);
bool crd_mark_id_is(const CrdMarkId *id, const char *chart, const char *key);
