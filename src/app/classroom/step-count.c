#include "app/classroom/step-count.h"

#include "app/files/file-task.h"

/* Its task and its owner each hold a reference. */
struct CrdStepCount {
    CrdLesson *lesson;
    guint index;
    CrdJob job;
    CrdFilledStep *filled;
    GError *error;
    CrdStepCounted counted;
    void *data;
};

static void count_clear(void *data)
{
    CrdStepCount *count = data;
    crd_lesson_unref(count->lesson);
    g_clear_pointer(&count->filled, crd_filled_step_free);
    g_clear_error(&count->error);
}

static void count_unref(void *count)
{
    g_rc_box_release_full(count, count_clear);
}

/* The task never fails, since a fault is of no interest once the window has closed. */
static bool count_step(void *data, GError **error)
{
    CrdStepCount *count = data;
    count->filled =
        crd_lesson_fill_step(count->lesson, count->index, NULL, &count->job, &count->error);
    return true;
}

static void deliver(void *data, const GError *error)
{
    CrdStepCount *count = data;
    if (!crd_job_stopped(&count->job))
        count->counted(count->data, g_steal_pointer(&count->filled), count->error);
}

CrdStepCount *crd_step_count_start(GtkWindow *window, CrdLesson *lesson, guint index,
                                   CrdStepCounted counted, void *data)
{
    CrdStepCount *count = g_rc_box_new0(CrdStepCount);
    count->lesson = crd_lesson_ref(lesson);
    count->index = index;
    count->counted = counted;
    count->data = data;
    crd_file_task_run(
        window, &(CrdFileTask){count_step, NULL, deliver, g_rc_box_acquire(count), count_unref});
    return count;
}

void crd_step_count_end(CrdStepCount *count)
{
    atomic_store(&count->job.stop, true);
    count_unref(count);
}
