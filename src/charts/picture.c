#include "charts/picture.h"

#include "charts/deals.h"
#include "charts/legend.h"
#include "charts/page-layout.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* A picture starts with this much room, and is given more until its charts fit. */
enum {
    USUAL_WIDTH = 900,
    USUAL_HEIGHT = 420,
    NARROW_WIDTH = 636,
    LOWEST_HEIGHT = 300,
    MARGIN = 22,
    HEADLINE_HEIGHT = 40,
    MOST_SHRINKS = 40
};

typedef struct {
    const CrdReport *report;
    const CrdChart *chart;
    const char *title;
    GArray *legend; /* what the charts of a page leave unexplained */
} Subject;

static bool legend_has(const GArray *legend, const CrdLegendItem *item)
{
    for (guint i = 0; i < legend->len; i++) {
        if (g_str_equal(g_array_index(legend, CrdLegendItem, i).text, item->text))
            return true;
    }
    return false;
}

static bool is_explained(const CrdReport *report, const CrdLegendItem *item)
{
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        if (crd_chart_draws_legend(chart) && legend_has(chart->legend, item))
            return true;
    }
    return false;
}

static GArray *gather_legend(const CrdReport *report)
{
    GArray *legend = g_array_new(FALSE, FALSE, sizeof(CrdLegendItem));
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        for (guint j = 0; j < chart->legend->len; j++) {
            const CrdLegendItem *item = &g_array_index(chart->legend, CrdLegendItem, j);
            if (!legend_has(legend, item) && !is_explained(report, item))
                g_array_append_vals(legend, item, 1);
        }
    }
    return legend;
}

/* The pinned scenario and its answer, with the difference beside them. */
static void draw_contrast(const CrdCanvas *canvas, const CrdContrast *contrast, CrdRect *area)
{
    enum { PADDING = 6, ANSWER_HEIGHT = 20, GAP = 14 };
    if (!contrast->question)
        return;
    const CrdTheme *theme = &canvas->theme;
    const CrdTextStyle words = {14, false, theme->dim_text, CRD_ALIGN_START};
    const CrdTextStyle figures = {14, false, theme->text, CRD_ALIGN_END};
    const CrdTextStyle difference = {18, true, theme->text, CRD_ALIGN_END};
    g_autofree char *question = g_strdup_printf(_("Pinned: %s"), contrast->question);
    const double beside =
        fmax(crd_canvas_text_width(canvas, contrast->figures, figures.size, false),
             crd_canvas_text_width(canvas, contrast->difference, difference.size, true));

    const CrdCanvas dry = crd_canvas_dry(canvas);
    CrdRect box = crd_rect_inset(*area, 2 * PADDING, PADDING);
    CrdRect right = crd_rect_cut_right(&box, beside + GAP);
    const CrdTextStyle answer = {14, false, theme->text, CRD_ALIGN_START};
    const double asked = crd_canvas_paragraph(&dry, question, box, words);
    const double height =
        asked + fmax(ANSWER_HEIGHT, crd_canvas_paragraph(&dry, contrast->answer, box, answer));
    crd_canvas_fill(canvas, crd_rect_cut_top(area, height + 2 * PADDING), 8, theme->panel);
    crd_rect_cut_top(area, PADDING);

    crd_canvas_paragraph(canvas, question, crd_rect_cut_top(&box, asked + 1), words);
    crd_canvas_paragraph(canvas, contrast->answer, box, answer);
    crd_rect_cut_top(&right, height - 2 * ANSWER_HEIGHT);
    crd_canvas_text(canvas, contrast->figures, crd_rect_cut_top(&right, ANSWER_HEIGHT), figures);
    crd_canvas_text(canvas, contrast->difference, crd_rect_cut_top(&right, ANSWER_HEIGHT),
                    difference);
}

/* Under the chart that it explains, or beside the dots, which need all the height they can get. */
static void draw_working(const CrdCanvas *canvas, const CrdChart *working,
                         const CrdChart *explained, CrdRect *area)
{
    enum { GAP = 8 };
    const bool beside = explained->kind == CRD_CHART_KIND_DOTS && area->width > 1.5 * area->height;
    const double width = beside ? area->width / 4 : area->width;
    const double height = crd_chart_least_height(canvas, working, width, (CrdFrame){0});
    CrdRect box;
    if (beside && height <= area->height) {
        box = crd_rect_cut_right(area, width);
        box.height = height;
        crd_rect_cut_right(area, 2 * GAP);
    } else {
        box = crd_rect_cut_bottom(
            area, crd_chart_least_height(canvas, working, area->width, (CrdFrame){0}));
        crd_rect_cut_bottom(area, GAP);
    }
    crd_chart_draw(canvas, working, box, (CrdFrame){0}, NULL);
}

/* Words that would have to shrink much beside the figure go under it. */
static void draw_headline(const CrdCanvas *canvas, const CrdCaption *caption, CrdRect *area)
{
    const CrdTextStyle figure = {26, true, canvas->theme.text, CRD_ALIGN_START};
    const CrdTextStyle words = {16, false, canvas->theme.text, CRD_ALIGN_START};
    CrdRect line = crd_rect_cut_top(area, HEADLINE_HEIGHT);
    crd_rect_cut_left(&line, 8 + crd_canvas_text(canvas, caption->figure, line, figure));
    line.y += 3.5;
    if (0.8 * crd_canvas_text_width(canvas, caption->headline, words.size, false) <= line.width)
        crd_canvas_text(canvas, caption->headline, line, words);
    else
        crd_rect_cut_top(area, crd_canvas_paragraph(canvas, caption->headline, *area, words));
    if (caption->remark)
        crd_rect_cut_top(area,
                         4 + crd_canvas_paragraph(canvas, caption->remark, *area,
                                                  (CrdTextStyle){14, false, canvas->theme.dim_text,
                                                                 CRD_ALIGN_START}));
    crd_rect_cut_top(area, 4);
}

