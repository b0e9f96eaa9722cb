#include "explain/boards-question.h"

#include "words/filter-words.h"

#include <glib/gi18n.h>

CrdBoardsQuestion crd_question_of(const CrdScenario *scenario, const CrdCell *cell)
{
    CrdBoardsQuestion question = {
        .scenario = *scenario,
        .cell = *cell,
        .reads = scenario->filter ? crd_test_reads(scenario->filter->root) : 0,
        .unseen = crd_scenario_unseen(scenario),
        .to_come = (int)scenario->street - crd_count_bits(scenario->board.cards),
    };
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        if (cell->values[i])
            question.reads |= 1U << i;
    }
    return question;
}

CrdBoardsQuestion crd_question_afresh(const CrdBoardsQuestion *question)
{
    const CrdScenario *known = &question->scenario;
    CrdScenario fresh = CRD_SCENARIO_OF(known->deck, known->street);
    fresh.filter = known->filter;
    return crd_question_of(&fresh, &question->cell);
}

bool crd_question_is_fresh(const CrdBoardsQuestion *question)
{
    return question->unseen == crd_deck_cards(question->scenario.deck);
}

bool crd_question_reads_only(const CrdBoardsQuestion *question, CrdDimensionSet dimensions)
{
    return (question->reads & ~dimensions) == 0;
}

CrdDimension crd_first_dividing_dimension(const CrdValueSet present[static CRD_N_DIMENSIONS])
{
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        if (crd_count_bits(present[dimension]) > 1)
            return dimension;
    }
    return CRD_DIM_PAIRING;
}

static bool passes(const CrdTest *test, const CrdTexture *texture)
{
    if (test->kind == CRD_TEST_DIMENSION)
        return (test->values >> texture->values[test->dimension] & 1) != 0;
    if (test->kind == CRD_TEST_NOT)
        return !passes(test->parts, texture);
    const bool decisive = test->kind == CRD_TEST_ANY_OF;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (passes(part, texture) == decisive)
            return decisive;
    }
    return !decisive;
}

bool crd_question_admits(const CrdBoardsQuestion *question, const CrdTexture *texture)
{
    const CrdFilter *filter = question->scenario.filter;
    return crd_cell_contains(&question->cell, texture) &&
           (!filter || passes(filter->root, texture));
}

CrdValueSet crd_question_values(const CrdBoardsQuestion *question, CrdDimension dimension)
{
    const CrdScenario *scenario = &question->scenario;
    CrdValueSet values = crd_dimension_values_on(dimension, scenario->deck, scenario->street);
    if (question->cell.values[dimension])
        values &= question->cell.values[dimension];
    if (scenario->filter)
        values &= crd_test_passing_values(scenario->filter->root, dimension);
    return values;
}

char *crd_one_value_in_words(CrdDimension dimension, int value)
{
    CrdCell cell = {0};
    cell.values[dimension] = 1U << value;
    return crd_cell_in_words(&cell);
}

CrdName crd_rank_set_name(CrdRankSet ranks)
{
    CrdName name = {0};
    for (int length = 0; ranks; ranks ^= 1U << crd_highest_bit(ranks))
        name.text[length++] = crd_rank_letter(crd_highest_bit(ranks));
    return name;
}

CrdName crd_rank_list_name(CrdRankList list)
{
    CrdName name = {0};
    int length = 0;
    for (int place = CRD_BOARD_CARDS - 1; place >= 0; place--) {
        const unsigned digit = list >> (4 * place) & 0xf;
        if (digit)
            name.text[length++] = crd_rank_letter(digit - 1);
    }
    return name;
}

void crd_term_add_rank_sets(CrdTerm *term, const GArray *sets, const char *words)
{
    GPtrArray *items = g_ptr_array_new_full(sets->len, g_free);
    for (guint i = 0; i < sets->len; i++)
        g_ptr_array_add(items,
                        g_strdup(crd_rank_set_name(g_array_index(sets, CrdRankSet, i)).text));
    crd_term_add_number(term, sets->len, words)->items = items;
}

char *crd_cards_left_in_words(int taken, int left, int times)
{
    return g_strdup_printf(
        times == 1 ? ngettext("%d of %d card left", "%d of %d cards left", left)
                   : ngettext("%d of %d card left, each", "%d of %d cards left, each", left),
        taken, left);
}
