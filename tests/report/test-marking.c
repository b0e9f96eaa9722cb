#include "checks.h"
#include "pages/counting/counting-options.h"
#include "teach/exercises/marking.h"

typedef enum { RIGHT, WRONG, ADVISED } Outcome;

typedef struct {
    const char *typed;
    Outcome outcome;
    const char *words; /* a part of the advice or of the hint; may be NULL */
} Case;

static const CrdNumberMarks english = {",", "."};

static CrdExercise *exercise_new(CrdAsked asked, const char *value)
{
    CrdExercise *exercise = crd_exercise_new(CRD_TOPIC_KINDS);
    exercise->asked = asked;
    mpq_set_str(exercise->value, value, 10);
    return exercise;
}

/* The cases end with one that has no text. */
static void assert_cases(const CrdExercise *exercise, CrdNumberMarks marks, const Case *cases)
{
    for (; cases->typed; cases++) {
        g_autofree char *typed = g_utf8_make_valid(cases->typed, -1);
        g_test_message("%s", typed);
        g_autoptr(GError) error = NULL;
        CrdMarking marking;
        const bool marked = crd_mark_answer(exercise, cases->typed, marks, &marking, &error);
        g_assert_cmpint(marked, ==, cases->outcome != ADVISED);
        g_assert_cmpint(marking.right, ==, cases->outcome == RIGHT);
        if (cases->words)
            assert_contains(marked ? marking.hint.text : error->message, cases->words);
    }
}

static void test_count(void)
{
    static const Case cases[] = {{"712842", RIGHT, NULL},
                                 {" 712,842 ", RIGHT, NULL},
                                 {"C(13,2) × C(39,3)", RIGHT, NULL},
                                 {"78 * 9139 = 712842", RIGHT, NULL},
                                 {"78 * 9139 = 712,824", WRONG, NULL},
                                 {"712843", WRONG, NULL},
                                 {"0", WRONG, NULL},
                                 {"27.4%", ADVISED, "how many"},
                                 {"100%", ADVISED, "how many"},
                                 {"712842/2598960", ADVISED, "how many"},
                                 {"712.842", ADVISED, "how many"},
                                 {"-3", ADVISED, "how many"},
                                 {"  ", ADVISED, "first"},
                                 {"C(13,2", ADVISED, "ends too soon"},
                                 {"1/0", ADVISED, NULL},
                                 {"\xff", ADVISED, NULL},
                                 {0}};
    g_autoptr(CrdExercise) exercise = exercise_new(CRD_ASKED_COUNT, "712842");
    assert_cases(exercise, english, cases);
}

static void test_order_is_hinted_at(void)
{
    g_autoptr(CrdExercise) exercise = exercise_new(CRD_ASKED_COUNT, "10");
    exercise->view = crd_view_default(CRD_PAGE_COUNTING);
    *crd_counting_edit(&exercise->view) = (CrdChoice){5, 3, false};
    assert_cases(exercise, english, (Case[]){{"60", WRONG, "does not matter"}, {0}});
    mpq_set_ui(exercise->value, 60, 1);
    crd_counting_edit(&exercise->view)->ordered = true;
    assert_cases(exercise, english, (Case[]){{"10", WRONG, "order matters"}, {0}});
}

/* 45/1081 = 0.04162812… */
static void test_chance(void)
{
    static const Case cases[] = {{"45/1081", RIGHT, NULL},
                                 {"10/47 * 9/46", RIGHT, NULL},
                                 {"C(10,2)/C(47,2)", RIGHT, NULL},
                                 {"4.2%", RIGHT, NULL},
                                 {"≈ 4.16 %", RIGHT, NULL},
                                 {"4.1628%", RIGHT, NULL},
                                 {"0.042", RIGHT, NULL},
                                 {".0416", RIGHT, NULL},
                                 {"4.16e-2", RIGHT, NULL},
                                 {"4.1%", WRONG, NULL},
                                 {"4.20%", WRONG, NULL},
                                 {"4.1629%", WRONG, NULL},
                                 {"1/24", WRONG, NULL},
                                 {"416/10000", WRONG, NULL},
                                 {"1036/1081", WRONG, "does not happen"},
                                 {"95.8%", WRONG, "does not happen"},
                                 {"4%", ADVISED, "more digits"},
                                 {"7%", ADVISED, "more digits"},
                                 {"0.04", ADVISED, "more digits"},
                                 {"4.16", ADVISED, "sign"},
                                 {"45", ADVISED, "between 0 and 1"},
                                 {"-1/24", ADVISED, "between 0 and 1"},
                                 {"0.213 * 0.196", ADVISED, "Rounded"},
                                 {"100% - 95.8%", ADVISED, "Rounded"},
                                 {0}};
    g_autoptr(CrdExercise) exercise = exercise_new(CRD_ASKED_CHANCE, "45/1081");
    assert_cases(exercise, english, cases);
}

