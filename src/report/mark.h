/* A bar, a cell or a point: what it stands for and its figures, which are put into words last. */
#pragma once

#include "question/subject.h"
#include "words/numbers.h"

/* What a colour means. The theme says what it is. */
typedef enum {
    CRD_TONE_ACCENT,
    CRD_TONE_MORE,
    CRD_TONE_LESS,
    CRD_TONE_NEUTRAL,
    CRD_TONE_SAMPLE, /* what was observed, beside what is exact */
    CRD_TONE_FIRST_SEAT,
    CRD_TONE_FIRST_GROUP = CRD_TONE_FIRST_SEAT + CRD_MAX_SEATS,
    CRD_N_TONES = CRD_TONE_FIRST_GROUP + CRD_N_GROUP_COLOURS,
} CrdTone;

static inline CrdTone crd_seat_tone(CrdSeat seat)
{
    return (CrdTone)(CRD_TONE_FIRST_SEAT + (int)seat);
}

static inline CrdTone crd_group_tone(int colour)
{
    return (CrdTone)(CRD_TONE_FIRST_GROUP + colour);
}

typedef CrdFigure (*CrdShareFormat)(CrdShare share);

/* A figure and the way to write it, or else only a text. All zero for none. */
typedef struct {
    CrdShareFormat format;
    CrdShare share;
    const char *pattern; /* "of %s"; NULL for the figure alone */
    const char *text;    /* of a figure that is drawn, once the report is finished */
} CrdDatum;

/* A line of a mark's description, and a field of its chart's table. */
typedef struct {
    const char *label; /* to translate; may be NULL */
    CrdDatum datum;
} CrdDetail;

enum { CRD_MOST_DETAILS = 4, CRD_LONGEST_RUN = 7, CRD_MOST_CARD_GROUPS = CRD_MAX_SEATS + 3 };

/* The row or column of a diagram's mark that takes in both sides of an event. */
enum { CRD_BOTH_SIDES = 2 };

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

/* The second series of a compared chart. Its texts are NULL where there is nothing to tell. */
typedef struct {
    CrdShare share;
    double shade;           /* the difference, from −1 to 1 against the chart's largest */
    const char *figure;     /* "85" */
    const char *both;       /* "85→88" */
    const char *difference; /* "+3" */
} CrdPinned;

/* Any text may be NULL, except the key. */
typedef struct {
    const char *key;
    CrdSubject subject;
    CrdShare share; /* what it is compared by */
    CrdPinned pinned;

    const char *label;
    const char *hint; /* after the label: "13 × 6" */
    CrdDatum before;  /* "78 →" */
    CrdDatum figure;
    CrdDatum after; /* "of 847,704" */
    CrdDatum extra; /* only where there is room: "7.98% · 1 in 12.5" */

    /* For hover, focus and screen readers. */
    const char *name; /* NULL for that of its subject, or else its label */
    int n_details;
    CrdDetail details[CRD_MOST_DETAILS];

    CrdTone tone;
    bool chosen; /* by the filter */
    bool selected;
    bool heading;   /* it only introduces others, so there is nothing to hide */
    bool concealed; /* draw no bar and no shade that would give its figure away */
    int panel;
    int row;
    int column;

    /* What its kind of chart draws. Every shade is from −1 to 1. */
    union {
        /* The bar of an estimate is on the scale of its share, whose margin gives it whiskers. */
        struct {
            double base;   /* grey: all boards, the fresh deck or the pinned share */
            double value;  /* colour: what matches, or is left */
            double marker; /* a tick across it, on the same scale */
            bool has_marker;
            bool minor; /* a part of the bar above it */
        } bar;          /* also of a panel's cell and of a slot */
        struct {
            bool lights; /* the grid shows which hands are lit */
            double fill; /* from 0 to 1 */
            double lit;  /* the part that makes the chosen hands, at most the fill */
            double gone; /* past the fill: what the seat's rules have taken away */
            int n_groups;
            struct {
                CrdTone tone;
                double fill;
            } groups[CRD_MOST_GROUPS]; /* parts of the fill, from its start */
        } range;
        struct {
            double shade;
            int length;
            CrdDot each[CRD_MOST_COMBOS_IN_TYPE];
        } dots;
        struct {
            int length;
            CrdCard cards[CRD_LONGEST_RUN];
        } run; /* in a group */
        struct {
            double size;                         /* as a share of all the deals */
            double tint;                         /* how much of its tone it has for what it is */
            double shade;                        /* and how much more for its figure */
        } region;                                /* of a table or a diagram */
        CrdCardSet groups[CRD_MOST_CARD_GROUPS]; /* of a deal */
        double heat;                             /* how deep its tone is, from 0 to 1 */
        bool struck;                             /* of cards */
        CrdPoint point;
        int order; /* of a column's heading: 1 if the rows rise by it, −1 if they fall, or 0 */
        const char *cells[CRD_MAX_SEATS + 1]; /* of a row of flops, after its figure */
    };
} CrdMark;

CrdDatum crd_datum(CrdShareFormat format, CrdShare share);
CrdDatum crd_datum_in(const char *pattern, CrdShareFormat format, CrdShare share);
CrdDatum crd_text_datum(const char *text);
char *crd_datum_in_words(const CrdDatum *datum);

void crd_mark_add_detail(CrdMark *mark, const char *label, CrdDatum datum);
/* A detail that gives the count, the percentage and the odds. */
void crd_mark_add_share(CrdMark *mark, const char *label, CrdShare share);

char *crd_mark_name(const CrdMark *mark);
char *crd_detail_in_words(const CrdDetail *detail);
/* Its name, then a line for each detail. */
char *crd_mark_description(const CrdMark *mark);
