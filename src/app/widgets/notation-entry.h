/* Entries that hold notation. */
#pragma once

#include "app/model/model.h"

#include <gtk/gtk.h>

/* Underlines the place of the fault, and returns its message with that place in it. A NULL error
 * clears the marks and returns NULL. */
char *crd_entry_show_fault(GtkEntry *entry, const GError *error);

/* Both get the owner. */
typedef struct {
    /* The user has changed the text. Typing is one undo step, until Enter is pressed or the focus
     * leaves. */
    void (*read)(GtkWidget *owner);
    /* Something else has changed the model. Half-typed text should stay, unless its own part has
     * changed. */
    void (*follow)(GtkWidget *owner);
} CrdEntryLink;

/* Keeps the entry and the model in step, so that neither side hears the echo of its own change. */
void crd_entry_link(GtkEntry *entry, CrdModel *model, CrdEntryLink link, GtkWidget *owner);
/* For a linked entry: sets the text without its being read. */
void crd_entry_set_quietly(GtkEntry *entry, const char *text);

/* Text that never reached the model comes before the model's history: faulty text in a linked
 * entry, and whatever is typed into another that has the focus. These return whether they took the
 * step. */
bool crd_entries_undo(GtkWindow *window);
bool crd_entries_redo(GtkWindow *window);
