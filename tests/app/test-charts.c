/* Choosing charts, filling the window, the keyboard, and the boards behind a mark. */
#include "app/chart/chart-view.h"
#include "app/compat/compat.h"
#include "app/page/filter-bar.h"
#include "gestures.h"

static void test_chooser(Fixture *fixture)
{
    g_assert_false(has_chart(fixture, "high"));
    choose(fixture, "Charts", crd_dimension_info(CRD_DIM_HIGH)->title);
    press_mark(fixture, "high", "A");
    assert_headline(fixture, 2598960 - 1712304, 2598960);
    choose(fixture, "Charts", "Three-way table");
    g_assert_false(has_chart(fixture, "three-way"));
    press(fixture, "Hands");
    g_assert_false(is_shown(fixture, "Charts"));
    g_assert_true(has_chart(fixture, "dots"));
}

static void test_last_chart_stays(Fixture *fixture)
{
    static const CrdDimension shown[] = {CRD_DIM_PAIRING, CRD_DIM_SUIT, CRD_DIM_STRAIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        press(fixture, "Charts");
        press_widget(fixture, find_named_in(find_named(fixture, "Charts"),
                                            crd_dimension_info(shown[i])->title));
        g_assert_false(has_chart(fixture, crd_dimension_info(shown[i])->name));
    }
    choose(fixture, "Charts", "Three-way table");
    assert_toast(fixture, "at least one chart");
    g_assert_true(has_chart(fixture, "three-way"));
}

static void test_fill_and_back(Fixture *fixture)
{
    press_widget(fixture, find_named_in(find_chart(fixture, "suit"), "Fill the Window"));
    g_assert_cmpint(gtk_widget_get_width(find_chart(fixture, "suit")), >,
                    gtk_widget_get_width(fixture->window) * 3 / 4);
    g_assert_false(has_chart(fixture, "pairing"));
    g_assert_false(is_shown(fixture, "picker"));
    press_mark(fixture, "suit", "5");
    assert_headline(fixture, 5148, 2598960);

    press(fixture, "Back to All Charts");
    g_assert_true(has_chart(fixture, "pairing"));
    g_assert_true(is_shown(fixture, "picker"));
    g_assert_false(is_shown(fixture, "Back to All Charts"));
}

static void test_grid_fills_and_escapes(Fixture *fixture)
{
    gtk_widget_grab_focus(find_mark(fixture, "grid", "AA"));
    press_key(fixture, "Menu");
    press_widget(fixture, find_named_in(find_chart(fixture, "grid"), "Fill the Window"));
    g_assert_true(
        gtk_widget_is_ancestor(find_chart(fixture, "grid"), find_named(fixture, "page_view")));
    press_key(fixture, "Escape");
    g_assert_true(has_chart(fixture, "pairing"));
}

static void test_arrow_keys(Fixture *fixture)
{
    gtk_widget_grab_focus(find_mark(fixture, "grid", "AA"));
    press_key(fixture, "Right");
    g_assert_true(focus_of(fixture) == find_mark(fixture, "grid", "AKs"));
    press_key(fixture, "Down");
    press_key(fixture, "Left");
    g_assert_true(focus_of(fixture) == find_mark(fixture, "grid", "AKo"));

    gtk_widget_grab_focus(find_mark(fixture, "pairing", "no-pair"));
    press_key(fixture, "Down");
    press_key(fixture, "Down");
    press_key(fixture, "Up");
    press_key(fixture, "space");
    assert_headline(fixture, 1098240, 2598960);
    g_assert_true(focus_of(fixture) == find_mark(fixture, "pairing", "one-pair"));
}

static void test_marks_are_one_tab_stop(Fixture *fixture)
{
    GtkWidget *bar = find_mark(fixture, "pairing", "trips");
    gtk_widget_grab_focus(bar);
    press_key(fixture, "Tab");
    g_assert_true(focus_of(fixture) ==
                  find_named_in(find_chart(fixture, "pairing"), "Fill the Window"));
    press_key(fixture, "<Shift>Tab");
    g_assert_true(focus_of(fixture) == bar);
    press_key(fixture, "<Control>f");
    g_assert_true(gtk_widget_is_ancestor(focus_of(fixture), find_named(fixture, "Board filter")));
}

