/* Tables, the list of keys, reaching everything without a pointer, and the smallest window. */
#include "app/application.h"
#include "app/chart/chart-view.h"
#include "app/compat/key-caps.h"
#include "app/widgets/focus.h"
#include "gestures.h"
#include "pages/boards/boards-options.h"

enum { SMALLEST_WIDTH = 800, SMALLEST_HEIGHT = 600 };

typedef void (*Visit)(GtkWidget *widget, void *data);

static void walk(GtkWidget *widget, Visit visit, void *data)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    visit(widget, data);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        walk(child, visit, data);
}

static void append_label(GtkWidget *widget, void *text)
{
    if (GTK_IS_LABEL(widget))
        g_string_append_printf(text, "%s|", gtk_label_get_text(GTK_LABEL(widget)));
}

static bool says(GtkWidget *root, const char *part)
{
    g_autoptr(GString) text = g_string_new(NULL);
    walk(root, append_label, text);
    return strstr(text->str, part) != NULL;
}

static void test_table(Fixture *fixture)
{
    press_widget(fixture, find_named_in(find_chart(fixture, "pairing"), "Export This Chart"));
    press(fixture, "Show as Table");
    GtkWidget *table = find_dialog(fixture, "Table");
    WAIT_UNTIL(fixture, says(table, "|Quads|624 of 2,598,960 · 0.024% · 1 in 4,165|"));

    press(fixture, "Flop");
    WAIT_UNTIL(fixture, says(table, "|Trips|52 of 22,100 · "));
    type_into(fixture, "Board filter", "suit = 1");
    WAIT_UNTIL(fixture,
               says(table, "|Name|Matching the filter|Among the matches|Without the filter|"));

    gtk_widget_activate_action(fixture->window, "win.conceal", NULL);
    WAIT_UNTIL(fixture, says(table, "|Trips|press to reveal|"));
    g_assert_false(says(table, "22,100"));
    gtk_widget_activate_action(fixture->window, "win.conceal", NULL);

    press(fixture, "Counting");
    WAIT_UNTIL(fixture, says(table, "|Slot 1|52"));
}

static void test_table_of_the_focused_chart(Fixture *fixture)
{
    gtk_widget_grab_focus(find_mark(fixture, "suit", "5"));
    gtk_widget_activate_action(fixture->window, "win.table", "s", "");
    GtkWidget *table = find_dialog(fixture, "Table");
    WAIT_UNTIL(fixture, says(table, "|5 of one suit|5,148 of 2,598,960"));
    gtk_widget_activate_action(fixture->window, "win.table", "s", "grid");
    WAIT_UNTIL(fixture, says(table, "|AA|6 of 1,326"));
}

static void gather_listed_keys(GtkWidget *widget, void *listed)
{
    if (G_OBJECT_TYPE(widget) != CRD_TYPE_KEY_CAPS)
        return;
    g_autofree char *accelerator = NULL;
    g_object_get(widget, "accelerator", &accelerator, NULL);
    g_auto(GStrv) keys = g_strsplit(accelerator, " ", 0);
    for (size_t i = 0; keys[i]; i++) {
        g_auto(GStrv) ends = g_strsplit(keys[i], "...", 2);
        guint key = 0;
        GdkModifierType modifiers = 0;
        g_assert_true(gtk_accelerator_parse(ends[0], &key, &modifiers));
        for (const guint last = ends[1] ? gdk_keyval_from_name(ends[1]) : key; key <= last; key++)
            g_hash_table_add(listed, gtk_accelerator_name(key, modifiers));
    }
}

static void require_listed(GHashTable *listed, const char *accelerator)
{
    if (!g_hash_table_contains(listed, accelerator))
        g_error("The shortcuts window leaves out %s", accelerator);
}

/* A widget's own keys are those that a plain one of its kind lacks. */
static void gather_keys(GtkWidget *widget, void *keys)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        for (guint k = 0; GTK_IS_SHORTCUT_CONTROLLER(controller) &&
                          k < g_list_model_get_n_items(G_LIST_MODEL(controller));
             k++) {
            g_autoptr(GObject) shortcut = g_list_model_get_item(G_LIST_MODEL(controller), k);
            g_autofree char *text =
                gtk_shortcut_trigger_to_string(gtk_shortcut_get_trigger(GTK_SHORTCUT(shortcut)));
            g_auto(GStrv) alternatives = g_strsplit(text, "|", 0);
            for (size_t a = 0; alternatives[a]; a++)
                g_hash_table_add(keys, g_strdup(alternatives[a]));
        }
    }
}

