#include "tour.h"

#include "app/classroom/exercise-bar.h"
#include "app/widgets/widget.h"
#include "hand-texts.h"
#include "memory.h"
#include "scenarios.h"
#include "targets.h"

/* An action, and the text that it takes, if any. */
static const char *const stops[][2] = {
    {"win.page", "hands"},
    {"win.page", "boards"},
    {"win.deal", NULL},
    {"win.page", "counting"},
    {"win.page", "ask"},
    {"win.example", "bridge-hearts"},
    {"win.undo", NULL},
    {"win.page", "hits"},
    {"win.add-usual-groups", NULL},
    {"win.page", "equity"},
    {"win.equity-view", "board"},
    {"win.equity-view", "flop"},
    {"win.equity-view", "hand"},
    {"win.deck", "short"},
    {"win.page", "boards"},
    {"win.deck", "full"},
    {"win.compare", NULL},
    {"win.type-cards", NULL},
    {"win.export-dialog", ""},
    {"win.table", ""},
    {"win.library", NULL},
    {"win.shortcuts", NULL},
    {"win.class-set", NULL},
    {"app.preferences", NULL},
    {"app.help", NULL},
    {"app.about", NULL},
    {"win.exercise", CRD_MIXED_TOPICS},
    {"win.end-exercises", NULL},
    {"win.add-step", NULL},
    {"win.open-history-text", THREE_WAY_HAND("1") SHORT_DECK_HAND},
};

static void find_unopened_menus(GtkWidget *widget, GPtrArray *buttons)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_MENU_BUTTON(widget)) {
        GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(widget));
        if (!popover || !gtk_widget_get_realized(GTK_WIDGET(popover)))
            g_ptr_array_add(buttons, g_object_ref(widget));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        find_unopened_menus(child, buttons);
}

static void open_menus(CrdWindow *window)
{
    g_autoptr(GPtrArray) buttons = g_ptr_array_new_with_free_func(g_object_unref);
    find_unopened_menus(GTK_WIDGET(window), buttons);
    for (guint i = 0; i < buttons->len; i++) {
        if (!gtk_widget_get_mapped(buttons->pdata[i]))
            continue;
        gtk_menu_button_popup(buttons->pdata[i]);
        desk_await_frame(GTK_WINDOW(window));
        gtk_menu_button_popdown(buttons->pdata[i]);
    }
}

static void open_menus_of_entries(const Monkey *monkey)
{
    GtkWindow *window = GTK_WINDOW(monkey_window(monkey));
    g_auto(Targets) targets = targets_find(window);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < targets.of_kind[TARGET_TEXT]->len; i++)
        g_ptr_array_add(entries, g_object_ref(targets.of_kind[TARGET_TEXT]->pdata[i]));
    for (guint i = 0; i < entries->len; i++) {
        GtkWidget *entry = entries->pdata[i];
        if (!gtk_widget_get_mapped(entry) || crd_widget_find(entry, GTK_TYPE_POPOVER_MENU))
            continue;
        g_assert_true(gtk_widget_activate_action(entry, "menu.popup", NULL));
        desk_await_frame(window);
        monkey_stand_back(monkey);
    }
}

/* Pango keeps a buffer as large as the longest text that it has shaped, which is 3.8 MB once the
 * calculator has shown the 77,338 digits of 20000!. */
static void shape_longest_text(CrdWindow *window)
{
    g_autofree char *digits = g_strnfill(77338, '0');
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(window), digits);
    pango_layout_get_size(layout, NULL, NULL);
}

void take_tour(const Monkey *monkey, void (*settle)(CrdWindow *window))
{
    CrdWindow *window = monkey_window(monkey);
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges = {"AA", "77+,AT+"});
    g_assert_true(crd_model_edit(crd_window_get_model(window), &scenario, NULL, NULL));
    shape_longest_text(window);
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), stops[i][0],
                                                 stops[i][1] ? "s" : NULL, stops[i][1]));
        settle(window);
        /* A file that is being read may yet open a window. */
        monkey_stand_back(monkey);
        monkey_close_other_windows(monkey);
        open_menus(window);
        open_menus_of_entries(monkey);
        const MemorySample sample = memory_sample();
        g_test_message("tour, %s: heap %.2f MB, %d widgets", stops[i][0], sample.heap_mb,
                       sample.n_widgets);
    }
}
