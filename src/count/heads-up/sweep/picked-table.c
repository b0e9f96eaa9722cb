/* Two picked cards against every other combo, a class of boards at a time. */
#include "count/heads-up/heads-up.h"
#include "count/heads-up/sweep/board-classes.h"
#include "count/vector.h"

/* A row has a place for each rank, padded to whole vectors. A grid has a row for each card and each
 * suit, of which a combo uses those of its higher card and of its lower card's suit. */
enum { ROW = 16 };
typedef int32_t Row[ROW];
typedef Row Grid[CRD_N_CARDS][CRD_N_SUITS];
_Static_assert(CRD_MOST_WAYS_IN_ALL <= INT32_MAX, "a lane holds the ways of all boards");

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
        for (int low = 0; low <= high; low++)
            duels->of_ranks[high][low] = duels->of_ranks[low][high] =
                (int32_t)crd_hole_strength(duels->classes.ranks, high, low, duels->deck);
    }
}

/* Ranks that the board has in the suit keep stale strengths, since no deal holds them. */
static void rate_flushes(Duels *duels, CrdRankSet board)
{
    duels->none_suited = (int32_t)crd_flush_strength_if_any(board, duels->deck);
    for (CrdRankSet highs = board ? CRD_ALL_RANKS & ~board : 0; highs; highs &= highs - 1) {
        const int high = crd_lowest_bit(highs);
        duels->one_suited[high] =
            (int32_t)crd_flush_strength_if_any(board | 1U << high, duels->deck);
        for (CrdRankSet lows = ((1U << high) - 1) & ~board; lows; lows &= lows - 1) {
            const int low = crd_lowest_bit(lows);
            duels->both_suited[high][low] =
                (int32_t)crd_flush_strength_if_any(board | 1U << high | 1U << low, duels->deck);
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

typedef struct {
    CrdSeat side; /* with the picked cards */
    CrdCombo picked;
    CrdVersus versus; /* the other side's */
} Table;

static void *table_new(const CrdHeadsUp *pair, CrdJob *job)
{
    const CrdScenario *scenario = pair->scenario;
    g_autofree Table *table = g_new(Table, 1);
    table->side = crd_player_has_both_cards(&scenario->players[CRD_YOU]) ? CRD_YOU : CRD_OPPONENT;
    const CrdCardSet picked = scenario->players[table->side].cards;
    table->picked = crd_combo_of(picked);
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
            table->versus.by_combo[crd_combo(high, low)] =
                (CrdShowdown){duels->wins[high][suit][rank], duels->ties[high][suit][rank],
                              duels->deals[high][suit][rank]};
        }
    }
    g_aligned_free(duels);
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&table);
}

static void weigh(void *data, const CrdWeighing *weighing, CrdJob *job)
{
    const Table *table = data;
    if (weighing->side != table->side) {
        *weighing->versus = table->versus;
        return;
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        CrdShowdown reversed = table->versus.by_combo[combo];
        reversed.wins = reversed.deals - reversed.wins - reversed.ties;
        crd_showdown_add(&weighing->versus->by_combo[table->picked],
                         crd_showdown_times(reversed, weighing->opposing->weights[combo]));
    }
}

const CrdTableKind crd_picked_table = {table_new, weigh, g_free, .making = 0.98};
