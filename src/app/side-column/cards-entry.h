/* The cards of one role as text, with its name beside it and any fault under it. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_CARDS_ENTRY (crd_cards_entry_get_type())
G_DECLARE_FINAL_TYPE(CrdCardsEntry, crd_cards_entry, CRD, CARDS_ENTRY, CrdPart)

/* Once it has its model. It drops any half-typed text. */
void crd_cards_entry_set_role(CrdCardsEntry *self, CrdRole role);
