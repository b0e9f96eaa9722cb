#include "app/editor/step-form.h"

#include "app/editor/figure-buffer.h"
#include "app/editor/step-view.h"
#include "app/files/file-task.h"
#include "app/widgets/widget.h"
#include "teach/text-pieces.h"

#include <glib/gi18n.h>

enum { TEXT_MARGIN = 6 };

static const struct {
    const char *title;
    int least_height;
} fields[CRD_N_STEP_FIELDS] = {
    {N_("Introduction"), 50},
    {N_("Question"), 32},
    {N_("Answer"), 50},
    {N_("Shown largest, if not the answer’s figure"), 32},
};

/* One count of a step, on a thread. */
typedef struct {
    CrdStepForm *form;
    CrdLessonStep step;
    CrdJob job;
    CrdMemo *memo;
    GHashTable *figures;
    char *faults[CRD_N_STEP_FIELDS];
    char *result;
} Count;

struct _CrdStepForm {
    CrdPart part;
    GtkTextView *views[CRD_N_STEP_FIELDS];
    GtkLabel *faults[CRD_N_STEP_FIELDS];
    GtkLabel *verdict;
    GtkCheckButton *page_button;
    CrdStepField active;

    CrdLessonStep step;  /* as it was last shown */
    GHashTable *figures; /* under its scenario and view */
    CrdMemo *memo;       /* NULL while a count has it */
    Count *count;        /* NULL unless one is under way */
    bool counts_again;
};

G_DEFINE_FINAL_TYPE(CrdStepForm, crd_step_form, CRD_TYPE_PART)

static CrdFigureBuffer *buffer_of(CrdStepForm *self, int field)
{
    return CRD_FIGURE_BUFFER(gtk_text_view_get_buffer(self->views[field]));
}

static GHashTable *figures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void count_clear(Count *count)
{
    crd_lesson_step_clear(&count->step);
    g_clear_pointer(&count->memo, crd_memo_free);
    g_hash_table_unref(count->figures);
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        g_free(count->faults[field]);
    g_free(count->result);
}

static void count_unref(void *count)
{
    g_rc_box_release_full(count, (GDestroyNotify)count_clear);
}

/* Figure by figure, so that one fault leaves the others readable. Returns the first fault. */
static char *count_figures(Count *count, const char *text)
{
    const CrdLessonStep *step = &count->step;
    const CrdCountSetting setting = {&step->scenario, step->view.question.player, count->memo,
                                     &count->job, &step->view};
    g_auto(GStrv) pieces = crd_text_pieces(text);
    g_autoptr(GError) error = NULL;
    for (int i = 1; pieces[i - 1] && pieces[i]; i += 2)
        g_hash_table_insert(count->figures, g_strdup(pieces[i]),
                            crd_fill_placeholders(pieces[i], &setting, error ? NULL : &error));
    if (!error)
        g_free(crd_fill_placeholders(text, &setting, &error));
    return error ? g_strdup(error->message) : NULL;
}

static bool count_step(void *data, GError **error)
{
    Count *count = data;
    bool is_faulty = false;
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++) {
        count->faults[field] = count_figures(count, crd_step_field(&count->step, field));
        is_faulty |= count->faults[field] != NULL;
    }
    if (is_faulty)
        return true;
    g_autoptr(CrdFilledStep) filled =
        crd_lesson_step_fill(&count->step, count->memo, &count->job, error);
    count->result = filled ? g_strdup(filled->result) : NULL;
    return filled != NULL;
}

static void show_figures(CrdStepForm *self)
{
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        crd_figure_buffer_show_figures(buffer_of(self, field), self->figures);
}

static void show_count(CrdStepForm *self, const Count *count, const GError *error)
{
    g_hash_table_unref(self->figures);
    self->figures = g_hash_table_ref(count->figures);
    show_figures(self);
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++) {
        crd_label_show(self->faults[field], count->faults[field]);
        crd_widget_set_description(self->views[field],
                                   count->faults[field] ? count->faults[field] : "");
    }
    g_autofree char *result = NULL;
    if (*count->step.question && count->result)
        result = *count->result ? g_strdup_printf(_("Reveal shows %s"), count->result)
                                : g_strdup(_("Reveal has no figure to show yet"));
    crd_label_show(self->verdict, error ? error->message : result);
    crd_widget_set_css_class(GTK_WIDGET(self->verdict), "error", error != NULL);
}

