#include "pages/ask/ask-split.h"

#include "notation/key-text.h"
#include "pages/ask/ask-words.h"
#include "pages/ask/ask-working.h"
#include "report/range-grid.h"
#include "words/key-words.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

/* Of a table by two keys. Only starting hands have more values. */
enum { MOST_HEADINGS = 16, MOST_NARROW_COLUMNS = 6 };

typedef struct {
    int key; /* its index */
    int length;
    int values[CRD_N_TYPES];
    int n_left_out; /* that can happen */
} Axis;

static CrdSum deals_with(const CrdReport *report, int key, int value)
{
    CrdEventCell cell = CRD_PASSING_DEALS;
    cell.keys[key] = value;
    return crd_ask_sum(report, cell);
}

static bool can_happen(const CrdReport *report, int key, int value)
{
    return crd_ask_is_estimate(report) || deals_with(report, key, value) > 0;
}

static Axis axis_of(const CrdReport *report, int key)
{
    Axis axis = {.key = key};
    axis.length =
        crd_ask_key_values(&crd_ask_keys(report)->keys[key], &report->scenario, axis.values);
    return axis;
}

/* Keeps the likeliest values, in their order. */
static void shorten(Axis *axis, const CrdReport *report)
{
    CrdSum sums[CRD_N_TYPES];
    for (int i = 0; i < axis->length; i++)
        sums[i] = deals_with(report, axis->key, axis->values[i]);
    const int length = axis->length;
    axis->length = 0;
    for (int i = 0; i < length; i++) {
        int n_before = 0;
        for (int k = 0; k < length; k++)
            n_before += sums[k] > sums[i] || (sums[k] == sums[i] && k < i);
        if (sums[i] > 0 && n_before < MOST_HEADINGS)
            axis->values[axis->length++] = axis->values[i];
        else
            axis->n_left_out += sums[i] > 0;
    }
}

/* Both sides of a comparison have the same places for the same values. */
static Axis heading_axis(const CrdReport *report, int key)
{
    const CrdKey *own = &crd_ask_keys(report)->keys[key];
    const CrdReport *leading = report->present ? report->present : report;
    Axis axis = axis_of(leading, key);
    if (own->kind == CRD_KEY_TYPE)
        shorten(&axis, leading);
    return axis;
}

static int count_possible(const CrdReport *report, int key)
{
    const Axis axis = heading_axis(report, key);
    int n_possible = 0;
    for (int i = 0; i < axis.length; i++)
        n_possible += report->view.concealment.on || can_happen(report, key, axis.values[i]);
    return n_possible;
}

/* The key with fewer values goes across. */
static int key_across(const CrdReport *report)
{
    const CrdReport *leading = report->present ? report->present : report;
    return count_possible(leading, 1) <= count_possible(leading, 0);
}

bool crd_split_is_narrow(const CrdReport *report)
{
    return crd_ask_keys(report)->length == 1 ||
           count_possible(report, key_across(report)) <= MOST_NARROW_COLUMNS;
}

static CrdMark *add_cell(CrdChart *chart, const CrdReport *report, CrdEventCell cell)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    CrdDealShare deals = {.cell = cell, .among = CRD_PASSING_DEALS};
    if (g_str_equal(chart->id, CRD_CHART_WITHIN)) {
        deals.among = cell;
        deals.cell.event = true;
    }
    const char *first = crd_key_value_name(&keys->keys[0], cell.keys[0]);
    g_autofree char *key =
        g_strjoin(",", first,
                  keys->length > 1 ? crd_key_value_name(&keys->keys[1], cell.keys[1]) : NULL, NULL);
    CrdMark *mark = crd_ask_add_mark(chart, report, key, deals);
    mark->label = crd_chart_keep(chart, crd_key_value_label(&keys->keys[0], cell.keys[0]));
    mark->tone =
        deals.cell.event == true || !report->scenario.event ? CRD_TONE_ACCENT : CRD_TONE_LESS;
    return mark;
}

static double size_of(const CrdMark *mark)
{
    return mark->share.whole.value > 0 ? crd_share_quotient(mark->share).value : 0;
}

