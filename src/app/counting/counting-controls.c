#include "app/counting/counting-controls.h"

#include "app/counting/calculator-row.h"
#include "app/widgets/widget.h"
#include "pages/counting/choice.h"

struct _CrdCountingControls {
    AdwBin parent_instance;
    CrdModel *model;
    bool mirroring; /* the widgets are being set from the model */

    GtkAdjustment *n;
    GtkAdjustment *k;
    GtkWidget *n_spin;
    GtkWidget *k_spin;
    GtkSwitch *order_switch;
};

G_DEFINE_FINAL_TYPE(CrdCountingControls, crd_counting_controls, ADW_TYPE_BIN)

static void mirror_view(CrdCountingControls *self)
{
    const CrdView *view = crd_model_get_view(self->model);
    const CrdChoice choice = crd_choice_clamped(*crd_counting_options(view));
    gtk_widget_set_visible(GTK_WIDGET(self), view->question.page == CRD_PAGE_COUNTING);
    self->mirroring = true;
    gtk_adjustment_configure(self->n, choice.n, 0, CRD_MOST_THINGS, 1, 10, 0);
    gtk_adjustment_configure(self->k, choice.k, 0, CRD_MOST_THINGS, 1, 10, 0);
    gtk_switch_set_active(self->order_switch, choice.ordered);
    self->mirroring = false;
}

static void on_choice_changed(CrdCountingControls *self)
{
    if (self->mirroring)
        return;
    CrdView view = *crd_model_get_view(self->model);
    CrdChoice choice = {(int)gtk_adjustment_get_value(self->n),
                        (int)gtk_adjustment_get_value(self->k),
                        gtk_switch_get_active(self->order_switch)};
    /* The number just given stands, and the other makes room for it. */
    if (choice.k != crd_choice_clamped(*crd_counting_options(&view)).k)
        choice.n = MAX(choice.n, choice.k);
    *crd_counting_edit(&view) = crd_choice_clamped(choice);
    crd_model_set_view(self->model, &view);
}

static void crd_counting_controls_class_init(CrdCountingControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CRD_TYPE_CALCULATOR_ROW);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/cardinality/Cardinality/counting-controls.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdCountingControls, n);
    gtk_widget_class_bind_template_child(widget_class, CrdCountingControls, k);
    gtk_widget_class_bind_template_child(widget_class, CrdCountingControls, n_spin);
    gtk_widget_class_bind_template_child(widget_class, CrdCountingControls, k_spin);
    gtk_widget_class_bind_template_child(widget_class, CrdCountingControls, order_switch);
    gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
}

static void crd_counting_controls_init(CrdCountingControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_widget_ignore_wheel(self->n_spin);
    crd_widget_ignore_wheel(self->k_spin);
}

GtkWidget *crd_counting_controls_new(CrdModel *model)
{
    CrdCountingControls *self = g_object_new(CRD_TYPE_COUNTING_CONTROLS, NULL);
    self->model = model;
    g_signal_connect_object(model, "changed", G_CALLBACK(mirror_view), self, G_CONNECT_SWAPPED);
    mirror_view(self);
    return GTK_WIDGET(self);
}
