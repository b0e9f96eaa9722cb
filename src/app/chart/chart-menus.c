#include "app/chart/chart-menus.h"

#include "app/widgets/lazy-menu.h"
#include "pages/boards/boards-charts.h"
#include "pages/equity/equity-charts.h"
#include "pages/hits/hit-selection.h"
#include "report/hands-table.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    const char *action;
    const char *format;
} ExportItem;

static void add_item(GMenu *menu, const char *label, const char *action, const char *first,
                     const char *second)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, second ? "(ss)" : "s", first, second);
    g_menu_append_item(menu, item);
}

static void add_export_section(GMenu *menu, const char *chart, const ExportItem *items)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (; items->label; items++)
        add_item(section, _(items->label), items->action, chart, items->format);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

GMenuModel *crd_export_menu_new(const char *chart)
{
    static const ExportItem sections[][4] = {
        {{N_("Export…"), "win.export-dialog", NULL}, {N_("Print…"), "win.print", NULL}},
        {{N_("Picture as PNG…"), "win.export", "png"},
         {N_("Picture as SVG…"), "win.export", "svg"},
         {N_("Picture as PDF…"), "win.export", "pdf"}},
        {{N_("Figures as Spreadsheet…"), "win.export", "fods"},
         {N_("Figures as CSV…"), "win.export", "csv"},
         {N_("Figures as JSON…"), "win.export", "json"}},
        {{N_("Copy Picture"), "win.copy", "png"}, {N_("Copy Figures"), "win.copy", "csv"}},
        {{N_("Show as Table"), "win.table", NULL}},
    };
    GMenu *menu = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        add_export_section(menu, chart, sections[i]);
    if (g_str_equal(chart, CRD_CHART_WORKING)) {
        add_item(menu, _("Copy as Text"), "win.copy-working", "text", NULL);
        add_item(menu, _("Copy as LaTeX"), "win.copy-working", "latex", NULL);
    }
    return G_MENU_MODEL(menu);
}

static void add_hit_items(GMenu *menu, const CrdMarkId *mark)
{
    CrdHitGroup group;
    bool later = false;
    const int bar = crd_read_hits_chart(mark->chart.text, &group, &later)
                        ? crd_hit_bar_find(group, mark->key)
                        : -1;
    if (bar < 0)
        return;
    g_autofree char *or_better = g_strconcat(mark->key, CRD_OR_BETTER, NULL);
    if (crd_hit_bars_or_better(bar, CRD_DECK_FULL))
        add_item(menu, _("Select This and Better"), "win.activate-mark", mark->chart.text,
                 or_better);
    add_item(menu, _("Show These Combos"), "win.show-cards", mark->chart.text, mark->key);
}

GMenuModel *crd_mark_menu_new(const CrdMarkId *mark)
{
    const char *chart = mark->chart.text;
    GMenu *menu = g_menu_new();
    CrdCell cell;
    CrdHolding holding;
    if (crd_mark_cell(mark, &cell)) {
        add_item(menu, _("Show These Boards"), "win.show-cards", chart, mark->key);
        add_item(menu, _("Filter to These Boards"), "win.filter-to-mark", chart, mark->key);
    } else if (crd_mark_holding(mark, &holding)) {
        if (g_str_equal(chart, CRD_CHART_GRID))
            add_item(menu, _("Paint Single Combos"), "chart.open-combos", mark->key, NULL);
        add_item(menu, _("Show These Combos"), "win.show-cards", chart, mark->key);
    }
    add_hit_items(menu, mark);
    const bool of_equity = *mark->key && (g_str_equal(chart, CRD_CHART_NEXT_CARD) ||
                                          g_str_equal(chart, CRD_CHART_SHOWDOWN));
    if (of_equity || g_menu_model_get_n_items(G_MENU_MODEL(menu)) > 0)
        add_item(menu, _("Show the Working"), "win.show-working", chart, mark->key);
    if (!g_str_equal(chart, CRD_CHART_CARDS))
        add_item(menu, _("Fill the Window"), "win.solo", chart, NULL);
    g_menu_append_section(menu, NULL, crd_menu_shared(crd_export_menu_new, chart));
    return G_MENU_MODEL(menu);
}

static void add_button(GtkWidget *box, GtkWidget *button, const char *name)
{
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_add_css_class(button, "flat");
    gtk_box_append(GTK_BOX(box), button);
}

GtkWidget *crd_chart_buttons_new(const char *chart, bool can_fill_window)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "chart-buttons");
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    if (can_fill_window) {
        GtkWidget *fill = gtk_button_new_from_icon_name("view-fullscreen-symbolic");
        gtk_actionable_set_action_target(GTK_ACTIONABLE(fill), "s", chart);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(fill), "win.solo");
        add_button(box, fill, _("Fill the Window"));
    }
    GtkWidget *export = gtk_menu_button_new();
    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(export), "document-save-symbolic");
    crd_menu_button_offer(GTK_MENU_BUTTON(export), crd_export_menu_new, chart);
    add_button(box, export, _("Export This Chart"));
    return box;
}
