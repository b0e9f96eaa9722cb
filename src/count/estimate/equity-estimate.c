#include "count/estimate/equity-estimate.h"

#include "count/estimate/strength-table.h"
#include "count/general/pot-shares.h"

#include <math.h>
#include <string.h>

enum {
    FIRST_TYPE = CRD_MAX_SEATS,
    FIRST_COMBO = FIRST_TYPE + CRD_N_TYPES,
    FIRST_CARD = FIRST_COMBO + CRD_N_COMBOS,
    N_ROWS = FIRST_CARD + CRD_N_CARDS,
};

typedef enum { WINS, TIES, LOSSES, POTS, N_FIGURES } Figure;

typedef unsigned __int128 Square;

/* Sums over the pieces. Every figure is in parts of a pot. */
typedef struct {
    uint64_t deals;
    uint64_t figures[N_FIGURES];
    Square deals_squared;
    Square squares[N_FIGURES];
    Square with_deals[N_FIGURES];
} Moments;

typedef struct {
    CrdI32x4 piece[N_ROWS];
    int32_t by_winners[CRD_N_SEAT_SETS]; /* with a bit for each of the contenders */
    Moments rows[N_ROWS];
    int64_t seatings;
} Tally;

typedef struct {
    CrdI32x4 shares[CRD_N_SEAT_SETS]; /* of the seat in view, by the winners */
    const CrdDealer *dealer;
    const CrdStrengthTable *strengths;
    uint8_t holes[CRD_N_CARDS][CRD_N_CARDS];
    CrdType types[CRD_N_COMBOS];
    int known_bag;
    int n_contenders;
    int n_drawn_contenders;            /* they come first */
    uint8_t contenders[CRD_MAX_SEATS]; /* places in the dealer's order */
    double boards_for_seating;         /* if every try came through */
    double margin;
    CrdEquityRows held;
    Tally *tallies[CRD_MOST_THREADS];
    Tally total; /* as of the last review */
    int n_pieces;
} Estimate;

static inline unsigned winners_of(const Estimate *estimate, const CrdDrawnDeal *deal,
                                  const uint8_t *holes)
{
    const CrdStrengthTable *table = estimate->strengths;
    const CrdPackedStrength *by_ranks = table->by_ranks[crd_bag_with(
        table, estimate->known_bag, deal->board ^ estimate->dealer->known)];
    /* At most one suit has three cards, and with fewer any suit gives no flush. */
    int shift = 0;
    CRD_FOR_EACH_SUIT (suit)
        shift +=
            crd_count_bits(deal->board & crd_cards_of_suit(suit)) >= 3 ? suit * CRD_N_RANKS : 0;

    int strengths[CRD_MAX_SEATS];
    int best = 0;
    for (int i = 0; i < estimate->n_contenders; i++) {
        const CrdCardSet cards = deal->board | deal->hands[estimate->contenders[i]];
        strengths[i] = MAX(by_ranks[holes[i]], table->flushes[cards >> shift & CRD_ALL_RANKS]);
        best = MAX(best, strengths[i]);
    }
    unsigned winners = 0;
    for (int i = estimate->n_contenders - 1; i >= 0; i--)
        winners = 2 * winners + (strengths[i] == best);
    return winners;
}

static inline void find_holes(const Estimate *estimate, const CrdDrawnDeal *deal, int first,
                              uint8_t *holes)
{
    for (int i = first; i < estimate->n_contenders; i++) {
        const CrdCardSet cards = deal->hands[estimate->contenders[i]];
        holes[i] = estimate->holes[crd_lowest_bit(cards)][crd_highest_bit(cards)];
    }
}

static inline void play_out(const Estimate *estimate, CrdDrawnDeal *deal, int n_boards,
                            CrdRandom *random, Tally *tally)
{
    const CrdDealer *dealer = estimate->dealer;
    const bool by_card = dealer->lineup->question.breakdown == CRD_BREAKDOWN_NEXT_CARD;
    uint8_t holes[CRD_MAX_SEATS];
    bool dealt = false;
    for (int i = 0; i < n_boards; i++) {
        if (!crd_deal_the_rest(deal, dealer, random))
            continue;
        find_holes(estimate, deal, dealt ? estimate->n_drawn_contenders : 0, holes);
        dealt = true;
        const unsigned winners = winners_of(estimate, deal, holes);
        const CrdCardSet in_view = deal->hands[dealer->in_view];
        tally->by_winners[winners]++;
        tally->piece[FIRST_COMBO + crd_combo(crd_lowest_bit(in_view), crd_highest_bit(in_view))] +=
            estimate->shares[winners];
        const CrdCardSet next =
            (deal->street == dealer->known ? deal->board : deal->street) ^ dealer->known;
        for (CrdCardSet rest = by_card ? next : 0; rest;)
            tally->piece[FIRST_CARD + crd_cards_pop(&rest)] += estimate->shares[winners];
    }
    tally->seatings += dealt;
}

