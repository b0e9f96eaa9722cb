#include "app/library/library.h"

#include "app/compat/compat.h"
#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/library/library-browser.h"
#include "app/library/library-form.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/range-name.h"
#include "notation/range-reader.h"
#include "platform/keys.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

#define CRD_TYPE_LIBRARY_WINDOW (crd_library_window_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryWindow, crd_library_window, CRD, LIBRARY_WINDOW, AdwWindow)

struct _CrdLibraryWindow {
    AdwWindow parent_instance;
    CrdModel *model;
    CrdRangeLibrary *library;
    GFileMonitor *monitor; /* NULL where the system has none to give */
    guint quiet_timer;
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

/* Stays until it is dismissed, after any earlier notice that has not been. */
static void show_notice(CrdLibraryWindow *self, const char *message)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->notice);
    if (!gtk_widget_get_visible(self->notice_box))
        gtk_text_buffer_set_text(buffer, "", 0);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_insert(buffer, &end, message, -1);
    gtk_widget_set_visible(self->notice_box, TRUE);
}

static void on_notice_dismissed(CrdLibraryWindow *self)
{
    gtk_widget_set_visible(self->notice_box, FALSE);
}

static void show_list_page(CrdLibraryWindow *self)
{
    gtk_stack_set_visible_child_name(self->pages, "list");
    crd_library_browser_focus_search(self->browser);
}

/* Unless it has been edited since the form took it. */
static void name_saved_range(CrdLibraryWindow *self, const char *text, const char *name)
{
    if (!self->model ||
        !g_str_equal(text, crd_written_range_text(crd_model_get_range(self->model))))
        return;
    g_auto(CrdScenario) draft = crd_model_draft(self->model);
    crd_scenario_title_range(&draft, crd_model_get_view(self->model)->question.player, name);
    crd_model_edit(self->model, &draft, NULL, NULL);
}

static void tell_change(CrdLibraryWindow *self, const CrdLibraryTask *task)
{
    if (task->to) {
        const guint last = g_strv_length(task->to) - 1;
        if (task->verb == CRD_LIBRARY_SAVE)
            name_saved_range(self, task->text, task->to[last]);
        show_list_page(self);
        crd_library_browser_open(self->browser, (CrdLibraryPath)task->to, last);
        crd_tell(self, task->took_away ? _("Replaced “%s”") : _("Saved as “%s”"), task->to[last]);
    } else if (task->verb == CRD_LIBRARY_DELETE) {
        crd_tell(self, _("Deleted “%s”"), task->from[g_strv_length(task->from) - 1]);
    } else if (task->verb == CRD_LIBRARY_UNDO) {
        crd_toast_withdraw(self->toasts);
    } else if (task->verb == CRD_LIBRARY_IMPORT) {
        g_autofree char *folder = crd_range_library_import_folder(task->ini->path);
        show_notice(self, task->summary);
        crd_library_browser_open(self->browser, (const char *[]){folder, NULL}, 1);
    }
    if (task->took_away && (task->from || task->to))
        crd_toast_offer(self, _("Undo"), "library.undo");
}

static void on_done(void *data, const GError *error)
{
    const CrdLibraryTask *task = data;
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(task->owner);
    const bool already_told = task->verb == CRD_LIBRARY_READ && self->unusable;
    if (task->verb == CRD_LIBRARY_READ)
        self->unusable = error != NULL;
    crd_library_browser_set_entries(self->browser, task->entries);
    if (!error)
        tell_change(self, task);
    else if (task->to)
        crd_library_form_show_error(self->form, error);
    else if (!already_told)
        show_notice(self, error->message);
    if (task->notices)
        show_notice(self, task->notices);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.save", !self->unusable);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.import", !self->unusable);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.undo", task->can_undo);
    if (task->then)
        gtk_widget_activate_action(GTK_WIDGET(self), task->then, NULL);
}

