#include "app/library/library.h"

#include "app/files/file-dialog.h"
#include "app/files/file-watch.h"
#include "app/library/library-browser.h"
#include "app/library/library-form.h"
#include "app/library/library-messages.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/toplevel.h"
#include "notation/range-reader.h"

#include <glib/gi18n.h>

#define CRD_TYPE_LIBRARY_WINDOW (crd_library_window_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryWindow, crd_library_window, CRD, LIBRARY_WINDOW, AdwWindow)

#define WINDOW_KEY "crd-library"

struct _CrdLibraryWindow {
    AdwWindow parent_instance;
    CrdModel *model;
    CrdRangeLibrary *library;
    CrdFileWatch *watch;
    bool unusable; /* the file could not be read when last tried */

    AdwWindowTitle *window_title;
    CrdToastOverlay *toasts;
    GtkWidget *notice_box;
    GtkTextView *notice;
    GtkStack *pages;
    CrdLibraryBrowser *browser;
    CrdLibraryForm *form;
};

G_DEFINE_FINAL_TYPE(CrdLibraryWindow, crd_library_window, ADW_TYPE_WINDOW)

/* Telling ------------------------------------------------------------------------------------- */

/* Stays until it is dismissed, after any earlier notice that has not been. */
static void show_notice(CrdLibraryWindow *self, const char *message)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->notice);
    if (!gtk_widget_get_visible(self->notice_box))
        gtk_text_buffer_set_text(buffer, "", 0);
    crd_library_append_line(buffer, message);
    gtk_widget_show(self->notice_box);
}

static void on_notice_dismissed(CrdLibraryWindow *self)
{
    gtk_widget_hide(self->notice_box);
}

G_GNUC_PRINTF(2, 3)
static void tell(CrdLibraryWindow *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    crd_toast_show(self->toasts, message);
}

static void tell_with_undo(CrdLibraryWindow *self, const char *format, const char *name)
{
    tell(self, format, name);
    crd_toast_offer(self->toasts, _("Undo"), "library.undo");
}

/* Following ----------------------------------------------------------------------------------- */

/* Follows anything that reads or changes the library. */
static void show_outcome(CrdLibraryWindow *self, const GError *error)
{
    g_autofree char *notices = crd_range_library_take_notices(self->library);
    if (error)
        show_notice(self, error->message);
    if (notices)
        show_notice(self, notices);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.undo",
                                  crd_range_library_n_undoable(self->library) > 0);
    crd_library_browser_refresh(self->browser);
}

static void reload(CrdLibraryWindow *self)
{
    g_autoptr(GError) error = NULL;
    const bool already_told = self->unusable;
    self->unusable = !crd_range_library_refresh(self->library, &error);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.save", !self->unusable);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.import", !self->unusable);
    show_outcome(self, already_told ? NULL : error);
}

static void on_file_changed(void *window)
{
    reload(window);
}

static void show_list_page(CrdLibraryWindow *self)
{
    gtk_stack_set_visible_child_name(self->pages, "list");
    crd_library_browser_focus_search(self->browser);
}

static void on_model_changed(CrdLibraryWindow *self)
{
    adw_window_title_set_subtitle(self->window_title,
                                  crd_model_get_view(self->model)->question.player == CRD_YOU
                                      ? _("For your range")
                                      : _("For the opponent’s range"));
    crd_library_browser_set_deck(self->browser, crd_model_get_scenario(self->model)->deck);
}

/* Actions ------------------------------------------------------------------------------------- */

static void load(CrdLibraryWindow *self, const CrdLibraryItem *item)
{
    g_auto(CrdScenario) draft = crd_scenario_copy(crd_model_get_scenario(self->model));
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    const CrdSeat seat = crd_model_get_view(self->model)->question.player;
    if (!crd_restore_player_range(item->text, seat, &draft, notices, &error) ||
        !crd_model_edit(self->model, &draft, NULL, &error)) {
        tell(self, _("Cannot load “%s”: %s"), item->title, error->message);
        return;
    }
    g_autofree char *joined = g_strjoinv("\n", (char **)notices->pdata);
    if (*joined)
        tell(self, _("Loaded “%s”. %s"), item->title, joined);
    else
        tell(self, _("Loaded “%s”"), item->title);
}

