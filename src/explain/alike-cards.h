/* Sorts the unseen cards into sets whose cards an event treats alike. */
#pragma once

#include "explain/splits.h"

/* Sets the kinds, for the stages that are set. Two of them may still be alike. False if there are
 * too many, or if only a trial of too many deals could tell. */
bool crd_find_alike_cards(const CrdDealsWith *deals, CrdKinds *kinds);

/* Whether the deal in which each stage gets these cards does the event. */
bool crd_stages_pass(const CrdDealsWith *deals, const CrdKinds *kinds,
                     const CrdCardSet dealt[static CRD_MOST_STAGES]);
