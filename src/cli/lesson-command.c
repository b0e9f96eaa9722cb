#include "charts/export.h"
#include "charts/worksheet.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "notation/scenario-flags.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>

static char *list_lessons(void)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) entries = crd_builtin_lessons();
    for (guint i = 0; i < entries->len; i++) {
        const CrdLessonEntry *entry = &g_array_index(entries, CrdLessonEntry, i);
        g_string_append_printf(text, "%-18s %s\n", entry->name, entry->title);
    }
    return g_string_free(text, FALSE);
}

/* `format` has one %s. Empty words get no line. */
static void append_line(GString *text, const char *format, const char *words)
{
    if (!*words)
        return;
    g_string_append_printf(text, format, words);
    g_string_append_c(text, '\n');
}

static char *write_lesson(const CrdLesson *lesson, GError **error)
{
    CrdJob job = {0};
    G_GNUC_UNUSED g_autoptr(CrdProgress) progress = crd_progress_start(&job);
    g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, &job, error);
    if (!steps)
        return NULL;
    GString *text = g_string_new(NULL);
    append_line(text, "%s", lesson->title);
    append_line(text, "%s", lesson->summary);
    for (guint i = 0; i < lesson->steps->len; i++) {
        const CrdFilledStep *step = steps->pdata[i];
        g_string_append_printf(text, _("\nStep %u\n"), i + 1);
        append_line(text, "  %s", step->text);
        append_line(text, _("  Question: %s"), step->question);
        append_line(text, _("  Answer: %s"), step->answer);
    }
    return g_string_free(text, FALSE);
}

static bool write_worksheet(const CrdLesson *lesson, const char *path, bool with_answers,
                            GError **error)
{
    CrdFormat format = CRD_FORMAT_TABLE;
    if (!lesson || !crd_format_from_path(path, &format, NULL) || format != CRD_FORMAT_PDF)
        return crd_fail(error,
                        _("--output: a worksheet needs a lesson, and a file that ends in .pdf"));
    g_autoptr(GBytes) pdf = crd_worksheet_pdf(lesson, with_answers, error);
    return pdf && crd_output(path, pdf, error);
}

bool crd_run_lesson_command(GStrv *arguments, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_("lesson [NAME|FILE]"));
    g_auto(GStrv) outputs = NULL;
    gboolean with_answers = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &outputs,
         _("Write a worksheet, as a .pdf file"), _("FILE")},
        {"answers", 0, 0, G_OPTION_ARG_NONE, &with_answers, _("Fill the worksheet in"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
    const char *path = NULL;
    if (!crd_parse_flags(context, arguments, error) ||
        !crd_flag_value("output", outputs, &path, error))
        return false;
    if (with_answers && !path)
        return crd_fail(error, _("--answers: this is for a worksheet, so add -o with a .pdf file"));
    if (g_strv_length(*arguments) > 2)
        return crd_fail(error, _("Give one lesson, as a name or a file"));

    const char *name = (*arguments)[1];
    g_autoptr(CrdLesson) lesson = name ? crd_lesson_open(name, error) : NULL;
    if (name && !lesson)
        return false;
    if (path)
        return crd_output_spares(path, name, error) &&
               write_worksheet(lesson, path, with_answers, error);
    g_autofree char *text = lesson ? write_lesson(lesson, error) : list_lessons();
    if (!text)
        g_prefix_error(error, "%s: ", name);
    return text && crd_output_text(NULL, text, error);
}
