/* Entries that hold notation. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_ENTRY (crd_entry_get_type())
G_DECLARE_FINAL_TYPE(CrdEntry, crd_entry, CRD, ENTRY, GtkEntry)

/* Underlines the place of the fault, and returns its message with that place in it. A NULL error
 * clears the marks and returns NULL. */
char *crd_entry_show_fault(CrdEntry *entry, const GError *error);

typedef struct {
    /* The user has changed the text. Typing is one undo step, until Enter is pressed or the focus
     * leaves. */
    void (*read)(CrdPart *part);
    /* Something else has changed the model. Half-typed text should stay, unless its own part has
     * changed. */
    void (*follow)(CrdPart *part);
} CrdEntryLink;

/* Keeps the entry and the model in step, so that neither side hears the echo of its own change. */
void crd_entry_link(CrdEntry *entry, CrdPart *part, CrdEntryLink link);
/* For a linked entry: sets the text without its being read. */
void crd_entry_set_quietly(CrdEntry *entry, const char *text);

/* Text that never reached the model comes before the model's history: faulty text in a linked
 * entry, and whatever is typed into another that has the focus. These return whether they took the
 * step. */
bool crd_entries_undo(GtkWindow *window);
bool crd_entries_redo(GtkWindow *window);
