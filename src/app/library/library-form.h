/* Asks for a name and a folder, to save a range there or to move something there.
 *
 * Signal: "submitted", with a CrdLibraryTask whose contents the one handler takes over. */
#pragma once

#include "app/library/library-task.h"

#include <adwaita.h>

#define CRD_TYPE_LIBRARY_FORM (crd_library_form_get_type())
G_DECLARE_FINAL_TYPE(CrdLibraryForm, crd_library_form, CRD, LIBRARY_FORM, AdwBin)

/* NULL clears it. */
void crd_library_form_show_error(CrdLibraryForm *self, const GError *error);
void crd_library_form_start_saving(CrdLibraryForm *self, const GPtrArray *entries,
                                   CrdLibraryPath folder, const char *text);
void crd_library_form_start_moving(CrdLibraryForm *self, const GPtrArray *entries,
                                   CrdLibraryPlace place);
