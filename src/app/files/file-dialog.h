/* The desktop's file chooser, with a plain callback. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    const char *title;
    const char *save_name; /* the name to suggest; NULL opens a file instead of saving one */
    /* With its dot. For a new name that lacks it, the chooser comes once more and proposes the
     * whole name: only a name that it has granted may be written. */
    const char *extension;
    bool (*has_other_extension)(const char *path); /* one that serves too; may be NULL */
    /* Not called if the user cancels, or if the window closes, which takes the chooser with it. */
    void (*chosen)(GtkWindow *window, const char *path, void *data);
    void *data;
    GDestroyNotify free_data;
    const char *beside; /* a file whose folder to start in; NULL for the last one chosen */
} CrdFileQuestion;

void crd_ask_for_file(GtkWindow *window, const CrdFileQuestion *question);

/* The start of the title, made fit for a file's name, or else `fallback`. The title may be NULL,
 * and the extension has its dot. */
char *crd_suggest_file_name(const char *title, const char *fallback, const char *extension);
