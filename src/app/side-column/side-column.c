#include "app/side-column/side-column.h"

#include "app/library/library-button.h"
#include "app/model/edits.h"
#include "app/side-column/card-picker.h"
#include "app/side-column/cards-entry.h"
#include "app/side-column/range-panel.h"
#include "app/side-column/seat-actions.h"
#include "app/side-column/seat-chips.h"
#include "app/side-column/slot-row.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"

enum { N_ENTRIES = 3 };

struct _CrdSideColumn {
    CrdPart part;
    CrdSlots slots;
    CrdCardsEntry
        *entries[N_ENTRIES]; /* the hand, the board and the dead; made when first asked for */

    CrdSlotRow *slot_row;
    GtkMenuButton *cards_button;
    CrdCardPicker *picker;
    CrdSeatChips *chips;
    GtkMenuButton *range_button;
};

G_DEFINE_FINAL_TYPE(CrdSideColumn, crd_side_column, CRD_TYPE_PART)

static void on_changed(CrdSideColumn *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    crd_slots_follow(&self->slots, scenario, crd_model_get_view(self->part.model)->question.player);
    crd_slot_row_show(self->slot_row, scenario, &self->slots);
    crd_card_picker_show(self->picker, scenario);
    crd_library_button_show(self->range_button, crd_model_get_range(self->part.model));
    crd_seat_chips_show(self->chips, scenario, &self->slots);
}

static void on_slot_aimed(CrdSideColumn *self, guint slot)
{
    self->slots.target = (int)slot;
    on_changed(self);
}

static void pick_card(CrdSideColumn *self, guint card)
{
    g_autoptr(GError) error = NULL;
    crd_slots_pick(&self->slots, self->part.model, card, &error);
    crd_tell_error(self, error);
}

static void toggle_dead(CrdSideColumn *self, CrdCard card)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    crd_scenario_move_cards(&draft, crd_card_bit(card),
                            crd_cards_have(draft.dead, card) ? CRD_ROLE_NONE : CRD_ROLE_DEAD);
    g_autoptr(GError) error = NULL;
    crd_model_edit(self->part.model, &draft, NULL, &error);
    crd_tell_error(self, error);
}

static void on_card_picked(CrdSideColumn *self, guint card, gboolean secondary)
{
    if (secondary)
        toggle_dead(self, card);
    else
        pick_card(self, card);
}

static void show_seat(GSimpleAction *action, GVariant *target, void *part)
{
    CrdSideColumn *self = part;
    CrdSeat seat;
    if (!crd_seat_of_target(self->part.model, target, &seat))
        return;
    crd_model_end_step(self->part.model);
    crd_view_show_seat(self->part.model, seat);
    /* It may have been in view already, with another's hand in the slots. */
    crd_slots_show_seat(&self->slots, crd_model_get_scenario(self->part.model), seat);
    on_changed(self);
}

/* With no card left the button cannot keep the focus, and the popover would have none. */
static void focus_first_entry(GtkWidget *button)
{
    gtk_widget_grab_focus(crd_widget_find(gtk_widget_get_parent(button), GTK_TYPE_ENTRY));
}

static void prepare_entries(GtkMenuButton *button, void *part)
{
    static const char *const ids[N_ENTRIES] = {"hand", "board", "dead"};
    CrdSideColumn *self = part;
    if (!gtk_menu_button_get_popover(button)) {
        g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(CRD_RESOURCES "cards-popover.ui");
        gtk_menu_button_set_popover(button, GTK_WIDGET(gtk_builder_get_object(ui, "popover")));
        g_signal_connect(gtk_builder_get_object(ui, "return_button"), "clicked",
                         G_CALLBACK(focus_first_entry), NULL);
        for (int i = 0; i < N_ENTRIES; i++) {
            self->entries[i] = CRD_CARDS_ENTRY(gtk_builder_get_object(ui, ids[i]));
            g_object_set(self->entries[i], "model", self->part.model, NULL);
        }
    }
    const CrdRole roles[N_ENTRIES] = {crd_seat_role(self->slots.seat), CRD_ROLE_BOARD,
                                      CRD_ROLE_DEAD};
    crd_model_end_step(self->part.model);
    for (int i = 0; i < N_ENTRIES; i++)
        crd_cards_entry_set_role(self->entries[i], roles[i]);
}

static void type_cards(GSimpleAction *action, GVariant *parameter, void *part)
{
    if (gtk_widget_get_mapped(part))
        gtk_menu_button_popup(CRD_SIDE_COLUMN(part)->cards_button);
}

static void crd_side_column_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "seat", .activate = show_seat, .parameter_type = "i"},
        {.name = "type-cards", .activate = type_cards},
    };
    CrdSideColumn *self = CRD_SIDE_COLUMN(part);
    self->slots = crd_slots_for(crd_model_get_scenario(part->model),
                                crd_model_get_view(part->model)->question.player);
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_add_seat_actions(part);
    crd_part_follow(self, "changed", G_CALLBACK(on_changed));
}

static void crd_side_column_class_init(CrdSideColumnClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_side_column_start;
    g_type_ensure(CRD_TYPE_CARD_PICKER);
    g_type_ensure(CRD_TYPE_CARDS_ENTRY);
    g_type_ensure(CRD_TYPE_RANGE_PANEL);
    g_type_ensure(CRD_TYPE_SEAT_CHIPS);
    g_type_ensure(CRD_TYPE_SLOT_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "side-column.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, slot_row);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, cards_button);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, picker);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, chips);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, range_button);
    gtk_widget_class_bind_template_callback(widget_class, on_slot_aimed);
    gtk_widget_class_bind_template_callback(widget_class, pick_card);
    gtk_widget_class_bind_template_callback(widget_class, on_card_picked);
}

static void crd_side_column_init(CrdSideColumn *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->cards_button, prepare_entries, self, NULL);
    crd_menu_button_offer(self->range_button, crd_menu_from_ui, "range_menu");
}
