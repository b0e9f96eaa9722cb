/* Scenarios for tests and benchmarks: written out, or drawn from a seeded generator. */
#pragma once

#include "core/scenario.h"

/* What is left out is the default: the full deck, the river, no cards and no filter. */
typedef struct {
    CrdDeck deck;
    CrdStreet street;
    const char *hero;
    const char *board;
    const char *dead;
    const char *filter;
    const char *ranges[CRD_MAX_SEATS];
    int seats; /* at least so many, the folded ones included */
    CrdSeatSet folded;
    const char *event;
    const char *given;
    int draw;
} ScenarioText;

/* These abort on text that does not read. */
CrdScenario scenario_from(ScenarioText text);
CrdCardSet cards_from(const char *text);
#define SCENARIO(...) scenario_from((ScenarioText){__VA_ARGS__})

/* Up to eight cards. Most often they come from a few ranks, a
 * run of ranks or two suits, so that the rare hands are common. */
CrdCardSet random_cards(GRand *random, CrdDeck deck, int count);

/* `count` of the cards, each as likely as another. */
CrdCardSet random_subset(GRand *random, CrdCardSet cards, int count);

/* A filter that may use every kind of test, with operators up to `depth` deep. */
char *random_filter(GRand *random, int depth);
/* The same with tests on any street up to this one. */
char *random_street_filter(GRand *random, int depth, int street);

/* An event for a plain draw of so many cards, which only counts them. */
char *random_draw_event(GRand *random, int depth, int size);

/* Cards die until there are at most `most_boards` boards, which bounds a plain count's time. */
CrdScenario random_scenario(GRand *random, CrdDeck deck, CrdStreet street, int most_boards);

/* Weights in quarters keep every sum exact, so that counts can be compared with `==`. Spread
 * ones run from 1 down to 1e-100, the least that a range may have. */
typedef enum { WEIGHTS_WHOLE, WEIGHTS_QUARTERS, WEIGHTS_ANY, WEIGHTS_SPREAD } WeightKind;

/* Gives the seat a range in which each combo has the chance `density` of a weight above 0. */
void give_random_range(CrdScenario *scenario, CrdSeat seat, GRand *random, double density,
                       WeightKind kind);

/* A copy of the scenario with a range for you, the opponent or both, from a few combos to most. */
CrdScenario with_random_ranges(const CrdScenario *scenario, GRand *random, WeightKind kind);

/* Logs all but the ranges, as flags for the command line. */
void log_scenario(const CrdScenario *scenario);

/* Calls `check` on `count` scenarios, going round the decks and streets. Each is logged as flags
 * first, so that a failure can be repeated at the command line. */
void for_random_scenarios(guint32 seed, int count, int most_boards,
                          void (*check)(const CrdScenario *scenario, GRand *random));
