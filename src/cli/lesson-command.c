#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/worksheet-flags.h"
#include "platform/fault.h"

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

static CrdHandout *count_handout(const CrdLesson *lesson, bool with_answers, GError **error)
{
    CrdJob job = {0};
    G_GNUC_UNUSED g_autoptr(CrdProgress) progress = crd_progress_start(&job);
    return crd_lesson_handout(lesson, with_answers, &job, error);
}

static bool write_worksheet(const CrdLesson *lesson, const char *name,
                            const CrdWorksheetFlags *flags, bool with_answers, GError **error)
{
    if (!lesson)
        return crd_fail(error, _("--output: a worksheet needs a lesson"));
    if (!crd_output_spares(flags->path, name, error))
        return false;
    g_autoptr(CrdHandout) handout = count_handout(lesson, with_answers, error);
    if (!handout)
        g_prefix_error(error, "%s: ", name);
    return handout && crd_output_worksheet(flags, handout, error);
}

bool crd_run_lesson_command(GStrv *arguments, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_("lesson [NAME|FILE]"));
    g_auto(CrdWorksheetFlags) flags = {0};
    gboolean with_answers = FALSE;
    const GOptionEntry entries[] = {
        {"answers", 0, 0, G_OPTION_ARG_NONE, &with_answers, _("Fill the worksheet in"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    crd_worksheet_flags_add_to(&flags, context);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!crd_parse_flags(context, arguments, error) || !crd_worksheet_flags_read(&flags, error))
        return false;
    if (with_answers && !flags.path)
        return crd_fail(error, _("%s: this is for a worksheet, so add -o with a .pdf file"),
                        "--answers");
    if (g_strv_length(*arguments) > 2)
        return crd_fail(error, _("Give one lesson, as a name or a file"));

    const char *name = (*arguments)[1];
    g_autoptr(CrdLesson) lesson = name ? crd_lesson_open(name, error) : NULL;
    if (name && !lesson)
        return false;
    if (flags.path)
        return write_worksheet(lesson, name, &flags, with_answers, error);
    g_autofree char *text = lesson ? write_lesson(lesson, error) : list_lessons();
    if (!text)
        g_prefix_error(error, "%s: ", name);
    return text && crd_output_text(NULL, text, error);
}
