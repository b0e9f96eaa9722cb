#include "count/boards/board-sieve.h"

#include "count/boards/sieve-parts.h"

/* A set of suitings as vectors, which stay in registers while one test after another cuts it. The
 * suits of the first three slots choose a bit, the fourth a lane and the fifth a vector. */
enum { N_VECTORS = sizeof(CrdSuitings) / sizeof(CrdWords) };
#define VECTORS(set) ((CrdWords *)(set)->words)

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
    block->shapes |= 1U << group->shape;
    block->with_shape[group->shape] |= bit;
    for (CrdDimensionSet rest = sieve->dimensions; rest; rest &= rest - 1) {
        const int dimension = crd_lowest_bit(rest);
        const int n_pieces = sieve->splitting >> dimension & 1 ? group->n_pieces : 1;
        for (int i = 0; i < n_pieces; i++) {
            const int texture = catalog->pieces[group->first_piece + i].texture;
            block->with_value[dimension][catalog->textures[texture].values[dimension]] |= bit;
        }
    }
}

static GroupSet with_any(const GroupSet *with, unsigned values)
{
    GroupSet groups = 0;
    for (; values; values &= values - 1)
        groups |= with[crd_lowest_bit(values)];
    return groups;
}

static Outlook outlook_of_presence(CrdValueSet passing, GroupSet may_lack, GroupSet may_have)
{
    const GroupSet with[] = {may_lack, may_have};
    const CrdValueSet all = CRD_IF_ABSENT | CRD_IF_PRESENT;
    return (Outlook){with_any(with, passing & all), with_any(with, ~passing & all)};
}

static Outlook outlook_of_count(const CrdSieve *sieve, const Test *test)
{
    Outlook outlook = {0};
    for (int index = 0; index < sieve->block.n_groups; index++) {
        CrdValueSet counts = 1;
        for (int slot = 0; slot < (int)sieve->catalog->street; slot++) {
            const unsigned suits = test->counted_suits[sieve->block.groups[index].ranks[slot]];
            counts = (suits == N_SUIT_SETS - 1 ? 0 : counts) | (suits ? counts << 1 : 0);
        }
        outlook.may_pass |= (GroupSet)((counts & test->step->values) != 0) << index;
        outlook.may_fail |= (GroupSet)((counts & ~test->step->values) != 0) << index;
    }
    return outlook;
}

/* The outlooks of the step's operands are known. */
static Outlook outlook_of(const CrdSieve *sieve, const Test *test)
{
    const Block *block = &sieve->block;
    const CrdStep *step = test->step;
    switch (test->kind) {
    case CRD_STEP_RANK:
        return outlook_of_presence(step->values, ~block->with_rank[step->subject],
                                   block->with_rank[step->subject]);
    case CRD_STEP_CARD:
    case CRD_STEP_CARDS:
        return outlook_of_presence(step->values, UINT64_MAX,
                                   with_any(block->with_rank, crd_cards_ranks(step->cards)));
    case CRD_STEP_SUITS:
    case CRD_STEP_CARDS_OR_SUITS:
        return (Outlook){with_any(block->with_shape, test->passing_shapes & block->shapes) |
                             with_any(block->with_rank, crd_cards_ranks(step->cards)),
                         with_any(block->with_shape, test->failing_shapes & block->shapes)};
    case CRD_STEP_DIMENSION: {
        const CrdValueSet all = crd_dimension_all_values(step->subject);
        const GroupSet *with = block->with_value[step->subject];
        return (Outlook){with_any(with, step->values & all), with_any(with, ~step->values & all)};
    }
    case CRD_STEP_COUNT:
        return outlook_of_count(sieve, test);
    case CRD_STEP_NOT_ALL:
        break;
    }
    Outlook outlook = {.may_fail = UINT64_MAX};
    for (const Test *operand = test + 1; operand < &sieve->tests[test->end];
         operand = &sieve->tests[operand->end]) {
        outlook.may_pass |= operand->outlook.may_fail;
        outlook.may_fail &= operand->outlook.may_pass;
    }
    return outlook;
}

static inline void cut_by_choice(Choice choice, size_t index, CrdWords *boards)
{
    const CrdWords *passing = VECTORS(&choice.sets[choice.by_group[index]]);
    CRD_FOR_EACH_VECTOR (v, N_VECTORS)
        boards[v] &= passing[v];
}

