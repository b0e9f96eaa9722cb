/* Clicking writes text: an event after one change. The rest of it stays as it was typed. */
#pragma once

#include "core/scenario.h"

typedef enum {
    CRD_EDIT_REPLACE,
    CRD_EDIT_NOTHING,
    /* These take a test together with any `not` before it. */
    CRD_EDIT_NEGATE,
    CRD_EDIT_REMOVE,
    CRD_EDIT_AND,
    CRD_EDIT_OR,
    /* These are of the `and` or `or` before the operand. */
    CRD_EDIT_REJOIN, /* by the other word */
    CRD_EDIT_GROUP,  /* the two operands beside it */
    /* Of a chain that is an operand of the same word. */
    CRD_EDIT_UNGROUP,
} CrdEditKind;

typedef struct {
    CrdEditKind kind;
    const CrdTest *at;   /* in the event */
    const CrdTest *with; /* what replaces it, or is added */
} CrdEventEdit;

/* Reads the text as the scenario's event, or its condition. */
bool crd_read_question_part(const char *text, bool is_given, CrdScenario *scenario, GError **error);

/* `event` is NULL for the first test that is added. */
char *crd_event_text_edited(const CrdFilter *event, CrdEventEdit edit, CrdDeck deck);

/* The seat's number once `removed` has left a table that now has `n_seats`. Its own is the first
 * that the table lacks, so that no other player is taken for it. */
int crd_seat_after_removal(int seat, CrdSeat removed, int n_seats);
/* Puts the event and the condition in those numbers. The scenario is already without the seat. */
bool crd_renumber_events(CrdScenario *scenario, CrdSeat removed, GError **error);

static inline bool crd_test_is_of_seat(const CrdTest *test)
{
    return test->kind >= CRD_TEST_HOLDS;
}

static inline bool crd_test_is_chain(const CrdTest *test)
{
    return test->kind == CRD_TEST_ALL_OF || test->kind == CRD_TEST_ANY_OF;
}

/* Whether the tests say the same in the same way. The tests that follow do not count. */
bool crd_tests_alike(const CrdTest *a, const CrdTest *b, CrdDeck deck);
/* NULL for the root. */
const CrdTest *crd_test_parent(const CrdTest *root, const CrdTest *test);
