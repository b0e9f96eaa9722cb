/* The Deal toggle and its controls. */
#include "count/estimate/sampler.h"
#include "gestures.h"
#include "pages/boards/boards-counts.h"

static const char seed_entry[] = "Seed of the sample";

static const CrdSample *sample_of(Fixture *fixture)
{
    return crd_boards_counts(crd_model_get_report(fixture->model))->sample;
}

static void test_dealing(Fixture *fixture)
{
    g_assert_false(is_shown(fixture, "Deal One"));
    press(fixture, "Deal");
    g_assert_true(has_chart(fixture, "running"));
    press(fixture, "Deal One");
    find_mark(fixture, "dealt", "1");
    press(fixture, "Deal 1,000");
    assert_contains(text_of(fixture, "headline"), "1,001");
    assert_contains(text_of(fixture, "headline"), "sample with seed 1");
    find_mark(fixture, "running", "1001");
    press(fixture, "Reset");
    g_assert_cmpint(sample_of(fixture)->size, ==, 0);

    press(fixture, "Deal");
    assert_headline(fixture, 2598960, 2598960);
    press(fixture, "Hands");
    g_assert_false(is_shown(fixture, "Deal"));
}

static void test_new_scenario_starts_again(Fixture *fixture)
{
    press(fixture, "Deal");
    press(fixture, "Deal 1,000");
    press(fixture, "Flop");
    g_assert_cmpint(sample_of(fixture)->size, ==, 0);
}

static void test_seed(Fixture *fixture)
{
    press(fixture, "Deal");
    press(fixture, "Deal One");
    const CrdCardSet first = crd_staged_cards(&sample_of(fixture)->last[0].cards);
    type_into(fixture, seed_entry, "x");
    assert_contains(text_of(fixture, "seed_fault"), "“1x” is not a whole number");
    g_assert_cmpint(sample_of(fixture)->size, ==, 1);

    press(fixture, "New Seed");
    g_assert_false(is_shown(fixture, "seed_fault"));
    g_assert_cmpuint(sample_of(fixture)->seed, !=, 1);
    g_assert_cmpint(sample_of(fixture)->size, ==, 0);

    erase(fixture, seed_entry, (int)strlen(text_of(fixture, seed_entry)));
    type_into(fixture, seed_entry, "1");
    press(fixture, "Deal One");
    g_assert_cmphex(crd_staged_cards(&sample_of(fixture)->last[0].cards), ==, first);
}

static void test_run(Fixture *fixture)
{
    press(fixture, "Deal");
    GtkToggleButton *run = GTK_TOGGLE_BUTTON(find_named(fixture, "Run"));
    gtk_toggle_button_set_active(run, TRUE);
    WAIT_UNTIL(fixture, sample_of(fixture)->size >= 5);
    g_assert_true(is_shown(fixture, "Pause"));
    gtk_widget_activate_action(fixture->window, "win.page", "s", "hands");
    settle(fixture);
    g_assert_false(gtk_toggle_button_get_active(run));
    press(fixture, "Boards");
    g_assert_cmpint(sample_of(fixture)->size, >=, 5);

    /* The window closes in mid-run. */
    gtk_toggle_button_set_active(run, TRUE);
}

static void test_a_file_brings_its_sample(Fixture *fixture)
{
    g_autofree char *path = scratch_path("dealt.cardinality");
    g_assert_true(g_file_set_contents(
        path,
        "{\"format\": \"cardinality-scenario\", \"version\": 1,"
        " \"scenario\": {\"street\": \"flop\", \"range\": \"AA\"},"
        " \"view\": {\"with_ranges\": false, \"sample\": {\"shown\": true, \"size\": 40}}}",
        -1, NULL));
    gtk_widget_activate_action(fixture->window, "win.open-file", "s", path);
    settle(fixture);
    g_assert_cmpint(sample_of(fixture)->size, ==, 40);
    g_assert_false(crd_window_file_is_unsaved(crd_model_get_file(fixture->model)));
}

static void test_repeating(Fixture *fixture)
{
    press(fixture, "Deal");
    press(fixture, "Deal One");
    gtk_widget_activate_action(fixture->window, "win.repeat-samples", NULL);
    settle(fixture);
    g_assert_cmpint(sample_of(fixture)->size, ==, 0);
    press(fixture, "One Sample");
    press(fixture, "100 Samples");
    g_assert_true(has_chart(fixture, "spread"));
    g_assert_cmpint(sample_of(fixture)->size, ==, 10100);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_named(fixture, "each_button")), 30);
    press(fixture, "One Sample");
    g_assert_cmpint(sample_of(fixture)->size, ==, 30);
    gtk_widget_activate_action(fixture->window, "win.hide-exact", NULL);
    settle(fixture);
    g_assert_cmpint(sample_of(fixture)->size, ==, 30);
    g_assert_cmpuint(
        crd_report_find_chart(crd_model_get_report(fixture->model), "spread")->plot->series->len,
        ==, 1);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/deal/dealing", test_dealing);
    add_window_test("/deal/new-scenario-starts-again", test_new_scenario_starts_again);
    add_window_test("/deal/seed", test_seed);
    add_window_test("/deal/run", test_run);
    add_window_test("/deal/a-file-brings-its-sample", test_a_file_brings_its_sample);
    add_window_test("/deal/repeating", test_repeating);
    return g_test_run();
}
