/* Times the counts of a study: a page after an edit on a known flop, and equity on every flop and
 * kind of board. The baseline is the same answer without the method under test. It fails if the two
 * disagree or a target is missed. */
#include "count/board-equity.h"
#include "count/table-equity.h"
#include "fresh-runs.h"
#include "notation/rule-text.h"
#include "report/compose.h"
#include "scenarios.h"

#include <math.h>
#include <stdlib.h>

enum { N_RUNS = 3, N_EDITS = 20, FRAME_MS = 16, FLOPS_IN_BASELINE = 40 };

/* About 500 combos each. */
#define RANGES                                                                                     \
    {                                                                                              \
        "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,86s+,76s,65s,A2o+,K9o+,Q9o+,J9o+,T9o",                  \
            "22+,A2s+,K2s+,Q2s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A5o+,K9o+,Q9o+,JTo,T9o,98o"      \
    }

static const CrdCounting exactly = {{CRD_METHOD_EXACT, 1, 1}, NULL, NULL, NULL};

static bool report_line(const char *name, double ms, double baseline_ms, double target_ms,
                        bool agrees)
{
    const char *verdict = ms <= target_ms ? "met" : "MISSED";
    g_print("%-16s %9.1f %12.1f %7g  %s\n", name, ms, baseline_ms, target_ms,
            agrees ? verdict : "WRONG COUNT");
    return agrees && ms <= target_ms;
}

/* Counts some of the flops one at a time, and scales the time up to all. */
static double flop_by_flop_ms(const CrdScenario *scenario, bool *agrees)
{
    CrdScenario on_flop = *scenario;
    on_flop.street = CRD_FLOP;
    g_autoptr(CrdBoardEquity) equity = crd_count_board_equity(
        &(CrdBoardEquityQuestion){&on_flop, CRD_YOU, .by_flop = true}, &exactly);
    const double start = now();
    for (int i = 0; i < FLOPS_IN_BASELINE; i++) {
        const int row = i * equity->n_rows / FLOPS_IN_BASELINE;
        crd_scenario_set_cards(&on_flop, CRD_ROLE_BOARD, equity->rows[row].flop);
        g_autoptr(CrdTableEquity) one =
            crd_count_table_equity(&(CrdEquityQuestion){.scenario = &on_flop}, &exactly);
        *agrees &= one->seats[CRD_YOU].wins.value * equity->rows[row].n_flops ==
                   (double)equity->sums[row].lanes[CRD_LANE_WINS];
    }
    return 1000 * (now() - start) * equity->n_rows / FLOPS_IN_BASELINE;
}

static bool time_by_board(const char *name, ScenarioText text, bool by_flop, double target_ms)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    double slowest = 0;
    for (int run = 0; run < N_RUNS; run++) {
        const double start = now();
        crd_board_equity_unref(crd_count_board_equity(
            &(CrdBoardEquityQuestion){&scenario, CRD_YOU, .by_flop = by_flop}, &exactly));
        slowest = fmax(slowest, 1000 * (now() - start));
    }
    bool agrees = true;
    const double baseline = flop_by_flop_ms(&scenario, &agrees);
    return report_line(name, slowest, baseline, target_ms, agrees);
}

/* Three groups for each seat, on the flop and on the turn. */
static void give_groups(CrdScenario *scenario, double weight)
{
    static const char *const events[] = {"you make top-pair+",
                                         "you make flush-draw or you make gutshot", ""};
    for (CrdSeat seat = CRD_YOU; seat <= CRD_OPPONENT; seat++) {
        CrdRules *rules = crd_rules_copy(NULL);
        for (int i = 0; i < 2 * (int)G_N_ELEMENTS(events); i++) {
            const int round = CRD_FLOP + i % 2;
            CrdFilter *event = NULL;
            crd_read_group_event(events[i / 2], scenario->deck, round, &event, NULL);
            CrdGroup *group = crd_rules_add_group(rules, round, NULL);
            crd_group_add_part(group, event, event ? weight : 1, NULL);
            group->goes_on = event != NULL;
        }
        crd_scenario_take_rules(scenario, seat, rules);
    }
}

/* The slowest page, as each edit changes the groups' weight and the turn. */
static double slowest_edit_ms(CrdPage page, CrdStreet street, bool has_groups)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = street, .board = "Ks8h3h6c", .ranges = RANGES);
    g_autoptr(CrdMemo) memo = crd_memo_new_lasting();
    const CrdView view = crd_view_default(page);
    double slowest = 0;
    for (int edit = 0; edit <= N_EDITS; edit++) {
        if (has_groups)
            give_groups(&scenario, 1 - edit / 100.0);
        crd_scenario_deal_to_slot(&scenario, (int)street - 1,
                                  crd_card(edit % CRD_N_RANKS, CRD_DIAMONDS));
        const double start = now();
        crd_report_unref(
            crd_report_new_compared((CrdSide){&scenario, memo}, (CrdSide){0}, &view, NULL));
        slowest = edit > 0 ? fmax(slowest, 1000 * (now() - start)) : 0;
    }
    return slowest;
}

static bool time_edits(const char *name, CrdPage page, CrdStreet street)
{
    return report_line(name, slowest_edit_ms(page, street, true),
                       slowest_edit_ms(page, street, false), FRAME_MS, true);
}

int main(void)
{
    g_print("A study, in ms. The baseline of an edit has no groups, and the others' counts flop by "
            "flop.\n%-16s %9s %12s %7s\n",
            "case", "ours", "baseline", "target");
    bool met = time_edits("hits-flop", CRD_PAGE_HITS, CRD_FLOP);
    met &= time_edits("hits-turn", CRD_PAGE_HITS, CRD_TURN);
    met &= time_edits("equity-flop", CRD_PAGE_EQUITY, CRD_FLOP);
    met &= time_edits("equity-turn", CRD_PAGE_EQUITY, CRD_TURN);
    met &= time_by_board("all-flops", (ScenarioText){.street = CRD_FLOP, .ranges = RANGES}, true,
                         2000);
    met &= time_by_board("by-turn-texture", (ScenarioText){.street = CRD_TURN, .ranges = RANGES},
                         false, 1000);
    met &= time_by_board("by-river-texture", (ScenarioText){.ranges = RANGES}, false, 1000);
    met &= time_by_board("no-suits-alike",
                         (ScenarioText){.street = CRD_FLOP, .dead = "2c3d4h", .ranges = RANGES},
                         true, 10000);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