static void draw_deals_body(const Estimate *estimate, CrdRandom *random, Tally *tally)
{
    const CrdDealer *dealer = estimate->dealer;
    const int board_work =
        4 + estimate->n_contenders + dealer->n_wanted + (dealer->tickets ? 20 : 0);
    CrdSeatings seatings;
    CrdDrawnDeal deal = {0};
    for (int work = 0; work < CRD_WORK_IN_PIECE;) {
        crd_dealer_try_seatings(dealer, random, &seatings);
        /* The rarer the seatings, the more boards each is worth. Their number says nothing of what
         * they are, so this favours none. */
        const double rarity = (double)CRD_TRIES_IN_BATCH / MAX(seatings.length, 1);
        const int n_boards = MAX(1, (int)(estimate->boards_for_seating * sqrt(1 + rarity / 8)));
        CrdRandom own = *random;
        for (int i = 0; i < seatings.length; i++) {
            crd_deal_start(&deal, dealer, &seatings, i);
            play_out(estimate, &deal, n_boards, &own, tally);
        }
        *random = own;
        work += seatings.work + seatings.length * (n_boards * board_work + 30);
    }
}

CRD_DEFINE_KERNEL(draw_deals, draw_deals_body,
                  (const Estimate *estimate, CrdRandom *random, Tally *tally),
                  (estimate, random, tally))

static void add_piece(Moments *moments, CrdI32x4 lanes)
{
    const uint64_t deals = lanes[CRD_LANE_DEALS];
    const uint64_t wins = (uint64_t)lanes[CRD_LANE_WINS] * CRD_PARTS_IN_POT;
    const uint64_t ties = (uint64_t)lanes[CRD_LANE_TIES] * CRD_PARTS_IN_POT;
    const uint64_t figures[N_FIGURES] = {wins, ties, deals * CRD_PARTS_IN_POT - wins - ties,
                                         wins + lanes[CRD_LANE_PARTS]};
    moments->deals += deals;
    moments->deals_squared += (Square)deals * deals;
    for (int figure = 0; figure < N_FIGURES; figure++) {
        moments->figures[figure] += figures[figure];
        moments->squares[figure] += (Square)figures[figure] * figures[figure];
        moments->with_deals[figure] += (Square)figures[figure] * deals;
    }
}

static CrdI32x4 share_of(unsigned winners, int contender)
{
    return __builtin_convertvector(
        crd_pot_shares[winners >> contender & 1 ? crd_count_bits(winners) : 0], CrdI32x4);
}

static CrdSeat seat_of(const Estimate *estimate, int contender)
{
    return crd_lowest_bit(estimate->dealer->seats[estimate->contenders[contender]]->bit);
}

