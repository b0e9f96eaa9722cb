#include "app/widgets/dialog.h"

#include "app/compat/compat.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

void crd_toplevel_set_up(GtkWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    /* Without a compositor, the shadow of a menu would be a black frame. */
    crd_widget_set_css_class(widget, "no-shadows",
                             !gdk_display_is_composited(gtk_widget_get_display(widget)));
    crd_focus_show_before_acting(window);
    crd_compat_mend_window(window);
}

void crd_dialog_attach(GtkWindow *dialog, GtkWindow *parent)
{
    crd_compat_attach_window(dialog, parent);
    crd_toplevel_set_up(dialog);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
}

void *crd_dialog_find(GtkWindow *window, GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (G_OBJECT_TYPE(link->data) == type && gtk_window_get_transient_for(link->data) == window)
            return link->data;
    }
    return NULL;
}

static CrdAlert *alert_new(GtkWindow *window, const char *heading, const char *body,
                           const char *way_out)
{
    CrdAlert *dialog =
        g_object_new(CRD_TYPE_ALERT, "heading", heading, "body", body ? body : "", NULL);
    crd_compat_set_parent(dialog, window);
    crd_alert_add_response(dialog, "close", way_out);
    crd_alert_set_default_response(dialog, "close");
    return dialog;
}

CrdAlert *crd_question_new(GtkWindow *window, const char *heading, const char *body)
{
    return alert_new(window, heading, body, _("_Cancel"));
}

void crd_question_offer(CrdAlert *dialog, const char *response, const char *label,
                        AdwResponseAppearance appearance)
{
    crd_alert_add_response(dialog, response, label);
    crd_alert_set_response_appearance(dialog, response, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        crd_alert_set_default_response(dialog, response);
}

void crd_refuse(GtkWindow *window, const char *heading, const char *reason)
{
    crd_compat_present(alert_new(window, heading, reason, _("_Close")));
}
