/* A user's titles and names stay text in the window. Labels are read as they are shown: after any
 * markup or mnemonic has been taken out. */
#include "app/files/recent-files.h"
#include "awkward-texts.h"
#include "explain/working-text.h"
#include "gestures.h"
#include "hand-texts.h"
#include "report/compose.h"
#include "storage/range-library.h"
#include "storage/scenario-file.h"

#include <glib/gstdio.h>

static const struct {
    const char *given;
    const char *shown;
} names[] = {{AWKWARD_TEXT, AWKWARD_TEXT}, {CONTROL_TEXT, CONTROL_TEXT_SHOWN}};

static int count_labels(GtkWidget *widget, const char *part)
{
    if (!gtk_widget_get_visible(widget))
        return 0;
    int count = GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += count_labels(child, part);
    return count;
}

static GtkWidget *newest_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    g_assert_cmpuint(g_list_model_get_n_items(windows), ==, 2);
    g_autoptr(GObject) window = g_list_model_get_item(windows, 1);
    return GTK_WIDGET(window);
}

static void act(Fixture *fixture, const char *action, const char *text)
{
    g_assert_true(gtk_widget_activate_action(fixture->window, action, text ? "s" : NULL, text));
    settle(fixture);
}

static void test_title_and_file_name(Fixture *fixture)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strconcat(names[i].given, CRD_SCENARIO_EXTENSION, NULL);
        g_autofree char *path = scratch_path(name);
        g_assert_true(
            crd_window_file_set_title(crd_model_get_file(fixture->model), names[i].given, NULL));
        act(fixture, "win.save-to", path);
        g_autofree char *title =
            g_strdup_printf("%s (%s.cardinality) – Cardinality", names[i].shown, names[i].shown);
        g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(fixture->window)), ==, title);
        g_assert_cmpint(count_labels(fixture->window, names[i].shown), ==, 2);
    }
}

