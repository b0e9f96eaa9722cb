/* No built-in lesson gives a result away on its worksheet, or in a picture of a step that asks. */
#include "charts/export.h"
#include "charts/worksheet.h"
#include "checks.h"
#include "figures.h"
#include "report/compose.h"

#include <gio/gio.h>

static char *text_in(GBytes *pdf)
{
    g_autoptr(GSubprocess) reader =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                         "pdftotext", "-", "-", NULL);
    g_autoptr(GBytes) text = NULL;
    g_assert_true(g_subprocess_communicate(reader, pdf, NULL, &text, NULL, NULL));
    return g_strdelimit(g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text)), "\n", ' ');
}

static char *sheet_of(const CrdLesson *lesson, bool with_answers)
{
    g_autoptr(CrdHandout) handout = crd_lesson_handout(lesson, with_answers, NULL, NULL);
    g_autoptr(GBytes) pdf = crd_worksheet_pdf(handout, CRD_PAPER_A4, NULL);
    return text_in(pdf);
}

static char *picture_of(const CrdLesson *lesson, guint index, CrdView view)
{
    g_autoptr(CrdReport) report =
        crd_report_new(&crd_lesson_step(lesson, index)->scenario, &view, NULL);
    const CrdExportOptions options = {.format = CRD_FORMAT_PDF, .width = 800, .height = 600};
    g_autoptr(GBytes) pdf = crd_export(report, NULL, &options, NULL);
    return text_in(pdf);
}

static void test_lesson(const void *name)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_open(name, NULL);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, NULL);
    g_autofree char *sheet = sheet_of(lesson, false);
    g_autofree char *key = sheet_of(lesson, true);
    for (guint i = 0; i < steps->len; i++) {
        const CrdFilledStep *step = steps->pdata[i];
        g_test_message("step %u", i + 1);
        assert_keeps_secret(sheet, step->result);
        if (step->figure.exists)
            assert_contains(key, step->result);
        g_autofree char *asking = picture_of(lesson, i, crd_lesson_asking_view(lesson, i));
        assert_contains(asking, "Make a guess");
        assert_keeps_secret(asking, step->result);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GArray) entries = crd_builtin_lessons();
    for (guint i = 0; i < entries->len; i++) {
        const char *name = g_array_index(entries, CrdLessonEntry, i).name;
        g_autofree char *path = g_strconcat("/hidden-on-paper/", name, NULL);
        g_test_add_data_func(path, name, test_lesson);
    }
    return g_test_run();
}
