/* “How often A”, or “given that B”: the event as chips, and as text. */
#pragma once

#include "app/widgets/part.h"
#include "pages/ask/controls/chip-row.h"

#define CRD_TYPE_EVENT_ROW (crd_event_row_get_type())
G_DECLARE_FINAL_TYPE(CrdEventRow, crd_event_row, CRD, EVENT_ROW, CrdPart)

/* Appends it to the parent. */
CrdEventRow *crd_event_row_append(GtkWidget *parent, CrdModel *model, bool is_given,
                                  GtkSizeGroup *leads);
GtkBox *crd_event_row_get_tools(CrdEventRow *self);
/* Faulty text goes with the entry. */
void crd_event_row_show_entry(CrdEventRow *self, bool shown);

/* Sets the scenario's event or its condition from the text, and tells of any fault. */
void crd_edit_event(CrdPart *part, bool is_given, const char *text);
