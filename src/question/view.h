/* What to show of a scenario. A plain value: copy it freely. */
#pragma once

#include "core/scenario.h"

typedef enum {
    CRD_PAGE_HANDS,
    CRD_PAGE_BOARDS,
    CRD_PAGE_HITS,
    CRD_PAGE_EQUITY,
    CRD_PAGE_COUNTING,
    CRD_N_PAGES
} CrdPage;

/* The charts that stand outside any one page's layout. */
#define CRD_CHART_GRID "grid"
#define CRD_CHART_CARDS "cards"

/* The dimensions of the three-way table, which are also the histograms of a new view. */
enum { CRD_THREE_WAY = 1 << CRD_DIM_PAIRING | 1 << CRD_DIM_SUIT | 1 << CRD_DIM_STRAIGHT };

typedef struct {
    char text[32];
} CrdChartId;

/* Names a mark across recounts. */
typedef struct {
    CrdChartId chart; /* empty for no mark */
    char key[64];
} CrdMarkId;

/* The Counting page: k chosen from n. */
typedef struct {
    int n;
    int k;
    bool ordered;
} CrdChoice;

/* Deal, on the Boards page. The same seed and size always give the same sample. */
typedef struct {
    bool shown;
    uint32_t seed;
    int64_t size;
} CrdSampleView;

typedef struct {
    CrdStreet to;      /* also look again on this street, if it is later than the scenario's */
    bool categories;   /* the best five cards, in place of what the hole cards add */
    uint64_t chosen;   /* a bit for each selected bar */
    bool chosen_later; /* they are bars of the later street */
} CrdHitsView;

enum { CRD_MOST_REVEALED = 32 };

/* Figures hidden so that a class can guess first. */
typedef struct {
    bool on;
    bool headline_revealed;
    int n_revealed;
    uint32_t revealed[CRD_MOST_REVEALED]; /* hashes of marks; the oldest goes when it is full */
} CrdConcealment;

typedef struct {
    CrdPage page;
    CrdSeat player; /* whose hands are shown */
    CrdDimensionSet histograms;
    bool three_way;
    bool with_ranges;    /* Boards counts deals around the ranges, when there are any */
    bool working;        /* the panel that derives the selected figure */
    bool working_column; /* tables give each row's working too */
    CrdHitsView hits;
    CrdChoice choice;
    CrdSampleView sample;
    CrdConcealment concealment;
    CrdMarkId pointed; /* only on a page that answers pointing with other charts */
    CrdMarkId selected;
    CrdChartId solo;  /* the chart that fills the page; empty for all of them */
    int first_listed; /* where the list of cards behind the selected mark starts */
} CrdView;

CrdView crd_view_default(CrdPage page);
bool crd_view_equal(const CrdView *a, const CrdView *b);

CrdChartId crd_chart_id(const char *text);
CrdMarkId crd_mark_id(const char *chart, const char *key);
bool crd_mark_id_is(const CrdMarkId *id, const char *chart, const char *key);
