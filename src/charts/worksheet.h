/* A lesson as a PDF to hand out. */
#pragma once

#include "teach/lesson.h"

/* It counts each step's charts, so it belongs on a thread. */
GBytes *crd_worksheet_pdf(const CrdLesson *lesson, bool with_answers, GError **error);
