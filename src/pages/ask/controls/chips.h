/* An event, or the keys of Split By, as a row of chips. */
#pragma once

#include "core/event.h"

typedef enum {
    /* These open a list of choices. */
    CRD_CHIP_WHO,
    CRD_CHIP_VERB,
    CRD_CHIP_WHAT,
    CRD_CHIP_STREET,
    CRD_CHIP_NOT,
    CRD_CHIP_JOINER,
    CRD_CHIP_BRACKET,
    /* These open a picker. */
    CRD_CHIP_CARDS,
    CRD_CHIP_HANDS,
    /* These act at once. */
    CRD_CHIP_ADD_AND,
    CRD_CHIP_ADD_OR,
    CRD_CHIP_EARLIER,
    CRD_CHIP_LATER,
} CrdChipKind;

typedef struct {
    CrdChipKind kind;
    char *label;
    /* The part of the event that it is about: for a joiner, the operand after it. NULL for a key.
     */
    const CrdTest *test;
    int place;        /* of its test among the event's, or of its key; otherwise −1 */
    CrdCardSet cards; /* that its picker starts from */
    bool faulty;      /* it asks what the scenario cannot answer */
} CrdChip;

/* A long event is shown so many tests at a time. */
enum { CRD_TESTS_IN_ROW = 12 };

/* Arrays of CrdChip, which borrow from the event. `first` is the place of the first test to show.
 * With no event, the one chip adds a test and reads `invitation`. */
GArray *crd_event_chips(const CrdFilter *event, const CrdScenario *scenario, int first,
                        const char *invitation);
GArray *crd_key_chips(const CrdKeyList *keys, const CrdScenario *scenario);

/* Of those that are no operator. `test` may be NULL. */
int crd_count_tests(const CrdTest *test);

/* `has A` and `hearts >= 3` count cards too, and have the same chips. Any other test is unchanged.
 */
CrdTest crd_test_as_card_count(const CrdTest *test);
