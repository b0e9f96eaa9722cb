#include "count/hits/flop-hits.h"

typedef struct {
    CrdCardSet cards;
    double weight;
    CrdRank high;
    CrdRank low;
} Combo;

/* The combos of one flop by outcome, so that each outcome is tested against the sets once. */
typedef struct {
    int length;
    CrdOutcome outcomes[CRD_MOST_OUTCOMES];
    double weights[CRD_MOST_OUTCOMES];
    uint16_t places[CRD_N_OUTCOME_KEYS]; /* from 1 */
} Sorted;

static GArray *list_combos(const CrdScenario *scenario, CrdSeat seat)
{
    CrdRange range;
    crd_scenario_holdings(scenario, seat, &range);
    GArray *combos = g_array_new(FALSE, FALSE, sizeof(Combo));
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        const Combo held = {crd_combo_cards(combo), range.weights[combo], crd_card_rank(hand.first),
                            crd_card_rank(hand.second)};
        if (held.weight > 0)
            g_array_append_val(combos, held);
    }
    return combos;
}

static void add_combo(Sorted *sorted, CrdOutcome outcome, double weight)
{
    uint16_t *place = &sorted->places[crd_outcome_key(outcome)];
    if (!*place) {
        sorted->outcomes[sorted->length] = outcome;
        sorted->weights[sorted->length] = 0;
        *place = ++sorted->length;
    }
    sorted->weights[*place - 1] += weight;
}

static void sort_combos(const GArray *combos, CrdCardSet flop, CrdDeck deck, Sorted *sorted)
{
    while (sorted->length > 0)
        sorted->places[crd_outcome_key(sorted->outcomes[--sorted->length])] = 0;
    const CrdBoardRanks board = crd_board_ranks(crd_rank_counts_of(flop), CRD_FLOP, deck);
    CrdOutcome of_ranks[CRD_N_RANK_PAIRS];
    bool known[CRD_N_RANK_PAIRS] = {0};
    for (guint i = 0; i < combos->len; i++) {
        const Combo *combo = &g_array_index(combos, Combo, i);
        if (combo->cards & flop)
            continue;
        const int hole = crd_rank_pair(combo->high, combo->low);
        if (!known[hole])
            of_ranks[hole] = crd_outcome_of_ranks(&board, combo->high, combo->low);
        known[hole] = true;
        add_combo(sorted, crd_outcome_with_suits(of_ranks[hole], &board, flop, combo->cards),
                  combo->weight);
    }
}

static CrdTally tally_of(const Sorted *sorted, CrdHitBars bars)
{
    CrdTally tally = {0};
    for (int i = 0; i < sorted->length; i++) {
        tally.all += sorted->weights[i];
        tally.matching += crd_hit_bars_pass(bars, sorted->outcomes[i]) ? sorted->weights[i] : 0;
    }
    return tally;
}

CrdTally *crd_count_flop_hits(const CrdFlopHitsQuestion *question)
{
    g_autoptr(GArray) combos = list_combos(question->scenario, question->seat);
    g_autofree Sorted *sorted = g_new0(Sorted, 1);
    CrdTally *tallies = g_new(CrdTally, (size_t)question->n_rows * question->n_sets);
    for (int row = 0; row < question->n_rows; row++) {
        sort_combos(combos, question->rows[row].flop, question->scenario->deck, sorted);
        for (int set = 0; set < question->n_sets; set++)
            tallies[row * question->n_sets + set] = tally_of(sorted, question->sets[set]);
    }
    return tallies;
}
