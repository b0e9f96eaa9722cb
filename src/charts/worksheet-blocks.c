#include "charts/worksheet-blocks.h"

#include "charts/worksheet-cards.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <string.h>

enum { GAP = 3, PADDING = 7, LINE_HEIGHT = 16, ANSWER_WIDTH = 190, DATE_WIDTH = 150 };

static const double hairline = 0.5;

/* What is left of a block's box, and the type that it is set in. */
typedef struct {
    const CrdCanvas *canvas;
    CrdRect left;
    double size;
} Column;

static CrdTextStyle plain(const Column *column)
{
    return (CrdTextStyle){column->size, false, column->canvas->theme.text, CRD_ALIGN_START};
}

static CrdTextStyle bold(const Column *column, double factor)
{
    return (CrdTextStyle){column->size * factor, true, column->canvas->theme.text, CRD_ALIGN_START};
}

static CrdTextStyle dim(const Column *column)
{
    return (CrdTextStyle){column->size, false, column->canvas->theme.dim_text, CRD_ALIGN_START};
}

static void skip(Column *column, double height)
{
    column->left.y += height;
}

static void write_text(Column *column, const char *text, CrdTextStyle style)
{
    if (*text)
        skip(column, crd_canvas_paragraph(column->canvas, text, column->left, style) + GAP);
}

static void rule(const Column *column)
{
    crd_canvas_line(column->canvas,
                    (CrdRect){column->left.x, column->left.y, column->left.width, 0}, hairline,
                    column->canvas->theme.base);
}

/* A word, and a line to write on. */
static void draw_blank(const Column *column, const char *label, CrdRect box)
{
    crd_rect_cut_left(&box, crd_canvas_text(column->canvas, label, box, dim(column)) + 2 * GAP);
    crd_canvas_line(column->canvas, (CrdRect){box.x, box.y + box.height - GAP, box.width, 0},
                    hairline, column->canvas->theme.dim_text);
}

static CrdRect next_line(Column *column)
{
    const CrdRect line = {column->left.x, column->left.y, column->left.width, LINE_HEIGHT};
    skip(column, LINE_HEIGHT);
    return line;
}

static CrdFigure sheet_name(guint sheet)
{
    return crd_figure(_("Sheet %u"), sheet + 1);
}

static void draw_heading(Column *column, const CrdHandout *handout, guint sheet)
{
    g_autofree char *title = handout->sheets->len > 1 ? g_strdup_printf("%s · %s", handout->title,
                                                                        sheet_name(sheet).text)
                                                      : g_strdup(handout->title);
    write_text(column, title, bold(column, 1.7));
    write_text(column, handout->summary, dim(column));
    if (handout->answers == CRD_ANSWERS_IN_PLACE) {
        write_text(column, _("With answers"), bold(column, 1));
    } else {
        skip(column, PADDING);
        CrdRect line = next_line(column);
        draw_blank(column, _("Date"), crd_rect_cut_right(&line, DATE_WIDTH));
        crd_rect_cut_right(&line, 2 * PADDING);
        draw_blank(column, _("Name"), line);
    }
    skip(column, PADDING);
}

/* Writes the number in the margin, and indents the column. */
static void number(Column *column, guint index)
{
    const CrdRect margin =
        crd_rect_cut_left(&column->left, column->size * (index < 99 ? 2.2 : 2.8));
    crd_canvas_paragraph(column->canvas, crd_figure("%u.", index + 1).text, margin,
                         bold(column, 1));
}

static void write_ranges(Column *column, const CrdScenario *scenario)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        crd_append_range_words(words, scenario, seat);
    write_text(column, words->str + MIN(words->len, strlen(" · ")), dim(column));
}

static void write_answer(Column *column, const CrdProblem *problem)
{
    CrdTextStyle style = plain(column);
    style.color = column->canvas->theme.tones[CRD_TONE_ACCENT];
    write_text(column, problem->answer, style);
    style.size *= 0.9;
    write_text(column, problem->working, style);
}

static void draw_problem(Column *column, const CrdHandout *handout, const CrdBlock *block)
{
    const CrdProblem *problem = crd_handout_problem(handout, block->sheet, block->index);
    rule(column);
    skip(column, PADDING);
    const double top = column->left.y;
    number(column, block->index);
    write_text(column, problem->text, plain(column));
    write_ranges(column, &problem->scenario);
    write_text(column, problem->question, bold(column, 1));

    /* The cards lie in the corner of the room to work in. */
    const bool is_open = *problem->question && handout->answers != CRD_ANSWERS_IN_PLACE;
    CrdRect corner = column->left;
    corner.width -= is_open ? ANSWER_WIDTH : 0;
    const double cards = crd_draw_card_groups(column->canvas, &problem->scenario, corner);
    if (is_open) {
        skip(column, MAX(cards, block->room) - LINE_HEIGHT);
        CrdRect line = next_line(column);
        draw_blank(column, _("Answer"), crd_rect_cut_right(&line, ANSWER_WIDTH - PADDING));
    } else {
        skip(column, cards > 0 ? cards + GAP : 0);
        write_answer(column, problem);
    }
    column->left.y = MAX(column->left.y, top + LINE_HEIGHT) + GAP;
}

static void draw_key_line(Column *column, const CrdProblem *problem, guint index)
{
    Column line = *column;
    number(&line, index);
    Column answer = line;
    answer.left = crd_rect_cut_left(&line.left, 0.36 * line.left.width);
    crd_rect_cut_left(&line.left, PADDING);
    write_text(&answer, problem->answer, bold(column, 1));
    write_text(&line, problem->working, plain(column));
    column->left.y = MAX(answer.left.y, line.left.y) - GAP + 1;
}

static void draw_key(Column *column, const CrdHandout *handout, guint sheet)
{
    rule(column);
    skip(column, GAP);
    if (handout->sheets->len > 1)
        write_text(column, sheet_name(sheet).text, bold(column, 1.2));
    for (guint i = 0; i < crd_handout_n_problems(handout, sheet); i++)
        draw_key_line(column, crd_handout_problem(handout, sheet, i), i);
    skip(column, PADDING);
}

double crd_block_draw(const CrdCanvas *canvas, const CrdHandout *handout, const CrdBlock *block,
                      CrdRect box)
{
    Column column = {canvas, box, block->size};
    switch (block->kind) {
    case CRD_BLOCK_HEADING:
        draw_heading(&column, handout, block->sheet);
        break;
    case CRD_BLOCK_PROBLEM:
        draw_problem(&column, handout, block);
        break;
    case CRD_BLOCK_KEY_HEADING:
        write_text(&column, crd_figure("%s · %s", handout->title, _("Answer key")).text,
                   bold(&column, 1.9));
        skip(&column, PADDING);
        break;
    case CRD_BLOCK_KEY:
        draw_key(&column, handout, block->sheet);
        break;
    }
    return column.left.y - box.y;
}
