/* A pot or a bet as text. */
#pragma once

#include "notation/calculator.h"

/* Such as 150 or 12.5; a blank text is 0. The thousands mark may be empty, and a point serves as a
 * decimal mark wherever it cannot be that. */
bool crd_read_chips(const char *text, CrdNumberMarks marks, double *chips, GError **error);

/* For a number that needed no reading. */
bool crd_check_chips(double chips, GError **error);
