/* What a mark stands for. A mark's key only names it: nothing is read back out of one. */
#pragma once

#include "core/dimension.h"
#include "count/events.h"
#include "question/holding.h"
#include "question/view.h"

typedef enum {
    CRD_SUBJECT_NONE,
    CRD_SUBJECT_HOLDING,
    CRD_SUBJECT_BOARDS,
    CRD_SUBJECT_HITS,
    CRD_SUBJECT_CARD,
    CRD_SUBJECT_CARDS,
    CRD_SUBJECT_SEAT,
    CRD_SUBJECT_RESULT,
    CRD_SUBJECT_CHOICE,
    CRD_SUBJECT_DEALS,
    CRD_SUBJECT_POT,
    CRD_SUBJECT_COLUMN, /* of a table that can be sorted */
    CRD_SUBJECT_BAND,
    CRD_SUBJECT_FACTOR, /* or any other piece of a working */
} CrdSubjectKind;

/* Some deals, as a share of others. */
typedef struct {
    CrdEventCell cell;
    CrdEventCell among;
    bool either; /* in place of the cell: those with the event or the condition */
} CrdDealShare;

/* What a pot and a bet ask for, and then what is set against that. */
typedef enum {
    CRD_POT_NEEDED,
    CRD_POT_DEFENCE,
    CRD_POT_BLUFFS,
    CRD_POT_CALL_VALUE,
    CRD_POT_COMBOS,   /* those that go on, or a group's */
    CRD_POT_HEADLINE, /* the page's own figure */
} CrdPotFigure;

/* The equities from `low` up to `high`, in thousandths. Only 1,000 itself is within. */
typedef struct {
    int low;
    int high;
} CrdBand;

typedef struct {
    CrdSubjectKind kind;
    union {
        CrdHolding holding;
        struct {
            CrdCell cell;
            bool in_histogram; /* so the cell is this one value */
            CrdDimension dimension;
            int value;
        } boards;
        struct {
            int bar;
            bool later;
            bool beside; /* it is of `seat`, and not of the seat in view */
            CrdSeat seat;
        } hits;
        CrdSeat seat;
        struct {
            CrdSeat seat;
            CrdResult result;
        } showdown;
        CrdCard card;
        struct {
            CrdCardSet cards;      /* a board or a combo */
            CrdStagedCards staged; /* the same, as they are shown */
        };
        struct {
            int n;
            int k;
        } choice;
        CrdDealShare deals;
        int column;
        CrdBand band;
        CrdPotFigure pot;
        CrdChartId explained_in; /* of a factor: its list, or else the whole working */
    };
} CrdSubject;

static inline CrdSubject crd_cards_subject(CrdStagedCards staged)
{
    return (CrdSubject){CRD_SUBJECT_CARDS, .cards = crd_staged_cards(&staged), .staged = staged};
}