static void draw(void *data, int thread, CrdRandom *random)
{
    Estimate *estimate = data;
    if (!estimate->tallies[thread])
        estimate->tallies[thread] = g_new0(Tally, 1);
    Tally *tally = estimate->tallies[thread];
    draw_deals(estimate, random, tally);

    for (unsigned winners = 1; winners < 1U << estimate->n_contenders; winners++) {
        for (int i = 0; tally->by_winners[winners] > 0 && i < estimate->n_contenders; i++)
            tally->piece[seat_of(estimate, i)] += tally->by_winners[winners] * share_of(winners, i);
        tally->by_winners[winners] = 0;
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        tally->piece[FIRST_TYPE + estimate->types[combo]] += tally->piece[FIRST_COMBO + combo];
    for (int row = 0; row < N_ROWS; row++) {
        if (tally->piece[row][CRD_LANE_DEALS] > 0)
            add_piece(&tally->rows[row], tally->piece[row]);
    }
    memset(tally->piece, 0, sizeof tally->piece);
}

static CrdCount estimate_of(const Estimate *estimate, int row, Figure figure)
{
    const Moments *moments = &estimate->total.rows[row];
    const double deals = (double)moments->deals;
    const double parts = (double)moments->figures[figure] / deals;
    const double scatter = (double)moments->squares[figure] -
                           2 * parts * (double)moments->with_deals[figure] +
                           parts * parts * (double)moments->deals_squared;
    const double n_pieces = estimate->n_pieces;
    const double error =
        sqrt(MAX(scatter, 0) * n_pieces / (n_pieces - 1)) / deals / CRD_PARTS_IN_POT;
    const double student = CRD_Z_95 + 2.4 / (n_pieces - 1);
    /* What came up seldom or never shows no scatter. The rule of three bounds it. */
    const double all_deals = (double)estimate->total.rows[seat_of(estimate, 0)].deals;
    const double unseen = 3 / (deals / all_deals * (double)estimate->total.seatings);
    return crd_count_estimated(parts / CRD_PARTS_IN_POT, MIN(1, hypot(student * error, unseen)));
}

static void add_tally(Tally *total, const Tally *tally)
{
    total->seatings += tally->seatings;
    for (int row = 0; row < N_ROWS; row++) {
        Moments *sum = &total->rows[row];
        const Moments *more = &tally->rows[row];
        sum->deals += more->deals;
        sum->deals_squared += more->deals_squared;
        for (int figure = 0; figure < N_FIGURES; figure++) {
            sum->figures[figure] += more->figures[figure];
            sum->squares[figure] += more->squares[figure];
            sum->with_deals[figure] += more->with_deals[figure];
        }
    }
}

static CrdEstimateState review(void *data, int n_pieces)
{
    static const int ends[] = {0, FIRST_TYPE, FIRST_COMBO, FIRST_CARD, N_ROWS};
    Estimate *estimate = data;
    estimate->n_pieces = n_pieces;
    memset(&estimate->total, 0, sizeof estimate->total);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        if (estimate->tallies[thread])
            add_tally(&estimate->total, estimate->tallies[thread]);
    }
    double widest = 0;
    for (int row = 0; row < N_ROWS; row++) {
        const bool is_held =
            row < FIRST_TYPE || (row >= ends[estimate->held] && row < ends[estimate->held + 1]);
        if (is_held && estimate->total.rows[row].deals > 0)
            widest = MAX(widest, estimate_of(estimate, row, POTS).margin);
    }
    return (CrdEstimateState){(double)estimate->total.seatings, pow(widest / estimate->margin, 2)};
}

static void prepare(Estimate *estimate)
{
    const CrdDealer *dealer = estimate->dealer;
    estimate->strengths = crd_strength_table(dealer->lineup->boards.deck);
    estimate->known_bag = crd_bag_with(estimate->strengths, 0, dealer->known);
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < CRD_N_CARDS; b++)
            estimate->holes[a][b] = crd_rank_pair_of(crd_card_rank(a), crd_card_rank(b));
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        estimate->types[combo] = crd_combo_type(combo);
    int in_view = 0;
    for (int place = 0; place < dealer->n_seats; place++) {
        if (!dealer->seats[place]->contends)
            continue;
        in_view = place == dealer->in_view ? estimate->n_contenders : in_view;
        estimate->n_drawn_contenders += place < dealer->n_drawn;
        estimate->contenders[estimate->n_contenders++] = place;
    }
    for (unsigned winners = 0; winners < 1U << estimate->n_contenders; winners++)
        estimate->shares[winners] = share_of(winners, in_view);

    /* The more of the board is known, the more a seating decides by itself. */
    static const double by_cards_to_come[CRD_BOARD_CARDS + 1] = {0, 1.5, 2.5, 4, 6, 7};
    estimate->boards_for_seating =
        by_cards_to_come[estimate->n_drawn_contenders < estimate->n_contenders
                             ? CRD_BOARD_CARDS
                             : crd_lineup_cards_to_come(dealer->lineup)];
}

static void fill_in(const Estimate *estimate, int first, int end, CrdStanding *standings)
{
    for (int row = first; row < end; row++) {
        if (estimate->total.rows[row].deals > 0)
            standings[row - first] = (CrdStanding){
                estimate_of(estimate, row, WINS), estimate_of(estimate, row, TIES),
                estimate_of(estimate, row, LOSSES), estimate_of(estimate, row, POTS), crd_count(1)};
    }
}

bool crd_estimate_equity(const CrdDealer *dealer, CrdEquityRows held_to_margin, CrdEstimateRun *run,
                         CrdStandingRows rows)
{
    g_autofree Estimate *estimate = g_new0(Estimate, 1);
    estimate->dealer = dealer;
    estimate->margin = run->precision.margin;
    estimate->held = held_to_margin;
    prepare(estimate);
    const bool done = crd_run_estimate(&(CrdEstimator){draw, review, estimate}, run);
    if (done && run->provenance.verdict == CRD_VERDICT_ANSWERED) {
        fill_in(estimate, 0, FIRST_TYPE, rows.seats);
        fill_in(estimate, FIRST_TYPE, FIRST_COMBO, rows.by_type);
        fill_in(estimate, FIRST_COMBO, FIRST_CARD, rows.by_combo);
        fill_in(estimate, FIRST_CARD, N_ROWS, rows.by_card);
    }
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++)
        g_free(estimate->tallies[thread]);
    return done;
}
