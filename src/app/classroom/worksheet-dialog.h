/* The dialog that previews, prints and saves a lesson's worksheet or a class set of exercises. */
#pragma once

#include "app/classroom/worksheet-order.h"

#include <adwaita.h>

#define CRD_TYPE_WORKSHEET_DIALOG (crd_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(CrdWorksheetDialog, crd_worksheet_dialog, CRD, WORKSHEET_DIALOG, AdwWindow)

void crd_worksheet_dialog_show(GtkWindow *window, CrdLesson *lesson, bool with_answers);
void crd_class_set_dialog_show(GtkWindow *window, CrdTopicSet topics);

/* What choosing a file does. The dialog closes once that is written. */
void crd_worksheet_dialog_save(CrdWorksheetDialog *self, const char *path);