static inline void cut_by_cards(const Test *test, const uint8_t *ranks, CrdWords *boards)
{
    const CrdWords first_four = (test->first_slots[0][ranks[0]] & test->first_slots[1][ranks[1]] &
                                 test->first_slots[2][ranks[2]]) &
                                VECTORS(test->last_slots[0][ranks[3]])[0];
    const CrdWords *fifth = VECTORS(test->last_slots[1][ranks[4]]);
    if (test->passes_absence) {
        CRD_FOR_EACH_VECTOR (v, N_VECTORS)
            boards[v] &= first_four & fifth[v];
    } else {
        CRD_FOR_EACH_VECTOR (v, N_VECTORS)
            boards[v] &= ~(first_four & fifth[v] & ~VECTORS(&test->suitings)[v]);
    }
}

/* Says whether the set is empty. */
static inline bool store(CrdSuitings *place, const CrdWords *set)
{
    CRD_FOR_EACH_VECTOR (v, N_VECTORS)
        VECTORS(place)[v] = set[v];
    const CrdWords any = set[0] | set[1] | set[2] | set[3];
    const CrdWords halves = any | __builtin_shufflevector(any, any, 2, 3, 2, 3);
    return !(halves | __builtin_shufflevector(halves, halves, 1, 0, 3, 2))[0];
}

/* Adds up the slots in binary, for all the suitings of a vector at once. */
static inline void work_out_count(const CrdSieve *sieve, const Test *test, int index)
{
    const uint8_t *ranks = sieve->block.groups[index].ranks;
    for (int v = 0; v < N_VECTORS; v++) {
        CrdWords ones = {0};
        CrdWords twos = {0};
        CrdWords fours = {0};
        for (int slot = 0; slot < (int)sieve->catalog->street; slot++) {
            const CrdWords in =
                ~VECTORS(&sieve->of_no_suit[slot][test->counted_suits[ranks[slot]]])[v];
            fours |= twos & ones & in;
            twos ^= ones & in;
            ones ^= in;
        }
        CrdWords passing = {0};
        for (CrdValueSet rest = test->step->values & CRD_BOARD_COUNTS; rest; rest &= rest - 1) {
            const int count = crd_lowest_bit(rest);
            passing |= (count & 1 ? ones : ~ones) & (count & 2 ? twos : ~twos) &
                       (count & 4 ? fours : ~fours);
        }
        VECTORS(&test->passing->sets[index])[v] = passing;
    }
}

static inline void work_out(const CrdSieve *sieve, const Test *test, GroupSet groups)
{
    for (GroupSet rest = groups & ~test->passing->groups; rest; rest &= rest - 1) {
        const int index = crd_lowest_bit(rest);
        if (test->kind == CRD_STEP_COUNT)
            work_out_count(sieve, test, index);
        else
            test->passing->sets[index] =
                crd_board_group_with_values(&sieve->block.groups[index], sieve->catalog,
                                            test->step->subject, test->step->values);
    }
    test->passing->groups |= groups;
}

/* Tests that follow each other, to be run on some groups. */
typedef struct {
    const Test *first;
    const Test *end;
    GroupSet groups;
    Boards *boards;
    Boards *passing; /* gets those that pass them all. If NULL, those are taken out of `boards` */
} Run;

/* Compiled for each of the usual numbers of tests, so that they stay in registers. */
CRD_SPECIALISED void run_cuts(const CrdSieve *sieve, Run run, Cuts cuts)
{
    const Choice first = cuts.n_choices > 0 ? cuts.choices[0] : (Choice){0};
    const Choice second = cuts.n_choices > 1 ? cuts.choices[1] : (Choice){0};
    const Test *cards = cuts.n_cards > 0 ? cuts.cards[0] : NULL;
    const CrdBoardGroup *groups = sieve->block.groups;
    Boards *result = run.passing ? run.passing : run.boards;
    GroupSet emptied = 0;
    for (GroupSet rest = run.groups; rest; rest &= rest - 1) {
        const size_t index = crd_lowest_bit(rest);
        const CrdWords *before = VECTORS(&run.boards->sets[index]);
        CrdWords set[N_VECTORS];
        CRD_FOR_EACH_VECTOR (v, N_VECTORS)
            set[v] = before[v];
        if (cuts.n_choices > 0)
            cut_by_choice(first, index, set);
        if (cuts.n_choices > 1)
            cut_by_choice(second, index, set);
        for (int i = 2; i < cuts.n_choices; i++)
            cut_by_choice(cuts.choices[i], index, set);
        for (int i = 0; i < cuts.n_cards; i++)
            cut_by_cards(i ? cuts.cards[i] : cards, groups[index].ranks, set);
        if (!run.passing) {
            CRD_FOR_EACH_VECTOR (v, N_VECTORS)
                set[v] ^= before[v];
        }
        emptied |= (GroupSet)store(&result->sets[index], set) << index;
    }
    result->groups &= ~emptied;
}

