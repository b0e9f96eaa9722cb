/* What a group holds: its parts with their weights, its painted combos, and the ways to add more.
 */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_GROUP_PARTS (crd_group_parts_get_type())
G_DECLARE_FINAL_TYPE(CrdGroupParts, crd_group_parts, CRD, GROUP_PARTS, GtkBox)

CrdGroupParts *crd_group_parts_new(CrdModel *model, int place);
void crd_group_parts_show(CrdGroupParts *self, const CrdGroup *group);
/* Drops half-typed text. */
void crd_group_parts_reset(CrdGroupParts *self);