static void choose_from_mark(Fixture *fixture, GtkWidget *mark, const char *item)
{
    gtk_widget_grab_focus(mark);
    press_key(fixture, "Menu");
    press(fixture, item);
}

static void test_filter_to_cell(Fixture *fixture)
{
    choose_from_mark(fixture, find_mark(fixture, "three-way", "no-pair,5,5"),
                     "Filter to These Boards");
    assert_headline(fixture, 40, 2598960);
}

static void collect_quads(Fixture *fixture, GHashTable *seen)
{
    const CrdChart *chart = crd_chart_view_get_chart(CRD_CHART_VIEW(find_chart(fixture, "cards")));
    for (guint i = 0; i < chart->marks->len; i++) {
        const CrdMark *mark = crd_chart_mark(chart, (int)i);
        int of_rank[CRD_N_RANKS] = {0};
        int most = 0;
        g_assert_cmpint(crd_count_bits(mark->subject.cards), ==, 5);
        for (CrdCardSet rest = mark->subject.cards; rest;) {
            const int held = ++of_rank[crd_card_rank(crd_cards_pop(&rest))];
            most = MAX(most, held);
        }
        g_assert_cmpint(most, ==, 4);
        g_assert_true(g_hash_table_add(seen, g_strdup(mark->key)));
    }
}

static void test_boards_behind_a_bar(Fixture *fixture)
{
    choose_from_mark(fixture, find_mark(fixture, "pairing", "quads"), "Show These Boards");
    GtkSpinButton *pager = GTK_SPIN_BUTTON(find_named(fixture, "Page of the List"));
    const double n_pages = gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(pager));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int page = 1; page <= n_pages; page++) {
        g_assert_cmpint(gtk_spin_button_get_value_as_int(pager), ==, page);
        collect_quads(fixture, seen);
        gtk_spin_button_spin(pager, GTK_SPIN_STEP_FORWARD, 1);
        settle(fixture);
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 624);

    /* From the last page, a shorter list must not leave the window past its end. */
    type_cards(fixture, "You", "AsAh");
    type_cards(fixture, "Board", "KsKh");
    g_hash_table_remove_all(seen);
    collect_quads(fixture, seen);
    g_assert_cmpuint(g_hash_table_size(seen), ==, 46);
    g_assert_false(is_shown(fixture, "Page of the List"));
}

static void test_boards_behind_the_headline(Fixture *fixture)
{
    type_into(fixture, "Board filter", "suit = 5 and straight = 5");
    press(fixture, "Show Boards");
    g_assert_cmpuint(
        crd_chart_view_get_chart(CRD_CHART_VIEW(find_chart(fixture, "cards")))->marks->len, ==, 40);
    press(fixture, "Back to All Charts");
    g_assert_false(has_chart(fixture, "cards"));
}

static void capture_key(Fixture *fixture, guint key)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(fixture->window);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) keys = g_list_model_get_item(controllers, i);
        gboolean handled = FALSE;
        if (GTK_IS_EVENT_CONTROLLER_KEY(keys) &&
            gtk_event_controller_get_propagation_phase(keys) == GTK_PHASE_CAPTURE)
            g_signal_emit_by_name(keys, "key-pressed", key, 0, 0, &handled);
    }
}

static GtkWidget *overfill_viewport(Fixture *fixture)
{
    for (CrdDimension dimension = CRD_DIM_SUIT_PATTERN; dimension < CRD_N_DIMENSIONS; dimension++)
        choose(fixture, "Charts", crd_dimension_info(dimension)->title);
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 1024, 600);
    WAIT_UNTIL(fixture, gtk_widget_get_height(fixture->window) <= 600);
    settle(fixture);
    return gtk_widget_get_parent(find_named(fixture, "page_view"));
}

/* The wheel has turned, and the menu is asked for before the frame that moves the page. */
static void test_menu_stays_shut_while_a_scroll_waits(Fixture *fixture)
{
    GtkWidget *viewport = overfill_viewport(fixture);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    gtk_widget_grab_focus(find_mark(fixture, "pairing", "no-pair"));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    press_key(fixture, "Menu");
    g_assert_false(is_shown(fixture, "Show These Boards"));
}

static void leave_charts(GtkWidget *page_view)
{
    g_autoptr(GObject) motion = controller_of(page_view, GTK_TYPE_EVENT_CONTROLLER_MOTION);
    g_signal_emit_by_name(motion, "leave");
}

