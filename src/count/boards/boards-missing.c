#include "count/boards/boards-missing.h"

#include "count/boards/board-walk.h"
#include "count/vector.h"

/* How many matching boards there are, and how many hold each two cards. */
typedef struct {
    int64_t boards;
    int32_t with_both[CRD_N_CARDS]
                     [CRD_N_CARDS]; /* a pair's count is split between its two orders */
} PairCounts;

enum { N_PLANES = 5 };
_Static_assert(CRD_SUITING_WORDS < 1 << N_PLANES, "the planes can count all the words");

static const uint64_t *suit_mask(const CrdBoardWalk *walk, int slot, int suit)
{
    return walk->catalog->with_suit[slot][suit].words;
}

/* The words are first added up bit by bit, so that each pair costs five popcounts and not sixteen.
 */
static void count_pairs_inside_words(const CrdBoardWalk *walk, PairCounts *pairs)
{
    uint64_t planes[N_PLANES] = {0};
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        uint64_t carry = walk->matching.words[word];
#pragma GCC unroll 5
        for (int plane = 0; plane < N_PLANES; plane++) {
            planes[plane] ^= carry;
            carry &= ~planes[plane];
        }
    }
    for (int slot = 0; slot < CRD_SLOTS_IN_WORD; slot++) {
        const int other = (slot + 1) % CRD_SLOTS_IN_WORD;
#pragma GCC unroll 16
        for (int suits = 0; suits < CRD_N_SUITS * CRD_N_SUITS; suits++) {
            const uint64_t both = *suit_mask(walk, slot, suits / CRD_N_SUITS) &
                                  *suit_mask(walk, other, suits % CRD_N_SUITS);
            int count = 0;
#pragma GCC unroll 5
            for (int plane = 0; plane < N_PLANES; plane++)
                count += crd_count_bits(planes[plane] & both) << plane;
            pairs->with_both[crd_card(walk->group->ranks[slot], suits / CRD_N_SUITS)]
                            [crd_card(walk->group->ranks[other], suits % CRD_N_SUITS)] += count;
        }
    }
}

/* A street without a fourth or a fifth card has boards only in the words that give it suit 0. */
static void count_pairs_across_words(const CrdBoardWalk *walk, PairCounts *pairs)
{
    const uint8_t *ranks = walk->group->ranks;
    const int has_fourth = walk->catalog->street >= CRD_TURN;
    const int has_fifth = walk->catalog->street == CRD_RIVER;
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        const uint64_t boards = walk->matching.words[word];
        if (!boards)
            continue;
        int32_t *with_fourth = pairs->with_both[crd_card(ranks[3], word % CRD_N_SUITS)];
        int32_t *with_fifth = pairs->with_both[crd_card(ranks[4], word / CRD_N_SUITS)];
        pairs->boards += crd_count_bits(boards);
        with_fourth[crd_card(ranks[4], word / CRD_N_SUITS)] += has_fifth * crd_count_bits(boards);
#pragma GCC unroll 12
        for (int i = 0; i < CRD_SLOTS_IN_WORD * CRD_N_SUITS; i++) {
            const CrdCard card = crd_card(ranks[i / CRD_N_SUITS], i % CRD_N_SUITS);
            const int count =
                crd_count_bits(boards & *suit_mask(walk, i / CRD_N_SUITS, i % CRD_N_SUITS));
            with_fourth[card] += has_fourth * count;
            with_fifth[card] += has_fifth * count;
        }
    }
}

static void count_pairs_body(CrdBoardWalk *walk, PairCounts *pairs)
{
    while (crd_board_walk_next(walk)) {
        if (!crd_suitings_are_empty(&walk->matching)) {
            count_pairs_inside_words(walk, pairs);
            count_pairs_across_words(walk, pairs);
        }
    }
}

CRD_DEFINE_KERNEL(count_pairs, count_pairs_body, (CrdBoardWalk * walk, PairCounts *pairs),
                  (walk, pairs))

CrdBoardsMissing *crd_count_boards_missing(const CrdScenario *scenario, CrdSeat seat, CrdJob *job)
{
    g_assert(crd_scenario_can_be_counted(scenario));
    /* The player's own cards stay in the deck: each combo takes its two out below. */
    CrdScenario undealt = *scenario;
    undealt.players[seat].cards = 0;
    g_auto(CrdBoardWalk) walk = crd_board_walk_start_bare(&undealt, job);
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

    CrdBoardsMissing *missing = g_atomic_rc_box_new(CrdBoardsMissing);
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++)
            missing->by_combo[crd_combo(a, b)] =
                (double)(pairs.boards - with_card[a] - with_card[b] + pairs.with_both[a][b] +
                         pairs.with_both[b][a]);
    }
    return missing;
}
