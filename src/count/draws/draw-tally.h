/* What is known of a plain draw after some of the deck's cards have been decided: how many of each
 * counted set it has, and which tests that settles. Tallies that can no longer end differently are
 * the same bytes. */
#pragma once

#include "count/event-cells.h"

/* Cards that every test and key treats alike. */
typedef struct {
    CrdCardSet cards;
    CrdCardSet later; /* those of the piles after it */
} CrdPile;

typedef struct CrdTallying CrdTallying;

/* The question's scenario is a draw that is no board, and the question outlives the result. */
CrdTallying *crd_tallying_new(const CrdEventQuestion *question);
void crd_tallying_free(CrdTallying *tallying);

/* Of CrdPile, in the order to decide them. */
const GArray *crd_tallying_piles(const CrdTallying *tallying);
/* In bytes. A tally starts as so many zeros. */
size_t crd_tally_size(const CrdTallying *tallying);

static inline int crd_tally_n_cards(const uint8_t *tally)
{
    return tally[0];
}

void crd_tally_take(const CrdTallying *tallying, uint8_t *tally, const CrdPile *pile, int n_cards);
/* Once every pile is decided. */
CrdEventCell crd_tally_cell(const CrdTallying *tallying, const uint8_t *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTallying, crd_tallying_free)
