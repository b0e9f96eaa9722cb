/* One group in the panel: its name, figures and hands, and whether it goes on. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_GROUP_CARD (crd_group_card_get_type())
G_DECLARE_FINAL_TYPE(CrdGroupCard, crd_group_card, CRD, GROUP_CARD, GtkBox)

/* It shows whichever group has that place, and hides while none does. */
CrdGroupCard *crd_group_card_new(CrdModel *model, int place);
void crd_group_card_follow(CrdGroupCard *self);
/* `mark` may be NULL. */
void crd_group_card_show_figures(CrdGroupCard *self, const CrdMark *mark);
