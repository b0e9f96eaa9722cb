/* The working behind a figure: a sum of products, with every factor explained. */
#pragma once

#include "count/boards/board-count.h"
#include "question/holding.h"

typedef struct {
    char *expression; /* in the calculator's language, binding as one factor: "391", "C(4,2)^2" */
    double value;
    char *words;      /* "sets of four ranks with three in a straight" */
    bool enumerated;  /* a count with no formula behind it, and said to be so */
    bool is_fraction; /* 1/3, which no decimals would write exactly */
    bool is_chance;   /* so it needs more decimals than a weight */
    GPtrArray *items; /* of char *: what it counts, such as sets of ranks; NULL if it has no list */
    GPtrArray *item_keys; /* the items for CSV and JSON, if they are in the user's language */
} CrdFactor;

typedef struct {
    bool subtracted;
    char *words;        /* what the product counts: "one pair"; may be NULL for an only term */
    GPtrArray *factors; /* of CrdFactor; never empty */
    double value;       /* their product */
} CrdTerm;

/* One route to a figure. */
typedef struct {
    char *name; /* "Directly", "By complement", "In a fresh deck"; may be NULL for an only route */
    GPtrArray *terms;   /* of CrdTerm; empty for a figure of 0, which the remark explains */
    char *remark;       /* a sentence, such as that no formula was derived; may be NULL */
    double enumerated;  /* the engine's count, which the value must equal */
    double whole;       /* what it is a share of */
    bool by_difference; /* `enumerated` is the whole less the rest, and only as precise as that */
    bool is_of_whole;   /* it counts what a ratio divides by */
    bool of_chips;      /* it counts nothing, is no share, and may be negative */
    bool unchecked; /* it only puts the engine's counts together, so agreeing would prove nothing */
    /* Of whole deals: the engine's figure, which may be too large for the doubles above. If it is
     * an estimate, the terms count the deals that were drawn. All zero for any other route. */
    CrdShare counted;
} CrdDerivation;

/* A chance, as one count over another. Its texts are kept in its working's strings. */
typedef struct {
    const char *name; /* "P(A | B)"; NULL where the working is of a count alone */
    CrdShare share;
    const char *part_words; /* "deals with A and B" */
    const char *whole_words;
    CrdShare lowest; /* the same fraction in lowest terms; all zero if that is no shorter */
    CrdShare chance; /* as the page gives it, which for an estimate has a margin */
} CrdRatio;

typedef struct {
    char *subject; /* "one pair, 3 of one suit, 3 to a straight" */
    GPtrArray
        *derivations; /* of CrdDerivation; the first is the one that gives the figure on show */
    GStringChunk *strings; /* for the digits of large counts */
    CrdRatio ratio;
} CrdWorking;

/* The matching boards in the cell; a cell with no values is all of them. `counts` are the
 * scenario's, of boards or of deals. */
CrdWorking *crd_boards_working(const CrdScenario *scenario, const CrdBoardCounts *counts,
                               bool deals, const CrdCell *cell);

/* "one pair, among the matching boards" */
char *crd_boards_subject(const CrdScenario *scenario, const CrdCell *cell);

/* The live combos of a holding, or of all hands for NULL; then, where they differ from that, the
 * fresh deck's and the weight in the range. */
CrdWorking *crd_hands_working(const CrdScenario *scenario, CrdSeat seat,
                              const CrdHandCounts *counts, const CrdHolding *holding);

typedef struct {
    const char *subject;
    CrdDeck deck;
    bool one_board;
    const CrdHandCounts *hands;
    const double *by_combo; /* the deals in which each combo makes the hand */
    CrdTally total;
} CrdHitsQuestion;

CrdWorking *crd_hits_working(const CrdHitsQuestion *question);

static inline const CrdDerivation *crd_working_route(const CrdWorking *working, guint index)
{
    return working->derivations->pdata[index];
}

static inline const CrdTerm *crd_route_term(const CrdDerivation *route, guint index)
{
    return route->terms->pdata[index];
}

static inline const CrdFactor *crd_term_factor(const CrdTerm *term, guint index)
{
    return term->factors->pdata[index];
}

/* The sum of the terms, from the factors alone. */
double crd_route_value(const CrdDerivation *route);

/* That sum and what it is a share of, or the route's figure of whole deals. */
CrdShare crd_route_result(const CrdDerivation *route);

static inline bool crd_route_is_drawn(const CrdDerivation *route)
{
    return route->counted.part.kind == CRD_COUNT_ESTIMATE;
}

void crd_working_free(CrdWorking *working);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdWorking, crd_working_free)
