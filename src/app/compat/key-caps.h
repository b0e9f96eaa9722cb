/* The widget that draws the keys of its property "accelerator". */
#pragma once

#include <adwaita.h>

#if ADW_CHECK_VERSION(1, 8, 0)
#define CRD_TYPE_KEY_CAPS ADW_TYPE_SHORTCUT_LABEL
#else
#define CRD_TYPE_KEY_CAPS GTK_TYPE_SHORTCUT_LABEL
#endif