/* The pointer leaves in the middle of a layout, as it does when a panel pushes the charts aside. */
static void test_rows_are_let_go_after_a_layout(Fixture *fixture)
{
    GtkWidget *page_view = find_named(fixture, "page_view");
    GtkWidget *row =
        gtk_widget_get_ancestor(find_named(fixture, "Board filter"), CRD_TYPE_FILTER_BAR);
    int held_height = -1;
    g_autoptr(GObject) click = controller_of(page_view, GTK_TYPE_GESTURE_CLICK);
    g_signal_emit_by_name(click, "pressed", 1, 0.0, 0.0);
    gtk_widget_get_size_request(row, NULL, &held_height);
    g_assert_cmpint(held_height, >, 0);
    settle(fixture);

    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(page_view));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(viewport), "changed",
                            G_CALLBACK(leave_charts), page_view, G_CONNECT_SWAPPED);
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 1280, 600);
    WAIT_UNTIL(fixture, gtk_widget_get_height(fixture->window) <= 600);
    settle(fixture);
    gtk_widget_get_size_request(row, NULL, &held_height);
    g_assert_cmpint(held_height, ==, -1);
}

static void test_menu_closes_when_page_scrolls(Fixture *fixture)
{
    GtkWidget *viewport = overfill_viewport(fixture);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    gtk_widget_grab_focus(find_mark(fixture, "pairing", "no-pair"));
    press_key(fixture, "Menu");
    g_assert_true(is_shown(fixture, "Show These Boards"));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    settle(fixture);
    g_assert_false(is_shown(fixture, "Show These Boards"));
}

static void test_page_scrolls_to_marks_but_not_to_menus(Fixture *fixture)
{
    GtkWidget *viewport = overfill_viewport(fixture);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    GtkWidget *last_chart = gtk_widget_get_last_child(find_named(fixture, "page_view"));
    const CrdChart *chart = crd_chart_view_get_chart(CRD_CHART_VIEW(last_chart));
    GtkWidget *mark =
        find_mark(fixture, chart->id, crd_chart_mark(chart, crd_chart_n_marks(chart) - 1)->key);
    gtk_widget_grab_focus(mark);
    settle(fixture);
    const double at_mark = gtk_adjustment_get_value(scroll);
    g_assert_cmpfloat(at_mark, >, 0);
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(mark, viewport, &bounds));
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height(viewport));

    press_key(fixture, "Menu");
    gtk_widget_grab_focus(find_named(fixture, "Copy Figures"));
    settle(fixture);
    g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, at_mark);
    press(fixture, "Copy Figures");

    /* After the wheel has taken the mark out of sight, a key that acts on it brings it back at
     * once. */
    gtk_widget_grab_focus(mark);
    gtk_adjustment_set_value(scroll, 0);
    settle(fixture);
    capture_key(fixture, GDK_KEY_Menu);
    g_assert_true(gtk_widget_compute_bounds(mark, viewport, &bounds));
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height(viewport));
}

/* GTK would go on sending it the keys, and warn of an "unexpected blinking selection". */
static void test_hidden_entry_gives_up_the_keys(Fixture *fixture)
{
    type_into(fixture, "Range", "AA");
    GtkWidget *entry = find_named(fixture, "Range");
    gtk_widget_grab_focus(entry);
    g_assert_true(gtk_widget_is_ancestor(focus_of(fixture), entry));
    gtk_widget_activate_action(fixture->window, "win.present", NULL);
    g_assert_null(focus_of(fixture));
}

static void test_chart_that_goes_under_its_menu_is_freed(Fixture *fixture)
{
    GtkWidget *chart = g_object_ref(find_chart(fixture, "pairing"));
    gtk_widget_grab_focus(find_mark(fixture, "pairing", "quads"));
    press_key(fixture, "Menu");
    GtkWidget *menu = g_object_ref(gtk_widget_get_ancestor(focus_of(fixture), GTK_TYPE_POPOVER));
    gtk_widget_activate_action(fixture->window, "win.page", "s", "hands");
    settle(fixture);
    g_assert_finalize_object(chart);
    g_assert_finalize_object(menu);
}

