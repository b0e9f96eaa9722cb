#include "checks.h"
#include "notation/range-reader.h"
#include "storage/library-json.h"
#include "storage/range-library.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATH(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RANGE(...) ((CrdLibraryPlace){PATH(__VA_ARGS__), false})
#define FOLDER(...) ((CrdLibraryPlace){PATH(__VA_ARGS__), true})
#define HEAD "{\"format\": \"cardinality-range-library\", \"version\": "

enum { N_BUILT_IN = 4 };

static CrdRangeLibrary *open_library(void)
{
    g_autofree char *file = scratch_path("ranges.json");
    return crd_range_library_new(file);
}

static void write_scratch(const char *name, const char *text)
{
    g_autofree char *file = scratch_path(name);
    g_assert_true(g_file_set_contents(file, text, -1, NULL));
}

static void assert_scratch(const char *name, const char *expected)
{
    g_autofree char *file = scratch_path(name);
    g_autofree char *text = file_text(file);
    g_assert_cmpstr(text, ==, expected);
}

static void save(CrdRangeLibrary *library, CrdLibraryPath path, const char *text)
{
    g_autoptr(GError) error = NULL;
    crd_range_library_save(library, path, text, CRD_LIBRARY_KEEP_OLD, &error);
    g_assert_no_error(error);
}

/* These ask the file, as a new window would. NULL expects no such range. */
static void assert_stored(CrdLibraryPath path, const char *expected)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_assert_true(crd_range_library_refresh(library, NULL));
    const GPtrArray *entries = crd_range_library_entries(library);
    const char *found = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        if (g_strv_equal((CrdLibraryPath)entry->path, path))
            found = entry->text;
    }
    g_assert_cmpstr(found, ==, expected);
}

static guint count_stored(void)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_assert_true(crd_range_library_refresh(library, NULL));
    return crd_range_library_entries(library)->len;
}

static void assert_refused(bool succeeded, GError **error, const char *cause)
{
    g_assert_false(succeeded);
    assert_contains((*error)->message, cause);
    g_clear_error(error);
}

static void test_built_in(void)
{
    /* Pairs, suited aces, two different ranks from ten up, and suited neighbours. */
    static const int combos[N_BUILT_IN] = {13 * 6, 12 * 4, 10 * 16, 12 * 4};
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_assert_true(crd_range_library_refresh(library, NULL));
    const GPtrArray *entries = crd_range_library_entries(library);
    g_assert_cmpuint(entries->len, ==, N_BUILT_IN);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < N_BUILT_IN; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        g_autoptr(CrdWrittenRange) read = crd_read_range(entry->text, CRD_DECK_FULL, notices, NULL);
        double total = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            total += read->range.weights[combo];
        g_assert_cmpfloat(total, ==, combos[i]);
    }
    g_assert_cmpuint(notices->len, ==, 0);
}

static void test_version_1(void)
{
    g_autofree char *fixture =
        file_text(g_test_get_filename(G_TEST_DIST, "data/library-v1.json", NULL));
    write_scratch("ranges.json", fixture);
    g_assert_cmpuint(count_stored(), ==, 2);
    assert_stored(PATH("Opens", "Früh 50/50", "<b>&\"%s\""), "QQ+,AKs:0.5");

    g_autoptr(CrdRangeLibrary) library = open_library();
    save(library, PATH("Passing"), "AA");
    g_assert_true(crd_range_library_delete(library, RANGE("Passing"), NULL));
    assert_scratch("ranges.json", fixture);
}

static void test_names_stay_text(void)
{
    static const char *const names[] = {"<b>&amp;",       "%s%n",  "a/b",  "..",  "\\\"\\u0041\\",
                                        "a\nb\t\x01\x1f", "🂡 › x", "[[{{", "=1+1"};
    g_autoptr(CrdRangeLibrary) library = open_library();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        save(library, PATH(names[i], names[i]), "KK");
        assert_stored(PATH(names[i], names[i]), "KK");
    }
    assert_stored(PATH("a", "b", "a/b"), NULL);

    g_autoptr(GError) error = NULL;
    assert_refused(
        crd_range_library_save(library, PATH("a", " "), "AA", CRD_LIBRARY_KEEP_OLD, &error), &error,
        "blank");
}

