#include "app/chart/chart-choice.h"

#define ID_KEY "crd-chart"

static void add_entry(GListStore *entries, const char *id, const char *title)
{
    g_autoptr(GtkStringObject) entry = gtk_string_object_new(title);
    g_object_set_data_full(G_OBJECT(entry), ID_KEY, g_strdup(id), g_free);
    g_list_store_append(entries, entry);
}

void crd_chart_choice_fill(GtkDropDown *choice, const CrdReport *report, const char *page,
                           const char *wanted)
{
    g_autoptr(GListStore) entries = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    guint selected = 0;
    if (page)
        add_entry(entries, "", page);
    for (guint i = 0; report && i <= report->charts->len; i++) {
        const bool beside_page = i == report->charts->len;
        const CrdChart *chart = beside_page ? report->grid : crd_report_chart(report, i);
        if (beside_page && crd_report_shows_alone(report, chart->id))
            break;
        if (g_str_equal(chart->id, wanted))
            selected = g_list_model_get_n_items(G_LIST_MODEL(entries));
        add_entry(entries, chart->id, chart->title);
    }
    gtk_drop_down_set_model(choice, G_LIST_MODEL(entries));
    gtk_drop_down_set_selected(choice, selected);
}

CrdChartId crd_chart_choice_get(GtkDropDown *choice)
{
    GObject *entry = gtk_drop_down_get_selected_item(choice);
    return crd_chart_id(entry ? g_object_get_data(entry, ID_KEY) : "");
}
