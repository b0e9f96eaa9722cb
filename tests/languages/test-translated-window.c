/* The window in the language that LC_ALL names. */
#include "gestures.h"
#include "platform/startup.h"

enum { SMALL_WIDTH = 1024, SMALL_HEIGHT = 768 };

typedef struct {
    const char *locale;
    const char *filter_entry;
    const char *headline;
    const char *pages[CRD_N_PAGES];
} Language;

static const Language languages[] = {
    {"de_DE.UTF-8",
     "Board-Filter",
     "von 2.598.960 River-Boards · 42,26\u00a0% · 1 von 2,37",
     {"Hände", "Boards", "Treffer", "Equity", "Fragen", "Zählen"}},
    {"es_ES.UTF-8",
     "Filtro de mesas",
     "de 2.598.960 mesas de river · 42,26\u00a0% · 1 de cada 2,37",
     {"Manos", "Mesas", "Jugadas", "Equity", "Preguntar", "Conteo"}},
};

static const Language *language(void)
{
    const bool german = g_strcmp0(g_getenv("LC_ALL"), languages[0].locale) == 0;
    return &languages[german ? 0 : 1];
}

static void test_figures(Fixture *fixture)
{
    type_into(fixture, language()->filter_entry, "paired");
    assert_contains(text_of(fixture, "headline"), "1.098.240");
    assert_contains(text_of(fixture, "headline"), language()->headline);
}

static void test_calculator(Fixture *fixture)
{
    press(fixture, language()->pages[CRD_PAGE_COUNTING]);
    type_into(fixture, "calculator_entry", "1,500*2 + 2.598.960 + C(52,2)");
    WAIT_UNTIL(fixture, g_str_equal(text_of(fixture, "calculator_result"), "= 2.600.289"));
}

static void assert_labels_whole(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        g_error("“%s” is cut off", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        assert_labels_whole(child);
}

static void test_smallest_window(Fixture *fixture)
{
    for (int page = 0; page < CRD_N_PAGES; page++) {
        press(fixture, language()->pages[page]);
        GtkRequisition least;
        gtk_widget_get_preferred_size(fixture->window, &least, NULL);
        g_assert_cmpint(least.width, <=, 800);
        g_assert_cmpint(least.height, <=, 600);
    }
}

static void test_pages_fit(Fixture *fixture)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), SMALL_WIDTH, SMALL_HEIGHT);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= SMALL_WIDTH);
    for (int page = 0; page < CRD_N_PAGES; page++) {
        gtk_widget_activate_action(fixture->window, "win.page", "s", crd_page_info(page)->name);
        settle(fixture);
        g_assert_cmpint(gtk_widget_get_width(fixture->window), <=, SMALL_WIDTH);
        assert_labels_whole(fixture->window);
    }
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    crd_start_locale();
    add_window_test("/translated-window/calculator", test_calculator);
    add_window_test("/translated-window/figures", test_figures);
    add_window_test("/translated-window/pages-fit", test_pages_fit);
    add_window_test("/translated-window/smallest-window", test_smallest_window);
    return g_test_run();
}
