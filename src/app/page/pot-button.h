/* The Pot button, whose popover sets the scenario's pot and bet. It shows on the pages that draw
 * pot odds. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_POT_BUTTON (crd_pot_button_get_type())
G_DECLARE_FINAL_TYPE(CrdPotButton, crd_pot_button, CRD, POT_BUTTON, CrdPart)
