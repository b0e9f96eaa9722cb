/* The user's settings, and their effect on every window. */
#pragma once

#include <adwaita.h>

/* Finds the settings, and puts those into force that a report needs. It does not need GTK. NULL,
 * and all stays at its default, if the program has lost its schema. */
GSettings *crd_preferences_load(void);

/* From now on the style follows the settings, and the application's windows keep their size. */
void crd_preferences_start(GtkApplication *application);

void crd_preferences_present(GtkWindow *parent);
