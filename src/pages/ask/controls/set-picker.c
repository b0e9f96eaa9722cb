#include "pages/ask/controls/set-picker.h"

#include "app/widgets/widget.h"
#include "notation/card-text.h"
#include "question/holding.h"
#include "words/card-words.h"

#include <glib/gi18n.h>

/* A button that adds some cards or combos, or takes them out if all are in. */
typedef struct {
    GtkWidget *button;
    GArray *members; /* of CrdCombo, which has room for a card too */
} Toggle;

struct _CrdSetPicker {
    GtkBox parent_instance;
    CrdDeck deck;
    CrdComboSet picked; /* by combo, or by card */
    GArray *toggles;
    GtkWidget *suits; /* the combos of the last type that was clicked; NULL among cards */
    guint first_suited_toggle;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CrdSetPicker, crd_set_picker, GTK_TYPE_BOX)

static guint n_picked(const CrdSetPicker *self, const Toggle *toggle)
{
    guint n = 0;
    for (guint i = 0; i < toggle->members->len; i++)
        n += self->picked.has[g_array_index(toggle->members, CrdCombo, i)];
    return n;
}

static void refresh(CrdSetPicker *self)
{
    for (guint i = 0; i < self->toggles->len; i++) {
        const Toggle *toggle = &g_array_index(self->toggles, Toggle, i);
        const guint n = n_picked(self, toggle);
        const bool all = n == toggle->members->len;
        crd_widget_set_css_class(toggle->button, "chosen", all);
        crd_widget_set_css_class(toggle->button, "partly", n > 0 && !all);
        const GtkAccessibleTristate some =
            n > 0 ? GTK_ACCESSIBLE_TRISTATE_MIXED : GTK_ACCESSIBLE_TRISTATE_FALSE;
        gtk_accessible_update_state(GTK_ACCESSIBLE(toggle->button), GTK_ACCESSIBLE_STATE_PRESSED,
                                    all ? GTK_ACCESSIBLE_TRISTATE_TRUE : some, -1);
    }
}

static const Toggle *toggle_of(const CrdSetPicker *self, const GtkWidget *button)
{
    const Toggle *toggle = &g_array_index(self->toggles, Toggle, 0);
    while (toggle->button != button)
        toggle++;
    return toggle;
}

static void on_toggled(CrdSetPicker *self, GtkWidget *button)
{
    const Toggle *toggle = toggle_of(self, button);
    const bool adds = n_picked(self, toggle) < toggle->members->len;
    for (guint i = 0; i < toggle->members->len; i++)
        self->picked.has[g_array_index(toggle->members, CrdCombo, i)] = adds;
    refresh(self);
    if (memchr(self->picked.has, true, sizeof self->picked.has))
        g_signal_emit(self, changed_signal, 0);
}

static void on_cleared(CrdSetPicker *self)
{
    self->picked = (CrdComboSet){0};
    refresh(self);
}

static GtkWidget *toggle_new(CrdSetPicker *self, const char *label, const CrdCombo *members,
                             int length)
{
    const Toggle toggle = {gtk_button_new_with_label(label),
                           g_array_new(FALSE, FALSE, sizeof(CrdCombo))};
    g_array_append_vals(toggle.members, members, length);
    g_array_append_val(self->toggles, toggle);
    g_signal_connect_swapped(toggle.button, "clicked", G_CALLBACK(on_toggled), self);
    return toggle.button;
}

static void toggle_clear(Toggle *toggle)
{
    g_array_unref(toggle->members);
}

/* The grid is one stop for Tab; the arrow keys move inside it. */
static gboolean crd_set_picker_focus(GtkWidget *widget, GtkDirectionType direction)
{
    const bool in_grid = gtk_widget_get_focus_child(widget) == gtk_widget_get_first_child(widget);
    if (in_grid && direction == GTK_DIR_TAB_FORWARD)
        return gtk_widget_child_focus(gtk_widget_get_last_child(widget), direction);
    return !(in_grid && direction == GTK_DIR_TAB_BACKWARD) &&
           GTK_WIDGET_CLASS(crd_set_picker_parent_class)->focus(widget, direction);
}