static void test_replaces_only_when_asked(void)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_autoptr(GError) error = NULL;
    g_assert_false(
        crd_range_library_save(library, PATH("Pairs"), "AA", CRD_LIBRARY_KEEP_OLD, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    assert_stored(PATH("Pairs"), "22+");
    g_assert_true(
        crd_range_library_save(library, PATH("Pairs"), "AA", CRD_LIBRARY_REPLACE_OLD, NULL));
    assert_stored(PATH("Pairs"), "AA");
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN);
}

static void test_move(void)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    save(library, PATH("a"), "JJ");
    save(library, PATH("a", "x"), "AA");
    save(library, PATH("a", "deep", "y"), "KK");
    save(library, PATH("b", "x"), "QQ");

    g_autoptr(GError) error = NULL;
    assert_refused(crd_range_library_move(library, FOLDER("a"), PATH("b"), &error), &error,
                   "b › x");
    assert_refused(crd_range_library_move(library, FOLDER("a"), PATH("a", "deep", "a"), &error),
                   &error, "into itself");
    assert_refused(crd_range_library_move(library, RANGE("b"), PATH("c"), &error), &error,
                   "no longer");

    g_assert_true(crd_range_library_move(library, RANGE("b", "x"), PATH("b", "z"), NULL));
    g_assert_true(crd_range_library_move(library, FOLDER("a"), PATH("b"), NULL));
    assert_stored(PATH("a"), "JJ");
    assert_stored(PATH("b", "x"), "AA");
    assert_stored(PATH("b", "deep", "y"), "KK");
    assert_stored(PATH("b", "z"), "QQ");
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + 4);
}

static void test_undo_keeps_later_work(void)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_autoptr(CrdRangeLibrary) other = open_library();
    save(library, PATH("f", "x"), "AA");
    save(library, PATH("f", "y"), "KK");
    g_assert_true(crd_range_library_delete(library, FOLDER("f"), NULL));
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN);
    save(other, PATH("f", "x"), "QQ");

    g_assert_true(crd_range_library_undo(library, NULL));
    assert_stored(PATH("f", "x"), "QQ");
    assert_stored(PATH("f", "x (2)"), "AA");
    assert_stored(PATH("f", "y"), "KK");
    g_autofree char *notices = crd_range_library_take_notices(library);
    assert_contains(notices, "x (2)");
}

static void test_processes_lose_nothing(void)
{
    enum { N_WRITERS = 4, N_EACH = 15 };
    g_autoptr(CrdRangeLibrary) library = open_library();
    for (int writer = 0; writer < N_WRITERS; writer++) {
        if (fork() != 0)
            continue;
        for (int i = 0; i < N_EACH; i++) {
            g_autofree char *name = g_strdup_printf("%d-%d", writer, i);
            save(library, PATH(name), "AA");
        }
        _exit(0);
    }
    for (int writer = 0; writer < N_WRITERS; writer++) {
        int status = -1;
        g_assert_cmpint(wait(&status), >, 0);
        g_assert_cmpint(status, ==, 0);
    }
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + N_WRITERS * N_EACH);
}

