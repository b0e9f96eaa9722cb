/* Hand histories that were written for these tests. */
#pragma once

/* Three see the flop, and two the river. The pot is 9.50 on the flop and 27.50 on the turn. */
#define THREE_WAY_HAND(number)                                                                     \
    "PokerStars Hand #" number ":  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/09 21:15:07 ET\n"  \
    "Table 'Vesta' 6-max Seat #1 is the button\n"                                                  \
    "Seat 1: Ann ($40 in chips)\n"                                                                 \
    "Seat 2: 777 ($100 in chips)\n"                                                                \
    "Seat 4: Ann: B ($100 in chips)\n"                                                             \
    "Seat 5: Idle ($20 in chips) is sitting out\n"                                                 \
    "Seat 6: Me ($100 in chips)\n"                                                                 \
    "777: posts small blind $0.50\n"                                                               \
    "Ann: B: posts big blind $1\n"                                                                 \
    "*** HOLE CARDS ***\n"                                                                         \
    "Dealt to Me [Qc Qd]\n"                                                                        \
    "Me: raises $2 to $3\n"                                                                        \
    "Ann: calls $3\n"                                                                              \
    "777: folds [2s]\n"                                                                            \
    "Ann: B: calls $2\n"                                                                           \
    "*** FLOP *** [9h 6h 3c]\n"                                                                    \
    "Ann: B: checks\n"                                                                             \
    "Ann said, \"Me: folds\"\n"                                                                    \
    "Me: bets $6\n"                                                                                \
    "Ann: calls $6\n"                                                                              \
    "Ann: B: calls $6\n"                                                                           \
    "*** TURN *** [9h 6h 3c] [Ks]\n"                                                               \
    "Ann: B: checks\n"                                                                             \
    "Me: checks\n"                                                                                 \
    "Ann: bets $31 and is all-in\n"                                                                \
    "Ann: B: folds\n"                                                                              \
    "Me: calls $31\n"                                                                              \
    "*** RIVER *** [9h 6h 3c Ks] [4d]\n"                                                           \
    "*** SHOW DOWN ***\n"                                                                          \
    "Me: shows [Qc Qd] (a pair of Queens)\n"                                                       \
    "Ann: mucks hand\n"                                                                            \
    "Me collected $87 from pot\n"                                                                  \
    "*** SUMMARY ***\n"                                                                            \
    "Total pot $89.50 | Rake $2.50\n"                                                              \
    "Board [9h 6h 3c Ks 4d]\n"                                                                     \
    "Seat 1: Ann (button) mucked [Ah Th]\n"                                                        \
    "Seat 6: Me showed [Qc Qd] and won ($87) with a pair of Queens\n\n"

/* Antes, a straddle, a short stack that calls for less, a cash-out and two boards. */
#define SHORT_DECK_HAND                                                                            \
    "Poker Hand #SD4100: ShortDeck No Limit ($100) - 2024/03/10 08:00:00\n"                        \
    "Table 'Short2' 5-max Seat #3 is the button\n"                                                 \
    "Seat 1: 5fe1a0 ($9,000 in chips)\n"                                                           \
    "Seat 2: Hero ($1,500 in chips)\n"                                                             \
    "Seat 3: #b2 ($9,000 in chips)\n"                                                              \
    "5fe1a0: posts the ante $100\n"                                                                \
    "Hero: posts the ante $100\n"                                                                  \
    "#b2: posts the ante $100\n"                                                                   \
    "#b2: posts button blind $100\n"                                                               \
    "5fe1a0: straddle $200\n"                                                                      \
    "*** HOLE CARDS ***\n"                                                                         \
    "Dealt to 5fe1a0 \n"                                                                           \
    "Dealt to Hero [As Ks]\n"                                                                      \
    "Dealt to #b2 \n"                                                                              \
    "Hero: calls $200\n"                                                                           \
    "#b2: folds\n"                                                                                 \
    "5fe1a0: checks\n"                                                                             \
    "*** FLOP *** [Ad 7d 9c]\n"                                                                    \
    "5fe1a0: bets $2,000\n"                                                                        \
    "Hero: calls $1,200 and is all-in\n"                                                           \
    "Uncalled bet ($800) returned to 5fe1a0\n"                                                     \
    "5fe1a0: shows [7c 7h] (Three Sevens)\n"                                                       \
    "Hero: Chooses to EV Cashout\n"                                                                \
    "*** FIRST TURN *** [7d 9c Ad] [6s]\n"                                                         \
    "*** FIRST RIVER *** [7d 9c Ad 6s] [Jh]\n"                                                     \
    "*** SECOND TURN *** [7d 9c Ad] [Qs]\n"                                                        \
    "*** SECOND RIVER *** [7d 9c Ad Qs] [Th]\n"                                                    \
    "*** SUMMARY ***\n"                                                                            \
    "Total pot $3,200\n"                                                                           \
    "FIRST Board [Ad 7d 9c 6s Jh]\n"                                                               \
    "SECOND Board [Qs Th]\n\n"

#define OMAHA_HEADING "PokerStars Hand #7:  Omaha Pot Limit ($1/$2 USD) - 2024/03/09 21:00:00 ET\n"
