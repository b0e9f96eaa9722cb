#include "charts/worksheet.h"
#include "checks.h"
#include "report/page.h"
#include "teach/exercises/quiz.h"

enum { PAPER_EDGE = 30 }; /* which a printer may not reach */

/* Also asserts that each page has something on it, and nothing near its edges. */
static int count_pages(CrdHandout *handout, CrdPaper paper)
{
    g_autoptr(CrdWorksheet) worksheet = crd_worksheet_new(handout, paper);
    for (int page = 0; page < crd_worksheet_n_pages(worksheet); page++) {
        cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
        cairo_t *cr = cairo_create(surface);
        crd_worksheet_draw(worksheet, page, cr);
        cairo_rectangle_t ink;
        cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
        g_assert_cmpfloat(MIN(ink.x, ink.y), >=, PAPER_EDGE);
        g_assert_cmpfloat(ink.y, <, 2 * PAPER_EDGE);
        g_assert_cmpfloat(ink.x + ink.width, <=, paper.width - PAPER_EDGE);
        g_assert_cmpfloat(ink.y + ink.height, <=, paper.height - PAPER_EDGE);
        cairo_destroy(cr);
        cairo_surface_destroy(surface);
    }
    return crd_worksheet_n_pages(worksheet);
}

static int most_pages(CrdHandout *handout)
{
    const int on_a4 = count_pages(handout, CRD_PAPER_A4);
    const int on_letter = count_pages(handout, CRD_PAPER_LETTER);
    return MAX(on_a4, on_letter);
}

static void test_every_lesson_fits(void)
{
    g_autoptr(GArray) entries = crd_builtin_lessons();
    for (guint i = 0; i < 2 * entries->len; i++) {
        const char *name = g_array_index(entries, CrdLessonEntry, i / 2).name;
        g_autoptr(CrdLesson) lesson = crd_lesson_open(name, NULL);
        g_autoptr(CrdHandout) handout = crd_lesson_handout(lesson, i % 2, NULL, NULL);
        g_assert_cmpint(most_pages(handout), <=, 2);
    }
}

static CrdHandout *repeated_handout(int n_problems, const char *piece, int n_pieces,
                                    CrdAnswerPlace answers)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < n_pieces; i++)
        g_string_append(text, piece);
    CrdProblem problem = {CRD_SCENARIO_INIT, text->str, text->str, text->str, NULL};
    crd_scenario_set_cards(&problem.scenario, CRD_ROLE_HERO, 0x3);
    crd_scenario_set_cards(&problem.scenario, CRD_ROLE_BOARD, 0x7c);
    crd_scenario_set_cards(&problem.scenario, CRD_ROLE_DEAD, (CrdCardSet)0xf << 13);
    CrdHandout *handout = crd_handout_new(piece, text->str, answers);
    crd_handout_start_sheet(handout);
    for (int i = 0; i < n_problems; i++)
        crd_handout_add(handout, &problem);
    return handout;
}

static void test_eight_wordy_questions_fit(void)
{
    for (int answers = CRD_ANSWERS_LEFT_OUT; answers <= CRD_ANSWERS_IN_PLACE; answers++) {
        g_autoptr(CrdHandout) handout = repeated_handout(8, "Nine more ", 20, answers);
        g_assert_cmpint(most_pages(handout), ==, 2);
    }
}

static void test_longest_texts_stay_on_the_paper(void)
{
    static const char *const pieces[] = {"WW", "a\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autoptr(CrdHandout) handout =
            repeated_handout(2, pieces[i], CRD_LONGEST_LESSON_TEXT / 2, CRD_ANSWERS_IN_PLACE);
        g_assert_cmpint(most_pages(handout), <=, 3);
    }
}

static void test_earlier_answers_are_not_given_away(void)
{
    static const char *const steps[][3] = {
        {"", "How many hands?", "{C(52,2)}."},
        {"There are {C(52,2)} hands, not {C(52,2) * 1000} or 21,326.", "Aces?",
         "{fraction: 1/221}"},
        {"", "Why {percent: 1/221}, or {odds: 1/221}?", "Because."},
        {"", "How many pairs of aces?", "{C(4,2)}"},
        {"With {C(4,2)} of them in {{{2 * 3}}} hands:", "And a heart?", "{fraction: 13/52}"},
        {"So 1/4, and not 1/40.", "", ""}};
    g_autoptr(CrdLesson) lesson = crd_lesson_new("Aces", "");
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        crd_lesson_add_step(lesson, &(CrdLessonStep){.scenario = CRD_SCENARIO_INIT,
                                                     .view = crd_view_default(CRD_PAGE_HANDS),
                                                     .text = (char *)steps[i][0],
                                                     .question = (char *)steps[i][1],
                                                     .answer = (char *)steps[i][2]});
    g_autoptr(CrdHandout) blank = crd_lesson_handout(lesson, false, NULL, NULL);
    g_assert_cmpstr(crd_handout_problem(blank, 0, 0)->answer, ==, "");
    g_assert_cmpstr(crd_handout_problem(blank, 0, 1)->text, ==,
                    "There are [answer 1] hands, not 1,326,000 or 21,326.");
    g_assert_cmpstr(crd_handout_problem(blank, 0, 2)->question, ==,
                    "Why [answer 2], or [answer 2]?");
    g_assert_cmpstr(crd_handout_problem(blank, 0, 4)->text, ==,
                    "With [answer 4] of them in {6} hands:");
    g_assert_cmpstr(crd_handout_problem(blank, 0, 5)->text, ==, "So [answer 5], and not 1/40.");

    g_autoptr(CrdHandout) filled = crd_lesson_handout(lesson, true, NULL, NULL);
    assert_contains(crd_handout_problem(filled, 0, 1)->text, "1,326 hands");
    g_assert_cmpstr(crd_handout_problem(filled, 0, 0)->answer, ==, "1,326.");
    assert_contains(crd_handout_problem(filled, 0, 0)->working, "= 1,326");
}

static void test_class_set_has_a_page_for_each_sheet(void)
{
    CrdClassSet set = {1U << CRD_TOPIC_AT_LEAST, 1, 3, 6, false};
    g_autoptr(CrdHandout) sheets = crd_class_set_handout(&set, NULL, NULL);
    g_assert_cmpint(most_pages(sheets), ==, 3);
    set.with_key = true;
    g_autoptr(CrdHandout) with_key = crd_class_set_handout(&set, NULL, NULL);
    g_assert_cmpint(most_pages(with_key), ==, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worksheet/every-lesson-fits", test_every_lesson_fits);
    g_test_add_func("/worksheet/eight-wordy-questions-fit", test_eight_wordy_questions_fit);
    g_test_add_func("/worksheet/longest-texts", test_longest_texts_stay_on_the_paper);
    g_test_add_func("/worksheet/earlier-answers", test_earlier_answers_are_not_given_away);
    g_test_add_func("/worksheet/class-set", test_class_set_has_a_page_for_each_sheet);
    return g_test_run();
}
