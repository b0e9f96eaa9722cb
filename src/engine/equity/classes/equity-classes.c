/* Weighs the table of matchups by the two ranges. */
#include "equity-classes.h"

#include "matchups.h"

/* One of the opponent's combos that has a weight. */
typedef struct {
    int column;
    CrdCardSet cards;
    double weight;
    CrdShowdown sum; /* not yet times its own weight, and with duels in place of deals */
} Rival;

static CrdShowdown weigh(CrdShowdown sum, double weight, int32_t n_boards)
{
    return (CrdShowdown){sum.wins * weight, sum.ties * weight, sum.deals * n_boards * weight};
}

/* Ties are found in whole numbers, before any weight, so that none leave exactly 0. */
static CrdShowdown meet_rivals(const CrdMatchups *matchups, int row, double weight, Rival *rivals,
                               int n_rivals)
{
    const CrdCardSet cards = matchups->lineups[CRD_YOU].cards[row];
    const CrdDuel *duels = &matchups->duels[(size_t)row * matchups->lineups[CRD_OPPONENT].length];
    CrdShowdown sum = {0};
    for (Rival *rival = rivals; rival < rivals + n_rivals; rival++) {
        if (rival->cards & cards)
            continue;
        const CrdDuel duel = duels[rival->column];
        const double ties = matchups->n_boards - duel.wins - duel.losses;
        crd_showdown_add(
            &sum, (CrdShowdown){duel.wins * rival->weight, ties * rival->weight, rival->weight});
        crd_showdown_add(&rival->sum, (CrdShowdown){duel.losses * weight, ties * weight, weight});
    }
    return sum;
}

static void add_up(const CrdMatchups *matchups, const CrdRange holdings[static CRD_N_SEATS],
                   CrdEquityCounts *counts)
{
    const CrdComboLineup *yours = &matchups->lineups[CRD_YOU];
    const CrdComboLineup *theirs = &matchups->lineups[CRD_OPPONENT];
    Rival rivals[CRD_N_COMBOS];
    int n_rivals = 0;
    for (int column = 0; column < theirs->length; column++) {
        const double weight = holdings[CRD_OPPONENT].weights[theirs->combos[column]];
        if (weight > 0)
            rivals[n_rivals++] =
                (Rival){.column = column, .cards = theirs->cards[column], .weight = weight};
    }
    for (int row = 0; row < yours->length && n_rivals > 0; row++) {
        const double weight = holdings[CRD_YOU].weights[yours->combos[row]];
        if (weight > 0)
            counts->by_combo[CRD_YOU][yours->combos[row]] = weigh(
                meet_rivals(matchups, row, weight, rivals, n_rivals), weight, matchups->n_boards);
    }
    for (int i = 0; i < n_rivals; i++)
        counts->by_combo[CRD_OPPONENT][theirs->combos[rivals[i].column]] =
            weigh(rivals[i].sum, rivals[i].weight, matchups->n_boards);
}

static CrdMatchups *match_any_ranges(const CrdScenario *scenario, const CrdDuelCards *cards,
                                     CrdJob *job)
{
    const CrdScenario known = crd_scenario_without_ranges(scenario);
    CrdRange live[CRD_N_SEATS];
    for (int seat = 0; seat < CRD_N_SEATS; seat++)
        crd_scenario_holdings(&known, seat, &live[seat]);
    return crd_matchups_new(cards, live, job);
}

bool crd_equity_by_classes(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                           CrdMatchups **kept, CrdEquityCounts *counts, CrdJob *job)
{
    /* A picked card is in all of its player's combos, so no board gets it. Leaving it in the pool
     * keeps the suits alike. */
    const CrdDuelCards cards = {
        .deck = scenario->deck,
        .board = scenario->board,
        .pool =
            crd_scenario_open_to(scenario, CRD_YOU) | crd_scenario_open_to(scenario, CRD_OPPONENT),
    };
    if (kept && !*kept)
        *kept = match_any_ranges(scenario, &cards, job);
    g_autoptr(CrdMatchups) passing = kept ? NULL : crd_matchups_new(&cards, holdings, job);
    const CrdMatchups *matchups = kept ? *kept : passing;
    if (!matchups || crd_job_stopped(job))
        return false;
    add_up(matchups, holdings, counts);
    return true;
}