/* GTK leaves a timer on the source after a double click. */
static void test_drag_source_outlasts_a_press(Fixture *fixture)
{
    if (crd_gtk_before(10)) {
        g_test_skip("This GTK starts no timer");
        return;
    }
    g_autoptr(GObject) source = controller_of(find_chart(fixture, "pairing"), GTK_TYPE_DRAG_SOURCE);
    const guint holders = source->ref_count;
    g_signal_emit_by_name(source, "begin", NULL);
    g_assert_cmpuint(source->ref_count, >, holders);
    WAIT_UNTIL(fixture, source->ref_count == holders);
}

/* The window fills the screen, so a menu that went past its edge would raise a critical. */
static void fill_screen_with_page(Fixture *fixture)
{
    enum { SCREEN_WIDTH = 1600 };
    gtk_widget_activate_action(fixture->window, "win.side-column", NULL);
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), SCREEN_WIDTH, 720);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) > SCREEN_WIDTH - 50);
}

static void test_menu_closes_when_side_column_returns(Fixture *fixture)
{
    fill_screen_with_page(fixture);
    press(fixture, "Charts");
    g_assert_true(is_shown(fixture, "Three-way table"));
    gtk_widget_activate_action(fixture->window, "win.side-column", NULL);
    settle(fixture);
    g_assert_false(is_shown(fixture, "Three-way table"));
}

static void test_entry_menu_closes_when_side_column_returns(Fixture *fixture)
{
    fill_screen_with_page(fixture);
    GtkWidget *text =
        GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(find_named(fixture, "filter_entry"))));
    gtk_widget_activate_action(text, "menu.popup", NULL);
    GtkWidget *menu = gtk_widget_get_last_child(text);
    /* As after a right click at the far end. */
    gtk_popover_set_pointing_to(GTK_POPOVER(menu),
                                &(GdkRectangle){gtk_widget_get_width(text) - 1, 0, 1, 1});
    settle(fixture);
    g_assert_true(gtk_widget_get_visible(menu));
    gtk_widget_activate_action(fixture->window, "win.side-column", NULL);
    settle(fixture);
    g_assert_false(gtk_widget_get_visible(menu));
}

static void test_menu_closes_when_its_chart_moves(Fixture *fixture)
{
    gtk_widget_grab_focus(find_mark(fixture, "suit", "3"));
    press_key(fixture, "Menu");
    g_assert_true(is_shown(fixture, "Show These Boards"));
    gtk_widget_activate_action(fixture->window, "win.side-column", NULL);
    settle(fixture);
    g_assert_false(is_shown(fixture, "Show These Boards"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/charts/chooser", test_chooser);
    add_window_test("/charts/last-chart-stays", test_last_chart_stays);
    add_window_test("/charts/fill-and-back", test_fill_and_back);
    add_window_test("/charts/grid-fills-and-escapes", test_grid_fills_and_escapes);
    add_window_test("/charts/arrow-keys", test_arrow_keys);
    add_window_test("/charts/marks-are-one-tab-stop", test_marks_are_one_tab_stop);
    add_window_test("/charts/filter-to-cell", test_filter_to_cell);
    add_window_test("/charts/boards-behind-a-bar", test_boards_behind_a_bar);
    add_window_test("/charts/boards-behind-the-headline", test_boards_behind_the_headline);
    add_window_test("/charts/page-scrolls-to-marks-but-not-to-menus",
                    test_page_scrolls_to_marks_but_not_to_menus);
    add_window_test("/charts/hidden-entry-gives-up-the-keys", test_hidden_entry_gives_up_the_keys);
    add_window_test("/charts/chart-that-goes-under-its-menu-is-freed",
                    test_chart_that_goes_under_its_menu_is_freed);
    add_window_test("/charts/drag-source-outlasts-a-press", test_drag_source_outlasts_a_press);
    add_window_test("/charts/menu-closes-when-side-column-returns",
                    test_menu_closes_when_side_column_returns);
    add_window_test("/charts/entry-menu-closes-when-side-column-returns",
                    test_entry_menu_closes_when_side_column_returns);
    add_window_test("/charts/rows-are-let-go-after-a-layout", test_rows_are_let_go_after_a_layout);
    add_window_test("/charts/menu-stays-shut-while-a-scroll-waits",
                    test_menu_stays_shut_while_a_scroll_waits);
    add_window_test("/charts/menu-closes-when-page-scrolls", test_menu_closes_when_page_scrolls);
    add_window_test("/charts/menu-closes-when-its-chart-moves",
                    test_menu_closes_when_its_chart_moves);
    return g_test_run();
}
