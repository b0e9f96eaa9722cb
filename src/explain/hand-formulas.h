/* The five-card poker hands of a fresh deck, as every textbook counts them. */
#pragma once

#include "explain/working-builder.h"

/* Adds a term for each of these values of the dimension `hand`. */
void crd_add_hand_formulas(CrdDerivation *route, CrdValueSet hands, CrdDeck deck);
