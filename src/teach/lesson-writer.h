/* A lesson as the text of its file. */
#pragma once

#include "teach/lesson.h"

char *crd_lesson_to_text(const CrdLesson *lesson);
