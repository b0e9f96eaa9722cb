#include "hand-count.h"

#include "board-walk.h"
#include "cpu.h"

/* How many matching boards there are, and how many hold each two cards. */
typedef struct {
    int64_t boards;
    int32_t with_both[CRD_N_CARDS]
                     [CRD_N_CARDS]; /* a pair's count is split between its two orders */
} PairCounts;

/* The suits of the first three slots vary inside a word of suitings; the others choose the word. */
enum { SLOTS_IN_WORD = 3 };

static void count_word(const CrdBoardWalk *walk, int word, PairCounts *pairs)
{
    const CrdBoardCatalog *catalog = walk->catalog;
    const CrdBoardGroup *group = walk->group;
    const uint64_t boards = walk->matching.words[word];
    const CrdSuiting first_suiting = (CrdSuiting)(word * 64);
    const int n_boards = crd_count_bits(boards);

    pairs->boards += n_boards;
    if (catalog->street == CRD_RIVER)
        pairs->with_both[crd_board_group_card(group, first_suiting, 3)]
                        [crd_board_group_card(group, first_suiting, 4)] += n_boards;

    for (int slot = 0; slot < SLOTS_IN_WORD; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            const uint64_t holding = boards & catalog->with_suit[slot][suit].words[0];
            int32_t *row = pairs->with_both[crd_card(group->ranks[slot], suit)];
            for (int other = SLOTS_IN_WORD; other < (int)catalog->street; other++)
                row[crd_board_group_card(group, first_suiting, other)] += crd_count_bits(holding);
            for (int other = 0; other < slot; other++) {
#pragma GCC unroll 4
                for (int other_suit = 0; other_suit < CRD_N_SUITS; other_suit++)
                    row[crd_card(group->ranks[other], other_suit)] +=
                        crd_count_bits(holding & catalog->with_suit[other][other_suit].words[0]);
            }
        }
    }
}

static void count_pairs_body(CrdBoardWalk *walk, PairCounts *pairs)
{
    while (crd_board_walk_next(walk)) {
        for (int word = 0; word < CRD_SUITING_WORDS; word++) {
            if (walk->matching.words[word])
                count_word(walk, word, pairs);
        }
    }
}

CRD_DEFINE_KERNEL(count_pairs, count_pairs_body, (CrdBoardWalk * walk, PairCounts *pairs),
                  (walk, pairs))

static void add_tally(CrdHandTally *sum, const CrdHandTally *tally)
{
    sum->combos += tally->combos;
    sum->fresh_range += tally->fresh_range;
    sum->live += tally->live;
    sum->in_range += tally->in_range;
    sum->live_deals += tally->live_deals;
    sum->range_deals += tally->range_deals;
}

static CrdHandCounts *tally_hands(const CrdScenario *scenario, CrdSeat seat,
                                  const double boards_missing[static CRD_N_COMBOS])
{
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    CrdScenario fresh = {.deck = scenario->deck};
    fresh.players[seat] = scenario->players[seat];
    CrdRange fresh_holdings;
    crd_scenario_holdings(&fresh, seat, &fresh_holdings);
    const CrdCardSet open = crd_scenario_open_to(scenario, seat);

    CrdHandCounts *counts = g_atomic_rc_box_new0(CrdHandCounts);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdCardSet cards = crd_combo_cards(combo);
        const CrdType type = crd_combo_type(combo);
        CrdHandTally *tally = &counts->by_combo[combo];
        tally->combos = (cards & ~crd_deck_cards(scenario->deck)) == 0;
        tally->fresh_range = fresh_holdings.weights[combo];
        tally->live = (cards & ~open) == 0;
        tally->in_range = holdings.weights[combo];
        tally->live_deals = tally->live * boards_missing[combo];
        tally->range_deals = tally->in_range * boards_missing[combo];
        add_tally(&counts->by_type[type], tally);
        add_tally(&counts->by_kind[crd_type_kind(type)], tally);
        add_tally(&counts->total, tally);
    }
    return counts;
}

CrdHandCounts *crd_count_hands(const CrdScenario *scenario, CrdSeat seat, CrdJob *job)
{
    /* The player's own cards stay in the deck: each combo takes its two out below. */
    CrdScenario undealt = *scenario;
    undealt.players[seat].cards = 0;
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(&undealt, job);
    PairCounts pairs = {0};
    count_pairs(&walk, &pairs);
    if (crd_job_stopped(job))
        return NULL;

    /* A board with a card is counted once beside each of its other cards. */
    int64_t with_card[CRD_N_CARDS] = {0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < CRD_N_CARDS; b++)
            with_card[a] += pairs.with_both[a][b] + pairs.with_both[b][a];
        with_card[a] /= scenario->street - 1;
    }

    double boards_missing[CRD_N_COMBOS];
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++)
            boards_missing[crd_combo(a, b)] =
                (double)(pairs.boards - with_card[a] - with_card[b] + pairs.with_both[a][b] +
                         pairs.with_both[b][a]);
    }
    return tally_hands(scenario, seat, boards_missing);
}

CrdHandCounts *crd_count_live_hands(const CrdScenario *scenario, CrdSeat seat)
{
    const double no_boards[CRD_N_COMBOS] = {0};
    return tally_hands(scenario, seat, no_boards);
}
