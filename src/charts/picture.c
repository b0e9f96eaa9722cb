#include "charts/picture.h"

#include "charts/legend.h"
#include "charts/page-layout.h"
#include "charts/picture-charts.h"
#include "charts/picture-heading.h"

#include <math.h>

/* A picture starts with one of these widths in units, and is given more until its charts fit. */
enum { USUAL_WIDTH = 900, NARROW_WIDTH = 636, WIDTH_OF_LARGE_TYPE = 380, WIDTH_WITH_GRID = 1160 };
enum { USUAL_HEIGHT = 420, LOWEST_HEIGHT = 200, WIDEST_STACK = 860 };
enum { MARGIN = 22, TOP_MARGIN = 18, GRID_GAP = 20, MOST_SHRINKS = 120 };

static const double shrink_step = 0.97;
/* A sheet is upright, or wide, from this ratio of its sides. */
static const double oblong = 1.2;
static const double grid_share = 0.29; /* of the width */
/* A sheet that may shrink does so rather than stretch its charts by more than this. */
static const double most_stretch = 1.45;
/* It is not cut to save less than a tenth. */
static const double largest_cut_sheet = 0.9;

typedef struct {
    const CrdReport *report;
    const CrdChart *chart;
    const CrdExportOptions *options;
    CrdPictureCharts content;
    double scale;
    double height; /* of the sheet that is kept, in pixels */
} Picture;

static void picture_clear(Picture *picture)
{
    crd_picture_charts_clear(&picture->content);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

static CrdCanvas canvas_for(const CrdCanvas *canvas, const Picture *picture)
{
    CrdCanvas scaled = *canvas;
    scaled.scale = picture->scale;
    scaled.medium = CRD_MEDIUM_PAPER;
    return scaled;
}

typedef struct {
    CrdRect charts;
    CrdRect grid;
} Rooms;

static Rooms draw_surroundings(const CrdCanvas *canvas, const Picture *picture)
{
    const CrdRect sheet = {0, 0, picture->options->width, picture->height};
    Rooms rooms = {
        .charts = crd_rect_inset(crd_rect_scaled(sheet, 1 / picture->scale), MARGIN, TOP_MARGIN)};
    CrdRect *area = &rooms.charts;
    crd_draw_picture_heading(canvas, picture->report, picture->chart, picture->options->title,
                             area);
    crd_rect_cut_bottom(area, crd_draw_legend(canvas, picture->content.legend, *area));
    if (picture->content.grid) {
        rooms.grid = crd_rect_cut_left(area, grid_share * area->width);
        crd_rect_cut_left(area, GRID_GAP);
    }
    return rooms;
}

static bool fits(const CrdCanvas *canvas, const Picture *picture)
{
    const CrdCanvas dry = canvas_for(canvas, picture);
    const Rooms rooms = draw_surroundings(&dry, picture);
    const CrdChart *grid = picture->content.grid;
    return crd_page_least_height(&dry, picture->content.charts, rooms.charts.width,
                                 (CrdFrame){0}) <= rooms.charts.height &&
           (!grid || crd_chart_least_height(&dry, grid, rooms.grid.width, (CrdFrame){0}) <=
                         rooms.grid.height);
}

/* Charts that cannot stretch, such as a working, fill their picture only by larger type. */
static bool is_rigid(const Picture *picture)
{
    const GPtrArray *charts = picture->content.charts;
    for (guint i = 0; i < charts->len; i++) {
        const CrdChart *chart = charts->pdata[i];
        if (crd_painter_for(chart)->stretch > 0 && chart->marks->len > 0)
            return false;
    }
    return !picture->content.grid;
}

/* A sheet keeps its size of type when it is turned upright, and so has a narrower layout. */
static double first_scale(const Picture *picture)
{
    const double width = picture->options->width;
    const double height = picture->options->height;
    if (is_rigid(picture))
        return MIN(width / (picture->options->shrinks ? NARROW_WIDTH : WIDTH_OF_LARGE_TYPE),
                   height / LOWEST_HEIGHT);
    const double same_area = sqrt(USUAL_WIDTH * NARROW_WIDTH * width / height);
    const double units =
        picture->content.grid ? WIDTH_WITH_GRID : CLAMP(same_area, NARROW_WIDTH, USUAL_WIDTH);
    return MIN(width / units, height / USUAL_HEIGHT);
}

static void choose_scale(const CrdCanvas *dry, Picture *picture)
{
    picture->scale = first_scale(picture);
    for (int i = 0; i < MOST_SHRINKS && !fits(dry, picture); i++)
        picture->scale *= shrink_step;
}

static void choose_height(const CrdCanvas *canvas, Picture *picture)
{
    const CrdCanvas dry = canvas_for(canvas, picture);
    const CrdRect room = draw_surroundings(&dry, picture).charts;
    const double easy = crd_page_easy_height(&dry, picture->content.charts, room.width);
    const bool rigid = is_rigid(picture);
    const double needed =
        ceil(picture->height - (room.height - (rigid ? 1 : 1.1) * easy) * picture->scale);
    if (rigid ? needed < largest_cut_sheet * picture->height : room.height > most_stretch * easy)
        picture->height = needed;
}

typedef enum { AS_IN_WINDOW, STACKED } Arrangement;

static Picture arranged(const CrdCanvas *dry, const CrdReport *report, const CrdChart *chart,
                        const CrdExportOptions *options, Arrangement arrangement)
{
    Picture picture = {report,  chart,
                       options, crd_picture_charts(report, chart, options->with_grid),
                       1,       options->height};
    const bool wide = options->width >= oblong * options->height;
    if (!wide || picture.content.grid)
        crd_picture_charts_widen_maps(&picture.content);
    if (!wide)
        crd_picture_charts_put_grid_on_top(&picture.content);
    if (arrangement == STACKED)
        crd_picture_charts_stack(&picture.content);
    choose_scale(dry, &picture);
    return picture;
}

/* An upright sheet has its charts one under another, unless that makes the type too small. */
static Picture plan(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                    const CrdExportOptions *options)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    if (!chart)
        chart = report->charts->len == 1 ? crd_report_chart(report, 0) : crd_report_solo(report);
    const bool upright = options->height >= oblong * options->width;
    Picture picture = arranged(&dry, report, chart, options, upright ? STACKED : AS_IN_WINDOW);
    if (upright && options->width > WIDEST_STACK * picture.scale) {
        picture_clear(&picture);
        picture = arranged(&dry, report, chart, options, AS_IN_WINDOW);
    }
    if (options->shrinks && !picture.content.grid)
        choose_height(&dry, &picture);
    return picture;
}