/* Takes over what the task points to. */
static void run(CrdLibraryWindow *self, const CrdLibraryTask *wanted)
{
    CrdLibraryTask *task = g_memdup2(wanted, sizeof *wanted);
    task->library = self->library;
    task->owner = g_object_ref(G_OBJECT(self));
    crd_file_task_run(GTK_WINDOW(self), &(CrdFileTask){crd_library_task_work, NULL, on_done, task,
                                                       crd_library_task_free});
}

static void on_file_quiet(void *data)
{
    CrdLibraryWindow *self = data;
    self->quiet_timer = 0;
    if (gtk_widget_get_realized(GTK_WIDGET(self)))
        run(self, &(CrdLibraryTask){.verb = CRD_LIBRARY_READ});
}

/* One change comes as several events. Waiting for the last keeps a file that an editor is still
 * writing from being taken for damaged. */
static void on_file_event(CrdLibraryWindow *self, GFile *file, GFile *other,
                          GFileMonitorEvent event)
{
    enum { QUIET_MS = 50 };
    g_clear_handle_id(&self->quiet_timer, g_source_remove);
    if (event != G_FILE_MONITOR_EVENT_CHANGED)
        self->quiet_timer = g_timeout_add_once(QUIET_MS, on_file_quiet, self);
}

static void on_model_changed(CrdLibraryWindow *self)
{
    const CrdSeat seat = crd_model_get_view(self->model)->question.player;
    /* TRANSLATORS: %s is a seat's name, such as “Opponent”. */
    g_autofree char *subtitle = g_strdup_printf(
        _("Seat: %s"), crd_seat_title(crd_model_get_scenario(self->model), seat).text);
    adw_window_title_set_subtitle(self->window_title, subtitle);
    crd_library_browser_set_deck(self->browser, crd_model_get_scenario(self->model)->deck);
}

static void load(CrdLibraryWindow *self, const CrdLibraryItem *item)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->model);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    const CrdSeat seat = crd_model_get_view(self->model)->question.player;
    if (crd_restore_player_range(item->text, seat, &draft, notices, &error))
        crd_scenario_title_range(&draft, seat, item->path[g_strv_length(item->path) - 1]);
    if (error || !crd_model_edit(self->model, &draft, NULL, &error)) {
        crd_tell(self, _("Cannot load “%s”: %s"), item->title, error->message);
        return;
    }
    g_autofree char *joined = g_strjoinv("\n", (char **)notices->pdata);
    if (*joined)
        crd_tell(self, _("Loaded “%s”. %s"), item->title, joined);
    else
        crd_tell(self, _("Loaded “%s”"), item->title);
}

static void go_to_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    show_list_page(CRD_LIBRARY_WINDOW(widget));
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
    const CrdWrittenRange *range = crd_model_get_range(self->model);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->form));
    crd_library_form_start_saving(self->form, crd_library_browser_get_entries(self->browser),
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
    crd_library_form_start_moving(self->form, crd_library_browser_get_entries(self->browser),
                                  (CrdLibraryPlace){path, is_folder});
}

static void delete_place(CrdAlert *question, const char *response, GVariant *place)
{
    CrdLibraryTask task = {.verb = CRD_LIBRARY_DELETE};
    gboolean is_folder = FALSE;
    g_variant_get(place, "(^asb)", &task.from, &is_folder);
    task.from_folder = is_folder;
    run(CRD_LIBRARY_WINDOW(crd_compat_get_parent(question)), &task);
}

static void release_place(void *place, GClosure *closure)
{
    g_variant_unref(place);
}

