/* Poker words explain themselves, in a tooltip and to a screen reader. */
#pragma once

#include <gtk/gtk.h>

/* Pointing at such a word in any label under `ancestor` explains it, unless a widget on the way has
 * a tooltip of its own. A popover needs its own call. */
void crd_explain_labels_in(GtkWidget *ancestor);

/* For a button that is one term, with a key of words/glossary.h. */
void crd_button_explain_as(GtkWidget *button, const char *key);

/* Its description becomes `lead`, which may be NULL, and then what the terms of `text` mean. */
void crd_widget_describe_terms(void *widget, const char *lead, const char *text);
