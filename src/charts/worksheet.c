#include "charts/worksheet.h"

#include "charts/document.h"
#include "charts/picture.h"
#include "report/compose.h"

#include <glib/gi18n.h>

/* A4, in points. */
enum {
    PAGE_WIDTH = 595,
    PAGE_HEIGHT = 842,
    MARGIN = 42,
    PICTURE_HEIGHT = 270,
    WRITING_ROOM = 30,
    GAP = 5
};

typedef struct {
    CrdCanvas canvas;
    CrdRect left; /* of the present page */
    bool with_answers;
} Sheet;

static const CrdRect page_room = {MARGIN, MARGIN, PAGE_WIDTH - 2 * MARGIN,
                                  PAGE_HEIGHT - 2 * MARGIN};

/* Starts a new page unless this one has the room. */
static void make_room(Sheet *sheet, double height)
{
    if (height > sheet->left.height && sheet->left.height < page_room.height) {
        cairo_show_page(sheet->canvas.cr);
        sheet->left = page_room;
    }
}

static double height_of(const Sheet *sheet, const char *text, double size, bool bold)
{
    const CrdCanvas dry = crd_canvas_dry(&sheet->canvas);
    return *text ? GAP + crd_canvas_paragraph(&dry, text, page_room,
                                              (CrdTextStyle){.size = size, .bold = bold})
                 : 0;
}

static void write_text(Sheet *sheet, const char *text, double size, bool bold, CrdColor color)
{
    const double height = height_of(sheet, text, size, bold);
    make_room(sheet, height);
    crd_canvas_paragraph(&sheet->canvas, text, crd_rect_cut_top(&sheet->left, height),
                         (CrdTextStyle){size, bold, color, CRD_ALIGN_START});
}

static void draw_picture(Sheet *sheet, const CrdLessonStep *step)
{
    CrdView view = step->view;
    view.concealment = (CrdConcealment){.on = !sheet->with_answers && *step->question};
    g_autoptr(CrdReport) report = crd_report_new(&step->scenario, &view, NULL);
    make_room(sheet, PICTURE_HEIGHT);
    const CrdRect box = crd_rect_cut_top(&sheet->left, PICTURE_HEIGHT);
    crd_canvas_outline(&sheet->canvas, box, 4, 0.5, sheet->canvas.theme.base);

    /* Drawn at four times the size, so that snapping to whole units does not show in print. */
    enum { FINENESS = 4 };
    cairo_save(sheet->canvas.cr);
    cairo_translate(sheet->canvas.cr, box.x, box.y);
    cairo_scale(sheet->canvas.cr, 1.0 / FINENESS, 1.0 / FINENESS);
    crd_picture_draw(&sheet->canvas, report, NULL, NULL, box.width * FINENESS,
                     box.height * FINENESS);
    cairo_restore(sheet->canvas.cr);
    crd_rect_cut_top(&sheet->left, GAP);
}

static void write_step(Sheet *sheet, const CrdLessonStep *written, const CrdFilledStep *step,
                       guint number)
{
    const CrdTheme *theme = &sheet->canvas.theme;
    g_autofree char *text = g_strdup_printf("%u. %s", number, step->text);
    const bool leaves_room = !sheet->with_answers && *step->question;
    const double ending = leaves_room ? WRITING_ROOM : height_of(sheet, step->answer, 10, false);
    make_room(sheet, height_of(sheet, text, 10, false) + PICTURE_HEIGHT + GAP +
                         height_of(sheet, step->question, 10, true) + ending);

    write_text(sheet, text, 10, false, theme->text);
    draw_picture(sheet, written);
    write_text(sheet, step->question, 10, true, theme->text);
    if (leaves_room) {
        const CrdRect room = crd_rect_cut_top(&sheet->left, WRITING_ROOM);
        crd_canvas_line(&sheet->canvas,
                        (CrdRect){room.x, room.y + room.height - GAP, room.width, 0}, 0.5,
                        theme->dim_text);
    } else {
        write_text(sheet, step->answer, 10, false, theme->tones[CRD_TONE_ACCENT]);
    }
    crd_rect_cut_top(&sheet->left, 2 * GAP);
}

GBytes *crd_worksheet_pdf(const CrdLesson *lesson, bool with_answers, GError **error)
{
    g_autoptr(GPtrArray) filled = crd_lesson_fill(lesson, NULL, error);
    if (!filled)
        return NULL;
    const CrdExportOptions options = {
        .format = CRD_FORMAT_PDF, .width = PAGE_WIDTH, .height = PAGE_HEIGHT};
    CrdDocument document = crd_document_begin(&options, lesson->title);
    Sheet sheet = {document.canvas, page_room, with_answers};
    const CrdTheme *theme = &sheet.canvas.theme;
    write_text(&sheet, lesson->title, 18, true, theme->text);
    write_text(&sheet, lesson->summary, 10, false, theme->dim_text);
    write_text(&sheet, with_answers ? _("With answers") : _("Name: ______________________________"),
               10, false, theme->dim_text);
    for (guint i = 0; i < lesson->steps->len; i++)
        write_step(&sheet, crd_lesson_step(lesson, i), filled->pdata[i], i + 1);
    return crd_document_end(&document, error);
}
