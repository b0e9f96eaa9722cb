/* Asks for a name and a folder, and then saves a range there or moves something there.
 *
 * Signal: "finished", with the path that was written, or NULL if the user cancelled, and whether
 * a range was replaced. */
#pragma once

#include "storage/range-library.h"

#include <adwaita.h>

#define CRD_TYPE_LIBRARY_FORM (crd_library_form_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryForm, crd_library_form, CRD, LIBRARY_FORM, AdwBin)

/* The library must outlive the widget's use. */
void crd_library_form_start_saving(CrdLibraryForm *self, CrdRangeLibrary *library,
                                   CrdLibraryPath folder, const char *text);
void crd_library_form_start_moving(CrdLibraryForm *self, CrdRangeLibrary *library,
                                   CrdLibraryPlace place);
