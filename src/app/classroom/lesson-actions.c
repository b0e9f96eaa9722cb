#include "lesson-actions.h"

#include "files.h"
#include "files/file-dialog.h"
#include "window-actions.h"
#include "worksheet.h"

#include <glib/gi18n.h>

/* Lessons count their figures when they are opened or printed, so both happen on a thread. */
typedef struct {
    GWeakRef window;
    char *name;        /* of the lesson to open, or of the worksheet's file */
    CrdLesson *lesson; /* to print */
    bool with_answers;
} Errand;

static void errand_free(Errand *errand)
{
    g_weak_ref_clear(&errand->window);
    g_free(errand->name);
    g_clear_pointer(&errand->lesson, crd_lesson_unref);
    g_free(errand);
}

static void run_errand(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Errand *errand = data;
    GError *error = NULL;
    CrdLesson *opened = NULL;
    if (errand->lesson) {
        g_autoptr(GBytes) pdf = crd_worksheet_pdf(errand->lesson, errand->with_answers, &error);
        if (pdf)
            crd_file_replace(errand->name, pdf, &error);
    } else {
        opened = crd_lesson_open(errand->name, NULL, &error);
    }
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, opened, opened ? (GDestroyNotify)crd_lesson_unref : NULL);
}

static void on_errand_done(GObject *source, GAsyncResult *result, void *data)
{
    Errand *errand = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) opened = g_task_propagate_pointer(G_TASK(result), &error);
    g_autoptr(CrdWindow) window = g_weak_ref_get(&errand->window);
    if (!window || !crd_window_get_model(window))
        return;
    if (opened)
        crd_lesson_bar_play(crd_window_get_lesson_bar(window), opened);
    else
        crd_window_tell(window, error ? error->message : _("The worksheet is saved"));
}

static void start_errand(CrdWindow *window, const char *name, CrdLesson *lesson, bool with_answers)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){.name = g_strdup(name),
                       .lesson = lesson ? crd_lesson_ref(lesson) : NULL,
                       .with_answers = with_answers};
    g_weak_ref_init(&errand->window, window);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_errand_done, NULL);
    g_task_set_task_data(task, errand, (GDestroyNotify)errand_free);
    g_task_run_in_thread(task, run_errand);
}

void crd_window_open_lesson(CrdWindow *window, const char *name_or_path)
{
    start_errand(window, name_or_path, NULL, false);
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

static void write_worksheet(CrdWindow *window, const char *path, void *with_answers)
{
    CrdLesson *lesson = crd_lesson_bar_get_lesson(crd_window_get_lesson_bar(window));
    if (lesson)
        start_errand(window, path, lesson, GPOINTER_TO_INT(with_answers));
}

static void worksheet_asking(GSimpleAction *action, GVariant *with_answers, void *window)
{
    const gboolean answers = g_variant_get_boolean(with_answers);
    crd_ask_for_file(window,
                     &(CrdFileQuestion){_("Export the Worksheet"),
                                        answers ? _("answers.pdf") : _("worksheet.pdf"),
                                        write_worksheet, GINT_TO_POINTER(answers), NULL, NULL});
}

static void worksheet_to(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *path = NULL;
    gboolean answers = FALSE;
    g_variant_get(parameter, "(&sb)", &path, &answers);
    write_worksheet(window, path, GINT_TO_POINTER(answers));
}

static void follow_lesson(CrdWindow *window)
{
    crd_action_set_enabled(window, "worksheet",
                           crd_lesson_bar_get_lesson(crd_window_get_lesson_bar(window)) != NULL);
}

/* Made when first opened, which keeps the reading of the lessons out of the start-up time. */
static void fill_menu(GtkMenuButton *button, void *data)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    for (guint i = 0; i < lessons->len; i++) {
        const CrdLessonEntry *lesson = &g_array_index(lessons, CrdLessonEntry, i);
        g_autofree char *label = g_strdup_printf("%u. %s", i + 1, lesson->title);
        g_autofree char *action = g_strconcat("win.lesson::", lesson->name, NULL);
        g_menu_append(menu, label, action);
    }
    g_autoptr(GMenu) files = g_menu_new();
    g_menu_append(files, _("Open a Lesson File…"), "win.open-lesson");
    g_menu_append(files, _("Worksheet…"), "win.worksheet(false)");
    g_menu_append(files, _("Worksheet with Answers…"), "win.worksheet(true)");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(files));
    g_autoptr(GMenu) stage = g_menu_new();
    g_menu_append(stage, _("Hide the Figures"), "win.conceal");
    g_menu_append(stage, _("Present"), "win.present");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(stage));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void crd_window_add_lesson_actions(CrdWindow *window, GtkMenuButton *menu_button)
{
    static const GActionEntry actions[] = {
        {.name = "lesson", .activate = open_named, .parameter_type = "s"},
        {.name = "open-lesson", .activate = open_asking},
        {.name = "worksheet", .activate = worksheet_asking, .parameter_type = "b"},
        {.name = "worksheet-to", .activate = worksheet_to, .parameter_type = "(sb)"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    gtk_menu_button_set_create_popup_func(menu_button, fill_menu, NULL, NULL);
    g_signal_connect_object(crd_window_get_lesson_bar(window), "notify::visible",
                            G_CALLBACK(follow_lesson), window, G_CONNECT_SWAPPED);
    follow_lesson(window);
}
