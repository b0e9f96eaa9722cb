/* The desktop's file chooser, which in a sandbox is the portal's. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *save_name; /* NULL opens a file */
    GFile *folder;         /* may be NULL */
    /* With the file or else an error. Not called if the user cancels, or if the window closes,
     * which takes the chooser with it. */
    void (*answered)(GtkWindow *window, GFile *file, const GError *error, void *data);
    void *data;
    GDestroyNotify free_data;
} CrdChooser;

void crd_compat_choose_file(GtkWindow *window, const CrdChooser *chooser);
