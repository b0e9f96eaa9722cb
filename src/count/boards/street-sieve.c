#include "count/boards/street-sieve.h"

#include "count/boards/board-sieve.h"
#include "count/boards/skeleton.h"
#include "count/vector.h"

#include <string.h>

/* A turn's suitings fit in the first four words. */
enum { EARLIER_WORDS = 4 };

typedef struct {
    const CrdTest *test;
    CrdStreet street;
    /* Unless it is about what a street brings, it has one of these two: */
    uint64_t (*by_bag)[EARLIER_WORDS];
    CrdSieve *sieve;
    int sifted_group;
    CrdSuitings sifted;
} Part;

struct CrdStreetSieve {
    const CrdBoardCatalog *catalog;
    GPtrArray *tests;
    CrdSkeleton *skeleton;
    Part *parts;
};

static int street_of(const CrdTest *test, const CrdScenario *scenario)
{
    return crd_test_brings(test) ? CRD_STANDS_ALONE : (int)crd_test_street(test, scenario);
}

static void part_init(Part *part, CrdTest *test, const CrdScenario *scenario, CrdStreet last)
{
    *part = (Part){test, crd_test_street(crd_test_first_leaf(test), scenario), .sifted_group = -1};
    g_assert(part->street <= last && (!crd_test_brings(test) || part->street > CRD_FLOP));
    if (crd_test_brings(test))
        return;
    const CrdBoardCatalog *catalog = crd_board_catalog_get(scenario->deck, part->street);
    part->sieve = crd_sieve_new(&(CrdFilter){.root = test}, catalog);
    if (part->street == last)
        return;
    part->by_bag = g_malloc0_n(crd_count_bags(part->street), sizeof *part->by_bag);
    for (const CrdBoardGroup *group = catalog->groups; group < catalog->groups + catalog->n_groups;
         group++) {
        CrdSuitings passing = *group->suitings;
        crd_sieve_apply(part->sieve, group, &passing);
        memcpy(part->by_bag[crd_bag_number(group->ranks, (1U << part->street) - 1)], passing.words,
               sizeof *part->by_bag);
    }
    g_clear_pointer(&part->sieve, crd_sieve_free);
}

CrdStreetSieve *crd_street_sieve_new(const CrdTest *test, const CrdScenario *scenario,
                                     CrdStreet last)
{
    CrdStreetSieve *sieve = g_new0(CrdStreetSieve, 1);
    sieve->catalog = crd_board_catalog_get(scenario->deck, last);
    sieve->tests = g_ptr_array_new_with_free_func((GDestroyNotify)crd_test_free);
    sieve->skeleton = crd_skeleton_new(test, street_of, scenario, sieve->tests);
    sieve->parts = g_new(Part, sieve->tests->len);
    for (guint i = 0; i < sieve->tests->len; i++)
        part_init(&sieve->parts[i], sieve->tests->pdata[i], scenario, last);
    return sieve;
}

void crd_street_sieve_free(CrdStreetSieve *sieve)
{
    for (guint i = 0; i < sieve->tests->len; i++) {
        g_clear_pointer(&sieve->parts[i].sieve, crd_sieve_free);
        g_free(sieve->parts[i].by_bag);
    }
    g_free(sieve->parts);
    crd_skeleton_free(sieve->skeleton);
    g_ptr_array_unref(sieve->tests);
    g_free(sieve);
}

/* Sixteen bits become a word, in which each run of 4^slot of them comes four times. */
static inline uint64_t spread(uint64_t bits, int slot)
{
    if (slot == 2)
        return bits * 0x0001000100010001;
    bits = (bits | bits << 24) & 0x000000ff000000ff;
    bits = (bits | bits << 12) & 0x000f000f000f000f;
    if (slot == 1)
        return bits * 0x1111;
    bits = (bits | bits << 6) & 0x0303030303030303;
    return ((bits | bits << 3) & 0x1111111111111111) * 0xf;
}

/* Gives each suiting one more slot, with any suit. The later slots move up. */
CRD_SPECIALISED void insert_slot(const uint64_t *restrict from, int n_words, int slot,
                                 uint64_t *restrict to)
{
#pragma GCC unroll 16
    for (int word = 0; word < CRD_N_SUITS * n_words; word++) {
        if (slot < CRD_SLOTS_IN_WORD)
            to[word] = spread(from[word / 4] >> 16 * (word % 4) & 0xffff, slot);
        else
            to[word] = from[slot == CRD_SLOTS_IN_WORD ? word / 4 : word % 4];
    }
}

