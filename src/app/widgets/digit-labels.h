/* No label breaks a number inside a group of digits. */
#pragma once

/* For every label that wraps, from when it is first shown. */
void crd_labels_keep_digit_groups(void);
