/* A small deck or grid of hands, in which clicks put a set together. */
#pragma once

#include "core/filter.h"

#include <gtk/gtk.h>

/* Signal: "changed", unless the set has been left empty. */
#define CRD_TYPE_SET_PICKER (crd_set_picker_get_type())
G_DECLARE_FINAL_TYPE(CrdSetPicker, crd_set_picker, CRD, SET_PICKER, GtkBox)

GtkWidget *crd_set_picker_new_of_cards(CrdCardSet cards, CrdDeck deck);
GtkWidget *crd_set_picker_new_of_hands(const CrdComboSet *combos, CrdDeck deck);

/* Puts what is picked in place of the test's cards or combos. */
void crd_set_picker_fill(CrdSetPicker *self, CrdTest *test);
