#include "charts/bar-parts.h"

#include "charts/bar-axis.h"
#include "charts/painter.h"

#include <math.h>

/* The window is short of width, and tells figures apart by pointing as well. */
double crd_bar_word_gap(const CrdCanvas *canvas)
{
    return canvas->medium == CRD_MEDIUM_SCREEN ? 4 : 8;
}

double crd_thickest_bar(double track_width)
{
    return fmax(25, floor(track_width / 9));
}

double crd_spaced_width(const CrdCanvas *canvas, const char *text, double size)
{
    return text ? crd_bar_word_gap(canvas) + crd_canvas_text_width(canvas, text, size, false) : 0;
}

CrdRect crd_small_type_box(CrdRect box)
{
    box.y += 0.35 * (CRD_BAR_TEXT - CRD_BAR_SMALL_TEXT);
    return box;
}

void crd_draw_bar_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdRect name = {box.x, box.y,
                          box.width - crd_spaced_width(canvas, mark->hint, CRD_BAR_SMALL_TEXT),
                          box.height};
    crd_rect_cut_left(&box,
                      crd_bar_word_gap(canvas) +
                          crd_canvas_text(canvas, mark->label, name,
                                          (CrdTextStyle){CRD_BAR_TEXT, mark->chosen,
                                                         canvas->theme.text, CRD_ALIGN_START}));
    crd_canvas_text(
        canvas, mark->hint, crd_small_type_box(box),
        (CrdTextStyle){CRD_BAR_SMALL_TEXT, false, canvas->theme.dim_text, CRD_ALIGN_START});
}

static double margin_of(CrdShare share)
{
    return crd_share_quotient(share).margin;
}

double crd_longest_bar(const CrdChart *chart)
{
    double longest = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        const double value = mark->bar.value + margin_of(mark->share);
        const double base = mark->bar.base + margin_of(mark->pinned.share);
        longest = fmax(fmax(longest, mark->bar.marker), fmax(base, value));
    }
    return longest;
}

/* Over the 95% interval. The caps stay apart however narrow it is, so that it still shows. */
static void draw_whisker(const CrdCanvas *canvas, CrdRect track, double value, double margin,
                         double longest)
{
    enum { LEAST_REACH = 2, TALLEST_CAP = 9 };
    if (margin <= 0)
        return;
    const double middle = track.x + track.width * value / longest;
    const double reach = fmax(LEAST_REACH, track.width * margin / longest);
    const double start = round(fmax(track.x, middle - reach));
    const double end = round(middle + reach);
    const double cap = fmin(track.height, TALLEST_CAP);
    const double y = track.y + track.height / 2;
    const CrdColor ink = canvas->theme.text;
    crd_canvas_fill(canvas, (CrdRect){start, y - 0.5, end - start, 1}, 0, ink);
    crd_canvas_fill(canvas, (CrdRect){start, y - cap / 2, 1, cap}, 0, ink);
    crd_canvas_fill(canvas, (CrdRect){end, y - cap / 2, 1, cap}, 0, ink);
}

void crd_draw_track(const CrdCanvas *canvas, const CrdMark *mark, CrdRect track, double longest,
                    bool paired)
{
    const double margin = margin_of(mark->share);
    if (mark->concealed) {
        crd_canvas_outline(canvas, track, 2.5, 1, canvas->theme.base);
        return;
    }
    if (paired) {
        const CrdRect upper = {track.x, round(track.y), track.width, floor((track.height - 1) / 2)};
        const CrdRect lower = {upper.x, upper.y + upper.height + 1, upper.width, upper.height};
        crd_draw_bar(canvas, upper, mark->bar.base / longest, 2, canvas->theme.base);
        crd_draw_bar(canvas, lower, mark->bar.value / longest, 2, canvas->theme.tones[mark->tone]);
        draw_whisker(canvas, upper, mark->bar.base, margin_of(mark->pinned.share), longest);
        draw_whisker(canvas, lower, mark->bar.value, margin, longest);
        return;
    }
    const double base =
        crd_draw_bar(canvas, track, mark->bar.base / longest, 2.5, canvas->theme.base);
    const CrdColor color = crd_color_mix(canvas->theme.background, canvas->theme.tones[mark->tone],
                                         mark->bar.minor ? 0.55 : 1);
    const double value = crd_draw_bar(canvas, track, mark->bar.value / longest, 2.5, color);
    if (value > base && base > 0)
        crd_canvas_fill(canvas, (CrdRect){track.x + base - 1, track.y, 1.5, track.height}, 0,
                        canvas->theme.background);
    draw_whisker(canvas, track, mark->bar.value, margin, longest);
    /* Bars that are all empty have no scale. */
    if (mark->bar.has_marker && longest > 0)
        crd_canvas_fill(canvas,
                        (CrdRect){track.x + track.width * mark->bar.marker / longest - 1,
                                  track.y - 2, 2, track.height + 4},
                        0, canvas->theme.tones[CRD_TONE_SAMPLE]);
}

CrdColor crd_tone_ink(const CrdTheme *theme, CrdTone tone)
{
    const CrdColor color = theme->tones[tone];
    const bool is_grey = color.red == color.green && color.green == color.blue;
    return is_grey ? theme->text : crd_color_mix(color, theme->text, 0.25);
}

/* The end of an axis would give a hidden figure away. */
double crd_bar_axis_height(const CrdCanvas *canvas, const CrdChart *chart)
{
    bool wanted = canvas->medium == CRD_MEDIUM_PAPER && crd_longest_bar(chart) > 0;
    CRD_FOR_EACH_MARK (mark, chart)
        wanted = wanted && !mark->concealed;
    return wanted ? CRD_BAR_AXIS_HEIGHT : 0;
}
