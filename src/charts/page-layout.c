#include "charts/page-layout.h"

enum { COLUMN_GAP = 16, ROW_GAP = 8 };
/* On a narrower page the charts stand one under another. */
enum { LEAST_WIDTH_FOR_COLUMNS = 600 };

/* A run of neighbouring charts: a strip, or one of its columns. */
typedef struct {
    guint first;
    guint end;
} Run;

typedef struct {
    double least;
    double stretch;
} Claim;

static const CrdChart *chart_at(const GPtrArray *charts, guint index)
{
    return charts->pdata[index];
}

static Run strip_at(const GPtrArray *charts, double width, guint first)
{
    if (width < LEAST_WIDTH_FOR_COLUMNS)
        return (Run){first, first + 1};
    Run run = {first, first};
    while (run.end < charts->len &&
           chart_at(charts, run.end)->place.strip == chart_at(charts, first)->place.strip)
        run.end++;
    return run;
}

static Run column_at(const GPtrArray *charts, Run strip, guint first)
{
    Run run = {first, first};
    while (run.end < strip.end &&
           chart_at(charts, run.end)->place.column == chart_at(charts, first)->place.column)
        run.end++;
    return run;
}

/* Gives each chart of the strip its left edge, its width and its least height. */
static void place_across(const CrdCanvas *canvas, const GPtrArray *charts, Run strip, CrdRect area,
                         CrdFrame frame, CrdRect *places)
{
    double shares = 0;
    double room = area.width + COLUMN_GAP;
    for (guint i = strip.first; i < strip.end; i = column_at(charts, strip, i).end) {
        shares += chart_at(charts, i)->place.width;
        room -= COLUMN_GAP;
    }
    for (guint i = strip.first; i < strip.end;) {
        const double width = (int)(room * chart_at(charts, i)->place.width / shares);
        for (const guint end = column_at(charts, strip, i).end; i < end; i++)
            places[i] =
                (CrdRect){area.x, 0, width,
                          crd_chart_least_height(canvas, chart_at(charts, i), width, frame)};
        area.x += width + COLUMN_GAP;
    }
}

static Claim column_claim(const GPtrArray *charts, Run column, const CrdRect *places)
{
    Claim claim = {-ROW_GAP, 0};
    for (guint i = column.first; i < column.end; i++) {
        claim.least += places[i].height + ROW_GAP;
        claim.stretch += places[i].height * crd_painter_for(chart_at(charts, i))->stretch;
    }
    return claim;
}

static Claim strip_claim(const GPtrArray *charts, Run strip, const CrdRect *places)
{
    Claim claim = {0};
    for (guint i = strip.first; i < strip.end; i = column_at(charts, strip, i).end) {
        const Claim column = column_claim(charts, column_at(charts, strip, i), places);
        claim.least = MAX(claim.least, column.least);
        claim.stretch = MAX(claim.stretch, column.stretch);
    }
    return claim;
}

static Claim page_claim(const CrdCanvas *canvas, const GPtrArray *charts, CrdRect area,
                        CrdFrame frame, CrdRect *places)
{
    Claim claim = {-ROW_GAP, 0};
    for (guint i = 0; i < charts->len; i = strip_at(charts, area.width, i).end) {
        place_across(canvas, charts, strip_at(charts, area.width, i), area, frame, places);
        const Claim strip = strip_claim(charts, strip_at(charts, area.width, i), places);
        claim.least += strip.least + ROW_GAP;
        claim.stretch += strip.stretch;
    }
    return claim;
}

static double share_of_spare(double spare, double stretch, double all_stretch)
{
    return all_stretch > 0 ? MAX(0, spare) * stretch / all_stretch : 0;
}

static void place_down(const GPtrArray *charts, Run column, double top, double height,
                       CrdRect *places)
{
    const Claim claim = column_claim(charts, column, places);
    for (guint i = column.first; i < column.end; i++) {
        const double stretch = places[i].height * crd_painter_for(chart_at(charts, i))->stretch;
        places[i].y = top;
        places[i].height += share_of_spare(height - claim.least, stretch, claim.stretch);
        top += places[i].height + ROW_GAP;
    }
}

CrdFrame crd_page_frame(const CrdReport *report, double title_inset)
{
    return (CrdFrame){.alone = report->charts->len == 1, .title_inset = title_inset};
}

double crd_page_least_height(const CrdCanvas *canvas, const GPtrArray *charts, double width,
                             CrdFrame frame)
{
    g_autofree CrdRect *places = g_new0(CrdRect, charts->len);
    return page_claim(canvas, charts, (CrdRect){.width = width}, frame, places).least;
}

double crd_page_easy_height(const CrdCanvas *canvas, const GPtrArray *charts, double width)
{
    g_autofree CrdRect *places = g_new0(CrdRect, charts->len);
    page_claim(canvas, charts, (CrdRect){.width = width}, (CrdFrame){0}, places);
    for (guint i = 0; i < charts->len; i++)
        places[i].height = crd_chart_easy_height(canvas, chart_at(charts, i), places[i].width);
    double height = -ROW_GAP;
    for (guint i = 0; i < charts->len; i = strip_at(charts, width, i).end)
        height += strip_claim(charts, strip_at(charts, width, i), places).least + ROW_GAP;
    return height;
}

void crd_page_lay_out(const CrdCanvas *canvas, const GPtrArray *charts, CrdRect area,
                      CrdFrame frame, CrdRect *places)
{
    const Claim page = page_claim(canvas, charts, area, frame, places);
    if (frame.alone) {
        places[0] = (CrdRect){area.x, area.y, area.width, MAX(area.height, page.least)};
        return;
    }
    double top = area.y;
    for (guint first = 0; first < charts->len; first = strip_at(charts, area.width, first).end) {
        const Run strip = strip_at(charts, area.width, first);
        const Claim claim = strip_claim(charts, strip, places);
        const double height =
            claim.least + share_of_spare(area.height - page.least, claim.stretch, page.stretch);
        for (guint i = strip.first; i < strip.end; i = column_at(charts, strip, i).end)
            place_down(charts, column_at(charts, strip, i), top, height, places);
        top += height + ROW_GAP;
    }
}
