/* Entries that hold notation. */
#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

/* Underlines the place of the fault, and returns its message with that place in it. A NULL error
 * clears the marks and returns NULL. */
char *crd_entry_show_fault(GtkEntry *entry, const GError *error);

/* Typing in the entry is one undo step, until Enter is pressed or the focus leaves. */
void crd_entry_end_steps_of(GtkEntry *entry, CrdModel *model);

/* Sets the text without calling the handlers whose data is `listener`. */
void crd_entry_set_quietly(GtkEntry *entry, const char *text, void *listener);
