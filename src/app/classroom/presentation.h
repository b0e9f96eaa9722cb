/* Presenting: the "win." actions that hide and reveal figures and step on, and the clicker's keys.
 */
#pragma once

#include "app/classroom/lesson-bar.h"

void crd_add_presentation_actions(CrdLessonBar *part);
bool crd_is_presenting(GtkWindow *window);
