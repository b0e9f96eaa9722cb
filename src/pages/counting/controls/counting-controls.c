/* The Counting page's n, k, order switch and calculator. */
#include "app/page/page-controls.h"
#include "app/widgets/widget.h"
#include "pages/counting/choice.h"
#include "pages/counting/controls/calculator-row.h"

#define CRD_TYPE_COUNTING_CONTROLS (crd_counting_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdCountingControls, crd_counting_controls, CRD, COUNTING_CONTROLS, CrdPart)

struct _CrdCountingControls {
    CrdPart part;
    bool mirroring; /* the widgets are being set from the model */

    GtkAdjustment *n;
    GtkAdjustment *k;
    GtkWidget *n_spin;
    GtkWidget *k_spin;
    GtkSwitch *order_switch;
};

G_DEFINE_FINAL_TYPE(CrdCountingControls, crd_counting_controls, CRD_TYPE_PART)

static void mirror_view(CrdCountingControls *self)
{
    const CrdView *view = crd_model_get_view(self->part.model);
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
    CrdView view = *crd_model_get_view(self->part.model);
    CrdChoice choice = {(int)gtk_adjustment_get_value(self->n),
                        (int)gtk_adjustment_get_value(self->k),
                        gtk_switch_get_active(self->order_switch)};
    /* The number just given stands, and the other makes room for it. */
    if (choice.k != crd_choice_clamped(*crd_counting_options(&view)).k)
        choice.n = MAX(choice.n, choice.k);
    *crd_counting_edit(&view) = crd_choice_clamped(choice);
    crd_model_set_view(self->part.model, &view);
}

static void crd_counting_controls_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(mirror_view));
}

static void crd_counting_controls_class_init(CrdCountingControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_counting_controls_start;
    g_type_ensure(CRD_TYPE_CALCULATOR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "counting-controls.ui");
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

static void add(const CrdControlPlaces *places)
{
    crd_controls_append(places->over_charts, CRD_TYPE_COUNTING_CONTROLS, places->model);
}

const CrdPageControls crd_counting_controls = {.add = add, .ignores_cards = true};
