/* The window puts its parts together, and shows whether its figures are current. */
#include "window.h"

#include "access/access-actions.h"
#include "access/names.h"
#include "chart/callout.h"
#include "chart/chart-menus.h"
#include "chart/screen.h"
#include "classroom/deal-bar.h"
#include "classroom/lesson-actions.h"
#include "classroom/presentation.h"
#include "counting/counting-controls.h"
#include "export/export-actions.h"
#include "files/file-actions.h"
#include "files/recent-files.h"
#include "hits/hits-controls.h"
#include "model/edits.h"
#include "page/compare-bar.h"
#include "page/filter-bar.h"
#include "page/headline.h"
#include "page/page-view.h"
#include "side-column/range-actions.h"
#include "side-column/side-column.h"
#include "widgets/columns.h"
#include "widgets/flow.h"
#include "widgets/toast.h"
#include "widgets/wrapper.h"
#include "window-actions.h"

#include <glib/gi18n.h>

struct _CrdWindow {
    AdwApplicationWindow parent_instance;
    CrdModel *model;
    AdwToast *toast; /* the one on show, which the next replaces */
    bool presenting;
    bool filled; /* one chart fills the window */

    GtkWidget *header_bar;
    AdwWindowTitle *file_heading;
    GMenu *recent_menu;
    GtkWidget *stage_bar;
    GtkMenuButton *lessons_button;
    CrdLessonBar *lesson_bar;
    AdwToastOverlay *toasts;
    GtkMenuButton *deck_button;
    GtkBox *page_switcher;
    GtkMenuButton *page_button; /* in its place, where the header is too narrow for it */
    GtkMenuButton *export_button;
    CrdSideColumn *side_column;
    CrdFilterBar *filter_bar;
    CrdHeadline *headline;
    GtkBox *page_controls; /* each shows itself when its page does */
    CrdPageView *page_view;
    GtkWidget *progress_box;
    GtkProgressBar *progress_bar;
    GtkButton *progress_button;
    GMenuModel *deck_menu;
    GtkMenuButton *main_button;
    GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE(CrdWindow, crd_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_changed(CrdWindow *self)
{
    const bool full_deck = crd_model_get_scenario(self->model)->deck == CRD_DECK_FULL;
    const char *deck = full_deck ? _("52 cards") : _("36 cards");
    if (g_strcmp0(deck, gtk_menu_button_get_label(self->deck_button)) != 0)
        gtk_menu_button_set_label(self->deck_button, deck);
    const char *page = _(crd_page_info(crd_model_get_view(self->model)->page)->title);
    if (g_strcmp0(page, gtk_menu_button_get_label(self->page_button)) != 0)
        gtk_menu_button_set_label(self->page_button, page);
}

static void on_report(CrdWindow *self)
{
    CrdReport *report = crd_model_get_report(self->model);
    crd_page_view_show(self->page_view, report);

    /* Only on a change, so that the user can bring the column back beside a large chart. */
    const bool filled = *report->view.solo.text && !crd_report_lists_cards(report);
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
    if (stale) {
        gtk_progress_bar_set_fraction(self->progress_bar, crd_model_get_progress(self->model));
        gtk_progress_bar_set_text(self->progress_bar,
                                  stopped ? _("Stopped: these figures are out of date")
                                          : _("Counting…"));
        gtk_button_set_label(self->progress_button, stopped ? _("Resume") : _("Stop"));
    }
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
    if (CRD_WINDOW(widget)->presenting)
        return gtk_widget_activate_action(widget, "win.present", NULL);
    if (crd_model_get_status(model) != CRD_STATUS_SLOW)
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

static void focus_filter(GtkWidget *widget, const char *action, GVariant *parameter)
{
    crd_filter_bar_focus_entry(CRD_WINDOW(widget)->filter_bar);
}

static void on_main_menu(GtkMenuButton *button, void *window)
{
    crd_recent_files_fill(CRD_WINDOW(window)->recent_menu);
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, CRD_WINDOW(window)->main_menu);
}

/* GTK 4.8 leaves the focus inside a menu that closes from a submenu, where it swallows every key.
 */
static void rescue_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
    if (menu && !gtk_widget_get_visible(menu) &&
        !gtk_widget_grab_focus(gtk_widget_get_parent(menu)))
        gtk_window_set_focus(window, NULL);
}

static void crd_window_dispose(GObject *object)
{
    /* The parts hold no reference to the model, so it goes after them. */
    g_autoptr(CrdModel) model = g_steal_pointer(&CRD_WINDOW(object)->model);
    if (model)
        g_signal_handlers_disconnect_by_data(model, object);
    G_OBJECT_CLASS(crd_window_parent_class)->dispose(object);
}

static void crd_window_class_init(CrdWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_window_dispose;
    crd_name_stock_controls();
    g_type_ensure(CRD_TYPE_CALLOUT);
    g_type_ensure(CRD_TYPE_COLUMNS);
    g_type_ensure(CRD_TYPE_FILTER_BAR);
    g_type_ensure(CRD_TYPE_FLOW);
    g_type_ensure(CRD_TYPE_HEADLINE);
    g_type_ensure(CRD_TYPE_LESSON_BAR);
    g_type_ensure(CRD_TYPE_PAGE_VIEW);
    g_type_ensure(CRD_TYPE_SIDE_COLUMN);
    g_type_ensure(CRD_TYPE_WRAPPER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/cardinality/Cardinality/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, header_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, file_heading);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, stage_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, lessons_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, lesson_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, deck_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_switcher);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, side_column);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, filter_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, headline);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_controls);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, page_view);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_box);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, progress_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, deck_menu);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, CrdWindow, main_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_progress_clicked);
    gtk_widget_class_install_action(widget_class, "window.focus-filter", NULL, focus_filter);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                        "window.focus-filter", NULL);
    /* A binding, not an accelerator, so that an entry with the focus pastes for itself. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK,
                                        "win.paste-range", NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void offer_pages(GtkMenuButton *button, void *data)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    for (int page = 0; page < CRD_N_PAGES; page++) {
        g_autofree char *action = g_strconcat("win.page::", crd_page_info(page)->name, NULL);
        g_menu_append(menu, _(crd_page_info(page)->title), action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void crd_window_init(CrdWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(self->deck_button, self->deck_menu);
    /* Without a compositor, a menu's shadow would be a black frame. */
    crd_widget_set_css_class(GTK_WIDGET(self), "no-shadows",
                             !gdk_display_is_composited(gtk_widget_get_display(GTK_WIDGET(self))));
    for (int page = 0; page < CRD_N_PAGES; page++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(crd_page_info(page)->title));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", crd_page_info(page)->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.page");
        gtk_box_append(self->page_switcher, button);
    }
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(rescue_focus), NULL);
    gtk_menu_button_set_create_popup_func(self->main_button, on_main_menu, self, NULL);
    gtk_menu_button_set_create_popup_func(self->page_button, offer_pages, NULL, NULL);
    crd_menu_button_offer_export(self->export_button, "");

    g_signal_connect_swapped(self->side_column, "notify::visible", G_CALLBACK(show_filter_controls),
                             self);
    g_autoptr(GPropertyAction) column =
        g_property_action_new("side-column", self->side_column, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(column));
}

