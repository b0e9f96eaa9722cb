#include "report/range-grid.h"

#include "report/grid-rules.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

CrdMark *crd_add_bare_holding_mark(CrdChart *chart, const CrdHolding *holding)
{
    CrdMark *mark = crd_chart_add_mark(chart, crd_holding_name(holding).text);
    const bool is_type = holding->grouping == CRD_BY_TYPE;
    mark->subject = (CrdSubject){CRD_SUBJECT_HOLDING, .holding = *holding};
    mark->label = is_type ? mark->key : crd_chart_keep(chart, crd_holding_label(holding).text);
    mark->row = is_type ? holding->index / CRD_N_RANKS : 0;
    mark->column = is_type ? holding->index % CRD_N_RANKS : 0;
    return mark;
}

CrdMark *crd_add_holding_mark(CrdChart *chart, const CrdReport *report, const CrdHolding *holding)
{
    const CrdHandTally *tally = crd_holding_tally(holding, report->hands);
    const CrdHandTally *total = &report->hands->total;
    CrdMark *mark = crd_add_bare_holding_mark(chart, holding);
    mark->tone = crd_seat_tone(report->view.question.player);
    mark->share = crd_share(tally->in_range, total->in_range);
    crd_mark_add_share(mark, N_("Fresh deck"), crd_share(tally->combos, total->combos));
    if (total->live < total->combos)
        crd_mark_add_share(mark, N_("Live"), crd_share(tally->live, total->live));
    if (crd_range_is_narrowed(total))
        crd_mark_add_share(mark, N_("Of the range"), mark->share);
    if (report->hands->knows_boards && report->scenario.filter) {
        mark->share = crd_share(tally->range_deals, total->range_deals);
        crd_mark_add_detail(mark, N_("Given the filter"),
                            crd_datum(crd_format_chance, mark->share));
    }
    return mark;
}

void crd_chart_size_as_grid(CrdChart *chart, CrdDeck deck)
{
    chart->n_rows = crd_count_bits(crd_deck_ranks(deck));
    chart->n_columns = chart->n_rows;
    chart->untitled = true;
    /* Marks are large, and an array that grows would copy them several times over. */
    g_array_unref(chart->marks);
    chart->marks = g_array_sized_new(FALSE, TRUE, sizeof(CrdMark), CRD_N_TYPES);
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    g_autoptr(GArray) types = crd_list_holdings(CRD_BY_TYPE, report->scenario.deck);
    return crd_hands_table(report->hands, types, CRD_BY_TYPE, false);
}

CrdFigure crd_format_cell_combos(CrdShare combos)
{
    const double part = combos.part.value;
    return crd_format_hedged(combos.part, part <= 0 || part >= 0.005
                                              ? crd_format_number(round(100 * part) / 100)
                                              : crd_figure("<%s", crd_format_number(0.01).text));
}

static CrdChart *grid_new(const CrdReport *report)
{
    const CrdHandTally *total = &report->hands->total;
    CrdChart *chart =
        crd_chart_new(CRD_CHART_GRID, CRD_CHART_KIND_GRID,
                      crd_range_is_narrowed(total) ? _("The range’s live combos of each type")
                                                   : _("Live combos of each type"));
    crd_chart_size_as_grid(chart, report->scenario.deck);
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_COUNT;
    chart->measured = N_("Figures are the live combos in the range.");
    crd_chart_add_words(chart, crd_range_is_narrowed(total)
                                   ? _("The small figure is the live combos in the range, "
                                       "each counted at its weight.")
                                   : _("The small figure is the live combos."));

    g_autoptr(GArray) types = crd_list_holdings(CRD_BY_TYPE, report->scenario.deck);
    int n_painted = 0;
    for (guint i = 0; i < types->len; i++) {
        const CrdHolding *type = &g_array_index(types, CrdHolding, i);
        const CrdHandTally *tally = crd_holding_tally(type, report->hands);
        CrdMark *mark = crd_add_holding_mark(chart, report, type);
        mark->share = crd_share(tally->in_range, total->live);
        if (tally->fresh_range > 0)
            mark->figure = crd_datum(crd_format_cell_combos, mark->share);
        if (crd_range_is_narrowed(total) && tally->live > 0)
            mark->range.fill = tally->in_range / tally->live;
        mark->chosen = mark->range.fill > 0;
        n_painted += mark->chosen;
    }
    crd_grid_show_rules(chart, report);
    /* The share of the boxes misleads, which is worth showing beside that of the combos. */
    if (crd_range_is_narrowed(total) && !report->view.concealment.on)
        crd_chart_add_words(
            chart,
            crd_chart_print(chart, ngettext("%d of %d box · %s", "%d of %d boxes · %s", types->len),
                            n_painted, (int)types->len,
                            crd_format_percent(crd_share(n_painted, types->len)).text));
    return chart;
}

static CrdCaption caption_of(CrdReport *report)
{
    const CrdHandTally *total = &report->hands->total;
    const double whole = crd_range_is_narrowed(total) ? total->live : total->combos;
    g_autofree char *question =
        crd_player_in_words(&report->scenario, report->view.question.player,
                            crd_whose_hands(&report->scenario, report->view.question.player).text);
    CrdCaption caption = crd_caption_new(report, question, CRD_MEASURE_COUNT,
                                         crd_share(total->in_range, total->live));
    /* TRANSLATORS: follows a count: “[1,326] combos”. */
    caption.headline = ngettext("combo", "combos", crd_plural(whole));
    if (total->in_range < whole)
        caption.headline = crd_report_print(
            report, ngettext("of %s combo · %s", "of %s combos · %s", crd_plural(whole)),
            crd_format_number(whole).text,
            crd_format_first(crd_share(total->in_range, whole)).text);
    return caption;
}

void crd_range_grid_compose(CrdReport *report)
{
    if (!report->hands)
        report->hands = crd_count_live_hands(&report->scenario, report->view.question.player);
    report->grid = grid_new(report);
    report->grid->caption = caption_of(report);
}

CrdChart *crd_range_grid_copy(const CrdReport *report)
{
    CrdChart *copy = grid_new(report);
    const CrdChart *grid = report->grid;
    g_array_append_vals(g_array_set_size(copy->marks, 0), grid->marks->data, grid->marks->len);
    g_array_append_vals(g_array_set_size(copy->legend, 0), grid->legend->data, grid->legend->len);
    copy->title = grid->title;
    copy->tabulate = grid->tabulate;
    copy->caption = grid->caption;
    copy->measured = grid->measured;
    return copy;
}
