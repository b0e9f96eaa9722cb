/* What all windows share: the style sheet, the font and the shortcuts. */
#pragma once

#include "app/model/model.h"

#include <adwaita.h>

/* Opens one window on the model when it is activated. With no model, that is up to the caller. */
AdwApplication *crd_application_new(CrdModel *model);

/* For one with autosave: a signal to end is a Quit that asks nothing. */
void crd_application_quit_on_signals(GtkApplication *application);

/* Part of the application's start; for a program that shows the window without it. */
void crd_load_style(void);
