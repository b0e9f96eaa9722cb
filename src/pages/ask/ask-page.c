/* The Ask page: what it counts, and where its charts stand. */
#include "core/event-check.h"
#include "notation/flag.h"
#include "notation/key-text.h"
#include "notation/text.h"
#include "pages/ask/ask-charts.h"
#include "pages/ask/ask-clash.h"
#include "pages/ask/ask-deals.h"
#include "pages/ask/ask-headline.h"
#include "pages/ask/ask-split.h"
#include "pages/ask/ask-table.h"
#include "pages/ask/ask-working.h"
#include "report/deal-report.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

enum { EXAMPLE_STRIP = 2, WORKING_STRIP };

static CrdChart *chart_named(const CrdReport *report, const char *id)
{
    const CrdScenario *scenario = &report->scenario;
    if (!crd_ask_has_answer(report))
        return NULL;
    if (crd_ask_keys(report)->length > 0 && g_str_equal(id, CRD_CHART_SPLIT))
        return crd_split_chart_new(report, false);
    if (crd_ask_keys(report)->length > 0 && scenario->event && g_str_equal(id, CRD_CHART_WITHIN))
        return crd_split_chart_new(report, true);
    if (!scenario->event && !scenario->given)
        return NULL;
    for (int diagram = 0; diagram < CRD_N_DIAGRAMS; diagram++) {
        if (g_str_equal(id, crd_diagram_names[diagram]))
            return crd_diagram_new(report, diagram);
    }
    if (g_str_equal(id, CRD_CHART_TWO_WAY))
        return crd_two_way_chart_new(report);
    return g_str_equal(id, CRD_CHART_CHANCES) ? crd_chances_chart_new(report) : NULL;
}

/* The report has no charts yet. */
static CrdDealShare selected_deals(const CrdReport *report)
{
    const CrdMarkId *mark = &report->view.layout.selected;
    g_autoptr(CrdChart) chart = chart_named(report, mark->chart.text);
    const int index = chart ? crd_chart_find_mark(chart, mark->key) : -1;
    return index < 0 ? crd_ask_headline_deals(report) : crd_chart_mark(chart, index)->subject.deals;
}

/* The grid beside the page stays that of the seat in view. */
static void leave_only_draw(CrdReport *report)
{
    g_auto(CrdScenario) table = report->scenario;
    const CrdScenario draw = crd_scenario_as_draw(&table);
    report->hands = crd_count_live_hands(&table, report->view.question.player);
    report->scenario = crd_scenario_copy(&draw);
}

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    if (report->scenario.draw)
        leave_only_draw(report);
    CrdAskCounts *counts = report->counts = g_new0(CrdAskCounts, 1);
    counts->keys = crd_keys_for(crd_ask_options(&report->view)->keys, &report->scenario);
    const CrdEventQuestion question = {&report->scenario, counts->keys};
    g_autoptr(GError) error = NULL;
    if (!crd_ask_check(question.scenario, &question.keys, &error)) {
        counts->refusal = g_strdup(error->message);
        return;
    }
    const CrdCounting counting = crd_report_counting(report, "events", memo, job);
    CrdEventCounts *events = crd_count_events(&question, &counting);
    if (!events)
        return;
    crd_ask_counts_keep(counts, events);
    if (crd_ask_has_answer(report) && !report->present) {
        const CrdDealShare deals = selected_deals(report);
        crd_ask_find_deals(report, &deals, memo, job);
    } else if (crd_ask_sum(report, CRD_PASSING_DEALS) <= 0 &&
               crd_ask_sum(report, CRD_EVERY_DEAL) > 0 && !crd_ask_is_estimate(report)) {
        const CrdMemoKey key = {"clash", question.scenario, 0};
        counts->clash = g_strdup(
            CRD_MEMO_GET(memo, key, crd_ask_explain_clash(question.scenario, job), g_free));
    }
}

static void add_named(CrdReport *report, const char *id, CrdPlace place)
{
    CrdChart *chart = crd_report_find_chart(report, id) ? NULL : chart_named(report, id);
    if (chart)
        crd_report_add_chart(report, chart, place);
}

