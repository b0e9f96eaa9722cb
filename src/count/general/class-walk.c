#include "count/general/class-walk.h"

#include "core/outcome.h"
#include "count/vector.h"

enum { NOT_KNOWN, NO_SUIT_MATTERS };

static int fewest_of_suit(const CrdLineup *lineup, CrdSuit suit)
{
    const CrdDealQuestion *question = &lineup->question;
    if (!question->showdown && question->breakdown != CRD_BREAKDOWN_OUTCOME)
        return CRD_BOARD_CARDS + 1;
    const CrdSeatSet looked_at =
        question->showdown ? crd_scenario_live_seats(question->scenario) : question->in_view;
    int most_held = 0;
    for (int i = 0; i < lineup->n_hands; i++) {
        const CrdLineupHand *hand = &lineup->hands[i];
        if (hand->seats & looked_at)
            most_held = MAX(most_held, crd_count_bits(hand->cards & crd_cards_of_suit(suit)));
    }
    return crd_fewest_suited(question->to) - most_held;
}

CrdClassWalk *crd_class_walk_new(const CrdLineup *lineup)
{
    CrdClassWalk *walk = g_new0(CrdClassWalk, 1);
    walk->lineup = lineup;
    walk->runouts = crd_runout_walk_new(&lineup->boards, lineup->question.to, NULL);
    walk->held_ranks = crd_cards_ranks(lineup->held & crd_scenario_unseen(&lineup->boards));
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        walk->fewest_of_suit[suit] = fewest_of_suit(lineup, suit);
    walk->all_keys = g_malloc0_n(CRD_N_GROUP_SHAPES, sizeof *walk->all_keys);
    walk->groups = crd_board_walk_list_groups(&walk->runouts->boards);
    return walk;
}

void crd_class_walk_free(CrdClassWalk *walk)
{
    crd_runout_walk_free(walk->runouts);
    g_array_unref(walk->groups);
    g_free(walk->all_keys);
    g_free(walk);
}

/* It looks at no rank but through `shape` and `held_slots`, so other groups can use it too. */
static uint16_t key_of(const CrdClassWalk *walk, unsigned shape, unsigned held_slots,
                       CrdSuiting suiting)
{
    const int n_slots = walk->lineup->question.to;
    /* For each suit, the first slots of the ranks that it has. */
    unsigned in_suit[CRD_N_SUITS] = {0};
    for (int slot = 0, first = 0; slot < n_slots; slot++) {
        in_suit[crd_suiting_suit(suiting, slot)] |= 1U << first;
        first = shape >> slot & 1 ? first : slot + 1;
    }
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (crd_count_bits(in_suit[suit]) < walk->fewest_of_suit[suit])
            in_suit[suit] &= held_slots;
        /* Sorted among the suits that it can swap with, it is the same after any swap. */
        const int *twin = walk->lineup->symmetry.twin;
        for (int at = suit; twin[at] >= 0 && in_suit[twin[at]] < in_suit[at]; at = twin[at]) {
            const unsigned larger = in_suit[at];
            in_suit[at] = in_suit[twin[at]];
            in_suit[twin[at]] = larger;
        }
    }

    int key = 0;
    for (int slot = 0, first = 0; slot < n_slots; slot++) {
        int suit = 0;
        while (suit < CRD_N_SUITS && !(in_suit[suit] >> first & 1))
            suit++;
        if (suit < CRD_N_SUITS)
            in_suit[suit] ^= 1U << first;
        key = key * (CRD_N_SUITS + 1) + CRD_N_SUITS - suit;
        first = shape >> slot & 1 ? first : slot + 1;
    }
    return NO_SUIT_MATTERS + key;
}

static inline void add_boards(CrdClassWalk *walk, uint16_t key, CrdSuiting suiting, int ways)
{
    const int place = walk->places[key];
    if (place < walk->n_classes && walk->classes[place].key == key) {
        walk->classes[place].ways += ways;
        return;
    }
    walk->places[key] = walk->n_classes;
    walk->classes[walk->n_classes++] = (CrdLikeBoards){
        crd_board_group_cards(walk->runouts->group, walk->lineup->question.to, suiting), ways, key};
}

static void classify_body(CrdClassWalk *walk)
{
    const CrdBoardGroup *group = walk->runouts->group;
    unsigned held_slots = 0;
    for (int slot = 0; slot < walk->lineup->question.to; slot++)
        held_slots |= (walk->held_ranks >> group->ranks[slot] & 1) << slot;
    uint16_t *keys = walk->all_keys[group->shape][held_slots];
    walk->keys = keys;

    /* Between picked hands, no suit matters on most boards. Those are added up with no branch. */
    for (int first = 0; first < walk->runouts->n_runouts; first += 64) {
        const CrdRunout *runouts = &walk->runouts->runouts[first];
        uint64_t others = 0;
        int plain_ways = 0;
        for (int i = MIN(64, walk->runouts->n_runouts - first) - 1; i >= 0; i--) {
            const bool is_plain = keys[runouts[i].suiting] == NO_SUIT_MATTERS;
            others = 2 * others + !is_plain;
            plain_ways += runouts[i].ways & -is_plain;
        }
        if (plain_ways > 0)
            add_boards(walk, NO_SUIT_MATTERS, runouts[crd_lowest_bit(~others)].suiting, plain_ways);
        for (; others; others &= others - 1) {
            const CrdRunout runout = runouts[crd_lowest_bit(others)];
            if (G_UNLIKELY(keys[runout.suiting] == NOT_KNOWN))
                keys[runout.suiting] = key_of(walk, group->shape, held_slots, runout.suiting);
            add_boards(walk, keys[runout.suiting], runout.suiting, runout.ways);
        }
    }
}

CRD_DEFINE_KERNEL(classify, classify_body, (CrdClassWalk * walk), (walk))

bool crd_class_walk_visit(CrdClassWalk *walk, int place)
{
    walk->n_classes = 0;
    crd_board_walk_confine(&walk->runouts->boards, g_array_index(walk->groups, int, place), 1);
    if (!crd_runout_walk_next(walk->runouts))
        return false;
    classify(walk);
    return true;
}
