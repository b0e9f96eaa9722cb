/* One message at a time on a toast overlay. */
#pragma once

#include <adwaita.h>

/* Replaces the message on show. It is plain text, and wraps when it is long. The toast has no
 * button until the caller gives it one, and belongs to the overlay. */
AdwToast *crd_toast_show(AdwToastOverlay *overlay, const char *message);
void crd_toast_withdraw(AdwToastOverlay *overlay);
