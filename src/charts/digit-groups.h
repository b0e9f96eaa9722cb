/* Where a line may break in a number: nowhere in a short one, and after a group's mark in a long
 * one. */
#pragma once

#include <pango/pango.h>

/* Replaces what an earlier call put in the list. */
void crd_keep_digit_groups(PangoAttrList *attributes, const char *text);
