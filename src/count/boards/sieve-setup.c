/* Works out, for each step of a plan, what does not depend on the group. */
#include "count/boards/board-sieve.h"
#include "count/boards/sieve-parts.h"

#include <string.h>

static void tabulate_suits(CrdSieve *sieve)
{
    memset(sieve->in_no_slot, UINT8_MAX, sizeof sieve->in_no_slot);
    memset(sieve->of_no_suit, UINT8_MAX, sizeof sieve->of_no_suit);
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            const CrdSuitings *with = &sieve->catalog->with_suit[slot][suit];
            for (int slots = 0; slots < CRD_N_SLOT_SETS; slots++) {
                if (slots >> slot & 1) {
                    crd_suitings_unite(&sieve->in_some_slot[suit][slots], with);
                    crd_suitings_subtract(&sieve->in_no_slot[suit][slots], with);
                }
            }
            for (int suits = 0; suits < N_SUIT_SETS; suits++) {
                if (suits >> suit & 1)
                    crd_suitings_subtract(&sieve->of_no_suit[slot][suits], with);
            }
        }
    }
}

static void note_shapes(Test *test, const CrdBoardCatalog *catalog, const CrdSuitings *reaching)
{
    for (int shape = 0; shape < CRD_N_GROUP_SHAPES; shape++) {
        CrdSuitings passing = catalog->of_shape[shape];
        crd_suitings_intersect(&passing, reaching);
        CrdSuitings failing = passing;
        crd_suitings_intersect(&passing, &test->step->suitings);
        crd_suitings_subtract(&failing, &test->step->suitings);
        test->passing_shapes |= !crd_suitings_are_empty(&passing) << shape;
        test->failing_shapes |= !crd_suitings_are_empty(&failing) << shape;
    }
}

/* A step matters only on the boards that pass the tests of suits beside and around it: among
 * boards with three spades, "four hearts or the ace" can pass only in groups with an ace. */
static void note_shapes_of_list(CrdSieve *sieve, int first, int end, CrdSuitings reaching)
{
    Test *tests = sieve->tests;
    for (int i = first; i < end; i = tests[i].end) {
        if (tests[i].kind == CRD_STEP_SUITS) {
            note_shapes(&tests[i], sieve->catalog, &reaching);
            crd_suitings_intersect(&reaching, &tests[i].suitings);
        }
    }
    for (int i = first; i < end; i = tests[i].end) {
        if (tests[i].kind == CRD_STEP_CARDS_OR_SUITS)
            note_shapes(&tests[i], sieve->catalog, &reaching);
        else if (tests[i].kind == CRD_STEP_NOT_ALL)
            note_shapes_of_list(sieve, i + 1, tests[i].end, reaching);
    }
}

static Boards *memo_for(CrdSieve *sieve, const Test *test)
{
    const CrdValueSet all = test->kind == CRD_STEP_COUNT
                                ? CRD_BOARD_COUNTS
                                : crd_dimension_all_values(test->step->subject);
    for (const Test *other = sieve->tests; other < test; other++) {
        if (other->passing && other->step->subject == test->step->subject &&
            other->step->counted == test->step->counted &&
            !((other->step->values ^ test->step->values) & all))
            return other->passing;
    }
    Boards *memo = g_aligned_alloc(1, sizeof(Boards), _Alignof(Boards));
    g_ptr_array_add(sieve->memos, memo);
    return memo;
}

static void note_memo(Test *test, CrdSieve *sieve)
{
    test->passing = memo_for(sieve, test);
    test->choice = (Choice){test->passing->sets, sieve->each_its_own};
}

static unsigned suits_of_rank(CrdCardSet cards, CrdRank rank)
{
    unsigned suits = 0;
    for (CrdSuit suit = CRD_SPADES; suit <= CRD_CLUBS; suit++)
        suits |= (unsigned)crd_cards_have(cards, crd_card(rank, suit)) << suit;
    return suits;
}

static void note_cards(Test *test, const CrdSieve *sieve)
{
    test->passes_absence = test->kind == CRD_STEP_CARDS && test->step->values & CRD_IF_ABSENT;
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        const unsigned suits = suits_of_rank(test->step->cards, rank);
        for (int slot = 0; slot < CRD_SLOTS_IN_WORD; slot++)
            test->first_slots[slot][rank] = sieve->of_no_suit[slot][suits].words[0];
        for (int slot = CRD_SLOTS_IN_WORD; slot < CRD_BOARD_CARDS; slot++)
            test->last_slots[slot - CRD_SLOTS_IN_WORD][rank] = &sieve->of_no_suit[slot][suits];
    }
}

