/* The texts of the step in hand, with their figures counted as they are written. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_STEP_FORM (crd_step_form_get_type())
G_DECLARE_FINAL_TYPE(CrdStepForm, crd_step_form, CRD, STEP_FORM, CrdPart)

/* Puts it in the text that last had the focus. `mark` is what was pointed at, or NULL; the headline
 * has no chart. */
void crd_step_form_insert(CrdStepForm *self, const char *placeholder, const CrdMarkId *mark);
/* Gives the focus to the first text. */
void crd_step_form_begin(CrdStepForm *self);
