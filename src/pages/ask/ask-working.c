#include "pages/ask/ask-working.h"

#include "explain/card-count-working.h"
#include "explain/whole-deals-working.h"
#include "explain/working-text.h"
#include "pages/ask/ask-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* The one street, if a deal is no more than a board of it; otherwise 0. */
static int street_of_boards(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEventScope scope = crd_ask_counts(report)->events->scope;
    if (crd_ask_is_estimate(report) || crd_count_bits(scope.streets) != 1 ||
        crd_draw_is_no_board(scenario->draw))
        return 0;
    for (unsigned rest = scope.seats; rest; rest &= rest - 1) {
        if (!crd_player_has_both_cards(&scenario->players[crd_lowest_bit(rest)]))
            return 0;
    }
    const int street = crd_lowest_bit(scope.streets);
    return crd_count_bits(scenario->board.cards) <= street ? street : 0;
}

/* NULL if the cell leaves the event free. */
static CrdTest *side_of(const CrdFilter *event, int side)
{
    if (!event || side == CRD_EITHER)
        return NULL;
    CrdTest *test = crd_test_copy(event->root);
    if (side)
        return test;
    CrdTest *opposite = crd_test_new(CRD_TEST_NOT, (CrdSpan){0});
    opposite->parts = test;
    return opposite;
}

/* For a key of the board. NULL if the cell leaves it free. */
static CrdTest *value_of(const CrdKey *key, int value)
{
    if (value == CRD_EITHER)
        return NULL;
    CrdTest *test = crd_test_new(CRD_TEST_CARD_COUNT, (CrdSpan){0});
    test->cards = key->cards;
    test->values = 1U << value;
    if (key->kind == CRD_KEY_DIMENSION) {
        test->kind = CRD_TEST_DIMENSION;
        test->dimension = key->dimension;
    }
    return test;
}

static CrdTest *test_of(const CrdReport *report, const CrdDealShare *deals)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdKeyList *keys = crd_ask_keys(report);
    CrdTest *parts[] = {side_of(scenario->filter, true),
                        side_of(scenario->event, deals->either ? true : deals->cell.event),
                        side_of(scenario->given, deals->either ? true : deals->cell.given),
                        value_of(&keys->keys[0], deals->cell.keys[0]),
                        value_of(&keys->keys[1], deals->cell.keys[1])};
    if (deals->either)
        crd_ask_join(&parts[1], CRD_TEST_ANY_OF, g_steal_pointer(&parts[2]));
    CrdTest *test = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i])
            crd_ask_join(&test, CRD_TEST_ALL_OF, parts[i]);
    }
    return test;
}

/* NULL unless the deals are boards that a filter could choose. */
static CrdWorking *boards_working(const CrdReport *report, const CrdDealShare *deals)
{
    const int street = street_of_boards(report);
    const CrdKeyList *keys = crd_ask_keys(report);
    for (int i = 0; i < keys->length; i++) {
        if (keys->keys[i].kind >= CRD_KEY_MADE && deals->cell.keys[i] != CRD_EITHER)
            return NULL;
    }
    if (!street || crd_ask_part(report, deals) <= 0)
        return NULL;
    g_autoptr(CrdTest) test = test_of(report, deals);
    if (crd_test_scope(test, &report->scenario).seats)
        return NULL;
    crd_test_forget_streets(test);
    g_autoptr(CrdFilter) filter = crd_ask_event_of(g_steal_pointer(&test), report->scenario.deck);
    CrdScenario boards = crd_scenario_without_ranges(&report->scenario);
    boards.street = street;
    boards.filter = filter;
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&boards, NULL);
    CrdWorking *working = crd_card_count_working(&boards, counts->total);
    return working ? working : crd_boards_working(&boards, counts, false, &(CrdCell){0});
}

static CrdDealsQuestion question_of(const CrdReport *report, const char *subject)
{
    const CrdEventCounts *events = crd_ask_counts(report)->events;
    return (CrdDealsQuestion){.subject = subject,
                              .scenario = &report->scenario,
                              .seats = events->scope.seats,
                              .streets = events->scope.streets,
                              .provenance = events->provenance,
                              .seed = report->view.question.precision.seed,
                              .total = crd_ask_sum(report, CRD_EVERY_DEAL)};
}