static void crd_set_picker_finalize(GObject *object)
{
    g_array_unref(CRD_SET_PICKER(object)->toggles);
    G_OBJECT_CLASS(crd_set_picker_parent_class)->finalize(object);
}

static void crd_set_picker_class_init(CrdSetPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_set_picker_finalize;
    GTK_WIDGET_CLASS(class)->focus = crd_set_picker_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "set-picker");
    changed_signal = g_signal_new("changed", CRD_TYPE_SET_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void crd_set_picker_init(CrdSetPicker *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
    self->toggles = g_array_new(FALSE, FALSE, sizeof(Toggle));
    g_array_set_clear_func(self->toggles, (GDestroyNotify)toggle_clear);
}

static GtkWidget *add_grid(void *box)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                   "column-homogeneous", TRUE, NULL);
    gtk_box_append(box, grid);
    return grid;
}

/* Under the grid or beside it, starting with the button that clears the set. */
static GtkBox *add_shortcuts(CrdSetPicker *self, bool beside)
{
    GtkWidget *box = gtk_box_new(beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self),
                                   beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    GtkWidget *clear = gtk_button_new_with_label(_("Start Afresh"));
    g_signal_connect_swapped(clear, "clicked", G_CALLBACK(on_cleared), self);
    gtk_box_append(GTK_BOX(box), clear);
    gtk_box_append(GTK_BOX(self), box);
    return GTK_BOX(box);
}

static GtkWidget *cards_toggle_new(CrdSetPicker *self, const char *label, CrdCardSet cards)
{
    CrdCombo members[CRD_N_CARDS];
    int length = 0;
    for (CrdCardSet rest = cards & crd_deck_cards(self->deck); rest;)
        members[length++] = crd_cards_pop(&rest);
    return toggle_new(self, label, members, length);
}

static void attach_heading(GtkGrid *grid, GtkWidget *button, const char *name, int column, int row)
{
    gtk_widget_add_css_class(button, "whole-line");
    gtk_widget_set_tooltip_text(button, name);
    gtk_grid_attach(grid, button, column, row, 1, 1);
}

GtkWidget *crd_set_picker_new_of_cards(CrdCardSet cards, CrdDeck deck)
{
    CrdSetPicker *self = g_object_new(CRD_TYPE_SET_PICKER, NULL);
    self->deck = deck;
    for (CrdCardSet rest = cards; rest;)
        self->picked.has[crd_cards_pop(&rest)] = true;

    GtkGrid *grid = GTK_GRID(add_grid(self));
    const CrdCardSet red = crd_cards_of_suit(CRD_HEARTS) | crd_cards_of_suit(CRD_DIAMONDS);
    const int n_ranks = crd_count_bits(crd_deck_ranks(deck));
    for (int column = 0; column < n_ranks; column++) {
        const CrdRank rank = CRD_ACE - column;
        const char letter[] = {crd_rank_letter(rank), '\0'};
        attach_heading(grid, cards_toggle_new(self, letter, crd_cards_of_rank(rank)),
                       _("The whole rank"), column + 1, 0);
    }
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        attach_heading(grid, cards_toggle_new(self, crd_suit_symbol(suit), crd_cards_of_suit(suit)),
                       _("The whole suit"), 0, suit + 1);
        for (int column = 0; column < n_ranks; column++) {
            const CrdCard card = crd_card(CRD_ACE - column, suit);
            GtkWidget *button =
                cards_toggle_new(self, crd_card_symbol(card).text, crd_card_bit(card));
            g_autofree char *name = crd_card_in_words(card);
            crd_widget_set_description(button, name);
            crd_widget_set_css_class(button, "red", crd_cards_have(red, card));
            gtk_grid_attach(grid, button, column + 1, suit + 1, 1, 1);
        }
    }

    const CrdCardSet faces =
        crd_cards_of_rank(CRD_KING) | crd_cards_of_rank(CRD_QUEEN) | crd_cards_of_rank(CRD_JACK);
    const CrdCardSet broadway = faces | crd_cards_of_rank(CRD_ACE) | crd_cards_of_rank(CRD_TEN);
    GtkBox *shortcuts = add_shortcuts(self, false);
    gtk_box_append(shortcuts, cards_toggle_new(self, C_("cards", "Red"), red));
    gtk_box_append(shortcuts, cards_toggle_new(self, C_("cards", "Black"), ~red));
    gtk_box_append(shortcuts, cards_toggle_new(self, C_("cards", "Faces"), faces));
    gtk_box_append(shortcuts, cards_toggle_new(self, C_("cards", "Broadway"), broadway));
    refresh(self);
    return GTK_WIDGET(self);
}

