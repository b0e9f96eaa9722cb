#include "pages/ask/controls/draw-row.h"

#include "app/page/page-controls.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "core/event-check.h"
#include "notation/event-text.h"
#include "notation/event-writer.h"
#include "pages/ask/ask-options.h"
#include "pages/ask/controls/chip-words.h"
#include "pages/ask/controls/event-edit.h"
#include "pages/ask/controls/set-picker.h"

#include <glib/gi18n.h>

struct _CrdDrawRow {
    CrdPart part;
    GtkToggleButton *toggle;
    GtkSpinButton *size;
    GtkMenuButton *deck;
    bool following; /* the widgets are changing to match the model */
};

G_DEFINE_FINAL_TYPE(CrdDrawRow, crd_draw_row, CRD_TYPE_PART)

/* What a board was asked on some street is asked of the draw. A question about seats is dropped. */
static void carry_over(CrdScenario *draft, bool is_given)
{
    const CrdFilter *old = is_given ? draft->given : draft->event;
    g_autoptr(CrdTest) test = old ? crd_test_copy(old->root) : NULL;
    crd_test_forget_streets(test);
    g_autofree char *text = crd_write_test(test, draft->deck);
    if (!crd_read_question_part(text, is_given, draft, NULL) ||
        !crd_event_check(is_given ? draft->given : draft->event, draft, NULL))
        crd_read_question_part("", is_given, draft, NULL);
}

static void on_toggled(CrdDrawRow *self)
{
    if (self->following)
        return;
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    CrdView view = *crd_model_get_view(self->part.model);
    draft.draw = gtk_toggle_button_get_active(self->toggle) ? CRD_BOARD_CARDS : 0;
    carry_over(&draft, false);
    carry_over(&draft, true);
    if (!crd_keys_check(&crd_ask_options(&view)->keys, &draft, NULL))
        crd_ask_edit(&view)->keys = (CrdKeyList){0};
    view.layout = (CrdLayout){.working = view.layout.working};
    crd_model_edit_with_view(self->part.model, &draft, &view);
}

static void on_size_changed(CrdDrawRow *self)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    if (self->following || !draft.draw)
        return;
    draft.draw = gtk_spin_button_get_value_as_int(self->size);
    crd_reread_events(&draft);
    crd_model_edit(self->part.model, &draft, self->size, NULL);
}

static void on_deck_picked(CrdDrawRow *self, CrdSetPicker *picker)
{
    CrdTest kept = {.kind = CRD_TEST_CARD_COUNT};
    crd_set_picker_fill(picker, &kept);
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    draft.dead = 0;
    crd_scenario_move_cards(&draft, crd_deck_cards(draft.deck) & ~kept.cards, CRD_ROLE_DEAD);
    g_autoptr(GError) error = NULL;
    crd_model_edit(self->part.model, &draft, NULL, &error);
    crd_tell_error(self, error);
}

static void offer_deck(GtkMenuButton *button, void *row)
{
    const CrdScenario *scenario = crd_model_get_scenario(crd_part_model(row));
    GtkWidget *picker = crd_set_picker_new_of_cards(
        crd_deck_cards(scenario->deck) & ~scenario->dead, scenario->deck);
    g_signal_connect_object(picker, "changed", G_CALLBACK(on_deck_picked), row, G_CONNECT_SWAPPED);
    if (!gtk_menu_button_get_popover(button)) {
        GtkWidget *popover = gtk_popover_new();
        gtk_widget_add_css_class(popover, "chip-choices");
        crd_widget_set_name(popover, _("The cards in the deck"));
        gtk_menu_button_set_popover(button, popover);
    }
    gtk_popover_set_child(gtk_menu_button_get_popover(button), picker);
}

static void follow_model(CrdDrawRow *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    self->following = true;
    gtk_toggle_button_set_active(self->toggle, scenario->draw > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), scenario->draw > 0);
    if (scenario->draw) {
        const int n_cards = crd_count_bits(crd_deck_cards(scenario->deck));
        gtk_spin_button_set_range(self->size, 1, MAX(n_cards, scenario->draw));
        gtk_spin_button_set_value(self->size, scenario->draw);
        const CrdFigure deck = scenario->dead ? crd_figure(_("the deck without %s"),
                                                           crd_cards_words(scenario->dead).text)
                                              : crd_figure("%s", _("the whole deck"));
        if (g_strcmp0(deck.text, gtk_menu_button_get_label(self->deck)) != 0)
            gtk_menu_button_set_label(self->deck, deck.text);
    }
    self->following = false;
}

static void crd_draw_row_class_init(CrdDrawRowClass *class)
{
}

static void crd_draw_row_init(CrdDrawRow *self)
{
}

void crd_draw_row_append(GtkWidget *parent, CrdModel *model, GtkBox *tools, GtkSizeGroup *leads)
{
    CrdDrawRow *self = crd_controls_append(parent, CRD_TYPE_DRAW_ROW, model);
    gtk_box_reorder_child_after(GTK_BOX(parent), GTK_WIDGET(self), NULL);
    self->toggle = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "label", _("Plain Draw"), "has-frame", FALSE, "tooltip-text",
        _("Ask about any number of cards from a deck, with no seats or streets"), NULL);
    g_signal_connect_object(self->toggle, "toggled", G_CALLBACK(on_toggled), self,
                            G_CONNECT_SWAPPED);
    gtk_box_prepend(tools, GTK_WIDGET(self->toggle));

    /* TRANSLATORS: one row reads “Draw [13] cards from [the whole deck]”. */
    GtkWidget *lead =
        g_object_new(GTK_TYPE_LABEL, "label", C_("verb", "Draw"), "xalign", 0.0, NULL);
    gtk_widget_add_css_class(lead, "heading");
    gtk_size_group_add_widget(leads, lead);
    self->size = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(1, CRD_N_CARDS, 1));
    crd_widget_set_name(self->size, _("Cards drawn"));
    g_signal_connect_object(self->size, "value-changed", G_CALLBACK(on_size_changed), self,
                            G_CONNECT_SWAPPED);
    self->deck = GTK_MENU_BUTTON(gtk_menu_button_new());
    gtk_menu_button_set_create_popup_func(self->deck, offer_deck, self, NULL);

    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(row, lead);
    gtk_box_append(row, GTK_WIDGET(self->size));
    gtk_box_append(row, gtk_label_new(_("cards from")));
    gtk_box_append(row, GTK_WIDGET(self->deck));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(row));
    crd_part_follow(self, "changed", G_CALLBACK(follow_model));
    follow_model(self);
}
