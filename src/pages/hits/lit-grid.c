#include "pages/hits/lit-grid.h"

#include "pages/hits/hits-caption.h"
#include "report/range-grid.h"

#include <glib/gi18n.h>

static void light_cell(CrdReport *report, CrdMark *cell, const CrdHitCounts *counts,
                       const double lit_deals[static CRD_N_COMBOS])
{
    const CrdType type = (CrdType)cell->subject.holding.index;
    const CrdTypeCombos combos = crd_type_combos(type);
    double lit = 0;
    for (int i = 0; i < combos.length; i++)
        lit += lit_deals[combos.combos[i]];
    const double all = crd_hits_type_deals(counts, type);
    const CrdHandTally *tally = &report->hands->by_type[type];
    cell->share = crd_share(crd_hits_combos(report, counts, lit),
                            crd_hits_combos(report, counts, counts->total));
    cell->range.lights = true;
    cell->range.fill = tally->live > 0 ? tally->in_range / tally->live : 0;
    cell->range.lit = all > 0 ? cell->range.fill * lit / all : 0;
    cell->figure = lit > 0 ? crd_datum(crd_format_cell_combos, cell->share) : (CrdDatum){0};
    if (all > 0)
        crd_mark_add_share(
            cell, N_("Lit"),
            (CrdShare){cell->share.part, crd_count(crd_hits_combos(report, counts, all))});
}

static const char *name_of(CrdReport *report, CrdHitSet set)
{
    g_autofree char *bars = crd_hit_bars_in_words(set.bars, report->scenario.deck);
    const char *format = _("Lit: %s");
    if (set.counts == crd_hits_counts(report)->later)
        format = crd_hits_counts(report)->options.to == CRD_TURN ? _("Lit, by the turn: %s")
                                                                 : _("Lit, by the river: %s");
    const char *name = crd_report_print(report, format, bars);
    return crd_hits_counts(report)->whole_now
               ? crd_report_print(report, _("%s, in the range alone"), name)
               : name;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *grid)
{
    g_autoptr(GArray) types = crd_list_holdings(CRD_BY_TYPE, report->scenario.deck);
    CrdTable *table = crd_hands_table(report->hands, types, CRD_BY_TYPE, false);
    CrdField lit[CRD_N_TYPES];
    for (int i = 0; i < crd_chart_n_marks(grid); i++)
        lit[i].number = crd_chart_mark(grid, i)->share.part;
    crd_table_append_column(table, "lit", CRD_COLUMN_COUNT, lit);
    return table;
}

void crd_hits_light_grid(CrdReport *report, CrdHitSet set)
{
    CrdChart *grid = report->grid;
    double lit_deals[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, set.bars, lit_deals);
    CRD_FOR_EACH_MARK (mark, grid)
        light_cell(report, mark, set.counts, lit_deals);

    grid->tabulate = tabulate;
    grid->title = _("The lit combos of each type");
    grid->measured = N_("Figures are the lit combos.");
    g_array_set_size(grid->legend, 0);
    crd_chart_add_legend(grid, CRD_SWATCH_BAR, CRD_TONE_MORE, _("lit"));
    crd_chart_add_legend(grid, CRD_SWATCH_PALE_BAR, crd_seat_tone(report->view.question.player),
                         _("the rest of the range"));

    const CrdShare share = crd_share(crd_hits_combos(report, set.counts, crd_hit_set_deals(set)),
                                     crd_hits_combos(report, set.counts, set.counts->total));
    const bool average =
        !crd_has_one_board(&report->scenario) || set.counts != crd_hits_counts(report)->now;
    const gulong form = crd_plural(share.whole.value);
    report->grid_note = name_of(report, set);
    g_autofree char *asked = crd_hits_question(report, &report->scenario, NULL);
    g_autofree char *question = g_strjoin(" · ", asked, report->grid_note, NULL);
    grid->caption = crd_caption_new(report, question, CRD_MEASURE_COUNT, share);
    grid->caption.headline = crd_report_print(
        report,
        average ? ngettext("of %s combo, on average · %s", "of %s combos, on average · %s", form)
                : ngettext("of %s combo · %s", "of %s combos · %s", form),
        crd_format_count(share.whole).text, crd_format_first(share).text);
}
