/* On a projector of 1024×768, nothing that a class must read or count is under 18 pixels. */
#include "app/chart/chart-view.h"
#include "app/model/edits.h"
#include "gestures.h"
#include "teach/lesson.h"

enum { WIDTH = 1024, HEIGHT = 768, LEAST_SIZE = 18 };

static void start_presenting(Fixture *fixture)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), WIDTH, HEIGHT);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= WIDTH);
    gtk_widget_activate_action(fixture->window, "win.present", NULL);
    settle(fixture);
}

static void check_size(double size, const char *view, const char *what)
{
    if (size < LEAST_SIZE) {
        g_test_message("%s: “%s” has size %g", view, what, size);
        g_test_fail();
    }
}

/* Returns how many charts are on show. The buttons under the charts are only the teacher's. */
static int check_widget(GtkWidget *widget, const char *view)
{
    if (!gtk_widget_get_mapped(widget) || gtk_widget_has_css_class(widget, "stage-bar"))
        return 0;
    if (CRD_IS_CHART_VIEW(widget)) {
        check_size(crd_chart_view_get_smallest(CRD_CHART_VIEW(widget)), view,
                   crd_chart_view_get_chart(CRD_CHART_VIEW(widget))->id);
        return 1;
    }
    if (GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget))) {
        const PangoFontDescription *font =
            pango_context_get_font_description(gtk_widget_get_pango_context(widget));
        g_assert_true(pango_font_description_get_size_is_absolute(font));
        check_size(pango_units_to_double(pango_font_description_get_size(font)), view,
                   gtk_label_get_text(GTK_LABEL(widget)));
    }
    int n_charts = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        n_charts += check_widget(child, view);
    return n_charts;
}

/* More Charts goes through every chart once, and comes back to the first. */
static void check_screens(Fixture *fixture, const char *view)
{
    const int n_charts = (int)crd_model_get_report(fixture->model)->charts->len;
    int n_seen = 0;
    while (n_seen < n_charts) {
        const int n_shown = check_widget(fixture->window, view);
        g_assert_cmpint(n_shown, >, 0);
        n_seen += n_shown;
        g_assert_cmpint(gtk_widget_is_sensitive(find_named(fixture, "More Charts")), ==,
                        n_shown < n_charts);
        if (n_shown < n_charts)
            press(fixture, "More Charts");
    }
    g_assert_cmpint(n_seen, ==, n_charts);
    g_assert_cmpint(gtk_widget_get_width(fixture->window), <=, WIDTH);
    g_assert_cmpint(gtk_widget_get_height(fixture->window), <=, HEIGHT);
}

static void test_pages(Fixture *fixture)
{
    start_presenting(fixture);
    for (int page = 0; page < CRD_N_PAGES; page++) {
        crd_view_show_page(fixture->model, page);
        settle(fixture);
        check_screens(fixture, crd_page_info(page)->name);
    }
}

static void check_lesson(Fixture *fixture, const char *name)
{
    CrdLessonBar *bar = crd_window_get_lesson_bar(CRD_WINDOW(fixture->window));
    g_autoptr(CrdLesson) lesson = crd_lesson_open(name, NULL);
    crd_lesson_bar_play(bar, lesson);
    for (guint i = 0; i < lesson->steps->len; i++) {
        g_autofree char *view = g_strdup_printf("%s, step %u", name, i + 1);
        for (int turn = 0; turn < (*crd_lesson_step(lesson, i)->question ? 2 : 1); turn++) {
            if (i > 0 || turn > 0)
                crd_lesson_bar_go_on(bar);
            await_files(fixture);
            settle(fixture);
            check_screens(fixture, view);
        }
    }
}

static void test_lessons(Fixture *fixture)
{
    start_presenting(fixture);
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    for (guint i = 0; i < lessons->len; i++)
        check_lesson(fixture, g_array_index(lessons, CrdLessonEntry, i).name);
}

static void test_label_keeps_digit_groups(Fixture *fixture)
{
    GtkLabel *label = GTK_LABEL(find_named(fixture, "question"));
    const char *text = "80,658,175,170,943,878,571,660,636,856,403,766,975,289,505,440,883,277,824";
    gtk_label_set_text(label, text);
    g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(label));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
    for (int width = 100; width < 200; width += 7) {
        pango_layout_set_width(layout, width * PANGO_SCALE);
        g_assert_cmpint(text[pango_layout_get_line_readonly(layout, 1)->start_index - 1], ==, ',');
    }
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/presenting/label-keeps-digit-groups", test_label_keeps_digit_groups);
    add_window_test("/presenting/pages", test_pages);
    add_window_test("/presenting/lessons", test_lessons);
    return g_test_run();
}
