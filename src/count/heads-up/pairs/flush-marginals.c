#include "count/heads-up/pairs/flush-marginals.h"

#include <string.h>

/* A lane is a set of ranks in the flush suit. */
enum { LANES = CRD_VECTOR_BYTES / sizeof(int16_t), MOST_VECTORS = (1287 + LANES - 1) / LANES };

enum {
    MOST_OFF_CARDS = 2,
    N_HOLDS = 1 << CRD_MATCHUP_SLOTS, /* the sets of a matchup's slots that may be in the suit */
    SIGN_SHIFT = 15,
    CLASH = -1, /* in place of a flush's strength, where the board has one of the hand's cards */
    NO_FLUSH = UINT8_MAX,
};

/* Here a card's suit is told by its exclusive or with the flush suit, so that an off-suit card's is
 * 1 to 3. A marginal names that of the first off-suit card in two bits and the second's above it,
 * with 0 for any. */
static int marginal_of(int first, int second)
{
    return first | second << 2;
}

/* The boards whose off-suit cards have the same ranks. */
typedef struct {
    uint8_t ranks[MOST_OFF_CARDS];
    uint16_t *groups;    /* by lane; NULL in a row without boards */
    CrdI16x16 *ways;     /* by marginal, vector and flush suit */
    CrdI16x16 *by_ranks; /* strengths, by hole and vector */
} Row;

/* The boards with equally many off-suit cards. */
typedef struct {
    int n_sets;
    size_t width; /* in vectors */
    uint16_t sets[MOST_VECTORS * LANES];
    CrdI16x16 *flushes; /* strengths, by the shape that a hand has in the suit, and vector */
    Row rows[CRD_N_HOLES];
} Tier;

typedef struct {
    uint8_t suit; /* or NO_FLUSH */
    uint8_t off_slots;
    uint8_t off_suits[MOST_OFF_CARDS];
} Split;

struct CrdFlushMarginals {
    Tier tiers[MOST_OFF_CARDS + 1];
    CrdDeck deck;
    uint16_t lane_of[CRD_ALL_RANKS + 1];
    Split splits[CRD_N_SUITINGS];
    uint16_t places[CRD_MATCHUP_SUITINGS];
};

/* Never NULL, since even an empty row has an address. */
static CrdI16x16 *lanes_new(size_t n_vectors)
{
    return g_aligned_alloc0(MAX(n_vectors, 1), sizeof(CrdI16x16), CRD_VECTOR_BYTES);
}

static Split split_of(CrdSuiting suiting)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        int n_off_cards = 0;
        for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
            n_off_cards += (int)crd_suiting_suit(suiting, slot) != suit;
        if (n_off_cards > MOST_OFF_CARDS)
            continue;
        Split split = {.suit = (uint8_t)suit};
        for (int slot = 0, n = 0; slot < CRD_BOARD_CARDS && n < MOST_OFF_CARDS; slot++) {
            split.off_suits[n] = (uint8_t)(crd_suiting_suit(suiting, slot) ^ suit);
            if (split.off_suits[n]) {
                split.off_slots |= 1U << slot;
                n++;
            }
        }
        return split;
    }
    return (Split){.suit = NO_FLUSH};
}

static bool can_be_dealt(const CrdScenario *scenario, CrdCardSet unseen, CrdRankSet set)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if ((set & ~crd_cards_in_suit(unseen, suit)) ==
            crd_cards_in_suit(scenario->board.cards, suit))
            return true;
    }
    return false;
}

static void rate_flushes(Tier *tier, int high, int low, CrdDeck deck)
{
    const CrdRankSet own = (1U << high | 1U << low) >> 1;
    CrdStrength strengths[MOST_VECTORS * LANES];
    CrdPackedStrength packed[MOST_VECTORS * LANES];
    for (int i = 0; i < tier->n_sets; i++)
        strengths[i] = crd_flush_strength_if_any(tier->sets[i] | own, deck);
    crd_strengths_pack(strengths, tier->n_sets, packed);
    CrdI16x16 *flushes = &tier->flushes[crd_rank_pair_of(high, low) * tier->width];
    for (int i = 0; i < tier->n_sets; i++)
        flushes[i / LANES][i % LANES] = (int16_t)(tier->sets[i] & own ? CLASH : packed[i]);
}