static void gather_own_keys(GtkWidget *widget, void *keys)
{
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Crd"))
        gather_keys(widget, keys);
}

static GHashTable *key_set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void test_every_key_is_listed(Fixture *fixture)
{
    g_autoptr(GHashTable) listed = key_set_new();
    gtk_widget_activate_action(fixture->window, "win.shortcuts", NULL);
    walk(find_dialog(fixture, "Keyboard Shortcuts"), gather_listed_keys, listed);

    g_autoptr(GHashTable) own = key_set_new();
    g_autoptr(GHashTable) stock = key_set_new();
    GtkWidget *plain = g_object_new(ADW_TYPE_APPLICATION_WINDOW, NULL);
    gather_keys(plain, stock);
    gtk_window_destroy(GTK_WINDOW(plain));
    walk(fixture->window, gather_own_keys, own);
    g_assert_true(g_hash_table_contains(own, "<Control>f"));
    g_autoptr(GList) keys = g_hash_table_get_keys(own);
    for (const GList *key = keys; key; key = key->next) {
        if (!g_hash_table_contains(stock, key->data) && !g_str_equal(key->data, "never"))
            require_listed(listed, key->data);
    }

    g_autoptr(AdwApplication) application = crd_application_new(fixture->model);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(GTK_APPLICATION(application));
    g_assert_cmpuint(g_strv_length(actions), >, 10);
    for (size_t i = 0; actions[i]; i++) {
        g_auto(GStrv) accelerators =
            gtk_application_get_accels_for_action(GTK_APPLICATION(application), actions[i]);
        for (size_t k = 0; accelerators[k]; k++)
            require_listed(listed, accelerators[k]);
    }
}

/* Everything that Tab reaches from here, and the arrow keys from any card or mark. */
static void explore(Fixture *fixture, GHashTable *reached)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    gtk_window_set_focus(GTK_WINDOW(fixture->window), NULL);
    g_signal_emit_by_name(fixture->window, "move-focus", GTK_DIR_TAB_FORWARD);
    while (g_hash_table_add(reached, focus_of(fixture))) {
        g_ptr_array_add(queue, focus_of(fixture));
        g_signal_emit_by_name(fixture->window, "move-focus", GTK_DIR_TAB_FORWARD);
    }
    for (guint i = 0; i < queue->len; i++) {
        GtkWidget *from = queue->pdata[i];
        const bool has_arrows =
            from && (CRD_IS_MARK_WIDGET(from) ||
                     g_str_equal(gtk_widget_get_css_name(gtk_widget_get_parent(from)), "painted"));
        for (GtkDirectionType way = GTK_DIR_UP; has_arrows && way <= GTK_DIR_RIGHT; way++) {
            gtk_widget_grab_focus(from);
            if (gtk_widget_child_focus(gtk_widget_get_parent(from), way) &&
                g_hash_table_add(reached, focus_of(fixture)))
                g_ptr_array_add(queue, focus_of(fixture));
        }
    }
}

static char *describe(GtkWidget *widget)
{
    GString *text = g_string_new(CRD_IS_MARK_WIDGET(widget)
                                     ? crd_mark_widget_get_description(CRD_MARK_WIDGET(widget))
                                     : G_OBJECT_TYPE_NAME(widget));
    walk(widget, append_label, g_string_append_c(text, ' '));
    return g_string_free(text, FALSE);
}

static void require_reached(GtkWidget *widget, void *reached)
{
    const bool is_control = CRD_IS_MARK_WIDGET(widget) || GTK_IS_BUTTON(widget) ||
                            GTK_IS_TEXT(widget) || GTK_IS_SCALE(widget) || GTK_IS_SWITCH(widget) ||
                            GTK_IS_CHECK_BUTTON(widget);
    /* These two have keys of their own: the desktop's, and Up and Down. */
    const bool has_keys =
        gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) ||
        (GTK_IS_BUTTON(widget) && GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget)));
    if (is_control && !has_keys && gtk_widget_is_sensitive(widget) &&
        !g_hash_table_contains(reached, widget))
        g_error("No key reaches %s", describe(widget));
}

