#include "count/events/hand-facts.h"

#include "core/binomial.h"
#include "count/parallel.h"

#include <string.h>

enum {
    N_KEPT_RANKS = 512,
    N_KEPT_OUTCOMES = 1021,
    MOST_KEPT_BYTES = 24 << 20 /* for all threads */,
    N_FLOPS = 22100
};

typedef struct {
    CrdCardSet board;
    CrdStrength against; /* of its last two sets; 0 for none yet */
} Kept;

/* What the hands make of a board's ranks alone. */
typedef struct {
    CrdBoardRanks ranks;
    CrdOutcome by_hole[CRD_N_RANK_PAIRS];
    CrdWords *sets;
} KeptRanks;

typedef struct {
    int key; /* from 1 */
    CrdFactSet facts;
} KeptOutcome;

struct CrdHandFacts {
    const CrdFacts *facts;
    const CrdLineup *lineup;
    CrdStreet street;
    CrdFactSet of_street;
    int n_facts;
    int n_vectors;
    /* By suit: the hands with two of it, then those with one, then the rest. */
    uint16_t by_suit[CRD_N_SUITS][CRD_N_COMBOS];
    int n_with[CRD_N_SUITS][CRD_HOLE_CARDS + 2]; /* at least so many */
    uint32_t card_terms[CRD_BOARD_CARDS][CRD_N_CARDS];

    KeptOutcome outcomes[N_KEPT_OUTCOMES];
    KeptRanks ranks[N_KEPT_RANKS];
    int n_kept;
    Kept *kept;
    CrdWords *sets; /* for each of those, one for each fact and two more */
    int present;

    CrdCardSet rated; /* the board of the ranking */
    CrdRankCounts rated_ranks;
    CrdBoardRanking ranking;
};

CrdHandFacts *crd_hand_facts_new(const CrdFacts *facts, const CrdLineup *lineup, CrdStreet street)
{
    CrdHandFacts *hands = g_new0(CrdHandFacts, 1);
    hands->facts = facts;
    hands->lineup = lineup;
    hands->street = street;
    hands->of_street = facts->of_hands[street];
    hands->n_facts = crd_count_bits(hands->of_street);
    hands->n_vectors = crd_vectors_for(lineup);
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        for (int n_held = CRD_HOLE_CARDS, length = 0; n_held >= 0; n_held--) {
            for (int place = 0; place < lineup->n_hands; place++) {
                if (crd_count_bits(lineup->hands[place].cards & crd_cards_of_suit(suit)) == n_held)
                    hands->by_suit[suit][length++] = place;
            }
            hands->n_with[suit][n_held] = length;
        }
    }
    for (int i = 0; i < CRD_BOARD_CARDS; i++) {
        for (int card = 0; card < CRD_N_CARDS; card++)
            hands->card_terms[i][card] = crd_binomial(card, i + 1);
    }
    const size_t size = (hands->n_facts + 2L) * hands->n_vectors * sizeof(CrdWords);
    hands->n_kept = (int)street == facts->last
                        ? 1
                        : (int)MIN(N_FLOPS, MOST_KEPT_BYTES / size / crd_parallel_threads());
    hands->kept = g_new0(Kept, hands->n_kept);
    hands->sets = g_malloc0_n(hands->n_kept, size);
    if (facts->showdowns >> street & 1)
        crd_board_ranking_init(&hands->ranking, lineup);
    return hands;
}

void crd_hand_facts_free(CrdHandFacts *hands)
{
    for (int i = 0; i < N_KEPT_RANKS; i++)
        g_free(hands->ranks[i].sets);
    g_free(hands->kept);
    g_free(hands->sets);
    g_free(hands);
}

static CrdWords *present_sets(const CrdHandFacts *hands)
{
    return &hands->sets[(ptrdiff_t)hands->present * (hands->n_facts + 2) * hands->n_vectors];
}

static inline CrdFactSet facts_of(CrdHandFacts *hands, CrdOutcome outcome)
{
    const int key = crd_outcome_key(outcome) + 1;
    KeptOutcome *kept = &hands->outcomes[key % N_KEPT_OUTCOMES];
    if (kept->key != key)
        *kept = (KeptOutcome){key, crd_facts_of_outcome(hands->facts, hands->street, outcome)};
    return kept->facts;
}

static inline void put_hand(const CrdHandFacts *hands, CrdWords *sets, int place,
                            CrdFactSet changed, CrdFactSet facts)
{
    for (; changed; changed &= changed - 1) {
        const CrdFactSet fact = changed & -changed;
        crd_bits_put(
            &sets[(ptrdiff_t)crd_count_bits(hands->of_street & (fact - 1)) * hands->n_vectors],
            place, facts & fact);
    }
}

static const KeptRanks *read_ranks(CrdHandFacts *hands, CrdRankCounts counts)
{
    KeptRanks *kept =
        &hands->ranks[(counts.once * 0x9e3779b1U + counts.twice * 0x85ebca6bU + counts.thrice) /
                      (UINT32_MAX / N_KEPT_RANKS + 1)];
    if (memcmp(&kept->ranks.counts, &counts, sizeof counts) == 0)
        return kept;
    g_free(kept->sets);
    kept->sets = g_new0(CrdWords, (size_t)hands->n_facts * hands->n_vectors);
    kept->ranks = crd_board_ranks(counts, hands->street, hands->lineup->boards.deck);
    CrdFactSet facts = 0;
    for (int place = 0; place < hands->lineup->n_hands; place++) {
        const CrdLineupHand *hand = &hands->lineup->hands[place];
        if (place == 0 || hand->hole != hand[-1].hole) {
            kept->by_hole[hand->hole] = crd_outcome_of_ranks(
                &kept->ranks, crd_card_rank(hand->hand.first), crd_card_rank(hand->hand.second));
            facts = facts_of(hands, kept->by_hole[hand->hole]);
        }
        put_hand(hands, kept->sets, place, facts, facts);
    }
    return kept;
}

