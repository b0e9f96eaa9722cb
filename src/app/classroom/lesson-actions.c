#include "app/classroom/lesson-actions.h"

#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "charts/worksheet.h"
#include "platform/files.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>

/* Lessons count their figures when they are opened or printed, so both are done on a thread. */
typedef struct {
    CrdLessonBar *bar;
    char *name; /* of the lesson to open, or of the worksheet's file */
    CrdLesson *lesson;
    bool with_answers;
} LessonTask;

static void task_free(void *data)
{
    g_autofree LessonTask *task = data;
    g_free(task->name);
    g_clear_pointer(&task->lesson, crd_lesson_unref);
}

static LessonTask *task_new(CrdLessonBar *bar, const char *name, bool with_answers)
{
    return g_memdup2(&(LessonTask){bar, g_strdup(name), NULL, with_answers}, sizeof(LessonTask));
}

static bool read_lesson(void *data, GError **error)
{
    LessonTask *task = data;
    task->lesson = crd_lesson_open(task->name, error);
    return task->lesson != NULL;
}

static void on_lesson_read(void *data, const GError *error)
{
    const LessonTask *task = data;
    crd_tell_error(task->bar, error);
    if (!error)
        crd_lesson_bar_play(task->bar, task->lesson);
}

static void open_lesson(GtkWindow *window, const char *name_or_path, void *bar)
{
    crd_file_task_run(window, &(CrdFileTask){read_lesson, NULL, on_lesson_read,
                                             task_new(bar, name_or_path, false), task_free});
}

static void open_named(GSimpleAction *action, GVariant *name, void *bar)
{
    open_lesson(crd_part_window(bar), g_variant_get_string(name, NULL), bar);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *bar)
{
    crd_ask_for_file(
        crd_part_window(bar),
        &(CrdFileQuestion){.title = _("Open a Lesson"), .chosen = open_lesson, .data = bar});
}

static bool write_pdf(void *data, GError **error)
{
    const LessonTask *task = data;
    g_autoptr(CrdHandout) handout =
        crd_lesson_handout(task->lesson, task->with_answers, NULL, error);
    g_autoptr(GBytes) pdf = handout ? crd_worksheet_pdf(handout, CRD_PAPER_A4, error) : NULL;
    return pdf && crd_file_replace(task->name, pdf, error);
}

static void on_pdf_written(void *data, const GError *error)
{
    const LessonTask *task = data;
    crd_tell(task->bar, "%s", error ? error->message : _("The worksheet is saved"));
}

static void write_worksheet(GtkWindow *window, const char *path, void *with_answers)
{
    CrdLessonBar *bar = crd_widget_find(GTK_WIDGET(window), CRD_TYPE_LESSON_BAR);
    if (!crd_lesson_bar_get_lesson(bar))
        return;
    LessonTask *task = task_new(bar, path, GPOINTER_TO_INT(with_answers));
    task->lesson = crd_lesson_ref(crd_lesson_bar_get_lesson(bar));
    crd_file_task_run(window, &(CrdFileTask){write_pdf, NULL, on_pdf_written, task, task_free});
}

static void worksheet_asking(GSimpleAction *action, GVariant *with_answers, void *bar)
{
    const gboolean answers = g_variant_get_boolean(with_answers);
    crd_ask_for_file(
        crd_part_window(bar),
        &(CrdFileQuestion){.title = _("Export the Worksheet"),
                           .save_name = answers ? _("answers.pdf") : _("worksheet.pdf"),
                           .extension = ".pdf",
                           .chosen = write_worksheet,
                           .data = GINT_TO_POINTER(answers)});
}

static void worksheet_to(GSimpleAction *action, GVariant *parameter, void *bar)
{
    const char *path = NULL;
    gboolean answers = FALSE;
    g_variant_get(parameter, "(&sb)", &path, &answers);
    write_worksheet(crd_part_window(bar), path, GINT_TO_POINTER(answers));
}

static void follow_lesson(CrdLessonBar *bar)
{
    const bool playing = crd_lesson_bar_get_lesson(bar) != NULL;
    crd_part_enable_action(bar, "worksheet", playing);
    if (playing) {
        crd_part_enable_action(bar, "lesson-scenario", true);
    } else if (crd_window_file_has_trial(crd_model_get_file(crd_part_model(bar)))) {
        crd_tell(bar, _("Your changes to the lesson’s scenario were put away"));
        crd_toast_offer(bar, _("Open in a New Window"), "win.lesson-scenario");
    }
}

void crd_add_lesson_actions(CrdLessonBar *bar)
{
    static const GActionEntry actions[] = {
        {.name = "lesson", .activate = open_named, .parameter_type = "s"},
        {.name = "open-lesson", .activate = open_asking},
        {.name = "lesson-scenario"},
        {.name = "worksheet", .activate = worksheet_asking, .parameter_type = "b"},
        {.name = "worksheet-to", .activate = worksheet_to, .parameter_type = "(sb)"},
    };
    crd_part_add_actions(bar, actions, G_N_ELEMENTS(actions));
    g_signal_connect(bar, "notify::visible", G_CALLBACK(follow_lesson), NULL);
    crd_part_enable_action(bar, "lesson-scenario", false);
    follow_lesson(bar);
}
