#include "app/files/file-actions.h"

#include "app/files/autosave.h"
#include "app/files/file-dialog.h"
#include "app/files/opening.h"
#include "app/files/saving.h"

#include <glib/gi18n.h>

static void on_file_chosen(CrdWindow *window, const char *path, void *data)
{
    crd_window_open_file(window, path);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window, &(CrdFileQuestion){
                                 .title = _("Open a Scenario"),
                                 .chosen = on_file_chosen,
                                 .beside = crd_window_file_get_path(crd_window_get_file(window))});
}

/* A path or a URI. */
static void open_named(GSimpleAction *action, GVariant *name, void *window)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
    if (g_file_peek_path(file))
        crd_window_open_file(window, g_file_peek_path(file));
}

static void new_window(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_open_blank_window(gtk_window_get_application(window));
}

void crd_window_add_file_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "new-window", .activate = new_window},
        {.name = "open", .activate = open_asking},
        {.name = "open-file", .activate = open_named, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    crd_window_add_saving_actions(window);
    crd_autosave_watch(window);
}
