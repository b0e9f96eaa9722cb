#include "pages/hits/by-board.h"

#include "notation/filter-edit.h"
#include "pages/hits/hit-shares.h"
#include "pages/hits/hits-caption.h"
#include "pages/hits/hits-charts.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

static CrdDimension dimension_of(const CrdReport *report)
{
    return crd_hits_counts(report)->options.dimension;
}

static CrdCell cell_of(const CrdReport *report, int value)
{
    CrdCell cell = {0};
    cell.values[dimension_of(report)] = 1U << value;
    return cell;
}

static CrdTally boards_with(const CrdReport *report, int value)
{
    const CrdCell cell = cell_of(report, value);
    return crd_board_counts_in(crd_hits_counts(report)->boards, &cell);
}

/* The filter plays no part, so that no row moves when a press changes it. */
static CrdValueSet values_to_show(const CrdReport *report)
{
    CrdValueSet values = 0;
    for (int value = 0; value < crd_dimension_info(dimension_of(report))->n_values; value++)
        values |= (CrdValueSet)(boards_with(report, value).all > 0) << value;
    return values;
}

static bool is_counted(const CrdReport *report)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    return counts->by_board && (!counts->beside || is_counted(counts->beside));
}

static CrdShare share_on(const CrdReport *report, int value, GStringChunk *store)
{
    const CrdBoardHits *hits = crd_hits_counts(report)->by_board;
    const CrdDealTally tally = crd_board_hits_tally(hits, value, crd_hits_leading(report).set.bars);
    return crd_sum_share(tally.matching, tally.all, hits->by_value[value].kind, store);
}

static void add_figures(CrdTable *table, const CrdReport *report, int value)
{
    const CrdShare share = share_on(report, value, table->strings);
    crd_table_add_count(table, share.part);
    crd_table_add_share(table, share);
    /* As an estimate it is left empty. */
    crd_table_add_count(table, share.part.kind == CRD_COUNT_ESTIMATE ? share.part : share.whole);
}

CrdTable *crd_hits_by_board_table(const CrdReport *report)
{
    const CrdReport *beside = crd_hits_counts(report)->beside;
    const CrdDimensionInfo *info = crd_dimension_info(dimension_of(report));
    CrdTable *table = crd_table_new();
    table->shares_within_rows = true;
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, info->name);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "count");
    crd_table_add_bar_column(table, "share", CRD_COLUMN_SHARE);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "deals");
    if (beside) {
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "beside_count");
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "beside_share");
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "beside_deals");
    }
    for (CrdValueSet rest = is_counted(report) ? values_to_show(report) : 0; rest;
         rest &= rest - 1) {
        const int value = crd_lowest_bit(rest);
        crd_table_add_text(table, info->values[value].name);
        add_figures(table, report, value);
        if (beside)
            add_figures(table, beside, value);
    }
    CRD_TABLE_APPEND_MARGIN(table, "share", beside ? "beside_share" : NULL);
    return table;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    return crd_hits_by_board_table(report);
}

static CrdShare share_on_all(const CrdReport *report, GStringChunk *store)
{
    const CrdHitSet set = crd_hits_leading(report).set;
    const CrdHitPopulation population = crd_hit_population(report, set.counts);
    return crd_hit_share(&population, set.bars, store);
}

static void measure(CrdChart *chart, CrdMark *mark, const CrdReport *owner, int value)
{
    const CrdShare on_all = share_on_all(owner, chart->strings);
    mark->share = share_on(owner, value, chart->strings);
    mark->figure = crd_datum(crd_format_first, mark->share);
    if (mark->share.whole.value <= 0) {
        crd_mark_add_detail(mark, NULL, crd_text_datum(_("in no deal")));
        return;
    }
    const bool drawn = mark->share.part.kind == CRD_COUNT_ESTIMATE;
    mark->bar.value = fmax(0, crd_share_quotient(mark->share).value);
    mark->bar.has_marker = chart->n_columns < 2;
    mark->bar.marker = mark->bar.has_marker ? crd_share_quotient(on_all).value : 0;
    crd_mark_add_detail(mark, N_("On these boards"),
                        crd_datum(drawn ? crd_format_chance : crd_format_three_ways, mark->share));
    crd_mark_add_detail(mark, N_("On all matching boards"), crd_datum(crd_format_chance, on_all));
    if (!drawn && on_all.part.kind != CRD_COUNT_ESTIMATE)
        crd_mark_add_share(mark, N_("Deals with such a board"),
                           (CrdShare){mark->share.whole, on_all.whole});
}

static void add_mark(CrdChart *chart, const CrdReport *report, const CrdReport *owner, int value)
{
    const CrdDimension dimension = dimension_of(report);
    CrdMark *mark =
        crd_hits_add_mark(chart, report, owner, crd_dimension_info(dimension)->values[value].name);
    mark->subject = (CrdSubject){CRD_SUBJECT_BOARDS,
                                 .boards = {cell_of(report, value), true, dimension, value}};
    mark->label = crd_value_label(dimension, value);
    mark->chosen = (crd_filter_chosen_values(&report->scenario, dimension) >> value & 1) != 0;
    if (mark->hint) {
        g_autofree char *boards = crd_mark_name(mark);
        mark->name = crd_chart_print(chart, "%s · %s", boards, mark->hint);
    }
    measure(chart, mark, owner, value);
}

CrdChart *crd_hits_by_board_new(const CrdReport *report)
{
    const CrdReport *beside = crd_hits_counts(report)->beside;
    const CrdDimensionInfo *info = crd_dimension_info(dimension_of(report));
    CrdChart *chart = crd_chart_new(CRD_CHART_BY_BOARD, CRD_CHART_KIND_BARS, _(info->title));
    chart->by = info->name;
    chart->tabulate = tabulate;
    chart->one_list = true;
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = N_("Shares are of the deals on each kind of board.");
    /* TRANSLATORS: %s is a hand, such as “top pair or better”. */
    chart->note = crd_chart_print(chart, _("%s, by kind of board"), crd_hits_leading(report).name);
    chart->empty =
        is_counted(report) ? _("The known cards leave no board.") : _("Not counted yet.");
    if (beside) {
        crd_hits_chart_pair(chart, report);
    } else {
        crd_chart_add_legend(chart, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE,
                             _("on all matching boards"));
        chart->needs_legend = true;
    }
    /* Players list ranks from the ace down. */
    const bool of_ranks =
        dimension_of(report) == CRD_DIM_HIGH || dimension_of(report) == CRD_DIM_LOW;
    for (CrdValueSet rest = is_counted(report) ? values_to_show(report) : 0; rest;) {
        const int value = of_ranks ? crd_highest_bit(rest) : crd_lowest_bit(rest);
        rest ^= 1U << value;
        add_mark(chart, report, report, value);
        if (beside)
            add_mark(chart, report, beside, value);
    }
    return chart;
}
