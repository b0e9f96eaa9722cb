/* What to tell somebody who tries a word that events do not have: each thing that it may mean. All
 * of these look at the parser's next token. */
#pragma once

#include "notation/event-tokens.h"

/* Whether there is a hint for it where a test starts, as a verb, or as a hand. */
bool crd_word_is_tried(const CrdParser *parser);
bool crd_verb_is_tried(const CrdParser *parser);
bool crd_hand_is_tried(const CrdParser *parser);

bool crd_fail_at_tried_verb(CrdParser *parser);
bool crd_fail_at_tried_hand(CrdParser *parser);

/* These take any token: one that starts no test, and one that follows a test where `what` should.
 */
bool crd_fail_at_unknown_test(CrdParser *parser);
bool crd_fail_after_test(CrdParser *parser, const char *what);

bool crd_fail_at_seat_in_filter(CrdParser *parser);
