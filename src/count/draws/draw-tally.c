#include "count/draws/draw-tally.h"

#include <string.h>

typedef enum { OPEN, FAILS, HOLDS } Outcome;

/* A test, followed by its operands. */
typedef struct {
    const CrdTest *test;
    int end; /* the place after its last operand */
    int set; /* that it counts, if it counts one */
} Node;

/* A tally is the number of cards, the lengths of the suits, a count for each set, and an Outcome
 * for each node. */
enum { LENGTHS = 1, COUNTS = LENGTHS + CRD_N_SUITS };

struct CrdTallying {
    const CrdEventQuestion *question;
    GArray *sets;  /* of CrdCardSet; those of the keys come first */
    GArray *nodes; /* of Node */
    GArray *piles;
    int n_key_sets;
    int key_sets[CRD_MOST_KEYS];
    int event; /* a node, or −1 */
    int given;
    bool keeps_lengths; /* of the suits; only the longest, unless it keeps the pattern */
    bool keeps_pattern;
};

static CrdCardSet set_at(const CrdTallying *tallying, int index)
{
    return g_array_index(tallying->sets, CrdCardSet, index);
}

static Node *node_at(const CrdTallying *tallying, int index)
{
    return &g_array_index(tallying->nodes, Node, index);
}

static int add_set(CrdTallying *tallying, CrdCardSet cards)
{
    for (int i = 0; i < (int)tallying->sets->len; i++) {
        if (set_at(tallying, i) == cards)
            return i;
    }
    g_array_append_val(tallying->sets, cards);
    return (int)tallying->sets->len - 1;
}

static int add_node(CrdTallying *tallying, const CrdTest *test)
{
    const CrdCardSet counted = crd_test_counted_cards(test);
    const Node node = {test, .set = counted ? add_set(tallying, counted) : -1};
    const int place = (int)tallying->nodes->len;
    g_array_append_val(tallying->nodes, node);
    tallying->keeps_lengths |= crd_test_is_of_long_suits(test);
    tallying->keeps_pattern |= test->kind == CRD_TEST_SUIT_PATTERN;
    for (const CrdTest *part = test->parts; part; part = part->next)
        add_node(tallying, part);
    node_at(tallying, place)->end = (int)tallying->nodes->len;
    return place;
}

static int compare_sizes(const void *a, const void *b)
{
    return crd_count_bits(*(const CrdCardSet *)a) - crd_count_bits(*(const CrdCardSet *)b);
}

static void add_piles(GArray *piles, CrdCardSet cards, const CrdCardSet *cuts, guint n_cuts)
{
    if (cards && n_cuts == 0) {
        const CrdPile pile = {.cards = cards};
        g_array_append_val(piles, pile);
    } else if (cards) {
        add_piles(piles, cards & *cuts, cuts + 1, n_cuts - 1);
        add_piles(piles, cards & ~*cuts, cuts + 1, n_cuts - 1);
    }
}

/* A set's count is forgotten once its last pile is decided, so the small sets go first. A pattern
 * needs the suits one after another. */
static void make_piles(CrdTallying *tallying)
{
    g_autoptr(GArray) cuts = g_array_copy(tallying->sets);
    g_array_sort(cuts, compare_sizes);
    for (int suit = CRD_N_SUITS - 1; suit >= 0 && tallying->keeps_lengths; suit--) {
        const CrdCardSet cards = crd_cards_of_suit(suit);
        g_array_prepend_val(cuts, cards);
    }
    CrdCardSet later = crd_scenario_unseen(tallying->question->scenario);
    add_piles(tallying->piles, later, (const void *)cuts->data, cuts->len);
    for (guint i = 0; i < tallying->piles->len; i++) {
        CrdPile *pile = &g_array_index(tallying->piles, CrdPile, i);
        later &= ~pile->cards;
        pile->later = later;
    }
}

CrdTallying *crd_tallying_new(const CrdEventQuestion *question)
{
    const CrdScenario *scenario = question->scenario;
    CrdTallying *tallying = g_new(CrdTallying, 1);
    *tallying = (CrdTallying){question, .sets = g_array_new(FALSE, FALSE, sizeof(CrdCardSet)),
                              .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
                              .piles = g_array_new(FALSE, FALSE, sizeof(CrdPile))};
    for (int i = 0; i < question->keys.length; i++) {
        const CrdKey *key = &question->keys.keys[i];
        tallying->keeps_lengths |= key->kind == CRD_KEY_DIMENSION;
        tallying->keeps_pattern |=
            key->kind == CRD_KEY_DIMENSION && key->dimension == CRD_DIM_SUIT_PATTERN;
        if (key->kind == CRD_KEY_COUNT)
            tallying->key_sets[i] = add_set(tallying, key->cards);
    }
    tallying->n_key_sets = (int)tallying->sets->len;
    tallying->event = scenario->event ? add_node(tallying, scenario->event->root) : -1;
    tallying->given = scenario->given ? add_node(tallying, scenario->given->root) : -1;
    make_piles(tallying);
    return tallying;
}

void crd_tallying_free(CrdTallying *tallying)
{
    g_array_unref(tallying->sets);
    g_array_unref(tallying->nodes);
    g_array_unref(tallying->piles);
    g_free(tallying);
}

const GArray *crd_tallying_piles(const CrdTallying *tallying)
{
    return tallying->piles;
}

