/* A question of events, cut into facts. Each fact is about the board alone, about one hand on one
 * street, or about who wins on one street. So it can be found for many deals at once, and a deal's
 * cell follows from its set of facts. */
#pragma once

#include "count/boards/skeleton.h"
#include "count/general/pot-shares.h"

typedef uint64_t CrdFactSet;

/* The last six bits of a set say how a hand stands on each street. */
enum { CRD_MOST_FACTS = 58 };

typedef enum { CRD_FACT_OF_BOARD, CRD_FACT_OF_HAND, CRD_FACT_OF_WINNERS } CrdFactKind;

typedef struct {
    CrdFactKind kind;
    const CrdTest *test; /* NULL for one binary digit of a key of a hand */
    CrdKeyKind key;
    int digit;
    int street; /* of a hand or the winners; 0 for what a seat holds */
} CrdFact;

/* Immutable. It borrows the scenario's ranges and events. */
typedef struct {
    CrdScenario scenario; /* known cards past the last street that takes part are dead here */
    CrdKeyList keys;
    CrdEventScope scope;
    int last; /* street, or 0 for no board */
    int n_values[CRD_MOST_KEYS];
    int n_cells;

    /* 0 where there are too many. Each deal is then tested by itself. */
    int n_facts;
    bool are_too_many;
    CrdFact facts[CRD_MOST_FACTS];
    CrdFactSet of_board;
    CrdFactSet of_seat[CRD_MAX_SEATS];  /* those that its hand can make true */
    CrdFactSet of_hands[CRD_RIVER + 1]; /* by street */
    CrdStreetSet showdowns;
    CrdSeatSet singled_out; /* the seats that are named other than by `anyone holds` */
    CrdFactSet by_winners[CRD_RIVER + 1][CRD_N_SEAT_SETS];

    GPtrArray *tests;
    CrdSkeleton *event;
    CrdSkeleton *given;
    int first_digits[CRD_MOST_KEYS + 1]; /* the keys' facts follow those of the events */
} CrdFacts;

CrdFacts *crd_facts_new(const CrdScenario *scenario, const CrdKeyList *keys);
void crd_facts_free(CrdFacts *facts);

CrdFactSet crd_facts_of_combo(const CrdFacts *facts, CrdCombo combo);
CrdFactSet crd_facts_of_outcome(const CrdFacts *facts, CrdStreet street, CrdOutcome outcome);

/* Cells are numbered by the first key, the second, the condition and then the event. */
enum { CRD_CELL_EVENT = 1, CRD_CELL_GIVEN = 2, CRD_CELLS_IN_ROW = 4 };

int crd_cell_of_deal(const CrdFacts *facts, const CrdDeal *deal);

/* The first cell with the keys of these facts, and then which of the row's they are. */
static inline int crd_row_of_facts(const CrdFacts *facts, CrdFactSet set)
{
    const int *first = facts->first_digits;
    const int digits = (int)(set >> first[0]) & ((1 << (first[2] - first[0])) - 1);
    const int second = digits >> (first[1] - first[0]);
    return ((digits ^ second << (first[1] - first[0])) * facts->n_values[1] + second) *
           CRD_CELLS_IN_ROW;
}

static inline int crd_column_of_facts(const CrdFacts *facts, CrdFactSet set)
{
    return crd_skeleton_holds(facts->given, set) * CRD_CELL_GIVEN +
           crd_skeleton_holds(facts->event, set) * CRD_CELL_EVENT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdFacts, crd_facts_free)
