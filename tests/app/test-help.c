/* The Help window, and the manual that is compiled into it. */
#include "app/help/help-text.h"
#include "app/help/help-window.h"
#include "gestures.h"

static const char search_entry[] = "Search the help";

static void collect_labels(GtkWidget *widget, GPtrArray *labels)
{
    if (GTK_IS_LABEL(widget))
        g_ptr_array_add(labels, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect_labels(child, labels);
}

static GPtrArray *labels_in(GtkWidget *root)
{
    GPtrArray *labels = g_ptr_array_new();
    collect_labels(root, labels);
    return labels;
}

static const char *title_shown(Fixture *help)
{
    g_autoptr(GPtrArray) labels = labels_in(find_named(help, "clamp"));
    return gtk_label_get_text(labels->pdata[0]);
}

static GtkLabel *label_with(Fixture *help, const char *part)
{
    g_autoptr(GPtrArray) labels = labels_in(find_named(help, "clamp"));
    for (guint i = 0; i < labels->len; i++)
        if (strstr(gtk_label_get_label(labels->pdata[i]), part))
            return labels->pdata[i];
    g_error("No label holds '%s'", part);
}

static void search_for(Fixture *help, const char *query)
{
    gtk_editable_set_text(GTK_EDITABLE(find_named(help, search_entry)), query);
    settle(help);
}

static void test_search(Fixture *help)
{
    g_assert_cmpstr(title_shown(help), ==, "User guide");
    g_assert_true(is_shown(help, "Cards"));

    search_for(help, " pascal  TRIANGLE");
    g_assert_cmpstr(title_shown(help), ==, "Counting");
    g_assert_false(is_shown(help, "Cards"));
    g_autofree char *marks =
        pango_attr_list_to_string(gtk_label_get_attributes(label_with(help, "Pascal")));
    assert_contains(marks, "0 6 background");

    /* Earlier sections mention the word, but this one is named for it. */
    search_for(help, "calculator");
    g_assert_cmpstr(title_shown(help), ==, "Calculator");

    search_for(help, "<b>&%s");
    g_assert_true(is_shown(help, "nothing"));
    search_for(help, "");
    g_assert_cmpstr(title_shown(help), ==, "User guide");
}

static void test_link_and_back(Fixture *help)
{
    g_assert_false(gtk_widget_is_sensitive(find_named(help, "Back")));
    search_for(help, "street and filter");
    gboolean followed = FALSE;
    g_signal_emit_by_name(label_with(help, "href=\"notation#filters\""), "activate-link",
                          "notation#filters", &followed);
    settle(help);
    g_assert_true(followed);
    g_assert_cmpstr(title_shown(help), ==, "Filters");
    g_assert_cmpstr(text_of(help, search_entry), ==, "");
    assert_contains(gtk_label_get_text(label_with(help, "≠")), "! && || ==");

    press_key(help, "<Alt>Left");
    g_assert_cmpstr(title_shown(help), ==, "Street and filter");
    g_assert_false(gtk_widget_is_sensitive(find_named(help, "Back")));
}

static void run_in_help(Fixture *fixture, WindowTest test)
{
    Fixture help = *fixture;
    help.window = g_object_ref(GTK_WIDGET(crd_help_window_present()));
    g_assert_true(GTK_WIDGET(crd_help_window_present()) == help.window);
    settle(&help);
    test(&help);
    gtk_window_destroy(GTK_WINDOW(help.window));
    g_assert_finalize_object(help.window);
}

static void test_window(Fixture *fixture)
{
    run_in_help(fixture, test_search);
    run_in_help(fixture, test_link_and_back);
}

/* Returns the number of links. */
static int check_label(GtkLabel *label, GHashTable *ids)
{
    /* A backtick or a "](" on screen is Markdown that was not understood. */
    const char *text = gtk_label_get_text(label);
    if (strchr(text, '`') || strstr(text, "](") || strstr(text, "|--"))
        g_error("The help shows Markdown: %s", text);
    g_auto(GStrv) parts = g_regex_split_simple("href=\"(.*?)\"", gtk_label_get_label(label), 0, 0);
    const int n_links = (int)g_strv_length(parts) / 2;
    for (int i = 0; i < n_links; i++)
        if (!g_hash_table_contains(ids, parts[2 * i + 1]))
            g_error("The link to %s leads nowhere", parts[2 * i + 1]);
    return n_links;
}

static void test_every_section(void)
{
    CrdHelpText help = crd_help_text_load();
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < help.n_sections; i++)
        if (!g_hash_table_add(ids, (char *)help.sections[i].id))
            g_error("Two sections are named %s", help.sections[i].id);

    int n_links = 0;
    for (guint i = 0; i < help.n_sections; i++) {
        g_autoptr(GtkWidget) view =
            g_object_ref_sink(crd_help_section_view_new(&help.sections[i], (char *[]){NULL}));
        g_autoptr(GPtrArray) labels = labels_in(view);
        g_assert_cmpuint(labels->len, >, 1);
        for (guint k = 0; k < labels->len; k++)
            n_links += check_label(labels->pdata[k], ids);
    }
    g_assert_cmpint(n_links, >, 0);
    crd_help_text_clear(&help);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/help/window", test_window);
    g_test_add_func("/help/every-section", test_every_section);
    return g_test_run();
}
