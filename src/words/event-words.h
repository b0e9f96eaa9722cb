/* An event as a clause: "you make a set or better on the flop". The seats' names in it are the
 * user's text. */
#pragma once

#include "core/event.h"

/* `event` is not NULL. It need not pass crd_event_check(). */
char *crd_event_in_words(const CrdFilter *event, const CrdScenario *scenario);
/* The same for one of its tests, without those that follow, or for the opposite of that. */
char *crd_test_in_words(const CrdTest *test, bool negated, const CrdScenario *scenario);

/* What a seat makes or holds: "a set or better"; "QQ+,AK", or a long range by its size. */
char *crd_hand_in_words(int bar, bool or_better);
char *crd_combos_in_words(const CrdComboSet *combos, CrdDeck deck);
