/* Export and copy, from the window. */
#include "app/export/export-dialog.h"
#include "app/export/print.h"
#include "gestures.h"

#include <json-glib/json-glib.h>

static const char quads_row[] = "\nquads,624,";

static char *export_to(Fixture *fixture, const char *chart, const char *name)
{
    char *path = scratch_path(name);
    g_assert_true(
        gtk_widget_activate_action(fixture->window, "win.export-to", "(ss)", chart, path));
    await_files(fixture);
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
    g_assert_true(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "text/html"));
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

static void pick(GtkWidget *dialog, const char *choice, guint index)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_named_in(dialog, choice)), index);
}

static void fill_in(GtkWidget *dialog, const char *entry, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(find_named_in(dialog, entry)), text);
}

static void assert_outcome(GtkWidget *dialog, const char *part, bool exportable)
{
    assert_contains(gtk_label_get_text(GTK_LABEL(find_named_in(dialog, "outcome"))), part);
    g_assert_cmpint(gtk_widget_is_sensitive(find_named_in(dialog, "export_button")), ==,
                    exportable);
}

static void test_sheet_shrinks_to_a_working(Fixture *fixture)
{
    press_mark(fixture, "pairing", "one-pair");
    gtk_widget_activate_action(fixture->window, "win.solo", "s", "working");
    settle(fixture);
    choose(fixture, "Export", "Export…");
    GtkWidget *dialog = find_dialog(fixture, "Export");
    pick(dialog, "size_choice", CRD_SIZE_A4_PORTRAIT);
    pick(dialog, "scale_choice", 0);
    GtkLabel *outcome = GTK_LABEL(find_named_in(dialog, "outcome"));
    g_assert_null(strstr(gtk_label_get_text(outcome), "1754"));
    GtkCheckButton *shrink = GTK_CHECK_BUTTON(find_named_in(dialog, "shrink_choice"));
    gtk_check_button_set_active(shrink, FALSE);
    assert_outcome(dialog, "1240 × 1754 pixels", true);

    /* The dialog keeps its choices for the next test. */
    gtk_check_button_set_active(shrink, TRUE);
    pick(dialog, "size_choice", CRD_SIZE_SLIDE);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_dialog(Fixture *fixture)
{
    choose(fixture, "Export", "Export…");
    GtkWidget *dialog = find_dialog(fixture, "Export");
    assert_outcome(dialog, "1600 × 900 pixels", true);
    pick(dialog, "size_choice", CRD_SIZE_A4);
    pick(dialog, "format_choice", CRD_FORMAT_PDF);
    assert_outcome(dialog, "297 × 210 mm", true);
    pick(dialog, "format_choice", CRD_FORMAT_PNG);
    fill_in(dialog, "width_entry", "16385");
    assert_outcome(dialog, "16,384", false);
    fill_in(dialog, "width_entry", "wide");
    assert_outcome(dialog, "whole numbers", false);
    fill_in(dialog, "width_entry", "9000");
    pick(dialog, "scale_choice", 1);
    assert_outcome(dialog, "“18000×2480” is over the limit", false);
    fill_in(dialog, "width_entry", "400");
    fill_in(dialog, "height_entry", "300");
    fill_in(dialog, "title_entry", "<b>Rivers & more");
    gtk_window_destroy(GTK_WINDOW(dialog));

    press_widget(fixture, find_named_in(find_chart(fixture, "suit"), "Export This Chart"));
    press(fixture, "Export…");
    dialog = find_dialog(fixture, "Export");
    assert_outcome(dialog, "800 × 600 pixels", true);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(find_named_in(dialog, "title_entry"))), ==,
                    "<b>Rivers & more");
    g_assert_cmpuint(
        gtk_drop_down_get_selected(GTK_DROP_DOWN(find_named_in(dialog, "chart_choice"))), ==, 2);

    fixture->holds_reports = true;
    gtk_widget_activate_action(fixture->window, "win.street", "s", "flop");
    assert_outcome(dialog, "not up to date", false);
    fixture->holds_reports = false;
    settle(fixture);
    press_widget(fixture, find_named_in(dialog, "copy_button"));
    GdkClipboard *clipboard = gtk_widget_get_clipboard(fixture->window);
    g_autoptr(GAsyncResult) result = NULL;
    gdk_clipboard_read_texture_async(clipboard, NULL, keep_result, (void *)&result);
    WAIT_UNTIL(fixture, result);
    g_autoptr(GdkTexture) picture = gdk_clipboard_read_texture_finish(clipboard, result, NULL);
    g_assert_cmpint(gdk_texture_get_width(picture), ==, 800);
    g_assert_cmpint(gdk_texture_get_height(picture), ==, 600);
}

