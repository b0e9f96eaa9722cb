#include "teach/lesson.h"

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

CrdLesson *crd_lesson_new(void)
{
    CrdLesson *lesson = g_atomic_rc_box_new0(CrdLesson);
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(CrdLessonStep));
    g_array_set_clear_func(lesson->steps, (GDestroyNotify)step_clear);
    return lesson;
}

CrdLesson *crd_lesson_ref(CrdLesson *lesson)
{
    return g_atomic_rc_box_acquire(lesson);
}

void crd_lesson_unref(CrdLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, (GDestroyNotify)lesson_clear);
}
