/* With two picked cards, a count against every opposing combo serves any range. */
#include "count/heads-up/sweep/picked-cards.h"

#include "count/heads-up/sweep/duel-count.h"

struct CrdDuels {
    CrdShowdown by_combo[CRD_N_COMBOS]; /* the other seat's own, at weight 1 */
};

void crd_duels_free(CrdDuels *duels)
{
    g_free(duels);
}

static CrdDuels *duels_new(const CrdScenario *scenario, CrdCardSet picked, CrdJob *job)
{
    g_autofree CrdDuels *duels = g_new(CrdDuels, 1);
    return crd_count_duels(scenario, picked, duels->by_combo, job) ? g_steal_pointer(&duels) : NULL;
}

static void weigh_duels(const CrdDuels *duels, const CrdRange *range, CrdShowdown *by_combo,
                        CrdShowdown *picked)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdShowdown duel = duels->by_combo[combo];
        const double weight = range->weights[combo];
        if (weight == 0)
            continue;
        const double losses = duel.deals - duel.wins - duel.ties;
        by_combo[combo] =
            (CrdShowdown){duel.wins * weight, duel.ties * weight, duel.deals * weight};
        crd_showdown_add(picked,
                         (CrdShowdown){losses * weight, duel.ties * weight, duel.deals * weight});
    }
}

bool crd_equity_of_picked(const CrdScenario *scenario,
                          const CrdRange holdings[static CRD_MAX_SEATS], CrdDuels **kept,
                          CrdEquityCounts *counts, CrdJob *job)
{
    const CrdSeat seat =
        crd_player_has_both_cards(&scenario->players[CRD_YOU]) ? CRD_YOU : CRD_OPPONENT;
    const CrdSeat other = seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU;
    const CrdCardSet picked = scenario->players[seat].cards;
    if (!*kept)
        *kept = duels_new(scenario, picked, job);
    if (!*kept || crd_job_stopped(job))
        return false;
    const CrdCombo combo = crd_combo(crd_lowest_bit(picked), crd_highest_bit(picked));
    weigh_duels(*kept, &holdings[other], counts->by_combo[other], &counts->by_combo[seat][combo]);
    return true;
}
