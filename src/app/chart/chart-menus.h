/* What can be done with a chart or a mark, as the window's actions. */
#pragma once

#include "question/subject.h"

#include <gtk/gtk.h>

/* The action's target is one string, or two if `second` is not NULL. */
void crd_menu_add(GMenu *menu, const char *label, const char *action, const char *first,
                  const char *second);

/* Export and copy. An empty `chart` is the whole page. */
GMenuModel *crd_export_menu_new(const char *chart);

/* `mark` may have an empty key, for a click between the marks. */
GMenuModel *crd_mark_menu_new(const CrdView *view, const CrdMarkId *mark,
                              const CrdSubject *subject);

/* The small buttons that stand beside a chart's title. */
GtkWidget *crd_chart_buttons_new(CrdPage page, const char *chart, bool can_fill_window);
