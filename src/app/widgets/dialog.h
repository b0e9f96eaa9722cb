/* What the window's small dialogs share. */
#pragma once

#include "app/compat/dialogs.h"

/* What every window and dialog needs. */
void crd_toplevel_set_up(GtkWindow *window);

/* Puts it over its parent, in a window's style, and lets Escape close it. */
void crd_dialog_attach(GtkWindow *dialog, GtkWindow *parent);
/* The one of that type over the window; or NULL. */
void *crd_dialog_find(GtkWindow *window, GType type);

/* Escape and Enter cancel, unless a suggested response is offered, which Enter then gives. */
CrdAlert *crd_question_new(GtkWindow *window, const char *heading, const char *body);
void crd_question_offer(CrdAlert *dialog, const char *response, const char *label,
                        AdwResponseAppearance appearance);

/* Says, in a dialog, why something was not done. Both texts are plain. */
void crd_refuse(GtkWindow *window, const char *heading, const char *reason);
