/* A line on the terminal that follows a long count, and is gone when that ends. */
#pragma once

#include "count/job.h"

#include <glib.h>

typedef struct CrdProgress CrdProgress;

/* NULL if standard error is not a terminal. The job must outlive it. */
CrdProgress *crd_progress_start(CrdJob *job);
void crd_progress_end(CrdProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdProgress, crd_progress_end)
