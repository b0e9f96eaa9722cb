/* What the readers of a range's layouts share: the weights so far, faults and notices. */
#pragma once

#include "core/range.h"
#include "notation/lines.h"
#include "notation/type-set.h"

typedef enum {
    CRD_DOUBT_ROUNDING,
    CRD_DOUBT_IDLE_PLUS,
    CRD_DOUBT_OPEN_DASH,
    CRD_DOUBT_DECIMAL_COMMA,
    CRD_DOUBT_ONE_NUMBER,
    CRD_DOUBT_OVERRIDDEN,
    CRD_DOUBT_LABEL,
    CRD_DOUBT_NO_LABEL,
    CRD_DOUBT_WEIGHT_FIRST,
    CRD_DOUBT_IDLE_EXCEPTION,
    CRD_DOUBT_NOT_IN_DECK,
    CRD_DOUBT_TITLE,
    CRD_DOUBT_SHORT_ROW,
    CRD_DOUBT_PERCENTAGES,
    CRD_DOUBT_FRACTIONS,
    CRD_DOUBT_COMBOS,
    CRD_DOUBT_IDLE_COLUMN,
    CRD_N_DOUBTS
} CrdDoubt;

/* Hands are named by whole types, or as one card from each of two sets. */
typedef struct {
    CrdTypeSet types;
    CrdCardSet first;
    CrdCardSet second;
    bool keeps_gap; /* the first card is `gap` ranks above the second */
    int gap;
} CrdHands;

static inline CrdHands crd_hands_of_type(CrdType type)
{
    CrdHands hands = {0};
    crd_type_set_add(&hands.types, type);
    return hands;
}

/* Each combo once. Returns how many. */
int crd_hands_list(const CrdHands *hands, CrdCombo combos[static CRD_N_COMBOS]);

typedef struct {
    double weight;
    size_t turn; /* which term set it, from 1 */
} CrdSetting;

/* For each number of combos, the best types that fit in it. Listed at the first use of “15%”. */
typedef struct {
    int n_combos; /* of the deck */
    uint8_t n_types[CRD_N_COMBOS + 1];
    CrdTypeSet types[CRD_N_TYPES + 1]; /* the best n */
} CrdBestHands;

/* A term with a weight between 0 and 1, which a later term may undo unnoticed. */
typedef struct {
    CrdHands hands;
    double weight;
    CrdSlice name;
} CrdWatchedTerm;

/* A slice as a message shows it. */
typedef struct {
    char text[168];
} CrdQuote;

CrdQuote crd_quote(CrdSlice slice);

/* Which range to read, of a text that holds several. */
typedef struct {
    const char *name;  /* its path or a tail of it; NULL for none */
    guint number;      /* or its place among the names, from 1; 0 for none */
    GPtrArray *names;  /* filled in: what the text offers. NULL if it has no names */
    const char *title; /* filled in: the chosen one's own name, which `names` keeps */
} CrdRangeChoice;

enum { CRD_MOST_PENDING = 256, CRD_MOST_WATCHED = 256 };

/* The later setting wins. So that wide terms stay cheap, a term sets types and not their combos,
 * and waits in a batch, of which only the last term to name a type is written. */
typedef struct {
    const char *text; /* NULL while the slices come from elsewhere, and so have no place */
    CrdDeck deck;
    GError **error;
    CrdRangeChoice choice;
    CrdSlice terms;   /* the part of the text that is the range, if that is a list of terms */
    bool literal;     /* each term stands for itself, whatever its neighbours suggest */
    bool any_weight;  /* however small */
    bool interpreted; /* a literal reading of the text would differ */
    size_t n_turns;
    CrdSetting types[CRD_N_TYPES];
    CrdSetting combos[CRD_N_COMBOS];
    struct {
        CrdTypeSet types;
        CrdSetting setting;
    } pending[CRD_MOST_PENDING];
    int n_pending;
    CrdBestHands best;
    CrdWatchedTerm watched[CRD_MOST_WATCHED];
    int n_watched;
    struct {
        CrdQuote first;
        int count;
    } doubts[CRD_N_DOUBTS];
} CrdRangeReading;

CrdRangeReading *crd_reading_new(const char *text, CrdDeck deck, GError **error);
void crd_reading_free(CrdRangeReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRangeReading, crd_reading_free)

void crd_reading_set(CrdRangeReading *reading, const CrdHands *hands, double weight);

/* The same, with a notice if the deck has none of the hands or later terms override them all. */
void crd_reading_set_named(CrdRangeReading *reading, const CrdHands *hands, double weight,
                           CrdSlice name);

/* Ends the watch on the terms from `first` on, before the text that they are in goes. */
void crd_reading_settle(CrdRangeReading *reading, int first);

typedef bool (*CrdLayoutReader)(CrdRangeReading *reading);

/* Reads a part as if it were the whole text. A fault keeps its place in the whole. */
bool crd_reading_read_part(CrdRangeReading *reading, CrdSlice part, CrdLayoutReader read);

/* Takes the array of names, with / between the parts of each, and finds the chosen one. A single
 * range needs no choice. The error lists the names. */
bool crd_reading_choose(CrdRangeReading *reading, GPtrArray *names, guint *index);

/* However often a doubt comes up, it makes one notice. */
void crd_reading_doubt(CrdRangeReading *reading, CrdDoubt doubt, CrdSlice place);

/* Both set the error and return false. In the second, `format` has one %s, which quotes the place.
 */
bool crd_reading_fail_at(const CrdRangeReading *reading, CrdSlice place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool crd_reading_fail(const CrdRangeReading *reading, CrdSlice place, const char *format);

/* Gives the range within the deck. `notices` may be NULL. */
void crd_reading_finish(CrdRangeReading *reading, CrdRange *range, GPtrArray *notices);