static void compose(CrdReport *report)
{
    const CrdAskOptions *options = crd_ask_options(&report->view);
    if (!crd_ask_compose_headline(report) || !crd_ask_is_comparable(report))
        return;
    if (options->keys.length > 0) {
        const bool beside = crd_split_is_narrow(report);
        add_named(report, CRD_CHART_SPLIT, (CrdPlace){0, 0, 1});
        add_named(report, CRD_CHART_WITHIN, (CrdPlace){!beside, beside, 1});
    } else {
        add_named(report, crd_diagram_names[options->diagram], (CrdPlace){0, 0, 1});
        add_named(report, CRD_CHART_TWO_WAY, (CrdPlace){0, 1, 1});
        add_named(report, CRD_CHART_CHANCES, (CrdPlace){0, 1, 1});
    }
    add_named(report, report->view.layout.solo.text, (CrdPlace){EXAMPLE_STRIP, 0, 1});
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (!crd_ask_has_answer(report))
        return;
    const CrdDealShare deals = crd_ask_deals_of(report, selected);
    crd_ask_show_deals(report, &deals, (CrdPlace){EXAMPLE_STRIP, 0, 1});
    if (crd_report_wants_working(report))
        crd_report_add_working(report, crd_ask_working(report, &deals), CRD_WORKING_WIDE,
                               (CrdPlace){WORKING_STRIP, 0, 1});
}

static void fold(CrdReport *report)
{
    for (guint i = 0; i < report->charts->len; i++) {
        CrdChart *chart = crd_report_chart(report, i);
        crd_split_chart_fold(report, chart);
        if (!report->caption.contrast.question)
            continue;
        if (chart->kind == CRD_CHART_KIND_TABLE && chart->compared && !chart->note)
            /* xgettext:no-c-format */
            chart->note = _("pinned → now, in % of all");
        else if (g_strv_contains(crd_diagram_names, chart->id))
            chart->remark = crd_chart_print(chart, "%s %s", _("Present scenario only."),
                                            chart->remark ? chart->remark : "");
    }
}

/* A count or the example opens its deals. A chance is only selected, for its working. */
static bool press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                  const CrdSubject *subject)
{
    if (subject->kind == CRD_SUBJECT_DEALS && !g_str_equal(mark->chart.text, CRD_CHART_CHANCES))
        view->layout.selected = *mark;
    else if (!g_str_equal(mark->chart.text, CRD_CHART_EXAMPLE))
        return false;
    view->layout.solo = crd_chart_id(CRD_CHART_CARDS);
    view->layout.first_listed = 0;
    return true;
}

/* The shell's completion reads this list. */
static char *list_usual_keys(void)
{
    static const char *const seats[] = {"you", "opponent"};
    GString *names = g_string_new(NULL);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++)
        g_string_append_printf(names, "%s, ", crd_dimension_info(dimension)->name);
    g_string_append(names, "spades, hearts, diamonds, clubs");
    for (size_t i = 0; i < G_N_ELEMENTS(seats); i++)
        g_string_append_printf(names, ", %1$s.made, %1$s.category, %1$s.type, %1$s.result",
                               seats[i]);
    return g_string_free(names, FALSE);
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    CrdKeyList *keys = &crd_ask_edit(view)->keys;
    g_autoptr(GError) fault = NULL;
    if (crd_read_keys(by, keys, &fault))
        return crd_keys_check(keys, scenario, error);
    g_autofree char *usual = list_usual_keys();
    return crd_fail(error, _("%s\nA key is most often one of: %s"), fault->message, usual);
}

static bool check_command(const CrdCommand *command, GError **error)
{
    const CrdScenario *scenario = command->scenario;
    if (!crd_event_check(scenario->event, scenario, error)) {
        crd_error_locate(error, _("the event"), scenario->event->text);
        return false;
    }
    if (!crd_event_check(scenario->given, scenario, error))
        return crd_flag_fail("given", scenario->given->text, error);
    return crd_ask_check(scenario, &crd_ask_options(command->view)->keys, error);
}

const CrdPageInfo crd_ask_page = {
    .name = "ask",
    .title = N_("Ask"),
    .summary = N_("The chance of an event, --given another"),
    .has_working = true,
    .takes_events = true,
    .options = &crd_ask_options_info,
    .count = count,
    .free_counts = crd_ask_counts_free,
    .compose = compose,
    .explain = explain,
    .spare_chart = chart_named,
    .fold = fold,
    .tabulate = crd_ask_table,
    .press = press,
    .show_by = show_by,
    .check_command = check_command,
};
