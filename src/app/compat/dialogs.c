#include "app/compat/dialogs.h"

#include "app/compat/compat.h"

static void put_over(GtkWindow *window, GtkWindow *parent)
{
    crd_compat_attach_window(window, parent);
    gtk_window_set_modal(window, TRUE);
}

#if ADW_CHECK_VERSION(1, 5, 0)

/* A dialog has left its own window by the time that it answers, so it keeps the parent itself. */
#define PARENT_KEY "crd-parent"

static void forget_parent(GObject *dialog)
{
    g_object_set_data(dialog, PARENT_KEY, NULL);
}

static void on_root(GtkWidget *dialog)
{
    GtkRoot *window = gtk_widget_get_root(dialog);
    if (window)
        put_over(GTK_WINDOW(window), g_object_get_data(G_OBJECT(dialog), PARENT_KEY));
}

void crd_compat_set_parent(void *dialog, GtkWindow *parent)
{
    if (!parent)
        return;
    g_object_set_data(dialog, PARENT_KEY, parent);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(forget_parent), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect(dialog, "notify::root", G_CALLBACK(on_root), NULL);
}

void crd_compat_present(void *dialog)
{
    adw_dialog_present(dialog, NULL);
}

GtkWindow *crd_compat_get_parent(void *dialog)
{
    return g_object_get_data(dialog, PARENT_KEY);
}

#else

void crd_compat_set_parent(void *dialog, GtkWindow *parent)
{
    put_over(dialog, parent);
}

void crd_compat_present(void *dialog)
{
    gtk_window_present(dialog);
}

GtkWindow *crd_compat_get_parent(void *dialog)
{
    return gtk_window_get_transient_for(dialog);
}

#endif