static void note_card_or_suits(Test *test, CrdSieve *sieve)
{
    const CrdCard card = crd_lowest_bit(test->step->cards);
    CrdSuitings *sets = g_aligned_alloc(CRD_N_SLOT_SETS, sizeof *sets, CRD_VECTOR_BYTES);
    g_ptr_array_add(sieve->tables, sets);
    for (int slots = 0; slots < CRD_N_SLOT_SETS; slots++) {
        sets[slots] = sieve->in_some_slot[crd_card_suit(card)][slots];
        crd_suitings_unite(&sets[slots], &test->suitings);
    }
    test->choice = (Choice){sets, sieve->block.slots[crd_card_rank(card)]};
}

static void prepare(CrdSieve *sieve, const CrdStep *step, Test *test)
{
    *test = (Test){.suitings = step->suitings, .step = step, .kind = step->kind, .end = step->end};
    if (step->kind == CRD_STEP_CARD) {
        const CrdSuit suit = crd_card_suit(step->subject);
        test->choice.sets =
            step->values & CRD_IF_ABSENT ? sieve->in_no_slot[suit] : sieve->in_some_slot[suit];
        test->choice.by_group = sieve->block.slots[crd_card_rank(step->subject)];
    } else if (step->kind == CRD_STEP_CARDS) {
        test->suitings = (CrdSuitings){0};
        note_cards(test, sieve);
    } else if (step->kind == CRD_STEP_CARDS_OR_SUITS) {
        if (crd_count_bits(step->cards) == 1)
            note_card_or_suits(test, sieve);
        else
            note_cards(test, sieve);
    } else if (step->kind == CRD_STEP_SUITS) {
        test->choice.sets = &test->suitings;
        test->choice.by_group = sieve->all_first;
    } else if (step->kind == CRD_STEP_DIMENSION) {
        sieve->dimensions |= 1U << step->subject;
        if (crd_dimension_info(step->subject)->basis != CRD_BASIS_RANKS) {
            sieve->splitting |= 1U << step->subject;
            note_memo(test, sieve);
        }
    } else if (step->kind == CRD_STEP_COUNT) {
        for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++)
            test->counted_suits[rank] = (uint8_t)suits_of_rank(step->counted, rank);
        note_memo(test, sieve);
    }
}

CrdSieve *crd_sieve_new(const CrdFilter *filter, const CrdBoardCatalog *catalog)
{
    const CrdFilterPlan plan = crd_filter_plan(filter, catalog);
    CrdSieve *sieve =
        g_aligned_alloc0(1, sizeof *sieve + (plan.depth + 1) * sizeof(Boards), _Alignof(CrdSieve));
    sieve->catalog = catalog;
    sieve->plan = plan;
    sieve->tests = g_aligned_alloc(plan.n_steps, sizeof(Test), _Alignof(Test));
    sieve->cuts =
        (Cuts){.choices = g_new(Choice, plan.n_steps), .cards = g_new(const Test *, plan.n_steps)};
    sieve->tables = g_ptr_array_new_with_free_func(g_aligned_free);
    sieve->memos = g_ptr_array_new_with_free_func(g_aligned_free);
    for (int i = 0; i < BLOCK_GROUPS; i++)
        sieve->each_its_own[i] = (uint8_t)i;
    tabulate_suits(sieve);
    for (int i = 0; i < plan.n_steps; i++)
        prepare(sieve, &plan.steps[i], &sieve->tests[i]);
    CrdSuitings all;
    memset(&all, UINT8_MAX, sizeof all);
    note_shapes_of_list(sieve, 0, plan.n_steps, all);
    return sieve;
}

void crd_sieve_free(CrdSieve *sieve)
{
    g_free(sieve->plan.steps);
    g_aligned_free(sieve->tests);
    g_free(sieve->cuts.choices);
    g_free((void *)sieve->cuts.cards);
    g_ptr_array_unref(sieve->tables);
    g_ptr_array_unref(sieve->memos);
    g_aligned_free(sieve);
}
