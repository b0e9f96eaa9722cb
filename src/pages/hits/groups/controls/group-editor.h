/* The popover of a group: its name, colour and parts, its place, and its end. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_GROUP_EDITOR (crd_group_editor_get_type())
G_DECLARE_FINAL_TYPE(CrdGroupEditor, crd_group_editor, CRD, GROUP_EDITOR, GtkPopover)

CrdGroupEditor *crd_group_editor_new(CrdModel *model, int place);
/* Shows the group as it now is. It closes if there is none. */
void crd_group_editor_follow(CrdGroupEditor *self);
