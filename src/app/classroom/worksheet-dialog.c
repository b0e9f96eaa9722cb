#include "app/classroom/worksheet-dialog.h"

#include "app/export/print.h"
#include "app/files/file-dialog.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

enum { PROGRESS_MS = 100, USUAL_SHEETS = 24, LARGEST_FRESH_SEED = 9999 };

struct _CrdWorksheetDialog {
    AdwWindow parent_instance;
    CrdLesson *lesson;        /* NULL for a class set */
    CrdWorksheetOrder *order; /* the one under way */
    guint progress_timer;
    CrdWorksheet *previewed;
    CrdPaper previewed_paper;

    GtkWidget *save_button;
    GtkWidget *print_button;
    GtkWidget *preview;
    GtkWidget *choices;
    GtkWidget *class_choices;
    GtkGrid *topic_grid;
    GtkCheckButton *topic_checks[CRD_N_TOPICS];
    GtkSpinButton *sheets_spin;
    GtkSpinButton *questions_spin;
    GtkSpinButton *seed_spin;
    GtkCheckButton *answers_check;
    GtkDropDown *paper_choice;
    GtkLabel *outcome;
    GtkProgressBar *making_bar;
};

G_DEFINE_FINAL_TYPE(CrdWorksheetDialog, crd_worksheet_dialog, ADW_TYPE_WINDOW)

static CrdWorksheetChoices choices_of(CrdWorksheetDialog *self)
{
    CrdWorksheetChoices choices = {
        self->lesson,
        {.seed = (uint32_t)gtk_spin_button_get_value(self->seed_spin),
         .n_sheets = gtk_spin_button_get_value_as_int(self->sheets_spin),
         .n_questions = gtk_spin_button_get_value_as_int(self->questions_spin),
         .with_key = gtk_check_button_get_active(self->answers_check)},
        gtk_drop_down_get_selected(self->paper_choice) == 0 ? CRD_PAPER_A4 : CRD_PAPER_LETTER};
    for (int topic = 0; topic < CRD_N_TOPICS; topic++)
        choices.set.topics |= gtk_check_button_get_active(self->topic_checks[topic]) << topic;
    return choices;
}

static gboolean show_progress(void *data)
{
    CrdWorksheetDialog *self = data;
    gtk_widget_set_visible(GTK_WIDGET(self->making_bar), TRUE);
    gtk_progress_bar_set_fraction(self->making_bar, crd_worksheet_order_progress(self->order));
    return G_SOURCE_CONTINUE;
}

static void stop_order(CrdWorksheetDialog *self)
{
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->order, crd_worksheet_order_stop);
}

static void set_ready(CrdWorksheetDialog *self, bool ready)
{
    gtk_widget_set_sensitive(self->save_button, ready);
    gtk_widget_set_sensitive(self->print_button, ready);
}

static void tell(CrdWorksheetDialog *self, const char *words, bool is_fault)
{
    gtk_label_set_text(self->outcome, words);
    crd_widget_set_css_class(GTK_WIDGET(self->outcome), "error", is_fault);
}

static void place_order(CrdWorksheetDialog *self, const CrdWorksheetChoices *choices,
                        const char *path, CrdWorksheetMade made)
{
    stop_order(self);
    self->order = crd_worksheet_order(GTK_WINDOW(self), choices, path, made, self);
    self->progress_timer = g_timeout_add(PROGRESS_MS, show_progress, self);
}

/* False if it has failed, which the dialog then tells. */
static bool finish_order(CrdWorksheetDialog *self, const GError *error)
{
    stop_order(self);
    gtk_widget_set_visible(GTK_WIDGET(self->making_bar), FALSE);
    gtk_widget_set_sensitive(self->choices, TRUE);
    set_ready(self, true);
    if (error)
        tell(self, error->message, true);
    return !error;
}

static void on_previewed(void *data, CrdHandout *handout, const GError *error)
{
    CrdWorksheetDialog *self = data;
    g_clear_pointer(&self->previewed, crd_worksheet_free);
    gtk_widget_queue_draw(self->preview);
    if (!finish_order(self, error))
        return;
    self->previewed_paper = choices_of(self).paper;
    self->previewed = crd_worksheet_new(handout, self->previewed_paper);
    const int pages = crd_worksheet_n_pages(self->previewed) / (int)handout->sheets->len;
    tell(self,
         crd_figure(self->lesson
                        ? ngettext("It takes %d page.", "It takes %d pages.", pages)
                        : ngettext("A sheet takes %d page. The same seed gives the same sheets.",
                                   "A sheet takes %d pages. The same seed gives the same sheets.",
                                   pages),
                    pages)
             .text,
         false);
}