static void check_reach(Fixture *fixture)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    explore(fixture, reached);
    g_assert_cmpuint(g_hash_table_size(reached), >, is_shown(fixture, "picker") ? 52 + 169 : 52);
    walk(fixture->window, require_reached, reached);
}

static void on_every_page(Fixture *fixture, WindowTest check)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_TURN, .hero = "AsKh", .board = "Qh7h2c", .filter = "suit < 3");
    g_assert_true(crd_model_edit(fixture->model, &scenario, NULL, NULL));
    for (int page = 0; page < CRD_N_PAGES; page++) {
        gtk_widget_activate_action(fixture->window, "win.page", "s", crd_page_info(page)->name);
        settle(fixture);
        check(fixture);
    }
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->sample.shown = true;
    crd_boards_edit(&view)->sample.size = 1000;
    crd_model_set_view(fixture->model, &view);
    settle(fixture);
    check(fixture);
}

static void test_keys_reach_everything(Fixture *fixture)
{
    on_every_page(fixture, check_reach);
}

static void require_inside(GtkWidget *widget, void *window)
{
    graphene_rect_t box;
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        g_error("%s is cut short", describe(widget));
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT) || !gtk_widget_get_focusable(widget) ||
        !gtk_widget_compute_bounds(widget, window, &box))
        return;
    if (box.origin.x + box.size.width > (float)gtk_widget_get_width(window) ||
        box.origin.y + box.size.height > (float)gtk_widget_get_height(window))
        g_error("%s leaves the window", describe(widget));
}

static void check_fit(Fixture *fixture)
{
    GtkRequisition least;
    gtk_widget_get_preferred_size(fixture->window, &least, NULL);
    g_assert_cmpint(least.width, <=, SMALLEST_WIDTH);
    g_assert_cmpint(least.height, <=, SMALLEST_HEIGHT);
    walk(fixture->window, require_inside, fixture->window);
}

static void test_smallest_window(Fixture *fixture)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), SMALLEST_WIDTH, SMALLEST_HEIGHT);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= SMALLEST_WIDTH);
    on_every_page(fixture, check_fit);
    press(fixture, "Hits");
    g_assert_cmpint(crd_model_get_view(fixture->model)->question.page, ==, CRD_PAGE_HITS);
    gtk_widget_activate_action(fixture->window, "win.compare", NULL);
    settle(fixture);
    check_fit(fixture);
}

static void drop_focus(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
}

static void test_layout_takes_the_focus(Fixture *fixture)
{
    GtkWindow *window = GTK_WINDOW(gtk_window_new());
    GtkScrolledWindow *scrolled = GTK_SCROLLED_WINDOW(gtk_scrolled_window_new());
    GtkWidget *button = gtk_button_new();
    gtk_scrolled_window_set_child(scrolled, button);
    gtk_window_set_child(window, GTK_WIDGET(scrolled));
    crd_focus_show_before_acting(window);
    gtk_window_present(window);
    WAIT_UNTIL(fixture, gtk_widget_get_width(button) > 0);
    g_assert_true(gtk_widget_grab_focus(button));

    g_signal_connect_swapped(gtk_scrolled_window_get_vadjustment(scrolled), "changed",
                             G_CALLBACK(drop_focus), window);
    gtk_widget_set_size_request(button, -1, 2 * gtk_widget_get_height(GTK_WIDGET(window)));
    gboolean handled = TRUE;
    g_signal_emit_by_name(controller_of(GTK_WIDGET(window), GTK_TYPE_EVENT_CONTROLLER_KEY),
                          "key-pressed", GDK_KEY_Return, 0, 0, &handled);
    g_assert_null(gtk_window_get_focus(window));
    g_assert_false(handled);
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/access/table", test_table);
    add_window_test("/access/table-of-the-focused-chart", test_table_of_the_focused_chart);
    add_window_test("/access/keys-reach-everything", test_keys_reach_everything);
    add_window_test("/access/layout-takes-the-focus", test_layout_takes_the_focus);
    add_window_test("/access/smallest-window", test_smallest_window);
    add_window_test("/access/every-key-is-listed", test_every_key_is_listed);
    return g_test_run();
}
