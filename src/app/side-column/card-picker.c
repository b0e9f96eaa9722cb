#include "app/side-column/card-picker.h"

#include "app/widgets/widget.h"
#include "charts/card-face.h"
#include "words/card-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { GAP = 2, LEAST_WIDTH = 20, LEAST_HEIGHT = 23, TALLEST = 44 };

struct _CrdCardPicker {
    CrdPainted parent_instance;
    GtkWidget *buttons[CRD_N_CARDS];
    CrdRole roles[CRD_N_CARDS];
    CrdDeck deck;
    CrdCard last_focused;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(CrdCardPicker, crd_card_picker, CRD_TYPE_PAINTED)

static CrdCard card_of(CrdCardPicker *self, const GtkWidget *button)
{
    CrdCard card = 0;
    while (self->buttons[card] != button)
        card++;
    return card;
}

static CrdRect place_of(CrdCardPicker *self, CrdCard card)
{
    const CrdRect all = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                         gtk_widget_get_height(GTK_WIDGET(self))};
    const CrdRect cell =
        crd_rect_cell(all, CRD_N_SUITS, crd_count_bits(crd_deck_ranks(self->deck)),
                      crd_card_suit(card), CRD_ACE - (int)crd_card_rank(card), GAP);
    return (CrdRect){(int)cell.x, (int)cell.y, (int)(cell.x + cell.width) - (int)cell.x,
                     (int)(cell.y + cell.height) - (int)cell.y};
}

void crd_strike_card(const CrdCanvas *canvas, CrdRect box)
{
    crd_canvas_line(canvas,
                    (CrdRect){box.x + 3, box.y + box.height - 3, box.width - 6, 6 - box.height},
                    1.4, canvas->theme.blocked);
}

/* The slots and the chips say where a used card lies. Not every dead one fits there. */
static void draw_face(const CrdCanvas *canvas, CrdCard card, CrdRole role, CrdRect box,
                      double index_width)
{
    const CrdTheme *theme = &canvas->theme;
    const bool used = role != CRD_ROLE_NONE;
    crd_canvas_fill(canvas, box, 4, used ? crd_empty_slot_color(theme) : theme->card);
    /* Cards differ in width by a pixel, and their indexes must not. */
    const CrdRect index = crd_rect_inset(box, (box.width - index_width) / 2,
                                         MAX(0, box.height - 1.2 * index_width) / 2);
    crd_draw_card_index(canvas, card, index,
                        used ? crd_color_mix(theme->dim_text, crd_empty_slot_color(theme), 0.4)
                             : theme->suits[crd_card_suit(card)]);
    if (role == CRD_ROLE_DEAD)
        crd_strike_card(canvas, box);
}

static void draw_faces(GtkWidget *widget, const CrdCanvas *canvas)
{
    CrdCardPicker *self = CRD_CARD_PICKER(widget);
    const double index_width = place_of(self, crd_card(CRD_ACE, CRD_SPADES)).width;
    for (CrdCardSet rest = crd_deck_cards(self->deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        draw_face(canvas, card, self->roles[card], place_of(self, card), index_width);
    }
}

static void crd_card_picker_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = across ? CRD_N_RANKS * (LEAST_WIDTH + GAP) : CRD_N_SUITS * (LEAST_HEIGHT + GAP);
    *natural =
        across ? *minimum
               : CRD_N_SUITS * (CLAMP(for_size / (CRD_N_RANKS + 4), LEAST_HEIGHT, TALLEST) + GAP);
}

static void crd_card_picker_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdCardPicker *self = CRD_CARD_PICKER(widget);
    for (CrdCardSet rest = crd_deck_cards(self->deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        crd_painted_place_button(self->buttons[card], place_of(self, card));
    }
}

/* The deck is one stop for Tab; the arrow keys move inside it. */
static gboolean crd_card_picker_focus(GtkWidget *widget, GtkDirectionType direction)
{
    CrdCardPicker *self = CRD_CARD_PICKER(widget);
    GtkWidget *focus = gtk_widget_get_focus_child(widget);
    if (!focus)
        return gtk_widget_grab_focus(self->buttons[self->last_focused]);
    self->last_focused = card_of(self, focus);
    return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD &&
           GTK_WIDGET_CLASS(crd_card_picker_parent_class)->focus(widget, direction);
}

