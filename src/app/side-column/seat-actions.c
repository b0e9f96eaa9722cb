#include "app/side-column/seat-actions.h"

#include "app/page/page-controls.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/scenario-names.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

bool crd_seat_of_target(CrdModel *model, GVariant *target, CrdSeat *seat)
{
    const int place = g_variant_get_int32(target);
    *seat = (CrdSeat)place;
    return place >= 0 && place < crd_model_get_scenario(model)->n_seats;
}

static bool edit(CrdPart *part, const CrdScenario *draft)
{
    g_autoptr(GError) error = NULL;
    const bool done = crd_model_edit(part->model, draft, NULL, &error);
    crd_tell_error(part, error);
    return done;
}

static void show_seat(void *part, int seat)
{
    gtk_widget_activate_action(part, "win.seat", "i", seat);
}

static void add_seat(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    if (draft.n_seats == CRD_MAX_SEATS) {
        crd_tell(part, _("A table has room for only ten seats"));
        return;
    }
    draft.n_seats++;
    if (edit(part, &draft))
        show_seat(part, draft.n_seats - 1);
}

/* Tells why, if it cannot. */
static bool can_leave_showdown(CrdPart *part, const CrdScenario *scenario, CrdSeat seat)
{
    if (scenario->players[seat].folded ||
        crd_count_bits(crd_scenario_live_seats(scenario)) > CRD_MIN_SEATS)
        return true;
    crd_tell(part, _("A showdown needs two players who have not folded. Add a seat first"));
    return false;
}

static void fold_seat(GSimpleAction *action, GVariant *target, void *part)
{
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    CrdSeat seat;
    if (!crd_seat_of_target(crd_part_model(part), target, &seat) ||
        !can_leave_showdown(part, &draft, seat))
        return;
    draft.players[seat].folded = !draft.players[seat].folded;
    edit(part, &draft);
}

static void remove_seat(GSimpleAction *action, GVariant *target, void *part)
{
    CrdModel *model = crd_part_model(part);
    g_auto(CrdScenario) draft = crd_model_draft(model);
    CrdSeat seat;
    if (!crd_seat_of_target(model, target, &seat) || !can_leave_showdown(part, &draft, seat))
        return;
    const CrdSeat in_view = crd_model_get_view(model)->question.player;
    crd_scenario_remove_seat(&draft, seat);
    CrdView view = *crd_model_get_view(model);
    g_autoptr(GError) error = NULL;
    for (int page = 0; page < CRD_N_PAGES && !error; page++) {
        if (crd_page_controls(page)->follow_removal)
            crd_page_controls(page)->follow_removal(seat, &draft, &view, &error);
    }
    crd_tell_error(part, error);
    if (error || !edit(part, &draft))
        return;
    CrdView followed = *crd_model_get_view(model);
    memcpy(followed.question.options, view.question.options, sizeof view.question.options);
    crd_model_set_view(model, &followed);
    if (in_view > seat)
        show_seat(part, (int)in_view - 1);
}

static void on_name_given(CrdAlert *dialog, const char *response, CrdPart *part)
{
    GtkEditable *entry = GTK_EDITABLE(crd_alert_get_extra_child(dialog));
    g_auto(CrdScenario) draft = crd_model_draft(part->model);
    g_autoptr(GError) error = NULL;
    CrdSeat seat;
    if (crd_seat_of_target(part->model, g_object_get_data(G_OBJECT(dialog), "seat"), &seat) &&
        crd_read_player_name(gtk_editable_get_text(entry), &draft.players[seat], &error))
        edit(part, &draft);
    crd_tell_error(part, error);
}

static void ask_for_name(GSimpleAction *action, GVariant *target, void *part)
{
    CrdScenario unnamed = *crd_model_get_scenario(crd_part_model(part));
    CrdSeat seat;
    if (!crd_seat_of_target(crd_part_model(part), target, &seat))
        return;
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", unnamed.players[seat].name, "max-length",
                     CRD_LONGEST_PLAYER_NAME, "activates-default", TRUE, NULL);
    unnamed.players[seat].name[0] = '\0';
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), crd_seat_title(&unnamed, seat).text);
    crd_widget_set_name(entry, _("Name"));
    CrdAlert *dialog = crd_question_new(crd_part_window(part), _("Name of the Seat"), NULL);
    crd_alert_set_extra_child(dialog, entry);
    crd_question_offer(dialog, "rename", _("_Rename"), ADW_RESPONSE_SUGGESTED);
    g_object_set_data_full(G_OBJECT(dialog), "seat", g_variant_ref(target),
                           (GDestroyNotify)g_variant_unref);
    g_signal_connect(dialog, "response::rename", G_CALLBACK(on_name_given), part);
    crd_compat_present(dialog);
    gtk_widget_grab_focus(entry);
}

void crd_add_seat_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "add-seat", .activate = add_seat},
        {.name = "rename-seat", .activate = ask_for_name, .parameter_type = "i"},
        {.name = "fold-seat", .activate = fold_seat, .parameter_type = "i"},
        {.name = "remove-seat", .activate = remove_seat, .parameter_type = "i"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
}

GMenuModel *crd_seat_menu_new(CrdSeat seat, bool folded)
{
    const char *const items[][2] = {
        {_("Rename…"), "win.rename-seat"},
        /* TRANSLATORS: as in poker, to give up the hand; and to take that back. */
        {folded ? _("Unfold") : _("Fold"), "win.fold-seat"},
        {_("Remove"), "win.remove-seat"},
    };
    GMenu *menu = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(items[i][0], NULL);
        g_menu_item_set_action_and_target(item, items[i][1], "i", (int)seat);
        g_menu_append_item(menu, item);
    }
    return G_MENU_MODEL(menu);
}