static void refresh(CrdWorksheetDialog *self)
{
    CrdWorksheetChoices choices = choices_of(self);
    if (!self->lesson && !choices.set.topics) {
        finish_order(self, NULL);
        set_ready(self, false);
        tell(self, _("Choose at least one topic."), true);
        g_clear_pointer(&self->previewed, crd_worksheet_free);
        gtk_widget_queue_draw(self->preview);
        return;
    }
    /* With a second sheet, the first has its number. */
    choices.set.n_sheets = MIN(choices.set.n_sheets, 2);
    choices.set.with_key = choices.set.with_key && self->lesson;
    place_order(self, &choices, NULL, on_previewed);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const CrdWorksheetDialog *self = data;
    if (!self->previewed)
        return;
    const CrdPaper paper = self->previewed_paper;
    const double scale = MIN((double)width / paper.width, (double)height / paper.height);
    cairo_translate(cr, (width - scale * paper.width) / 2, (height - scale * paper.height) / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, paper.width, paper.height);
    cairo_fill(cr);
    crd_worksheet_draw(self->previewed, 0, cr);
}

static void make_whole(CrdWorksheetDialog *self, const char *path, CrdWorksheetMade made)
{
    /* What is typed in a spin button counts, even before the focus has left it. */
    gtk_spin_button_update(self->sheets_spin);
    gtk_spin_button_update(self->questions_spin);
    gtk_spin_button_update(self->seed_spin);
    const CrdWorksheetChoices choices = choices_of(self);
    gtk_widget_set_sensitive(self->choices, FALSE);
    set_ready(self, false);
    place_order(self, &choices, path, made);
}

static void on_saved(void *data, CrdHandout *handout, const GError *error)
{
    if (!finish_order(data, error))
        return;
    crd_tell(gtk_window_get_transient_for(data), _("The worksheet is saved"));
    gtk_window_close(data);
}

void crd_worksheet_dialog_save(CrdWorksheetDialog *self, const char *path)
{
    make_whole(self, path, on_saved);
}

static void on_file_chosen(GtkWindow *dialog, const char *path, void *data)
{
    crd_worksheet_dialog_save(CRD_WORKSHEET_DIALOG(dialog), path);
}

static void on_save(CrdWorksheetDialog *self)
{
    const CrdWorksheetChoices choices = choices_of(self);
    const char *title = self->lesson ? self->lesson->title : crd_topics_title(choices.set.topics);
    const char *ending = self->lesson && choices.set.with_key ? _(" (answers).pdf") : ".pdf";
    g_autofree char *name = crd_suggest_file_name(title, _("Worksheet"), ending);
    crd_ask_for_file(GTK_WINDOW(self), &(CrdFileQuestion){.title = _("Export the Worksheet"),
                                                          .save_name = name,
                                                          .extension = ".pdf",
                                                          .chosen = on_file_chosen});
}

/* The dialog stays, so that a cancelled print loses no choice. */
static void on_ready_to_print(void *data, CrdHandout *handout, const GError *error)
{
    if (!finish_order(data, error))
        return;
    g_autoptr(GtkPrintOperation) operation =
        crd_worksheet_print_operation_new(handout, choices_of(data).paper);
    crd_print_ask(operation, gtk_window_get_transient_for(data));
}

static void on_print(CrdWorksheetDialog *self)
{
    make_whole(self, NULL, on_ready_to_print);
}

static void on_fresh_seed(CrdWorksheetDialog *self)
{
    gtk_spin_button_set_value(self->seed_spin, g_random_int_range(1, LARGEST_FRESH_SEED + 1));
}

/* From here on no order would report back. */
static void crd_worksheet_dialog_unrealize(GtkWidget *widget)
{
    CrdWorksheetDialog *self = CRD_WORKSHEET_DIALOG(widget);
    stop_order(self);
    GTK_WIDGET_CLASS(crd_worksheet_dialog_parent_class)->unrealize(widget);
}