static void test_damaged_is_set_aside(void)
{
    g_autofree char *deep = g_strnfill(100000, '[');
    const struct {
        const char *text;
        const char *cause;
    } cases[] = {
        {"", "damaged"},
        {HEAD "1,\n\"ranges\": [{\"path\" [", "line 2"},
        {HEAD "1, \"ranges\": [{\"path\": [\"a\"], \"range\": \"AA\"}", "JSON"},
        {HEAD "1, \"ranges\": [{\"path\": [7], \"range\": \"AA\"}]}", "entry 1"},
        {HEAD "1, \"ranges\": [{\"path\": [], \"range\": \"AA\"}]}", "entry 1"},
        {HEAD "1, \"ranges\": null}", "no list"},
        {HEAD "1, \"ranges\": []}\n" HEAD "1, \"ranges\": []}", "JSON"},
        {HEAD "\"1\", \"ranges\": []}", "version"},
        {"[1]", "format"},
        {"\xff\xfe", "not JSON"},
        {deep, "levels"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_scratch("ranges.json", cases[i].text);
        g_autoptr(CrdRangeLibrary) library = open_library();
        if (i % 2)
            save(library, PATH("New"), "AA");
        else
            g_assert_true(crd_range_library_refresh(library, NULL));
        g_autofree char *notices = crd_range_library_take_notices(library);
        g_autofree char *aside = g_strdup_printf("ranges.json.damaged-%zu", i + 1);
        g_assert_nonnull(notices);
        assert_contains(notices, cases[i].cause);
        assert_contains(notices, aside);
        assert_scratch(aside, cases[i].text);
        g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + i % 2);
    }
}

static void test_newer_is_left_alone(void)
{
    const char *newer = HEAD "2, \"folders\": {}}";
    write_scratch("ranges.json", newer);
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_autoptr(GError) error = NULL;
    assert_refused(crd_range_library_refresh(library, &error), &error, "newer version");
    assert_refused(crd_range_library_save(library, PATH("a"), "AA", CRD_LIBRARY_KEEP_OLD, &error),
                   &error, "newer version");
    assert_scratch("ranges.json", newer);
}

static char *repeated(const char *start, const char *unit, size_t times)
{
    GString *text = g_string_new(start);
    for (size_t i = 0; i < times; i++)
        g_string_append(text, unit);
    return g_string_free(text, FALSE);
}

/* The limit is what 64 MiB holds at 5 bytes a value. The densest library has one deep path. */
static void test_what_is_saved_is_within_the_limit(void)
{
    enum { DEPTH = 110000 }; /* more values than a scenario may have */
    g_autofree char *letters = repeated("a", " a", DEPTH - 1);
    g_auto(GStrv) path = g_strsplit(letters, " ", -1);
    g_autoptr(GPtrArray) entries = crd_library_entries_new();
    crd_library_entries_add(entries, (CrdLibraryPath)path, "AA");
    g_autoptr(GBytes) json = crd_library_to_json(entries);
    g_assert_cmpuint(g_bytes_get_size(json) / DEPTH, ==, 5);
    write_scratch("ranges.json", g_bytes_get_data(json, NULL));
    assert_stored((CrdLibraryPath)path, "AA");
}

static void test_too_many_values(void)
{
    g_autofree char *commas = g_strnfill(64 * 1024 * 1024 / 5, ',');
    g_autofree char *json = g_strconcat(HEAD "1, \"ranges\": [", commas, "]}", NULL);
    bool is_newer = false;
    g_autoptr(GError) error = NULL;
    g_assert_null(crd_library_from_json(json, strlen(json), &is_newer, &error));
    assert_contains(error->message, "limit of 13421772 values");
}

static bool import_file(CrdRangeLibrary *library, const char *path, CrdLibraryImport *import,
                        GError **error)
{
    g_autoptr(CrdTextFile) ini = crd_text_file_read(path, error);
    return ini && crd_range_library_import(library, ini, import, error);
}

