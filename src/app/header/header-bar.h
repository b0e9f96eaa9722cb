/* The title, the page switcher and the menus. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_HEADER_BAR (crd_header_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdHeaderBar, crd_header_bar, CRD, HEADER_BAR, CrdPart)