static void start_count(CrdStepForm *self);

static void on_counted(void *data, const GError *error)
{
    Count *count = data;
    CrdStepForm *self = count->form;
    self->memo = g_steal_pointer(&count->memo);
    g_clear_pointer(&self->count, count_unref);
    if (!crd_job_stopped(&count->job))
        show_count(self, count, error);
    if (self->counts_again)
        start_count(self);
}

static void start_count(CrdStepForm *self)
{
    self->counts_again = self->count != NULL;
    if (self->count)
        return;
    self->count = g_rc_box_new0(Count);
    self->count->form = self;
    self->count->step = crd_lesson_step_copy(&self->step);
    self->count->memo = g_steal_pointer(&self->memo);
    self->count->figures = figures_new();
    crd_file_task_run(
        crd_part_window(self),
        &(CrdFileTask){count_step, NULL, on_counted, g_rc_box_acquire(self->count), count_unref});
}

static void stop_count(CrdStepForm *self)
{
    if (self->count)
        atomic_store(&self->count->job.stop, true);
    self->counts_again = false;
}

static void forget_figures(CrdStepForm *self)
{
    stop_count(self);
    g_hash_table_remove_all(self->figures);
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        crd_label_show(self->faults[field], NULL);
    crd_label_show(self->verdict, NULL);
}

static void follow_draft(CrdStepForm *self)
{
    const CrdLessonStep *step = crd_lesson_draft_get_step(crd_part_draft(self));
    gtk_widget_set_visible(GTK_WIDGET(self), step != NULL);
    if (!step) {
        stop_count(self);
        return;
    }
    const bool is_other = !crd_scenario_equal(&step->scenario, &self->step.scenario) ||
                          !crd_view_equal(&step->view, &self->step.view);
    crd_lesson_step_clear(&self->step);
    self->step = crd_lesson_step_copy(step);
    gtk_check_button_set_active(self->page_button, step->reveals_page);
    bool is_reworded = false;
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        is_reworded |=
            crd_figure_buffer_set_text(buffer_of(self, field), crd_step_field(step, field));
    if (is_other)
        forget_figures(self);
    /* Not while a buffer is telling of the user's own edit. */
    if (is_other || is_reworded)
        show_figures(self);
    start_count(self);
}

static void on_edited(CrdStepForm *self, CrdFigureBuffer *buffer)
{
    g_autofree char *text = crd_figure_buffer_dup_text(buffer);
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++) {
        if (buffer == buffer_of(self, field) && crd_lesson_draft_get_step(crd_part_draft(self)))
            crd_lesson_draft_set_text(crd_part_draft(self), field, text);
    }
}

static void on_page_toggled(CrdStepForm *self)
{
    crd_lesson_draft_set_reveals_page(crd_part_draft(self),
                                      gtk_check_button_get_active(self->page_button));
}

static void on_focus_entered(CrdStepForm *self, GtkEventController *focus)
{
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++) {
        if (gtk_event_controller_get_widget(focus) == GTK_WIDGET(self->views[field]))
            self->active = field;
    }
}

static bool has_figure(const char *text)
{
    g_auto(GStrv) pieces = crd_text_pieces(text);
    return pieces[1] != NULL;
}

/* Whether the figure that comes next is the one that Reveal shows largest. */
static bool awaits_result(CrdStepForm *self)
{
    return self->active == CRD_STEP_RESULT
               ? !has_figure(self->step.result)
               : self->active == CRD_STEP_ANSWER && !*self->step.result &&
                     !has_figure(self->step.answer);
}

void crd_step_form_insert(CrdStepForm *self, const char *placeholder, const CrdMarkId *mark)
{
    if (mark && awaits_result(self))
        crd_step_point_at(self, mark);
    crd_lesson_draft_end_typing(crd_part_draft(self));
    crd_figure_buffer_insert(buffer_of(self, self->active), placeholder);
    crd_lesson_draft_end_typing(crd_part_draft(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->views[self->active]));
}

