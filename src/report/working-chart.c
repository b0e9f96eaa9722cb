#include "report/working-chart.h"

#include "explain/working-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* What fits on one line of the panel. */
enum { BRIEF_CHARACTERS = 56, BRIEF_TERMS = 4, NARROW_CHARACTERS = 26 };

/* Starts the name of a factor's list, which is also the key of that factor. */
#define LIST_PREFIX "list:"

typedef struct {
    guint route;
    guint term;
    guint factor;
} Address;

static CrdChartId list_id(Address address)
{
    CrdChartId id;
    g_snprintf(id.text, sizeof id.text, LIST_PREFIX "%u.%u.%u", address.route, address.term,
               address.factor);
    return id;
}

static void start_row(CrdChart *chart, const char *title)
{
    crd_chart_add_title(chart, chart->row_titles, title ? title : "");
}

static CrdMark *add_piece(CrdChart *chart, const char *figure, const char *words)
{
    CrdMark *mark = crd_chart_add_mark(chart, crd_figure("%d", crd_chart_n_marks(chart)).text);
    mark->subject = (CrdSubject){CRD_SUBJECT_FACTOR, .explained_in = crd_chart_id(chart->id)};
    mark->figure.text = crd_chart_keep(chart, figure);
    mark->label = words && *words ? crd_chart_keep(chart, words) : NULL;
    mark->name = mark->label ? mark->label : chart->title;
    crd_mark_add_detail(mark, NULL, mark->figure);
    mark->tone = CRD_TONE_NEUTRAL;
    mark->row = (int)chart->row_titles->len - 1;
    return mark;
}

/* Its description is of the route's value, and not of the way that it is written. */
static void describe_route(CrdMark *mark, const char *name, const CrdDerivation *route)
{
    mark->name = name;
    mark->details[0].datum = crd_datum(crd_format_three_ways, crd_route_result(route));
}

static void add_factors(CrdChart *chart, const CrdTerm *term, Address address)
{
    for (; address.factor < term->factors->len; address.factor++) {
        const CrdFactor *factor = crd_term_factor(term, address.factor);
        g_autofree char *typeset = crd_factor_typeset(factor);
        const char *figure = crd_chart_print(
            chart, "%s%s", address.factor > 0 ? "× " : crd_term_sign(term, address.term), typeset);
        CrdMark *mark = add_piece(chart, figure,
                                  factor->enumerated
                                      /* TRANSLATORS: counted one by one, not by a formula. */
                                      ? crd_chart_print(chart, _("%s (enumerated)"), factor->words)
                                      : factor->words);
        if (factor->value < 0x1p53 && !factor->is_chance &&
            !g_str_equal(typeset, crd_working_number(factor->value).text))
            mark->details[0].datum.text =
                crd_chart_print(chart, "%s = %s", figure, crd_working_number(factor->value).text);
        if (factor->items) {
            mark->subject.explained_in = list_id(address);
            mark->key = crd_chart_keep(chart, mark->subject.explained_in.text);
            crd_mark_add_detail(mark, NULL, crd_text_datum(_("Press to list them")));
            mark->tone = CRD_TONE_ACCENT;
        }
    }
}

static void add_result(CrdChart *chart, const CrdDerivation *route)
{
    const char *figure =
        crd_chart_print(chart, "%s%s", route->terms->len ? crd_route_sign(route) : "",
                        crd_route_figure(route).text);
    CrdMark *mark = add_piece(chart, figure, crd_route_verdict(route));
    mark->hint = crd_chart_keep(chart, crd_route_share(route).text);
    mark->chosen = true;
    if (route->of_chips)
        return;
    describe_route(mark, _("The result"), route);
    if (route->counted.whole.value <= 0)
        crd_mark_add_detail(mark, N_("Counted one by one"),
                            crd_datum(crd_format_part, crd_share(route->enumerated, route->whole)));
}

static bool is_enumerated(const CrdTerm *term)
{
    for (guint i = 0; i < term->factors->len; i++) {
        if (crd_term_factor(term, i)->enumerated)
            return true;
    }
    return false;
}

