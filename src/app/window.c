/* The window puts its parts together, and shows whether its figures are current. */
#include "app/window.h"

#include "app/access/shortcuts.h"
#include "app/access/table-window.h"
#include "app/chart/callout.h"
#include "app/classroom/exercise-bar.h"
#include "app/classroom/lesson-actions.h"
#include "app/classroom/presentation.h"
#include "app/compat/names.h"
#include "app/edit-actions.h"
#include "app/editor/lesson-editor.h"
#include "app/export/export-actions.h"
#include "app/header/header-bar.h"
#include "app/model/brush.h"
#include "app/model/edits.h"
#include "app/page/compare-bar.h"
#include "app/page/emptied-range.h"
#include "app/page/filter-bar.h"
#include "app/page/headline.h"
#include "app/page/page-controls.h"
#include "app/page/page-split.h"
#include "app/page/page-view.h"
#include "app/page/precision-bar.h"
#include "app/page/steady-rows.h"
#include "app/preferences/preferences.h"
#include "app/replay/replay-bar.h"
#include "app/side-column/side-column.h"
#include "app/welcome/welcome.h"
#include "app/widgets/columns.h"
#include "app/widgets/dialog.h"
#include "app/widgets/digit-labels.h"
#include "app/widgets/explaining.h"
#include "app/widgets/flow.h"
#include "app/widgets/focus.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "app/widgets/wrapper.h"
#include "platform/keys.h"

#include <glib/gi18n.h>

struct _CrdWindow {
    AdwApplicationWindow parent_instance;
    CrdModel *model;
    bool presenting;
    bool filled; /* one chart fills the window, or the page makes no use of the column */

    GtkWidget *header_bar;
    GtkWidget *welcome;
    GtkWidget *stage_bar;
    CrdLessonBar *lesson_bar;
    CrdSideColumn *side_column;
    CrdFilterBar *filter_bar;
    CrdHeadline *headline;
    GtkWidget *page_controls;
    GtkWidget *page_split;
    CrdPageView *page_view;
    GtkWidget *progress_box;
    GtkProgressBar *progress_bar;
    GtkButton *progress_button;
    GtkProgressBar *refining_bar;
};

enum { PROPERTY_MODEL = 1 };

G_DEFINE_FINAL_TYPE(CrdWindow, crd_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_report(CrdWindow *self)
{
    CrdReport *report = crd_model_get_report(self->model);
    crd_page_view_show(self->page_view, self->model);

    /* Only on a change, so that the user can bring the column back beside a large chart. */
    const bool filled = (crd_report_solo(report) && !crd_report_lists_cards(report)) ||
                        crd_page_controls(report->view.question.page)->ignores_cards ||
                        crd_page_draws(report->view.question.page, &report->scenario);
    if (filled != self->filled && !self->presenting)
        gtk_widget_set_visible(GTK_WIDGET(self->side_column), !filled);
    self->filled = filled;
}

/* A frame painted just before the report arrives would put off the one that shows it. */
static gboolean hold_frame_for_report(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    enum { ONE_FRAME_MS = 16 };
    if (CRD_WINDOW(widget)->model)
        crd_model_await(CRD_WINDOW(widget)->model, ONE_FRAME_MS);
    return G_SOURCE_REMOVE;
}

static void on_status(CrdWindow *self)
{
    const CrdStatus status = crd_model_get_status(self->model);
    const bool stopped = status == CRD_STATUS_STOPPED;
    const bool stale = stopped || status == CRD_STATUS_SLOW;
    if (status == CRD_STATUS_COUNTING)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), hold_frame_for_report, NULL, NULL);
    crd_widget_set_css_class(GTK_WIDGET(self), "stale", stale);
    gtk_widget_set_visible(self->progress_box, stale);
    gtk_widget_set_visible(GTK_WIDGET(self->refining_bar), FALSE);
    if (stale) {
        gtk_progress_bar_set_fraction(self->progress_bar, crd_model_get_progress(self->model));
        gtk_progress_bar_set_text(self->progress_bar,
                                  stopped ? _("Stopped: these figures are out of date")
                                          : _("Counting…"));
        gtk_button_set_label(self->progress_button, stopped ? _("Resume") : _("Stop"));
    }
}

/* Provisional figures are the present scenario's, so only a thin line tells that more will come. */
static void on_progress(CrdWindow *self)
{
    const bool refining = crd_model_get_status(self->model) == CRD_STATUS_REFINING;
    gtk_widget_set_visible(GTK_WIDGET(self->refining_bar), refining);
    gtk_progress_bar_set_fraction(refining ? self->refining_bar : self->progress_bar,
                                  crd_model_get_progress(self->model));
}

