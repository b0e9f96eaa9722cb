/* The counts that a placeholder can ask the engine for: boards(flushy), live(AK), equity(3). */
#pragma once

#include "teach/count-setting.h"

/* A stopped job fails with G_IO_ERROR_CANCELLED, as soon as the argument has been read. */
bool crd_named_count(const char *name, const char *argument, const CrdCountSetting *setting,
                     mpq_t value, GError **error);
