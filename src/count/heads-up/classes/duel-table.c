/* Equity without a filter: the duel of each of your combos with each of the opponent's, from those
 * of their classes. */
#include "core/binomial.h"
#include "count/heads-up/classes/flush-duels.h"
#include "count/heads-up/heads-up.h"
#include "count/parallel.h"
#include "count/vector.h"

#include <string.h>

typedef struct {
    int length;
    CrdCombo combos[CRD_N_COMBOS];
    CrdCardSet cards[CRD_N_COMBOS];
} Lineup;

/* Stands for the wins and losses of two combos that share a card. */
enum { NO_DUEL = -1 };

typedef struct {
    Lineup lineups[CRD_N_SIDES];
    int32_t n_boards; /* in any one duel */
    CrdDuel *duels;   /* a row for each of yours */
    double ways;      /* to deal one five-card board */
} Table;

/* A bit for each seat that has a combo of some class. */
typedef uint8_t Seats;

/* Serves all the suits that the known cards do not tell apart. */
typedef struct {
    CrdFlushSuit *suit;
    Seats seats[CRD_N_SUITED_HOLES];
    CrdDuel changes[CRD_N_SUITED_HOLES][CRD_N_SUITED_HOLES];
} SuitTable;

typedef struct {
    Table *table;
    CrdRankBoards *rank_boards;
    CrdFlushBoards *flush_boards;
    Seats seats[CRD_N_HOLES];
    CrdDuel by_ranks[CRD_N_HOLES][CRD_N_HOLES];
    int n_tables;
    SuitTable *tables[CRD_N_SUITS];
    SuitTable *table_of_suit[CRD_N_SUITS];
    CrdSuitedHole classes[CRD_N_SIDES][CRD_N_COMBOS][CRD_N_SUITS]; /* in the lineups' order */
} Count;

enum { ROWS_IN_PIECE = 32 };

static bool can_meet(Seats a, Seats b)
{
    return a && b && (a | b) == (1 << CRD_YOU | 1 << CRD_OPPONENT);
}

static bool suits_are_alike(const CrdDuelCards *cards, CrdSuit a, CrdSuit b)
{
    return crd_cards_in_suit(cards->pool, a) == crd_cards_in_suit(cards->pool, b) &&
           crd_cards_in_suit(cards->board, a) == crd_cards_in_suit(cards->board, b);
}

static void make_tables(Count *count, const CrdDuelCards *cards)
{
    for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
        CrdSuit first = CRD_SPADES;
        while (first < suit && !suits_are_alike(cards, first, suit))
            first++;
        if (first == suit) {
            SuitTable *of_suit = g_new0(SuitTable, 1);
            of_suit->suit = crd_flush_suit_new(count->flush_boards, cards, suit);
            count->tables[count->n_tables++] = of_suit;
            count->table_of_suit[suit] = of_suit;
        } else {
            count->table_of_suit[suit] = count->table_of_suit[first];
        }
    }
}

static void classify(Count *count, CrdSeat seat)
{
    const Lineup *pair_hands = &count->table->lineups[seat];
    for (int i = 0; i < pair_hands->length; i++) {
        const CrdHand hand = crd_combo_hand(pair_hands->combos[i]);
        count->seats[crd_hole(hand)] |= 1 << seat;
        for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++) {
            const CrdSuitedHole suited = crd_suited_hole(hand, suit);
            count->classes[seat][i][suit] = suited;
            count->table_of_suit[suit]->seats[suited] |= 1 << seat;
        }
    }
}

static Count *count_new(Table *table, const CrdDuelCards *cards)
{
    CrdCardSet held = 0;
    for (int seat = 0; seat < CRD_N_SIDES; seat++) {
        for (int i = 0; i < table->lineups[seat].length; i++)
            held |= table->lineups[seat].cards[i];
    }
    Count *count = g_new0(Count, 1);
    count->table = table;
    count->rank_boards = crd_rank_boards_new(cards, crd_cards_ranks(held));
    count->flush_boards = crd_flush_boards_new(cards, count->rank_boards);
    make_tables(count, cards);
    classify(count, CRD_YOU);
    classify(count, CRD_OPPONENT);
    return count;
}

static void free_boards(Count *count)
{
    for (int i = 0; i < count->n_tables; i++)
        g_aligned_free(count->tables[i]->suit);
    g_aligned_free(count->flush_boards);
    g_aligned_free(count->rank_boards);
}

static void count_free(Count *count)
{
    for (int i = 0; i < count->n_tables; i++)
        g_free(count->tables[i]);
    g_free(count);
}

static void rate_hole(int piece, int thread, void *data)
{
    Count *count = data;
    const CrdHole hole = (CrdHole)piece;
    if (!count->seats[hole])
        return;
    crd_flush_boards_rate(count->flush_boards, hole,
                          crd_rank_boards_rate(count->rank_boards, hole));
    for (int i = 0; i < count->n_tables; i++) {
        for (int in_suit = 0; in_suit < CRD_SUITED_HOLES_IN_HOLE; in_suit++) {
            const CrdSuitedHole suited = hole * CRD_SUITED_HOLES_IN_HOLE + in_suit;
            if (count->tables[i]->seats[suited])
                crd_flush_suit_rate(count->tables[i]->suit, suited);
        }
    }
}