CrdFlushMarginals *crd_flush_marginals_new(const CrdScenario *scenario)
{
    CrdFlushMarginals *marginals = g_new0(CrdFlushMarginals, 1);
    marginals->deck = scenario->deck;
    for (int suiting = 0; suiting < CRD_N_SUITINGS; suiting++)
        marginals->splits[suiting] = split_of(suiting);
    for (int suiting = 0; suiting < CRD_MATCHUP_SUITINGS; suiting++)
        marginals->places[suiting] = (uint16_t)crd_marginal_place(N_HOLDS - 1, suiting);

    const CrdCardSet unseen = crd_scenario_unseen(scenario);
    for (CrdRankSet set = 0; set <= CRD_ALL_RANKS; set++) {
        const int n_off_cards = CRD_BOARD_CARDS - crd_count_bits(set);
        if (n_off_cards < 0 || n_off_cards > MOST_OFF_CARDS || !can_be_dealt(scenario, unseen, set))
            continue;
        Tier *tier = &marginals->tiers[n_off_cards];
        marginals->lane_of[set] = (uint16_t)tier->n_sets;
        tier->sets[tier->n_sets++] = (uint16_t)set;
    }
    for (Tier *tier = marginals->tiers; tier <= &marginals->tiers[MOST_OFF_CARDS]; tier++) {
        tier->width = (tier->n_sets + LANES - 1) / LANES;
        tier->flushes = lanes_new(CRD_N_SHAPES * tier->width);
    }
    return marginals;
}

void crd_flush_marginals_free(CrdFlushMarginals *marginals)
{
    for (Tier *tier = marginals->tiers; tier <= &marginals->tiers[MOST_OFF_CARDS]; tier++) {
        for (Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
            g_free(row->groups);
            g_aligned_free(row->ways);
            g_aligned_free(row->by_ranks);
        }
        g_aligned_free(tier->flushes);
    }
    g_free(marginals);
}

/* Where a group's boards go when the same slots are off-suit cards. */
typedef struct {
    CrdI16x16 *ways;
    size_t marginal_size;
    int lane;
    bool off_cards_pair;
} Spot;

static Spot find_spot(CrdFlushMarginals *marginals, const uint8_t *ranks, unsigned off_cards,
                      int group)
{
    const int n_off_cards = crd_count_bits(off_cards);
    Tier *tier = &marginals->tiers[n_off_cards];
    Row *row = &tier->rows[crd_bag_number(ranks, off_cards)];
    if (!row->groups) {
        *row = (Row){
            .groups = g_new0(uint16_t, tier->width * LANES),
            .ways = lanes_new(tier->width * CRD_N_SUITS << 2 * n_off_cards),
            .by_ranks = lanes_new(tier->width * CRD_N_HOLES),
        };
    }
    CrdRankSet set = 0;
    for (int slot = 0, n = 0; slot < CRD_BOARD_CARDS; slot++) {
        if (off_cards >> slot & 1)
            row->ranks[n++] = ranks[slot];
        else
            set |= 1U << ranks[slot];
    }
    const size_t lane = marginals->lane_of[set];
    row->groups[lane] = (uint16_t)group;
    return (Spot){&row->ways[lane / LANES * CRD_N_SUITS], tier->width * CRD_N_SUITS,
                  (int)(lane % LANES),
                  n_off_cards == MOST_OFF_CARDS && row->ranks[0] == row->ranks[1]};
}

static inline void add_ways(const Spot *spot, Split split, int marginal, int ways)
{
    CrdI16x16 *lanes = &spot->ways[marginal * spot->marginal_size + split.suit];
    (*lanes)[spot->lane] = (int16_t)((*lanes)[spot->lane] + ways);
}

void crd_flush_marginals_add(CrdFlushMarginals *marginals, const CrdRunoutWalk *walk, int group)
{
    Spot spots[CRD_N_SLOT_SETS] = {0};
    for (int i = 0; i < walk->n_runouts; i++) {
        const Split split = marginals->splits[walk->runouts[i].suiting];
        if (split.suit == NO_FLUSH)
            continue;
        Spot *spot = &spots[split.off_slots];
        if (!spot->ways)
            *spot = find_spot(marginals, walk->group->ranks, split.off_slots, group);
        const int ways = walk->runouts[i].ways;
        const int first = split.off_suits[0];
        const int second = split.off_suits[1];
        add_ways(spot, split, 0, ways);
        if (first)
            add_ways(spot, split, marginal_of(first, 0), ways);
        if (second) {
            add_ways(spot, split, marginal_of(first, second), ways);
            /* Either of a pair may be called the first. */
            add_ways(spot, split,
                     spot->off_cards_pair ? marginal_of(second, 0) : marginal_of(0, second), ways);
            if (spot->off_cards_pair)
                add_ways(spot, split, marginal_of(split.off_suits[1], split.off_suits[0]), ways);
        }
    }
}

void crd_flush_marginals_rate_shape(CrdFlushMarginals *marginals, int shape)
{
    const CrdHoleRanks ranks = crd_hole_ranks(shape);
    for (Tier *tier = marginals->tiers; tier <= &marginals->tiers[MOST_OFF_CARDS]; tier++)
        rate_flushes(tier, ranks.high, ranks.low, marginals->deck);
}

