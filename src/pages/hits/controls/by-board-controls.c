#include "pages/hits/controls/by-board-controls.h"

#include "app/model/edits.h"
#include "app/widgets/lazy-menu.h"
#include "notation/filter-edit.h"
#include "pages/hits/hits-options.h"

#include <glib/gi18n.h>

static void choose(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    crd_dimension_find(g_variant_get_string(parameter, NULL), &crd_hits_edit(&view)->dimension);
    crd_model_set_view(crd_part_model(part), &view);
}

void crd_by_board_add_action(CrdPart *part)
{
    static const GActionEntry action = {
        .name = "hits-by", .activate = choose, .parameter_type = "s", .state = "'high'"};
    crd_part_add_actions(part, &action, 1);
}

void crd_by_board_follow(CrdPart *part)
{
    const CrdDimension dimension = crd_hits_options(crd_model_get_view(part->model))->dimension;
    crd_part_set_action_state(part, "hits-by",
                              g_variant_new_string(crd_dimension_info(dimension)->name));
}

static GMenuModel *dimensions_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *action = g_strconcat("win.hits-by::", crd_dimension_info(i)->name, NULL);
        g_menu_append(menu, _(crd_dimension_info(i)->title), action);
    }
    return G_MENU_MODEL(menu);
}

GtkWidget *crd_by_board_choice_new(const char *chart)
{
    if (!g_str_equal(chart, CRD_CHART_BY_BOARD))
        return NULL;
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Split By"), "has-frame", FALSE,
                     "tooltip-text", _("Choose what tells the boards apart"), NULL);
    crd_menu_button_offer(GTK_MENU_BUTTON(button), dimensions_new, "");
    /* A chart's title makes room for a box. */
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_margin_start(button, 10);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

bool crd_by_board_press(CrdModel *model, const CrdMarkId *mark, GError **error)
{
    const CrdSubject subject = crd_view_subject(model, mark);
    if (subject.kind != CRD_SUBJECT_BOARDS)
        return false;
    g_autofree char *text = crd_filter_text_toggling(
        crd_model_get_scenario(model), subject.boards.dimension, subject.boards.value);
    crd_edit_filter(model, text, NULL, error);
    return true;
}
