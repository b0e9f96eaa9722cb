#include "app/side-column/card-picker.h"

#include "app/chart/screen.h"
#include "app/widgets/widget.h"
#include "charts/card-face.h"

#include <glib/gi18n.h>

enum { GAP = 2, LEAST_WIDTH = 20, LEAST_HEIGHT = 26, TALLEST = 44 };

struct _CrdCardPicker {
    GtkWidget parent_instance;
    GtkWidget *buttons[CRD_N_CARDS];
    CrdRole roles[CRD_N_CARDS];
    CrdDeck deck;
    CrdCard last_focused;
    GskRenderNode *faces; /* NULL when they must be drawn again */
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(CrdCardPicker, crd_card_picker, GTK_TYPE_WIDGET)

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

/* Each role differs in more than colour: filled, ringed or struck. */
static void draw_face(const CrdCanvas *canvas, CrdCard card, CrdRole role, CrdRect box,
                      double index_width)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor green = theme->suits[CRD_CLUBS];
    const CrdColor suit = theme->suits[crd_card_suit(card)];
    const CrdColor fills[] = {
        theme->tones[CRD_TONE_ACCENT], [CRD_ROLE_BOARD] = crd_color_mix(theme->card, green, 0.18),
        theme->base, theme->card};
    const CrdColor inks[] = {theme->on_tone, [CRD_ROLE_BOARD] = suit, theme->dim_text, suit};
    crd_canvas_fill(canvas, box, 4, fills[role]);
    if (role == CRD_ROLE_BOARD)
        crd_canvas_outline(canvas, box, 4, 2, green);
    /* Cards differ in width by a pixel, and their indexes must not. */
    const CrdRect index = crd_rect_inset(box, (box.width - index_width) / 2,
                                         MAX(0, box.height - 1.2 * index_width) / 2);
    crd_draw_card_index(canvas, card, index, inks[role]);
    if (role == CRD_ROLE_DEAD)
        crd_canvas_line(canvas,
                        (CrdRect){box.x + 3, box.y + box.height - 3, box.width - 6, 6 - box.height},
                        1.4, theme->blocked);
}

static void discard_faces(GtkWidget *widget)
{
    g_clear_pointer(&CRD_CARD_PICKER(widget)->faces, gsk_render_node_unref);
    gtk_widget_queue_draw(widget);
}

static void draw_faces(CrdCardPicker *self)
{
    CrdCanvas canvas = crd_screen_canvas(GTK_WIDGET(self), 1);
    const double index_width = place_of(self, crd_card(CRD_ACE, CRD_SPADES)).width;
    crd_screen_begin(GTK_WIDGET(self), &canvas);
    for (CrdCardSet rest = crd_deck_cards(self->deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        draw_face(&canvas, card, self->roles[card], place_of(self, card), index_width);
    }
    self->faces = crd_screen_end(GTK_WIDGET(self), &canvas);
}

static void crd_card_picker_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CrdCardPicker *self = CRD_CARD_PICKER(widget);
    if (!self->faces)
        draw_faces(self);
    gtk_snapshot_append_node(snapshot, self->faces);
    GTK_WIDGET_CLASS(crd_card_picker_parent_class)->snapshot(widget, snapshot);
}

static void crd_card_picker_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = across ? CRD_N_RANKS * (LEAST_WIDTH + GAP) : CRD_N_SUITS * (LEAST_HEIGHT + GAP);
    *natural =
        across ? *minimum
               : CRD_N_SUITS * (CLAMP(for_size / (CRD_N_RANKS + 2), LEAST_HEIGHT, TALLEST) + GAP);
}

