/* Chooses whose hands stand beside those of the seat in view. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_BESIDE_BUTTON (crd_beside_button_get_type())
G_DECLARE_FINAL_TYPE(CrdBesideButton, crd_beside_button, CRD, BESIDE_BUTTON, CrdPart)

bool crd_beside_follow_removal(CrdSeat removed, CrdScenario *draft, CrdView *view, GError **error);
