#include "checks.h"
#include "notation/event-text.h"
#include "notation/rule-text.h"
#include "pages/boards/boards-options.h"
#include "pages/counting/counting-options.h"
#include "pages/hits/hits-options.h"
#include "platform/text-file.h"
#include "question/hit-bars.h"
#include "report/page.h"
#include "scenarios.h"
#include "storage/file-kind.h"
#include "storage/last-state.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEAD "{\"format\": \"cardinality-scenario\", \"version\": 1, "

static const char *fixture_path(void)
{
    return g_test_get_filename(G_TEST_DIST, "data", "scenario-v1.cardinality", NULL);
}

static CrdScenarioFile read_file(const char *path)
{
    CrdScenarioFile file = {0};
    g_autoptr(GError) error = NULL;
    crd_scenario_file_read(path, &file, &error);
    g_assert_no_error(error);
    return file;
}

static void assert_is_fixture(const char *path)
{
    g_auto(CrdScenarioFile) file = read_file(path);
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_FLOP, .hero = "AsKh", .board = "Qh7c", .dead = "2d",
                 .filter = "not paired", .ranges = {"AK", "QQ+,AKs:0.5"});
    const CrdHitBars bars = (CrdHitBars)1 << crd_hit_bar_find(CRD_HITS_MADE, "top-pair") |
                            (CrdHitBars)1 << crd_hit_bar_find(CRD_HITS_MADE, "trips");
    CrdView view = {
        .question = {.page = CRD_PAGE_HITS, .player = CRD_YOU, .precision = CRD_DEFAULT_PRECISION},
        .layout = {.selected = crd_mark_id("grid", "AKo"), .solo = crd_chart_id("made-later")}};
    *crd_boards_edit(&view) = (CrdBoardsOptions){
        .histograms = 1U << CRD_DIM_SUIT | 1U << CRD_DIM_HIGH, .sample = {.seed = 7, .size = 100}};
    *crd_hits_edit(&view) = (CrdHitsOptions){
        .to = CRD_RIVER, .chosen = bars, .chosen_later = true, .dimension = CRD_DIM_HIGH};
    *crd_counting_edit(&view) = (CrdChoice){6, 2, true};
    crd_page_info(CRD_PAGE_EQUITY)->options->reset(&view);
    g_assert_cmpstr(file.title, ==, "Ace-king on a <dry> flop, für später");
    g_assert_true(crd_scenario_equal(&file.scenario, &scenario));
    g_assert_true(crd_view_equal(&file.view, &view));
}

static void test_format_1(void)
{
    assert_is_fixture(fixture_path());
    g_auto(CrdScenarioFile) file = read_file(fixture_path());
    g_autofree char *path = scratch_path("again.cardinality");
    g_assert_true(crd_scenario_file_write(path, &file, NULL));
    assert_is_fixture(path);
}

static void assert_reopens(const CrdScenario *scenario)
{
    const CrdScenarioFile file = {.scenario = *scenario, .view = crd_view_default(CRD_PAGE_ASK)};
    g_autofree char *path = scratch_path("changed.cardinality");
    g_assert_true(crd_scenario_file_write(path, &file, NULL));
    g_auto(CrdScenarioFile) read = read_file(path);
    g_assert_true(crd_scenario_equal(&read.scenario, scenario));
}

static void test_event_of_another_draw(void)
{
    static const ScenarioText cases[] = {
        {.draw = 6, .event = "suit-pattern = 2-2-1-1"},
        {.draw = 13, .given = "suit >= 7"},
        {.draw = 13, .event = "spades = 7 or suit = 4"},
        {.draw = 2, .event = "suit-pattern = 1-1"},
        {.draw = 6, .event = "suit-pattern = 2-2-1-1 or two-tone"},
        {.draw = 3, .event = "monotone or suit-pattern != 2-1 or suit < 3"},
        {.draw = 4, .event = "suit-pattern = 2-2 and suit = 2"},
        {.event = "you make set+ or rainbow"}};
    static const int draws[] = {0, 1, 3, 5, 6, 52};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(draws); k++) {
            g_auto(CrdScenario) scenario = scenario_from(cases[i]);
            scenario.draw = draws[k];
            crd_reread_events(&scenario);
            assert_reopens(&scenario);
        }
    }
}

static void test_keep_beside_a_draw(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .board = "QhJc7h", .draw = 4);
    g_assert_true(crd_add_keep("opponent makes set+", &scenario, NULL));
    assert_reopens(&scenario);
}

