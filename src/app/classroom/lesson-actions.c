#include "app/classroom/lesson-actions.h"

#include "app/classroom/worksheet-dialog.h"
#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/widgets/toast.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>

typedef struct {
    CrdLessonBar *bar;
    char *name;
    CrdLesson *lesson;
} LessonTask;

static void task_free(void *data)
{
    g_autofree LessonTask *task = data;
    g_free(task->name);
    g_clear_pointer(&task->lesson, crd_lesson_unref);
}

static LessonTask *task_new(CrdLessonBar *bar, const char *name)
{
    return g_memdup2(&(LessonTask){bar, g_strdup(name), NULL}, sizeof(LessonTask));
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
                                             task_new(bar, name_or_path), task_free});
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

static void worksheet_asking(GSimpleAction *action, GVariant *with_answers, void *bar)
{
    crd_worksheet_dialog_show(crd_part_window(bar), crd_lesson_bar_get_lesson(bar),
                              g_variant_get_boolean(with_answers));
}

static void on_worksheet_saved(void *bar, CrdHandout *handout, const GError *error)
{
    crd_tell(bar, "%s", error ? error->message : _("The worksheet is saved"));
}

static void worksheet_to(GSimpleAction *action, GVariant *parameter, void *bar)
{
    const char *path = NULL;
    gboolean answers = FALSE;
    g_variant_get(parameter, "(&sb)", &path, &answers);
    const CrdWorksheetChoices choices = {
        crd_lesson_bar_get_lesson(bar), {.with_key = answers}, crd_usual_paper()};
    if (choices.lesson)
        crd_worksheet_order(crd_part_window(bar), &choices, path, on_worksheet_saved, bar);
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
