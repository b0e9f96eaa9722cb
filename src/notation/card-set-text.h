/* Sets of cards in events: {A K}, {2-6}, {hearts As}. */
#pragma once

#include "notation/event-tokens.h"

/* Reads the braces and what they hold. */
bool crd_parse_card_set(CrdParser *parser, CrdCardSet *cards);

/* One item of a set's list: a colour, a suit, broadway or the faces, a run of ranks, or a card. */
typedef struct {
    CrdCardSet cards;
    bool is_ranks; /* to be written as one rank, or as its lowest and highest */
} CrdCardSetItem;

/* A short list that makes up the set. Its items may overlap. Returns how many. */
int crd_card_set_items(CrdCardSet cards, CrdCardSetItem items[static CRD_N_CARDS]);

/* With the braces. `cards` is not empty. */
char *crd_write_card_set(CrdCardSet cards);
/* What counts them on the board: "hearts", "aces", "count {A K}". */
char *crd_write_count_of(CrdCardSet cards);