static void test_as_editors_save_it(void)
{
    static const char *const cases[][2] = {
        {"\ufeff", "UTF-8"}, {"\ufeff", "UTF-16LE"}, {"\ufeff", "UTF-16BE"}, {"", "WINDOWS-1252"}};
    g_autofree char *plain = file_text(fixture_path());
    g_autofree char *path = scratch_path("edited.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_prepend(g_string_new(plain), cases[i][0]);
        g_string_replace(text, "\n", "\r\n", 0);
        gsize length = 0;
        g_autofree char *bytes =
            g_convert(text->str, -1, cases[i][1], "UTF-8", NULL, &length, NULL);
        g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
        assert_is_fixture(path);
        g_autoptr(CrdTextFile) read = crd_text_file_read(path, NULL);
        g_assert_cmpint(crd_file_kind(path, read->text), ==, CRD_FILE_SCENARIO);
    }
}

static void test_refusals(void)
{
    g_autofree char *huge = g_strnfill(CRD_LONGEST_FILE + 1, ' ');
    const char *const cases[][2] = {
        {"", "not JSON"},
        {huge, "4 MiB"},
        {"\x89PNG\x01", "not a text file"},
        {HEAD "\n\"scenario\": {\"hero\": \"As", "line 2"},
        {"{\"format\": \"cardinality-lesson\", \"version\": 1}", "not a scenario file"},
        {"{\"format\": \"cardinality-scenario\", \"version\": 3, \"tables\": []}", "newer"},
        {HEAD "\"title\": \"Empty\"}", "“scenario” is missing"},
        {HEAD "\"scenario\": {\"hero\": \"AsKx\"}}", "“Kx” is not a card"},
        {HEAD "\"scenario\": {\"range\": \"@ranges.txt\"}}", "scenario: range"},
        {HEAD "\"scenario\": {}, \"view\": {\"hits\": {\"chosen\": [\"made/top\"]}}}",
         "no bar “made/top”"},
        {HEAD "\"scenario\": {}, \"view\": {\"hits\": {\"chosen\": [\"made/set\", "
              "\"made-later/set\"]}}}",
         "another street"},
    };
    g_autofree char *path = scratch_path("damaged.cardinality");
    g_auto(CrdScenarioFile) file = read_file(fixture_path());
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(g_file_set_contents(path, cases[i][0], -1, NULL));
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_scenario_file_read(path, &file, &error));
        assert_contains(error->message, path);
        assert_contains(error->message, cases[i][1]);
        g_assert_cmpint(file.view.question.page, ==, CRD_PAGE_HITS);
        g_autofree char *left = file_text(path);
        g_assert_true(g_str_equal(left, cases[i][0]));
    }
}

static void die(int number)
{
    (void)raise(SIGKILL);
}

/* A child saves another scenario over the fixture, and meets `at_limit` partway through. */
static int status_of_cut_save(void (*at_limit)(int))
{
    g_autofree char *path = scratch_path("kept.cardinality");
    g_autofree char *old = file_text(fixture_path());
    g_assert_true(g_file_set_contents(path, old, -1, NULL));
    g_auto(CrdScenarioFile) other = crd_scenario_file_blank(CRD_PAGE_HANDS);
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, at_limit);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit(crd_scenario_file_write(path, &other, NULL) ? 0 : 1);
    }
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_autofree char *left = file_text(path);
    g_assert_cmpstr(left, ==, old);
    return status;
}

static void test_full_disk_and_kill(void)
{
    const int full = status_of_cut_save(SIG_IGN);
    g_assert_true(WIFEXITED(full) && WEXITSTATUS(full) == 1);
    const int killed = status_of_cut_save(die);
    g_assert_true(WIFSIGNALED(killed) && WTERMSIG(killed) == SIGKILL);
}

