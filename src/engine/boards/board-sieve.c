#include "board-sieve.h"

#include "cpu.h"
#include "filter-plan.h"

/* The plan runs on a block of groups at a time. One word then says in which groups a step can pass
 * and one in which it can fail, and only the groups in both cost work on sets. */
enum { BLOCK_GROUPS = 64, N_SLOT_SETS = 1 << CRD_BOARD_CARDS };

typedef uint64_t GroupSet;

typedef struct {
    GroupSet may_pass;
    GroupSet may_fail;
} Outlook;

/* The groups in which each value may occur. */
typedef struct {
    const CrdBoardGroup *groups;
    GroupSet with_rank[CRD_N_RANKS];
    GroupSet with_suit_count[CRD_BOARD_CARDS + 1];
    GroupSet with_value[CRD_N_DIMENSIONS][CRD_MOST_VALUES];
    uint8_t slots[CRD_N_RANKS][BLOCK_GROUPS]; /* those with the rank, a bit each */
} Block;

/* Boards of the block. The sets of the groups outside `groups` count as empty. */
typedef struct {
    GroupSet groups;
    _Alignas(CRD_VECTOR_BYTES) CrdSuitings sets[BLOCK_GROUPS];
} Boards;

struct CrdSieve {
    const CrdBoardCatalog *catalog;
    CrdFilterPlan plan;
    CrdDimensionSet dimensions; /* those that the plan reads */
    _Alignas(CRD_VECTOR_BYTES)
        CrdSuitings with_suit[N_SLOT_SETS][CRD_N_SUITS]; /* in one of the slots */

    Block block;
    Outlook *outlooks; /* by step */
    Boards levels[];   /* the boards that pass, and then room for each depth of operators */
};

CrdSieve *crd_sieve_new(const CrdFilter *filter, const CrdBoardCatalog *catalog)
{
    const CrdFilterPlan plan = crd_filter_plan(filter);
    CrdSieve *sieve =
        g_aligned_alloc0(1, sizeof *sieve + (plan.depth + 1) * sizeof(Boards), _Alignof(CrdSieve));
    sieve->catalog = catalog;
    sieve->plan = plan;
    sieve->dimensions = crd_test_reads(filter->root) & ~CRD_READS_CARDS;
    sieve->outlooks = g_new(Outlook, plan.n_steps);
    for (int slots = 1; slots < N_SLOT_SETS; slots++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            sieve->with_suit[slots][suit] = sieve->with_suit[slots & (slots - 1)][suit];
            crd_suitings_unite(&sieve->with_suit[slots][suit],
                               &catalog->with_suit[crd_lowest_bit(slots)][suit]);
        }
    }
    return sieve;
}

void crd_sieve_free(CrdSieve *sieve)
{
    crd_filter_plan_clear(&sieve->plan);
    g_free(sieve->outlooks);
    g_aligned_free(sieve);
}

static void survey_group(CrdSieve *sieve, int index)
{
    const CrdBoardCatalog *catalog = sieve->catalog;
    Block *block = &sieve->block;
    const CrdBoardGroup *group = &block->groups[index];
    const GroupSet bit = (GroupSet)1 << index;
    for (int slot = 0; slot < (int)catalog->street; slot++) {
        block->with_rank[group->ranks[slot]] |= bit;
        block->slots[group->ranks[slot]][index] |= 1U << slot;
    }
    for (int count = crd_count_bits(group->rank_set); count >= 0; count--)
        block->with_suit_count[count] |= bit;
    for (int i = 0; i < group->n_pieces && sieve->dimensions; i++) {
        const CrdTexture *texture =
            &catalog->textures[catalog->pieces[group->first_piece + i].texture];
        for (CrdDimensionSet rest = sieve->dimensions; rest; rest &= rest - 1) {
            const int dimension = crd_lowest_bit(rest);
            block->with_value[dimension][texture->values[dimension]] |= bit;
        }
    }
}

static Outlook outlook_of_values(CrdValueSet passing, const GroupSet *with_value, int n_values)
{
    Outlook outlook = {0};
    for (int value = 0; value < n_values; value++) {
        if (passing >> value & 1)
            outlook.may_pass |= with_value[value];
        else
            outlook.may_fail |= with_value[value];
    }
    return outlook;
}

/* The outlooks of the step's operands are known. */
static Outlook outlook_of(const CrdSieve *sieve, int index)
{
    const Block *block = &sieve->block;
    const CrdStep *step = &sieve->plan.steps[index];
    switch (step->kind) {
    case CRD_STEP_RANK: {
        const GroupSet with = block->with_rank[step->subject];
        return outlook_of_values(step->values, (GroupSet[]){~with, with}, 2);
    }
    case CRD_STEP_CARD: {
        const GroupSet with = block->with_rank[crd_card_rank(step->subject)];
        return outlook_of_values(step->values, (GroupSet[]){UINT64_MAX, with}, 2);
    }
    case CRD_STEP_SUIT_COUNT:
        return outlook_of_values(step->values, block->with_suit_count, CRD_BOARD_CARDS + 1);
    case CRD_STEP_DIMENSION:
        return outlook_of_values(step->values, block->with_value[step->subject],
                                 crd_dimension_info(step->subject)->n_values);
    case CRD_STEP_NOT_ALL:
        break;
    }
    Outlook outlook = {.may_fail = UINT64_MAX};
    for (int i = index + 1; i < step->end; i = sieve->plan.steps[i].end) {
        outlook.may_pass |= sieve->outlooks[i].may_fail;
        outlook.may_fail &= sieve->outlooks[i].may_pass;
    }
    return outlook;
}

static void remove_boards(Boards *boards, int group, const CrdSuitings *failing)
{
    crd_suitings_subtract(&boards->sets[group], failing);
    boards->groups &= ~((GroupSet)crd_suitings_are_empty(&boards->sets[group]) << group);
}

