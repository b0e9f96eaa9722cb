#include "app/classroom/lesson-actions.h"

#include "app/files/errand.h"
#include "app/files/file-dialog.h"
#include "app/files/opening.h"
#include "app/window-actions.h"
#include "charts/worksheet.h"
#include "platform/files.h"
#include "teach/lesson-file.h"

#include <glib/gi18n.h>

/* Lessons count their figures when they are opened or printed, so both are errands. */
typedef struct {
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

static bool read_lesson(void *data, GError **error)
{
    LessonTask *task = data;
    task->lesson = crd_lesson_open(task->name, NULL, error);
    return task->lesson != NULL;
}

static void on_lesson_read(CrdWindow *window, void *data)
{
    const LessonTask *task = data;
    crd_lesson_bar_play(crd_window_get_lesson_bar(window), task->lesson);
}

void crd_window_open_lesson(CrdWindow *window, const char *name_or_path)
{
    LessonTask *task = g_new(LessonTask, 1);
    *task = (LessonTask){.name = g_strdup(name_or_path)};
    crd_window_run_errand(window, &(CrdErrand){read_lesson, on_lesson_read, task, task_free});
}

static void open_file(CrdWindow *window, const char *path, void *data)
{
    crd_window_open_lesson(window, path);
}

static void open_named(GSimpleAction *action, GVariant *name, void *window)
{
    open_file(window, g_variant_get_string(name, NULL), NULL);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window, &(CrdFileQuestion){.title = _("Open a Lesson"), .chosen = open_file});
}

static bool write_pdf(void *data, GError **error)
{
    const LessonTask *task = data;
    g_autoptr(GBytes) pdf = crd_worksheet_pdf(task->lesson, task->with_answers, error);
    return pdf && crd_file_replace(task->name, pdf, error);
}

static void on_pdf_written(CrdWindow *window, void *data)
{
    crd_window_tell(window, _("The worksheet is saved"));
}

static void write_worksheet(CrdWindow *window, const char *path, void *with_answers)
{
    CrdLesson *lesson = crd_lesson_bar_get_lesson(crd_window_get_lesson_bar(window));
    if (!lesson)
        return;
    LessonTask *task = g_new(LessonTask, 1);
    *task = (LessonTask){g_strdup(path), crd_lesson_ref(lesson), GPOINTER_TO_INT(with_answers)};
    crd_window_run_errand(window, &(CrdErrand){write_pdf, on_pdf_written, task, task_free});
}

static void worksheet_asking(GSimpleAction *action, GVariant *with_answers, void *window)
{
    const gboolean answers = g_variant_get_boolean(with_answers);
    crd_ask_for_file(
        window, &(CrdFileQuestion){.title = _("Export the Worksheet"),
                                   .save_name = answers ? _("answers.pdf") : _("worksheet.pdf"),
                                   .extension = ".pdf",
                                   .chosen = write_worksheet,
                                   .data = GINT_TO_POINTER(answers)});
}

static void worksheet_to(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *path = NULL;
    gboolean answers = FALSE;
    g_variant_get(parameter, "(&sb)", &path, &answers);
    write_worksheet(window, path, GINT_TO_POINTER(answers));
}

static void open_scenario(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(CrdModel) model = crd_model_new_from_trial(crd_window_get_file(window));
    crd_open_window(gtk_window_get_application(window), model);
}

static void follow_lesson(CrdWindow *window)
{
    const bool playing = crd_lesson_bar_get_lesson(crd_window_get_lesson_bar(window)) != NULL;
    crd_action_set_enabled(window, "worksheet", playing);
    if (playing) {
        crd_action_set_enabled(window, "lesson-scenario", true);
    } else if (crd_window_file_has_trial(crd_window_get_file(window))) {
        crd_window_tell(window, _("Your changes to the lesson’s scenario were put away"));
        crd_window_offer(window, _("Open in a New Window"), "win.lesson-scenario");
    }
}

void crd_window_add_lesson_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "lesson", .activate = open_named, .parameter_type = "s"},
        {.name = "open-lesson", .activate = open_asking},
        {.name = "lesson-scenario", .activate = open_scenario},
        {.name = "worksheet", .activate = worksheet_asking, .parameter_type = "b"},
        {.name = "worksheet-to", .activate = worksheet_to, .parameter_type = "(sb)"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect_object(crd_window_get_lesson_bar(window), "notify::visible",
                            G_CALLBACK(follow_lesson), window, G_CONNECT_SWAPPED);
    crd_action_set_enabled(window, "lesson-scenario", false);
    follow_lesson(window);
}