static void paint(const CrdCanvas *canvas, const Picture *picture)
{
    const CrdCanvas scaled = canvas_for(canvas, picture);
    const GPtrArray *charts = picture->content.charts;
    const Rooms rooms = draw_surroundings(&scaled, picture);
    if (picture->content.grid)
        crd_chart_draw(&scaled, picture->content.grid, rooms.grid, (CrdFrame){0}, NULL);
    g_autofree CrdRect *places = g_new0(CrdRect, charts->len);
    crd_page_lay_out(&scaled, charts, rooms.charts, (CrdFrame){0}, places);
    for (guint i = 0; i < charts->len; i++)
        crd_chart_draw(&scaled, charts->pdata[i], places[i], (CrdFrame){0}, NULL);
}

void crd_picture_draw(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                      const CrdExportOptions *options)
{
    g_auto(Picture) picture = plan(canvas, report, chart, options);
    paint(canvas, &picture);
}

/* Only text that stands alone can leave the right of a sheet empty. */
static double width_of(const CrdCanvas *canvas, const Picture *picture)
{
    const double width = picture->options->width;
    if (!picture->options->shrinks || !picture->chart || !is_rigid(picture))
        return width;
    CrdSurvey survey = CRD_SURVEY_INIT;
    CrdCanvas dry = crd_canvas_dry(canvas);
    dry.survey = &survey;
    paint(&dry, picture);
    const double needed = ceil(survey.right + MARGIN * picture->scale);
    return needed < largest_cut_sheet * width ? needed : width;
}

CrdRect crd_picture_extent(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                           const CrdExportOptions *options)
{
    g_auto(Picture) picture = plan(canvas, report, chart, options);
    return (CrdRect){0, 0, width_of(canvas, &picture), picture.height};
}