static void keep_boards(Boards *boards, int group, const CrdSuitings *passing)
{
    crd_suitings_intersect(&boards->sets[group], passing);
    boards->groups &= ~((GroupSet)crd_suitings_are_empty(&boards->sets[group]) << group);
}

static void sift_by_card(const CrdSieve *sieve, const CrdStep *step, GroupSet groups,
                         Boards *boards)
{
    const uint8_t *slots = sieve->block.slots[crd_card_rank(step->subject)];
    const CrdSuit suit = crd_card_suit(step->subject);
    const bool absent_passes = step->values & 1;
    const bool present_passes = step->values >> 1 & 1;
    for (; groups; groups &= groups - 1) {
        const int group = crd_lowest_bit(groups);
        if (!absent_passes)
            keep_boards(boards, group, &sieve->with_suit[slots[group]][suit]);
        if (!present_passes)
            remove_boards(boards, group, &sieve->with_suit[slots[group]][suit]);
    }
}

static void sift_by_suit(const CrdSieve *sieve, const CrdStep *step, GroupSet groups,
                         Boards *boards)
{
    CrdSuitings passing = {0};
    for (int count = 0; count <= CRD_BOARD_CARDS; count++) {
        if (step->values >> count & 1)
            crd_suitings_unite(&passing, &sieve->catalog->with_suit_count[step->subject][count]);
    }
    for (; groups; groups &= groups - 1)
        keep_boards(boards, crd_lowest_bit(groups), &passing);
}

static void sift_by_dimension(const CrdSieve *sieve, const CrdStep *step, GroupSet groups,
                              Boards *boards)
{
    const CrdBoardCatalog *catalog = sieve->catalog;
    for (; groups; groups &= groups - 1) {
        const int index = crd_lowest_bit(groups);
        const CrdBoardGroup *group = &sieve->block.groups[index];
        const CrdBoardPiece *pieces = &catalog->pieces[group->first_piece];
        CrdSuitings failing = {0};
        for (int i = 0; i < group->n_pieces; i++) {
            if (!(step->values >> catalog->textures[pieces[i].texture].values[step->subject] & 1))
                crd_suitings_unite(&failing, pieces[i].suitings);
        }
        remove_boards(boards, index, &failing);
    }
}

/* Takes the boards that fail the step out of `groups`. For an operator, those are the boards that
 * its operands have left in the next level. A test of a rank splits no group, so never gets here.
 */
static void sift_step_body(const CrdSieve *sieve, const CrdStep *step, GroupSet groups,
                           Boards *boards)
{
    if (step->kind == CRD_STEP_CARD) {
        sift_by_card(sieve, step, groups, boards);
    } else if (step->kind == CRD_STEP_SUIT_COUNT) {
        sift_by_suit(sieve, step, groups, boards);
    } else if (step->kind == CRD_STEP_DIMENSION) {
        sift_by_dimension(sieve, step, groups, boards);
    } else {
        const Boards *failing = boards + 1;
        for (groups &= failing->groups; groups; groups &= groups - 1)
            remove_boards(boards, crd_lowest_bit(groups), &failing->sets[crd_lowest_bit(groups)]);
    }
}

CRD_DEFINE_KERNEL(sift_step, sift_step_body,
                  (const CrdSieve *sieve, const CrdStep *step, GroupSet groups, Boards *boards),
                  (sieve, step, groups, boards))

/* Keeps the boards that pass all the steps from `first` up to `end`. */
static void sift(const CrdSieve *sieve, int first, int end, Boards *boards)
{
    const CrdStep *steps = sieve->plan.steps;
    for (int i = first; i < end; i = steps[i].end)
        boards->groups &= sieve->outlooks[i].may_pass;

    for (int i = first; i < end && boards->groups; i = steps[i].end) {
        const GroupSet undecided = boards->groups & sieve->outlooks[i].may_fail;
        if (!undecided)
            continue;
        if (steps[i].kind == CRD_STEP_NOT_ALL) {
            Boards *copy = boards + 1;
            copy->groups = undecided;
            for (GroupSet rest = undecided; rest; rest &= rest - 1)
                copy->sets[crd_lowest_bit(rest)] = boards->sets[crd_lowest_bit(rest)];
            sift(sieve, i + 1, steps[i].end, copy);
        }
        sift_step(sieve, &steps[i], undecided, boards);
    }
}

static void sift_block(CrdSieve *sieve, int first_group)
{
    const int n_groups = MIN(BLOCK_GROUPS, sieve->catalog->n_groups - first_group);
    sieve->block = (Block){.groups = &sieve->catalog->groups[first_group]};
    Boards *boards = &sieve->levels[0];
    boards->groups = UINT64_MAX >> (BLOCK_GROUPS - n_groups);
    for (int i = 0; i < n_groups; i++) {
        survey_group(sieve, i);
        boards->sets[i] = *sieve->block.groups[i].suitings;
    }
    for (int i = sieve->plan.n_steps - 1; i >= 0; i--)
        sieve->outlooks[i] = outlook_of(sieve, i);
    sift(sieve, 0, sieve->plan.n_steps, boards);
}

void crd_sieve_apply(CrdSieve *sieve, const CrdBoardGroup *group, CrdSuitings *suitings)
{
    const int number = (int)(group - sieve->catalog->groups);
    const int index = number % BLOCK_GROUPS;
    if (sieve->block.groups != group - index)
        sift_block(sieve, number - index);

    const Boards *passing = &sieve->levels[0];
    if (passing->groups >> index & 1)
        crd_suitings_intersect(suitings, &passing->sets[index]);
    else
        *suitings = (CrdSuitings){0};
}
