#include "equity-checks.h"

#include <math.h>

void assert_showdown(CrdShowdown got, CrdShowdown expected, double tolerance, const char *place)
{
    if (fabs(got.wins - expected.wins) <= tolerance * expected.wins &&
        fabs(got.ties - expected.ties) <= tolerance * expected.ties &&
        fabs(got.deals - expected.deals) <= tolerance * expected.deals)
        return;
    g_error("%s: wins, ties and deals are %.17g, %.17g and %.17g, not %.17g, %.17g and %.17g",
            place, got.wins, got.ties, got.deals, expected.wins, expected.ties, expected.deals);
}

void assert_by_combo(const CrdEquityCounts *got, const CrdEquityCounts *expected, double tolerance)
{
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            assert_showdown(got->by_combo[seat][combo], expected->by_combo[seat][combo], tolerance,
                            crd_combo_name(combo).text);
    }
}

void assert_counts(const CrdEquityCounts *got, const CrdEquityCounts *expected, bool by_card,
                   double tolerance)
{
    assert_by_combo(got, expected, tolerance);
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
        assert_showdown(got->total[seat], expected->total[seat], tolerance, "total");
    for (int card = 0; by_card && card < CRD_N_CARDS; card++)
        assert_showdown(got->by_card[card], expected->by_card[card], tolerance,
                        crd_card_name(card).text);
}
