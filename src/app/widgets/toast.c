#include "toast.h"

enum { TOAST_CHARACTERS = 40 };

static const char shown_key[] = "crd-toast";

static void forget_toast(GObject *overlay)
{
    g_object_set_data(overlay, shown_key, NULL);
}

/* A toast on show is reworded, because libadwaita 1.2 uses freed memory when one is dismissed while
 * it is still sliding in. */
AdwToast *crd_toast_show(AdwToastOverlay *overlay, const char *message)
{
    AdwToast *toast = g_object_get_data(G_OBJECT(overlay), shown_key);
    if (toast) {
        g_object_ref(toast);
    } else {
        /* A toast's own title is markup. */
        toast = adw_toast_new("");
        adw_toast_set_custom_title(
            toast, g_object_new(GTK_TYPE_LABEL, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
        g_object_set_data(G_OBJECT(overlay), shown_key, toast);
        g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), overlay,
                                G_CONNECT_SWAPPED);
    }
    /* A toast gives a label that may wrap less than its natural width. */
    const gboolean wraps = g_utf8_strlen(message, -1) > TOAST_CHARACTERS;
    g_object_set(adw_toast_get_custom_title(toast), "label", message, "wrap", wraps, "width-chars",
                 wraps ? TOAST_CHARACTERS : -1, NULL);
    g_object_set(toast, "button-label", NULL, "action-name", NULL, NULL);
    /* Adding it again starts its time afresh. */
    adw_toast_overlay_add_toast(overlay, toast);
    return toast;
}

void crd_toast_withdraw(AdwToastOverlay *overlay)
{
    AdwToast *toast = g_object_get_data(G_OBJECT(overlay), shown_key);
    if (toast)
        adw_toast_dismiss(toast);
}
