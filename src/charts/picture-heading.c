#include "charts/picture-heading.h"

#include "charts/bar-parts.h"
#include "charts/deals.h"
#include "charts/worksheet-cards.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { HEADLINE_HEIGHT = 40, CARDS_GAP = 16, CARD_LABEL_SIZE = 11, CARD_EDGE = 13 };
/* Against those of a worksheet. */
static const double card_zoom = 1.2;
/* The least that cards beside the words must leave them. */
enum { NARROWEST_WORDS = 420 };

/* Its parts are joined by dots, and a line breaks between two of them where it can. */
static char *break_between_parts(const CrdCanvas *canvas, const char *text, double size,
                                 double width)
{
    g_auto(GStrv) parts = g_strsplit(text, " · ", -1);
    GString *lines = g_string_new(NULL);
    size_t start = 0;
    for (char **part = parts; *part; part++) {
        const size_t end = lines->len;
        g_string_append_printf(lines, "%s%s", part > parts ? " · " : "", *part);
        if (part > parts &&
            crd_canvas_text_width(canvas, lines->str + start, size, false) > width) {
            g_string_append_printf(g_string_truncate(lines, end), "\n%s", *part);
            start = end + 1;
        }
    }
    return g_string_free(lines, FALSE);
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
    g_autofree char *pinned = g_strdup_printf(_("Pinned: %s"), contrast->question);
    const double beside =
        fmax(crd_canvas_text_width(canvas, contrast->figures, figures.size, false),
             crd_canvas_text_width(canvas, contrast->difference, difference.size, true));

    const CrdCanvas dry = crd_canvas_dry(canvas);
    CrdRect box = crd_rect_inset(*area, 2 * PADDING, PADDING);
    CrdRect right = crd_rect_cut_right(&box, beside + GAP);
    const CrdTextStyle answer = {14, false, theme->text, CRD_ALIGN_START};
    g_autofree char *question = break_between_parts(canvas, pinned, words.size, box.width - 1);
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

/* Draws the words up to the second figure, and that. Returns the rest of the words. */
static const char *draw_rival(const CrdCanvas *canvas, const CrdCaption *caption, CrdRect *line,
                              CrdTextStyle figure, CrdTextStyle words)
{
    const char *rival = strstr(caption->headline, caption->rival.figure);
    g_autofree char *start = g_strchomp(g_strndup(caption->headline, rival - caption->headline));
    const CrdRect lower = {line->x, line->y + 3.5, line->width, line->height};
    crd_rect_cut_left(line, 8 + crd_canvas_text(canvas, start, lower, words));
    figure.color = crd_tone_ink(&canvas->theme, caption->rival.tone);
    crd_rect_cut_left(line, 8 + crd_canvas_text(canvas, caption->rival.figure, *line, figure));
    const char *rest = rival + strlen(caption->rival.figure);
    return rest + strspn(rest, " ");
}

/* Words that would have to shrink much beside the figure go under it. */
static void draw_headline(const CrdCanvas *canvas, const CrdCaption *caption, CrdRect *area)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdRival *rival = &caption->rival;
    const CrdTextStyle figure = {
        26, true, rival->figure ? crd_tone_ink(theme, rival->first_tone) : theme->text,
        CRD_ALIGN_START};
    const CrdTextStyle words = {16, false, canvas->theme.text, CRD_ALIGN_START};
    CrdRect line = crd_rect_cut_top(area, HEADLINE_HEIGHT);
    crd_rect_cut_left(&line, 8 + crd_canvas_text(canvas, caption->figure, line, figure));
    const char *rest =
        rival->figure ? draw_rival(canvas, caption, &line, figure, words) : caption->headline;
    line.y += 3.5;
    if (0.8 * crd_canvas_text_width(canvas, rest, words.size, false) <= line.width)
        crd_canvas_text(canvas, rest, line, words);
    else
        crd_rect_cut_top(area, crd_canvas_paragraph(canvas, rest, *area, words));
    if (caption->remark)
        crd_rect_cut_top(area,
                         4 + crd_canvas_paragraph(canvas, caption->remark, *area,
                                                  (CrdTextStyle){14, false, canvas->theme.dim_text,
                                                                 CRD_ALIGN_START}));
    crd_rect_cut_top(area, 4);
}

