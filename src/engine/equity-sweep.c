/* With two picked cards, a count against every opposing combo serves any range. */
#include "equity-sweep.h"

#include "showdown-count.h"

struct CrdDuels {
    CrdShowdown by_combo[CRD_N_COMBOS]; /* the other seat's own, at weight 1 */
};

void crd_duels_free(CrdDuels *duels)
{
    g_free(duels);
}

static CrdDuels *count_duels(const CrdScenario *scenario, CrdSeat other, CrdJob *job)
{
    const CrdScenario known = crd_scenario_without_ranges(scenario);
    CrdRange holdings[CRD_N_SEATS];
    for (int seat = 0; seat < CRD_N_SEATS; seat++)
        crd_scenario_holdings(&known, seat, &holdings[seat]);
    g_autofree CrdEquityCounts *counts = g_new0(CrdEquityCounts, 1);
    if (!crd_count_showdowns(&known, holdings, false, counts, job))
        return NULL;
    return g_memdup2(counts->by_combo[other], sizeof(CrdDuels));
}

static void weigh_duels(const CrdDuels *duels, const CrdRange *range, CrdShowdown *by_combo,
                        CrdShowdown *picked)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdShowdown duel = duels->by_combo[combo];
        const double weight = range->weights[combo];
        const double losses = duel.deals - duel.wins - duel.ties;
        by_combo[combo] =
            (CrdShowdown){duel.wins * weight, duel.ties * weight, duel.deals * weight};
        crd_showdown_add(picked,
                         (CrdShowdown){losses * weight, duel.ties * weight, duel.deals * weight});
    }
}

bool crd_equity_by_sweep(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                         bool by_card, CrdDuels **kept, CrdEquityCounts *counts, CrdJob *job)
{
    const CrdSeat seat =
        crd_count_bits(scenario->players[CRD_YOU].cards) == CRD_HOLE_CARDS ? CRD_YOU : CRD_OPPONENT;
    const CrdSeat other = seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU;
    const CrdCardSet picked = scenario->players[seat].cards;
    if (!kept || by_card || crd_count_bits(picked) < CRD_HOLE_CARDS)
        return crd_count_showdowns(scenario, holdings, by_card, counts, job);

    if (!*kept)
        *kept = count_duels(scenario, other, job);
    if (!*kept || crd_job_stopped(job))
        return false;
    const CrdCombo combo = crd_combo(crd_lowest_bit(picked), crd_highest_bit(picked));
    weigh_duels(*kept, &holdings[other], counts->by_combo[other], &counts->by_combo[seat][combo]);
    return true;
}
