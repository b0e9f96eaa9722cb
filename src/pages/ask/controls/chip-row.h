/* A row of chips between a lead and some tools, with the popover that the chips share. A chip keeps
 * its button from one showing to the next. */
#pragma once

#include "pages/ask/controls/chip-choices.h"

#include <gtk/gtk.h>

#define CRD_TYPE_CHIP_ROW (crd_chip_row_get_type())
G_DECLARE_FINAL_TYPE(CrdChipRow, crd_chip_row, CRD, CHIP_ROW, GtkWidget)

/* What the row's owner does for it. */
typedef struct {
    GArray *(*choices)(void *owner, const CrdChip *chip);
    /* `choice` is NULL for a chip that acts at once. Showing new chips frees `chip`. */
    void (*choose)(void *owner, const CrdChip *chip, const CrdChipChoice *choice);
} CrdChipHandler;

/* `name` is what a screen reader calls the row. */
CrdChipRow *crd_chip_row_new(const char *name, const CrdChipHandler *handler, void *owner);
/* The words that start the row, and a round button. `leads` keeps the rows' chips in line. */
void crd_chip_row_set_lead(CrdChipRow *self, const char *words, GtkWidget *badge,
                           GtkSizeGroup *leads);
GtkBox *crd_chip_row_get_tools(CrdChipRow *self);

/* Takes the array. */
void crd_chip_row_show(CrdChipRow *self, GArray *chips, CrdDeck deck);
