/* What the first screen offers: questions, lessons, exercises and recent files. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_WELCOME_PAGE (crd_welcome_page_get_type())
G_DECLARE_FINAL_TYPE(CrdWelcomePage, crd_welcome_page, CRD, WELCOME_PAGE, GtkBox)
