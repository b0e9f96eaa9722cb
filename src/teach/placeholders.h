/* Figures in a lesson's text: {C(52,5)}, {percent: boards(flushy) / boards()}. */
#pragma once

#include "teach/named-counts.h"

/* In characters, both as written and with its figures. */
enum { CRD_LONGEST_LESSON_TEXT = 2000 };

/* A fault has the place of its placeholder in `text`. */
char *crd_fill_placeholders(const char *text, const CrdCountSetting *setting, GError **error);
