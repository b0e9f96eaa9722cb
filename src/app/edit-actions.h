/* The "win." actions that edit the scenario and the view. */
#pragma once

#include "app/widgets/part.h"

void crd_add_edit_actions(CrdPart *part);
