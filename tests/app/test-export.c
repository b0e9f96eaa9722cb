/* Export and copy, from the window. */
#include "gestures.h"

#include <json-glib/json-glib.h>

static const char quads_row[] = "\nquads,624,";

static char *export_to(Fixture *fixture, const char *chart, const char *name)
{
    char *path = scratch_path(name);
    g_assert_true(
        gtk_widget_activate_action(fixture->window, "win.export-to", "(ss)", chart, path));
    return path;
}

static void test_each_format(Fixture *fixture)
{
    static const char *const charts[] = {"", "pairing", "three-way", "grid"};
    static const struct {
        const char *extension;
        const char *start;
    } formats[] = {{"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF-"}, {"json", "{"}};
    for (size_t chart = 0; chart < G_N_ELEMENTS(charts); chart++) {
        for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
            g_autofree char *name =
                g_strdup_printf("<b>&%s.%s", charts[chart], formats[i].extension);
            g_autofree char *path = export_to(fixture, charts[chart], name);
            g_autofree char *text = file_text(path);
            g_assert_true(g_str_has_prefix(text, formats[i].start));
            assert_toast(fixture, name);
        }
    }
}

static void test_figures_follow_the_scenario(Fixture *fixture)
{
    press(fixture, "Flop");
    g_autofree char *csv_path = export_to(fixture, "pairing", "flop.csv");
    g_autofree char *csv = file_text(csv_path);
    assert_contains(csv, "\ntrips,52,");

    g_autofree char *json_path = export_to(fixture, "", "flop.json");
    g_autofree char *json = file_text(json_path);
    g_autoptr(JsonNode) root = json_from_string(json, NULL);
    JsonArray *rows = json_object_get_array_member(json_node_get_object(root), "rows");
    gint64 sum = 0;
    for (guint i = 0; i < json_array_get_length(rows); i++)
        sum += json_object_get_int_member(json_array_get_object_element(rows, i), "count");
    g_assert_cmpint(sum, ==, 22100);
}

static void assert_refused(Fixture *fixture, const char *chart, const char *name, const char *cause)
{
    g_autofree char *path = export_to(fixture, chart, name);
    assert_toast(fixture, cause);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_refusals(Fixture *fixture)
{
    assert_refused(fixture, "", "page.bmp", "bmp");
    assert_refused(fixture, "", "missing/page.csv", "missing");
    assert_refused(fixture, "dots", "dots.csv", "not on this page");
    fixture->holds_reports = true;
    press(fixture, "Flop");
    assert_refused(fixture, "", "stale.csv", "not up to date");
}

static void keep_result(GObject *source, GAsyncResult *result, void *place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static void test_copy_figures(Fixture *fixture)
{
    press_widget(fixture, find_named_in(find_chart(fixture, "pairing"), "Export This Chart"));
    press(fixture, "Copy Figures");
    assert_toast(fixture, "Copied");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(fixture->window);
    g_autoptr(GAsyncResult) result = NULL;
    gdk_clipboard_read_text_async(clipboard, NULL, keep_result, (void *)&result);
    WAIT_UNTIL(fixture, result);
    g_autofree char *text = gdk_clipboard_read_text_finish(clipboard, result, NULL);
    assert_contains(text, quads_row);
}

static void test_copy_picture(Fixture *fixture)
{
    choose(fixture, "Export", "Copy Picture");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(fixture->window);
    g_autoptr(GAsyncResult) result = NULL;
    gdk_clipboard_read_texture_async(clipboard, NULL, keep_result, (void *)&result);
    WAIT_UNTIL(fixture, result);
    g_autoptr(GdkTexture) picture = gdk_clipboard_read_texture_finish(clipboard, result, NULL);
    g_assert_nonnull(picture);
    g_assert_cmpint(gdk_texture_get_width(picture), >=, 640);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/export/each-format", test_each_format);
    add_window_test("/export/figures-follow-the-scenario", test_figures_follow_the_scenario);
    add_window_test("/export/refusals", test_refusals);
    add_window_test("/export/copy-figures", test_copy_figures);
    add_window_test("/export/copy-picture", test_copy_picture);
    return g_test_run();
}
