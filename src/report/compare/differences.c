#include "report/compare/differences.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Shades are against the chart's largest difference, but a small change of equity stays pale. */
static const double least_full_equity_shade = 0.1;

static bool has_figure(CrdShare share)
{
    return share.whole.value > 0;
}

/* As a share of 1. None unless both sides have a figure. */
static CrdDatum difference_of(CrdMeasure measure, CrdShare pinned, CrdShare present,
                              GStringChunk *store)
{
    if (!has_figure(pinned) || !has_figure(present))
        return (CrdDatum){0};
    if (measure == CRD_MEASURE_COUNT)
        return crd_datum(crd_format_difference,
                         crd_share_of_one(crd_count_difference(pinned.part, present.part, store)));
    return crd_datum(crd_format_points,
                     crd_share_of_one(crd_count_difference(crd_share_quotient(pinned),
                                                           crd_share_quotient(present), store)));
}

CrdFigure crd_share_text(CrdMeasure measure, CrdShare share)
{
    if (measure == CRD_MEASURE_SHARE)
        return crd_format_first(share);
    return measure == CRD_MEASURE_COUNT && has_figure(share) ? crd_format_short_part(share)
                                                             : crd_format_percent(share);
}

const char *crd_difference_text(CrdMeasure measure, CrdShare pinned, CrdShare present,
                                GStringChunk *store)
{
    const CrdDatum difference = difference_of(measure, pinned, present, store);
    return difference.format
               ? g_string_chunk_insert(store, difference.format(difference.share).text)
               : "";
}

static CrdFigure brief_text(CrdMeasure measure, CrdShare share)
{
    if (!has_figure(share))
        return crd_format_percent(share);
    if (measure == CRD_MEASURE_COUNT)
        return crd_format_brief_part(share);
    return measure == CRD_MEASURE_EQUITY ? crd_format_whole_percent(share)
                                         : crd_format_brief_percent(share);
}

static CrdFigure brief_difference(CrdMeasure measure, CrdShare difference)
{
    const double size = fabs(difference.part.value);
    const char *sign = crd_sign_of(difference.part.value);
    difference.part.value = size;
    if (difference.part.digits && *difference.part.digits == '-')
        difference.part.digits++;
    const CrdCount gap = difference.part;
    if (size == 0 && gap.margin > 0)
        return crd_format_hedged(gap, crd_format_number(0));
    const bool in_tenths = size > 0 && size < 0.0995;
    const CrdFigure figure = measure == CRD_MEASURE_EQUITY
                                 ? crd_format_decimal(100 * size, in_tenths)
                                 : brief_text(measure, difference);
    /* The sign goes after the mark of an estimate. */
    const size_t hedge = g_str_has_prefix(figure.text, "≈") ? strlen("≈") : 0;
    return crd_format_hedged(gap, crd_figure("%s%s", sign, figure.text + hedge));
}

/* The whiskers and the difference show the margins. */
static CrdFigure bar_text(CrdMeasure measure, CrdShare share)
{
    return measure == CRD_MEASURE_SHARE ? crd_format_first_briefly(share)
                                        : crd_share_text(measure, share);
}

static bool has_bars(const CrdChart *chart)
{
    return chart->kind == CRD_CHART_KIND_BARS || chart->kind == CRD_CHART_KIND_FLOPS;
}

/* A bar has room for units, and a cell has not. */
void crd_mark_word_difference(CrdChart *chart, CrdMark *mark)
{
    const CrdMeasure measure = chart->measure;
    const bool roomy = has_bars(chart);
    CrdFigure (*const text)(CrdMeasure, CrdShare) = roomy ? bar_text : brief_text;
    CrdPinned *pinned = &mark->pinned;
    if (!has_figure(mark->share) && !has_figure(pinned->share))
        return;
    mark->figure.text = crd_chart_keep(chart, text(measure, mark->share).text);
    const CrdDatum difference = difference_of(measure, pinned->share, mark->share, chart->strings);
    /* What is 0 on both sides, and a count in a cell that has not changed, needs saying only once.
     */
    if (difference.format && difference.share.part.value == 0 &&
        difference.share.part.margin == 0 &&
        (mark->share.part.value == 0 || (measure == CRD_MEASURE_COUNT && !roomy)))
        return;

    pinned->figure = crd_chart_keep(chart, text(measure, pinned->share).text);
    pinned->both = crd_chart_print(chart, "%s%s%s", pinned->figure, difference.format ? "→" : " → ",
                                   mark->figure.text);
    if (difference.format)
        pinned->difference =
            crd_chart_keep(chart, roomy ? difference.format(difference.share).text
                                        : brief_difference(measure, difference.share).text);
}

