#include "explain/card-kinds.h"

#include "count/random.h"
#include "explain/alike-cards.h"

#include <stdlib.h>

/* Enough for five cards of thirteen ranks. */
enum { MOST_SPLITS = 6500 };

static bool add_stage(CrdKinds *kinds, CrdStage stage)
{
    if (stage.n_cards <= 0)
        return true;
    if (kinds->n_stages == CRD_MOST_STAGES)
        return false;
    kinds->stages[kinds->n_stages++] = stage;
    return true;
}

static bool list_stages(const CrdDealsWith *deals, CrdKinds *kinds)
{
    const CrdScenario *scenario = deals->scenario;
    for (unsigned rest = deals->scope.seats; rest; rest &= rest - 1) {
        const CrdPlayer *player = &scenario->players[crd_lowest_bit(rest)];
        const CrdStage stage = {CRD_HOLE_CARDS - crd_count_bits(player->cards),
                                crd_lowest_bit(rest), 0};
        if ((player->range && stage.n_cards > 0) || !add_stage(kinds, stage))
            return false;
    }
    int dealt = crd_count_bits(scenario->board.cards);
    for (CrdStreetSet rest = deals->scope.streets; rest; rest &= rest - 1) {
        const int street = crd_lowest_bit(rest);
        if (!add_stage(kinds, (CrdStage){scenario->draw ? scenario->draw : street - dealt,
                                         .street = street}))
            return false;
        dealt = MAX(dealt, street);
    }
    return kinds->n_stages > 0;
}

typedef struct {
    const CrdDealsWith *deals;
    CrdKinds *kinds;
    CrdSplit split;
    CrdCardSet dealt[CRD_MOST_STAGES]; /* one deal with that split */
} Splitting;

static void add_splits(Splitting *splitting, int stage, int kind, int wanted, CrdCardSet left)
{
    CrdKinds *kinds = splitting->kinds;
    if (kinds->splits->len > MOST_SPLITS || (kind == kinds->n_kinds && wanted > 0))
        return;
    if (kind == kinds->n_kinds && stage + 1 < kinds->n_stages) {
        add_splits(splitting, stage + 1, 0, kinds->stages[stage + 1].n_cards, left);
    } else if (kind == kinds->n_kinds) {
        splitting->split.passes = crd_stages_pass(splitting->deals, kinds, splitting->dealt);
        g_array_append_val(kinds->splits, splitting->split);
    } else {
        CrdCardSet later = 0;
        for (int other = kind + 1; other < kinds->n_kinds; other++)
            later |= kinds->kinds[other];
        const CrdCardSet before = splitting->dealt[stage];
        CrdCardSet own = left & kinds->kinds[kind];
        for (int n = 0, most = MIN(wanted, crd_count_bits(own)); n <= most; n++) {
            splitting->dealt[stage] |= n > 0 ? crd_card_bit(crd_cards_pop(&own)) : 0;
            splitting->split.taken[stage][kind] = (uint8_t)n;
            if (wanted - n <= crd_count_bits(left & later))
                add_splits(splitting, stage, kind + 1, wanted - n, left & ~splitting->dealt[stage]);
        }
        splitting->dealt[stage] = before;
    }
}

/* The smaller first, and of one size the one with the card that people list first. */
static int compare_kinds(const void *a, const void *b)
{
    const CrdCardSet one = *(const CrdCardSet *)a;
    const CrdCardSet other = *(const CrdCardSet *)b;
    if (crd_count_bits(one) != crd_count_bits(other))
        return crd_count_bits(one) - crd_count_bits(other);
    CrdCard list[CRD_N_CARDS];
    crd_cards_list(one | other, list);
    return crd_cards_have(other, list[0]) - crd_cards_have(one, list[0]);
}