void crd_flush_marginals_rate(CrdFlushMarginals *marginals, CrdHole hole,
                              const CrdPackedStrength *by_group)
{
    for (Tier *tier = marginals->tiers; tier <= &marginals->tiers[MOST_OFF_CARDS]; tier++) {
        for (Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
            for (int i = 0; row->groups && i < tier->n_sets; i++)
                row->by_ranks[hole * tier->width + i / LANES][i % LANES] = by_group[row->groups[i]];
        }
    }
}

/* A marginal of a row, and the matchup's cards that it names as off-suit cards. */
typedef struct {
    unsigned slots;
    int place;
    int marginal;
} Term;

enum { MOST_TERMS = 1 + 4 * 3 + 6 * 3 * 3 };

static int place_of(int slot, int suit)
{
    return crd_marginal_stride(slot) * (1 + suit);
}

static int list_terms(const Row *row, int n_off_cards, const CrdMatchup *matchup, Term *terms)
{
    unsigned slots_of[MOST_OFF_CARDS] = {0};
    for (int off = 0; off < n_off_cards; off++) {
        for (int slot = 0; slot < CRD_MATCHUP_SLOTS; slot++)
            slots_of[off] |= (unsigned)(matchup->ranks[slot] == row->ranks[off]) << slot;
    }
    int n = 0;
    terms[n++] = (Term){0};
    for (unsigned rest = slots_of[0] | slots_of[1]; rest; rest &= rest - 1) {
        const int slot = crd_lowest_bit(rest);
        const bool is_first = slots_of[0] >> slot & 1;
        /* A pair of off-suit cards takes each two slots once. */
        const unsigned seconds = slots_of[0] == slots_of[1] ? rest & (rest - 1) : slots_of[1];
        for (int suit = 1; suit < CRD_N_SUITS; suit++) {
            const Term one = {1U << slot, place_of(slot, suit),
                              is_first ? marginal_of(suit, 0) : marginal_of(0, suit)};
            terms[n++] = one;
            for (unsigned more = is_first ? seconds : 0; more; more &= more - 1) {
                for (int second = 1; second < CRD_N_SUITS; second++)
                    terms[n++] = (Term){one.slots | (more & -more),
                                        one.place + place_of(crd_lowest_bit(more), second),
                                        marginal_of(suit, second)};
            }
        }
    }
    return n;
}

/* The matchup with some of its cards in the flush suit. */
typedef struct {
    unsigned slots;
    int place;
    int shapes[2]; /* of its own hole, and of the other */
} Hold;

/* Those in which a hand has a flush beside this many off-suit cards. */
static int list_holds(const CrdMatchup *matchup, int n_off_cards, Hold *holds)
{
    int n = 0;
    for (unsigned slots = 0; slots < N_HOLDS; slots++) {
        int held[CRD_MATCHUP_SLOTS];
        unsigned ranks = 0;
        for (int slot = 0; slot < CRD_MATCHUP_SLOTS; slot++) {
            held[slot] = slots >> slot & 1 ? (int)matchup->ranks[slot] + 1 : 0;
            ranks |= 1U << held[slot] >> 1;
        }
        if (crd_count_bits(ranks) == crd_count_bits(slots) &&
            (crd_count_bits(slots & 3) >= n_off_cards || crd_count_bits(slots >> 2) >= n_off_cards))
            holds[n++] =
                (Hold){slots,
                       crd_marginal_place(slots, 0),
                       {crd_rank_pair_of(held[0], held[1]), crd_rank_pair_of(held[2], held[3])}};
    }
    return n;
}

/* In each lane -1, 0 or 1: the true result less that by ranks. */
typedef struct {
    CrdI16x16 wins;
    CrdI16x16 losses;
} Corrections;

/* It compares by the sign of a difference, which stays vector code on any processor. */
static inline void find_corrections(const Tier *tier, const Row *row, const CrdMatchup *matchup,
                                    const Hold *hold, Corrections *restrict corrections)
{
    const size_t width = tier->width;
    const CrdI16x16 *own_ranks = &row->by_ranks[matchup->own * width];
    const CrdI16x16 *other_ranks = &row->by_ranks[matchup->other * width];
    const CrdI16x16 *own_flushes = &tier->flushes[hold->shapes[0] * width];
    const CrdI16x16 *other_flushes = &tier->flushes[hold->shapes[1] * width];
    for (size_t v = 0; v < width; v++) {
        const CrdI16x16 own_gain = own_flushes[v] - own_ranks[v];
        const CrdI16x16 other_gain = other_flushes[v] - other_ranks[v];
        const CrdI16x16 rank_lead = own_ranks[v] - other_ranks[v];
        const CrdI16x16 lead = rank_lead + (own_gain & ~(own_gain >> SIGN_SHIFT)) -
                               (other_gain & ~(other_gain >> SIGN_SHIFT));
        const CrdI16x16 dealt = ~((own_flushes[v] | other_flushes[v]) >> SIGN_SHIFT);
        corrections[v].wins = ((-rank_lead >> SIGN_SHIFT) - (-lead >> SIGN_SHIFT)) & dealt;
        corrections[v].losses = ((rank_lead >> SIGN_SHIFT) - (lead >> SIGN_SHIFT)) & dealt;
    }
}

