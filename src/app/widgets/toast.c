#include "toast.h"

#include "fault.h"

enum { TOAST_CHARACTERS = 40 };

AdwToast *crd_toast_new(const char *message)
{
    /* A toast's own title is markup. */
    AdwToast *toast = adw_toast_new("");
    g_autofree char *shown = crd_printable(message);
    /* A toast gives a label that may wrap less than its natural width. */
    const gboolean wraps = g_utf8_strlen(message, -1) > TOAST_CHARACTERS;
    adw_toast_set_custom_title(toast, g_object_new(GTK_TYPE_LABEL, "label", shown, "wrap", wraps,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                                                   wraps ? TOAST_CHARACTERS : -1, NULL));
    return toast;
}
