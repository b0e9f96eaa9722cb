#include "app/chart/mark-widget.h"

#include "app/widgets/widget.h"
#include "report/mark-terms.h"

struct _CrdMarkWidget {
    GtkWidget parent_instance;
    CrdMarkId id;
    const CrdChart *chart;
    const CrdMark *mark;
    char *description;
    char *explanation;
    bool described; /* the description is of this mark */
    bool pressed;
    GtkAllocation place; /* empty when GTK may want it allocated again */
};

G_DEFINE_FINAL_TYPE(CrdMarkWidget, crd_mark_widget, GTK_TYPE_WIDGET)

static void activate(CrdMarkWidget *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.activate-mark", "(ss)", self->id.chart.text,
                               self->id.key);
}

static void activate_by_name(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_activate(widget);
}

static void crd_mark_widget_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    CRD_MARK_WIDGET(widget)->place = (GtkAllocation){0};
    GTK_WIDGET_CLASS(crd_mark_widget_parent_class)->css_changed(widget, change);
}

static void crd_mark_widget_finalize(GObject *object)
{
    g_free(CRD_MARK_WIDGET(object)->description);
    g_free(CRD_MARK_WIDGET(object)->explanation);
    G_OBJECT_CLASS(crd_mark_widget_parent_class)->finalize(object);
}

static void crd_mark_widget_class_init(CrdMarkWidgetClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_mark_widget_finalize;
    widget_class->css_changed = crd_mark_widget_css_changed;
    gtk_widget_class_set_css_name(widget_class, "mark");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
    gtk_widget_class_set_activate_signal(
        widget_class, g_signal_new_class_handler(
                          "activate", CRD_TYPE_MARK_WIDGET, G_SIGNAL_RUN_FIRST | G_SIGNAL_ACTION,
                          G_CALLBACK(activate), NULL, NULL, NULL, G_TYPE_NONE, 0));
    /* Assistive technology presses a widget through its actions. */
    gtk_widget_class_install_action(widget_class, "mark.activate", NULL, activate_by_name);
}

static void crd_mark_widget_init(CrdMarkWidget *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void crd_mark_widget_set_mark(CrdMarkWidget *self, const CrdChart *chart, const CrdMark *mark)
{
    self->id = crd_mark_id(chart->id, mark->key);
    self->chart = chart;
    self->mark = mark;
    self->described = false;
    if (self->pressed != (mark->chosen || mark->selected)) {
        self->pressed = !self->pressed;
        crd_widget_set_pressed(self, self->pressed);
    }
}

void crd_mark_widget_place(CrdMarkWidget *self, const GtkAllocation *place)
{
    if (gdk_rectangle_equal(&self->place, place))
        return;
    crd_widget_place(GTK_WIDGET(self), place);
    self->place = *place;
}

const CrdMarkId *crd_mark_widget_get_id(CrdMarkWidget *self)
{
    return &self->id;
}

const CrdMark *crd_mark_widget_get_mark(CrdMarkWidget *self)
{
    return gtk_widget_get_parent(GTK_WIDGET(self)) ? self->mark : NULL;
}

static void explain(CrdMarkWidget *self)
{
    g_autofree char *old = self->explanation;
    self->explanation = crd_mark_explanation(self->chart, self->mark);
    if (g_strcmp0(old, self->explanation) != 0)
        crd_widget_set_description(self, self->explanation ? self->explanation : "");
}

const char *crd_mark_widget_get_description(CrdMarkWidget *self)
{
    if (!self->described && crd_mark_widget_get_mark(self)) {
        g_autofree char *old = self->description;
        self->description = crd_mark_description(self->mark);
        self->described = true;
        if (g_strcmp0(old, self->description) != 0)
            crd_widget_set_name(self, self->description);
        explain(self);
    }
    return self->description;
}

const char *crd_mark_widget_get_explanation(CrdMarkWidget *self)
{
    crd_mark_widget_get_description(self);
    return self->explanation;
}