static void on_progress_clicked(CrdWindow *self)
{
    if (crd_model_get_status(self->model) == CRD_STATUS_STOPPED)
        crd_model_resume(self->model);
    else
        crd_model_stop(self->model);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, void *data)
{
    CrdModel *model = CRD_WINDOW(widget)->model;
    if (gtk_widget_get_visible(CRD_WINDOW(widget)->welcome))
        return gtk_widget_activate_action(widget, "win.welcome", NULL);
    if (CRD_WINDOW(widget)->presenting)
        return gtk_widget_activate_action(widget, "win.present", NULL);
    if (crd_group_being_filled(G_ACTION_GROUP(widget)) != CRD_NO_GROUP)
        return gtk_widget_activate_action(widget, "win.fill-group", "i", CRD_NO_GROUP);
    if (crd_model_get_status(model) != CRD_STATUS_SLOW && !crd_awaits_exact_count(model))
        return crd_view_go_back(model);
    crd_model_stop(model);
    return TRUE;
}

/* A presentation shows them only together with the cards. */
static void show_filter_controls(CrdWindow *self)
{
    crd_filter_bar_show_controls(self->filter_bar,
                                 !self->presenting ||
                                     gtk_widget_get_visible(GTK_WIDGET(self->side_column)));
}

/* Full screen, with large type and only the question and its charts. */
static void set_presenting(GSimpleAction *action, GVariant *state, void *window)
{
    CrdWindow *self = window;
    const bool presenting = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
    self->presenting = presenting;
    gtk_widget_set_visible(self->welcome, FALSE);
    crd_widget_set_css_class(GTK_WIDGET(self), "presenting", presenting);
    gtk_widget_set_visible(self->header_bar, !presenting);
    gtk_widget_set_visible(self->stage_bar, presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->side_column), !presenting && !self->filled);
    show_filter_controls(self);
    gtk_widget_activate_action(window, "win.fill-group", "i", CRD_NO_GROUP);
    crd_page_view_set_fitted(self->page_view, presenting);
    g_object_set(self, "fullscreened", presenting, NULL);
}

static void focus_filter(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_set_visible(CRD_WINDOW(widget)->welcome, FALSE);
    crd_filter_bar_focus_entry(CRD_WINDOW(widget)->filter_bar);
}

static void crd_window_unmap(GtkWidget *widget)
{
    crd_focus_close_popover_in(widget);
    GTK_WIDGET_CLASS(crd_window_parent_class)->unmap(widget);
}

static void crd_window_dispose(GObject *object)
{
    /* The parts hold no reference to the model, so it goes after them. */
    g_autoptr(CrdModel) model = g_steal_pointer(&CRD_WINDOW(object)->model);
    if (model)
        g_signal_handlers_disconnect_by_data(model, object);
    /* The actions' data are parts, and one action holds the column. */
    g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(object));
    for (char **name = actions; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(object), *name);
    G_OBJECT_CLASS(crd_window_parent_class)->dispose(object);
}

static void crd_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    g_value_set_object(value, CRD_WINDOW(object)->model);
}

static void crd_window_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *property)
{
    CRD_WINDOW(object)->model = g_value_dup_object(value);
}