/* Undo alone would not outlast the window. */
static void ask_to_delete(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree const char **path = NULL;
    gboolean is_folder = FALSE;
    g_variant_get(parameter, "(^a&sb)", &path, &is_folder);
    g_autofree char *name = crd_printable_line(path[crd_library_path_length(path) - 1]);
    CrdAlert *question = crd_question_new(
        GTK_WINDOW(widget),
        is_folder ? _("Delete the Folder and Its Ranges?") : _("Delete the Range?"), name);
    crd_question_offer(question, "delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_data(question, "response::delete", G_CALLBACK(delete_place),
                          g_variant_ref(parameter), release_place, 0);
    crd_compat_present(question);
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    run(CRD_LIBRARY_WINDOW(widget), &(CrdLibraryTask){.verb = CRD_LIBRARY_UNDO});
}

static void on_import_chosen(GtkWindow *window, const char *path, void *library)
{
    gtk_window_present(library);
    show_list_page(library);
    run(library, &(CrdLibraryTask){.verb = CRD_LIBRARY_IMPORT, .text = g_strdup(path)});
}

static void ask_for_import(GtkWidget *widget, const char *action, GVariant *parameter)
{
    crd_ask_for_file(gtk_window_get_transient_for(GTK_WINDOW(widget)),
                     &(CrdFileQuestion){.title = _("Import an Equilab Library"),
                                        .chosen = on_import_chosen,
                                        .data = widget});
}

static void crd_library_window_dispose(GObject *object)
{
    CrdLibraryWindow *self = CRD_LIBRARY_WINDOW(object);
    g_clear_handle_id(&self->quiet_timer, g_source_remove);
    if (self->monitor)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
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
    gtk_widget_class_install_action(class, "library.list", NULL, go_to_list);
    gtk_widget_class_install_action(class, "library.up", NULL, go_up);
    gtk_widget_class_add_binding_action(class, GDK_KEY_s, CRD_PRIMARY_MASK, "library.save", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_z, CRD_PRIMARY_MASK, "library.undo", NULL);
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
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "library.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, window_title);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, notice_box);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, browser);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryWindow, form);
    gtk_widget_class_bind_template_callback(widget_class, on_notice_dismissed);
    gtk_widget_class_bind_template_callback(widget_class, load);
    gtk_widget_class_bind_template_callback(widget_class, run);
    gtk_widget_class_bind_template_callback(widget_class, leave);
    install_actions(widget_class);
}

static void crd_library_window_init(CrdLibraryWindow *self)
{
    g_autofree char *path = crd_range_library_default_file();
    self->library = crd_range_library_new(path);
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_toplevel_set_up(GTK_WINDOW(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.undo", FALSE);

    /* A folder that does not exist would only be polled. If it cannot be made, saving says so. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_event), self,
                                G_CONNECT_SWAPPED);
}

/* Closing only hides the library, so that its changes can still be undone. */
static CrdLibraryWindow *present(CrdPart *part, const char *then)
{
    GtkWindow *window = crd_part_window(part);
    CrdLibraryWindow *self = crd_dialog_find(window, CRD_TYPE_LIBRARY_WINDOW);
    if (!self) {
        self = g_object_new(CRD_TYPE_LIBRARY_WINDOW, NULL);
        crd_compat_attach_window(GTK_WINDOW(self), window);
        self->model = g_object_ref(part->model);
        g_signal_connect_object(self->model, "changed", G_CALLBACK(on_model_changed), self,
                                G_CONNECT_SWAPPED);
        on_model_changed(self);
    }
    /* A fault whose notice was dismissed is told again. */
    self->unusable = self->unusable && gtk_widget_get_visible(self->notice_box);
    run(self, &(CrdLibraryTask){.verb = CRD_LIBRARY_READ, .then = then});
    show_list_page(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

void crd_library_present(GSimpleAction *action, GVariant *parameter, void *part)
{
    present(part, NULL);
}

void crd_library_present_saving(GSimpleAction *action, GVariant *parameter, void *part)
{
    present(part, "library.save");
}

void crd_library_import(CrdPart *part, CrdTextFile *taken)
{
    run(present(part, NULL), &(CrdLibraryTask){.verb = CRD_LIBRARY_IMPORT, .ini = taken});
}
