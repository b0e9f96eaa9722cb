#include "app/editor/draft-files.h"

#include "app/editor/step-view.h"
#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/files/recent-files.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "platform/files.h"
#include "storage/scenario-file.h"
#include "teach/lesson-writer.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum { THEN_STAY, THEN_REPLACE, THEN_CLOSE_WINDOW } Aim;

/* What is to happen once the draft is safe. In a box. */
typedef struct {
    CrdPart *part;
    Aim aim;
    CrdLesson *lesson; /* takes the draft's place; NULL closes it */
    char *path;        /* of that lesson, or NULL */
    guint index;
} Sequel;

typedef struct {
    Sequel *sequel;
    char *path;
    char *text;
    char *seen; /* what the file should hold; NULL to write anyway */
    bool is_changed_outside;
} Save;

static Sequel *sequel_new(void *part, Aim aim)
{
    Sequel sequel = {.part = part, .aim = aim};
    return g_rc_box_dup(sizeof sequel, &sequel);
}

static void sequel_clear(Sequel *sequel)
{
    g_clear_pointer(&sequel->lesson, crd_lesson_unref);
    g_free(sequel->path);
}

static void sequel_unref(void *sequel)
{
    g_rc_box_release_full(sequel, (GDestroyNotify)sequel_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sequel, sequel_unref)

static void carry_out(const Sequel *sequel)
{
    if (sequel->aim == THEN_STAY)
        return;
    crd_lesson_draft_start(crd_part_draft(sequel->part), sequel->lesson, sequel->path);
    if (sequel->lesson)
        crd_lesson_draft_select(crd_part_draft(sequel->part), sequel->index);
    crd_show_step(sequel->part);
    if (sequel->aim == THEN_CLOSE_WINDOW)
        gtk_window_close(crd_part_window(sequel->part));
}

static void save_free(void *data)
{
    g_autofree Save *save = data;
    sequel_unref(save->sequel);
    g_free(save->path);
    g_free(save->text);
    g_free(save->seen);
}

static bool is_changed_outside(const Save *save)
{
    if (!save->seen || !g_file_test(save->path, G_FILE_TEST_EXISTS))
        return false;
    g_autoptr(CrdTextFile) file = g_file_test(save->path, G_FILE_TEST_IS_REGULAR)
                                      ? crd_text_file_read(save->path, NULL)
                                      : NULL;
    g_autoptr(CrdLesson) lesson = file ? crd_lesson_from_text_file(file, NULL) : NULL;
    g_autofree char *found = lesson ? crd_lesson_to_text(lesson) : NULL;
    return !found || !g_str_equal(found, save->seen) || crd_scenario_file_has_comments(file->text);
}

/* Not before its turn, since an earlier save changes what the file should hold. */
static void note_what_was_seen(void *data)
{
    Save *save = data;
    save->seen = g_strdup(crd_lesson_draft_get_saved(crd_part_draft(save->sequel->part)));
}

static bool write_lesson(void *data, GError **error)
{
    Save *save = data;
    g_autoptr(GBytes) bytes = g_bytes_new(save->text, strlen(save->text));
    if (g_bytes_get_size(bytes) > CRD_LONGEST_FILE)
        return crd_fail(error, _("The lesson is too large for one file. Remove some steps"));
    save->is_changed_outside = is_changed_outside(save);
    return save->is_changed_outside || crd_file_replace(save->path, bytes, error);
}

static void ask_for_name(Sequel *sequel);
static void when_safe(Sequel *sequel);

static void on_written(void *data, const GError *error)
{
    const Save *save = data;
    CrdPart *part = save->sequel->part;
    if (error) {
        crd_refuse(crd_part_window(part), _("The Lesson Is Not Saved"), error->message);
    } else if (save->is_changed_outside) {
        crd_tell(
            part,
            _("The lesson’s file has changes or comments that saving would remove. Choose a name"));
        ask_for_name(save->sequel);
    } else {
        if (crd_lesson_draft_get_lesson(crd_part_draft(part)))
            crd_lesson_draft_set_saved(crd_part_draft(part), save->path, save->text);
        crd_recent_files_add(save->path);
        crd_tell(part, _("The lesson is saved"));
        if (save->sequel->aim != THEN_STAY)
            when_safe(save->sequel);
    }
}

/* Gives the draft the heading that its file will have. */
static bool settle_draft(CrdPart *part)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdLesson) lesson = crd_lesson_draft_finish(crd_part_draft(part), &error);
    if (lesson)
        crd_lesson_draft_set_heading(crd_part_draft(part), lesson->title, lesson->summary);
    else
        crd_refuse(crd_part_window(part), _("The Lesson Is Not Saved"), error->message);
    return lesson != NULL;
}

/* With no path, it goes to the draft's own file, unless that has changed. */
static void save_to(GtkWindow *window, const char *path, void *data)
{
    Sequel *sequel = data;
    CrdLessonDraft *draft = crd_part_draft(sequel->part);
    if (!settle_draft(sequel->part))
        return;
    const Save save = {
        .sequel = g_rc_box_acquire(sequel),
        .path = g_canonicalize_filename(path ? path : crd_lesson_draft_get_path(draft), NULL),
        .text = g_strdup(crd_lesson_draft_get_text(draft))};
    crd_file_task_run(window, &(CrdFileTask){write_lesson, path ? NULL : note_what_was_seen,
                                             on_written, g_memdup2(&save, sizeof save), save_free});
}

