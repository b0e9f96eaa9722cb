#include "count/heads-up/methods.h"

#define BY_COMBO CRD_FIGURES_BY_COMBO
#define BY_CARD CRD_FIGURES_BY_CARD

/* clang-format off */
const CrdEquityMethod crd_equity_methods[] = {
    /* name     figures             known  filter picked seconds */
    {"classes", BY_COMBO,           0, 2,  false, false, 0.05,  .table = &crd_duel_table},
    {"picked",  BY_COMBO,           0, 2,  true,  true,  0.1,   .table = &crd_picked_table},
    {"pairs",   BY_COMBO,           0, 2,  true,  false, 0.6,   .table = &crd_pair_table},
    {"runouts", BY_COMBO | BY_CARD, 3, 5,  true,  false, 0.004, .table = &crd_runout_table},
    {"sweep",   BY_CARD,            0, 2,  true,  false, 2.5,   .count = crd_sweep_next_cards},
    {0},
};
/* clang-format on */

bool crd_equity_method_supports(const CrdEquityMethod *method, const CrdScenario *scenario)
{
    const int n_known = crd_count_bits(scenario->board.cards);
    bool has_picked_hand = false;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        has_picked_hand |= crd_player_has_both_cards(&scenario->players[seat]);
    return scenario->n_seats == CRD_N_SIDES && n_known >= method->fewest_known &&
           n_known <= method->most_known && (method->takes_filter || !scenario->filter) &&
           (has_picked_hand || !method->needs_picked_hand);
}

/* Between them, the methods support any two seats. */
static const CrdEquityMethod *cheapest(const CrdScenario *scenario, CrdEquityFigures figures)
{
    const CrdEquityMethod *best = NULL;
    for (const CrdEquityMethod *method = crd_equity_methods; method->name; method++) {
        if (method->figures & figures && (!best || method->seconds < best->seconds) &&
            crd_equity_method_supports(method, scenario))
            best = method;
    }
    g_assert(best);
    return best;
}

double crd_heads_up_seconds(const CrdScenario *scenario, bool by_card, const CrdEquityCache *cache)
{
    const double repaint_seconds = 0.002;
    const CrdEquityMethod *first = cheapest(scenario, BY_COMBO);
    return (cache && crd_equity_cache_has(cache, first->table, scenario) ? repaint_seconds
                                                                         : first->seconds) +
           (by_card && !(first->figures & BY_CARD) ? cheapest(scenario, BY_CARD)->seconds : 0);
}

bool crd_equity_method_count(const CrdEquityMethod *method, const CrdScenario *scenario,
                             bool by_card, CrdEquityCache *cache, CrdEquityCounts *counts,
                             CrdJob *job)
{
    g_assert(crd_scenario_can_be_counted(scenario) && crd_equity_method_supports(method, scenario));
    /* On a river no card comes next. */
    by_card &= method->figures & BY_CARD && crd_count_bits(scenario->board.cards) < CRD_RIVER;
    return method->table ? crd_count_by_table(method->table, scenario, by_card, cache, counts, job)
                         : method->count(scenario, counts, job);
}

CrdEquityCounts *crd_count_heads_up(const CrdScenario *scenario, bool by_card,
                                    CrdEquityCache *cache, CrdJob *job)
{
    const CrdEquityMethod *first = cheapest(scenario, BY_COMBO);
    const CrdEquityMethod *second =
        by_card && !(first->figures & BY_CARD) ? cheapest(scenario, BY_CARD) : NULL;
    g_assert(!second || second->figures == BY_CARD); /* or the combos would be counted twice */

    g_autoptr(CrdEquityCounts) counts = g_atomic_rc_box_new0(CrdEquityCounts);
    const CrdJobPhase whole = crd_job_phase(job);
    const double first_part = second ? 0.2 : 1;
    const bool done =
        crd_job_enter(job, whole, 0, first_part) &&
        crd_equity_method_count(first, scenario, by_card, cache, counts, job) &&
        (!second || (crd_job_enter(job, whole, first_part, 1) &&
                     crd_equity_method_count(second, scenario, true, cache, counts, job)));
    crd_job_leave(job, whole);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            crd_showdown_add(&counts->total[seat], counts->by_combo[seat][combo]);
    }
    return done ? g_steal_pointer(&counts) : NULL;
}
