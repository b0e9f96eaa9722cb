/* The choices of a chip on screen: columns of buttons, and the commands under them. */
#pragma once

#include "pages/ask/controls/chip-choices.h"

#include <gtk/gtk.h>

/* Signal: "chosen", with the CrdChipChoice. */
#define CRD_TYPE_CHOICE_LIST (crd_choice_list_get_type())
G_DECLARE_FINAL_TYPE(CrdChoiceList, crd_choice_list, CRD, CHOICE_LIST, GtkBox)

/* Takes the array. `picker` stands over the choices, and may be NULL. It scrolls past the room that
 * the window of `anchor` has under that widget. */
GtkWidget *crd_choice_list_new(GArray *choices, GtkWidget *picker, GtkWidget *anchor);