static void duel_in_suit(SuitTable *of_suit, CrdHole own, CrdHole other)
{
    const int first_own = own * CRD_SUITED_HOLES_IN_HOLE;
    const int first_other = other * CRD_SUITED_HOLES_IN_HOLE;
    CrdFlushDuels duels = {0};
    for (int i = 0; i < CRD_SUITED_HOLES_IN_HOLE; i++) {
        for (int j = 0; j < CRD_SUITED_HOLES_IN_HOLE; j++)
            duels.wanted[i][j] =
                can_meet(of_suit->seats[first_own + i], of_suit->seats[first_other + j]);
    }
    crd_flush_duels(of_suit->suit, own, other, &duels);
    for (int i = 0; i < CRD_SUITED_HOLES_IN_HOLE; i++) {
        for (int j = 0; j < CRD_SUITED_HOLES_IN_HOLE; j++) {
            of_suit->changes[first_own + i][first_other + j] = duels.changes[i][j];
            of_suit->changes[first_other + j][first_own + i] =
                crd_duel_reversed(duels.changes[i][j]);
        }
    }
}

/* A piece is a few holes against one that is no higher. Piece after piece has the same few, so that
 * their strengths stay in the cache. */
enum {
    HOLES_IN_PIECE = 7,
    N_PIECES = (CRD_N_HOLES + HOLES_IN_PIECE - 1) / HOLES_IN_PIECE * CRD_N_HOLES
};

static void duel_holes(int piece, int thread, void *data)
{
    Count *count = data;
    const CrdHole other = (CrdHole)(piece % CRD_N_HOLES);
    const int first = piece / CRD_N_HOLES * HOLES_IN_PIECE;
    for (int own = MAX(first, other); own < MIN(first + HOLES_IN_PIECE, CRD_N_HOLES); own++) {
        if (!can_meet(count->seats[own], count->seats[other]))
            continue;
        crd_rank_duel(count->rank_boards, (CrdHole)own, other, &count->by_ranks[own][other]);
        count->by_ranks[other][own] = crd_duel_reversed(count->by_ranks[own][other]);
        for (int i = 0; i < count->n_tables; i++)
            duel_in_suit(count->tables[i], (CrdHole)own, other);
    }
}

static void fill_row(const Count *count, int row)
{
    const CrdSuitedHole *own = count->classes[CRD_YOU][row];
    const CrdDuel *by_ranks = count->by_ranks[crd_suited_hole_ranks(own[0])];
    const CrdDuel *changes[CRD_N_SUITS];
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        changes[suit] = count->table_of_suit[suit]->changes[own[suit]];

    const CrdCardSet cards = count->table->lineups[CRD_YOU].cards[row];
    const CrdCardSet *opposing = count->table->lineups[CRD_OPPONENT].cards;
    const int n_columns = count->table->lineups[CRD_OPPONENT].length;
    CrdDuel *duels = &count->table->duels[(size_t)row * n_columns];
    for (int column = 0; column < n_columns; column++) {
        const CrdSuitedHole *other = count->classes[CRD_OPPONENT][column];
        CrdDuel duel = by_ranks[crd_suited_hole_ranks(other[0])];
#pragma GCC unroll 4
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            duel = crd_duel_sum(duel, changes[suit][other[suit]]);
        duels[column] = cards & opposing[column] ? (CrdDuel){NO_DUEL, NO_DUEL} : duel;
    }
}

static void fill_rows(int piece, int thread, void *data)
{
    const Count *count = data;
    const int end = MIN((piece + 1) * ROWS_IN_PIECE, count->table->lineups[CRD_YOU].length);
    for (int row = piece * ROWS_IN_PIECE; row < end; row++)
        fill_row(count, row);
}

static void line_up(const CrdRange *range, Lineup *pair_hands)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0) {
            pair_hands->combos[pair_hands->length] = (CrdCombo)combo;
            pair_hands->cards[pair_hands->length++] = crd_combo_cards((CrdCombo)combo);
        }
    }
}

static void table_free(void *data)
{
    Table *table = data;
    g_free(table->duels);
    g_free(table);
}

