#include "charts/worksheet.h"

#include "charts/document.h"
#include "charts/worksheet-blocks.h"
#include "notation/text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
enum { MARGIN = 44, FOOT_HEIGHT = 14, FOOT_SIZE = 8, LEAST_ROOM = 42, MOST_ROOM = 130 };
static const double usual_size = 10.5;
static const double small_size = 9;
static const double least_size = 3;
static const double size_step = 0.5;

enum {
    PROBLEMS_ON_A_PAGE = 4, /* for fewer, the type gets smaller */
    FINENESS = 8            /* the canvas snaps to this part of a point, which does not show */
};

typedef struct {
    CrdBlock block;
    int page;
    double y;
} Placed;

/* The pages of one sheet, or of the key, are numbered by themselves. */
typedef struct {
    guint sheet; /* past the last for the key */
    int number;
    int n_pages;
} Foot;

struct CrdWorksheet {
    CrdHandout *handout;
    CrdRect body;
    CrdCanvas canvas; /* only measures */
    GArray *placed;   /* of Placed */
    GArray *feet;     /* of Foot, by page */
};

bool crd_read_paper(const char *text, CrdPaper *paper, GError **error)
{
    static const char *const names[] = {"a4", "letter", NULL};
    unsigned index = 0;
    if (!crd_text_choose(text, names, &index, error))
        return false;
    *paper = index == 0 ? CRD_PAPER_A4 : CRD_PAPER_LETTER;
    return true;
}

/* Shrinks the type of a block that is taller than a page. */
static double fit(const CrdWorksheet *self, CrdBlock *block)
{
    double height = crd_block_draw(&self->canvas, self->handout, block, self->body);
    while (height > self->body.height && block->size > least_size) {
        block->size -= size_step;
        block->room = LEAST_ROOM;
        height = crd_block_draw(&self->canvas, self->handout, block, self->body);
    }
    return height;
}

/* Places the blocks from `first` on, from the top of a new page. Returns how many pages. */
static int flow(CrdWorksheet *self, guint first, double size, double room)
{
    int page = 0;
    double y = 0;
    for (guint i = first; i < self->placed->len; i++) {
        Placed *placed = &g_array_index(self->placed, Placed, i);
        placed->block.size = size;
        placed->block.room = room;
        const double height = fit(self, &placed->block);
        if (y > 0 && y + height > self->body.height) {
            page++;
            y = 0;
        }
        placed->page = (int)self->feet->len + page;
        placed->y = y;
        y += height;
    }
    return page + 1;
}

static void add_block(CrdWorksheet *self, CrdBlockKind kind, guint sheet, guint index)
{
    const Placed placed = {.block = {.kind = kind, .sheet = sheet, .index = index}};
    g_array_append_val(self->placed, placed);
}

static void add_feet(CrdWorksheet *self, guint sheet, int n_pages)
{
    for (int page = 0; page < n_pages; page++) {
        const Foot foot = {sheet, page + 1, n_pages};
        g_array_append_val(self->feet, foot);
    }
}

/* On as few pages as will do, with all the room to work that those have. */
static void lay_out_sheet(CrdWorksheet *self, guint sheet)
{
    const guint first = self->placed->len;
    const guint n_problems = crd_handout_n_problems(self->handout, sheet);
    add_block(self, CRD_BLOCK_HEADING, sheet, 0);
    for (guint i = 0; i < n_problems; i++)
        add_block(self, CRD_BLOCK_PROBLEM, sheet, i);

    const int wanted = (int)ceil((double)n_problems / PROBLEMS_ON_A_PAGE);
    const double size =
        flow(self, first, usual_size, LEAST_ROOM) > wanted ? small_size : usual_size;
    const int n_pages = flow(self, first, size, LEAST_ROOM);
    int room = LEAST_ROOM;
    for (int too_much = MOST_ROOM + 1; too_much - room > 1;) {
        const int middle = (room + too_much) / 2;
        *(flow(self, first, size, middle) > n_pages ? &too_much : &room) = middle;
    }
    add_feet(self, sheet, flow(self, first, size, room));
}

static void lay_out_key(CrdWorksheet *self)
{
    const guint first = self->placed->len;
    add_block(self, CRD_BLOCK_KEY_HEADING, 0, 0);
    for (guint sheet = 0; sheet < self->handout->sheets->len; sheet++)
        add_block(self, CRD_BLOCK_KEY, sheet, 0);
    add_feet(self, self->handout->sheets->len, flow(self, first, small_size, 0));
}

