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

static Run strip_at(const CrdReport *report, double width, guint first)
{
    if (width < LEAST_WIDTH_FOR_COLUMNS)
        return (Run){first, first + 1};
    Run run = {first, first};
    while (run.end < report->charts->len && crd_report_chart(report, run.end)->place.strip ==
                                                crd_report_chart(report, first)->place.strip)
        run.end++;
    return run;
}

static Run column_at(const CrdReport *report, Run strip, guint first)
{
    Run run = {first, first};
    while (run.end < strip.end && crd_report_chart(report, run.end)->place.column ==
                                      crd_report_chart(report, first)->place.column)
        run.end++;
    return run;
}

/* Gives each chart of the strip its left edge, its width and its least height. */
static void place_across(const CrdCanvas *canvas, const CrdReport *report, Run strip, CrdRect area,
                         CrdFrame frame, CrdRect *places)
{
    double shares = 0;
    double room = area.width + COLUMN_GAP;
    for (guint i = strip.first; i < strip.end; i = column_at(report, strip, i).end) {
        shares += crd_report_chart(report, i)->place.width;
        room -= COLUMN_GAP;
    }
    for (guint i = strip.first; i < strip.end;) {
        const double width = (int)(room * crd_report_chart(report, i)->place.width / shares);
        for (const guint end = column_at(report, strip, i).end; i < end; i++)
            places[i] = (CrdRect){
                area.x, 0, width,
                crd_chart_least_height(canvas, crd_report_chart(report, i), width, frame)};
        area.x += width + COLUMN_GAP;
    }
}

static Claim column_claim(const CrdReport *report, Run column, const CrdRect *places)
{
    Claim claim = {-ROW_GAP, 0};
    for (guint i = column.first; i < column.end; i++) {
        claim.least += places[i].height + ROW_GAP;
        claim.stretch += places[i].height * crd_painter_for(crd_report_chart(report, i))->stretch;
    }
    return claim;
}

static Claim strip_claim(const CrdReport *report, Run strip, const CrdRect *places)
{
    Claim claim = {0};
    for (guint i = strip.first; i < strip.end; i = column_at(report, strip, i).end) {
        const Claim column = column_claim(report, column_at(report, strip, i), places);
        claim.least = MAX(claim.least, column.least);
        claim.stretch = MAX(claim.stretch, column.stretch);
    }
    return claim;
}

static Claim page_claim(const CrdCanvas *canvas, const CrdReport *report, CrdRect area,
                        CrdFrame frame, CrdRect *places)
{
    Claim claim = {-ROW_GAP, 0};
    for (guint i = 0; i < report->charts->len; i = strip_at(report, area.width, i).end) {
        place_across(canvas, report, strip_at(report, area.width, i), area, frame, places);
        const Claim strip = strip_claim(report, strip_at(report, area.width, i), places);
        claim.least += strip.least + ROW_GAP;
        claim.stretch += strip.stretch;
    }
    return claim;
}

static double share_of_spare(double spare, double stretch, double all_stretch)
{
    return all_stretch > 0 ? MAX(0, spare) * stretch / all_stretch : 0;
}

static void place_down(const CrdReport *report, Run column, double top, double height,
                       CrdRect *places)
{
    const Claim claim = column_claim(report, column, places);
    for (guint i = column.first; i < column.end; i++) {
        const double stretch =
            places[i].height * crd_painter_for(crd_report_chart(report, i))->stretch;
        places[i].y = top;
        places[i].height += share_of_spare(height - claim.least, stretch, claim.stretch);
        top += places[i].height + ROW_GAP;
    }
}

CrdFrame crd_page_frame(const CrdReport *report, double title_inset)
{
    return (CrdFrame){.alone = report->charts->len == 1, .title_inset = title_inset};
}

double crd_page_least_height(const CrdCanvas *canvas, const CrdReport *report, double width,
                             CrdFrame frame)
{
    g_autofree CrdRect *places = g_new0(CrdRect, report->charts->len);
    return page_claim(canvas, report, (CrdRect){.width = width}, frame, places).least;
}

void crd_page_lay_out(const CrdCanvas *canvas, const CrdReport *report, CrdRect area,
                      CrdFrame frame, CrdRect *places)
{
    const Claim page = page_claim(canvas, report, area, frame, places);
    if (frame.alone) {
        places[0] = (CrdRect){area.x, area.y, area.width, MAX(area.height, page.least)};
        return;
    }
    double top = area.y;
    for (guint first = 0; first < report->charts->len;
         first = strip_at(report, area.width, first).end) {
        const Run strip = strip_at(report, area.width, first);
        const Claim claim = strip_claim(report, strip, places);
        const double height =
            claim.least + share_of_spare(area.height - page.least, claim.stretch, page.stretch);
        for (guint i = strip.first; i < strip.end; i = column_at(report, strip, i).end)
            place_down(report, column_at(report, strip, i), top, height, places);
        top += height + ROW_GAP;
    }
}