static void run_tests_body(const CrdSieve *sieve, const Run *run)
{
    Cuts cuts = sieve->cuts;
    for (const Test *test = run->first; test < run->end; test++) {
        if (!(test->outlook.may_fail & run->groups))
            continue;
        if (test->passing)
            work_out(sieve, test, run->groups);
        if (!test->choice.sets)
            cuts.cards[cuts.n_cards++] = test;
        else
            cuts.choices[cuts.n_choices++] = test->choice;
    }
    if (cuts.n_choices == 1 && cuts.n_cards == 0)
        run_cuts(sieve, *run, (Cuts){cuts.choices, cuts.cards, 1, 0});
    else if (cuts.n_choices == 2 && cuts.n_cards == 0)
        run_cuts(sieve, *run, (Cuts){cuts.choices, cuts.cards, 2, 0});
    else if (cuts.n_choices == 1 && cuts.n_cards == 1)
        run_cuts(sieve, *run, (Cuts){cuts.choices, cuts.cards, 1, 1});
    else
        run_cuts(sieve, *run, cuts);
}

CRD_DEFINE_KERNEL(run_tests, run_tests_body, (const CrdSieve *sieve, const Run *run), (sieve, run))

static void remove_boards_body(Boards *boards, const Boards *failing)
{
    for (GroupSet rest = failing->groups; rest; rest &= rest - 1) {
        const int index = crd_lowest_bit(rest);
        CrdWords set[N_VECTORS];
        CRD_FOR_EACH_VECTOR (v, N_VECTORS)
            set[v] = VECTORS(&boards->sets[index])[v] & ~VECTORS(&failing->sets[index])[v];
        boards->groups &= ~((GroupSet)store(&boards->sets[index], set) << index);
    }
}

CRD_DEFINE_KERNEL(remove_boards, remove_boards_body, (Boards * boards, const Boards *failing),
                  (boards, failing))

/* In a list of steps, the tests come before the operators. */
static const Test *first_operator(const Test *first, const Test *end)
{
    while (first < end && first->kind != CRD_STEP_NOT_ALL)
        first++;
    return first;
}

/* Takes out the boards that pass all the operands of one of the operators. */
static void run_operators(const CrdSieve *sieve, const Test *first, const Test *end, Boards *boards)
{
    for (const Test *step = first; step < end && boards->groups; step = &sieve->tests[step->end]) {
        const GroupSet undecided = boards->groups & step->outlook.may_fail;
        if (!undecided)
            continue;
        const Test *last = &sieve->tests[step->end];
        const Test *inner = first_operator(step + 1, last);
        Boards *failing = inner < last ? boards + 1 : NULL;
        if (failing)
            failing->groups = undecided;
        run_tests(sieve, &(Run){step + 1, inner, undecided, boards, failing});
        if (failing) {
            run_operators(sieve, inner, last, failing);
            remove_boards(boards, failing);
        }
    }
}

static void sift_block(CrdSieve *sieve, int first_group)
{
    const int n_groups = MIN(BLOCK_GROUPS, sieve->catalog->n_groups - first_group);
    sieve->block = (Block){.groups = &sieve->catalog->groups[first_group], .n_groups = n_groups};
    for (guint i = 0; i < sieve->memos->len; i++)
        ((Boards *)sieve->memos->pdata[i])->groups = 0;
    Boards *boards = &sieve->levels[0];
    boards->groups = UINT64_MAX >> (BLOCK_GROUPS - n_groups);
    for (int i = 0; i < n_groups; i++) {
        survey_group(sieve, i);
        boards->sets[i] = *sieve->block.groups[i].suitings;
    }
    for (int i = sieve->plan.n_steps - 1; i >= 0; i--)
        sieve->tests[i].outlook = outlook_of(sieve, &sieve->tests[i]);

    const Test *end = &sieve->tests[sieve->plan.n_steps];
    for (const Test *step = sieve->tests; step < end; step = &sieve->tests[step->end])
        boards->groups &= step->outlook.may_pass;
    const Test *operators = first_operator(sieve->tests, end);
    run_tests(sieve, &(Run){sieve->tests, operators, boards->groups, boards, boards});
    run_operators(sieve, operators, end, boards);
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