static void crd_window_class_init(CrdWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_window_dispose;
    G_OBJECT_CLASS(class)->get_property = crd_window_get_property;
    G_OBJECT_CLASS(class)->set_property = crd_window_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_MODEL,
        g_param_spec_object("model", NULL, NULL, CRD_TYPE_MODEL,
                            G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY));
    widget_class->unmap = crd_window_unmap;
    crd_name_stock_controls();
    crd_labels_keep_digit_groups();
    g_type_ensure(CRD_TYPE_CALLOUT);
    g_type_ensure(CRD_TYPE_COLUMNS);
    g_type_ensure(CRD_TYPE_COMPARE_BAR);
    g_type_ensure(CRD_TYPE_EMPTIED_RANGE);
    g_type_ensure(CRD_TYPE_ENTRY);
    g_type_ensure(CRD_TYPE_EXERCISE_BAR);
    g_type_ensure(CRD_TYPE_FILTER_BAR);
    g_type_ensure(CRD_TYPE_FLOW);
    g_type_ensure(CRD_TYPE_HEADER_BAR);
    g_type_ensure(CRD_TYPE_HEADLINE);
    g_type_ensure(CRD_TYPE_LESSON_BAR);
    g_type_ensure(CRD_TYPE_PAGE_SPLIT);
    g_type_ensure(CRD_TYPE_PAGE_VIEW);
    g_type_ensure(CRD_TYPE_REPLAY_BAR);
    g_type_ensure(CRD_TYPE_SIDE_COLUMN);
    g_type_ensure(CRD_TYPE_TOAST_OVERLAY);
    g_type_ensure(CRD_TYPE_WELCOME);
    g_type_ensure(CRD_TYPE_WRAPPER);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "window.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, header_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, welcome);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, stage_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, lesson_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, side_column);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, filter_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, headline);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_controls);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_split);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_view);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_box);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, refining_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_progress_clicked);
    gtk_widget_class_install_action(widget_class, "window.focus-filter", NULL, focus_filter);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, CRD_PRIMARY_MASK,
                                        "window.focus-filter", NULL);
    /* A binding, not an accelerator, so that an entry with the focus pastes for itself. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, CRD_PRIMARY_MASK,
                                        "win.paste-range", NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void set_column(GtkWidget *column, GVariant *state)
{
    gtk_widget_set_visible(column, g_variant_get_boolean(state));
}

static void follow_column(GtkWidget *column, GParamSpec *property, GSimpleAction *action)
{
    g_simple_action_set_state(action, g_variant_new_boolean(gtk_widget_get_visible(column)));
}

/* Not a property action, since the lesson editor takes its activation over. */
static void add_column_action(CrdWindow *self)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("side-column", NULL, g_variant_new_boolean(TRUE));
    g_signal_connect_object(action, "change-state", G_CALLBACK(set_column), self->side_column,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->side_column, "notify::visible", G_CALLBACK(follow_column), action,
                            0);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void crd_window_init(CrdWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_toplevel_set_up(GTK_WINDOW(self));
    crd_explain_labels_in(gtk_widget_get_parent(self->welcome));

    crd_focus_keep_in_sight(GTK_WINDOW(self), GTK_WIDGET(self->page_view));
    crd_keep_rows_steady(gtk_widget_get_parent(GTK_WIDGET(self->headline)),
                         GTK_WIDGET(self->page_view));
    g_signal_connect_swapped(self->side_column, "notify::visible", G_CALLBACK(show_filter_controls),
                             self);
    add_column_action(self);
    g_action_map_add_action(G_ACTION_MAP(self), crd_page_view_get_more_charts(self->page_view));
}

CrdWindow *crd_window_new(GtkApplication *application, CrdModel *model)
{
    static const GActionEntry present = {
        .name = "present", .state = "false", .change_state = set_presenting};
    static const GActionEntry dialogs[] = {
        {.name = "table", .activate = crd_table_window_show, .parameter_type = "s"},
        {.name = "shortcuts", .activate = crd_shortcuts_show},
    };
    CrdWindow *self =
        g_object_new(CRD_TYPE_WINDOW, "model", model, "application", application, NULL);
    g_signal_connect_swapped(model, "report", G_CALLBACK(on_report), self);
    g_signal_connect_swapped(model, "status", G_CALLBACK(on_status), self);
    g_signal_connect_swapped(model, "progress", G_CALLBACK(on_progress), self);
    if (crd_preferences_load())
        g_signal_connect_object(crd_preferences_load(), "changed::first-figure",
                                G_CALLBACK(crd_model_recompose), model, G_CONNECT_SWAPPED);

    g_action_map_add_action_entries(G_ACTION_MAP(self), &present, 1, self);
    crd_part_add_actions(self->header_bar, dialogs, G_N_ELEMENTS(dialogs));
    crd_add_edit_actions(CRD_PART(self->header_bar));
    crd_add_export_actions(CRD_PART(self->header_bar));
    crd_add_lesson_actions(self->lesson_bar);
    crd_add_lesson_editor(gtk_widget_get_parent(GTK_WIDGET(self->side_column)), self->lesson_bar);
    crd_add_presentation_actions(self->lesson_bar);
    CrdControlPlaces places = crd_filter_bar_get_places(self->filter_bar);
    places.over_charts = self->page_controls;
    places.beside_charts = self->page_split;
    for (int page = 0; page < CRD_N_PAGES; page++) {
        if (crd_page_controls(page)->add)
            crd_page_controls(page)->add(&places);
    }
    if (crd_model_get_report(model))
        g_signal_emit_by_name(model, "report");
    return self;
}

CrdWindowFile *crd_window_get_file(CrdWindow *self)
{
    return crd_model_get_file(self->model);
}

CrdModel *crd_window_get_model(CrdWindow *self)
{
    return self->model;
}

void crd_window_show_filter(CrdWindow *self)
{
    crd_filter_bar_show_filter(self->filter_bar);
}

CrdLessonBar *crd_window_get_lesson_bar(CrdWindow *self)
{
    return self->lesson_bar;
}