static size_t outcomes_offset(const CrdTallying *tallying)
{
    return COUNTS + tallying->sets->len;
}

size_t crd_tally_size(const CrdTallying *tallying)
{
    return outcomes_offset(tallying) + tallying->nodes->len;
}

static Outcome outcome_of_leaf(const CrdTallying *tallying, const Node *node, const uint8_t *tally,
                               CrdCardSet later)
{
    if (node->set < 0) {
        if (later)
            return OPEN;
        return crd_test_passes_pattern(node->test, crd_suit_pattern_of_lengths(tally + LENGTHS))
                   ? HOLDS
                   : FAILS;
    }
    const int to_come = tallying->question->scenario->draw - crd_tally_n_cards(tally);
    const int most_more = MIN(to_come, crd_count_bits(later & set_at(tallying, node->set)));
    const CrdCountSet possible = (((CrdCountSet)2 << most_more) - 1) << tally[COUNTS + node->set];
    const CrdCountSet passing = possible & crd_test_passing_counts(node->test);
    if (passing == possible)
        return HOLDS;
    return passing ? OPEN : FAILS;
}

static Outcome outcome_of_operator(const CrdTallying *tallying, int place, const uint8_t *outcomes)
{
    const Node *node = node_at(tallying, place);
    unsigned seen = 0;
    for (int part = place + 1; part < node->end; part = node_at(tallying, part)->end)
        seen |= 1U << outcomes[part];
    const Outcome decisive = node->test->kind == CRD_TEST_ANY_OF ? HOLDS : FAILS;
    const Outcome other = decisive == HOLDS ? FAILS : HOLDS;
    const bool is_negation = node->test->kind == CRD_TEST_NOT;
    if (seen >> decisive & 1)
        return is_negation ? other : decisive;
    if (seen >> OPEN & 1)
        return OPEN;
    return is_negation ? decisive : other;
}

static void settle(const CrdTallying *tallying, uint8_t *tally, CrdCardSet later)
{
    uint8_t *outcomes = tally + outcomes_offset(tallying);
    for (int place = (int)tallying->nodes->len - 1; place >= 0; place--) {
        const Node *node = node_at(tallying, place);
        if (outcomes[place] != OPEN)
            continue;
        outcomes[place] = node->test->parts ? outcome_of_operator(tallying, place, outcomes)
                                            : outcome_of_leaf(tallying, node, tally, later);
        if (outcomes[place] != OPEN)
            memset(outcomes + place + 1, FAILS, node->end - place - 1);
    }
}

static void forget_counts(const CrdTallying *tallying, uint8_t *tally)
{
    enum { NEEDED = 0x80 };
    const uint8_t *outcomes = tally + outcomes_offset(tallying);
    for (int place = 0; place < (int)tallying->nodes->len; place++) {
        if (outcomes[place] == OPEN && node_at(tallying, place)->set >= 0)
            tally[COUNTS + node_at(tallying, place)->set] |= NEEDED;
    }
    for (int set = 0; set < (int)tallying->sets->len; set++) {
        const bool is_needed = tally[COUNTS + set] & NEEDED || set < tallying->n_key_sets;
        tally[COUNTS + set] = is_needed ? tally[COUNTS + set] & ~NEEDED : 0;
    }
}

/* The suit in hand has the last place, and joins the sorted others when it is complete. */
static void lengthen_suit(uint8_t lengths[static CRD_N_SUITS], const CrdPile *pile, int n_cards,
                          bool keeps_pattern)
{
    lengths[CRD_N_SUITS - 1] += n_cards;
    if (pile->later & crd_cards_of_suit(crd_card_suit(crd_lowest_bit(pile->cards))))
        return;
    const CrdSuitPattern pattern = crd_suit_pattern_of_lengths(lengths);
    for (int place = 0; place < CRD_N_SUITS; place++)
        lengths[place] =
            place == 0 || keeps_pattern ? (uint8_t)crd_suit_pattern_length(pattern, place) : 0;
}

void crd_tally_take(const CrdTallying *tallying, uint8_t *tally, const CrdPile *pile, int n_cards)
{
    tally[0] += n_cards;
    if (tallying->keeps_lengths)
        lengthen_suit(tally + LENGTHS, pile, n_cards, tallying->keeps_pattern);
    for (int set = 0; set < (int)tallying->sets->len; set++)
        tally[COUNTS + set] += pile->cards & set_at(tallying, set) ? n_cards : 0;
    settle(tallying, tally, pile->later);
    forget_counts(tallying, tally);
}

CrdEventCell crd_tally_cell(const CrdTallying *tallying, const uint8_t *tally)
{
    const uint8_t *outcomes = tally + outcomes_offset(tallying);
    const CrdKeyList *keys = &tallying->question->keys;
    CrdEventCell cell = {.given = tallying->given < 0 || outcomes[tallying->given] == HOLDS,
                         .event = tallying->event < 0 || outcomes[tallying->event] == HOLDS};
    for (int i = 0; i < keys->length; i++)
        cell.keys[i] = keys->keys[i].kind == CRD_KEY_COUNT
                           ? tally[COUNTS + tallying->key_sets[i]]
                           : crd_key_value_of_pattern(&keys->keys[i],
                                                      crd_suit_pattern_of_lengths(tally + LENGTHS));
    return cell;
}
