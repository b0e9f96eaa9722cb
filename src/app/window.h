/* Puts the parts together. Opening and saving, which involve other windows, come on top of it. */
#pragma once

#include "app/classroom/lesson-bar.h"

#define CRD_TYPE_WINDOW (crd_window_get_type())
G_DECLARE_FINAL_TYPE(CrdWindow, crd_window, CRD, WINDOW, AdwApplicationWindow)

/* For crd_open_window. `application` may be NULL. */
CrdWindow *crd_window_new(GtkApplication *application, CrdModel *model);
/* NULL once the window is being destroyed. */
CrdModel *crd_window_get_model(CrdWindow *self);
CrdWindowFile *crd_window_get_file(CrdWindow *self);

/* For an edit that names a whole filter, which may be the one already in force. */
void crd_window_show_filter(CrdWindow *self);

CrdLessonBar *crd_window_get_lesson_bar(CrdWindow *self);
