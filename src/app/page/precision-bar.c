#include "app/page/precision-bar.h"

#include "app/widgets/widget.h"
#include "words/no-deal.h"

#include <glib/gi18n.h>

struct _CrdPrecisionBar {
    CrdPart part;
    GtkLabel *exact_time;
    GtkButton *exact_button;
};

G_DEFINE_FINAL_TYPE(CrdPrecisionBar, crd_precision_bar, CRD_TYPE_PART)

static bool is_estimate(const CrdReport *report)
{
    return report && report->provenance.kind == CRD_COUNT_ESTIMATE;
}

bool crd_awaits_exact_count(CrdModel *model)
{
    const CrdReport *report = crd_model_get_report(model);
    if (crd_model_get_status(model) != CRD_STATUS_REFINING || !is_estimate(report))
        return false;
    const CrdMethod method = report->view.question.precision.method;
    return method == CRD_METHOD_EXACT ||
           (method == CRD_METHOD_AUTO && report->provenance.exact_seconds <= CRD_AUTO_SECONDS);
}

static char *time_in_words(CrdModel *model)
{
    const bool running = crd_awaits_exact_count(model);
    const double seconds = running ? crd_model_get_seconds_left(model)
                                   : crd_model_get_report(model)->provenance.exact_seconds;
    if (!running && seconds > CRD_MOST_EXACT_SECONDS)
        return g_strdup(_("Too long to count exactly"));
    g_autofree char *time = crd_duration_in_words(MAX(1, seconds));
    /* TRANSLATORS: %s is a time such as “3 minutes”. */
    return running ? g_strdup_printf(_("Exact in %s"), time) : g_strdup_printf(_("about %s"), time);
}

/* It goes with the figures, which stay as they are until the next report. */
static void follow_model(CrdPrecisionBar *self)
{
    CrdModel *model = self->part.model;
    if (!crd_model_is_answered(model))
        return;
    const CrdReport *report = crd_model_get_report(model);
    gtk_widget_set_visible(GTK_WIDGET(self), is_estimate(report));
    if (!is_estimate(report))
        return;
    g_autofree char *time = time_in_words(model);
    const char *label = crd_awaits_exact_count(model) ? _("Stop") : _("Count Exactly");
    crd_label_show(self->exact_time, time);
    if (g_strcmp0(label, gtk_button_get_label(self->exact_button)) != 0)
        gtk_button_set_label(self->exact_button, label);
    gtk_widget_set_visible(GTK_WIDGET(self->exact_button),
                           report->provenance.exact_seconds <= CRD_MOST_EXACT_SECONDS);
}

static void on_clicked(CrdPrecisionBar *self)
{
    if (crd_awaits_exact_count(self->part.model))
        crd_model_stop(self->part.model);
    else if (crd_model_is_answered(self->part.model))
        crd_model_count_exactly(self->part.model);
}

static void crd_precision_bar_start(CrdPart *part)
{
    crd_part_follow(part, "status", G_CALLBACK(follow_model));
    crd_part_follow(part, "progress", G_CALLBACK(follow_model));
    follow_model(CRD_PRECISION_BAR(part));
}

static void crd_precision_bar_class_init(CrdPrecisionBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_precision_bar_start;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "precision-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdPrecisionBar, exact_time);
    gtk_widget_class_bind_template_child(widget_class, CrdPrecisionBar, exact_button);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void crd_precision_bar_init(CrdPrecisionBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