static void on_form_finished(CrdLibraryWindow *self, CrdLibraryPath path, gboolean replaced)
{
    show_list_page(self);
    if (path) {
        const size_t last = crd_library_path_length(path) - 1;
        crd_library_browser_open(self->browser, path, last);
        if (replaced)
            tell_with_undo(self, _("Replaced “%s”"), path[last]);
        else
            tell(self, _("Saved as “%s”"), path[last]);
    }
    show_outcome(self, NULL);
}

static void go_up(GtkWidget *widget, const char *action, GVariant *parameter)
{
    crd_library_browser_go_up(CRD_LIBRARY_WINDOW(widget)->browser);
}

/* Leaves the innermost thing: the form, the search, or the window. */
static void leave(CrdLibraryWindow *self)
{
    if (gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->form))
        show_list_page(self);
    else if (!crd_library_browser_end_search(self->browser))
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, void *data)
{
    leave(CRD_LIBRARY_WINDOW(widget));
    return TRUE;
}

static void start_saving(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(widget);
    const CrdScenario *scenario = crd_model_get_scenario(self->model);
    const CrdWrittenRange *range =
        scenario->players[crd_model_get_view(self->model)->question.player].range;
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->form));
    crd_library_form_start_saving(self->form, self->library,
                                  crd_library_browser_get_folder(self->browser),
                                  range ? range->text : "random");
}

static void start_moving(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(widget);
    g_autofree const char **path = NULL;
    gboolean is_folder = FALSE;
    g_variant_get(parameter, "(^a&sb)", &path, &is_folder);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->form));
    crd_library_form_start_moving(self->form, self->library, (CrdLibraryPlace){path, is_folder});
}

static void delete_place(GtkWindow *question, const char *response, GVariant *parameter)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(gtk_window_get_transient_for(question));
    g_autofree const char **path = NULL;
    gboolean is_folder = FALSE;
    g_variant_get(parameter, "(^a&sb)", &path, &is_folder);
    g_autoptr(GError) error = NULL;
    if (crd_range_library_delete(self->library, (CrdLibraryPlace){path, is_folder}, &error))
        tell_with_undo(self, _("Deleted “%s”"), path[crd_library_path_length(path) - 1]);
    show_outcome(self, error);
}

/* Undo alone would not outlast the window. */
static void ask_to_delete(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree const char **path = NULL;
    gboolean is_folder = FALSE;
    g_variant_get(parameter, "(^a&sb)", &path, &is_folder);
    g_autofree char *name = crd_printable_line(path[crd_library_path_length(path) - 1]);
    AdwMessageDialog *question = crd_question_new(
        GTK_WINDOW(widget),
        is_folder ? _("Delete the Folder and Its Ranges?") : _("Delete the Range?"), name);
    crd_question_offer(question, "delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(question), "crd-place", g_variant_ref(parameter),
                           (GDestroyNotify)g_variant_unref);
    g_signal_connect(question, "response::delete", G_CALLBACK(delete_place), parameter);
    gtk_window_present(GTK_WINDOW(question));
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(widget);
    g_autoptr(GError) error = NULL;
    if (crd_range_library_undo(self->library, &error))
        crd_toast_withdraw(self->toasts);
    show_outcome(self, error);
}

static void on_import_chosen(CrdWindow *window, const char *path, void *data)
{
    crd_library_import(window, path);
}

static void ask_for_import(GtkWidget *widget, const char *action, GVariant *parameter)
{
    crd_ask_for_file(
        CRD_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(widget))),
        &(CrdFileQuestion){.title = _("Import an Equilab Library"), .chosen = on_import_chosen});
}

/* The window ---------------------------------------------------------------------------------- */