static void add_term(CrdChart *chart, const CrdDerivation *route, guint index)
{
    const CrdTerm *term = crd_route_term(route, index);
    g_autofree char *typeset = crd_term_typeset(term);
    const char *words = term->words ? term->words : crd_term_factor(term, 0)->words;
    add_piece(chart, crd_chart_print(chart, "%s%s", crd_term_sign(term, index), typeset),
              is_enumerated(term) ? crd_chart_print(chart, _("%s (enumerated)"), words) : words);
}

static guint n_brief_terms(const CrdDerivation *route)
{
    glong room = BRIEF_CHARACTERS;
    guint shown = 0;
    for (; shown < MIN(route->terms->len, BRIEF_TERMS); shown++) {
        g_autofree char *typeset = crd_term_typeset(crd_route_term(route, shown));
        room -= g_utf8_strlen(typeset, -1) + 2;
        if (room < 0 && shown > 0)
            break;
    }
    return shown;
}

typedef enum { LENGTH_BRIEF, LENGTH_WHOLE } Length;

static void add_terms(CrdChart *chart, const CrdDerivation *route, Length length)
{
    const guint shown = length == LENGTH_WHOLE ? route->terms->len : n_brief_terms(route);
    for (guint i = 0; i < shown; i++)
        add_term(chart, route, i);
    const guint left = route->terms->len - shown;
    chart->abridged |= left > 0;
    if (left > 0)
        add_piece(chart, "…",
                  crd_chart_print(chart, ngettext("%u more part", "%u more parts", left), left))
            ->tone = CRD_TONE_ACCENT;
}

static void offer_other_routes(CrdChart *chart, const CrdWorking *working)
{
    guint n_others = 0;
    for (guint i = 1; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        n_others += !route->is_of_whole && !route->unchecked &&
                    route->enumerated == crd_working_route(working, 0)->enumerated;
    }
    if (n_others == 0)
        return;
    chart->abridged = true;
    add_piece(chart, "…",
              crd_chart_print(chart, ngettext("%u other way", "%u other ways", n_others), n_others))
        ->tone = CRD_TONE_ACCENT;
}

static void compose_wide(CrdChart *chart, const CrdWorking *working, guint index, Length length)
{
    const CrdDerivation *route = crd_working_route(working, index);
    start_row(chart, NULL);
    if (working->ratio.name && route->name)
        add_piece(chart, crd_chart_print(chart, "%s =", route->name), NULL)->heading = true;
    if (crd_route_n_shown_terms(route) == 1)
        add_factors(chart, crd_route_term(route, 0), (Address){.route = index});
    else if (crd_route_n_shown_terms(route) > 1)
        add_terms(chart, route, length);
    add_result(chart, route);
    if (index == 0 && length == LENGTH_BRIEF)
        offer_other_routes(chart, working);
    chart->remark = route->remark;
}

static void add_ratio(CrdChart *chart, const CrdRatio *ratio)
{
    CrdRatioStep steps[CRD_MOST_RATIO_STEPS];
    const int n_steps = crd_ratio_steps(ratio, steps);
    start_row(chart, NULL);
    add_piece(chart, crd_chart_print(chart, "%s %s", ratio->name, crd_ratio_sign(ratio)), NULL)
        ->heading = true;
    for (int i = 0; i < n_steps; i++)
        add_piece(chart, steps[i].figure.text, steps[i].words);
}

static bool has_formula(const CrdDerivation *route)
{
    if (crd_route_is_drawn(route) || route->terms->len == 0)
        return false;
    const CrdTerm *first = crd_route_term(route, 0);
    return route->terms->len > 1 || first->factors->len > 1 || !is_enumerated(first);
}

static bool is_one_factor(const CrdDerivation *route)
{
    return route->terms->len == 1 && crd_route_term(route, 0)->factors->len == 1;
}

/* Under the ratio go the first route that does more than repeat one of its counts, and the route to
 * its whole. */
static void compose_ratio(CrdChart *chart, const CrdWorking *working, Length length)
{
    add_ratio(chart, &working->ratio);
    chart->remark = crd_working_route(working, 0)->remark;
    bool has_part = false;
    for (guint i = 0; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        /* One factor of the whole has room in the ratio's own words. */
        const bool is_wanted = route->is_of_whole ? !is_one_factor(route) : !has_part;
        if (is_wanted && has_formula(route)) {
            compose_wide(chart, working, i, length);
            has_part = true;
        }
    }
}