static double largest_of(const CrdChart *chart)
{
    double largest = DBL_MIN;
    CRD_FOR_EACH_MARK (mark, chart)
        largest = fmax(largest, size_of(mark));
    return largest;
}

/* A cell that cannot happen stays blank, unless that would give a hidden figure away. */
static bool has_figure(const CrdReport *report, const CrdMark *mark, bool within)
{
    return report->view.concealment.on || size_of(mark) > 0 ||
           (mark->share.whole.value > 0 && (within || crd_ask_is_estimate(report)));
}

static void add_values(CrdChart *chart, const CrdReport *report)
{
    /* The pinned side has a mark for each present one, since a lack would be taken for 0%. */
    const Axis axis = axis_of(report->present ? report->present : report, 0);
    CrdEventCell cell = CRD_PASSING_DEALS;
    for (int i = 0; i < axis.length; i++) {
        cell.keys[0] = axis.values[i];
        add_cell(chart, report, cell);
    }
}

/* A plain draw's table gives each row's formula, where all of them are one product. */
static void add_formulas(CrdChart *chart, const CrdReport *report)
{
    const CrdKey *key = &crd_ask_keys(report)->keys[0];
    if (!report->scenario.draw || report->present || crd_key_is_of_long_suits(key))
        return;
    bool has_all = true;
    CRD_FOR_EACH_MARK (mark, chart) {
        g_autofree char *formula = has_all && mark->share.part.value > 0
                                       ? crd_ask_formula(report, &mark->subject.deals)
                                       : NULL;
        mark->hint = formula ? crd_chart_keep(chart, formula) : NULL;
        has_all &= formula || mark->share.part.value == 0;
    }
    CRD_FOR_EACH_MARK (mark, chart)
        mark->hint = has_all ? mark->hint : NULL;
}

static void compose_bars(CrdChart *chart, const CrdReport *report, bool within)
{
    add_values(chart, report);
    CRD_FOR_EACH_MARK (mark, chart) {
        mark->figure = crd_datum(crd_format_first, mark->share);
        if (!crd_ask_is_estimate(report))
            mark->after = crd_datum(crd_format_short_part, mark->share);
        mark->bar.base = within;
        mark->bar.value = size_of(mark);
    }
    if (!within)
        add_formulas(chart, report);
}

static void compose_grid(CrdChart *chart, const CrdReport *report, bool within)
{
    crd_chart_size_as_grid(chart, report->scenario.deck);
    chart->untitled = false;
    chart->note = _("in %");
    add_values(chart, report);
    const double largest = largest_of(chart);
    CRD_FOR_EACH_MARK (mark, chart) {
        mark->row = mark->subject.deals.cell.keys[0] / CRD_N_RANKS;
        mark->column = mark->subject.deals.cell.keys[0] % CRD_N_RANKS;
        mark->heat = size_of(mark) / largest;
        if (has_figure(report, mark, within))
            mark->figure = crd_datum(crd_format_brief_percent, mark->share);
    }
}

static void add_headings(CrdChart *chart, GPtrArray *titles, const CrdReport *report,
                         const Axis *axis)
{
    for (int i = 0; i < axis->length; i++)
        crd_chart_add_title(
            chart, titles,
            crd_key_value_label(&crd_ask_keys(report)->keys[axis->key], axis->values[i]));
}

static void compose_table(CrdChart *chart, const CrdReport *report, bool within)
{
    const Axis across = heading_axis(report, key_across(report));
    const Axis down = heading_axis(report, !across.key);
    add_headings(chart, chart->row_titles, report, &down);
    add_headings(chart, chart->column_titles, report, &across);
    CrdEventCell cell = CRD_PASSING_DEALS;
    for (int row = 0; row < down.length; row++) {
        for (int column = 0; column < across.length; column++) {
            cell.keys[down.key] = down.values[row];
            cell.keys[across.key] = across.values[column];
            CrdMark *mark = add_cell(chart, report, cell);
            mark->row = row;
            mark->column = column;
        }
    }
    const double largest = largest_of(chart);
    CRD_FOR_EACH_MARK (mark, chart) {
        mark->region.shade = 0.7 * size_of(mark) / largest;
        if (has_figure(report, mark, within))
            mark->figure = crd_datum(crd_format_brief_percent, mark->share);
    }

    g_autofree char *rows = crd_key_title(&crd_ask_keys(report)->keys[down.key], &report->scenario);
    g_autofree char *columns =
        crd_key_title(&crd_ask_keys(report)->keys[across.key], &report->scenario);
    chart->note = crd_chart_print(chart, _("down: %s · across: %s"), rows, columns);
    if (down.n_left_out + across.n_left_out > 0)
        chart->remark = _("Only the likeliest starting hands are shown. The exported figures have "
                          "them all.");
}