static CrdExportOptions options_of(CrdPaper paper)
{
    return (CrdExportOptions){.format = CRD_FORMAT_PDF,
                              .width = paper.width,
                              .height = paper.height,
                              .ground = CRD_GROUND_TRANSPARENT};
}

CrdWorksheet *crd_worksheet_new(CrdHandout *handout, CrdPaper paper)
{
    const CrdExportOptions options = options_of(paper);
    const CrdCanvas canvas = crd_document_canvas_new(NULL, &options);
    CrdWorksheet *self = g_new(CrdWorksheet, 1);
    *self = (CrdWorksheet){
        crd_handout_ref(handout),
        {MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - FOOT_HEIGHT},
        crd_canvas_zoomed(&canvas, FINENESS),
        g_array_new(FALSE, FALSE, sizeof(Placed)),
        g_array_new(FALSE, FALSE, sizeof(Foot))};
    for (guint sheet = 0; sheet < handout->sheets->len; sheet++)
        lay_out_sheet(self, sheet);
    if (handout->answers == CRD_ANSWERS_IN_KEY)
        lay_out_key(self);
    return self;
}

void crd_worksheet_free(CrdWorksheet *worksheet)
{
    crd_handout_unref(worksheet->handout);
    crd_typesetter_free(worksheet->canvas.typesetter);
    g_array_unref(worksheet->placed);
    g_array_unref(worksheet->feet);
    g_free(worksheet);
}

int crd_worksheet_n_pages(const CrdWorksheet *worksheet)
{
    return (int)worksheet->feet->len;
}

static CrdFigure place_of(const CrdHandout *handout, const Foot *foot)
{
    const CrdFigure page = crd_figure(_("Page %d of %d"), foot->number, foot->n_pages);
    if (foot->sheet == handout->sheets->len)
        return crd_figure("%s · %s", _("Answer key"), page.text);
    if (handout->sheets->len > 1)
        return crd_figure("%s · %s", crd_figure(_("Sheet %u"), foot->sheet + 1).text, page.text);
    return page;
}

static void draw_foot(const CrdWorksheet *self, const CrdCanvas *canvas, const Foot *foot)
{
    CrdRect line = {self->body.x, self->body.y + self->body.height + FOOT_HEIGHT / 2.0,
                    self->body.width, FOOT_HEIGHT};
    CrdTextStyle style = {FOOT_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_END};
    const double taken = crd_canvas_text(canvas, place_of(self->handout, foot).text, line, style);
    crd_rect_cut_right(&line, taken + FOOT_HEIGHT);
    style.align = CRD_ALIGN_START;
    /* With the seed, a class could make the key for itself. */
    const CrdHandout *handout = self->handout;
    const bool is_teachers =
        handout->answers != CRD_ANSWERS_IN_KEY || foot->sheet == handout->sheets->len;
    const char *origin = handout->origin && is_teachers ? handout->origin : handout->title;
    if (crd_canvas_text_width(canvas, origin, FOOT_SIZE, false) <= line.width)
        crd_canvas_text(canvas, origin, line, style);
}

void crd_worksheet_draw(const CrdWorksheet *worksheet, int page, cairo_t *cr)
{
    CrdCanvas canvas = worksheet->canvas;
    canvas.cr = cr;
    cairo_save(cr);
    cairo_scale(cr, 1.0 / FINENESS, 1.0 / FINENESS);
    for (guint i = 0; i < worksheet->placed->len; i++) {
        const Placed *placed = &g_array_index(worksheet->placed, Placed, i);
        CrdRect box = worksheet->body;
        box.y += placed->y;
        if (placed->page == page)
            crd_block_draw(&canvas, worksheet->handout, &placed->block, box);
    }
    draw_foot(worksheet, &canvas, &g_array_index(worksheet->feet, Foot, page));
    cairo_restore(cr);
}

GBytes *crd_worksheet_pdf(CrdHandout *handout, CrdPaper paper, GError **error)
{
    g_autoptr(CrdWorksheet) worksheet = crd_worksheet_new(handout, paper);
    const CrdExportOptions options = options_of(paper);
    CrdDocument document = crd_document_begin(&options, handout->title);
    for (int page = 0; page < crd_worksheet_n_pages(worksheet); page++) {
        crd_worksheet_draw(worksheet, page, document.canvas.cr);
        cairo_show_page(document.canvas.cr);
    }
    return crd_document_end(&document, error);
}