static void crd_worksheet_dialog_finalize(GObject *object)
{
    CrdWorksheetDialog *self = CRD_WORKSHEET_DIALOG(object);
    g_clear_pointer(&self->lesson, crd_lesson_unref);
    g_clear_pointer(&self->previewed, crd_worksheet_free);
    G_OBJECT_CLASS(crd_worksheet_dialog_parent_class)->finalize(object);
}

static void crd_worksheet_dialog_class_init(CrdWorksheetDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unrealize = crd_worksheet_dialog_unrealize;
    G_OBJECT_CLASS(class)->finalize = crd_worksheet_dialog_finalize;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "worksheet-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, print_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, class_choices);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, topic_grid);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, sheets_spin);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, questions_spin);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, seed_spin);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, answers_check);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, paper_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, outcome);
    gtk_widget_class_bind_template_child(widget_class, CrdWorksheetDialog, making_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_print);
    gtk_widget_class_bind_template_callback(widget_class, on_fresh_seed);
}

static void set_up_spin(GtkSpinButton *spin, double least, double most, double value)
{
    gtk_spin_button_configure(spin, gtk_adjustment_new(value, least, most, 1, 10, 0), 1, 0);
    crd_widget_ignore_wheel(GTK_WIDGET(spin));
}

static void crd_worksheet_dialog_init(CrdWorksheetDialog *self)
{
    enum { ROWS = (CRD_N_TOPICS + 1) / 2 };
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        GtkWidget *check = gtk_check_button_new_with_label(_(crd_topic_info(topic)->title));
        self->topic_checks[topic] = GTK_CHECK_BUTTON(check);
        gtk_grid_attach(self->topic_grid, check, topic / ROWS, topic % ROWS, 1, 1);
    }
    set_up_spin(self->sheets_spin, 1, CRD_MOST_SHEETS, USUAL_SHEETS);
    set_up_spin(self->questions_spin, 1, CRD_MOST_QUESTIONS, CRD_USUAL_QUESTIONS);
    set_up_spin(self->seed_spin, 0, G_MAXUINT32, 0);
    on_fresh_seed(self);
    gtk_drop_down_set_selected(self->paper_choice, crd_usual_paper().width != CRD_PAPER_A4.width);
}

static void on_choice(CrdWorksheetDialog *self)
{
    if (gtk_widget_get_realized(GTK_WIDGET(self)))
        refresh(self);
}

static void follow(CrdWorksheetDialog *self, void *source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(on_choice), self, G_CONNECT_SWAPPED);
}

static void present(CrdWorksheetDialog *self, GtkWindow *window)
{
    crd_dialog_attach(GTK_WINDOW(self), window);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++)
        follow(self, self->topic_checks[topic], "toggled");
    follow(self, self->sheets_spin, "value-changed");
    follow(self, self->questions_spin, "value-changed");
    follow(self, self->seed_spin, "value-changed");
    follow(self, self->answers_check, "toggled");
    follow(self, self->paper_choice, "notify::selected");
    gtk_widget_grab_focus(self->save_button);
    gtk_window_present(GTK_WINDOW(self));
    refresh(self);
}

void crd_worksheet_dialog_show(GtkWindow *window, CrdLesson *lesson, bool with_answers)
{
    CrdWorksheetDialog *self =
        g_object_new(CRD_TYPE_WORKSHEET_DIALOG, "title", _("Worksheet"), NULL);
    self->lesson = crd_lesson_ref(lesson);
    gtk_widget_set_visible(self->class_choices, FALSE);
    g_object_set(self->answers_check, "label", _("With _answers"), "active", (gboolean)with_answers,
                 NULL);
    present(self, window);
}

void crd_class_set_dialog_show(GtkWindow *window, CrdTopicSet topics)
{
    CrdWorksheetDialog *self =
        g_object_new(CRD_TYPE_WORKSHEET_DIALOG, "title", _("Class Set"), NULL);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++)
        gtk_check_button_set_active(self->topic_checks[topic], (topics >> topic & 1) != 0);
    g_object_set(self->answers_check, "label", _("With an _answer key"), "active", TRUE, NULL);
    present(self, window);
}