/* A range of one combo is as good as two picked cards. It borrows from the report. */
static CrdScenario known_cards(const CrdReport *report)
{
    if (report->view.question.page == CRD_PAGE_COUNTING)
        return (CrdScenario)CRD_SCENARIO_INIT;
    CrdScenario known = report->scenario;
    for (int seat = 0; seat < known.n_seats; seat++) {
        CrdRange holdings;
        crd_scenario_holdings(&report->scenario, seat, &holdings);
        CrdCardSet cards = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            cards |= holdings.weights[combo] > 0 ? crd_combo_cards(combo) : 0;
        if (crd_count_bits(cards) == CRD_HOLE_CARDS)
            known.players[seat].cards = cards;
    }
    return known;
}

/* Returns the height that they took. */
static double draw_known_cards(const CrdCanvas *canvas, const CrdScenario *known, CrdRect box)
{
    CrdCanvas zoomed = crd_canvas_zoomed(canvas, card_zoom);
    zoomed.least_text = CARD_LABEL_SIZE * canvas->scale;
    return card_zoom * crd_draw_card_groups(&zoomed, known, crd_rect_scaled(box, 1 / card_zoom));
}

/* In one row; 0 if there are none. */
static double known_cards_width(const CrdCanvas *canvas, const CrdScenario *known)
{
    CrdSurvey survey = CRD_SURVEY_INIT;
    CrdCanvas dry = crd_canvas_dry(canvas);
    dry.survey = &survey;
    draw_known_cards(&dry, known, (CrdRect){.width = G_MAXINT16});
    return survey.right > 0 ? survey.right / canvas->scale + CARD_EDGE : 0;
}

static void draw_words(const CrdCanvas *canvas, const CrdReport *report, const CrdChart *chart,
                       CrdRect *area)
{
    const CrdCaption caption = crd_report_caption(report, chart);
    const bool own_caption = chart && chart->caption.figure;
    g_autofree char *question =
        g_strjoin(" · ", caption.question, own_caption ? NULL : report->selection, NULL);
    const CrdTextStyle style = {14, false, canvas->theme.dim_text, CRD_ALIGN_START};
    g_autofree char *lines = break_between_parts(canvas, question, style.size, area->width - 1);
    crd_rect_cut_top(area, crd_canvas_paragraph(canvas, lines, *area, style));
    draw_headline(canvas, &caption, area);
}

/* The known cards, and an example of a deal at the end of their row. Returns their height. */
static double draw_cards(const CrdCanvas *canvas, const CrdScenario *known, const CrdChart *example,
                         CrdRect box)
{
    if (!example)
        return draw_known_cards(canvas, known, box);
    const double kept = fmin(known_cards_width(canvas, known), 0.3 * box.width);
    CrdRect end =
        crd_rect_cut_right(&box, fmin(crd_example_width(canvas, example), box.width - kept));
    end.height = CRD_EXAMPLE_HEIGHT;
    crd_example_draw(canvas, example, end);
    return fmax(end.height, draw_known_cards(canvas, known, box));
}

/* The cards stand to the right of the words, or else under them. */
static void draw_words_and_cards(const CrdCanvas *canvas, const CrdReport *report,
                                 const CrdChart *chart, CrdRect *area)
{
    const CrdChart *example = chart ? NULL : report->example;
    const CrdScenario known = known_cards(report);
    const double width = known_cards_width(canvas, &known) +
                         (example ? CARDS_GAP + crd_example_width(canvas, example) : 0);
    if (width <= 0 || area->width - width - CARDS_GAP < NARROWEST_WORDS) {
        draw_words(canvas, report, chart, area);
        crd_rect_cut_top(area, width > 0 ? draw_cards(canvas, &known, example, *area) + 4 : 0);
        return;
    }
    CrdRect words = *area;
    const double height = draw_cards(canvas, &known, example, crd_rect_cut_right(&words, width));
    crd_rect_cut_right(&words, CARDS_GAP);
    draw_words(canvas, report, chart, &words);
    crd_rect_cut_top(area, fmax(words.y - area->y, height + 4));
}

void crd_draw_picture_heading(const CrdCanvas *canvas, const CrdReport *report,
                              const CrdChart *chart, const char *title, CrdRect *area)
{
    const CrdTextStyle style = {28, true, canvas->theme.text, CRD_ALIGN_START};
    if (title && *title)
        crd_rect_cut_top(area, 6 + crd_canvas_paragraph(canvas, title, *area, style));
    draw_words_and_cards(canvas, report, chart, area);
    const CrdCaption caption = crd_report_caption(report, chart);
    draw_contrast(canvas, &caption.contrast, area);
}
