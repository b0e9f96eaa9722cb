/* What the readers of a range's layouts share: the weights so far, faults and notices. */
#pragma once

#include "fault.h"
#include "range.h"
#include "type-set.h"

typedef enum {
    CRD_DOUBT_ROUNDING,
    CRD_DOUBT_IDLE_PLUS,
    CRD_DOUBT_OPEN_DASH,
    CRD_DOUBT_DECIMAL_COMMA,
    CRD_DOUBT_WEIGHT_FIRST,
    CRD_DOUBT_IDLE_EXCEPTION,
    CRD_DOUBT_NOT_IN_DECK,
    CRD_DOUBT_TITLE,
    CRD_DOUBT_SHORT_ROW,
    CRD_DOUBT_PERCENTAGES,
    CRD_DOUBT_FRACTIONS,
    CRD_N_DOUBTS
} CrdDoubt;

/* Hands are named by whole types, or one combo at a time. */
typedef struct {
    CrdTypeSet types; /* empty for a combo */
    CrdCombo combo;
} CrdHands;

typedef struct {
    double weight;
    size_t turn; /* which term set it, from 1 */
} CrdSetting;

/* The best n types, and how many combos they have, for each n. Listed at the first use of “15%”. */
typedef struct {
    int length;
    CrdTypeSet types[CRD_N_TYPES + 1];
    int n_combos[CRD_N_TYPES + 1];
} CrdBestHands;

enum { CRD_MOST_PENDING = 256 };

/* The later setting wins. So that wide terms stay cheap, a term sets types and not their combos,
 * and waits in a batch, of which only the last term to name a type is written. */
typedef struct {
    const char *text;
    CrdDeck deck;
    size_t n_turns;
    CrdSetting types[CRD_N_TYPES];
    CrdSetting combos[CRD_N_COMBOS];
    struct {
        CrdTypeSet types;
        CrdSetting setting;
    } pending[CRD_MOST_PENDING];
    int n_pending;
    CrdBestHands best;
    struct {
        CrdSpan first;
        int count;
    } doubts[CRD_N_DOUBTS];
} CrdRangeReading;

static inline CrdSpan crd_reading_span(const CrdRangeReading *reading, const char *start,
                                       const char *end)
{
    return (CrdSpan){start - reading->text, end - reading->text};
}

void crd_reading_set(CrdRangeReading *reading, const CrdHands *hands, double weight);

/* However often a doubt comes up, it makes one notice. */
void crd_reading_doubt(CrdRangeReading *reading, CrdDoubt doubt, CrdSpan span);

/* `format` has one %s, for the text of the span. Returns false. */
bool crd_reading_fail(const CrdRangeReading *reading, CrdSpan span, const char *format,
                      GError **error);

/* Gives the range within the deck. `notices` may be NULL. */
void crd_reading_finish(CrdRangeReading *reading, CrdRange *range, GPtrArray *notices);