/* By ranks, and then again for the few hands to which a suit matters. */
static void find_sets(CrdHandFacts *hands, CrdCardSet board)
{
    const KeptRanks *kept = read_ranks(hands, crd_rank_counts_of(board));
    CrdWords *sets = present_sets(hands);
    memcpy(sets, kept->sets, sizeof *sets * hands->n_facts * hands->n_vectors);
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        const int n_on_board = crd_count_bits(board & crd_cards_of_suit(suit));
        const int n_needed = CLAMP(crd_fewest_suited(hands->street) - n_on_board,
                                   n_on_board < CRD_HAND_CARDS, CRD_HOLE_CARDS + 1);
        for (int i = 0; i < hands->n_with[suit][n_needed]; i++) {
            const int place = hands->by_suit[suit][i];
            const CrdLineupHand *hand = &hands->lineup->hands[place];
            if (hand->cards & board)
                continue;
            const CrdOutcome by_ranks = kept->by_hole[hand->hole];
            const CrdFactSet facts =
                facts_of(hands, crd_outcome_with_suits(by_ranks, &kept->ranks, board, hand->cards));
            put_hand(hands, sets, place, facts ^ facts_of(hands, by_ranks), facts);
        }
    }
}

static void read_body(CrdHandFacts *hands, CrdCardSet board, const CrdWords **sets)
{
    /* Its number among the sets of equally many cards, so that no two flops share a place. */
    uint32_t number = 0;
    int i = 0;
    for (CrdCardSet rest = hands->n_kept > 1 ? board : 0; rest;)
        number += hands->card_terms[i++][crd_cards_pop(&rest)];
    hands->present = (int)(number % hands->n_kept);
    if (hands->kept[hands->present].board != board) {
        hands->kept[hands->present] = (Kept){board, 0};
        if (hands->n_facts > 0)
            find_sets(hands, board);
    }
    const CrdWords *set = present_sets(hands);
    for (CrdFactSet rest = hands->of_street; rest; rest &= rest - 1, set += hands->n_vectors)
        sets[crd_lowest_bit(rest)] = set;
}

CRD_EXPORT_KERNEL(crd_hand_facts_read, read_body,
                  (CrdHandFacts * hands, CrdCardSet board, const CrdWords **sets),
                  (hands, board, sets))

static void rate(CrdHandFacts *hands)
{
    const CrdCardSet board = hands->kept[hands->present].board;
    if (hands->rated == board)
        return;
    const CrdRankCounts ranks = crd_rank_counts_of(board);
    if (memcmp(&hands->rated_ranks, &ranks, sizeof ranks) != 0)
        crd_board_ranking_start_group(&hands->ranking, ranks);
    crd_board_ranking_rate(&hands->ranking, board);
    hands->rated = board;
    hands->rated_ranks = ranks;
}

/* Eight hands to a vector: each lane gathers the bit of its place in the byte. */
static void compare_body(const CrdStrength *strengths, int n_hands, CrdStrength strength,
                         uint8_t *stronger, uint8_t *tying)
{
    const CrdI32x8 places = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int byte = 0; byte * 8 < n_hands; byte++) {
        CrdI32x8 eight;
        memcpy(&eight, &strengths[8L * byte], sizeof eight);
        const CrdU64x4 bits = (CrdU64x4)(((eight > (int32_t)strength) & places) |
                                         ((eight == (int32_t)strength) & places << 8));
        const uint64_t halves = CRD_SUM_OF_4(bits);
        const uint32_t both = (uint32_t)(halves + (halves >> 32));
        stronger[byte] = (uint8_t)both;
        tying[byte] = (uint8_t)(both >> 8);
    }
}

CRD_DEFINE_KERNEL(compare, compare_body,
                  (const CrdStrength *strengths, int n_hands, CrdStrength strength,
                   uint8_t *stronger, uint8_t *tying),
                  (strengths, n_hands, strength, stronger, tying))

const CrdWords *crd_hand_facts_against(CrdHandFacts *hands, CrdStrength strength)
{
    _Static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN, "a set's bytes are in the order of its bits");
    CrdWords *sets = present_sets(hands) + (ptrdiff_t)hands->n_facts * hands->n_vectors;
    if (hands->kept[hands->present].against != strength) {
        hands->kept[hands->present].against = strength;
        rate(hands);
        compare(hands->ranking.ranked.strengths, hands->lineup->n_hands, strength, (uint8_t *)sets,
                (uint8_t *)(sets + hands->n_vectors));
    }
    return sets;
}

const CrdRankedHands *crd_hand_facts_rank(CrdHandFacts *hands, CrdSeatSet seats)
{
    rate(hands);
    crd_board_ranking_list(&hands->ranking, hands->rated, seats);
    return &hands->ranking.ranked;
}
