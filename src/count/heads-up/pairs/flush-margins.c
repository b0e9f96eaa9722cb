#include "count/heads-up/pairs/flush-margins.h"

#include "platform/cpu.h"

#include <string.h>

/* A lane is a set of ranks in the flush suit. */
enum { LANES = CRD_VECTOR_BYTES / sizeof(int16_t), MOST_VECTORS = (1287 + LANES - 1) / LANES };
typedef int16_t Lanes __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(CRD_VECTOR_BYTES)));

/* The change in wins for each flush suit, and then that in losses. */
typedef int32_t Changes __attribute__((vector_size(2 * CRD_N_SUITS * sizeof(int32_t))));

enum {
    MOST_STRAYS = 2,
    N_SLOT_SETS = 1 << CRD_BOARD_CARDS,
    N_HOLDS = 1 << CRD_MEETING_SLOTS, /* the sets of a meeting's slots that may be in the suit */
    SIGN_SHIFT = 15,
    CLASH = -1, /* in place of a flush's strength, where the board has one of the hand's cards */
    NO_FLUSH = UINT8_MAX,
};

/* Here a card's suit is told by its exclusive or with the flush suit, so that a stray's is 1 to 3.
 * A margin names that of the first stray in two bits and the second's above it, with 0 for any. */
static int margin_of(int first, int second)
{
    return first | second << 2;
}

/* The boards whose strays have the same ranks. */
typedef struct {
    bool has_boards;
    uint8_t ranks[MOST_STRAYS];
    uint16_t *groups; /* by lane */
    Lanes *ways;      /* by margin, vector and flush suit */
    Lanes *by_ranks;  /* strengths, by hole and vector */
} Row;

/* The boards with equally many strays. */
typedef struct {
    int n_sets;
    size_t width; /* in vectors */
    uint16_t sets[MOST_VECTORS * LANES];
    Lanes *flushes; /* strengths, by the shape that a hand has in the suit, and vector */
    Row rows[CRD_N_HOLES];
} Tier;

typedef struct {
    uint8_t suit; /* or NO_FLUSH */
    uint8_t stray_slots;
    uint8_t stray_suits[MOST_STRAYS];
} Split;

struct CrdFlushMargins {
    Tier tiers[MOST_STRAYS + 1];
    CrdDeck deck;
    uint16_t lane_of[CRD_ALL_RANKS + 1];
    Split splits[CRD_N_SUITINGS];
    uint16_t places[CRD_MEETING_SUITINGS];
};

/* Each rank is given as one more than itself, with 0 for none. */
static int shape_of(int a, int b)
{
    const int high = MAX(a, b);
    return high * (high + 1) / 2 + MIN(a, b);
}

/* Never NULL, since even an empty row has an address. */
static Lanes *lanes_new(size_t n_vectors)
{
    return g_aligned_alloc0(MAX(n_vectors, 1), sizeof(Lanes), CRD_VECTOR_BYTES);
}