static void test_import(void)
{
    write_scratch("mine.ini", "[Userdefined]\r\n.Fr\374h\r\n..Open {QQ+}\r\n..Bad {AKs-T2s}\r\n"
                              "..Open {JJ}\r\n.Top {AKs}\r\n");
    g_autofree char *ini = scratch_path("mine.ini");
    g_autoptr(CrdRangeLibrary) library = open_library();
    save(library, PATH("mine", "Top"), "72o");
    CrdLibraryImport import = {0};
    g_assert_true(import_file(library, ini, &import, NULL));
    g_assert_cmpuint(import.merge.added, ==, 3);
    g_assert_cmpuint(import.unread, ==, 1);
    assert_stored(PATH("mine", "Früh", "Open"), "QQ+");
    assert_stored(PATH("mine", "Früh", "Open (2)"), "JJ");
    assert_stored(PATH("mine", "Top"), "72o");
    assert_stored(PATH("mine", "Top (2)"), "AKs");
    g_autofree char *notices = crd_range_library_take_notices(library);
    assert_contains(notices, "Line 4, “Früh › Bad”, was left out");
    assert_contains(notices, "Top (2)");

    g_assert_true(import_file(library, ini, &import, NULL));
    g_assert_cmpuint(import.merge.known, ==, 3);
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + 4);

    write_scratch("mine.ini", "AA,KK\n");
    g_autoptr(GError) error = NULL;
    assert_refused(import_file(library, ini, &import, &error), &error, "not an Equilab");
    write_scratch("mine.ini", "[Userdefined]\n.Good {AA}\n.Cut {KK");
    assert_refused(import_file(library, ini, &import, &error), &error, "line 3");
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + 4);
}

static void replace(CrdRangeLibrary *library, const char *text)
{
    g_assert_true(
        crd_range_library_save(library, PATH("Pairs"), text, CRD_LIBRARY_REPLACE_OLD, NULL));
}

static void test_undo_of_replacements(void)
{
    g_autoptr(CrdRangeLibrary) library = open_library();
    g_autoptr(CrdRangeLibrary) other = open_library();
    replace(library, "AA");
    replace(library, "KK");
    g_assert_true(crd_range_library_undo(library, NULL));
    assert_stored(PATH("Pairs"), "AA");
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN);

    replace(other, "QQ");
    g_assert_true(crd_range_library_undo(library, NULL));
    assert_stored(PATH("Pairs"), "QQ");
    assert_stored(PATH("Pairs (2)"), "22+");
    g_assert_cmpuint(crd_range_library_n_undoable(library), ==, 0);

    g_assert_true(crd_range_library_undo(library, NULL));
    assert_stored(PATH("Pairs"), "QQ");
    g_assert_cmpuint(count_stored(), ==, N_BUILT_IN + 1);
}

static void test_edited_file_is_copied(void)
{
    static const char edited[] =
        HEAD "1, \"ranges\": [{\"path\": [\"Tight\"], \"range\": \"QQ+\", \"note\": \"mine\"}]}";
    write_scratch("ranges.json", edited);
    g_autoptr(CrdRangeLibrary) library = open_library();
    save(library, PATH("Aces"), "AA");
    g_autofree char *notice = crd_range_library_take_notices(library);
    assert_contains(notice, "ranges.json.edited-1");
    assert_scratch("ranges.json.edited-1", edited);
    assert_stored(PATH("Tight"), "QQ+");
    save(library, PATH("Kings"), "KK");
    g_assert_null(crd_range_library_take_notices(library));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/range-library/built-in", test_built_in);
    g_test_add_func("/range-library/version-1", test_version_1);
    g_test_add_func("/range-library/names-stay-text", test_names_stay_text);
    g_test_add_func("/range-library/replaces-only-when-asked", test_replaces_only_when_asked);
    g_test_add_func("/range-library/move", test_move);
    g_test_add_func("/range-library/undo-keeps-later-work", test_undo_keeps_later_work);
    g_test_add_func("/range-library/processes-lose-nothing", test_processes_lose_nothing);
    g_test_add_func("/range-library/damaged-is-set-aside", test_damaged_is_set_aside);
    g_test_add_func("/range-library/newer-is-left-alone", test_newer_is_left_alone);
    g_test_add_func("/range-library/what-is-saved-is-within-the-limit",
                    test_what_is_saved_is_within_the_limit);
    g_test_add_func("/range-library/too-many-values", test_too_many_values);
    g_test_add_func("/range-library/import", test_import);
    g_test_add_func("/range-library/undo-of-replacements", test_undo_of_replacements);
    g_test_add_func("/range-library/edited-file-is-copied", test_edited_file_is_copied);
    return g_test_run();
}
