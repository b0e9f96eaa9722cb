#include "count/heads-up/sweep/duel-count.h"

#include "count/heads-up/sweep/board-classes.h"
#include "platform/cpu.h"

/* A row has a place for each rank, padded to whole vectors. A grid has a row for each card and each
 * suit, of which a combo uses those of its higher card and of its lower card's suit. */
enum { ROW = 16 };
typedef int32_t Row[ROW];
typedef Row Grid[CRD_N_CARDS][CRD_N_SUITS];

typedef struct {
    Grid wins;
    Grid ties;
    Grid deals;

    /* The ways of one class's boards: */
    Grid with_both;
    Row with_card[CRD_N_SUITS];
    int32_t all;

    /* Strengths, with 0 for no flush: */
    _Alignas(CRD_VECTOR_BYTES) Row of_ranks[CRD_N_RANKS];
    Row both_suited[CRD_N_RANKS];
    Row one_suited;
    int32_t none_suited;

    CrdDeck deck;
    CrdCardSet picked;
    CrdBoardClasses classes;
} Duels;

static void rate_ranks(Duels *duels)
{
    for (int high = 0; high < CRD_N_RANKS; high++) {
        const CrdRankCounts six = crd_rank_counts_with(duels->classes.ranks, 1U << high);
        for (int low = 0; low <= high; low++)
            duels->of_ranks[high][low] = duels->of_ranks[low][high] =
                (int32_t)crd_rank_strength(crd_rank_counts_with(six, 1U << low), duels->deck);
    }
}

static int32_t rate_flush(CrdRankSet suited, CrdDeck deck)
{
    return crd_count_bits(suited) < CRD_HAND_CARDS ? 0 : (int32_t)crd_flush_strength(suited, deck);
}

/* Ranks that the board has in the suit keep stale strengths, since no deal holds them. */
static void rate_flushes(Duels *duels, CrdRankSet board)
{
    duels->none_suited = rate_flush(board, duels->deck);
    for (CrdRankSet highs = board ? CRD_ALL_RANKS & ~board : 0; highs; highs &= highs - 1) {
        const int high = crd_lowest_bit(highs);
        duels->one_suited[high] = rate_flush(board | 1U << high, duels->deck);
        for (CrdRankSet lows = ((1U << high) - 1) & ~board; lows; lows &= lows - 1) {
            const int low = crd_lowest_bit(lows);
            duels->both_suited[high][low] = rate_flush(board | 1U << high | 1U << low, duels->deck);
        }
    }
}

static void tally_boards(Duels *duels, const CrdClassedBoard *board)
{
    duels->all = 0;
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        for (int rank = 0; rank < ROW; rank++)
            duels->with_card[suit][rank] = 0;
    }
    for (; board; board = board->next) {
        const int32_t ways = board->runout.ways;
        duels->all += ways;
        for (CrdCardSet rest = board->cards; rest;) {
            const CrdCard low = crd_cards_pop(&rest);
            const CrdSuit suit = crd_card_suit(low);
            const CrdRank rank = crd_card_rank(low);
            duels->with_card[suit][rank] += ways;
            for (CrdCardSet highs = rest; highs;)
                duels->with_both[crd_cards_pop(&highs)][suit][rank] += ways;
        }
    }
}

/* The combos of one card with a suit. It leaves their `with_both` clear for the next class. */
static inline void credit_row(Duels *duels, CrdCard high, CrdSuit suit,
                              const int32_t *restrict row_flushes, int32_t flush, int32_t to_beat)
{
    const int32_t *of_ranks = duels->of_ranks[crd_card_rank(high)];
    const int32_t without_high =
        duels->all - duels->with_card[crd_card_suit(high)][crd_card_rank(high)];
    Row strengths;
    Row deals;
    for (int low = 0; low < ROW; low++) {
        const int32_t best_flush = MAX(flush, row_flushes[low]);
        strengths[low] = MAX(of_ranks[low], best_flush);
        deals[low] = without_high - duels->with_card[suit][low] + duels->with_both[high][suit][low];
    }
    for (int low = 0; low < ROW; low++) {
        duels->with_both[high][suit][low] = 0;
        duels->wins[high][suit][low] += deals[low] & -(strengths[low] > to_beat);
        duels->ties[high][suit][low] += deals[low] & -(strengths[low] == to_beat);
        duels->deals[high][suit][low] += deals[low];
    }
}

static void credit_class(Duels *duels, const CrdBoardClass *boards)
{
    static const Row no_flushes = {0};
    const CrdSuit flush_suit =
        boards->suited ? crd_card_suit(crd_lowest_bit(boards->suited)) : (CrdSuit)CRD_N_SUITS;
    const int32_t to_beat =
        (int32_t)crd_strength(boards->first->cards | duels->picked, duels->deck);
    for (int high = 0; high < CRD_N_CARDS; high++) {
        const CrdRank rank = crd_card_rank(high);
        const bool is_suited = crd_card_suit(high) == flush_suit;
        const int32_t flush = is_suited ? duels->one_suited[rank] : duels->none_suited;
        const int32_t *with_suited = is_suited ? duels->both_suited[rank] : duels->one_suited;
        for (CrdSuit suit = CRD_SPADES; suit <= crd_card_suit(high); suit++)
            credit_row(duels, high, suit, suit == flush_suit ? with_suited : no_flushes, flush,
                       to_beat);
    }
}

static void count_group_body(Duels *duels)
{
    rate_ranks(duels);
    for (int i = 0; i < duels->classes.n_classes; i++) {
        const CrdBoardClass *boards = &duels->classes.classes[i];
        rate_flushes(duels, crd_cards_ranks(boards->suited));
        tally_boards(duels, boards->first);
        credit_class(duels, boards);
    }
}

CRD_DEFINE_KERNEL(count_group, count_group_body, (Duels * duels), (duels))

bool crd_count_duels(const CrdScenario *scenario, CrdCardSet picked,
                     CrdShowdown by_combo[static CRD_N_COMBOS], CrdJob *job)
{
    Duels *duels = g_aligned_alloc0(1, sizeof(Duels), _Alignof(Duels));
    duels->deck = scenario->deck;
    duels->picked = picked;
    g_autoptr(CrdRunoutWalk) walk = crd_runout_walk_new(scenario, CRD_RIVER, job);
    while (crd_runout_walk_next(walk)) {
        crd_classify_boards(walk, NULL, &duels->classes);
        count_group(duels);
    }
    for (int high = 1; high < CRD_N_CARDS; high++) {
        for (int low = 0; low < high; low++) {
            const CrdSuit suit = crd_card_suit(low);
            const CrdRank rank = crd_card_rank(low);
            by_combo[crd_combo(high, low)] =
                (CrdShowdown){duels->wins[high][suit][rank], duels->ties[high][suit][rank],
                              duels->deals[high][suit][rank]};
        }
    }
    g_aligned_free(duels);
    return !crd_job_stopped(job);
}
