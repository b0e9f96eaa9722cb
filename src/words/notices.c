#include "words/notices.h"

#include "core/event.h"
#include "notation/card-text.h"
#include "notation/filter-edit.h"
#include "notation/filter-text.h"
#include "words/no-deal.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct {
    bool words[CRD_N_WORDS];
    const CrdTest *foreign_value; /* names a value that this deck or street does not have */
    const CrdTest *foreign_card;
} Findings;

static void inspect(const CrdTest *test, const CrdScenario *scenario, Findings *findings)
{
    for (; test; test = test->next) {
        /* Whoever names a street has thought about what a flop word means on it. */
        findings->words[test->word] |= !test->street || test->word == CRD_WORD_PAIRED;
        if (test->kind == CRD_TEST_DIMENSION && test->values &&
            !(test->values & crd_dimension_values_on(test->dimension, scenario->deck,
                                                     crd_test_street(test, scenario))))
            findings->foreign_value = test;
        if ((test->kind == CRD_TEST_HAS_RANK || test->kind == CRD_TEST_HAS_CARD) &&
            test->rank < crd_deck_lowest_rank(scenario->deck))
            findings->foreign_card = test;
        inspect(test->parts, scenario, findings);
    }
}

static CrdNotice *add_notice(GArray *notices, const CrdScenario *scenario, char *text)
{
    CrdNotice notice = {.offered = crd_scenario_copy(scenario)};
    notice.text = text;
    g_array_append_val(notices, notice);
    return &g_array_index(notices, CrdNotice, notices->len - 1);
}

static void add_flop_word_notice(GArray *notices, const CrdScenario *scenario, const char *text)
{
    CrdNotice *notice = add_notice(notices, scenario, g_strdup(text));
    notice->offered.street = CRD_FLOP;
    if (crd_scenario_check(&notice->offered, NULL))
        notice->offer = _("Go to the Flop");
}

static void add_foreign_notice(GArray *notices, const CrdScenario *scenario, const CrdTest *test)
{
    if (test) {
        g_autofree char *typed =
            g_strndup(scenario->filter->text + test->span.start, test->span.end - test->span.start);
        add_notice(notices, scenario,
                   g_strdup_printf(_("No board of this street and deck passes “%s”."), typed));
    }
}

static void notice_clear(CrdNotice *notice)
{
    g_free(notice->text);
    crd_scenario_clear(&notice->offered);
}

GArray *crd_scenario_notices(const CrdScenario *scenario)
{
    GArray *notices = g_array_new(FALSE, FALSE, sizeof(CrdNotice));
    g_array_set_clear_func(notices, (GDestroyNotify)notice_clear);
    if (!scenario->filter)
        return notices;

    Findings findings = {0};
    inspect(scenario->filter->root, scenario, &findings);
    add_foreign_notice(notices, scenario, findings.foreign_value);
    add_foreign_notice(notices, scenario, findings.foreign_card);
    if (findings.words[CRD_WORD_RAINBOW] && scenario->street != CRD_FLOP)
        add_flop_word_notice(
            notices, scenario,
            scenario->street == CRD_TURN
                ? _("“rainbow” is a flop word: here it means one card of each suit.")
                : _("“rainbow” is a flop word: five cards always repeat a suit."));
    if (findings.words[CRD_WORD_TWO_TONE] && scenario->street != CRD_FLOP)
        add_flop_word_notice(notices, scenario,
                             _("“two-tone” is a flop word: here it means that the whole board has "
                               "exactly two suits."));
    if (findings.words[CRD_WORD_PAIRED]) {
        CrdNotice *notice =
            add_notice(notices, scenario, g_strdup(_("“paired” means exactly one pair.")));
        g_autofree char *text =
            crd_filter_text_replacing(scenario->filter, CRD_WORD_PAIRED, "not unpaired");
        if (crd_read_filter(text, &notice->offered, NULL))
            notice->offer = _("Use “not unpaired”");
    }
    return notices;
}

char *crd_set_aside_notice(const CrdScenario *scenario)
{
    const CrdCardSet aside = crd_scenario_set_aside(scenario);
    if (!aside)
        return NULL;
    CrdScenario later = *scenario;
    crd_scenario_set_cards(&later, CRD_ROLE_BOARD, aside);
    g_autofree char *cards = crd_write_board_symbols(&later.board);
    later = *scenario;
    later.street = CRD_RIVER;
    return g_strdup_printf(crd_scenario_set_aside(&later) == aside
                               ? _("Set aside, and back in the deck for this count: %s. An earlier "
                                   "slot of the board is empty.")
                               : _("Set aside, and back in the deck for this count: %s. The board "
                                   "goes past --street."),
                           cards);
}

char *crd_estimate_notice(const CrdProvenance *provenance, CrdPrecision asked)
{
    if (provenance->kind != CRD_COUNT_ESTIMATE)
        return asked.method == CRD_METHOD_ESTIMATE
                   ? g_strdup(_("These figures are exact, since no deal had to be drawn."))
                   : NULL;
    const CrdFigure margin = crd_format_number(100 * asked.margin);
    g_autofree char *drawn = g_strdup_printf(
        provenance->short_of_margin
            ? _("This is an estimate, with seed %u. It fell short of the margin of ±%s percentage "
                "points; each figure has the margin that it reached, at 95%% confidence.")
            : _("This is an estimate, with seed %u, to a margin of ±%s percentage points at 95%% "
                "confidence."),
        asked.seed, margin.text);
    if (asked.method == CRD_METHOD_ESTIMATE || provenance->exact_seconds > CRD_MOST_EXACT_SECONDS)
        return g_steal_pointer(&drawn);
    g_autofree char *duration = crd_duration_in_words(provenance->exact_seconds);
    return g_strdup_printf(_("%s --method exact would take about %s."), drawn, duration);
}
