#pragma once

#include <adwaita.h>

/* The message is plain text, and wraps when it is long. */
AdwToast *crd_toast_new(const char *message);