static void on_clicked(CrdCardPicker *self, GtkWidget *button)
{
    g_signal_emit(self, picked_signal, 0, card_of(self, button), FALSE);
}

/* A mouse picks on the press, as on the charts. A finger may be about to scroll, so it is left to
 * the button. */
static void on_pressed(GtkGestureSingle *click, int n_presses, double x, double y,
                       CrdCardPicker *self)
{
    GtkWidget *button = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    if (!GTK_IS_BUTTON(button) || gtk_gesture_single_get_current_sequence(click))
        return;
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(button);
    g_signal_emit(self, picked_signal, 0, card_of(self, button),
                  gtk_gesture_single_get_button(click) == GDK_BUTTON_SECONDARY);
}

static void watch_presses(CrdCardPicker *self, guint mouse_button)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", mouse_button,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}

static gboolean on_delete_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    GtkWidget *button = gtk_widget_get_focus_child(widget);
    if (button)
        g_signal_emit(widget, picked_signal, 0, card_of(CRD_CARD_PICKER(widget), button), TRUE);
    return button != NULL;
}

static void crd_card_picker_class_init(CrdCardPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.draw = draw_faces;
    widget_class->measure = crd_card_picker_measure;
    widget_class->size_allocate = crd_card_picker_size_allocate;
    widget_class->focus = crd_card_picker_focus;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
    picked_signal = g_signal_new("picked", CRD_TYPE_CARD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void crd_card_picker_init(CrdCardPicker *self)
{
    self->last_focused = crd_card(CRD_ACE, CRD_SPADES);
    for (int i = 0; i < CRD_N_CARDS; i++) {
        const CrdCard card = crd_card(CRD_ACE - i % CRD_N_RANKS, i / CRD_N_RANKS);
        g_autofree char *name = crd_card_in_words(card);
        self->buttons[card] = crd_painted_add_button(GTK_WIDGET(self), G_CALLBACK(on_clicked));
        crd_widget_set_name(self->buttons[card], name);
        self->roles[card] = CRD_ROLE_NONE;
    }
    watch_presses(self, GDK_BUTTON_PRIMARY);
    watch_presses(self, GDK_BUTTON_SECONDARY);
}

static char *role_in_words(const CrdScenario *scenario, CrdRole role)
{
    switch (role) {
    case CRD_ROLE_NONE:
        return g_strdup("");
    case CRD_ROLE_HERO:
        return g_strdup(C_("card", "One of your cards"));
    case CRD_ROLE_BOARD:
        return g_strdup(C_("card", "On the board"));
    case CRD_ROLE_DEAD:
        return g_strdup(C_("card", "Dead"));
    default:
        /* TRANSLATORS: %s is a seat's name, such as “Opponent”. */
        return g_strdup_printf(C_("card", "In a hand: %s"),
                               crd_seat_title(scenario, (CrdSeat)role).text);
    }
}

void crd_card_picker_show(CrdCardPicker *self, const CrdScenario *scenario)
{
    if (self->deck != scenario->deck) {
        self->deck = scenario->deck;
        self->last_focused = crd_card(CRD_ACE, CRD_SPADES);
        crd_painted_discard(GTK_WIDGET(self));
    }
    for (int card = 0; card < CRD_N_CARDS; card++) {
        const CrdRole role = crd_scenario_role_of(scenario, card);
        gtk_widget_set_visible(self->buttons[card],
                               crd_cards_have(crd_deck_cards(self->deck), card));
        /* A seat may have been renamed. */
        if (role == self->roles[card] && role >= CRD_ROLE_BOARD)
            continue;
        GtkAccessible *button = GTK_ACCESSIBLE(self->buttons[card]);
        g_autofree char *description = role_in_words(scenario, role);
        crd_widget_set_description(button, description);
        if (role == self->roles[card])
            continue;
        self->roles[card] = role;
        crd_widget_set_pressed(button, role != CRD_ROLE_NONE);
        crd_painted_discard(GTK_WIDGET(self));
    }
    crd_painted_draw_ahead(GTK_WIDGET(self));
}