static CrdDatum side_of(CrdMeasure measure, CrdShare share)
{
    if (!has_figure(share))
        return crd_text_datum(_("in no deal"));
    return crd_datum(measure == CRD_MEASURE_EQUITY ? crd_format_percent : crd_format_three_ways,
                     share);
}

/* A point of a plot stands for every line there, with a detail for each. */
static CrdDatum every_line_at(CrdChart *chart, const CrdMark *point)
{
    g_auto(GStrv) lines = g_new0(char *, point->n_details + 1);
    for (int i = 0; i < point->n_details; i++)
        lines[i] = crd_detail_in_words(&point->details[i]);
    g_autofree char *joined = g_strjoinv(" · ", lines);
    return crd_text_datum(crd_chart_keep(chart, joined));
}

/* `pinned_point` is NULL except on a plot. The shade is still to be scaled. */
static void compare_mark(CrdChart *chart, CrdMark *mark, const CrdMark *pinned_point)
{
    const CrdMeasure measure = chart->measure;
    const CrdDatum difference =
        difference_of(measure, mark->pinned.share, mark->share, chart->strings);
    const CrdDatum now = pinned_point ? every_line_at(chart, mark) : side_of(measure, mark->share);
    mark->n_details = 0;
    crd_mark_add_detail(mark, N_("Pinned"),
                        pinned_point ? every_line_at(chart, pinned_point)
                                     : side_of(measure, mark->pinned.share));
    crd_mark_add_detail(mark, N_("Now"), now);
    if (difference.format)
        crd_mark_add_detail(mark, pinned_point ? N_("Your difference") : N_("Difference"),
                            difference);
    mark->before = mark->figure = mark->after = mark->extra = (CrdDatum){0};
    /* An estimated difference is long, and takes the hint's room. */
    if (difference.share.part.margin > 0)
        mark->hint = NULL;
    /* A difference within its margin may be chance, so it gets no colour and no arrow. */
    const CrdCount gap = difference.share.part;
    mark->pinned.shade = fabs(gap.value) > gap.margin ? gap.value : 0;
    if (chart->kind == CRD_CHART_KIND_BARS) {
        mark->bar.base = crd_share_quotient(mark->pinned.share).value;
        mark->bar.value = crd_share_quotient(mark->share).value;
    }
}

static void add_cells_legend(CrdChart *chart)
{
    const bool counts = chart->measure == CRD_MEASURE_COUNT;
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("+ higher"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("− lower"));
    crd_chart_add_words(chart, counts ? _("pinned → now, and the difference")
                                      : _("pinned → now in %, and the difference in points"));
}

static void write_legend(CrdChart *chart)
{
    if (chart->kind == CRD_CHART_KIND_LINES) {
        crd_chart_add_legend(chart, CRD_SWATCH_LINE, CRD_TONE_NEUTRAL, _("pinned"));
        crd_chart_add_legend(chart, CRD_SWATCH_PALE_BAR, chart->plot->band_tone, _("your change"));
        return;
    }
    g_array_set_size(chart->legend, 0);
    if (has_bars(chart)) {
        crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("upper bar: pinned"));
        crd_chart_add_words(chart, _("lower bar: now · pt: percentage points"));
    } else if (chart->kind == CRD_CHART_KIND_DOTS) {
        crd_chart_add_legend(chart, CRD_SWATCH_DOT, CRD_TONE_NEUTRAL, _("kept"));
        crd_chart_add_legend(chart, CRD_SWATCH_RING, CRD_TONE_NEUTRAL, _("lost"));
        crd_chart_add_legend(chart, CRD_SWATCH_SQUARE, CRD_TONE_SAMPLE, _("gained"));
        crd_chart_add_words(chart, _("+ and −: its chance against pinned, in points"));
        return;
    } else {
        add_cells_legend(chart);
    }
    if (chart->measured)
        crd_chart_add_words(chart, _(chart->measured));
}

void crd_chart_show_differences(CrdChart *chart, const CrdChart *pinned)
{
    double largest = chart->measure == CRD_MEASURE_EQUITY ? least_full_equity_shade : 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->heading)
            continue;
        compare_mark(chart, mark,
                     chart->kind == CRD_CHART_KIND_LINES ? crd_chart_mark(pinned, i) : NULL);
        largest = MAX(largest, fabs(mark->pinned.shade));
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && largest > 0; i++)
        crd_chart_mark(chart, i)->pinned.shade /= largest;

    /* A note on bars explains figures that have made way. */
    if (chart->kind == CRD_CHART_KIND_BARS)
        chart->note = NULL;
    else if (chart->kind == CRD_CHART_KIND_PANELS)
        chart->note = crd_chart_print(chart, _("%s · shares in %%"), chart->note);
    write_legend(chart);
}
