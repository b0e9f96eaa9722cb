/* A row of controls that goes on to further lines when it is too narrow. Spare width goes to the
 * children that expand. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_FLOW (crd_flow_get_type())
G_DECLARE_FINAL_TYPE(CrdFlow, crd_flow, CRD, FLOW, GtkWidget)
