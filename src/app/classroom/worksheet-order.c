#include "app/classroom/worksheet-order.h"

#include "app/files/file-task.h"
#include "platform/files.h"

#include <math.h>

struct CrdWorksheetOrder {
    CrdWorksheetChoices choices;
    char *path;
    CrdWorksheetMade made;
    void *data;
    CrdJob job;
    CrdHandout *handout;
};

static void order_free(void *data)
{
    g_autofree CrdWorksheetOrder *order = data;
    g_clear_pointer(&order->choices.lesson, crd_lesson_unref);
    g_clear_pointer(&order->handout, crd_handout_unref);
    g_free(order->path);
}

static bool make(void *data, GError **error)
{
    CrdWorksheetOrder *order = data;
    const CrdWorksheetChoices *choices = &order->choices;
    order->handout = choices->lesson ? crd_lesson_handout(choices->lesson, choices->set.with_key,
                                                          &order->job, error)
                                     : crd_class_set_handout(&choices->set, &order->job, error);
    g_autoptr(GBytes) pdf = order->handout && order->path
                                ? crd_worksheet_pdf(order->handout, choices->paper, error)
                                : NULL;
    if (crd_job_stopped(&order->job)) {
        g_clear_error(error);
        return true;
    }
    return order->path ? pdf && crd_file_replace(order->path, pdf, error) : order->handout != NULL;
}

static void on_made(void *data, const GError *error)
{
    const CrdWorksheetOrder *order = data;
    if (!crd_job_stopped(&order->job))
        order->made(order->data, error ? NULL : order->handout, error);
}

CrdWorksheetOrder *crd_worksheet_order(GtkWindow *window, const CrdWorksheetChoices *choices,
                                       const char *path, CrdWorksheetMade made, void *data)
{
    CrdWorksheetOrder *order = g_new0(CrdWorksheetOrder, 1);
    order->choices = *choices;
    order->choices.lesson = choices->lesson ? crd_lesson_ref(choices->lesson) : NULL;
    order->path = g_strdup(path);
    order->made = made;
    order->data = data;
    crd_file_task_run(window, &(CrdFileTask){make, NULL, on_made, order, order_free});
    return order;
}

void crd_worksheet_order_stop(CrdWorksheetOrder *order)
{
    order->job.stop = true;
}

double crd_worksheet_order_progress(const CrdWorksheetOrder *order)
{
    return order->job.progress;
}

CrdPaper crd_usual_paper(void)
{
    return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? CRD_PAPER_LETTER
                                                                            : CRD_PAPER_A4;
}

typedef struct {
    CrdHandout *handout;
    CrdWorksheet *worksheet; /* once the paper is known */
    double scale;
} Printing;

static void printing_free(void *data, GClosure *closure)
{
    g_autofree Printing *printing = data;
    crd_handout_unref(printing->handout);
    g_clear_pointer(&printing->worksheet, crd_worksheet_free);
}

/* Paper that is narrower than A4 gets a smaller copy, not longer paragraphs. */
static void begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
    const double width = gtk_print_context_get_width(context);
    const double height = gtk_print_context_get_height(context);
    printing->scale = fmin(1, fmin(width, height) / CRD_PAPER_A4.width);
    g_clear_pointer(&printing->worksheet, crd_worksheet_free);
    printing->worksheet =
        crd_worksheet_new(printing->handout, (CrdPaper){(int)round(width / printing->scale),
                                                        (int)round(height / printing->scale)});
    gtk_print_operation_set_n_pages(operation, crd_worksheet_n_pages(printing->worksheet));
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Printing *printing)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_scale(cr, printing->scale, printing->scale);
    crd_worksheet_draw(printing->worksheet, page, cr);
}

GtkPrintOperation *crd_worksheet_print_operation_new(CrdHandout *handout, CrdPaper paper)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    GtkPaperSize *size = gtk_paper_size_new(
        paper.width == CRD_PAPER_LETTER.width ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    gtk_page_setup_set_paper_size(setup, size);
    gtk_paper_size_free(size);
    g_object_set(operation, "default-page-setup", setup, "embed-page-setup", TRUE, "job-name",
                 handout->title, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, NULL);
    Printing *printing = g_new0(Printing, 1);
    printing->handout = crd_handout_ref(handout);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), printing);
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page), printing, printing_free,
                          0);
    return operation;
}
