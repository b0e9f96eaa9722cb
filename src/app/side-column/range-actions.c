#include "app/side-column/range-actions.h"

#include "app/files/file-dialog.h"
#include "app/files/opening.h"
#include "app/library/library.h"
#include "app/model/brush.h"
#include "app/model/edits.h"
#include "app/side-column/range-chooser.h"
#include "notation/equilab.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/text.h"
#include "platform/text-file.h"

#include <glib/gi18n.h>

static CrdBrush *brush_of(CrdWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "crd-brush");
}

static void set_brush(GSimpleAction *action, GVariant *weight, void *window)
{
    brush_of(window)->weight = CLAMP(g_variant_get_double(weight), 0, 1);
}

/* A holding, whether to take in the better ones, and whether the stroke continues. */
static void paint(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *holding = NULL;
    gboolean and_better = FALSE;
    gboolean continues = FALSE;
    g_variant_get(parameter, "(&sbb)", &holding, &and_better, &continues);
    g_autoptr(GError) error = NULL;
    if (!crd_brush_paint(brush_of(window), crd_window_get_model(window), holding,
                         (CrdDab){and_better, continues}, &error) &&
        !continues)
        crd_window_tell_error(window, error);
}

static void tell_outcome(CrdWindow *window, GPtrArray *notices, const GError *error)
{
    g_ptr_array_add(notices, NULL);
    g_autofree char *joined = g_strjoinv("\n", (char **)notices->pdata);
    if (error || *joined)
        crd_window_tell(window, error ? error->message : joined);
}

static void use_text(CrdWindow *window, const char *text)
{
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!text || !*crd_text_skip_space(text))
        crd_fail(&error, _("There is no text to read as a range"));
    else if (!crd_edit_range(crd_window_get_model(window), text, NULL, notices, &error))
        crd_error_locate(&error, _("The range"), text);
    if (error && text && crd_window_offer_ranges(window, text, _("The range")))
        return;
    tell_outcome(window, notices, error);
}

void crd_window_open_range(CrdWindow *window, const char *path)
{
    CrdModel *model = crd_window_get_model(window);
    g_autofree char *text = crd_file_read_text(path, NULL);
    if (text && crd_is_equilab_library(text)) {
        crd_library_import(window, path);
        return;
    }
    g_autofree char *name = g_filename_display_name(path);
    if (text && crd_window_offer_ranges(window, text, name))
        return;
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    CrdWrittenRange *range =
        crd_read_range_file(path, NULL, crd_model_get_scenario(model)->deck, notices, &error);
    if (range)
        crd_edit_take_range(model, range);
    tell_outcome(window, notices, error);
}

static void use_file(CrdWindow *window, const char *path, void *data)
{
    crd_window_open_file(window, path);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window, &(CrdFileQuestion){.title = _("Open a Range"), .chosen = use_file});
}

static void open_path(GSimpleAction *action, GVariant *path, void *window)
{
    use_file(window, g_variant_get_string(path, NULL), NULL);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(CrdWindow) window = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_realized(GTK_WIDGET(window)))
        use_text(window, text);
}

static void paste(GSimpleAction *action, GVariant *parameter, void *window)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_pasted,
                                  g_object_ref(window));
}

static void copy(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdWrittenRange *written =
        scenario->players[crd_model_get_view(model)->question.player].range;
    CrdDialect dialect = CRD_DIALECT_PLAIN;
    if (!crd_read_dialect(g_variant_get_string(parameter, NULL), &dialect, NULL))
        return;
    CrdRange any_two;
    crd_range_fill(&any_two);
    const CrdRange *range = written ? &written->range : &any_two;
    g_autofree char *text = crd_write_range(range, scenario->deck, dialect);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(notices, g_strdup(_("Copied")));
    crd_describe_losses(range, scenario->deck, dialect, notices);
    tell_outcome(window, notices, NULL);
}

static void clear(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_edit_take_range(crd_window_get_model(window), NULL);
}

static void show_library(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_library_present(window);
}

static void save_to_library(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_library_present_saving(window);
}

static void use_dropped(GFile *file, CrdWindow *window)
{
    if (g_file_peek_path(file))
        crd_window_open_file(window, g_file_peek_path(file));
    else
        crd_window_tell(window, _("Only a file on this computer can be opened"));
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

static gboolean on_drop(GtkEventController *target, const GValue *value)
{
    /* What was dropped is read first, and the window may close meanwhile. */
    GtkWidget *widget = gtk_event_controller_get_widget(target);
    if (!widget || !gtk_widget_get_realized(widget))
        return FALSE;
    CrdWindow *window = CRD_WINDOW(widget);
    if (G_VALUE_HOLDS_STRING(value))
        use_text(window, g_value_get_string(value));
    else if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST))
        g_slist_foreach(g_value_get_boxed(value), (GFunc)use_dropped, window);
    else
        use_dropped(g_value_get_object(value), window);
    return TRUE;
}

void crd_window_add_range_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "brush", .activate = set_brush, .parameter_type = "d"},
        {.name = "paint", .activate = paint, .parameter_type = "(sbb)"},
        {.name = "open-range", .activate = open_asking},
        {.name = "open-range-file", .activate = open_path, .parameter_type = "s"},
        {.name = "paste-range", .activate = paste},
        {.name = "copy-range", .activate = copy, .parameter_type = "s"},
        {.name = "clear-range", .activate = clear},
        {.name = "library", .activate = show_library},
        {.name = "save-range", .activate = save_to_library},
    };
    g_object_set_data_full(G_OBJECT(window), "crd-brush",
                           g_memdup2(&(CrdBrush){1, 1}, sizeof(CrdBrush)), g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);

    /* In the capture phase, so that a file dropped on an entry is opened and not typed in as a
     * path. */
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(drop, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_FILE, G_TYPE_STRING}, 3);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drop), GTK_PHASE_CAPTURE);
    g_signal_connect(drop, "accept", G_CALLBACK(on_accept), NULL);
    g_signal_connect(drop, "drop", G_CALLBACK(on_drop), NULL);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(drop));
}
