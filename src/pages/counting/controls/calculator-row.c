#include "pages/counting/controls/calculator-row.h"

#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "notation/calculator.h"
#include "platform/startup.h"
#include "words/big-numbers.h"

#include <glib/gi18n.h>

enum { MILLISECONDS_PER_PROGRESS = 250 };

/* Its task owns it. The thread fills in the texts, since writing a huge number also takes time. */
typedef struct {
    CrdJob job;
    char *text;
    char *summary;
    char *exact;
} Calculation;

struct _CrdCalculatorRow {
    AdwBin parent_instance;
    Calculation *running; /* the newest, until it answers */
    guint progress_timer;
    char *exact;

    CrdEntry *calculator_entry;
    GtkLabel *calculator_result;
    GtkWidget *copy_button;
};

G_DEFINE_FINAL_TYPE(CrdCalculatorRow, crd_calculator_row, ADW_TYPE_BIN)

static void calculation_free(Calculation *calculation)
{
    g_free(calculation->text);
    g_free(calculation->summary);
    g_free(calculation->exact);
    g_free(calculation);
}

static void calculate(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Calculation *calculation = data;
    GError *error = NULL;
    mpq_t value;
    mpq_init(value);
    const CrdNumberMarks marks = {crd_thousands_mark(), crd_decimal_mark()};
    if (crd_calculate_with(calculation->text, marks, value, &calculation->job, &error)) {
        calculation->summary = crd_write_result(value);
        calculation->exact = crd_write_exact(value);
        g_task_return_boolean(task, TRUE);
    } else {
        g_task_return_error(task, error);
    }
    mpq_clear(value);
}

/* Not selectable while the text changes, as digit-labels.h requires. */
static void show_line(const CrdCalculatorRow *self, const char *text, bool selectable)
{
    gtk_label_set_selectable(self->calculator_result, FALSE);
    gtk_label_set_text(self->calculator_result, text);
    gtk_label_set_selectable(self->calculator_result, selectable);
}

/* With neither a result nor a fault, the line says what can be typed. */
static void show_outcome(CrdCalculatorRow *self, const Calculation *done, const GError *error)
{
    g_autofree char *fault = crd_entry_show_fault(self->calculator_entry, error);
    const char *remark = fault ? fault : _("Exact, with + − × ÷ ^ n! C(n,k) and P(n,k)");
    GtkWidget *result = GTK_WIDGET(self->calculator_result);
    show_line(self, done ? done->summary : remark, done != NULL);
    crd_widget_set_tooltip(result, done ? done->summary : fault);
    crd_widget_set_css_class(result, "heading", done != NULL);
    crd_widget_set_css_class(result, "hint", !done);
    crd_widget_set_css_class(result, "error", fault != NULL);
    crd_widget_set_css_class(result, "pending", false);
    g_free(self->exact);
    self->exact = done ? g_strdup(done->exact) : NULL;
    gtk_widget_set_sensitive(self->copy_button, done != NULL);
}

static void on_calculated(GObject *source, GAsyncResult *result, void *row)
{
    CrdCalculatorRow *self = row;
    const Calculation *calculation = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    const bool answered = g_task_propagate_boolean(G_TASK(result), &error);
    /* A stopped one may have outlived the row. */
    if (crd_job_stopped(&calculation->job))
        return;
    self->running = NULL;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    show_outcome(self, answered ? calculation : NULL, error);
}

static void stop(CrdCalculatorRow *self)
{
    if (self->running)
        atomic_store(&self->running->job.stop, true);
    self->running = NULL;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
}

static gboolean show_progress(void *row)
{
    const CrdCalculatorRow *self = row;
    const int percent = (int)(100 * atomic_load(&self->running->job.progress));
    g_autofree char *text =
        g_strdup_printf(_("Calculating: %d%% done. Change the expression to stop"), percent);
    show_line(self, text, false);
    return G_SOURCE_CONTINUE;
}

static void on_typed(CrdCalculatorRow *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->calculator_entry));
    stop(self);
    if (text[strspn(text, " \t")] == '\0') {
        show_outcome(self, NULL, NULL);
        return;
    }
    crd_widget_set_css_class(GTK_WIDGET(self->calculator_result), "pending", true);
    g_clear_pointer(&self->exact, g_free);
    self->running = g_new0(Calculation, 1);
    self->running->text = g_strdup(text);
    self->progress_timer = g_timeout_add(MILLISECONDS_PER_PROGRESS, show_progress, self);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_calculated, self);
    g_task_set_task_data(task, self->running, (GDestroyNotify)calculation_free);
    g_task_run_in_thread(task, calculate);
}

static void on_copy_clicked(CrdCalculatorRow *self)
{
    if (self->exact)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->exact);
}

static void crd_calculator_row_dispose(GObject *object)
{
    stop(CRD_CALCULATOR_ROW(object));
    g_clear_pointer(&CRD_CALCULATOR_ROW(object)->exact, g_free);
    G_OBJECT_CLASS(crd_calculator_row_parent_class)->dispose(object);
}

static void crd_calculator_row_class_init(CrdCalculatorRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_calculator_row_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "calculator-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdCalculatorRow, calculator_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdCalculatorRow, calculator_result);
    gtk_widget_class_bind_template_child(widget_class, CrdCalculatorRow, copy_button);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_copy_clicked);
}

static void crd_calculator_row_init(CrdCalculatorRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    show_outcome(self, NULL, NULL);
}
