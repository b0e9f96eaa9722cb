#include "cli/progress.h"

#include "platform/system.h"
#include "words/no-deal.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MICROSECONDS_PER_LINE = G_USEC_PER_SEC / 2 };

struct CrdProgress {
    CrdJob *job;
    GAsyncQueue *ends; /* gets one item, when the count is over */
    GThread *thread;
};

static char *line_for(double done, double seconds)
{
    if (done <= 0 || done >= 1)
        return g_strdup(_("Counting exactly…"));
    g_autofree char *left = crd_duration_in_words(seconds * (1 - done) / done);
    return g_strdup_printf(_("Counting exactly: %d%% done, about %s left"), (int)(100 * done),
                           left);
}

static void *follow(void *data)
{
    const CrdProgress *self = data;
    g_autoptr(GTimer) timer = g_timer_new();
    int width = 0;
    while (!g_async_queue_timeout_pop(self->ends, MICROSECONDS_PER_LINE)) {
        g_autofree char *line =
            line_for(atomic_load(&self->job->progress), g_timer_elapsed(timer, NULL));
        const int length = (int)g_utf8_strlen(line, -1);
        width = MAX(width, length);
        (void)fprintf(stderr, "\r%s%*s", line, width - length, "");
    }
    if (width > 0)
        (void)fprintf(stderr, "\r%*s\r", width, "");
    return NULL;
}

CrdProgress *crd_progress_start(CrdJob *job)
{
    if (!crd_errors_reach_terminal())
        return NULL;
    CrdProgress *self = g_new(CrdProgress, 1);
    self->job = job;
    self->ends = g_async_queue_new();
    self->thread = g_thread_new("progress", follow, self);
    return self;
}

void crd_progress_end(CrdProgress *progress)
{
    g_async_queue_push(progress->ends, progress);
    g_thread_join(progress->thread);
    g_async_queue_unref(progress->ends);
    g_free(progress);
}
