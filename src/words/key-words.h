/* The keys that deals are split by, in words. */
#pragma once

#include "core/event.h"

/* "Pairing", "How many of the hearts", "Your made hand". A seat's name in it is the user's text. */
char *crd_key_title(const CrdKey *key, const CrdScenario *scenario);

/* "One pair", "3", "AKs", "Win" */
const char *crd_key_value_label(const CrdKey *key, int value);
