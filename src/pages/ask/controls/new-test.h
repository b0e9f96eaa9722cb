/* What a new chip starts as. */
#pragma once

#include "pages/ask/controls/event-edit.h"

/* The kinds of test that the verb chip chooses among. */
typedef enum {
    CRD_VERB_HOLD,
    CRD_VERB_MAKE,
    CRD_VERB_SHOW,
    CRD_VERB_DRAW,
    CRD_VERB_RESULT, /* one for each */
    /* Of the board: */
    CRD_VERB_IS = CRD_VERB_RESULT + CRD_N_RESULTS,
    CRD_VERB_COUNT,
    CRD_VERB_BRING,
    CRD_VERB_DIMENSION, /* one for each */
    CRD_N_VERBS = CRD_VERB_DIMENSION + CRD_N_DIMENSIONS,
} CrdVerb;

CrdVerb crd_verb_of(const CrdTest *test);
/* A common one, about you if about a seat, on the nearest street that it can look at. */
CrdTest *crd_usual_test(CrdVerb verb, CrdStreet street, CrdDeck deck);
/* Whether a plain draw of that size can be tested so, and a common such test. */
bool crd_draw_takes(CrdVerb verb, int draw);
CrdTest *crd_usual_test_of_draw(CrdVerb verb, const CrdScenario *scenario);

/* For the event or the condition, to be joined by `and` or by `or`. It is one that the question
 * lacks, and with which some deal still does both, if any of a few common tests is. */
CrdTest *crd_test_to_add(const CrdScenario *scenario, bool to_given, CrdEditKind joiner);