static bool is_too_long(CrdCount count)
{
    return count.value >= pow(10, CRD_MOST_DIGITS_IN_A_CHART);
}

static void add_narrow_line(CrdChart *chart, const CrdDerivation *route, bool with_words)
{
    g_autoptr(GString) formula = g_string_new(NULL);
    for (guint i = 0; i < crd_route_n_shown_terms(route); i++) {
        g_autofree char *typeset = crd_term_typeset(crd_route_term(route, i));
        g_string_append_printf(formula, "%s%s ", crd_term_sign(crd_route_term(route, i), i),
                               typeset);
    }
    if (g_utf8_strlen(formula->str, -1) > NARROW_CHARACTERS) {
        g_string_assign(formula, "… ");
        chart->abridged = true;
    }
    start_row(chart, route->name);
    const char *figure = is_too_long(route->counted.part)
                             ? crd_chart_print(chart, "%s%s", formula->str,
                                               crd_format_short_part(route->counted).text)
                             : crd_chart_print(chart, "%s%s%s", formula->str,
                                               formula->len ? crd_route_sign(route) : "",
                                               crd_route_figure(route).text);
    CrdMark *mark = add_piece(chart, figure, NULL);
    /* A long whole would squeeze the line, so it goes under it. */
    const char *share = crd_chart_keep(chart, crd_route_share(route).text);
    const bool is_long = route->counted.whole.value > 0 && *share;
    if (is_long && is_too_long(route->counted.whole))
        share = crd_chart_print(chart, _("of %s · %s"),
                                crd_format_short_part(crd_share_of_one(route->counted.whole)).text,
                                crd_format_first(route->counted).text);
    mark->hint = is_long ? NULL : share;
    mark->label = is_long ? share : NULL;
    describe_route(mark, route->name ? route->name : chart->title, route);
    crd_mark_add_detail(mark, NULL, crd_text_datum(crd_route_verdict(route)));
    crd_mark_add_detail(mark, NULL, crd_text_datum(_("Press for each factor in words")));
    if (with_words && !is_long && route->terms->len == 1 &&
        crd_route_term(route, 0)->factors->len == 1)
        mark->label = crd_term_factor(crd_route_term(route, 0), 0)->words;
}

static bool is_plain_number(const CrdTerm *term)
{
    const char *first = crd_term_factor(term, 0)->expression;
    return term->factors->len == 1 && !strchr(first, 'C');
}

static void compose_full(CrdChart *chart, const CrdWorking *working)
{
    g_autoptr(GString) remarks = g_string_new(NULL);
    if (working->ratio.name)
        add_ratio(chart, &working->ratio);
    for (Address at = {0}; at.route < working->derivations->len; at.route++) {
        const CrdDerivation *route = crd_working_route(working, at.route);
        const bool is_sum = route->terms->len > 1;
        start_row(chart, route->name);
        for (at.term = 0; at.term < crd_route_n_shown_terms(route); at.term++) {
            const CrdTerm *term = crd_route_term(route, at.term);
            if (at.term > 0)
                start_row(chart, NULL);
            add_factors(chart, term, at);
            if (is_sum && !is_plain_number(term))
                add_piece(chart,
                          crd_chart_print(chart, "→ %s", crd_route_number(route, term->value).text),
                          term->words);
        }
        if (is_sum)
            start_row(chart, NULL);
        add_result(chart, route);
        if (route->remark)
            g_string_append_printf(remarks, "%s%s", remarks->len ? " " : "", route->remark);
    }
    chart->remark = remarks->len ? crd_chart_keep(chart, remarks->str) : NULL;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "route", "working");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "value", "enumerated");
    for (guint i = 0; i < report->working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(report->working, i);

        g_autofree char *expression = crd_derivation_expression(route);
        crd_table_add_text(table, crd_figure("%u", i + 1).text);
        crd_table_add_text(table, expression);
        crd_table_add_count(table, crd_route_result(route).part);
        crd_table_add_count(table, route->counted.whole.value > 0 ? route->counted.part
                                                                  : crd_count(route->enumerated));
    }
    return table;
}

