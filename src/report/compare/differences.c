#include "report/compare/differences.h"

#include "report/plot.h"
#include "words/phrase.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Shades are against the chart's largest difference, but a small change of equity stays pale. */
static const double least_full_equity_shade = 0.1;

double crd_share_value(CrdMeasure measure, CrdShare share)
{
    if (share.whole <= 0)
        return NAN;
    return measure == CRD_MEASURE_COUNT ? share.part : share.part / share.whole;
}

static double difference_of(CrdMeasure measure, CrdShare pinned, CrdShare present)
{
    return crd_difference(crd_share_value(measure, pinned), crd_share_value(measure, present));
}

CrdFigure crd_share_text(CrdMeasure measure, CrdShare share)
{
    if (measure == CRD_MEASURE_SHARE)
        return crd_format_first(share.part, share.whole);
    return measure == CRD_MEASURE_COUNT && share.whole > 0
               ? crd_format_count(share.part)
               : crd_format_percent(share.part, share.whole);
}

CrdFigure crd_difference_text(CrdMeasure measure, CrdShare pinned, CrdShare present)
{
    const double difference = difference_of(measure, pinned, present);
    if (isnan(difference))
        return (CrdFigure){""};
    return measure == CRD_MEASURE_COUNT
               ? crd_format_signed(difference, crd_format_count(fabs(difference)).text)
               : crd_format_points(difference);
}

static CrdFigure brief_count(double count)
{
    return crd_format_count(count >= 1 ? round(10 * count) / 10 : count);
}

static CrdFigure brief_text(CrdMeasure measure, CrdShare share)
{
    const double value = crd_share_value(measure, share);
    if (isnan(value))
        return crd_share_text(measure, share);
    if (measure == CRD_MEASURE_COUNT)
        return brief_count(value);
    return measure == CRD_MEASURE_EQUITY ? crd_format_whole_percent(value)
                                         : crd_format_brief_percent(value);
}

static CrdFigure brief_difference(CrdMeasure measure, double difference)
{
    const double size = fabs(difference);
    if (measure == CRD_MEASURE_COUNT)
        return crd_format_signed(difference, brief_count(size).text);
    const bool in_tenths = size > 0 && size < 0.0995;
    return crd_format_signed(difference, measure == CRD_MEASURE_EQUITY
                                             ? crd_format_decimal(100 * size, in_tenths).text
                                             : crd_format_brief_percent(size).text);
}

/* A bar has room for units, and a cell has not. */
static void write_figures(CrdChart *chart, CrdMark *mark, double difference)
{
    const CrdMeasure measure = chart->measure;
    const bool roomy = chart->kind == CRD_CHART_KIND_BARS;
    CrdFigure (*const text)(CrdMeasure, CrdShare) = roomy ? crd_share_text : brief_text;
    mark->before = mark->figure = mark->after = mark->extra = NULL;
    if (mark->share.whole <= 0 && mark->pinned.whole <= 0)
        return;
    mark->figure = crd_chart_keep(chart, text(measure, mark->share).text);
    /* What is 0 on both sides, and a count in a cell that has not changed, needs saying only once.
     */
    if (difference == 0 && (mark->share.part == 0 || (measure == CRD_MEASURE_COUNT && !roomy)))
        return;

    const CrdFigure before = text(measure, mark->pinned);
    g_autofree char *both =
        g_strconcat(before.text, roomy || isnan(difference) ? " → " : "→", mark->figure, NULL);
    mark->before = crd_chart_keep(chart, before.text);
    mark->extra = crd_chart_keep(chart, both);
    if (!isnan(difference))
        mark->after = crd_chart_keep(
            chart, roomy ? crd_difference_text(measure, mark->pinned, mark->share).text
                         : brief_difference(measure, difference).text);
}