static Split split_of(CrdSuiting suiting)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (crd_suiting_count_suit(suiting, CRD_BOARD_CARDS, suit) < CRD_BOARD_CARDS - MOST_STRAYS)
            continue;
        Split split = {.suit = (uint8_t)suit};
        for (int slot = 0, n = 0; slot < CRD_BOARD_CARDS && n < MOST_STRAYS; slot++) {
            split.stray_suits[n] = (uint8_t)(crd_suiting_suit(suiting, slot) ^ suit);
            if (split.stray_suits[n]) {
                split.stray_slots |= 1U << slot;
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
    for (int i = 0; i < tier->n_sets; i++) {
        const CrdRankSet all = tier->sets[i] | own;
        strengths[i] = crd_count_bits(all) < CRD_HAND_CARDS ? 0 : crd_flush_strength(all, deck);
    }
    crd_strengths_pack(strengths, tier->n_sets, packed);
    Lanes *flushes = &tier->flushes[shape_of(high, low) * tier->width];
    for (int i = 0; i < tier->n_sets; i++)
        flushes[i / LANES][i % LANES] = (int16_t)(tier->sets[i] & own ? CLASH : packed[i]);
}

CrdFlushMargins *crd_flush_margins_new(const CrdScenario *scenario)
{
    CrdFlushMargins *margins = g_new0(CrdFlushMargins, 1);
    margins->deck = scenario->deck;
    for (int suiting = 0; suiting < CRD_N_SUITINGS; suiting++)
        margins->splits[suiting] = split_of(suiting);
    for (int suiting = 0; suiting < CRD_MEETING_SUITINGS; suiting++)
        margins->places[suiting] = (uint16_t)crd_margin_place(N_HOLDS - 1, suiting);

    const CrdCardSet unseen = crd_scenario_unseen(scenario);
    for (CrdRankSet set = 0; set <= CRD_ALL_RANKS; set++) {
        const int n_strays = CRD_BOARD_CARDS - crd_count_bits(set);
        if (n_strays < 0 || n_strays > MOST_STRAYS || !can_be_dealt(scenario, unseen, set))
            continue;
        Tier *tier = &margins->tiers[n_strays];
        margins->lane_of[set] = (uint16_t)tier->n_sets;
        tier->sets[tier->n_sets++] = (uint16_t)set;
    }
    for (Tier *tier = margins->tiers; tier <= &margins->tiers[MOST_STRAYS]; tier++) {
        tier->width = (tier->n_sets + LANES - 1) / LANES;
        tier->flushes = lanes_new(CRD_N_FLUSH_SHAPES * tier->width);
    }
    return margins;
}

void crd_flush_margins_free(CrdFlushMargins *margins)
{
    for (Tier *tier = margins->tiers; tier <= &margins->tiers[MOST_STRAYS]; tier++) {
        for (Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
            g_free(row->groups);
            g_aligned_free(row->ways);
            g_aligned_free(row->by_ranks);
        }
        g_aligned_free(tier->flushes);
    }
    g_free(margins);
}

/* Where a group's boards go when the same slots are strays. */
typedef struct {
    Lanes *ways;
    size_t margin_size;
    int lane;
    bool strays_pair;
} Spot;

static Spot find_spot(CrdFlushMargins *margins, const uint8_t *ranks, unsigned strays, int group)
{
    const int n_strays = crd_count_bits(strays);
    Tier *tier = &margins->tiers[n_strays];
    Row *row = &tier->rows[crd_bag_number(ranks, strays)];
    if (!row->has_boards) {
        *row = (Row){
            .has_boards = true,
            .groups = g_new0(uint16_t, tier->width * LANES),
            .ways = lanes_new(tier->width * CRD_N_SUITS << 2 * n_strays),
            .by_ranks = lanes_new(tier->width * CRD_N_HOLES),
        };
    }
    CrdRankSet set = 0;
    for (int slot = 0, n = 0; slot < CRD_BOARD_CARDS; slot++) {
        if (strays >> slot & 1)
            row->ranks[n++] = ranks[slot];
        else
            set |= 1U << ranks[slot];
    }
    const size_t lane = margins->lane_of[set];
    row->groups[lane] = (uint16_t)group;
    return (Spot){&row->ways[lane / LANES * CRD_N_SUITS], tier->width * CRD_N_SUITS,
                  (int)(lane % LANES), n_strays == MOST_STRAYS && row->ranks[0] == row->ranks[1]};
}

static inline void add_ways(const Spot *spot, Split split, int margin, int ways)
{
    Lanes *lanes = &spot->ways[margin * spot->margin_size + split.suit];
    (*lanes)[spot->lane] = (int16_t)((*lanes)[spot->lane] + ways);
}

void crd_flush_margins_add(CrdFlushMargins *margins, const CrdRunoutWalk *walk, int group)
{
    Spot spots[N_SLOT_SETS] = {0};
    for (int i = 0; i < walk->n_runouts; i++) {
        const Split split = margins->splits[walk->runouts[i].suiting];
        if (split.suit == NO_FLUSH)
            continue;
        Spot *spot = &spots[split.stray_slots];
        if (!spot->ways)
            *spot = find_spot(margins, walk->group->ranks, split.stray_slots, group);
        const int ways = walk->runouts[i].ways;
        const int first = split.stray_suits[0];
        const int second = split.stray_suits[1];
        add_ways(spot, split, 0, ways);
        if (first)
            add_ways(spot, split, margin_of(first, 0), ways);
        if (second) {
            add_ways(spot, split, margin_of(first, second), ways);
            /* Either of a pair may be called the first. */
            add_ways(spot, split, spot->strays_pair ? margin_of(second, 0) : margin_of(0, second),
                     ways);
            if (spot->strays_pair)
                add_ways(spot, split, margin_of(split.stray_suits[1], split.stray_suits[0]), ways);
        }
    }
}

void crd_flush_margins_rate_shape(CrdFlushMargins *margins, int shape)
{
    int high = 0;
    while (shape > high)
        shape -= ++high;
    for (Tier *tier = margins->tiers; tier <= &margins->tiers[MOST_STRAYS]; tier++)
        rate_flushes(tier, high, shape, margins->deck);
}

void crd_flush_margins_rate(CrdFlushMargins *margins, CrdHole hole,
                            const CrdPackedStrength *by_group)
{
    for (Tier *tier = margins->tiers; tier <= &margins->tiers[MOST_STRAYS]; tier++) {
        for (Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
            for (int i = 0; row->has_boards && i < tier->n_sets; i++)
                row->by_ranks[hole * tier->width + i / LANES][i % LANES] = by_group[row->groups[i]];
        }
    }
}

/* A margin of a row, and the meeting's cards that it names as strays. */
typedef struct {
    unsigned slots;
    int place;
    int margin;
} Term;

enum { MOST_TERMS = 1 + 4 * 3 + 6 * 3 * 3 };

static int place_of(int slot, int suit)
{
    return crd_margin_stride(slot) * (1 + suit);
}

static int list_terms(const Row *row, int n_strays, const CrdMeeting *meeting, Term *terms)
{
    unsigned slots_of[MOST_STRAYS] = {0};
    for (int stray = 0; stray < n_strays; stray++) {
        for (int slot = 0; slot < CRD_MEETING_SLOTS; slot++)
            slots_of[stray] |= (unsigned)(meeting->ranks[slot] == row->ranks[stray]) << slot;
    }
    int n = 0;
    terms[n++] = (Term){0};
    for (unsigned rest = slots_of[0] | slots_of[1]; rest; rest &= rest - 1) {
        const int slot = crd_lowest_bit(rest);
        const bool is_first = slots_of[0] >> slot & 1;
        /* A pair of strays takes each two slots once. */
        const unsigned seconds = slots_of[0] == slots_of[1] ? rest & (rest - 1) : slots_of[1];
        for (int suit = 1; suit < CRD_N_SUITS; suit++) {
            const Term one = {1U << slot, place_of(slot, suit),
                              is_first ? margin_of(suit, 0) : margin_of(0, suit)};
            terms[n++] = one;
            for (unsigned more = is_first ? seconds : 0; more; more &= more - 1) {
                for (int second = 1; second < CRD_N_SUITS; second++)
                    terms[n++] = (Term){one.slots | (more & -more),
                                        one.place + place_of(crd_lowest_bit(more), second),
                                        margin_of(suit, second)};
            }
        }
    }
    return n;
}

/* The meeting with some of its cards in the flush suit. */
typedef struct {
    unsigned slots;
    int place;
    int shapes[CRD_MAX_SEATS];
} Hold;

/* Those in which a hand has a flush beside this many strays. */
static int list_holds(const CrdMeeting *meeting, int n_strays, Hold *holds)
{
    int n = 0;
    for (unsigned slots = 0; slots < N_HOLDS; slots++) {
        int held[CRD_MEETING_SLOTS];
        unsigned ranks = 0;
        for (int slot = 0; slot < CRD_MEETING_SLOTS; slot++) {
            held[slot] = slots >> slot & 1 ? (int)meeting->ranks[slot] + 1 : 0;
            ranks |= 1U << held[slot] >> 1;
        }
        if (crd_count_bits(ranks) == crd_count_bits(slots) &&
            (crd_count_bits(slots & 3) >= n_strays || crd_count_bits(slots >> 2) >= n_strays))
            holds[n++] = (Hold){slots,
                                crd_margin_place(slots, 0),
                                {shape_of(held[0], held[1]), shape_of(held[2], held[3])}};
    }
    return n;
}

/* In each lane -1, 0 or 1: the true result less that by ranks. */
typedef struct {
    Lanes wins;
    Lanes losses;
} Upsets;

/* It compares by the sign of a difference, which stays vector code on any processor. */
static inline void find_upsets(const Tier *tier, const Row *row, const CrdMeeting *meeting,
                               const Hold *hold, Upsets *restrict upsets)
{
    const size_t width = tier->width;
    const Lanes *own_ranks = &row->by_ranks[meeting->own * width];
    const Lanes *other_ranks = &row->by_ranks[meeting->other * width];
    const Lanes *own_flushes = &tier->flushes[hold->shapes[0] * width];
    const Lanes *other_flushes = &tier->flushes[hold->shapes[1] * width];
    for (size_t v = 0; v < width; v++) {
        const Lanes own_gain = own_flushes[v] - own_ranks[v];
        const Lanes other_gain = other_flushes[v] - other_ranks[v];
        const Lanes rank_lead = own_ranks[v] - other_ranks[v];
        const Lanes lead = rank_lead + (own_gain & ~(own_gain >> SIGN_SHIFT)) -
                           (other_gain & ~(other_gain >> SIGN_SHIFT));
        const Lanes dealt = ~((own_flushes[v] | other_flushes[v]) >> SIGN_SHIFT);
        upsets[v].wins = ((-rank_lead >> SIGN_SHIFT) - (-lead >> SIGN_SHIFT)) & dealt;
        upsets[v].losses = ((rank_lead >> SIGN_SHIFT) - (lead >> SIGN_SHIFT)) & dealt;
    }
}

/* No lane sums more than 18 vectors of 9 boards of 10 ways. From this start none is negative, and
 * all of them together fit 16 bits, so whole words can add them. */
enum { LANE_START = 2048 };

static inline int32_t add_lanes(const Lanes *lanes)
{
    typedef uint64_t Words __attribute__((vector_size(CRD_VECTOR_BYTES)));
    const Words words = (Words)*lanes;
    const uint64_t every_lane = 0x0001000100010001;
    return (int32_t)((words[0] + words[1] + words[2] + words[3]) * every_lane >> 48) -
           LANES * LANE_START;
}

#define FOR_EACH_SUIT(suit)                                                                        \
    _Pragma("GCC unroll 4") for (int(suit) = 0; (suit) < CRD_N_SUITS; (suit)++)

static inline void weigh_upsets(const Upsets *upsets, const Lanes *ways, size_t width,
                                Changes *changes)
{
    Upsets sums[CRD_N_SUITS];
    FOR_EACH_SUIT(suit)
    {
        sums[suit].wins = sums[suit].losses = (Lanes){0} + LANE_START;
    }
    for (size_t v = 0; v < width; v++, ways += CRD_N_SUITS) {
        FOR_EACH_SUIT(suit)
        {
            sums[suit].wins += upsets[v].wins * ways[suit];
            sums[suit].losses += upsets[v].losses * ways[suit];
        }
    }
    FOR_EACH_SUIT(suit)
    {
        (*changes)[suit] += add_lanes(&sums[suit].wins);
        (*changes)[CRD_N_SUITS + suit] += add_lanes(&sums[suit].losses);
    }
}

static void count_tier(const Tier *tier, int n_strays, const CrdMeeting *meeting, Changes *table)
{
    Hold holds[N_HOLDS];
    const int n_holds = list_holds(meeting, n_strays, holds);
    for (const Row *row = tier->rows; row < tier->rows + CRD_N_HOLES; row++) {
        if (!row->has_boards)
            continue;
        Term terms[MOST_TERMS];
        const int n_terms = list_terms(row, n_strays, meeting, terms);
        for (const Hold *hold = holds; hold < holds + n_holds; hold++) {
            Upsets upsets[MOST_VECTORS];
            find_upsets(tier, row, meeting, hold, upsets);
            for (const Term *term = terms; term < terms + n_terms; term++) {
                if (!(term->slots & hold->slots))
                    weigh_upsets(upsets, &row->ways[term->margin * tier->width * CRD_N_SUITS],
                                 tier->width, &table[hold->place + term->place]);
            }
        }
    }
}

static void correct_body(const CrdFlushMargins *margins, const CrdMeeting *meeting,
                         CrdRecord *records)
{
    /* An open slot is here any card outside the flush suit. */
    Changes table[CRD_MEETING_MARGINS];
    memset(table, 0, sizeof table);
    for (int n_strays = 0; n_strays <= MOST_STRAYS; n_strays++)
        count_tier(&margins->tiers[n_strays], n_strays, meeting, table);
    CRD_MARGINS_TURN_TO_MISSES(table, 1);

    const int in_every_slot = 0x55;
    for (int suiting = 0; suiting < CRD_MEETING_SUITINGS; suiting++) {
        CrdRecord *record = &records[suiting];
        FOR_EACH_SUIT(suit)
        {
            const Changes *changes = &table[margins->places[suiting ^ suit * in_every_slot]];
            record->wins += (*changes)[suit];
            record->losses += (*changes)[CRD_N_SUITS + suit];
            record->ties -= (*changes)[suit] + (*changes)[CRD_N_SUITS + suit];
        }
    }
}

CRD_DEFINE_KERNEL(correct, correct_body,
                  (const CrdFlushMargins *margins, const CrdMeeting *meeting, CrdRecord *records),
                  (margins, meeting, records))

void crd_flush_margins_correct(const CrdFlushMargins *margins, const CrdMeeting *meeting,
                               CrdRecord records[static CRD_MEETING_SUITINGS])
{
    correct(margins, meeting, records);
}
