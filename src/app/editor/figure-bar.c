#include "app/editor/figure-bar.h"

#include "app/chart/chart-view.h"
#include "app/editor/step-view.h"
#include "app/model/edits.h"
#include "app/page/headline.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "teach/mark-counts.h"

#include <glib/gi18n.h>
#include <string.h>

enum { NOT_POINTING = -1 };

struct _CrdFigureBar {
    CrdPart part;
    int form; /* a CrdPointedForm, or NOT_POINTING */

    GtkLabel *prompt;
    GtkWidget *headline_button;
    GtkPopover *formula_popover;
    GtkEditable *formula_entry;
    GtkLabel *formula_fault;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(CrdFigureBar, crd_figure_bar, CRD_TYPE_PART)

static void set_form(CrdFigureBar *self, int form)
{
    const bool pointing = form != NOT_POINTING;
    self->form = form;
    crd_part_set_action_state(self, "point-for", g_variant_new_int32(form));
    crd_part_enable_action(self, "take-figure", pointing);
    gtk_label_set_text(self->prompt, pointing ? _("Now click a bar, a cell or")
                                              : _("Insert a figure from the page"));
    gtk_widget_set_visible(self->headline_button, pointing);
    crd_widget_set_css_class(GTK_WIDGET(crd_part_window(self)), "pointing", pointing);
}

static void stop_pointing(CrdFigureBar *self)
{
    if (self->form != NOT_POINTING && crd_part_window(self))
        set_form(self, NOT_POINTING);
}

static void point_for(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdFigureBar *self = part;
    const int form = g_variant_get_int32(parameter);
    if (form == self->form || form < 0 || form >= CRD_N_POINTED_FORMS ||
        !gtk_widget_get_mapped(part)) {
        stop_pointing(self);
        return;
    }
    if (!crd_step_is_on_show(self))
        crd_tell(self, _("Figures come from the step’s own view, so it is shown again"));
    crd_show_step(self);
    set_form(self, form);
}

static CrdShare share_of(const CrdReport *report, const CrdMarkId *id)
{
    if (!*id->chart.text)
        return crd_headline_figure(&report->caption);
    const CrdChart *chart = g_str_equal(id->chart.text, CRD_CHART_GRID)
                                ? report->grid
                                : crd_report_find_chart(report, id->chart.text);
    const int index = chart ? crd_chart_find_mark(chart, id->key) : -1;
    return index < 0 ? (CrdShare){0} : crd_mark_figure(crd_chart_mark(chart, index));
}

/* A mark with no chart is the headline. */
static void take(CrdFigureBar *self, CrdMarkId mark)
{
    if (!crd_model_is_answered(self->part.model)) {
        crd_tell(self, _("Counting…"));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *placeholder = crd_pointed_placeholder(
        &mark, share_of(crd_model_get_report(self->part.model), &mark), self->form, &error);
    crd_tell_error(self, error);
    if (!placeholder)
        return;
    stop_pointing(self);
    g_signal_emit(self, picked_signal, 0, placeholder, &mark);
}

static void take_figure(GSimpleAction *action, GVariant *mark, void *part)
{
    take(part, crd_mark_of_target(mark));
}

/* Before the charts see the press, which would otherwise paint the grid or change the filter. */
static void on_window_pressed(CrdFigureBar *self, int n_presses, double x, double y,
                              GtkGesture *click)
{
    GtkWidget *window = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    GtkWidget *picked =
        self->form == NOT_POINTING ? NULL : gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
    if (!picked || gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON))
        return;
    GtkWidget *chart = gtk_widget_get_ancestor(picked, CRD_TYPE_CHART_VIEW);
    const graphene_point_t pressed = {(float)x, (float)y};
    graphene_point_t at;
    CrdMarkWidget *mark =
        chart && gtk_widget_compute_point(window, chart, &pressed, &at)
            ? crd_chart_view_mark_at(CRD_CHART_VIEW(chart), (double)at.x, (double)at.y)
            : NULL;
    if (!mark && !gtk_widget_get_ancestor(picked, CRD_TYPE_HEADLINE))
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    take(self, mark ? *crd_mark_widget_get_id(mark) : (CrdMarkId){0});
}

static gboolean on_window_key(CrdFigureBar *self, guint key)
{
    const bool ends = key == GDK_KEY_Escape && self->form != NOT_POINTING;
    if (ends)
        stop_pointing(self);
    return ends;
}

static void on_formula_given(CrdFigureBar *self)
{
    const CrdLessonStep *step = crd_lesson_draft_get_step(crd_part_draft(self));
    const char *formula = gtk_editable_get_text(self->formula_entry);
    g_autofree char *placeholder = g_strconcat("{", formula, "}", NULL);
    g_autoptr(GError) error = NULL;
    if (strpbrk(formula, "{}"))
        crd_fail(&error, _("A formula has no braces"));
    else
        crd_check_placeholders(placeholder, &step->scenario, step->view.question.player, &error);
    crd_label_show(self->formula_fault, error ? error->message : NULL);
    if (error)
        return;
    gtk_editable_set_text(self->formula_entry, "");
    gtk_popover_popdown(self->formula_popover);
    g_signal_emit(self, picked_signal, 0, placeholder, NULL);
}

static void follow_step(CrdFigureBar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self),
                           crd_lesson_draft_get_step(crd_part_draft(self)) != NULL);
    if (self->form != NOT_POINTING && !crd_step_is_on_show(self))
        stop_pointing(self);
}

static void watch_window(CrdFigureBar *self, GtkEventController *controller, const char *signal,
                         GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(crd_part_window(self)), controller);
}

static void crd_figure_bar_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "point-for", .activate = point_for, .parameter_type = "i", .state = "-1"},
        {.name = "take-figure", .activate = take_figure, .parameter_type = "(ss)"},
    };
    CrdFigureBar *self = CRD_FIGURE_BAR(part);
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    set_form(self, NOT_POINTING);
    watch_window(self, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed",
                 G_CALLBACK(on_window_pressed));
    watch_window(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_window_key));
    g_signal_connect(self, "unmap", G_CALLBACK(stop_pointing), NULL);
    crd_part_follow(part, "changed", G_CALLBACK(follow_step));
    crd_part_follow_draft(part, G_CALLBACK(follow_step));
}

static void crd_figure_bar_class_init(CrdFigureBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_figure_bar_start;
    picked_signal = g_signal_new("picked", CRD_TYPE_FIGURE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "figure-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdFigureBar, prompt);
    gtk_widget_class_bind_template_child(widget_class, CrdFigureBar, headline_button);
    gtk_widget_class_bind_template_child(widget_class, CrdFigureBar, formula_popover);
    gtk_widget_class_bind_template_child(widget_class, CrdFigureBar, formula_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdFigureBar, formula_fault);
    gtk_widget_class_bind_template_callback(widget_class, on_formula_given);
}

static void crd_figure_bar_init(CrdFigureBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