CrdWindow *crd_window_new(GtkApplication *application, CrdModel *model)
{
    CrdWindow *self =
        g_object_new(CRD_TYPE_WINDOW, "application", application, "title", "Cardinality", NULL);
    self->model = g_object_ref(model);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(model, "report", G_CALLBACK(on_report), self);
    g_signal_connect_swapped(model, "status", G_CALLBACK(on_status), self);
    crd_window_add_actions(self);
    crd_window_add_export_actions(self);
    crd_window_add_file_actions(self, self->file_heading);
    crd_window_add_access_actions(self);
    crd_window_add_range_actions(self);
    crd_window_add_lesson_actions(self, self->lessons_button);
    crd_window_add_presentation_actions(self);
    crd_lesson_bar_bind(self->lesson_bar, model);
    crd_side_column_bind(self->side_column, model);
    crd_filter_bar_bind(self->filter_bar, model);
    crd_headline_bind(self->headline, model);
    gtk_box_append(self->page_controls, crd_compare_bar_new(self));
    gtk_box_append(self->page_controls, crd_deal_bar_new(self));
    gtk_box_append(self->page_controls, crd_hits_controls_new(self));
    gtk_box_append(self->page_controls, crd_counting_controls_new(model));
    on_changed(self);
    if (crd_model_get_report(model))
        g_signal_emit_by_name(model, "report");
    return self;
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

void crd_window_set_presenting(CrdWindow *self, bool presenting)
{
    self->presenting = presenting;
    crd_widget_set_css_class(GTK_WIDGET(self), "presenting", presenting);
    gtk_widget_set_visible(self->header_bar, !presenting);
    gtk_widget_set_visible(self->stage_bar, presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->side_column), !presenting && !self->filled);
    show_filter_controls(self);
    crd_page_view_set_fitted(self->page_view, presenting);
    g_object_set(self, "fullscreened", presenting, NULL);
}

static void forget_toast(CrdWindow *self)
{
    self->toast = NULL;
}

void crd_window_tell(CrdWindow *self, const char *message)
{
    crd_window_show_toast(self, crd_toast_new(message));
}

void crd_window_show_toast(CrdWindow *self, AdwToast *toast)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    self->toast = toast;
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void crd_window_tell_error(CrdWindow *self, const GError *error)
{
    if (error)
        crd_window_tell(self, error->message);
}
