#include "app/side-column/side-column.h"

#include "app/side-column/card-picker.h"
#include "app/side-column/range-panel.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "notation/card-text.h"

#include <glib/gi18n.h>

struct _CrdSideColumn {
    CrdPart part;
    CrdRole role;
    CrdScenario known; /* its cards, as the entry last saw them */

    GtkToggleButton *hero_button;
    GtkToggleButton *board_button;
    CrdEntry *cards_entry;
    GtkLabel *hint;
    CrdCardPicker *picker;
};

G_DEFINE_FINAL_TYPE(CrdSideColumn, crd_side_column, CRD_TYPE_PART)

static void show_hint(CrdSideColumn *self, const char *fault)
{
    static const char *const hints[CRD_N_ROLES] = {
        N_("Click up to two cards to hold. Right-click marks one dead."),
        [CRD_ROLE_BOARD] = N_("Click up to five cards that every board must have."),
        N_("Click the cards that nobody can be dealt."),
    };
    gtk_label_set_text(self->hint, fault ? fault : _(hints[self->role]));
    crd_widget_set_css_class(GTK_WIDGET(self->hint), "error", fault != NULL);
}

static void show_typing_fault(CrdSideColumn *self, const GError *error)
{
    g_autofree char *message = crd_entry_show_fault(self->cards_entry, error);
    show_hint(self, message);
}

/* Returns whether they are others than before. */
static bool remember_cards(CrdSideColumn *self)
{
    CrdScenario known = crd_scenario_without_ranges(crd_model_get_scenario(self->part.model));
    known.filter = NULL;
    known.street = CRD_RIVER;
    const bool changed = !crd_scenario_equal(&known, &self->known);
    self->known = known;
    return changed;
}

static void show_cards(CrdSideColumn *self)
{
    g_autofree char *text = crd_write_role(crd_model_get_scenario(self->part.model), self->role);
    crd_entry_set_quietly(self->cards_entry, text);
    show_typing_fault(self, NULL);
}

static void follow_cards(CrdPart *part)
{
    if (remember_cards(CRD_SIDE_COLUMN(part)))
        show_cards(CRD_SIDE_COLUMN(part));
}

static void on_cards_typed(CrdPart *part)
{
    CrdSideColumn *self = CRD_SIDE_COLUMN(part);
    g_autoptr(GError) error = NULL;
    g_auto(CrdScenario) draft = crd_model_draft(part->model);
    if (crd_read_cards(gtk_editable_get_text(GTK_EDITABLE(self->cards_entry)), self->role, &draft,
                       &error)) {
        crd_scenario_move_cards(&draft, crd_scenario_cards(&draft, self->role), self->role);
        crd_model_edit(part->model, &draft, self->cards_entry, &error);
    }
    remember_cards(self);
    show_typing_fault(self, error);
}

static void on_changed(CrdSideColumn *self)
{
    crd_card_picker_show(self->picker, crd_model_get_scenario(self->part.model));
}

static void on_role_toggled(CrdSideColumn *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button) || !self->part.model)
        return;
    self->role = CRD_ROLE_HERO;
    if (button != self->hero_button)
        self->role = button == self->board_button ? CRD_ROLE_BOARD : CRD_ROLE_DEAD;
    crd_model_end_step(self->part.model);
    show_cards(self);
}

/* Gives the card the role, or returns it to the deck if it has that role already. */
static void on_card_picked(CrdSideColumn *self, guint card, gboolean secondary)
{
    const CrdRole role = secondary ? CRD_ROLE_DEAD : self->role;
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    crd_scenario_move_cards(&draft, crd_card_bit(card),
                            crd_scenario_role_of(&draft, card) == role ? CRD_ROLE_NONE : role);
    g_autoptr(GError) error = NULL;
    if (!crd_model_edit(self->part.model, &draft, NULL, &error))
        show_hint(self, error->message);
}

static void crd_side_column_start(CrdPart *part)
{
    CrdSideColumn *self = CRD_SIDE_COLUMN(part);
    crd_part_follow(self, "changed", G_CALLBACK(on_changed));
    crd_entry_link(self->cards_entry, part, (CrdEntryLink){on_cards_typed, follow_cards});
    remember_cards(self);
    show_cards(self);
}

static void crd_side_column_class_init(CrdSideColumnClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_side_column_start;
    g_type_ensure(CRD_TYPE_CARD_PICKER);
    g_type_ensure(CRD_TYPE_RANGE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "side-column.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, hero_button);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, board_button);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, cards_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, hint);
    gtk_widget_class_bind_template_child(widget_class, CrdSideColumn, picker);
    gtk_widget_class_bind_template_callback(widget_class, on_role_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_card_picked);
}

static void crd_side_column_init(CrdSideColumn *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