void crd_step_form_begin(CrdStepForm *self)
{
    self->active = CRD_STEP_TEXT;
    gtk_widget_grab_focus(GTK_WIDGET(self->views[self->active]));
}

static GtkLabel *append_label(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "visible", *text != '\0', "xalign", 0.0, "wrap",
                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_widget_add_css_class(label, "hint");
    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static gboolean measure_again(GtkWidget *view, GdkFrameClock *clock, void *data)
{
    gtk_widget_queue_resize(view);
    return G_SOURCE_REMOVE;
}

/* A text view wraps its lines only as it is allocated, when it is too late to ask for more room. */
static void on_lines_wrapped(GtkWidget *view, GtkAdjustment *scroll)
{
    if (gtk_adjustment_get_upper(scroll) > gtk_adjustment_get_page_size(scroll))
        gtk_widget_add_tick_callback(view, measure_again, NULL, NULL);
}

static void append_field(CrdStepForm *self, GtkBox *box, GtkTextTagTable *tags, int field)
{
    g_autoptr(CrdFigureBuffer) buffer = crd_figure_buffer_new(tags);
    g_signal_connect_object(buffer, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    GtkWidget *view = g_object_new(
        GTK_TYPE_TEXT_VIEW, "buffer", buffer, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
        "left-margin", TEXT_MARGIN, "right-margin", TEXT_MARGIN, "top-margin", TEXT_MARGIN,
        "bottom-margin", TEXT_MARGIN, "height-request", fields[field].least_height, NULL);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), "changed",
                            G_CALLBACK(on_lines_wrapped), view, G_CONNECT_SWAPPED);
    crd_widget_set_name(view, _(fields[field].title));
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus_entered), self);
    gtk_widget_add_controller(view, focus);

    append_label(box, _(fields[field].title), "field-title");
    gtk_box_append(box, g_object_new(GTK_TYPE_FRAME, "child", view, NULL));
    self->views[field] = GTK_TEXT_VIEW(view);
    self->faults[field] = append_label(box, "", "error");
}

static void crd_step_form_start(CrdPart *part)
{
    crd_part_follow_draft(part, G_CALLBACK(follow_draft));
}

static void crd_step_form_unroot(GtkWidget *widget)
{
    stop_count(CRD_STEP_FORM(widget));
    GTK_WIDGET_CLASS(crd_step_form_parent_class)->unroot(widget);
}

static void crd_step_form_finalize(GObject *object)
{
    CrdStepForm *self = CRD_STEP_FORM(object);
    crd_lesson_step_clear(&self->step);
    g_hash_table_unref(self->figures);
    g_clear_pointer(&self->memo, crd_memo_free);
    g_clear_pointer(&self->count, count_unref);
    G_OBJECT_CLASS(crd_step_form_parent_class)->finalize(object);
}

static void crd_step_form_class_init(CrdStepFormClass *class)
{
    class->parent_class.start = crd_step_form_start;
    GTK_WIDGET_CLASS(class)->unroot = crd_step_form_unroot;
    G_OBJECT_CLASS(class)->finalize = crd_step_form_finalize;
}

static void crd_step_form_init(CrdStepForm *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    g_autoptr(GtkTextTagTable) tags = gtk_text_tag_table_new();
    for (int field = 0; field < CRD_N_STEP_FIELDS; field++)
        append_field(self, box, tags, field);
    self->verdict = append_label(box, "", "field-title");
    self->page_button =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Reveal the whole page"), "tooltip-text",
                     _("Even Where a Later Step Asks About It"), NULL);
    g_signal_connect_swapped(self->page_button, "toggled", G_CALLBACK(on_page_toggled), self);
    gtk_box_append(box, GTK_WIDGET(self->page_button));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    self->step.scenario = (CrdScenario)CRD_SCENARIO_INIT;
    self->figures = figures_new();
    self->memo = crd_memo_new();
}
