/* The Counting page: its headline, and where its charts stand. */
#include "notation/text.h"
#include "pages/counting/counting-charts.h"

#include <glib/gi18n.h>

static void compose_headline(CrdReport *report)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    const CrdQuantity answer = crd_choice_answer(choice);
    CrdCaption *caption = &report->caption;
    caption->share = crd_share_of_one(crd_quantity_count(answer, choice, report->strings));
    caption->figure = crd_report_print(report, "%s", crd_format_quantity(caption->share).text);
    const gulong ways = crd_plural(caption->share.part.value);
    const CrdFigure formula = crd_quantity_formula(answer, choice);
    if (choice.ordered) {
        caption->question = crd_report_print(
            report, _("In how many ways can you choose %d of %d, if order matters?"), choice.k,
            choice.n);
        caption->headline = crd_report_print(
            report, ngettext("permutation: %s = %d! ÷ %d!", "permutations: %s = %d! ÷ %d!", ways),
            formula.text, choice.n, choice.n - choice.k);
    } else {
        caption->question = crd_report_print(
            report, _("In how many ways can you choose %d of %d, if order does not matter?"),
            choice.k, choice.n);
        caption->headline = crd_report_print(
            report, ngettext("combination: %s = %s ÷ %d!", "combinations: %s = %s ÷ %d!", ways),
            formula.text, crd_quantity_formula(CRD_QUANTITY_PERMUTATIONS, choice).text, choice.k);
    }
}

static void compose(CrdReport *report)
{
    compose_headline(report);
    report->by = "quantity";
    crd_report_add_chart(report, crd_slots_chart_new(report), (CrdPlace){0, 0, 1});
    crd_report_add_chart(report, crd_orders_chart_new(report), (CrdPlace){0, 1, 1});
    crd_report_add_chart(report, crd_arrangements_chart_new(report), (CrdPlace){1, 0, 1});
    crd_report_add_chart(report, crd_triangle_chart_new(report), (CrdPlace){1, 1, 1});
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    static const char *const keys[] = {"quantity", NULL};
    unsigned index = 0;
    if (!crd_text_choose(by, keys, &index, error))
        return false;
    view->layout.solo = crd_chart_id(CRD_CHART_ORDERS);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    return crd_orders_table(*crd_counting_options(&report->view));
}

static bool press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                  const CrdSubject *subject)
{
    if (subject->kind != CRD_SUBJECT_CHOICE)
        return false;
    crd_counting_edit(view)->n = subject->choice.n;
    crd_counting_edit(view)->k = subject->choice.k;
    return true;
}

const CrdPageInfo crd_counting_page = {
    .name = "counting",
    .title = N_("Counting"),
    .ignores_filter = true,
    .options = &crd_counting_options_info,
    .compose = compose,
    .press = press,
    .show_by = show_by,
    .tabulate = tabulate,
};