static void crd_card_picker_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdCardPicker *self = CRD_CARD_PICKER(widget);
    if (!crd_screen_picture_fits(widget, self->faces))
        g_clear_pointer(&self->faces, gsk_render_node_unref);
    for (CrdCardSet rest = crd_deck_cards(self->deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        const CrdRect place = place_of(self, card);
        crd_widget_place(
            self->buttons[card],
            &(GtkAllocation){(int)place.x, (int)place.y, (int)place.width, (int)place.height});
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

static void crd_card_picker_dispose(GObject *object)
{
    g_clear_pointer(&CRD_CARD_PICKER(object)->faces, gsk_render_node_unref);
    crd_widget_dispose(object);
}

static void crd_card_picker_class_init(CrdCardPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_card_picker_dispose;
    widget_class->get_request_mode = crd_widget_height_for_width;
    widget_class->measure = crd_card_picker_measure;
    widget_class->size_allocate = crd_card_picker_size_allocate;
    widget_class->snapshot = crd_card_picker_snapshot;
    widget_class->focus = crd_card_picker_focus;
    gtk_widget_class_set_css_name(widget_class, "cardpicker");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
    picked_signal = g_signal_new("picked", CRD_TYPE_CARD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static GtkWidget *button_new(CrdCardPicker *self, CrdCard card)
{
    static const char *const ranks[CRD_N_RANKS] = {
        N_("Two"),  N_("Three"), N_("Four"), N_("Five"),  N_("Six"),  N_("Seven"), N_("Eight"),
        N_("Nine"), N_("Ten"),   N_("Jack"), N_("Queen"), N_("King"), N_("Ace")};
    /* TRANSLATORS: %s is the name of a rank, such as “Queen”. */
    static const char *const suits[CRD_N_SUITS] = {N_("%s of spades"), N_("%s of hearts"),
                                                   N_("%s of diamonds"), N_("%s of clubs")};
    g_autofree char *name =
        g_strdup_printf(_(suits[crd_card_suit(card)]), _(ranks[crd_card_rank(card)]));
    GtkWidget *button = gtk_button_new();
    crd_widget_set_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_widget_set_parent(button, GTK_WIDGET(self));
    return button;
}

static void crd_card_picker_init(CrdCardPicker *self)
{
    self->last_focused = crd_card(CRD_ACE, CRD_SPADES);
    for (int i = 0; i < CRD_N_CARDS; i++) {
        const CrdCard card = crd_card(CRD_ACE - i % CRD_N_RANKS, i / CRD_N_RANKS);
        self->buttons[card] = button_new(self, card);
        self->roles[card] = CRD_ROLE_NONE;
    }
    watch_presses(self, GDK_BUTTON_PRIMARY);
    watch_presses(self, GDK_BUTTON_SECONDARY);
    crd_screen_watch(GTK_WIDGET(self), discard_faces);
}

void crd_card_picker_show(CrdCardPicker *self, const CrdScenario *scenario)
{
    static const char *const descriptions[CRD_N_ROLES] = {
        NC_("card", "One of your cards"), [CRD_ROLE_BOARD] = NC_("card", "On the board"),
        NC_("card", "Dead")};
    if (self->deck != scenario->deck) {
        self->deck = scenario->deck;
        self->last_focused = crd_card(CRD_ACE, CRD_SPADES);
        discard_faces(GTK_WIDGET(self));
    }
    for (int card = 0; card < CRD_N_CARDS; card++) {
        const CrdRole role = crd_scenario_role_of(scenario, card);
        gtk_widget_set_visible(self->buttons[card],
                               crd_cards_have(crd_deck_cards(self->deck), card));
        if (role == self->roles[card])
            continue;
        self->roles[card] = role;
        GtkAccessible *button = GTK_ACCESSIBLE(self->buttons[card]);
        gtk_accessible_update_property(
            button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
            role == CRD_ROLE_NONE ? "" : g_dpgettext2(NULL, "card", descriptions[role]), -1);
        gtk_accessible_update_state(button, GTK_ACCESSIBLE_STATE_PRESSED,
                                    role == CRD_ROLE_NONE ? GTK_ACCESSIBLE_TRISTATE_FALSE
                                                          : GTK_ACCESSIBLE_TRISTATE_TRUE,
                                    -1);
        discard_faces(GTK_WIDGET(self));
    }
    /* Now, while the worker counts, and not in the frame that waits for its report. */
    if (!self->faces && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        gtk_widget_get_width(GTK_WIDGET(self)) > 0)
        draw_faces(self);
}