static void test_link_to_a_new_file(void)
{
    g_autofree char *link = scratch_path("link.cardinality");
    g_autofree char *target = scratch_path("target.cardinality");
    g_auto(CrdScenarioFile) file = read_file(fixture_path());
    g_assert_cmpint(symlink("target.cardinality", link), ==, 0);
    g_assert_true(crd_scenario_file_write(link, &file, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_is_fixture(target);
}

static bool keep_window_in(CrdLastState *run, const char *id, const char *unsaved_path)
{
    g_autoptr(GArray) windows = crd_kept_windows_new();
    const CrdKeptWindow window = {.id = g_strdup(id),
                                  .path = g_strdup(unsaved_path),
                                  .unsaved = unsaved_path != NULL,
                                  .contents = crd_scenario_file_blank(CRD_PAGE_HANDS),
                                  .stamp = g_strdup(id)};
    g_array_append_val(windows, window);
    return crd_last_state_write(run, windows, NULL, NULL);
}

/* This and read_state are each a whole run. */
static bool keep_window(const char *state, const char *id, const char *unsaved_path)
{
    g_autoptr(CrdLastState) run = crd_last_state_new(state);
    return keep_window_in(run, id, unsaved_path);
}

static GArray *read_state(const char *state, guint n_expected)
{
    g_autoptr(CrdLastState) run = crd_last_state_new(state);
    GArray *windows = crd_last_state_restore(run);
    g_assert_cmpuint(windows->len, ==, n_expected);
    return windows;
}

static void test_state_keeps_unsaved_changes(void)
{
    g_autofree char *state = scratch_path("state.json");
    g_array_unref(read_state(state, 0));
    g_assert_true(keep_window(state, "first", "/class/caf\xe9 #1.cardinality"));
    g_assert_true(keep_window(state, "second", NULL));
    g_assert_true(keep_window(state, "third", NULL));
    g_autoptr(GArray) windows = read_state(state, 2);
    const CrdKeptWindow *first = &g_array_index(windows, CrdKeptWindow, 0);
    g_assert_cmpstr(first->path, ==, "/class/caf\xe9 #1.cardinality");
    g_assert_cmpstr(first->stamp, ==, "first");
    g_assert_cmpstr(g_array_index(windows, CrdKeptWindow, 1).id, ==, "third");

    /* A twin that is then edited takes nothing with it. */
    g_assert_true(keep_window(state, "twin", first->path));
    g_array_unref(read_state(state, 1));
    g_assert_true(keep_window(state, "twin", "/other.cardinality"));
    g_array_unref(read_state(state, 2));
}

static void test_window_has_one_run(void)
{
    g_autofree char *state = scratch_path("state.json");
    g_autoptr(CrdLastState) first = crd_last_state_new(state);
    g_assert_true(keep_window_in(first, "draft", "/a.cardinality"));
    g_array_unref(read_state(state, 0));
    g_clear_pointer(&first, crd_last_state_free);

    g_autoptr(CrdLastState) second = crd_last_state_new(state);
    g_autoptr(GArray) windows = crd_last_state_restore(second);
    g_assert_cmpuint(windows->len, ==, 1);
    g_array_unref(read_state(state, 0));
}

static void test_state_of_two_processes(void)
{
    enum { N_EACH = 8 };
    g_autofree char *state = scratch_path("state.json");
    const pid_t child = fork();
    bool written = true;
    for (int i = 0; i < N_EACH; i++) {
        g_autofree char *id = g_strdup_printf("%d-%d", child == 0, i);
        g_autofree char *path = g_strconcat("/", id, NULL);
        written &= keep_window(state, id, path);
    }
    if (child == 0)
        _exit(!written);
    int status = 1;
    waitpid(child, &status, 0);
    g_assert_true(written && status == 0);
    g_array_unref(read_state(state, 2 * N_EACH));
}

static void test_damaged_state(void)
{
    static const char damaged[] =
        "{\"format\": \"cardinality-state\", \"version\": 1, \"windows\": [{";
    g_autofree char *state = scratch_path("state.json");
    g_autofree char *aside = scratch_path("state.json.damaged-1");
    g_assert_true(g_file_set_contents(state, damaged, -1, NULL));
    g_autoptr(GError) trouble = NULL;
    g_autoptr(GArray) windows = read_state(state, 0);
    g_autoptr(CrdLastState) run = crd_last_state_new(state);
    g_assert_true(crd_last_state_write(run, windows, &trouble, NULL));
    assert_contains(trouble->message, aside);
    g_autofree char *kept = file_text(aside);
    g_assert_cmpstr(kept, ==, damaged);
    g_array_unref(read_state(state, 0));
}

static void test_damaged_window_spares_the_others(void)
{
    g_autofree char *state = scratch_path("state.json");
    g_assert_true(keep_window(state, "lost first", "/1.cardinality"));
    g_assert_true(keep_window(state, "essay", "/2.cardinality"));
    g_assert_true(keep_window(state, "lost second", "/3.cardinality"));
    g_assert_true(keep_window(state, "quiz", "/4.cardinality"));
    g_autofree char *sound = file_text(state);
    g_autoptr(GString) damaged = g_string_new(sound);
    g_assert_cmpuint(g_string_replace(damaged, "\"lost first\"", "1", 0), >, 0);
    g_assert_cmpuint(g_string_replace(damaged, "file:///3", "3", 0), ==, 1);
    g_assert_true(g_file_set_contents(state, damaged->str, -1, NULL));

    g_autoptr(GArray) windows = read_state(state, 2);
    g_assert_cmpstr(g_array_index(windows, CrdKeptWindow, 0).id, ==, "essay");
    g_assert_cmpstr(g_array_index(windows, CrdKeptWindow, 1).id, ==, "quiz");

    /* A run that has restored nothing keeps them too. */
    g_autoptr(CrdLastState) run = crd_last_state_new(state);
    g_autoptr(GArray) none = crd_kept_windows_new();
    g_autoptr(GError) notice = NULL;
    g_assert_true(crd_last_state_write(run, none, &notice, NULL));
    assert_contains(notice->message, "Part of the last state cannot be restored");
    g_autofree char *aside = g_strconcat(state, ".damaged-1", NULL);
    assert_contains(notice->message, aside);
    assert_contains(notice->message, "”: id");
    g_autofree char *kept = file_text(aside);
    g_assert_cmpstr(kept, ==, damaged->str);
    g_array_unref(read_state(state, 2));
}

static void assert_is_state_fixture(const GArray *windows)
{
    const CrdKeptWindow *named = &g_array_index(windows, CrdKeptWindow, 0);
    g_auto(CrdScenarioFile) file = read_file(fixture_path());
    g_assert_cmpstr(named->id, ==, "0d9c6f2e-5b1a-4c57-9a53-7e4f1b8d2a60");
    g_assert_cmpstr(named->path, ==, "/class/für später.cardinality");
    g_assert_true(named->unsaved);
    g_assert_true(crd_scenario_file_equal(&named->contents, &file));

    const CrdKeptWindow *compared = &g_array_index(windows, CrdKeptWindow, 1);
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_TURN, .filter = "flushy");
    g_auto(CrdScenario) pinned = SCENARIO(.street = CRD_FLOP, .hero = "7h6h");
    g_assert_null(compared->path);
    g_assert_false(compared->unsaved);
    g_assert_true(crd_scenario_equal(&compared->contents.scenario, &scenario));
    g_assert_true(crd_scenario_equal_or_absent(compared->contents.pinned, &pinned));
}

static void test_state_format_1(void)
{
    /* A copy, because a state that cannot be read is renamed. */
    g_autofree char *text =
        file_text(g_test_get_filename(G_TEST_DIST, "data", "state-v1.json", NULL));
    g_autofree char *state = scratch_path("state.json");
    g_assert_true(g_file_set_contents(state, text, -1, NULL));
    g_autoptr(GArray) windows = read_state(state, 2);
    assert_is_state_fixture(windows);

    CrdLastState *run = crd_last_state_new(state);
    g_assert_true(crd_last_state_write(run, windows, NULL, NULL));
    crd_last_state_free(run);
    g_autoptr(GArray) again = read_state(state, 2);
    assert_is_state_fixture(again);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario-files/format-1", test_format_1);
    g_test_add_func("/scenario-files/event-of-another-draw", test_event_of_another_draw);
    g_test_add_func("/scenario-files/keep-beside-a-draw", test_keep_beside_a_draw);
    g_test_add_func("/scenario-files/as-editors-save-it", test_as_editors_save_it);
    g_test_add_func("/scenario-files/refusals", test_refusals);
    g_test_add_func("/scenario-files/full-disk-and-kill", test_full_disk_and_kill);
    g_test_add_func("/scenario-files/link-to-a-new-file", test_link_to_a_new_file);
    g_test_add_func("/last-state/keeps-unsaved-changes", test_state_keeps_unsaved_changes);
    g_test_add_func("/last-state/window-has-one-run", test_window_has_one_run);
    g_test_add_func("/last-state/two-processes", test_state_of_two_processes);
    g_test_add_func("/last-state/damaged", test_damaged_state);
    g_test_add_func("/last-state/damaged-window", test_damaged_window_spares_the_others);
    g_test_add_func("/last-state/format-1", test_state_format_1);
    return g_test_run();
}
