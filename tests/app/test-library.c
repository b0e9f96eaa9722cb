#include "gestures.h"
#include "storage/range-library.h"

#include <glib/gstdio.h>

static void empty_data_folder(void *data)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "cardinality", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(files); name; name = g_dir_read_name(files)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_assert_cmpint(g_remove(path), ==, 0);
    }
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void assert_gone(void *data)
{
    g_autofree void **weak_pointer = data;
    g_assert_null(*weak_pointer);
}

/* A fixture whose gestures go to the library, which must go when the main window does. */
static Fixture library_of(Fixture *fixture)
{
    Fixture library = *fixture;
    GListModel *windows = gtk_window_get_toplevels();
    g_assert_cmpuint(g_list_model_get_n_items(windows), ==, 2);
    g_autoptr(GObject) window = g_list_model_get_item(windows, 1);
    library.window = GTK_WIDGET(window);
    void **weak_pointer = g_memdup2(&window, sizeof window);
    g_object_add_weak_pointer(window, weak_pointer);
    g_test_queue_destroy(assert_gone, (void *)weak_pointer);
    g_test_queue_destroy(empty_data_folder, NULL);
    WAIT_UNTIL(fixture, gtk_widget_get_mapped(library.window));
    settle(&library);
    return library;
}

static Fixture open_library(Fixture *fixture)
{
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.library", NULL));
    return library_of(fixture);
}

static void activate_row(Fixture *library, const char *name)
{
    g_assert_true(gtk_widget_activate(find_named(library, name)));
    settle(library);
}

static const char *row_text(Fixture *library, const char *row, const char *part)
{
    return gtk_label_get_text(GTK_LABEL(find_named_in(find_named(library, row), part)));
}

static const char *range_of(Fixture *fixture, CrdSeat seat)
{
    return crd_written_range_text(crd_model_get_scenario(fixture->model)->players[seat].range);
}

static void assert_notice(Fixture *library, const char *part)
{
    WAIT_UNTIL(library, is_shown(library, "notice"));
    g_autofree char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(find_named(library, "notice"))), "text",
                 &text, NULL);
    assert_contains(text, part);
}

static void test_load(Fixture *fixture)
{
    Fixture library = open_library(fixture);
    g_assert_cmpstr(row_text(&library, "Pairs", "count"), ==, "78 combos");
    activate_row(&library, "Pairs");
    activate_row(&library, "Suited aces");
    g_assert_cmpstr(range_of(fixture, CRD_OPPONENT), ==, "A2s+");
    crd_model_undo(fixture->model);
    g_assert_cmpstr(range_of(fixture, CRD_OPPONENT), ==, "22+");

    CrdView view = *crd_model_get_view(fixture->model);
    view.question.player = CRD_YOU;
    crd_model_set_view(fixture->model, &view);
    type_into(&library, "Search", "ACES suited");
    WAIT_UNTIL(&library, !is_shown(&library, "Suited connectors"));
    activate_row(&library, "Suited aces");
    g_assert_cmpstr(range_of(fixture, CRD_YOU), ==, "A2s+");
    g_assert_cmpstr(range_of(fixture, CRD_OPPONENT), ==, "22+");

    g_auto(CrdScenario) draft = crd_scenario_copy(crd_model_get_scenario(fixture->model));
    draft.deck = CRD_DECK_SHORT;
    g_assert_true(crd_model_edit(fixture->model, &draft, NULL, NULL));
    settle(&library);
    g_assert_cmpstr(row_text(&library, "Suited aces", "count"), ==, "32 combos");
}

static const char *name_of_range(Fixture *fixture)
{
    return crd_model_get_range(fixture->model)->name;
}

static void take_short_deck(Fixture *fixture)
{
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.deck", "s", "short"));
    settle(fixture);
}

