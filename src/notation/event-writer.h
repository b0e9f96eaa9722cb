/* Writes a tree of tests as text that reads back with the same meaning. */
#pragma once

#include "core/filter.h"

/* Without the tests that follow it; NULL gives "". Ranges are written for the deck. It looks at no
 * span, and writes any set of values, so the tree may be made by hand. */
char *crd_write_test(const CrdTest *test, CrdDeck deck);

/* "QQ+,AKs" */
char *crd_write_combos(const CrdComboSet *combos, CrdDeck deck);

/* "K83", of a test that `is_ranks`. */
CrdName crd_write_ranks(const CrdTest *test);
