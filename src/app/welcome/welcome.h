/* The first screen. It stands in for the pages while it is visible, which is the state of
 * "win.welcome", and gives way to anything that is done to them. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_WELCOME (crd_welcome_get_type())
G_DECLARE_FINAL_TYPE(CrdWelcome, crd_welcome, CRD, WELCOME, CrdPart)
