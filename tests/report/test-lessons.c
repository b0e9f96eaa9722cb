/* The built-in lessons, against published figures. */
#include "checks.h"
#include "teach/lesson.h"

#include <gio/gio.h>

enum { MOST_FIGURES = 12, LONGEST_TEXT = 170, LONGEST_QUESTION = 90 };

typedef struct {
    const char *name;
    const char *results; /* with * for a figure that is not published */
    const char *figures[MOST_FIGURES + 1];
} Published;

static const Published lessons[] = {
    {"starting-hands",
     "2,652 | 1,326 | 78 | 312 | 169 | 1 in 221 | AKo",
     {"52 × 51 = 2,652", "2,652 ÷ 2 = 1,326", "13 ranks × 6 ", "78 × 4 = 312", "78 × 12 = 936",
      "= 169", "1 in 221,", "1 in 17."}},
    {"card-removal",
     "1,225 | 3 | 7 | 1 | 6",
     {"1,225 are left and 101 are gone", "3 combos of AA", "9, which is 2 suited + 7 offsuit",
      "Just 1:", "2 × 4 = 8", "keeps all 6", "0.45% has become 0.24%"}},
    {"order",
     "6 | 120 | 311,875,200 | 4 | 2,598,960 | 1",
     {"× 1 = 6:", "× 1 = 120", "0! = 1! ÷ 1 = 1.", "× 48 = 311,875,200",
      "311,875,200 ÷ 120 = 2,598,960"}},
    {"pairing-and-suit",
     "1,317,888 | 1,098,240 | Two pair | 3,744 | 0 | 1,634,568 | 847,704 | 111,540",
     {"= 1,317,888", "= 1,098,240", "= 123,552", "= 54,912", "= 3,744", "= 624", "\n0. ",
      "= 949,104", "= 685,464", "4 × C(13,3) × C(39,2) = 847,704",
      "1,634,568 + 847,704 + 111,540 + 5,148 = 2,598,960"}},
    {"straights",
     "10,240 | 80,896 | 344,576 | 4,288 | 654,192 | 1,585,664 | They agree",
     {"10 × 4⁵ = 10,240", "80,896 + 16,896", "137,216 + 30,720", "63,488 + 15,360",
      "In all, 344,576", "4 × 624 + 32 × 56 = 4,288",
      "79 × 1,024 + 283 × 1,536 + 218 × 624 + 46 × 56 = 654,192", "− 4,288 = 1,585,664",
      "923 × 1,024 + 391 × 1,536 + 64 × 624 = 1,585,664"}},
    {"wet-boards",
     "All three | 74.66% | *% | No pair | 8.78% | 187,680",
     {"228,096 of 2,598,960 boards: 8.78%", "391 sets", "= 187,680. That is 7.22%"}},
    /* 1 − C(48,5) ÷ C(52,5), and 1 − C(48,5) ÷ C(50,5) around a pair of aces. */
    {"not-quite-random",
     "No | 19.18% | Rarer | More often | *% | The high card",
     {"still 34.12%", "C(47,2) = 1,081", "19.18% of the time"}},
    /* 198 ÷ 1,326; 886,656 ÷ 2,598,960; and 1 − 28,561 ÷ 270,725. */
    {"complement",
     "3/4 | 1,128 | 14.93% | 34.12% | 69.62% | 89.45%",
     {"= 198 draws", "13⁴ = 28,561"}},
    /* The last is 11,686 ÷ 20,825, from the paradox of the second ace. */
    {"conditioning", "1/221 | 198 | 1/33 | 1/17 | 56.12%", {"6 of the 198", "51 partners, 3 are"}},
    {"independence",
     "1/13 | 1/26 | No | No | Yes",
     {"2/13 × 1/4", "P(A | B) = 0.", "become 4/51",
      "12/51 and P(A) = 312/1,326, and both are 4/17"}},
    {"five-card-hands",
     "2,598,960 | 624 | 3,744 | 10,200 | 5,108 | 123,552 | 1,098,240 | 1,302,540",
     {"50.12%"}},
};

static void test_lesson(const void *data)
{
    const Published *published = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = crd_lesson_open(published->name, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GString) results = g_string_new(NULL);
    g_autoptr(GString) answers = g_string_new(NULL);
    for (guint i = 0; i < lesson->steps->len; i++) {
        const CrdFilledStep *step = steps->pdata[i];
        g_string_append_printf(results, "%s%s", i > 0 ? " | " : "", step->result);
        g_test_message("step %u", i + 1);
        g_assert_true(*step->text && *step->question && *step->answer);
        /* What fits on a projector in large type. */
        g_assert_cmpint(g_utf8_strlen(step->text, -1), <=, LONGEST_TEXT);
        g_assert_cmpint(g_utf8_strlen(step->question, -1), <=, LONGEST_QUESTION);
        g_assert_cmpint(g_utf8_strlen(step->answer, -1), <=, LONGEST_TEXT);
        g_string_append_printf(answers, "\n%s", step->answer);
    }
    g_test_message("%s", results->str);
    g_assert_true(g_pattern_match_simple(published->results, results->str));
    for (const char *const *figure = published->figures; *figure; figure++)
        assert_contains(answers->str, *figure);
}

static void test_list(void)
{
    g_autoptr(GArray) entries = crd_builtin_lessons();
    g_assert_cmpuint(entries->len, ==, G_N_ELEMENTS(lessons));
    for (guint i = 0; i < entries->len; i++)
        g_assert_cmpstr(g_array_index(entries, CrdLessonEntry, i).name, ==, lessons[i].name);
    g_assert_cmpstr(g_array_index(entries, CrdLessonEntry, 1).title, ==, "Card removal");
}

static void test_unknown_name(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(crd_lesson_open("straight", &error));
    g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
    assert_contains(error->message, "straights, wet-boards");
}

static void test_stopped(void)
{
    CrdJob job = {.stop = true};
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = crd_lesson_open("wet-boards", NULL);
    g_assert_null(crd_lesson_fill(lesson, &job, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/list", test_list);
    g_test_add_func("/lessons/unknown-name", test_unknown_name);
    g_test_add_func("/lessons/stopped", test_stopped);
    for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
        g_autofree char *path = g_strconcat("/lessons/figures/", lessons[i].name, NULL);
        g_test_add_data_func(path, &lessons[i], test_lesson);
    }
    return g_test_run();
}
