#include "pages/ask/ask-charts.h"

#include "pages/ask/ask-table.h"
#include "pages/ask/ask-words.h"
#include "report/venn.h"

#include <glib/gi18n.h>

enum { ALL = CRD_BOTH_SIDES };

typedef struct {
    int row;
    int column;
} Place;

static CrdChart *chart_new(const CrdReport *report, const char *id, CrdChartKind kind,
                           const char *title)
{
    CrdChart *chart = crd_chart_new(id, kind, title);
    chart->n_columns = crd_ask_is_crossed(report) ? 2 : 1;
    chart->tabulate = crd_ask_two_way_table;
    return chart;
}

static CrdDealShare deals_at(const CrdReport *report, Place place, Place among)
{
    return (CrdDealShare){.cell = crd_ask_region(report, place.row, place.column),
                          .among = crd_ask_region(report, among.row, among.column)};
}

/* "a-and-not-b", "b", "all" */
static CrdFigure key_of(CrdEventCell cell, bool names_condition)
{
    static const char *const events[] = {"", "not-a", "a"};
    static const char *const conditions[] = {"", "not-b", "b"};
    const char *event = events[cell.event - CRD_EITHER];
    const char *given = names_condition ? conditions[cell.given - CRD_EITHER] : "";
    return *event || *given ? crd_figure("%s%s%s", event, *event && *given ? "-and-" : "", given)
                            : (CrdFigure){"all"};
}

static const char *side_title(bool of_event, int side)
{
    const char *const titles[][3] = {{"B", _("not B"), C_("total", "all")},
                                     {"A", _("not A"), C_("total", "all")}};
    return titles[of_event][side];
}

/* A is blue, and strong where it is what the headline counts; the rest of B is purple. */
static void colour(CrdMark *mark, const CrdReport *report)
{
    const CrdEventCell cell = mark->subject.deals.cell;
    const bool in_condition =
        cell.given == true && (crd_ask_is_crossed(report) || !report->scenario.event);
    mark->chosen = mark->row == 0 && mark->column == 0;
    mark->tone = cell.event == true ? CRD_TONE_ACCENT : CRD_TONE_LESS;
    if (mark->chosen)
        mark->region.tint = 1;
    else if (cell.event == true || in_condition)
        mark->region.tint = 0.25;
}

static CrdMark *add_region(CrdChart *chart, const CrdReport *report, Place place, Place among)
{
    const CrdDealShare deals = deals_at(report, place, among);
    const CrdDealShare of_all = deals_at(report, place, (Place){ALL, ALL});
    const bool names_condition = crd_ask_is_crossed(report) || !report->scenario.event;
    CrdMark *mark =
        crd_ask_add_mark(chart, report, key_of(deals.cell, names_condition).text, deals);
    const CrdShare overall = crd_ask_share(report, &of_all, chart->strings);
    mark->row = place.row;
    mark->column = place.column;
    mark->label = place.row == ALL ? side_title(false, place.column)
                                   : side_title(report->scenario.event != NULL, place.row);
    mark->region.size = crd_share_quotient(overall).value;
    colour(mark, report);
    if (among.column != ALL && chart->n_columns > 1)
        crd_mark_add_share(mark, N_("Of all the deals"), overall);
    return mark;
}

/* In full: a long count runs to several lines. */
static CrdDatum count_datum(CrdChart *chart, CrdShare share)
{
    enum { GROUP = 3, MOST_GROUPS = 4 };
    if (share.part.kind == CRD_COUNT_ESTIMATE)
        return crd_datum(crd_format_percent, share);
    if (share.part.kind != CRD_COUNT_WHOLE)
        return crd_datum(crd_format_part, share);
    const int n_groups =
        (crd_count_length(share.whole.kind == CRD_COUNT_WHOLE ? share.whole : share.part) + GROUP -
         1) /
        GROUP;
    const int n_lines = (n_groups + MOST_GROUPS - 1) / MOST_GROUPS;
    g_autofree char *digits = crd_write_count(share.part, (n_groups + n_lines - 1) / n_lines);
    return crd_text_datum(crd_chart_keep(chart, digits));
}

CrdChart *crd_two_way_chart_new(const CrdReport *report)
{
    const bool is_estimate = crd_ask_is_estimate(report);
    CrdChart *chart = chart_new(report, CRD_CHART_TWO_WAY, CRD_CHART_KIND_TABLE,
                                is_estimate ? _("Shares of the deals") : _("Deals"));
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("share of all the deals");
    const int n_columns = chart->n_columns > 1 ? ALL + 1 : 1;
    for (int column = 0; column < n_columns; column++)
        crd_chart_add_title(chart, chart->column_titles,
                            n_columns > 1 ? side_title(false, column) : "");
    for (int row = 0; row <= ALL; row++) {
        crd_chart_add_title(chart, chart->row_titles,
                            side_title(report->scenario.event != NULL, row));
        for (int column = 0; column < n_columns; column++) {
            CrdMark *mark = add_region(chart, report, (Place){row, column}, (Place){ALL, ALL});
            mark->figure = count_datum(chart, mark->share);
            if (is_estimate && row == ALL && column == n_columns - 1)
                mark->figure.share = mark->share = mark->details[0].datum.share = crd_fraction(1);
            /* Only the headline's part and whole stand out. */
            if (column > 0)
                mark->region.tint = 0;
        }
    }
    return chart;
}