static void test_range_keeps_its_name(Fixture *fixture)
{
    Fixture library = open_library(fixture);
    activate_row(&library, "Pairs");
    GtkMenuButton *button = GTK_MENU_BUTTON(find_named(fixture, "range_button"));
    g_assert_cmpstr(gtk_menu_button_get_label(button), ==, "Pairs");
    press_mark(fixture, "grid", "AKs");
    g_assert_null(name_of_range(fixture));
    g_assert_cmpstr(gtk_menu_button_get_label(button), ==, "Library");
    press(fixture, "Undo");
    g_assert_cmpstr(name_of_range(fixture), ==, "Pairs");

    /* The short deck has fewer pairs, but all the broadways. */
    take_short_deck(fixture);
    g_assert_null(name_of_range(fixture));
    press(fixture, "Undo");
    activate_row(&library, "Broadways");
    take_short_deck(fixture);
    g_assert_cmpstr(name_of_range(fixture), ==, "Broadways");
}

static void test_save_and_rename(Fixture *fixture)
{
    type_into(fixture, "range_entry", "QQ+");
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.save-range", NULL));
    Fixture library = library_of(fixture);
    press(&library, "Save");
    assert_contains(text_of(&library, "form_message"), "blank");
    type_into(&library, "name_entry", "<b>&%s/");
    type_into(&library, "New folder", "<i>");
    press(&library, "Save");
    assert_toast(&library, "<b>&%s/");
    g_assert_cmpstr(name_of_range(fixture), ==, "<b>&%s/");
    g_assert_cmpstr(text_of(&library, "folder_label"), ==, "<i>");
    g_assert_cmpstr(row_text(&library, "<b>&%s/", "text"), ==, "QQ+");

    press(&library, "Parent Folder");
    press(&library, "Rename or move <i>");
    type_into(&library, "name_entry", "2");
    press(&library, "Apply");
    g_assert_false(is_shown(&library, "<i>"));
    activate_row(&library, "<i>2");

    press(&library, "Rename or move <b>&%s/");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_named(&library, "folder_choice")), 0);
    press(&library, "Apply");
    g_assert_true(is_shown(&library, "<b>&%s/") && is_shown(&library, "Pairs"));
    g_assert_false(is_shown(&library, "<i>2"));

    press(&library, "Save…");
    type_into(&library, "name_entry", "Pairs");
    press(&library, "Save");
    assert_contains(text_of(&library, "form_message"), "already");
    press(&library, "Replace");
    g_assert_cmpstr(row_text(&library, "Pairs", "count"), ==, "18 combos");
    assert_toast(&library, "Replaced “Pairs”");
    press(&library, "Undo");
    g_assert_cmpstr(row_text(&library, "Pairs", "count"), ==, "78 combos");
}

static void press_bin(Fixture *library, const char *bin, const char *answer)
{
    press(library, bin);
    g_signal_emit_by_name(find_named_in(find_dialog(library, "Delete the Range?"), answer),
                          "clicked");
    settle(library);
}

static void test_delete_and_undo(Fixture *fixture)
{
    Fixture library = open_library(fixture);
    press_bin(&library, "Delete Pairs", "_Cancel");
    press_bin(&library, "Delete Pairs", "_Delete");
    press_bin(&library, "Delete Broadways", "_Delete");
    assert_toast(&library, "Deleted “Broadways”");
    g_assert_false(is_shown(&library, "Broadways"));
    press(&library, "Undo");
    g_assert_true(is_shown(&library, "Broadways"));
    g_assert_false(is_shown(&library, "Pairs"));
    press_key(&library, "<Control>z");
    g_assert_true(is_shown(&library, "Pairs"));
}

/* Typed today, this would be the twos with a label. The best 0.5% is AA. */
static void test_stored_text_keeps_its_meaning(Fixture *fixture)
{
    g_autofree char *file = crd_range_library_default_file();
    g_autoptr(CrdRangeLibrary) stored = crd_range_library_new(file);
    g_assert_true(crd_range_library_save(stored, (const char *[]){"Old", NULL}, "0.5%, 22",
                                         CRD_LIBRARY_KEEP_OLD, NULL));
    Fixture library = open_library(fixture);
    g_assert_cmpstr(row_text(&library, "Old", "count"), ==, "12 combos");
    activate_row(&library, "Old");
    g_assert_cmpstr(range_of(fixture, CRD_OPPONENT), ==, "AA,22");
}

