#pragma once

#include "app/classroom/lesson-bar.h"
#include "app/model/window-file.h"

#include <adwaita.h>

#define CRD_TYPE_WINDOW (crd_window_get_type())
G_DECLARE_FINAL_TYPE(CrdWindow, crd_window, CRD, WINDOW, AdwApplicationWindow)

/* `application` may be NULL. */
CrdWindow *crd_window_new(GtkApplication *application, CrdModel *model);
/* NULL once the window is being destroyed. */
CrdModel *crd_window_get_model(CrdWindow *self);
CrdWindowFile *crd_window_get_file(CrdWindow *self);

/* For an edit that names a whole filter, which may be the one already in force. */
void crd_window_show_filter(CrdWindow *self);

CrdLessonBar *crd_window_get_lesson_bar(CrdWindow *self);

/* Full screen, with large type and only the question and its charts. */
void crd_window_set_presenting(CrdWindow *self, bool presenting);

/* Says something in passing. The message is plain text. */
void crd_window_tell(CrdWindow *self, const char *message);
/* Gives what has just been told a button. */
void crd_window_offer(CrdWindow *self, const char *label, const char *action);
/* Tells the error, if there is one. */
void crd_window_tell_error(CrdWindow *self, const GError *error);
