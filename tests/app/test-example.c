/* The first screen's filter leaves with the first change, unless the user has made it theirs. */
#include "app/model/defaults.h"
#include "gestures.h"

static const char example[] = "straighty and flushy and paired";

static void show_example(Fixture *fixture)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_defaults_show_example(&scenario, &view);
    crd_model_load(fixture->model, &(CrdScenarioFile){.scenario = scenario, .view = view}, NULL);
    crd_model_take_filter_as_example(fixture->model);
    settle(fixture);
}

static void test_leaves_with_a_card(Fixture *fixture)
{
    show_example(fixture);
    press(fixture, "Turn");
    ASSERT_BOARDS(fixture, .street = CRD_TURN, .filter = example);
    press(fixture, "Ace of spades");
    ASSERT_BOARDS(fixture, .street = CRD_TURN, .hero = "As");
    press(fixture, "Undo");
    ASSERT_BOARDS(fixture, .street = CRD_TURN, .filter = example);
    type_into(fixture, "range_entry", "QQ");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "");
}

static void test_leaves_with_the_page(Fixture *fixture)
{
    show_example(fixture);
    press(fixture, "Hands");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "");
}

static void test_stays_once_edited(Fixture *fixture)
{
    show_example(fixture);
    type_into(fixture, "Board filter", " and has K");
    press(fixture, "Ace of spades");
    ASSERT_BOARDS(fixture, .hero = "As", .filter = "straighty and flushy and paired and has K");
}

static void test_stays_in_a_comparison(Fixture *fixture)
{
    show_example(fixture);
    gtk_widget_activate_action(fixture->window, "win.compare", NULL);
    press(fixture, "Ace of spades");
    ASSERT_BOARDS(fixture, .hero = "As", .filter = example);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/example/leaves-with-a-card", test_leaves_with_a_card);
    add_window_test("/example/leaves-with-the-page", test_leaves_with_the_page);
    add_window_test("/example/stays-once-edited", test_stays_once_edited);
    add_window_test("/example/stays-in-a-comparison", test_stays_in_a_comparison);
    return g_test_run();
}
