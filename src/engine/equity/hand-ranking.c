#include "hand-ranking.h"

#include "equity/classes/matchups.h"

#include <pthread.h>

/* Against any two cards all the combos of a type fare alike, so the first stands for them. */
static CrdCombo first_combo(CrdType type)
{
    return crd_type_combos(type).combos[0];
}

/* Every type has the same number of deals, so points order them. */
static int compare_types(const void *a, const void *b, void *data)
{
    const CrdShowdown *against_random = data;
    const double first = crd_showdown_points(against_random[*(const CrdType *)a]);
    const double second = crd_showdown_points(against_random[*(const CrdType *)b]);
    return (first < second) - (first > second);
}

static void rank_types(CrdDeck deck, CrdHandRanking *ranking)
{
    CrdScenario scenario = CRD_SCENARIO_INIT;
    scenario.deck = deck;
    CrdRange holdings[CRD_N_SEATS] = {0};
    crd_scenario_holdings(&scenario, CRD_OPPONENT, &holdings[CRD_OPPONENT]);
    for (int type = 0; type < CRD_N_TYPES; type++) {
        if (crd_type_in_deck((CrdType)type, deck)) {
            ranking->types[ranking->length++] = (CrdType)type;
            holdings[CRD_YOU].weights[first_combo((CrdType)type)] = 1;
        }
    }

    g_autoptr(CrdMatchups) matchups = crd_matchups_new(&scenario, holdings, NULL);
    g_autofree CrdFacing *facing = g_new(CrdFacing, 1);
    crd_matchups_face(matchups, CRD_YOU, &holdings[CRD_OPPONENT], facing);
    for (int i = 0; i < ranking->length; i++) {
        const CrdType type = ranking->types[i];
        ranking->against_random[type] = facing->by_combo[first_combo(type)];
    }
    g_qsort_with_data(ranking->types, ranking->length, sizeof(CrdType), compare_types,
                      ranking->against_random);
}

static CrdHandRanking rankings[CRD_N_DECKS];

static void rank_full_deck(void)
{
    rank_types(CRD_DECK_FULL, &rankings[CRD_DECK_FULL]);
}

static void rank_short_deck(void)
{
    rank_types(CRD_DECK_SHORT, &rankings[CRD_DECK_SHORT]);
}

const CrdHandRanking *crd_hand_ranking(CrdDeck deck)
{
    static pthread_once_t once[CRD_N_DECKS] = {PTHREAD_ONCE_INIT, PTHREAD_ONCE_INIT};
    pthread_once(&once[deck], deck == CRD_DECK_SHORT ? rank_short_deck : rank_full_deck);
    return &rankings[deck];
}