/* The factor whose list fills the page, if any. */
static const CrdFactor *opened_factor(const CrdReport *report)
{
    for (Address at = {0}; at.route < report->working->derivations->len; at.route++) {
        const CrdDerivation *route = crd_working_route(report->working, at.route);
        for (at.term = 0; at.term < route->terms->len; at.term++) {
            for (at.factor = 0; at.factor < crd_route_term(route, at.term)->factors->len;
                 at.factor++) {
                const CrdFactor *factor =
                    crd_term_factor(crd_route_term(route, at.term), at.factor);
                if (factor->items && crd_report_shows_alone(report, list_id(at).text))
                    return factor;
            }
        }
    }
    return NULL;
}

static CrdTable *tabulate_list(const CrdReport *report, const CrdChart *chart)
{
    const CrdFactor *factor = opened_factor(report);
    const GPtrArray *keys = factor->item_keys ? factor->item_keys : factor->items;
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "item");
    for (guint i = 0; i < keys->len; i++)
        crd_table_add_text(table, keys->pdata[i]);
    return table;
}

static CrdChart *list_new(const CrdReport *report, const CrdFactor *factor)
{
    g_autofree char *title =
        g_strdup_printf("%s %s", crd_format_number(factor->value).text, factor->words);
    CrdChart *chart = crd_chart_new(report->view.layout.solo.text, CRD_CHART_KIND_FORMULA, title);
    chart->tabulate = tabulate_list;
    chart->is_list = true;
    start_row(chart, NULL);
    for (guint i = 0; i < factor->items->len; i++) {
        CrdMark *mark = add_piece(chart, factor->items->pdata[i], NULL);
        mark->name = mark->figure.text;
        mark->n_details = 0;
    }
    return chart;
}

bool crd_solo_explains(const CrdView *view)
{
    const char *solo = view->layout.solo.text;
    return g_str_equal(solo, CRD_CHART_WORKING) || g_str_equal(solo, CRD_CHART_CARDS) ||
           g_str_has_prefix(solo, LIST_PREFIX);
}

static bool shows_working(const CrdReport *report)
{
    const CrdLayout *layout = &report->view.layout;
    /* The pinned figures take the room of the panel, until a mark asks for it. */
    const bool has_room =
        !report->caption.contrast.question || *layout->selected.key || layout->working_column;
    return (crd_page_info(report->view.question.page)->has_working && layout->working &&
            has_room) ||
           crd_report_shows_alone(report, CRD_CHART_WORKING);
}

bool crd_report_wants_working(const CrdReport *report)
{
    return shows_working(report) ||
           (crd_solo_explains(&report->view) && !crd_report_lists_cards(report));
}

void crd_report_add_working(CrdReport *report, CrdWorking *working, CrdWorkingShape shape,
                            CrdPlace place)
{
    report->working = working;
    const CrdFactor *opened = opened_factor(report);
    if (opened)
        crd_report_add_chart(report, list_new(report, opened), place);
    if (opened || !shows_working(report))
        return;

    g_autofree char *title = g_strdup_printf(_("The working: %s"), working->subject);
    CrdChart *chart = crd_chart_new(CRD_CHART_WORKING, CRD_CHART_KIND_FORMULA, title);
    chart->tabulate = tabulate;
    if (crd_report_shows_alone(report, CRD_CHART_WORKING)) {
        compose_full(chart, working);
    } else if (working->ratio.name) {
        compose_ratio(chart, working, LENGTH_BRIEF);
    } else if (shape == CRD_WORKING_WIDE) {
        compose_wide(chart, working, 0, LENGTH_BRIEF);
    } else {
        for (guint i = 0; i < working->derivations->len; i++)
            add_narrow_line(chart, crd_working_route(working, i), working->derivations->len < 3);
        chart->remark = crd_working_route(working, 0)->remark;
    }
    crd_report_add_chart(report, chart, place);
}

CrdChart *crd_unabridged_working_new(const CrdReport *report, const CrdChart *abridged)
{
    CrdChart *chart = crd_chart_new(abridged->id, abridged->kind, abridged->title);
    chart->note = abridged->note;
    if (report->working->ratio.name)
        compose_ratio(chart, report->working, LENGTH_WHOLE);
    else
        compose_wide(chart, report->working, 0, LENGTH_WHOLE);
    return chart;
}
