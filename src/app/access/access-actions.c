#include "app/access/access-actions.h"

#include "app/access/shortcuts.h"
#include "app/access/table-window.h"

static void show_table(GSimpleAction *action, GVariant *chart, void *window)
{
    crd_table_window_show(window, g_variant_get_string(chart, NULL));
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_shortcuts_show(window);
}

void crd_window_add_access_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "table", .activate = show_table, .parameter_type = "s"},
        {.name = "shortcuts", .activate = show_shortcuts},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