static void ask_for_name(Sequel *sequel)
{
    CrdLessonDraft *draft = crd_part_draft(sequel->part);
    if (!settle_draft(sequel->part))
        return;
    /* TRANSLATORS: the name of a new file, without its extension. */
    g_autofree char *name = crd_suggest_file_name(crd_lesson_draft_get_lesson(draft)->title,
                                                  _("lesson"), CRD_LESSON_EXTENSION);
    crd_ask_for_file(crd_part_window(sequel->part),
                     &(CrdFileQuestion){.title = _("Save the Lesson"),
                                        .save_name = name,
                                        .extension = CRD_LESSON_EXTENSION,
                                        .chosen = save_to,
                                        .data = g_rc_box_acquire(sequel),
                                        .free_data = sequel_unref,
                                        .beside = crd_lesson_draft_get_path(draft)});
}

static void save_changes(Sequel *sequel)
{
    if (crd_lesson_draft_get_path(crd_part_draft(sequel->part)))
        save_to(crd_part_window(sequel->part), NULL, sequel);
    else
        ask_for_name(sequel);
}

static void on_answered(CrdAlert *dialog, const char *response, Sequel *sequel)
{
    if (!crd_compat_get_parent(dialog))
        return;
    if (g_str_equal(response, "save"))
        save_changes(sequel);
    else if (g_str_equal(response, "discard"))
        carry_out(sequel);
}

static void release_sequel(void *sequel, GClosure *closure)
{
    sequel_unref(sequel);
}

static void when_safe(Sequel *sequel)
{
    if (!crd_lesson_draft_is_unsaved(crd_part_draft(sequel->part))) {
        carry_out(sequel);
        return;
    }
    CrdAlert *dialog = crd_question_new(crd_part_window(sequel->part), _("Save the Lesson?"),
                                        _("The lesson that you are writing is not saved."));
    crd_question_offer(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    crd_question_offer(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answered), g_rc_box_acquire(sequel),
                          release_sequel, 0);
    crd_compat_present(dialog);
}

static void save(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_STAY);
    save_changes(sequel);
}

static void save_as(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_STAY);
    ask_for_name(sequel);
}

static void save_to_path(GSimpleAction *action, GVariant *path, void *part)
{
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_STAY);
    save_to(crd_part_window(part), g_variant_get_string(path, NULL), sequel);
}

static void close_draft(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_REPLACE);
    when_safe(sequel);
}

static gboolean on_close_request(CrdPart *part)
{
    if (!crd_lesson_draft_is_unsaved(crd_part_draft(part)))
        return FALSE;
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_CLOSE_WINDOW);
    when_safe(sequel);
    return TRUE;
}

void crd_edit_lesson(CrdPart *part, CrdLesson *lesson, guint index)
{
    g_autoptr(Sequel) sequel = sequel_new(part, THEN_REPLACE);
    sequel->lesson = crd_lesson_ref(lesson);
    sequel->index = index;
    when_safe(sequel);
}

static bool read_lesson(void *data, GError **error)
{
    Sequel *sequel = data;
    g_autoptr(CrdTextFile) file = crd_text_file_read(sequel->path, error);
    sequel->lesson = file ? crd_lesson_from_text_file(file, error) : NULL;
    return sequel->lesson != NULL;
}

static void on_read(void *data, const GError *error)
{
    Sequel *sequel = data;
    if (error)
        crd_refuse(crd_part_window(sequel->part), _("The File Cannot Be Opened"), error->message);
    else
        when_safe(sequel);
}

static void open_path(GtkWindow *window, const char *path, void *part)
{
    Sequel *sequel = sequel_new(part, THEN_REPLACE);
    sequel->path = g_canonicalize_filename(path, NULL);
    crd_file_task_run(window, &(CrdFileTask){read_lesson, NULL, on_read, sequel, sequel_unref});
}

static void open_named(GSimpleAction *action, GVariant *path, void *part)
{
    open_path(crd_part_window(part), g_variant_get_string(path, NULL), part);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_ask_for_file(
        crd_part_window(part),
        &(CrdFileQuestion){.title = _("Edit a Lesson"), .chosen = open_path, .data = part});
}

static void follow_draft(CrdPart *part)
{
    CrdLessonDraft *draft = crd_part_draft(part);
    const bool has_step = crd_lesson_draft_get_step(draft) != NULL;
    crd_part_enable_action(
        part, "save-lesson",
        has_step && (crd_lesson_draft_is_unsaved(draft) || !crd_lesson_draft_get_path(draft)));
    crd_part_enable_action(part, "save-lesson-as", has_step);
}

void crd_add_draft_file_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "save-lesson", .activate = save},
        {.name = "save-lesson-as", .activate = save_as},
        {.name = "save-lesson-to", .activate = save_to_path, .parameter_type = "s"},
        {.name = "close-lesson", .activate = close_draft},
        {.name = "edit-lesson-file", .activate = open_asking},
        {.name = "edit-lesson-at", .activate = open_named, .parameter_type = "s"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    g_signal_connect_object(crd_part_window(part), "close-request", G_CALLBACK(on_close_request),
                            part, G_CONNECT_SWAPPED);
    crd_part_follow_draft(part, G_CALLBACK(follow_draft));
}