static void *table_new(const CrdHeadsUp *pair, CrdJob *job)
{
    const CrdScenario *scenario = pair->scenario;
    /* A picked card is in all of its player's combos, so no board gets it. Leaving it in the pool
     * keeps the suits alike. */
    const CrdDuelCards cards = {
        .deck = scenario->deck,
        .board = scenario->board.cards,
        .pool =
            crd_scenario_open_to(scenario, CRD_YOU) | crd_scenario_open_to(scenario, CRD_OPPONENT),
    };
    Table *table = g_new0(Table, 1);
    for (int seat = 0; seat < CRD_N_SIDES; seat++)
        line_up(&pair->holdings[seat], &table->lineups[seat]);
    const int n_rows = table->lineups[CRD_YOU].length;
    const int to_come = crd_duel_cards_to_come(&cards);
    table->n_boards =
        (int32_t)crd_binomial(crd_count_bits(cards.pool) - CRD_N_SIDES * CRD_HOLE_CARDS, to_come);
    /* One for each choice of the new cards that come after the street. */
    table->ways = (double)crd_binomial(to_come, CRD_RIVER - (int)scenario->street);
    const size_t n_duels = (size_t)n_rows * table->lineups[CRD_OPPONENT].length;
    /* Never NULL, since even an empty row has an address. */
    table->duels = g_new(CrdDuel, MAX(n_duels, 1));
    if (n_duels == 0)
        return table;

    Count *count = count_new(table, &cards);
    const CrdJobPhase whole = crd_job_phase(job);
    const bool has_classes = crd_job_enter(job, whole, 0, 0.15) &&
                             crd_parallel_run(CRD_N_HOLES, rate_hole, count, job) &&
                             crd_job_enter(job, whole, 0.15, 0.9) &&
                             crd_parallel_run(N_PIECES, duel_holes, count, job);
    /* They are as large as the rows, so the two are never in memory together. */
    free_boards(count);
    const bool done =
        has_classes && crd_job_enter(job, whole, 0.9, 1) &&
        crd_parallel_run((n_rows + ROWS_IN_PIECE - 1) / ROWS_IN_PIECE, fill_rows, count, job);
    crd_job_leave(job, whole);
    count_free(count);
    if (!done)
        g_clear_pointer(&table, table_free);
    return table;
}

/* In the order of the pair's hands. */
typedef struct {
    double wins[CRD_N_COMBOS];
    double ties[CRD_N_COMBOS];
    double duels[CRD_N_COMBOS];
} Sums;

/* Ties are found in whole numbers, before any weight, so that none leave exactly 0. */
static inline void add_duel(Sums *restrict sums, int index, CrdDuel duel, int32_t n_boards,
                            double weight)
{
    /* All ones, or 0 for NO_DUEL: a mask keeps the loop free of branches. */
    const int32_t if_met = ~(duel.wins >> 31);
    sums->wins[index] += (duel.wins & if_met) * weight;
    sums->ties[index] += ((n_boards - duel.wins - duel.losses) & if_met) * weight;
    sums->duels[index] += (1 & if_met) * weight;
}

static void weigh_rows_body(const Table *table, const CrdRange *opposing, Sums *restrict sums)
{
    const Lineup *rows = &table->lineups[CRD_YOU];
    const int n_columns = table->lineups[CRD_OPPONENT].length;
    const int32_t n_boards = table->n_boards;
    for (int row = 0; row < rows->length; row++) {
        const double weight = opposing->weights[rows->combos[row]];
        if (weight == 0)
            continue;
        const CrdDuel *duels = &table->duels[(size_t)row * n_columns];
        for (int column = 0; column < n_columns; column++)
            add_duel(sums, column, (CrdDuel){duels[column].losses, duels[column].wins}, n_boards,
                     weight);
    }
}

CRD_DEFINE_KERNEL(weigh_rows, weigh_rows_body,
                  (const Table *table, const CrdRange *opposing, Sums *sums),
                  (table, opposing, sums))

/* Each sum takes its terms in the same order as by rows, so it rounds alike. */
static void weigh_columns(const Table *table, const CrdRange *opposing, Sums *restrict sums)
{
    const Lineup *columns = &table->lineups[CRD_OPPONENT];
    for (int row = 0; row < table->lineups[CRD_YOU].length; row++) {
        for (int column = 0; column < columns->length; column++)
            add_duel(sums, row, table->duels[(size_t)row * columns->length + column],
                     table->n_boards, opposing->weights[columns->combos[column]]);
    }
}

static void weigh(void *data, const CrdWeighing *weighing, CrdJob *job)
{
    const Table *table = data;
    const CrdSeat seat = weighing->side;
    const CrdRange *opposing = weighing->opposing;
    const Lineup *own = &table->lineups[seat];
    const Lineup *other = &table->lineups[crd_other_side(seat)];
    g_autofree Sums *sums = g_new0(Sums, 1);
    /* With the same combos in both seats, a column is its row reversed. */
    if (seat == CRD_OPPONENT || memcmp(own->cards, other->cards, sizeof own->cards) == 0)
        weigh_rows(table, opposing, sums);
    else
        weigh_columns(table, opposing, sums);
    for (int i = 0; i < own->length; i++)
        weighing->versus->by_combo[own->combos[i]] = crd_showdown_times(
            (CrdShowdown){sums->wins[i], sums->ties[i], sums->duels[i] * table->n_boards},
            table->ways);
}

const CrdTableKind crd_duel_table = {table_new, weigh, table_free, .making = 0.98};
