#include "app/chart/chart-choice.h"

static void add_entry(GtkStringList *titles, GArray *ids, CrdChartId id, const char *title)
{
    gtk_string_list_append(titles, title);
    g_array_append_val(ids, id);
}

void crd_chart_choice_fill(GtkDropDown *choice, GArray **ids, const CrdReport *report,
                           const char *page, const char *wanted)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    g_clear_pointer(ids, g_array_unref);
    *ids = g_array_new(FALSE, FALSE, sizeof(CrdChartId));
    guint selected = 0;
    if (page)
        add_entry(titles, *ids, crd_chart_id(""), page);
    for (guint i = 0; report && i <= report->charts->len; i++) {
        const bool beside_page = i == report->charts->len;
        const CrdChart *chart = beside_page ? report->grid : crd_report_chart(report, i);
        if (beside_page && crd_report_shows_alone(report, chart->id))
            break;
        if (g_str_equal(chart->id, wanted))
            selected = (*ids)->len;
        add_entry(titles, *ids, crd_chart_id(chart->id), chart->title);
    }
    gtk_drop_down_set_model(choice, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(choice, selected);
}

CrdChartId crd_chart_choice_get(GtkDropDown *choice, const GArray *ids)
{
    const guint selected = gtk_drop_down_get_selected(choice);
    return selected < ids->len ? g_array_index(ids, CrdChartId, selected) : crd_chart_id("");
}
