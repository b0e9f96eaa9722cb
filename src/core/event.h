/* What events mean: the seats and streets that they name, and whether one deal does them. */
#pragma once

#include "core/scenario.h"

/* A bit for each street's value. */
typedef unsigned CrdStreetSet;

typedef enum {
    CRD_KEY_DIMENSION,
    CRD_KEY_COUNT, /* of the board's cards that are in a set, which may be a suit */
    CRD_KEY_MADE,
    CRD_KEY_CATEGORY,
    CRD_KEY_TYPE,
    CRD_KEY_RESULT,
} CrdKeyKind;

/* What deals are split by, on the scenario's street. Its values are numbers from 0: a dimension's,
 * a number of cards, a CrdMade, a CrdCategory, a CrdType or a CrdResult. */
typedef struct {
    CrdKeyKind kind;
    union {
        CrdDimension dimension;
        CrdSeat seat;
    };
    CrdCardSet cards;
    int draw; /* the size of the plain draw that it splits, if any: see crd_keys_for() */
} CrdKey;

enum { CRD_MOST_KEYS = 2 };

typedef struct {
    int length;
    CrdKey keys[CRD_MOST_KEYS];
} CrdKeyList;

/* The keys as they split this scenario's deals. In a draw that is no board, a key has more numbers
 * of cards, and a value of `suit-pattern` is a place in crd_suit_patterns(). */
CrdKeyList crd_keys_for(CrdKeyList keys, const CrdScenario *scenario);

static inline bool crd_key_is_of_long_suits(const CrdKey *key)
{
    return key->kind == CRD_KEY_DIMENSION && key->draw > 0;
}

/* For such a key. */
int crd_key_value_of_pattern(const CrdKey *key, CrdSuitPattern pattern);

int crd_key_n_values(const CrdKey *key);
bool crd_key_lists_equal(const CrdKeyList *a, const CrdKeyList *b);

/* What takes part in the deals of a question. */
typedef struct {
    CrdSeatSet seats;
    CrdStreetSet streets;
} CrdEventScope;

/* The street that a test which is no operator looks at. */
static inline CrdStreet crd_test_street(const CrdTest *test, const CrdScenario *scenario)
{
    return test->street ? (CrdStreet)test->street : scenario->street;
}

/* The seats for which a test of a seat may hold: its own, or those of `anyone`. */
CrdSeatSet crd_test_subjects(const CrdTest *test, const CrdScenario *scenario);

/* The seats and streets that it names. `test` may be NULL. */
CrdEventScope crd_test_scope(const CrdTest *test, const CrdScenario *scenario);
CrdEventScope crd_key_scope(const CrdKey *key, const CrdScenario *scenario);
/* The scenario's street, and those that its filter names. */
CrdStreetSet crd_scenario_streets(const CrdScenario *scenario);
/* The first of those that is not all known, or else the scenario's. Its cards come next. */
CrdStreet crd_scenario_next_street(const CrdScenario *scenario);
/* Then a board can pass the filter in several ways, or in some and not in others. */
static inline bool crd_filter_names_earlier_street(const CrdScenario *scenario)
{
    return crd_scenario_streets(scenario) != 1U << scenario->street;
}

/* Those of the scenario's filter, event and condition and of the keys, and the seats that take part
 * in any case. */
CrdEventScope crd_question_scope(const CrdScenario *scenario, const CrdKeyList *keys);

/* A plain draw lies as the board of its scenario's street. */
typedef struct {
    CrdCardSet hands[CRD_MAX_SEATS];  /* 0 for a seat that takes no part */
    CrdCardSet boards[CRD_RIVER + 1]; /* by street; 0 for one that takes no part */
} CrdDeal;

/* The live seats that have the best hand with the cards of that street. */
CrdSeatSet crd_deal_winners(const CrdDeal *deal, CrdStreet street, const CrdScenario *scenario);

/* The bars of which a test of what a seat makes wants one. */
CrdHitBars crd_test_bars(const CrdTest *test, CrdDeck deck);
/* For a test of a result, where these seats have the best hand. */
bool crd_test_passes_winners(const CrdTest *test, const CrdScenario *scenario, CrdSeatSet winners);

/* The deal has all that the test or key names. A NULL test holds. */
bool crd_test_holds(const CrdTest *test, const CrdScenario *scenario, const CrdDeal *deal);
int crd_key_value(const CrdKey *key, const CrdScenario *scenario, const CrdDeal *deal);