static void add_chance(CrdChart *chart, const CrdReport *report, const char *key, const char *label,
                       CrdDealShare deals)
{
    CrdMark *mark = crd_ask_add_mark(chart, report, key, deals);
    mark->label = label;
    mark->chosen = crd_chart_n_marks(chart) == 1;
    mark->figure = crd_datum(crd_format_first, mark->share);
    if (mark->share.whole.value > 0)
        mark->extra = crd_datum(crd_format_second, mark->share);
    mark->bar.base = 1;
    mark->bar.value = mark->share.whole.value > 0 ? crd_share_quotient(mark->share).value : 0;
    mark->bar.minor = !mark->chosen;
}

CrdChart *crd_chances_chart_new(const CrdReport *report)
{
    const Place all = {ALL, ALL};
    const Place a = {0, ALL};
    const Place b = {ALL, 0};
    const Place both = {0, 0};
    CrdChart *chart = crd_chart_new(CRD_CHART_CHANCES, CRD_CHART_KIND_BARS, _("Chances"));
    chart->measure = CRD_MEASURE_SHARE;
    chart->tabulate = crd_ask_chances_table;
    if (!crd_ask_is_crossed(report)) {
        const bool has_event = report->scenario.event != NULL;
        for (int row = 0; row < ALL; row++) {
            const CrdDealShare deals = deals_at(report, (Place){row, ALL}, all);
            add_chance(chart, report, key_of(deals.cell, !has_event).text,
                       side_title(has_event, row), deals);
        }
        return chart;
    }
    add_chance(chart, report, "a-given-b", _("A given B"), deals_at(report, both, b));
    add_chance(chart, report, "a", "A", deals_at(report, a, all));
    add_chance(chart, report, "b-given-a", _("B given A"), deals_at(report, both, a));
    add_chance(chart, report, "b", "B", deals_at(report, b, all));
    add_chance(chart, report, "a-and-b", _("A and B"), deals_at(report, both, all));
    add_chance(chart, report, "a-or-b", _("A or B"),
               (CrdDealShare){CRD_EVERY_DEAL, CRD_EVERY_DEAL, .either = true});
    return chart;
}

static void add_areas(CrdChart *chart, const CrdReport *report)
{
    for (int column = 0; column < chart->n_columns; column++) {
        if (chart->n_columns > 1)
            add_region(chart, report, (Place){ALL, column}, (Place){ALL, ALL});
        for (int row = 0; row < ALL; row++)
            add_region(chart, report, (Place){row, column}, (Place){ALL, column});
    }
    CRD_FOR_EACH_MARK (mark, chart)
        mark->figure = crd_datum(crd_format_first, mark->share);
}

static const char *proportion_in_words(const CrdChart *chart)
{
    double shares[2] = {0};
    CRD_FOR_EACH_MARK (mark, chart) {
        shares[0] += mark->row == 0 ? mark->region.size : 0;
        shares[1] += mark->column == 0 && chart->n_columns > 1 ? mark->region.size : 0;
    }
    const CrdVenn venn = crd_venn_of(
        shares[0], shares[1], chart->n_columns > 1 ? crd_chart_mark(chart, 0)->region.size : 0);
    if (venn.enlarged)
        return _("Not in proportion: a circle would be too small to see.");
    return crd_venn_fits_frame(&venn)
               ? _("The areas are in proportion.")
               : _("The circles are in proportion, but the frame is enlarged to hold them.");
}

static void add_circles(CrdChart *chart, const CrdReport *report)
{
    const char *const labels[][2] = {{_("A and B"), _("A only")}, {_("B only"), _("neither")}};
    for (int row = 0; row < ALL; row++) {
        for (int column = 0; column < chart->n_columns; column++) {
            CrdMark *mark = add_region(chart, report, (Place){row, column}, (Place){ALL, ALL});
            mark->figure = crd_datum(crd_format_first, mark->share);
            mark->label = chart->n_columns > 1 ? labels[row][column] : mark->label;
        }
    }
    chart->remark = report->view.concealment.on ? NULL : proportion_in_words(chart);
}

static void add_node(CrdChart *chart, const CrdReport *report, Place place, Place parent)
{
    CrdMark *mark = add_region(chart, report, place, parent);
    const CrdDealShare of_all = deals_at(report, place, (Place){ALL, ALL});
    const bool is_root = place.row == ALL && place.column == ALL;
    const CrdShare overall = crd_ask_share(report, &of_all, chart->strings);
    if (!crd_ask_is_estimate(report))
        mark->figure = crd_datum(crd_format_short_part, overall);
    else
        mark->figure = crd_datum(crd_format_percent, is_root ? crd_fraction(1) : overall);
    if (!is_root)
        mark->before = crd_datum(crd_format_first_briefly, mark->share);
}

static void add_branches(CrdChart *chart, const CrdReport *report)
{
    const Place root = {ALL, ALL};
    add_node(chart, report, root, root);
    for (int column = 0; column < chart->n_columns; column++) {
        if (chart->n_columns > 1)
            add_node(chart, report, (Place){ALL, column}, root);
        for (int row = 0; row < ALL; row++)
            add_node(chart, report, (Place){row, column}, (Place){ALL, column});
    }
}

CrdChart *crd_diagram_new(const CrdReport *report, CrdDiagram diagram)
{
    static const struct {
        CrdChartKind kind;
        const char *title;
        void (*add_marks)(CrdChart *chart, const CrdReport *report);
    } diagrams[CRD_N_DIAGRAMS] = {
        {CRD_CHART_KIND_AREA, N_("Every deal, by area"), add_areas},
        {CRD_CHART_KIND_VENN, N_("Every deal, in circles"), add_circles},
        {CRD_CHART_KIND_TREE, N_("Every deal, as a tree"), add_branches},
    };
    CrdChart *chart = chart_new(report, crd_diagram_names[diagram], diagrams[diagram].kind,
                                _(diagrams[diagram].title));
    diagrams[diagram].add_marks(chart, report);
    return chart;
}
