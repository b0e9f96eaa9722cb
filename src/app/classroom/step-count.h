/* Counts one step of a lesson on a thread. */
#pragma once

#include "teach/lesson.h"

#include <gtk/gtk.h>

typedef struct CrdStepCount CrdStepCount;

/* It takes `filled`, which is NULL if there is an error. */
typedef void (*CrdStepCounted)(void *data, CrdFilledStep *filled, const GError *error);

CrdStepCount *crd_step_count_start(GtkWindow *window, CrdLesson *lesson, guint index,
                                   CrdStepCounted counted, void *data);
/* Stops it if it still runs, and frees it. `counted` is not called afterwards. */
void crd_step_count_end(CrdStepCount *count);
