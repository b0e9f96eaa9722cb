/* The manual: a list of sections, a search through them, and the section that is chosen. */
#pragma once

#include <adwaita.h>

#define CRD_TYPE_HELP_WINDOW (crd_help_window_get_type())
G_DECLARE_FINAL_TYPE(CrdHelpWindow, crd_help_window, CRD, HELP_WINDOW, AdwWindow)

/* Opens the one Help window, or raises it. */
GtkWindow *crd_help_window_present(void);