static void test_dialog_with_hidden_figures(Fixture *fixture)
{
    CrdView view = *crd_model_get_view(fixture->model);
    view.concealment.on = true;
    crd_model_set_view(fixture->model, &view);
    settle(fixture);
    choose(fixture, "Export", "Export…");
    GtkWidget *dialog = find_dialog(fixture, "Export");
    pick(dialog, "format_choice", CRD_FORMAT_CSV);
    assert_outcome(dialog, "Some figures are hidden", false);
    pick(dialog, "format_choice", CRD_FORMAT_PNG);
    assert_outcome(dialog, "pixels", true);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_print(Fixture *fixture)
{
    const CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    g_autoptr(CrdExportJob) job = crd_export_job_new(fixture->model, "pairing", &options, NULL);
    g_autoptr(GtkPrintOperation) operation = crd_print_operation_new(job);
    g_autofree char *path = scratch_path("printed.pdf");
    gtk_print_operation_set_export_filename(operation, path);
    g_assert_cmpint(
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
        GTK_PRINT_OPERATION_RESULT_APPLY);

    g_autofree char *pdf = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &pdf, &length, NULL));
    for (gsize i = 0; i < length; i++)
        pdf[i] = g_ascii_isprint(pdf[i]) ? pdf[i] : ' ';
    g_assert_true(g_str_has_prefix(pdf, "%PDF-"));
    g_assert_cmpuint(length, >, 4000); /* an empty page takes under 1,000 bytes */
    g_assert_null(strstr(pdf, "/Subtype /Image"));
}

static void test_name_from_the_title(Fixture *fixture)
{
    static const char *const cases[][2] = {{NULL, "pairing.png"},
                                           {"", "pairing.png"},
                                           {"...", "pairing.png"},
                                           {"Paired flops", "Paired flops.png"},
                                           {"Removal: how many?", "Removal how many.png"},
                                           {"?", "pairing.png"},
                                           {".1/6 für %s", "1-6 für %s.png"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
        options.title = cases[i][0];
        g_autoptr(CrdExportJob) job = crd_export_job_new(fixture->model, "pairing", &options, NULL);
        g_autofree char *name = crd_export_job_file_name(job);
        g_assert_cmpstr(name, ==, cases[i][1]);
    }
}

static void test_latest_title_wins(Fixture *fixture)
{
    CrdWindow *window = CRD_WINDOW(fixture->window);
    choose(fixture, "Export", "Export…");
    GtkWidget *dialog = find_dialog(fixture, "Export");
    fill_in(dialog, "title_entry", "Typed");
    gtk_window_destroy(GTK_WINDOW(dialog));
    g_assert_cmpstr(crd_window_file_get_picture_title(crd_window_get_file(window)), ==, "Typed");
    crd_window_file_set_title(crd_window_get_file(window), "Given later", NULL);
    g_assert_cmpstr(crd_window_file_get_picture_title(crd_window_get_file(window)), ==,
                    "Given later");
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/export/each-format", test_each_format);
    add_window_test("/export/figures-follow-the-scenario", test_figures_follow_the_scenario);
    add_window_test("/export/refusals", test_refusals);
    add_window_test("/export/copy-figures", test_copy_figures);
    add_window_test("/export/copy-picture", test_copy_picture);
    add_window_test("/export/sheet-shrinks-to-a-working", test_sheet_shrinks_to_a_working);
    add_window_test("/export/dialog", test_dialog);
    add_window_test("/export/dialog-with-hidden-figures", test_dialog_with_hidden_figures);
    add_window_test("/export/print", test_print);
    add_window_test("/export/name-from-the-title", test_name_from_the_title);
    add_window_test("/export/latest-title-wins", test_latest_title_wins);
    return g_test_run();
}