static void crd_library_window_dispose(GObject *object)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(object);
    g_clear_pointer(&self->watch, crd_file_watch_free);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(crd_library_window_parent_class)->dispose(object);
}

static void crd_library_window_finalize(GObject *object)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(object);
    crd_range_library_free(self->library);
    G_OBJECT_CLASS(crd_library_window_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "library.save", NULL, start_saving);
    gtk_widget_class_install_action(class, "library.rename", "(asb)", start_moving);
    gtk_widget_class_install_action(class, "library.delete", "(asb)", ask_to_delete);
    gtk_widget_class_install_action(class, "library.undo", NULL, undo);
    gtk_widget_class_install_action(class, "library.import", NULL, ask_for_import);
    gtk_widget_class_install_action(class, "library.up", NULL, go_up);
    gtk_widget_class_add_binding_action(class, GDK_KEY_s, GDK_CONTROL_MASK, "library.save", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_z, GDK_CONTROL_MASK, "library.undo", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Up, GDK_ALT_MASK, "library.up", NULL);
    gtk_widget_class_add_binding(class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void crd_library_window_class_init(CrdLibraryWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_library_window_dispose;
    G_OBJECT_CLASS(class)->finalize = crd_library_window_finalize;
    g_type_ensure(CRD_TYPE_LIBRARY_BROWSER);
    g_type_ensure(CRD_TYPE_LIBRARY_FORM);
    g_type_ensure(CRD_TYPE_TOAST_OVERLAY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/cardinality/Cardinality/library.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, window_title);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, notice_box);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, browser);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, form);
    gtk_widget_class_bind_template_callback(widget_class, on_notice_dismissed);
    gtk_widget_class_bind_template_callback(widget_class, load);
    gtk_widget_class_bind_template_callback(widget_class, on_form_finished);
    gtk_widget_class_bind_template_callback(widget_class, leave);
    install_actions(widget_class);
}

static void crd_library_window_init(CrdLibraryWindow *self)
{
    g_autofree char *path = crd_range_library_default_file();
    self->library = crd_range_library_new(path);
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_toplevel_set_up(GTK_WINDOW(self));
    crd_library_browser_bind(self->browser, self->library);
    self->watch = crd_file_watch_new(path, on_file_changed, self);
}

/* Closing only hides the library, so that its changes can still be undone. */
static CrdLibraryWindow *present(CrdWindow *window)
{
    CrdLibraryWindow *self = g_object_get_data(G_OBJECT(window), WINDOW_KEY);
    if (!self) {
        self = g_object_new(CRD_TYPE_LIBRARY_WINDOW, "transient-for", window, NULL);
        self->model = g_object_ref(crd_window_get_model(window));
        g_signal_connect_object(self->model, "changed", G_CALLBACK(on_model_changed), self,
                                G_CONNECT_SWAPPED);
        on_model_changed(self);
        g_object_set_data(G_OBJECT(window), WINDOW_KEY, self);
    }
    /* A fault whose notice was dismissed is told again. */
    self->unusable = self->unusable && gtk_widget_get_visible(self->notice_box);
    reload(self);
    show_list_page(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

void crd_library_present(CrdWindow *window)
{
    present(window);
}

void crd_library_present_saving(CrdWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(present(window)), "library.save", NULL);
}

void crd_library_import(CrdWindow *window, const char *path)
{
    CrdLibraryWindow *self = present(window);
    g_autoptr(GError) error = NULL;
    CrdLibraryImport import = {0};
    g_autoptr(CrdTextFile) ini = crd_text_file_read(path, &error);
    if (ini && crd_range_library_import(self->library, ini, &import, &error)) {
        g_autofree char *summary = crd_library_describe_import(&import);
        g_autofree char *folder = crd_range_library_import_folder(path);
        show_notice(self, summary);
        crd_library_browser_open(self->browser, (const char *[]){folder, NULL}, 1);
    }
    show_outcome(self, error);
}
