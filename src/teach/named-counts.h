/* The counts that a placeholder can ask the engine for: boards(flushy), live(AK). */
#pragma once

#include "count/job.h"
#include "count/memo.h"

/* What the counts are taken under. */
typedef struct {
    const CrdScenario *scenario;
    CrdSeat player;
    CrdMemo *memo;
    CrdJob *job; /* may be NULL */
} CrdCountSetting;

/* A stopped job fails with G_IO_ERROR_CANCELLED. */
bool crd_named_count(const char *name, const char *argument, const CrdCountSetting *setting,
                     double *count, GError **error);
