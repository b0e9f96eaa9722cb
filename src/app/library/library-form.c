#include "app/library/library-form.h"

#include "app/library/library-item.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdLibraryForm {
    AdwBin parent_instance;
    GPtrArray *folders; /* the paths that the drop-down offers */
    char *text;         /* the range to save, or NULL when moving */
    GStrv source;       /* what to move */
    bool source_is_folder;

    GtkLabel *heading;
    GtkLabel *subject;
    GtkEditable *name_entry;
    GtkDropDown *folder_choice;
    GtkEditable *new_folder_entry;
    GtkLabel *form_message;
    GtkButton *accept_button;
    GtkWidget *replace_button;
};

G_DEFINE_FINAL_TYPE(CrdLibraryForm, crd_library_form, ADW_TYPE_BIN)

static char *trimmed_text(GtkEditable *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static GStrv chosen_path(CrdLibraryForm *self)
{
    g_autofree char *new_folder = trimmed_text(self->new_folder_entry);
    g_autofree char *name = trimmed_text(self->name_entry);
    g_autoptr(GStrvBuilder) path = g_strv_builder_new();
    g_strv_builder_addv(path,
                        self->folders->pdata[gtk_drop_down_get_selected(self->folder_choice)]);
    if (*new_folder)
        g_strv_builder_add(path, new_folder);
    g_strv_builder_add(path, name);
    return g_strv_builder_end(path);
}

void crd_library_form_show_error(CrdLibraryForm *self, const GError *error)
{
    const bool can_replace = self->text && g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    crd_label_show(self->form_message, error ? error->message : NULL);
    gtk_widget_set_visible(self->replace_button, can_replace);
}

static void submit(CrdLibraryForm *self, CrdLibraryClash clash)
{
    const CrdLibraryTask task = {.verb = self->text ? CRD_LIBRARY_SAVE : CRD_LIBRARY_MOVE,
                                 .from = g_strdupv(self->source),
                                 .from_folder = self->source_is_folder,
                                 .to = chosen_path(self),
                                 .text = g_strdup(self->text),
                                 .clash = clash};
    g_signal_emit_by_name(self, "submitted", &task);
}

static void on_accept(CrdLibraryForm *self)
{
    submit(self, CRD_LIBRARY_KEEP_OLD);
}

static void on_replace(CrdLibraryForm *self)
{
    submit(self, CRD_LIBRARY_REPLACE_OLD);
}

/* Replace is an answer about one name, so it goes when the name changes. */
static void on_edited(CrdLibraryForm *self)
{
    crd_library_form_show_error(self, NULL);
}

static void forget_task(CrdLibraryForm *self)
{
    g_clear_pointer(&self->folders, g_ptr_array_unref);
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->source, g_strfreev);
}

static void crd_library_form_finalize(GObject *object)
{
    forget_task(CRD_LIBRARY_FORM(object));
    G_OBJECT_CLASS(crd_library_form_parent_class)->finalize(object);
}

static void crd_library_form_class_init(CrdLibraryFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_library_form_finalize;
    g_signal_new("submitted", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "library-form.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, heading);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, subject);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, name_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, folder_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, new_folder_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, form_message);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, accept_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryForm, replace_button);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, on_replace);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void crd_library_form_init(CrdLibraryForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void start(CrdLibraryForm *self, const GPtrArray *entries, CrdLibraryPath folder,
                  const char *name)
{
    forget_task(self);
    self->folders = crd_library_list_folders(entries);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    guint selected = 0;
    for (guint i = 0; i < self->folders->len; i++) {
        g_autofree char *title = crd_library_path_describe(self->folders->pdata[i]);
        gtk_string_list_append(titles, i ? title : _("Top level"));
        if (g_strv_equal(self->folders->pdata[i], folder))
            selected = i;
    }
    gtk_drop_down_set_model(self->folder_choice, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->folder_choice, selected);
    gtk_editable_set_text(self->new_folder_entry, "");
    gtk_editable_set_text(self->name_entry, name);
    crd_library_form_show_error(self, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->name_entry));
}

void crd_library_form_start_saving(CrdLibraryForm *self, const GPtrArray *entries,
                                   CrdLibraryPath folder, const char *text)
{
    start(self, entries, folder, "");
    self->text = g_strdup(text);
    gtk_label_set_text(self->heading, _("Save the Range"));
    gtk_label_set_text(self->subject, text);
    gtk_button_set_label(self->accept_button, _("Save"));
}

void crd_library_form_start_moving(CrdLibraryForm *self, const GPtrArray *entries,
                                   CrdLibraryPlace place)
{
    const size_t last = crd_library_path_length(place.path) - 1;
    g_auto(GStrv) folder = crd_library_path_new(place.path, last, NULL);
    g_autofree char *subject = crd_library_path_describe(place.path);
    start(self, entries, (CrdLibraryPath)folder, place.path[last]);
    self->source = g_strdupv((char **)place.path);
    self->source_is_folder = place.is_folder;
    gtk_label_set_text(self->heading, place.is_folder ? _("Rename or Move the Folder")
                                                      : _("Rename or Move the Range"));
    gtk_label_set_text(self->subject, subject);
    gtk_button_set_label(self->accept_button, _("Apply"));
}