static void draw_headline_with_example(const CrdCanvas *canvas, const CrdCaption *caption,
                                       const CrdChart *example, CrdRect *area)
{
    enum { GAP = 12 };
    CrdRect words = *area;
    CrdRect cards =
        crd_rect_cut_right(&words, fmin(crd_example_width(canvas, example), 0.38 * area->width));
    crd_rect_cut_right(&words, GAP);
    crd_rect_cut_top(&cards, GAP / 3.0);
    crd_example_draw(canvas, example, crd_rect_cut_top(&cards, CRD_EXAMPLE_HEIGHT));
    draw_headline(canvas, caption, &words);
    crd_rect_cut_top(area, fmax(words.y, cards.y + GAP / 2.0) - area->y);
}

/* Returns the room that is left for the charts. */
static CrdRect draw_surroundings(const CrdCanvas *canvas, const Subject *subject, CrdRect area)
{
    const CrdReport *report = subject->report;
    const CrdTheme *theme = &canvas->theme;
    const CrdCaption caption = crd_report_caption(report, subject->chart);
    const bool own_caption = subject->chart && subject->chart->caption.figure;
    g_autofree char *question =
        g_strjoin(" · ", caption.question, own_caption ? NULL : report->selection, NULL);
    area = crd_rect_inset(area, MARGIN, 0.8 * MARGIN);
    if (subject->title && *subject->title)
        crd_rect_cut_top(&area, 6 + crd_canvas_paragraph(
                                        canvas, subject->title, area,
                                        (CrdTextStyle){28, true, theme->text, CRD_ALIGN_START}));
    crd_rect_cut_top(
        &area, crd_canvas_paragraph(canvas, question, area,
                                    (CrdTextStyle){14, false, theme->dim_text, CRD_ALIGN_START}));

    if (report->example && !subject->chart)
        draw_headline_with_example(canvas, &caption, report->example, &area);
    else
        draw_headline(canvas, &caption, &area);
    draw_contrast(canvas, &caption.contrast, &area);

    const CrdChart *working = crd_report_find_chart(report, CRD_CHART_WORKING);
    if (subject->chart && working &&
        g_str_equal(subject->chart->id, report->view.layout.selected.chart.text))
        draw_working(canvas, working, subject->chart, &area);
    if (!subject->chart)
        crd_rect_cut_bottom(&area, crd_draw_legend(canvas, subject->legend, area));
    return area;
}

static bool fits(const CrdCanvas *canvas, const Subject *subject, CrdRect device)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const CrdRect area =
        draw_surroundings(&dry, subject, crd_rect_scaled(device, 1 / canvas->scale));
    if (subject->chart)
        return crd_chart_least_height(&dry, subject->chart, area.width,
                                      (CrdFrame){.alone = true}) <= area.height;
    return crd_page_least_height(&dry, subject->report, area.width, (CrdFrame){0}) <= area.height;
}

/* A chart that cannot stretch, such as a working, fills its picture only by larger type. */
static bool is_rigid(const Subject *subject)
{
    return subject->chart && crd_painter_for(subject->chart)->stretch <= 0;
}

/* A sheet keeps its size of type when it is turned upright, and so has a narrower layout. */
static double first_scale(const Subject *subject, double width, double height)
{
    if (is_rigid(subject))
        return MIN(width / NARROW_WIDTH, height / LOWEST_HEIGHT);
    const double same_area = sqrt(USUAL_WIDTH * NARROW_WIDTH * width / height);
    return MIN(width / CLAMP(same_area, NARROW_WIDTH, USUAL_WIDTH), height / USUAL_HEIGHT);
}

void crd_picture_draw(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                      const char *title, double width, double height)
{
    g_autoptr(GArray) legend = gather_legend(report);
    const Subject subject = {
        report, !chart && report->charts->len == 1 ? crd_report_chart(report, 0) : chart, title,
        legend};
    const CrdRect device = {0, 0, width, height};

    CrdCanvas scaled = *canvas;
    scaled.scale = first_scale(&subject, width, height);
    for (int i = 0; i < MOST_SHRINKS && !fits(&scaled, &subject, device); i++)
        scaled.scale *= 0.95;

    CrdRect area = draw_surroundings(&scaled, &subject, crd_rect_scaled(device, 1 / scaled.scale));
    if (is_rigid(&subject))
        area.height =
            crd_chart_least_height(&scaled, subject.chart, area.width, (CrdFrame){.alone = true});
    if (subject.chart) {
        crd_chart_draw(&scaled, subject.chart, area, (CrdFrame){.alone = true}, NULL);
        return;
    }
    g_autofree CrdRect *places = g_new0(CrdRect, report->charts->len);
    crd_page_lay_out(&scaled, report, area, (CrdFrame){0}, places);
    for (guint i = 0; i < report->charts->len; i++)
        crd_chart_draw(&scaled, crd_report_chart(report, i), places[i], (CrdFrame){0}, NULL);
}
