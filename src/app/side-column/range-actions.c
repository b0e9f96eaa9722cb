#include "app/side-column/range-actions.h"

#include "app/files/file-dialog.h"
#include "app/library/library.h"
#include "app/model/edits.h"
#include "app/side-column/range-chooser.h"
#include "app/widgets/toast.h"
#include "notation/equilab.h"
#include "notation/hand-history.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/text.h"

#include <glib/gi18n.h>

bool crd_offer_hand_history(CrdPart *part, const char *text)
{
    if (!crd_is_hand_history(text))
        return false;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return gtk_widget_activate_action(GTK_WIDGET(part), "win.open-history-text", "s", valid);
}

static void use_text(CrdPart *part, const char *text)
{
    if (text && crd_offer_hand_history(part, text))
        return;
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    if (!text || !*crd_text_skip_space(text))
        crd_fail(&error, _("There is no text to read as a range"));
    else if (!crd_edit_range(crd_part_model(part), text, NULL, notices, &error))
        crd_error_locate(&error, _("The range"), text);
    if (error && text && crd_offer_ranges(part, text, _("The range")))
        return;
    crd_tell_notices(part, notices);
    crd_tell_error(part, error);
}

void crd_use_range_file(CrdPart *part, CrdTextFile *taken)
{
    g_autoptr(CrdTextFile) file = taken;
    if (crd_is_equilab_library(file->text)) {
        crd_library_import(part, g_steal_pointer(&file));
        return;
    }
    if (crd_offer_ranges(part, file->text, file->name))
        return;
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    CrdWrittenRange *range = crd_range_from_text_file(
        file, NULL, crd_model_get_scenario(part->model)->deck, notices, &error);
    if (range)
        crd_edit_take_range(part->model, range);
    crd_tell_notices(part, notices);
    crd_tell_error(part, error);
}

static void open_file(GFile *file, GtkWidget *widget)
{
    g_autofree char *uri = g_file_get_uri(file);
    gtk_widget_activate_action(widget, "win.open-file", "s", uri);
}

static void on_file_chosen(GtkWindow *window, const char *path, void *data)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    open_file(file, GTK_WIDGET(window));
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_ask_for_file(crd_part_window(part),
                     &(CrdFileQuestion){.title = _("Open a Range"), .chosen = on_file_chosen});
}

/* What is pasted or dropped is read first, and the window may close meanwhile. */
static bool is_open(CrdPart *part)
{
    return crd_part_window(part) && gtk_widget_get_realized(GTK_WIDGET(crd_part_window(part)));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(CrdPart) part = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (is_open(part))
        use_text(part, text);
}

static void paste(GSimpleAction *action, GVariant *parameter, void *part)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(part), NULL, on_pasted,
                                  g_object_ref(part));
}

static void copy(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdWrittenRange *written = crd_model_get_range(model);
    CrdDialect dialect = CRD_DIALECT_PLAIN;
    if (!crd_read_dialect(g_variant_get_string(parameter, NULL), &dialect, NULL))
        return;
    CrdRange any_two;
    crd_range_fill(&any_two);
    const CrdRange *range = written ? &written->range : &any_two;
    g_autofree char *text = crd_write_range(range, scenario->deck, dialect);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(part), text);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(notices, g_strdup(_("Copied")));
    crd_describe_losses(range, scenario->deck, dialect, notices);
    crd_tell_notices(part, notices);
}

static void clear(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_edit_take_range(crd_part_model(part), NULL);
}

/* A chart that is let go over one of our windows is no file to open. */
static gboolean on_accept(GtkDropTarget *target, GdkDrop *drop)
{
    GdkContentFormats *offered = gdk_drop_get_formats(drop);
    const bool is_chart =
        gdk_drop_get_drag(drop) && gdk_content_formats_contain_mime_type(offered, "image/png");
    return !is_chart && (gdk_drop_get_actions(drop) & gtk_drop_target_get_actions(target)) &&
           gdk_content_formats_match_gtype(gtk_drop_target_get_formats(target), offered) !=
               G_TYPE_INVALID;
}

static gboolean on_drop(CrdPart *part, const GValue *value)
{
    if (!is_open(part))
        return FALSE;
    if (G_VALUE_HOLDS_STRING(value))
        use_text(part, g_value_get_string(value));
    else if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST))
        g_slist_foreach(g_value_get_boxed(value), (GFunc)open_file, part);
    else
        open_file(g_value_get_object(value), GTK_WIDGET(part));
    return TRUE;
}

void crd_add_range_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "open-range", .activate = open_asking},
        {.name = "paste-range", .activate = paste},
        {.name = "copy-range", .activate = copy, .parameter_type = "s"},
        {.name = "clear-range", .activate = clear},
        {.name = "library", .activate = crd_library_present},
        {.name = "save-range", .activate = crd_library_present_saving},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));

    /* In the capture phase, so that a file dropped on an entry is opened and not typed in as a
     * path. */
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(drop, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_FILE, G_TYPE_STRING}, 3);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drop), GTK_PHASE_CAPTURE);
    g_signal_connect(drop, "accept", G_CALLBACK(on_accept), NULL);
    g_signal_connect_object(drop, "drop", G_CALLBACK(on_drop), part, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(crd_part_window(part)), GTK_EVENT_CONTROLLER(drop));
}
