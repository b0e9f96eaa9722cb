/* The hands of a history, to choose from. A hand is read only when its row is shown. */
#pragma once

#include "notation/hand-history.h"

#include <adwaita.h>

#define CRD_TYPE_HAND_LIST (crd_hand_list_get_type())
G_DECLARE_FINAL_TYPE(CrdHandList, crd_hand_list, CRD, HAND_LIST, AdwWindow)

/* The choice goes to the window's "win.hand-choose". */
void crd_hand_list_present(GtkWindow *window, CrdHandHistory *history, guint present);
