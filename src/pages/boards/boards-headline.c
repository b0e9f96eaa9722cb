#include "pages/boards/boards-headline.h"

#include "pages/boards/boards-counts.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static char *question_of(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    g_autofree char *boards = crd_boards_in_words(scenario);
    if (crd_boards_counts(report)->table)
        return crd_deals_question(report, boards, crd_boards_deals_counted(report));
    if (crd_boards_counts(report)->heads_up)
        return crd_table_in_words(scenario, 0, boards);
    g_autofree char *known = crd_scenario_in_words(scenario, boards);
    if (!crd_scenario_has_ranges(scenario))
        return g_steal_pointer(&known);
    return g_strdup_printf("%s · %s", known,
                           crd_boards_ask_for_deals(scenario, &report->view)
                               ? _("At a table Deal draws all boards alike, so the ranges are not "
                                   "counted here")
                               : _("The ranges are not counted here"));
}

static void describe_boards(CrdReport *report)
{
    const CrdShare share = report->caption.share;
    report->caption.headline =
        report->scenario.filter
            /* TRANSLATORS: follows a count: “[6] of 22,100 flops · 0.03%”. */
            ? crd_report_print(report, _("of %s · %s"),
                               crd_boards_count_in_words(&report->scenario, share.whole.value).text,
                               crd_format_chance(share).text)
            : crd_boards_noun(&report->scenario, share.whole.value);
}

static void describe_matching_deals(CrdReport *report)
{
    const CrdTally plain = crd_boards_counts(report)->boards->total;
    const CrdDealWords words = crd_deal_words(report->caption.share);
    report->caption.figure = crd_report_print(report, "%s", words.figure.text);
    report->caption.headline =
        crd_report_print(report,
                         ngettext("of %s deal · %s · without the ranges, %s",
                                  "of %s deals · %s · without the ranges, %s", words.form),
                         words.whole.text, words.chance.text,
                         crd_format_first(crd_share(plain.matching, plain.all)).text);
}

static void describe_all_deals(CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdFigure boards =
        crd_boards_count_in_words(&report->scenario, counts->boards->total.all);
    const double all = (double)counts->total.all;
    CrdCaption *caption = &report->caption;
    if (report->provenance.kind == CRD_COUNT_ESTIMATE) {
        /* An estimate does not know how many deals there are, so it has nothing to compare. */
        caption->share = (CrdShare){0};
        caption->figure = crd_report_print(report, "%s", crd_format_number(all).text);
        caption->headline =
            crd_report_print(report,
                             /* TRANSLATORS: follows a count; %s is “22,100 flops”. */
                             ngettext("random deal estimates the chances of %s",
                                      "random deals estimate the chances of %s", crd_plural(all)),
                             boards.text);
        return;
    }
    /* TRANSLATORS: follows a count: “[900] deals on 22,100 flops”. */
    caption->headline = crd_report_print(
        report, ngettext("deal on %s", "deals on %s", crd_plural(all)), boards.text);
    if (caption->share.part.digits) {
        caption->headline =
            crd_report_print(report, _("%s · in full, %s"), caption->headline, caption->figure);
        caption->figure =
            crd_report_print(report, "%s", crd_format_short_part(caption->share).text);
    }
}

bool crd_boards_compose_headline(CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const bool filtered = report->scenario.filter != NULL;
    g_autofree char *question = question_of(report);
    if (counts->table && !crd_report_take_deals(report, question, crd_boards_deals_counted(report)))
        return false;
    /* With no filter every share is the whole, so only the counts can differ. */
    report->caption = crd_caption_new(
        report, question, filtered ? CRD_MEASURE_SHARE : CRD_MEASURE_COUNT,
        crd_boards_share(report, counts->total.matching, counts->total.all, report->strings));
    if (!crd_boards_counts_deals(report))
        describe_boards(report);
    else if (counts->total.all <= 0)
        report->caption.headline = _("deals: no board fits with a holding from each range");
    else if (filtered)
        describe_matching_deals(report);
    else
        describe_all_deals(report);
    return true;
}
