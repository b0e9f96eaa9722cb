#include "app/page/page-controls.h"

#define CONTROLS_OF(name, NAME) [CRD_PAGE_##NAME] = &crd_##name##_controls,

const CrdPageControls *crd_page_controls(CrdPage page)
{
    static const CrdPageControls none;
    static const CrdPageControls *const controls[CRD_N_PAGES] = {
        CRD_FOR_EACH_PAGE_WITH_CONTROLS(CONTROLS_OF)};
    return controls[page] ? controls[page] : &none;
}

void *crd_controls_append(GtkWidget *parent, GType type, CrdModel *model)
{
    GtkWidget *part = g_object_new(type, NULL);
    gtk_widget_set_parent(part, parent);
    g_object_set(part, "model", model, NULL);
    return part;
}