static void test_small_and_round_chances(void)
{
    g_autoptr(CrdExercise) small = exercise_new(CRD_ASKED_CHANCE, "1/221");
    assert_cases(small, english,
                 (Case[]){{"0.45%", RIGHT, NULL},
                          {"0.5%", ADVISED, "more digits"},
                          {"0.000", ADVISED, "more digits"},
                          {"0.452", ADVISED, "sign"},
                          {"0.46%", WRONG, NULL},
                          {0}});
    g_autoptr(CrdExercise) quarter = exercise_new(CRD_ASKED_CHANCE, "1/4");
    assert_cases(quarter, english, (Case[]){{"25%", RIGHT, NULL}, {"0.5^2", RIGHT, NULL}, {0}});
    /* 6.25% lies halfway, and people round it either way. */
    g_autoptr(CrdExercise) half = exercise_new(CRD_ASKED_CHANCE, "1/16");
    assert_cases(half, english, (Case[]){{"6.2%", RIGHT, NULL}, {"6.3%", RIGHT, NULL}, {0}});
}

static void test_german_marks(void)
{
    g_autoptr(CrdExercise) exercise = exercise_new(CRD_ASKED_CHANCE, "45/1081");
    assert_cases(exercise, (CrdNumberMarks){".", ","},
                 (Case[]){{"4,16\u00a0%", RIGHT, NULL},
                          {"45/1.081", RIGHT, NULL},
                          {"C(10,2)/C(47,2)", RIGHT, NULL},
                          {"C(9,2)/C(47,2)", WRONG, NULL},
                          {"4,17%", WRONG, NULL},
                          {"4.16%", ADVISED, "groups thousands"},
                          {"0,213*0,196", ADVISED, "Rounded"},
                          {0}});
}

static void test_guess(void)
{
    static const Case cases[] = {{"55", RIGHT, NULL},
                                 {"60%", RIGHT, "5.0 points too high"},
                                 {"0.5", RIGHT, "5.0 points too low"},
                                 {"4/7", RIGHT, NULL},
                                 {"60.1", WRONG, "5.1 points too high"},
                                 {"1", WRONG, "54.0 points too low"},
                                 {"101", ADVISED, "0 to 100"},
                                 {0}};
    g_autoptr(CrdExercise) exercise = exercise_new(CRD_ASKED_EQUITY, "11/20");
    assert_cases(exercise, english, cases);
}

static void test_score(void)
{
    g_autoptr(CrdExercise) count = exercise_new(CRD_ASKED_COUNT, "6");
    g_autoptr(CrdExercise) guess = exercise_new(CRD_ASKED_EQUITY, "1/2");
    CrdScore score = {0};
    g_assert_cmpstr(crd_score_in_words(&score).text, ==, "");
    crd_score_add(&score, count, &(CrdMarking){.right = true});
    crd_score_add(&score, guess, NULL);
    g_assert_cmpstr(crd_score_in_words(&score).text, ==, "1 of 2 right");
    crd_score_add(&score, guess, &(CrdMarking){.right = true, .miss = -0.02});
    crd_score_add(&score, guess, &(CrdMarking){.miss = 0.09});
    g_assert_cmpstr(crd_score_in_words(&score).text, ==,
                    "2 of 4 right · guesses are 5.5 points off on average");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/marking/count", test_count);
    g_test_add_func("/marking/order-is-hinted-at", test_order_is_hinted_at);
    g_test_add_func("/marking/chance", test_chance);
    g_test_add_func("/marking/small-and-round-chances", test_small_and_round_chances);
    g_test_add_func("/marking/german-marks", test_german_marks);
    g_test_add_func("/marking/guess", test_guess);
    g_test_add_func("/marking/score", test_score);
    return g_test_run();
}
