#include "teach/lesson.h"

#include "platform/text-file.h"
#include "teach/builtin-lessons.h"
#include "teach/lesson-json.h"

#include <glib/gi18n.h>
#include <string.h>

static void step_clear(CrdLessonStep *step)
{
    crd_scenario_clear(&step->scenario);
    g_free(step->text);
    g_free(step->question);
    g_free(step->answer);
}

static void lesson_clear(CrdLesson *lesson)
{
    g_free(lesson->title);
    g_free(lesson->summary);
    g_array_unref(lesson->steps);
}

CrdLesson *crd_lesson_ref(CrdLesson *lesson)
{
    return g_atomic_rc_box_acquire(lesson);
}

void crd_lesson_unref(CrdLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, (GDestroyNotify)lesson_clear);
}

bool crd_is_lesson_path(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, CRD_LESSON_EXTENSION);
}

/* A bare word that is no file was meant as a lesson's name. */
static char *read_file(const char *path, const char *shown, GError **error)
{
    if (strpbrk(path, "./") || g_file_test(path, G_FILE_TEST_EXISTS))
        return crd_file_read_text(path, error);
    g_autoptr(GArray) entries = crd_builtin_lessons();
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               g_array_index(entries, CrdLessonEntry, i).name);
    crd_fail(error, _("“%s” is neither a file nor one of the lessons: %s"), shown, names->str);
    return NULL;
}

CrdLesson *crd_lesson_open(const char *name_or_path, CrdJob *job, GError **error)
{
    g_autofree char *shown = g_filename_display_name(name_or_path);
    g_autofree char *json = crd_builtin_lesson_json(name_or_path);
    const CrdLessonLanguage language = json ? CRD_LESSON_TRANSLATED : CRD_LESSON_AS_WRITTEN;
    if (!json)
        json = read_file(name_or_path, shown, error);
    if (!json)
        return NULL;

    g_autoptr(CrdLesson) lesson = g_atomic_rc_box_new0(CrdLesson);
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(CrdLessonStep));
    g_array_set_clear_func(lesson->steps, (GDestroyNotify)step_clear);
    if (crd_lesson_read_json(lesson, json, language, job, error))
        return g_steal_pointer(&lesson);
    g_prefix_error(error, "%s: ", shown);
    return NULL;
}
