#include "pages/hits/groups/controls/group-actions.h"

#include "app/model/brush.h"
#include "app/model/edits.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "core/narrowing.h"
#include "pages/hits/groups/controls/group-edits.h"

#include <glib/gi18n.h>

static int being_filled(void *part)
{
    return crd_group_being_filled(G_ACTION_GROUP(crd_part_window(part)));
}

/* A second press of a group's button ends its filling. */
static void fill_group(GSimpleAction *action, GVariant *parameter, void *part)
{
    const int place = g_variant_get_int32(parameter);
    const bool starts =
        place != being_filled(part) && crd_group_in_view(crd_part_model(part), place);
    g_simple_action_set_state(action, g_variant_new_int32(starts ? place : CRD_NO_GROUP));
    if (starts)
        crd_drop_selected_bars(crd_part_model(part));
}

static void fill_with_bar(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdMarkId mark = crd_mark_of_target(parameter);
    const CrdSubject bar = crd_view_subject(model, &mark);
    g_autoptr(GError) error = NULL;
    if (bar.kind != CRD_SUBJECT_HITS)
        return;
    if (bar.hits.later || crd_scenario_round(scenario) != (int)scenario->street)
        crd_fail(&error, _("That bar looks at cards that are not known yet, and a group looks at "
                           "the known board"));
    else
        crd_toggle_group_bar(model, being_filled(part), bar.hits.bar, &error);
    crd_tell_error(part, error);
}

static void add_group(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(GError) error = NULL;
    const int place = crd_add_group(crd_part_model(part), &error);
    const CrdGroup *group = crd_group_in_view(crd_part_model(part), place);
    if (group && group->n_parts == 0)
        crd_part_set_action_state(part, "fill-group", g_variant_new_int32(place));
    crd_tell_error(part, error);
}

static void add_usual_groups(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(GError) error = NULL;
    crd_add_usual_groups(crd_part_model(part), &error);
    crd_tell_error(part, error);
}

static void follow_model(CrdPart *part)
{
    const CrdScenario *scenario = crd_model_get_scenario(part->model);
    const bool has_range = !crd_player_has_both_cards(
        &scenario->players[crd_model_get_view(part->model)->question.player]);
    crd_part_enable_action(part, "add-group", has_range);
    crd_part_enable_action(part, "add-usual-groups",
                           has_range && !crd_group_in_view(part->model, 0));
}

void crd_add_group_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "add-group", .activate = add_group},
        {.name = "add-usual-groups", .activate = add_usual_groups},
        {.name = "fill-group", .activate = fill_group, .parameter_type = "i", .state = "-1"},
        {.name = "fill-with-bar", .activate = fill_with_bar, .parameter_type = "(ss)"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static GMenuModel *menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("Value, Bluff and Check"), "win.add-usual-groups");
    g_menu_append(menu, _("New Group"), "win.add-group");
    return G_MENU_MODEL(menu);
}

GtkWidget *crd_add_group_button_new(void)
{
    GtkMenuButton *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add a Group"), "has-frame", FALSE,
                     "tooltip-text", _("Sort the range into named, coloured parts"), NULL);
    crd_menu_button_offer(button, menu_new, "");
    return GTK_WIDGET(button);
}