/* A lane adds or takes away the ways of one board for each vector and each suit of its off-suit
 * cards. From this start it stays positive, as crd_sum_of_16() needs. */
enum { LANE_START = 2048 };
#define LANE_SUM(n_sets, suitings) (((n_sets) + LANES - 1) / LANES * (suitings)*CRD_MOST_WAYS)
_Static_assert(LANE_SUM(1287, 1) < LANE_START && LANE_SUM(715, 3) < LANE_START &&
                   LANE_SUM(286, 9) < LANE_START && LANES * 2 * LANE_START <= UINT16_MAX + 1,
               "the lanes fit, for C(13,5), C(13,4) and C(13,3) sets");

/* `changes` has the wins for each flush suit, and then the losses. */
static inline void weigh_corrections(const Corrections *corrections, const CrdI16x16 *ways,
                                     size_t width, CrdI32x8 *changes)
{
    Corrections sums[CRD_N_SUITS];
    CRD_FOR_EACH_SUIT (suit) {
        sums[suit].wins = sums[suit].losses = (CrdI16x16){0} + LANE_START;
    }
    for (size_t v = 0; v < width; v++, ways += CRD_N_SUITS) {
        CRD_FOR_EACH_SUIT (suit) {
            sums[suit].wins += corrections[v].wins * ways[suit];
            sums[suit].losses += corrections[v].losses * ways[suit];
        }
    }
    CRD_FOR_EACH_SUIT (suit) {
        (*changes)[suit] += crd_sum_of_16(&sums[suit].wins) - LANES * LANE_START;
        (*changes)[CRD_N_SUITS + suit] += crd_sum_of_16(&sums[suit].losses) - LANES * LANE_START;
    }
}

static void count_tier(const Tier *tier, int n_off_cards, const CrdMatchup *matchup,
                       CrdI32x8 *table)
{
    Hold holds[N_HOLDS];
    const int n_holds = list_holds(matchup, n_off_cards, holds);
    for (const Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
        if (!row->groups)
            continue;
        Term terms[MOST_TERMS];
        const int n_terms = list_terms(row, n_off_cards, matchup, terms);
        for (const Hold *hold = holds; hold < holds + n_holds; hold++) {
            Corrections corrections[MOST_VECTORS];
            find_corrections(tier, row, matchup, hold, corrections);
            for (const Term *term = terms; term < terms + n_terms; term++) {
                if (!(term->slots & hold->slots))
                    weigh_corrections(corrections,
                                      &row->ways[term->marginal * tier->width * CRD_N_SUITS],
                                      tier->width, &table[hold->place + term->place]);
            }
        }
    }
}

static void correct_body(const CrdFlushMarginals *marginals, const CrdMatchup *matchup,
                         CrdI32x4 *showdowns)
{
    /* An open slot is here any card outside the flush suit. */
    CrdI32x8 table[CRD_MATCHUP_MARGINALS];
    memset(table, 0, sizeof table);
    for (int n_off_cards = 0; n_off_cards <= MOST_OFF_CARDS; n_off_cards++)
        count_tier(&marginals->tiers[n_off_cards], n_off_cards, matchup, table);
    CRD_MARGINALS_TURN_TO_MISSES(table, 1);

    /* The exclusive or tells each suit relative to the flush suit, as the table does. */
    const int in_every_slot = 0x55;
    for (int suiting = 0; suiting < CRD_MATCHUP_SUITINGS; suiting++) {
        int32_t wins = 0;
        int32_t losses = 0;
        CRD_FOR_EACH_SUIT (suit) {
            const CrdI32x8 *changes = &table[marginals->places[suiting ^ suit * in_every_slot]];
            wins += (*changes)[suit];
            losses += (*changes)[CRD_N_SUITS + suit];
        }
        showdowns[suiting] += (CrdI32x4){wins, -wins - losses};
    }
}

CRD_EXPORT_KERNEL(crd_flush_marginals_correct, correct_body,
                  (const CrdFlushMarginals *marginals, const CrdMatchup *matchup,
                   CrdI32x4 *showdowns),
                  (marginals, matchup, showdowns))
