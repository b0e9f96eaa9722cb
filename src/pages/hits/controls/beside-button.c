#include "pages/hits/controls/beside-button.h"

#include "notation/scenario-names.h"
#include "pages/hits/hits-options.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

struct _CrdBesideButton {
    CrdPart part;
    GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE(CrdBesideButton, crd_beside_button, CRD_TYPE_PART)

/* "none", or a seat. */
static void choose(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    crd_hits_read_beside(g_variant_get_string(parameter, NULL), crd_hits_edit(&view), NULL);
    crd_model_set_view(crd_part_model(part), &view);
}

static void add_choice(GMenu *menu, const char *label, const char *target)
{
    /* One underscore would mark a mnemonic. */
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "_", "__", 0);
    g_autofree char *action = g_strconcat("win.hits-beside::", target, NULL);
    g_menu_append(menu, text->str, action);
}

static void list_seats(GtkMenuButton *button, void *part)
{
    const CrdScenario *scenario = crd_model_get_scenario(crd_part_model(part));
    const CrdSeat in_view = crd_model_get_view(crd_part_model(part))->question.player;
    g_autoptr(GMenu) menu = g_menu_new();
    add_choice(menu, _("One Range"), "none");
    for (CrdSeat seat = 0; (int)seat < scenario->n_seats; seat++) {
        /* TRANSLATORS: two seats. */
        const CrdFigure both =
            crd_figure(_("%s against %s"), crd_seat_title(scenario, in_view).text,
                       crd_seat_title(scenario, seat).text);
        if (seat != in_view)
            add_choice(menu, both.text, crd_seat_name(seat));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void follow_model(CrdBesideButton *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    CrdSeat seat = CRD_YOU;
    const bool both = crd_hits_seat_beside(crd_model_get_view(self->part.model), scenario, &seat);
    const char *label = both ? _("Both Ranges") : _("One Range");
    if (g_strcmp0(label, gtk_menu_button_get_label(self->button)) != 0)
        gtk_menu_button_set_label(self->button, label);
    crd_part_set_action_state(self, "hits-beside",
                              g_variant_new_string(both ? crd_seat_name(seat) : "none"));
}

static void crd_beside_button_start(CrdPart *part)
{
    static const GActionEntry action = {
        .name = "hits-beside", .activate = choose, .parameter_type = "s", .state = "'none'"};
    crd_part_add_actions(part, &action, 1);
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_beside_button_class_init(CrdBesideButtonClass *class)
{
    class->parent_class.start = crd_beside_button_start;
}

static void crd_beside_button_init(CrdBesideButton *self)
{
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "tooltip-text",
                                _("Set another seat’s hands beside these"), NULL);
    gtk_menu_button_set_create_popup_func(self->button, list_seats, self, NULL);
    g_object_set(self, "child", self->button, NULL);
}

bool crd_beside_follow_removal(CrdSeat removed, CrdScenario *draft, CrdView *view, GError **error)
{
    CrdHitsOptions *options = crd_hits_edit(view);
    if (options->beside == CRD_BESIDE_SEAT && options->beside_seat == removed)
        options->beside = CRD_BESIDE_A_RANGE;
    else if (options->beside_seat > removed)
        options->beside_seat--;
    return true;
}
