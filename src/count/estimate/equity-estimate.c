#include "count/estimate/equity-estimate.h"

#include "count/estimate/play-out.h"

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
    Moments rows[N_ROWS];
    int64_t seatings;
} Tally;

typedef struct {
    CrdPlayOut play;
    CrdType types[CRD_N_COMBOS];
    double margin;
    CrdEquityRows held;
    Tally *tallies[CRD_MOST_THREADS];
    Tally total; /* as of the last review */
    int n_pieces;
} Estimate;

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

static void add_rows(Moments *rows, const CrdI32x4 *piece, int length)
{
    for (int row = 0; row < length; row++) {
        if (piece[row][CRD_LANE_DEALS] > 0)
            add_piece(&rows[row], piece[row]);
    }
}

static void draw(void *data, int thread, CrdRandom random)
{
    Estimate *estimate = data;
    if (!estimate->tallies[thread])
        estimate->tallies[thread] = g_new0(Tally, 1);
    Tally *tally = estimate->tallies[thread];
    CrdPlayedPiece piece;
    crd_play_piece(&estimate->play, random, &piece);

    CrdI32x4 by_type[CRD_N_TYPES] = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        by_type[estimate->types[combo]] += piece.by_combo[combo];
    tally->seatings += piece.seatings;
    add_rows(tally->rows, piece.seats, CRD_MAX_SEATS);
    add_rows(&tally->rows[FIRST_TYPE], by_type, CRD_N_TYPES);
    add_rows(&tally->rows[FIRST_COMBO], piece.by_combo, CRD_N_COMBOS);
    add_rows(&tally->rows[FIRST_CARD], piece.by_card, CRD_N_CARDS);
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
    const double all_deals =
        (double)estimate->total
            .rows[crd_lowest_bit(estimate->play.dealer->lineup->question.in_view)]
            .deals;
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
                         CrdTableEquity *equity)
{
    g_autofree Estimate *estimate = g_new0(Estimate, 1);
    crd_play_out_init(&estimate->play, dealer);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        estimate->types[combo] = crd_combo_type(combo);
    estimate->margin = run->precision.margin;
    estimate->held = held_to_margin;
    const bool done = crd_run_estimate(&(CrdEstimator){draw, review, estimate}, run);
    if (done && run->provenance.verdict == CRD_VERDICT_ANSWERED) {
        fill_in(estimate, 0, FIRST_TYPE, equity->seats);
        fill_in(estimate, FIRST_TYPE, FIRST_COMBO, equity->by_type);
        fill_in(estimate, FIRST_COMBO, FIRST_CARD, equity->by_combo);
        fill_in(estimate, FIRST_CARD, N_ROWS, equity->by_card);
    }
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++)
        g_free(estimate->tallies[thread]);
    return done;
}