static void test_recent_files(Fixture *fixture)
{
    static const char *const cases[][2] = {{AWKWARD_MARKUP, AWKWARD_MARKUP},
                                           {AWKWARD_FORMAT, AWKWARD_FORMAT},
                                           {CONTROL_TEXT, CONTROL_TEXT_SHOWN}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = scratch_path(cases[i][0]);
        g_assert_true(g_file_set_contents(path, "", 0, NULL));
        crd_recent_files_add(path);
    }
    g_autoptr(GMenu) menu = g_menu_new();
    crd_recent_files_fill(menu);
    g_autoptr(GtkWidget) popover =
        g_object_ref_sink(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(count_labels(gtk_popover_get_child(GTK_POPOVER(popover)), cases[i][1]), ==,
                        1);
}

static void test_dialog_and_toast(Fixture *fixture)
{
    g_autofree char *broken = scratch_path(AWKWARD_TEXT CRD_SCENARIO_EXTENSION);
    g_assert_true(g_file_set_contents(broken, "{", -1, NULL));
    act(fixture, "win.open-file", broken);
    GtkWidget *dialog = newest_window();
    g_assert_cmpint(count_labels(dialog, AWKWARD_TEXT), ==, 1);
    gtk_window_destroy(GTK_WINDOW(dialog));

    g_autofree char *csv = scratch_path(AWKWARD_TEXT "\x1b.csv");
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.export-to", "(ss)", "", csv));
    assert_toast(fixture, AWKWARD_TEXT " .csv");
}

static void test_lesson_bar(Fixture *fixture)
{
    g_autofree char *escaped = g_strescape(AWKWARD_TEXT, NULL);
    g_autofree char *json = g_strdup_printf(
        "{\"format\": \"cardinality-lesson\", \"version\": 1, \"title\": \"%s\", \"steps\": "
        "[{\"text\": \"%s\", \"question\": \"%s\", \"answer\": \"A%s\"}]}",
        escaped, escaped, escaped, escaped);
    g_autofree char *path = scratch_path("a.cardinality-lesson");
    g_assert_true(g_file_set_contents(path, json, -1, NULL));
    act(fixture, "win.lesson", path);
    WAIT_UNTIL(fixture, count_labels(fixture->window, AWKWARD_TEXT) == 3);
    press(fixture, "Reveal");
    g_assert_cmpint(count_labels(fixture->window, "A" AWKWARD_TEXT), ==, 1);
}

static void test_library(Fixture *fixture)
{
    g_autofree char *file = crd_range_library_default_file();
    g_autoptr(CrdRangeLibrary) library = crd_range_library_new(file);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_true(crd_range_library_save(library, (const char *[]){names[i].given, NULL}, "AA",
                                             CRD_LIBRARY_REPLACE_OLD, NULL));
    act(fixture, "win.library", NULL);
    /* Its rows are of one line, in which Pango draws a control character as a symbol. */
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        WAIT_UNTIL(fixture, count_labels(newest_window(), names[i].given) == 1);
    g_assert_cmpint(g_remove(file), ==, 0);
}

static void test_latex(Fixture *fixture)
{
    CrdView view = *crd_model_get_view(fixture->model);
    view.layout.working = true;
    g_autoptr(CrdReport) report =
        crd_report_new(crd_model_get_scenario(fixture->model), &view, NULL);
    CrdWorking working = *report->working;
    working.subject = (char *)"<b>&%s_x} \\b $y #1";
    g_autofree char *latex = crd_working_to_latex(&working);
    assert_contains(latex, "$<$b$>$\\&\\%s\\_x\\} \\textbackslash{}b \\$y \\#1}");
}

/* Any text that has the name's tail must have all of it. Returns how many do. */
static int count_whole(const char *text, const char *name)
{
    g_assert_true(!text || g_utf8_validate(text, -1, NULL));
    if (!text || !strstr(text, "$#"))
        return 0;
    assert_contains(text, name);
    return 1;
}

/* In labels and tooltips, and in menus, which it opens. */
static int count_names(GtkWidget *widget, const char *name)
{
    int count = count_whole(gtk_widget_get_tooltip_text(widget), name);
    if (GTK_IS_LABEL(widget))
        count += count_whole(gtk_label_get_text(GTK_LABEL(widget)), name);
    if (GTK_IS_MENU_BUTTON(widget) && gtk_widget_get_mapped(widget)) {
        gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
        gtk_menu_button_popdown(GTK_MENU_BUTTON(widget));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += count_names(child, name);
    return count;
}

static void name_everything(Fixture *fixture, const char *name)
{
    g_autofree char *json = g_strdup_printf(
        "{\"format\": \"cardinality-scenario\", \"version\": 2, \"scenario\": {\"street\": "
        "\"flop\", \"board\": \"Ks8h3h\", \"pot\": 9, \"bet\": 3, "
        "\"event\": \"you hold {AA} and opponent holds {QQ}\", "
        "\"seats\": [{\"name\": \"%s\", \"range\": \"AA\"}, {\"name\": \"%s\", \"range\": \"QQ+\", "
        "\"range_name\": \"%s\", \"groups\": [{\"name\": \"%s\", \"street\": \"flop\", \"parts\": "
        "[{}], \"alone\": true}]}]}}",
        name, name, name, name);
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_HITS);
    g_assert_true(crd_scenario_file_parse(json, &file, NULL));
    g_assert_true(crd_model_edit(fixture->model, &file.scenario, NULL, NULL));
}

static void test_seats_and_groups(Fixture *fixture)
{
    static const char *const pages[] = {"hands", "equity", "ask", "hits"};
    /* The second is as many bytes as a name can be. */
    g_autoptr(GString) longest = g_string_new(NULL);
    for (int i = 0; i < CRD_LONGEST_PLAYER_NAME - 2; i++)
        g_string_append(longest, "🂡");
    const char *const given[] = {AWKWARD_NAME, g_string_append(longest, "$#")->str};
    for (size_t i = 0; i < G_N_ELEMENTS(given); i++) {
        name_everything(fixture, given[i]);
        for (size_t page = 0; page < G_N_ELEMENTS(pages); page++) {
            act(fixture, "win.page", pages[page]);
            g_assert_cmpint(count_names(fixture->window, i ? "$#" : given[i]), >, 0);
        }
        act(fixture, "win.hits-beside", "you");
        g_assert_cmpint(count_names(fixture->window, i ? "$#" : given[i]), >, 0);
    }
}

static void test_seat_in_latex(Fixture *fixture)
{
    name_everything(fixture, AWKWARD_NAME);
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    view.layout.working = true;
    /* The working names the seats when they hold any two cards. */
    g_auto(CrdScenario) scenario = crd_model_draft(fixture->model);
    for (CrdSeat seat = CRD_YOU; seat <= CRD_OPPONENT; seat++) {
        crd_scenario_take_range(&scenario, seat, NULL);
        crd_scenario_take_rules(&scenario, seat, NULL);
    }
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autofree char *latex = crd_working_to_latex(report->working);
    assert_contains(latex, "=$<$b$>$\\&amp;\\_x\\%s\\%n\\$\\#");
    g_assert_null(strstr(latex, "<b>"));
}

static void test_history(Fixture *fixture)
{
    g_autoptr(GString) hand = g_string_new(THREE_WAY_HAND("1") THREE_WAY_HAND("2"));
    g_string_replace(hand, "Ann: B", AWKWARD_NAME, 0);
    act(fixture, "win.open-history-text", hand->str);
    g_assert_cmpint(count_labels(fixture->window, AWKWARD_NAME), >, 0);
    GtkWidget *list = newest_window();
    count_names(list, AWKWARD_NAME);
    gtk_window_destroy(GTK_WINDOW(list));
    g_assert_cmpint(count_names(fixture->window, AWKWARD_NAME), >, 0);
}

int main(int argc, char **argv)
{
    /* Other tests use the library and the list of recent files at the same time. */
    const char *data = g_getenv("XDG_DATA_HOME");
    g_autofree char *own_data =
        g_build_filename(data ? data : g_get_tmp_dir(), "cardinality-names", NULL);
    g_setenv("XDG_DATA_HOME", own_data, TRUE);
    window_tests_init(&argc, &argv);
    add_window_test("/names/title-and-file-name", test_title_and_file_name);
    add_window_test("/names/recent-files", test_recent_files);
    add_window_test("/names/dialog-and-toast", test_dialog_and_toast);
    add_window_test("/names/lesson-bar", test_lesson_bar);
    add_window_test("/names/library", test_library);
    add_window_test("/names/seats-and-groups", test_seats_and_groups);
    add_window_test("/names/seat-in-latex", test_seat_in_latex);
    add_window_test("/names/history", test_history);
    add_window_test("/names/latex", test_latex);
    return g_test_run();
}