static char *title_of(const CrdReport *report, bool within)
{
    if (crd_ask_keys(report)->length > 1) {
        if (within)
            return g_strdup(_("The chance of A in each, in %"));
        return g_strdup(report->scenario.given ? _("The deals with B, in %")
                                               : _("The deals, in %"));
    }
    if (within)
        return g_strdup(_("The chance of A in each"));
    g_autofree char *title = crd_key_title(&crd_ask_keys(report)->keys[0], &report->scenario);
    return g_strdup_printf(report->scenario.given ? _("%s, given B") : "%s", title);
}

CrdChart *crd_split_chart_new(const CrdReport *report, bool within)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    const bool is_grid = keys->length == 1 && keys->keys[0].kind == CRD_KEY_TYPE;
    const CrdChartKind of_one = is_grid ? CRD_CHART_KIND_HEAT : CRD_CHART_KIND_BARS;
    g_autofree char *title = title_of(report, within);
    CrdChart *chart = crd_chart_new(within ? CRD_CHART_WITHIN : CRD_CHART_SPLIT,
                                    keys->length > 1 ? CRD_CHART_KIND_TABLE : of_one, title);
    chart->measure = CRD_MEASURE_SHARE;
    if (keys->length > 1)
        compose_table(chart, report, within);
    else
        (is_grid ? compose_grid : compose_bars)(chart, report, within);
    return chart;
}

static bool is_shown(const CrdReport *report, int key, int value)
{
    const CrdReport *pinned = report->caption.contrast.question ? report->pinned : NULL;
    return can_happen(report, key, value) ||
           (pinned && crd_ask_has_answer(pinned) && can_happen(pinned, key, value));
}

/* Returns the values that it took away, in words. */
static char *fold_key(const CrdReport *report, CrdChart *chart, int key)
{
    for (int i = crd_chart_n_marks(chart) - 1; i >= 0; i--) {
        if (!is_shown(report, key, crd_chart_mark(chart, i)->subject.deals.cell.keys[key]))
            g_array_remove_index(chart->marks, i);
    }
    GString *folded = g_string_new(NULL);
    const Axis axis = heading_axis(report, key);
    for (int i = 0; i < axis.length; i++) {
        if (!is_shown(report, key, axis.values[i]))
            g_string_append_printf(
                folded, "%s%s", folded->len ? ", " : "",
                crd_key_value_label(&crd_ask_keys(report)->keys[key], axis.values[i]));
    }
    return g_string_free(folded, FALSE);
}

/* With a %s for the values. */
static const char *folded_line(const CrdReport *report, int key)
{
    if (crd_ask_keys(report)->length == 1)
        return _("None here: %s.");
    return key == key_across(report) ? _("None across: %s.") : _("None down: %s.");
}

void crd_split_chart_fold(const CrdReport *report, CrdChart *chart)
{
    const bool is_split =
        g_str_equal(chart->id, CRD_CHART_SPLIT) || g_str_equal(chart->id, CRD_CHART_WITHIN);
    /* A missing row would give a hidden figure away. */
    if (!is_split || chart->kind == CRD_CHART_KIND_HEAT || report->view.concealment.on)
        return;
    g_autoptr(GString) remark = g_string_new(NULL);
    for (int key = 0; key < crd_ask_keys(report)->length; key++) {
        g_autofree char *folded = fold_key(report, chart, key);
        if (*folded) {
            g_string_append_printf(remark, folded_line(report, key), folded);
            g_string_append_c(remark, ' ');
        }
    }
    g_string_append(remark, chart->remark ? chart->remark : "");
    chart->remark = remark->len ? crd_chart_keep(chart, g_strchomp(remark->str)) : NULL;
}
