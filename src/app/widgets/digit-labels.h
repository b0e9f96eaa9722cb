/* No label breaks a number inside a group of digits. */
#pragma once

/* For every label that wraps, from when it is first shown. One that ellipsizes must not be
 * selectable while its text changes: GTK would lay the new text out at once, with the old one's
 * groups, and Pango writes outside its memory for a group past the end. */
void crd_labels_keep_digit_groups(void);
