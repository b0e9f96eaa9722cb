#include "app/chart/combo-popover.h"

#include "app/chart/callout.h"
#include "app/model/brush.h"
#include "app/widgets/focus.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/card-text.h"
#include "report/concealment.h"

#include <glib/gi18n.h>

static GtkWidget *button_new(CrdCombo combo)
{
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(
        GTK_BUTTON(button),
        g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "width-chars", 7, NULL));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(sbb)", crd_combo_name(combo).text,
                                     FALSE, FALSE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.paint");
    return button;
}

void crd_combo_popover_refresh(const CrdComboPopover *self, CrdChartView *grid)
{
    if (!self->popover)
        return;
    const CrdReport *report = crd_chart_view_get_report(grid);
    if (report->view.concealment.on) {
        gtk_popover_popdown(GTK_POPOVER(self->popover));
        return;
    }
    const CrdWrittenRange *written = crd_brush_ground(
        &report->scenario, report->view.question.player,
        crd_group_being_filled(G_ACTION_GROUP(gtk_widget_get_root(GTK_WIDGET(grid)))));
    GtkWidget *button =
        gtk_widget_get_first_child(gtk_popover_get_child(GTK_POPOVER(self->popover)));
    for (int i = 0; button; i++, button = gtk_widget_get_next_sibling(button)) {
        const CrdCombo combo = self->combos.combos[i];
        const double weight = written ? written->range.weights[combo] : 0;
        const bool live = report->hands->by_combo[combo].live > 0;
        g_autofree char *cards = crd_write_card_symbols(crd_combo_cards(combo));
        g_autofree char *text = g_strdup_printf(
            "%s\n%s", cards, live ? crd_format_percent(crd_fraction(weight)).text : _("blocked"));
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
        crd_widget_set_name(button, text);
        crd_widget_set_css_class(button, "suggested-action", weight > 0);
        crd_widget_set_css_class(button, "dim-label", !live);
    }
}

void crd_combo_popover_show(CrdComboPopover *self, CrdChartView *grid, const char *type)
{
    /* Its buttons can be counted, and tell which combos are blocked. */
    g_autoptr(GError) error = NULL;
    if (!crd_check_may_tabulate(&crd_chart_view_get_report(grid)->view, &error)) {
        crd_tell_error(grid, error);
        return;
    }
    CrdMarkWidget *cell = crd_chart_view_find_mark(grid, type);
    graphene_rect_t place;
    if (!cell || !gtk_widget_compute_bounds(GTK_WIDGET(cell), GTK_WIDGET(grid), &place))
        return;

    GtkWidget *buttons = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
    const CrdTypeCombos combos =
        crd_type_combos(crd_mark_widget_get_mark(cell)->subject.holding.index);
    const int across = combos.length == CRD_N_SUITS ? 2 : 3;
    for (int i = 0; i < combos.length; i++)
        gtk_grid_attach(GTK_GRID(buttons), button_new(combos.combos[i]), i % across, i / across, 1,
                        1);

    self->combos = combos;
    if (!self->popover) {
        self->popover = gtk_popover_new();
        gtk_widget_set_parent(self->popover, GTK_WIDGET(grid));
    }
    GtkPopover *popover = GTK_POPOVER(self->popover);
    gtk_popover_set_child(popover, buttons);
    gtk_popover_set_pointing_to(popover,
                                &(GdkRectangle){(int)place.origin.x, (int)place.origin.y,
                                                (int)place.size.width, (int)place.size.height});
    crd_combo_popover_refresh(self, grid);
    crd_callout_hide(GTK_WIDGET(grid));
    crd_focus_pop_up_in_sight(popover);
}
