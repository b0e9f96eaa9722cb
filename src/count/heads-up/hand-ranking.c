#include "count/heads-up/hand-ranking.h"

#include "core/binomial.h"
#include "count/heads-up/ranking/beaten-by.h"
#include "count/parallel.h"

#include <pthread.h>

enum { N_PIECES = 64 };

typedef struct {
    CrdDeck deck;
    const CrdBoardCatalog *catalog;
    CrdStraightFlushes straight[CRD_ALL_RANKS + 1];
    CrdBeaten by_thread[CRD_MOST_THREADS];
} Count;

static void count_flushes(int piece, int thread, void *data)
{
    Count *count = data;
    for (CrdRankSet set = piece; set <= CRD_ALL_RANKS; set += N_PIECES) {
        const int length = crd_count_bits(set);
        if (length >= CRD_FEWEST_SUITED && length <= CRD_BOARD_CARDS &&
            !(set & ~crd_deck_ranks(count->deck)))
            crd_count_beaten_flushes(&count->by_thread[thread], count->deck, set,
                                     &count->straight[set]);
    }
}

static void count_groups(int piece, int thread, void *data)
{
    Count *count = data;
    const int n_groups = count->catalog->n_groups;
    for (int i = n_groups * piece / N_PIECES; i < n_groups * (piece + 1) / N_PIECES; i++)
        crd_count_beaten_in_group(&count->by_thread[thread], count->deck,
                                  &count->catalog->groups[i], count->straight);
}

/* Against any two cards all the combos of a type fare alike. */
static double beaten_with_one_combo(const Count *count, int bound, CrdType type)
{
    int64_t all = 0;
    int64_t suited = 0;
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        all += count->by_thread[thread].all[bound][crd_type_high(type)][crd_type_low(type)];
        suited += count->by_thread[thread].suited[bound][crd_type_high(type)][crd_type_low(type)];
    }
    const int64_t by_kind[CRD_N_KINDS] = {
        [CRD_KIND_PAIR] = all, [CRD_KIND_SUITED] = suited, [CRD_KIND_OFFSUIT] = all - suited};
    return (double)by_kind[crd_type_kind(type)] / crd_type_combos(type).length;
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
    g_autofree Count *count = g_new0(Count, 1);
    count->deck = deck;
    count->catalog = crd_board_catalog_get_bare(deck, CRD_RIVER);
    crd_parallel_run(N_PIECES, count_flushes, count, NULL);
    crd_parallel_run(N_PIECES, count_groups, count, NULL);

    const int n_left = crd_count_bits(crd_deck_cards(deck)) - CRD_HOLE_CARDS;
    const double deals = (double)crd_binomial(n_left, CRD_BOARD_CARDS) *
                         (double)crd_binomial(n_left - CRD_BOARD_CARDS, CRD_HOLE_CARDS);
    for (int type = 0; type < CRD_N_TYPES; type++) {
        if (!crd_type_in_deck((CrdType)type, deck))
            continue;
        const double losses = beaten_with_one_combo(count, CRD_BEFORE_TIES, (CrdType)type);
        const double not_won = beaten_with_one_combo(count, CRD_AFTER_TIES, (CrdType)type);
        ranking->types[ranking->length++] = (CrdType)type;
        ranking->against_random[type] = (CrdShowdown){deals - not_won, not_won - losses, deals};
    }
    g_qsort_with_data(ranking->types, ranking->length, sizeof(CrdType), compare_types,
                      ranking->against_random);
}

const CrdHandRanking *crd_hand_ranking(CrdDeck deck)
{
    static pthread_mutex_t locks[CRD_N_DECKS] = {PTHREAD_MUTEX_INITIALIZER,
                                                 PTHREAD_MUTEX_INITIALIZER};
    static CrdHandRanking rankings[CRD_N_DECKS];
    pthread_mutex_lock(&locks[deck]);
    if (rankings[deck].length == 0)
        rank_types(deck, &rankings[deck]);
    pthread_mutex_unlock(&locks[deck]);
    return &rankings[deck];
}
