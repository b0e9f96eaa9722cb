#include "pages/equity/flop-list.h"

#include "notation/card-text.h"
#include "pages/equity/equity-table.h"

#include <glib/gi18n.h>
#include <math.h>

CrdFlopListing crd_flop_listing(const CrdReport *report)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    CrdFlopListing listing = crd_equity_options(&report->view)->flops;
    const int seat = (int)listing.sort - CRD_FLOP_COLUMN_TOP_PAIR;
    const bool has_figures = counts && !counts->awaits_figures && !report->view.concealment.on;
    if (!has_figures)
        listing.band = CRD_WHOLE_BAND;
    if (listing.sort != CRD_FLOP_COLUMN_FLOP &&
        (!has_figures || (seat >= 0 && !crd_seats_have(crd_top_pair_seats(report), seat)))) {
        listing.sort = CRD_FLOP_COLUMN_FLOP;
        listing.rising = false;
    }
    return listing;
}

bool crd_band_has(CrdBand band, double equity)
{
    /* Rounding must not put an equity of just a half under 50%. */
    const double place = floor((equity + CRD_LEAST_SHARE_CHANGE) * CRD_BAND_UNIT);
    return place >= band.low && MIN(place, CRD_BAND_UNIT - 1) < band.high;
}

CrdFigure crd_band_in_words(CrdBand band)
{
    /* TRANSLATORS: from one percentage to another. */
    return crd_figure(_("%s–%s%%"), crd_format_number(100.0 * band.low / CRD_BAND_UNIT).text,
                      crd_format_number(100.0 * band.high / CRD_BAND_UNIT).text);
}

GArray *crd_flops_with_deals(const CrdReport *report)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    GArray *flops = g_array_new(FALSE, FALSE, sizeof(CrdListedFlop));
    for (int row = 0; counts && row < counts->equity->n_rows; row++) {
        const CrdSeatSums *sums = &counts->equity->sums[row];
        if (!crd_sums_have_deals(sums))
            continue;
        const CrdSum pots =
            sums->lanes[CRD_LANE_WINS] + sums->lanes[CRD_LANE_PARTS] / CRD_PARTS_IN_POT;
        const CrdListedFlop flop = {counts->equity->rows[row].flop, row,
                                    .equity = (double)(pots / sums->lanes[CRD_LANE_DEALS])};
        g_array_append_val(flops, flop);
    }
    return flops;
}

/* By the ranks first, so that the suitings of one flop stand together. */
static double height_of(CrdCardSet flop)
{
    CrdCard cards[CRD_N_CARDS];
    const int n_cards = crd_cards_list(flop, cards);
    double height = 0;
    for (int i = 0; i < n_cards; i++)
        height = height * CRD_N_RANKS + crd_card_rank(cards[i]);
    return height;
}

static double figure_in(CrdFlopColumn column, const CrdEquityByBoard *counts,
                        const CrdListedFlop *flop)
{
    if (column == CRD_FLOP_COLUMN_FLOP)
        return height_of(flop->flop);
    if (column == CRD_FLOP_COLUMN_EQUITY)
        return flop->equity;
    if (column == CRD_FLOP_COLUMN_FLOPS)
        return counts->equity->rows[flop->row].n_flops;
    const CrdSeat seat = (CrdSeat)(column - CRD_FLOP_COLUMN_TOP_PAIR);
    const CrdShare share = crd_top_pair_share(counts, seat, flop->row);
    return share.whole.value > 0 ? crd_share_quotient(share).value : 0;
}

static int compare_order(const void *one, const void *other)
{
    const CrdListedFlop *a = one;
    const CrdListedFlop *b = other;
    return (a->order > b->order) - (a->order < b->order);
}

static GArray *list_own_flops(const CrdReport *report)
{
    const CrdFlopListing listing = crd_flop_listing(report);
    g_autoptr(GArray) all = crd_flops_with_deals(report);
    GArray *flops = g_array_new(FALSE, FALSE, sizeof(CrdListedFlop));
    for (guint i = 0; i < all->len; i++) {
        CrdListedFlop flop = g_array_index(all, CrdListedFlop, i);
        flop.order = (listing.rising ? 1 : -1) *
                     figure_in(listing.sort, crd_equity_counts(report)->by_board, &flop);
        if (crd_band_has(listing.band, flop.equity))
            g_array_append_val(flops, flop);
    }
    g_array_sort(flops, compare_order);
    return flops;
}

/* Its classes may be others than the present scenario's, so each flop is looked up. */
static void find_pinned_rows(GArray *flops, const CrdReport *pinned)
{
    const CrdScenario *scenario = &pinned->scenario;
    CrdCardSet known = 0;
    for (int slot = 0; slot < CRD_FLOP && crd_board_slot_is_filled(&scenario->board, slot); slot++)
        known |= crd_card_bit(scenario->board.order[slot]);
    g_autoptr(CrdBoardRows) rows = crd_board_rows_new(scenario, CRD_FLOP);
    for (guint i = 0; i < flops->len; i++) {
        CrdListedFlop *flop = &g_array_index(flops, CrdListedFlop, i);
        const bool can_come = (flop->flop & ~crd_scenario_unseen(scenario)) == known;
        flop->row = can_come && crd_equity_counts(pinned)->by_board
                        ? crd_board_row_of(rows, flop->flop)
                        : -1;
    }
}

GArray *crd_list_flops(const CrdReport *report)
{
    GArray *flops = list_own_flops(report->present ? report->present : report);
    if (report->present)
        find_pinned_rows(flops, report);
    return flops;
}

static CrdTable *table_new(void)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "flop");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "flops");
    crd_table_add_standing_columns(table);
    return table;
}

static void add_row(CrdTable *table, const CrdBoardEquity *equity, CrdCardSet flop, int row)
{
    g_autofree char *key = crd_write_cards(flop);
    const CrdStanding standing =
        crd_board_equity_standing(equity, &equity->sums[row], table->strings);
    crd_table_add_text(table, key);
    crd_table_add_count(table, crd_count(equity->rows[row].n_flops));
    crd_table_add_standing(table, &standing, equity->provenance.kind);
}

CrdTable *crd_flop_classes_table(const CrdReport *report)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    CrdTable *table = table_new();
    for (int row = 0; counts && row < counts->equity->n_rows; row++)
        add_row(table, counts->equity, counts->equity->rows[row].flop, row);
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}

CrdTable *crd_flop_list_table(const CrdReport *report, const CrdChart *chart)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    const CrdSeatSet seats = crd_top_pair_seats(report);
    CrdTable *table = table_new();
    for (unsigned rest = seats; rest; rest &= rest - 1)
        CRD_TABLE_ADD_COLUMNS(
            table, CRD_COLUMN_SHARE,
            crd_flop_column_names[CRD_FLOP_COLUMN_TOP_PAIR + crd_lowest_bit(rest)]);
    g_autoptr(GArray) flops = crd_list_flops(report);
    for (guint i = 0; i < flops->len; i++) {
        const CrdListedFlop *flop = &g_array_index(flops, CrdListedFlop, i);
        if (flop->row < 0)
            continue;
        add_row(table, counts->equity, flop->flop, flop->row);
        for (unsigned rest = seats; rest; rest &= rest - 1)
            crd_table_add_share(table, crd_top_pair_share(counts, crd_lowest_bit(rest), flop->row));
    }
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}