static CrdWorking *working_of_part(const CrdReport *report, const CrdDealShare *deals,
                                   const char *subject)
{
    CrdDealsQuestion question = question_of(report, subject);
    const CrdSum part = crd_ask_part(report, deals);
    CrdWorking *working = boards_working(report, deals);
    if (working) {
        if (part < question.total)
            crd_working_add_all_deals(working, &question);
        g_free(working->subject);
        working->subject = g_strdup(subject);
        return working;
    }
    if (crd_ask_is_estimate(report))
        question.total = crd_ask_sum(report, deals->among);
    return crd_deals_total_working(&question, part);
}

char *crd_ask_expression(const CrdReport *report, const CrdDealShare *deals)
{
    return crd_ask_part(report, deals) > 0
               ? crd_working_into_expression(working_of_part(report, deals, ""))
               : g_strdup("0");
}

/* All zero if the counts have no common factor. */
static CrdShare in_lowest_terms(CrdSum part, CrdSum whole, GStringChunk *store)
{
    unsigned __int128 divisor = (unsigned __int128)whole;
    for (unsigned __int128 rest = (unsigned __int128)part; rest > 0;) {
        const unsigned __int128 next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (divisor <= 1 || part <= 0 || part == whole)
        return (CrdShare){0};
    return crd_sum_share(part / (CrdSum)divisor, whole / (CrdSum)divisor, CRD_COUNT_WHOLE, store);
}

static const char *words_of_count(CrdWorking *working, const CrdReport *report, const char *words,
                                  CrdSum count)
{
    g_autofree char *deals = crd_ask_deals_with(words, (double)count);
    g_autofree char *told =
        g_strdup_printf(crd_ask_is_estimate(report) ? _("%s, of those drawn") : "%s", deals);
    return g_string_chunk_insert(working->strings, told);
}

static void add_ratio(CrdWorking *working, const CrdReport *report, const CrdDealShare *deals,
                      const char *name)
{
    const CrdSum part = crd_ask_part(report, deals);
    const CrdSum whole = crd_ask_sum(report, deals->among);
    const CrdCountKind kind = crd_ask_counts(report)->events->provenance.kind;
    g_autofree char *part_words = crd_ask_part_words(report, deals);
    g_autofree char *whole_words = crd_ask_cell_words(report, deals->among);
    working->ratio = (CrdRatio){
        .name = g_string_chunk_insert(working->strings, name),
        .share = crd_sum_share(part, whole, kind == CRD_COUNT_ESTIMATE ? CRD_COUNT_WHOLE : kind,
                               working->strings),
        .part_words = words_of_count(working, report, part_words, part),
        .whole_words = words_of_count(working, report, whole_words, whole),
        .chance = crd_ask_share(report, deals, working->strings),
    };
    if (kind == CRD_COUNT_WHOLE)
        working->ratio.lowest = in_lowest_terms(part, whole, working->strings);
}

CrdWorking *crd_ask_working(const CrdReport *report, const CrdDealShare *deals)
{
    g_autofree char *chance = crd_ask_chance_name(report, deals);
    g_autofree char *words = crd_ask_part_words(report, deals);
    CrdWorking *working = working_of_part(report, deals, *words ? words : _("all the deals"));
    if (!chance || crd_ask_sum(report, deals->among) <= 0)
        return working;
    add_ratio(working, report, deals, chance);
    g_free(working->subject);
    working->subject = g_steal_pointer(&chance);

    CrdDerivation *first = working->derivations->pdata[0];
    g_autofree char *these = crd_ask_deals_with(words, 2);
    if (!first->name)
        first->name = crd_ask_part(report, deals) < crd_ask_sum(report, CRD_EVERY_DEAL)
                          ? crd_capitalised(these)
                          : g_strdup(_("All the deals"));
    /* Such as that there is no such deal. */
    if (report->view.concealment.on)
        g_clear_pointer(&first->remark, g_free);
    return working;
}