static void test_follows_the_file(Fixture *fixture)
{
    Fixture library = open_library(fixture);
    g_autofree char *file = crd_range_library_default_file();
    g_autoptr(CrdRangeLibrary) other = crd_range_library_new(file);
    g_assert_true(crd_range_library_save(other, (const char *[]){"Theirs", NULL}, "AKs-T2s",
                                         CRD_LIBRARY_KEEP_OLD, NULL));
    WAIT_UNTIL(&library, is_shown(&library, "Theirs"));
    activate_row(&library, "Theirs");
    assert_toast(&library, "Cannot load “Theirs”");
    g_assert_false(crd_model_can_undo(fixture->model));

    g_assert_true(g_file_set_contents(file, "{", -1, NULL));
    assert_notice(&library, "ranges.json.damaged-1");
    press(&library, "Dismiss");
    g_assert_true(g_file_set_contents(
        file, "{\"format\": \"cardinality-range-library\", \"version\": 2}", -1, NULL));
    assert_notice(&library, "newer version");
    g_assert_false(gtk_widget_is_sensitive(find_named(&library, "Save…")));
}

static void test_import(Fixture *fixture)
{
    g_autofree char *ini = scratch_path("mine.ini");
    g_assert_true(
        g_file_set_contents(ini, "[Userdefined]\n.Opens\n..UTG {TT+}\n..Bad {ZZ}\n", -1, NULL));
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.open-file", "s", ini));
    settle(fixture);
    Fixture library = library_of(fixture);
    assert_notice(&library, "Imported 1 range. 1 could not be read.\nLine 4, “Opens › Bad”");
    activate_row(&library, "Opens");
    activate_row(&library, "UTG");
    g_assert_cmpstr(range_of(fixture, CRD_OPPONENT), ==, "TT+");
}

/* GTK 4.8 would hold the form until the next frame, and for ever if another widget went first. */
static void test_reopening_lets_go_of_the_form(Fixture *fixture)
{
    Fixture library = open_library(fixture);
    press(&library, "Save…");
    const GObject *form = G_OBJECT(gtk_widget_get_ancestor(focus_of(&library), ADW_TYPE_BIN));
    g_assert_cmpstr(G_OBJECT_TYPE_NAME(form), ==, "CrdLibraryForm");
    const guint with_focus = form->ref_count;
    gtk_window_close(GTK_WINDOW(library.window));
    g_assert_true(gtk_widget_activate_action(fixture->window, "win.library", NULL));
    g_assert_cmpuint(form->ref_count, <, with_focus);
    settle(&library);
}

int main(int argc, char **argv)
{
    /* Even when run by hand, this must not touch the user's own library. */
    g_autofree char *data = g_dir_make_tmp("cardinality-test-XXXXXX", NULL);
    g_assert_true(data && g_setenv("XDG_DATA_HOME", data, TRUE));
    window_tests_init(&argc, &argv);
    g_assert_cmpstr(g_get_user_data_dir(), ==, data);
    add_window_test("/library/load", test_load);
    add_window_test("/library/range-keeps-its-name", test_range_keeps_its_name);
    add_window_test("/library/save-and-rename", test_save_and_rename);
    add_window_test("/library/delete-and-undo", test_delete_and_undo);
    add_window_test("/library/follows-the-file", test_follows_the_file);
    add_window_test("/library/stored-text-keeps-its-meaning", test_stored_text_keeps_its_meaning);
    add_window_test("/library/import", test_import);
    add_window_test("/library/reopening-lets-go-of-the-form", test_reopening_lets_go_of_the_form);
    const int status = g_test_run();
    g_rmdir(data);
    return status;
}