static bool list_splits(const CrdDealsWith *deals, CrdKinds *kinds)
{
    qsort(kinds->kinds, kinds->n_kinds, sizeof *kinds->kinds, compare_kinds);
    g_array_set_size(kinds->splits, 0);
    add_splits(&(Splitting){deals, kinds, .dealt = {0}}, 0, 0, kinds->stages[0].n_cards,
               crd_scenario_unseen(deals->scenario));
    return kinds->splits->len > 0 && kinds->splits->len <= MOST_SPLITS;
}

int crd_kinds_group(const CrdKinds *kinds, const CrdGrouping *grouping, uint16_t *numbers)
{
    /* Splits are told apart by a sum of random numbers, one for each card's stage and group. */
    uint64_t codes[CRD_MOST_STAGES][CRD_MOST_KINDS] = {0};
    for (unsigned rest = grouping->stages; rest; rest &= rest - 1) {
        const unsigned stage = crd_lowest_bit(rest);
        for (int kind = 0; kind < kinds->n_kinds; kind++)
            codes[stage][kind] =
                crd_scramble(1 + stage * CRD_MOST_KINDS + grouping->group_of[kind]);
    }
    g_autofree uint64_t *sums = g_new0(uint64_t, kinds->splits->len);
    g_autoptr(GHashTable) first_with = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < kinds->splits->len; i++) {
        for (int stage = 0; stage < kinds->n_stages; stage++) {
            for (int kind = 0; kind < kinds->n_kinds; kind++)
                sums[i] += codes[stage][kind] * crd_kinds_split(kinds, i)->taken[stage][kind];
        }
        const uint64_t *first = g_hash_table_lookup(first_with, &sums[i]);
        numbers[i] = first ? numbers[first - sums] : (uint16_t)g_hash_table_size(first_with);
        if (!first)
            g_hash_table_add(first_with, &sums[i]);
    }
    return (int)g_hash_table_size(first_with);
}

static bool can_be_one(const CrdKinds *kinds, int one, int other)
{
    CrdGrouping grouping = {.stages = (1U << kinds->n_stages) - 1};
    for (int kind = 0; kind < kinds->n_kinds; kind++)
        grouping.group_of[kind] = (uint8_t)(kind == other ? one : kind);
    g_autofree uint16_t *numbers = g_new(uint16_t, kinds->splits->len);
    g_autofree uint8_t *answers = g_new0(uint8_t, kinds->splits->len);
    crd_kinds_group(kinds, &grouping, numbers);
    for (guint i = 0; i < kinds->splits->len; i++) {
        answers[numbers[i]] |= 1U << crd_kinds_split(kinds, i)->passes;
        if (crd_count_bits(answers[numbers[i]]) > 1)
            return false;
    }
    return true;
}

static void join_alike_kinds(CrdKinds *kinds)
{
    CrdCardSet joined[CRD_MOST_KINDS];
    int firsts[CRD_MOST_KINDS];
    int length = 0;
    for (int kind = 0; kind < kinds->n_kinds; kind++) {
        int place = 0;
        while (place < length && !can_be_one(kinds, firsts[place], kind))
            place++;
        if (place == length) {
            firsts[length] = kind;
            joined[length++] = 0;
        }
        joined[place] |= kinds->kinds[kind];
    }
    for (kinds->n_kinds = 0; kinds->n_kinds < length; kinds->n_kinds++)
        kinds->kinds[kinds->n_kinds] = joined[kinds->n_kinds];
}

CrdKinds *crd_kinds_find(const CrdDealsWith *deals)
{
    g_autoptr(CrdKinds) kinds = g_new0(CrdKinds, 1);
    kinds->splits = g_array_new(FALSE, FALSE, sizeof(CrdSplit));
    if (!list_stages(deals, kinds) || !crd_find_alike_cards(deals, kinds) ||
        !list_splits(deals, kinds))
        return NULL;
    const int n_found = kinds->n_kinds;
    join_alike_kinds(kinds);
    if (kinds->n_kinds < n_found)
        list_splits(deals, kinds);
    return g_steal_pointer(&kinds);
}

void crd_kinds_free(CrdKinds *kinds)
{
    g_array_unref(kinds->splits);
    g_free(kinds);
}
