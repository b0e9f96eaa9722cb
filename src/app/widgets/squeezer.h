/* Shows the first of its children whose least width fits, or else the last. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_SQUEEZER (crd_squeezer_get_type())
G_DECLARE_FINAL_TYPE(CrdSqueezer, crd_squeezer, CRD, SQUEEZER, GtkWidget)
