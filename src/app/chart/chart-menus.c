#include "app/chart/chart-menus.h"

#include "app/page/page-controls.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/widget.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    const char *action;
    const char *format;
} ExportItem;

void crd_menu_add(GMenu *menu, const char *label, const char *action, const char *first,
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
        crd_menu_add(section, _(items->label), items->action, chart, items->format);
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
        crd_menu_add(menu, _("Copy as Text"), "win.copy-working", "text", NULL);
        crd_menu_add(menu, _("Copy as LaTeX"), "win.copy-working", "latex", NULL);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *crd_mark_menu_new(const CrdView *view, const CrdMarkId *mark, const CrdSubject *subject)
{
    const char *chart = mark->chart.text;
    GMenu *menu = g_menu_new();

    const bool is_holding = subject->kind == CRD_SUBJECT_HOLDING;
    if (is_holding && g_str_equal(chart, CRD_CHART_GRID) && !view->concealment.on)
        crd_menu_add(menu, _("Paint Single Combos"), "chart.open-combos", mark->key, NULL);
    if (is_holding)
        crd_menu_add(menu, _("Show These Combos"), "win.show-cards", chart, mark->key);
    const CrdPageControls *own = crd_page_controls(view->question.page);
    if ((own->add_mark_items && own->add_mark_items(menu, mark, subject)) || is_holding ||
        subject->kind == CRD_SUBJECT_POT)
        crd_menu_add(menu, _("Show the Working"), "win.show-working", chart, mark->key);
    for (int other = 0; other < CRD_N_PAGES; other++) {
        if (crd_page_controls(other)->add_items_everywhere)
            crd_page_controls(other)->add_items_everywhere(menu, mark, subject);
    }
    if (!g_str_equal(chart, CRD_CHART_CARDS))
        crd_menu_add(menu, _("Fill the Window"), "win.solo", chart, NULL);
    g_menu_append_section(menu, NULL, crd_menu_shared(crd_export_menu_new, chart));
    return G_MENU_MODEL(menu);
}

static void add_button(GtkWidget *box, GtkWidget *button, const char *name)
{
    gtk_widget_set_tooltip_text(button, name);
    crd_widget_set_name(button, name);
    gtk_widget_add_css_class(button, "flat");
    gtk_box_append(GTK_BOX(box), button);
}

/* By hand, because the window would keep a few bytes for every button that had named its action. */
static void fill_window(GtkWidget *button)
{
    gtk_widget_activate_action_variant(
        button, "win.solo", gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));
}

GtkWidget *crd_chart_buttons_new(CrdPage page, const char *chart, bool can_fill_window)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "chart-buttons");
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    const CrdPageControls *own = crd_page_controls(page);
    GtkWidget *control = own->chart_control_new ? own->chart_control_new(chart) : NULL;
    if (control)
        gtk_box_append(GTK_BOX(box), control);
    if (can_fill_window) {
        GtkWidget *fill = gtk_button_new_from_icon_name("view-fullscreen-symbolic");
        gtk_actionable_set_action_target(GTK_ACTIONABLE(fill), "s", chart);
        g_signal_connect(fill, "clicked", G_CALLBACK(fill_window), NULL);
        add_button(box, fill, _("Fill the Window"));
    }
    GtkWidget *export = gtk_menu_button_new();
    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(export), "document-save-symbolic");
    crd_menu_button_offer(GTK_MENU_BUTTON(export), crd_export_menu_new, chart);
    add_button(box, export, _("Export This Chart"));
    return box;
}