static GtkWidget *holding_toggle_new(CrdSetPicker *self, const char *label, CrdHolding holding)
{
    CrdCombo combos[CRD_N_COMBOS];
    const int length = crd_holding_combos(&holding, self->deck, combos);
    return toggle_new(self, label, combos, length);
}

/* The same twelve buttons serve every type, so that the popover keeps its size. */
static void show_suits(CrdSetPicker *self, CrdType type)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    for (int i = 0; i < CRD_MOST_COMBOS_IN_TYPE; i++) {
        const Toggle *toggle = &g_array_index(self->toggles, Toggle, self->first_suited_toggle + i);
        gtk_widget_set_child_visible(toggle->button, i < combos.length);
        if (i >= combos.length)
            continue;
        g_autofree char *label = crd_write_card_symbols(crd_combo_cards(combos.combos[i]));
        gtk_button_set_label(GTK_BUTTON(toggle->button), label);
        g_array_index(toggle->members, CrdCombo, 0) = combos.combos[i];
    }
    refresh(self);
}

static void on_type_clicked(CrdSetPicker *self, GtkWidget *button)
{
    show_suits(self, crd_combo_type(g_array_index(toggle_of(self, button)->members, CrdCombo, 0)));
}

GtkWidget *crd_set_picker_new_of_hands(const CrdComboSet *combos, CrdDeck deck)
{
    enum { SUITS_ACROSS = 2 };
    CrdSetPicker *self = g_object_new(CRD_TYPE_SET_PICKER, NULL);
    self->deck = deck;
    self->picked = *combos;

    GtkGrid *grid = GTK_GRID(add_grid(self));
    for (int type = 0; type < CRD_N_TYPES; type++) {
        if (!crd_type_in_deck(type, deck))
            continue;
        GtkWidget *button =
            holding_toggle_new(self, crd_type_name(type).text, (CrdHolding){CRD_BY_TYPE, type});
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_type_clicked), self);
        gtk_grid_attach(grid, button, type % CRD_N_RANKS, type / CRD_N_RANKS, 1, 1);
    }

    GtkBox *shortcuts = add_shortcuts(self, true);
    for (int kind = 0; kind < CRD_N_KINDS; kind++) {
        const CrdHolding holding = {CRD_BY_KIND, kind};
        gtk_box_append(shortcuts,
                       holding_toggle_new(self, crd_holding_label(&holding).text, holding));
    }

    self->suits = add_grid(shortcuts);
    gtk_widget_set_margin_top(self->suits, 8);
    self->first_suited_toggle = self->toggles->len;
    for (int i = 0; i < CRD_MOST_COMBOS_IN_TYPE; i++)
        gtk_grid_attach(GTK_GRID(self->suits), toggle_new(self, "", &(CrdCombo){0}, 1),
                        i % SUITS_ACROSS, i / SUITS_ACROSS, 1, 1);

    int last = CRD_N_COMBOS - 1;
    while (last > 0 && !combos->has[last])
        last--;
    show_suits(self, crd_type_in_deck(crd_combo_type(last), deck) ? crd_combo_type(last) : 0);
    return GTK_WIDGET(self);
}

void crd_set_picker_fill(CrdSetPicker *self, CrdTest *test)
{
    if (self->suits) {
        *test->combos = self->picked;
        return;
    }
    test->cards = 0;
    for (int card = 0; card < CRD_N_CARDS; card++)
        test->cards |= self->picked.has[card] ? crd_card_bit(card) : 0;
}
