/* A moment of a played hand as a scenario. */
#pragma once

#include "core/played-hand.h"

/* The ranges and rules that the user has given a hand's players, who keep them while they are not
 * at the table. Clear it when done. */
typedef struct {
    CrdWrittenRange *ranges[CRD_MAX_SEATS]; /* by the hand's players */
    CrdRules *rules[CRD_MAX_SEATS];
} CrdHandNotes;

void crd_hand_notes_set(CrdHandNotes *notes, int player, const CrdPlayer *seated);
/* From each seat that has a player's name. */
void crd_hand_notes_take(CrdHandNotes *notes, const CrdPlayedHand *hand,
                         const CrdScenario *scenario);
void crd_hand_notes_clear(CrdHandNotes *notes);

typedef struct {
    int round; /* at most the hand's last */
    bool without_shown_cards;
    bool at_decision; /* those who folded before the first seat faced its bet are folded seats */
} CrdHandMoment;

/* Replaces the deck, the seats, the cards, the street and the pot. The events stay, and so does the
 * filter unless it looks past the street. */
void crd_hand_lay_out(const CrdPlayedHand *hand, CrdHandMoment moment, const CrdHandNotes *notes,
                      CrdScenario *scenario);

/* Says that the pot is left out, and why; NULL if the amounts add up. */
char *crd_hand_doubt_notice(const CrdPlayedHand *hand);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdHandNotes, crd_hand_notes_clear)