static CrdFigure full_text(CrdMeasure measure, CrdShare share)
{
    CrdFigure text = measure == CRD_MEASURE_EQUITY ? crd_share_text(measure, share)
                                                   : crd_format_three_ways(share.part, share.whole);
    if (share.whole <= 0)
        g_strlcpy(text.text, _("in no deal"), sizeof text.text);
    return text;
}

/* A point of a plot stands for every line there, as its description says. */
static CrdFigure lines_after_name(const CrdMark *mark)
{
    g_autoptr(GString) lines = g_string_new(strchr(mark->description, '\n') + 1);
    g_string_replace(lines, "\n", " · ", 0);
    CrdFigure text;
    g_strlcpy(text.text, lines->str, sizeof text.text);
    return text;
}

static void describe(CrdChart *chart, CrdMark *mark, const CrdMark *pinned_point)
{
    const CrdMeasure measure = chart->measure;
    const CrdFigure difference = crd_difference_text(measure, mark->pinned, mark->share);
    const CrdFigure pinned =
        pinned_point ? lines_after_name(pinned_point) : full_text(measure, mark->pinned);
    const CrdFigure present =
        pinned_point ? lines_after_name(mark) : full_text(measure, mark->share);
    CrdPhrase phrase;
    phrase.length = 0;
    CRD_PHRASE_ADD(&phrase, "%s", mark->description);
    phrase.length = strcspn(phrase.text, "\n");
    CRD_PHRASE_ADD(&phrase, CRD_OFTEN(_("\nPinned: %s\nNow: %s")), pinned.text, present.text);
    if (*difference.text)
        CRD_PHRASE_ADD(&phrase,
                       pinned_point ? _("\nYour difference: %s") : CRD_OFTEN(_("\nDifference: %s")),
                       difference.text);
    mark->description = crd_chart_keep(chart, phrase.text);
}

static void add_cells_legend(CrdChart *chart)
{
    const bool counts = chart->measure == CRD_MEASURE_COUNT;
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("+ higher"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("− lower"));
    crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                         counts ? _("pinned → now, and the difference")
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
    if (chart->kind == CRD_CHART_KIND_BARS) {
        crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("upper bar: pinned"));
        crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                             _("lower bar, in colour: now · pt: percentage points"));
    } else if (chart->kind == CRD_CHART_KIND_DOTS) {
        crd_chart_add_legend(chart, CRD_SWATCH_DOT, CRD_TONE_NEUTRAL, _("kept"));
        crd_chart_add_legend(chart, CRD_SWATCH_RING, CRD_TONE_NEUTRAL, _("lost"));
        crd_chart_add_legend(chart, CRD_SWATCH_SQUARE, CRD_TONE_SAMPLE, _("gained"));
        crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                             _("+ and −: its chance against pinned, in points"));
        return;
    } else {
        add_cells_legend(chart);
    }
    if (chart->measured)
        crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL, _(chart->measured));
}

void crd_chart_show_differences(CrdChart *chart, const CrdChart *pinned)
{
    double largest = chart->measure == CRD_MEASURE_EQUITY ? least_full_equity_shade : 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        CrdMark *mark = crd_chart_mark(chart, i);
        const double difference = difference_of(chart->measure, mark->pinned, mark->share);
        describe(chart, mark, chart->plot ? crd_chart_mark(pinned, i) : NULL);
        write_figures(chart, mark, difference);
        mark->shade = isnan(difference) ? 0 : difference;
        largest = MAX(largest, fabs(mark->shade));
    }
    for (int i = 0; i < crd_chart_n_marks(chart) && largest > 0; i++)
        crd_chart_mark(chart, i)->shade /= largest;

    /* A note on bars explains figures that have made way. */
    if (chart->kind == CRD_CHART_KIND_BARS)
        chart->note = NULL;
    else if (chart->kind == CRD_CHART_KIND_PANELS)
        chart->note = crd_chart_print(chart, _("%s · shares in %%"), chart->note);
    write_legend(chart);
}
