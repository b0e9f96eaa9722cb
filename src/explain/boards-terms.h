/* The ways to write a count of boards as terms. Each appends to the route; one that returns false
 * has found too many terms, and has added none. */
#pragma once

#include "explain/boards-question.h"

enum { CRD_FOUR_TO_A_STRAIGHT = 4 };

/* boards-closed.c, with any known cards. There is a closed form for a question that reads nothing,
 * or only the high card, the pairing or the suits. */
void crd_add_all_boards(CrdDerivation *route, const CrdBoardsQuestion *question);
bool crd_add_closed_form(CrdDerivation *route, const CrdBoardsQuestion *question);

/* boards-cells.c, for a fresh deck: sets of ranks × choices of repeats × suitings. It judges every
 * board as if no straight flush were possible on it. */
void crd_add_cell_terms(CrdDerivation *route, const CrdBoardsQuestion *question);
/* The boards with four to a straight, by their longest run of ranks and by pairing. */
void crd_add_run_terms(CrdDerivation *route, const CrdBoardsQuestion *question);

/* boards-nuts.c, for a fresh deck: puts those cells right for the straight-flush boards. */
void crd_add_straight_flush_terms(CrdDerivation *route, const CrdBoardsQuestion *question);

/* boards-known.c, with known cards. The first is choices of ranks × suitings from the cards left.
 * The second subtracts, from the fresh deck's count, the boards that each known card rules out. */
bool crd_add_cards_left_terms(CrdDerivation *route, const CrdBoardsQuestion *question);
void crd_add_removal_terms(CrdDerivation *route, const CrdBoardsQuestion *question);

/* deals-working.c: holdings × boards, for a question with no filter and no cell. */
void crd_add_all_deals(CrdDerivation *route, const CrdBoardsQuestion *question);
/* One factor: the weight of the first two seats' holdings that share no card. */
void crd_add_pairs_of_hands(CrdTerm *term, const CrdScenario *scenario);