/* Equal ranks keep their suits in order, so a board without its later slots is a suiting of the
 * earlier group. */
static void test_earlier(const Part *part, const CrdBoardGroup *group, unsigned later,
                         CrdStreet last, CrdSuitings *passing)
{
    const uint64_t *earlier =
        part->by_bag[crd_bag_number(group->ranks, ((1U << last) - 1) ^ later)];
    uint64_t turns[EARLIER_WORDS];
    if (part->street == CRD_FLOP) {
        insert_slot(earlier, 1, crd_lowest_bit(later), turns);
        earlier = turns;
    }
    if (last == CRD_RIVER) {
        insert_slot(earlier, EARLIER_WORDS, crd_highest_bit(later), passing->words);
    } else {
        *passing = (CrdSuitings){0};
        memcpy(passing->words, earlier, sizeof turns);
    }
}

static void test_brought(const Part *part, const CrdBoardCatalog *catalog,
                         const CrdBoardGroup *group, const CrdDealOrder *order,
                         CrdSuitings *passing)
{
    const unsigned later = order->later[part->street - 1];
    const int slot = crd_lowest_bit(later ^ order->later[part->street]);
    CrdRankSet before = 0;
    for (unsigned rest = ((1U << catalog->street) - 1) ^ later; rest; rest &= rest - 1)
        before |= 1U << group->ranks[crd_lowest_bit(rest)];
    const CrdRankSet brought = 1U << group->ranks[slot];

    const bool by_rank =
        part->test->kind == CRD_TEST_BRINGS_PAIR ? (before & brought) != 0 : brought > before;
    *passing = (CrdSuitings){0};
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (part->test->kind == CRD_TEST_BRINGS_CARD
                ? crd_cards_have(part->test->cards, crd_card(group->ranks[slot], suit))
                : by_rank)
            crd_suitings_unite(passing, &catalog->with_suit[slot][suit]);
    }
}

static void test_part_body(CrdStreetSieve *sieve, Part *part, int number, const CrdDealOrder *order,
                           CrdSuitings *passing)
{
    const CrdBoardGroup *group = &sieve->catalog->groups[number];
    if (part->by_bag) {
        test_earlier(part, group, order->later[part->street], sieve->catalog->street, passing);
    } else if (!part->sieve) {
        test_brought(part, sieve->catalog, group, order, passing);
    } else {
        if (part->sifted_group != number) {
            part->sifted = *group->suitings;
            crd_sieve_apply(part->sieve, group, &part->sifted);
        }
        part->sifted_group = number;
        *passing = part->sifted;
    }
}

CRD_DEFINE_KERNEL(test_part, test_part_body,
                  (CrdStreetSieve * sieve, Part *part, int number, const CrdDealOrder *order,
                   CrdSuitings *passing),
                  (sieve, part, number, order, passing))

static void test_skeleton(CrdStreetSieve *sieve, const CrdSkeleton *skeleton, int group,
                          const CrdDealOrder *order, CrdSuitings *passing)
{
    if (!skeleton->operands) {
        test_part(sieve, &sieve->parts[skeleton->part], group, order, passing);
        return;
    }
    test_skeleton(sieve, skeleton->operands, group, order, passing);
    for (const CrdSkeleton *operand = skeleton->operands->next; operand; operand = operand->next) {
        CrdSuitings more;
        test_skeleton(sieve, operand, group, order, &more);
        if (skeleton->kind == CRD_TEST_ALL_OF)
            crd_suitings_intersect(passing, &more);
        else
            crd_suitings_unite(passing, &more);
    }
    for (int word = 0; skeleton->kind == CRD_TEST_NOT && word < CRD_SUITING_WORDS; word++)
        passing->words[word] = ~passing->words[word];
}

void crd_street_sieve_test(CrdStreetSieve *sieve, int group, const CrdDealOrder *order,
                           CrdSuitings *passing)
{
    test_skeleton(sieve, sieve->skeleton, group, order, passing);
}
