/* The modifier of a program's usual shortcuts: Command on a Mac, and Control elsewhere. */
#pragma once

/* In an accelerator's text, and as a GdkModifierType. */
#ifdef __APPLE__
#define CRD_PRIMARY "<Meta>"
#define CRD_PRIMARY_MASK GDK_META_MASK
#else
#define CRD_PRIMARY "<Control>"
#define CRD_PRIMARY_MASK GDK_CONTROL_MASK
#endif
