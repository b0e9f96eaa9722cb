#include "app/chart/chart-tooltip.h"

#include "report/mark-terms.h"
#include "words/glossary.h"

static gboolean on_query(CrdChartView *view, int x, int y, gboolean by_keyboard,
                         GtkTooltip *tooltip)
{
    const CrdChart *chart = crd_chart_view_get_chart(view);
    if (by_keyboard || !chart || crd_chart_view_mark_at(view, x, y))
        return FALSE;
    const char *text = crd_chart_view_text_at(view, x, y);
    g_autofree char *explanation = g_strcmp0(text, chart->title) == 0 ? crd_chart_explanation(chart)
                                                                      : crd_explain_terms_in(text);
    gtk_tooltip_set_text(tooltip, explanation);
    return explanation != NULL;
}

void crd_chart_tooltip_attach(CrdChartView *view)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(view), TRUE);
    g_signal_connect(view, "query-tooltip", G_CALLBACK(on_query), NULL);
}
