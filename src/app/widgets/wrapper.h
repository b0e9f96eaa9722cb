/* Holds one label, and wraps it to the width that there is. A second child stands below it: a
 * GtkBox round the two would try the label at many widths.
 *
 * A label that wraps by itself shapes its text about six times to measure it, which makes a
 * click a fifth dearer (docs/performance.md). This asks only for the height at the present width,
 * and the label draws that same layout. */
#pragma once

#include <gtk/gtk.h>

#define CRD_TYPE_WRAPPER (crd_wrapper_get_type())
G_DECLARE_FINAL_TYPE(CrdWrapper, crd_wrapper, CRD, WRAPPER, GtkWidget)
