/* A played hand in words. */
#pragma once

#include "core/played-hand.h"

const char *crd_round_title(int round);

/* Pot $9.50 · Ann checks · Bo bets $6 · Ann calls $6 */
char *crd_tell_round(const CrdPlayedHand *hand, int round);
/* 2020-01-01 12:00 · $0.50/$1.00 USD · Pot $89.50 */
char *crd_describe_hand(const CrdPlayedHand *hand);
/* Those who saw the flop, the hero first. */
char *crd_list_hand_players(const CrdPlayedHand *hand);
