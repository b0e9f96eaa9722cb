#include "app/side-column/seat-chips.h"

#include "app/chart/screen.h"
#include "app/compat/compat.h"
#include "app/side-column/chip-layout.h"
#include "app/side-column/seat-actions.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"
#include "notation/card-text.h"
#include "words/glossary.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { LEAST_WIDTH = 200 };

struct _CrdSeatChips {
    CrdPainted parent_instance;
    GtkWidget *buttons[CRD_MAX_SEATS];
    GtkWidget *arrows[CRD_MAX_SEATS];
    GtkWidget *plus;
    GtkWidget *menu; /* the last that was opened, or NULL */
    CrdChips chips;
};

G_DEFINE_FINAL_TYPE(CrdSeatChips, crd_seat_chips, CRD_TYPE_PAINTED)

static GtkWidget *trailer_of(CrdSeatChips *self)
{
    return gtk_widget_get_next_sibling(self->plus);
}

static CrdChipLayout lay_out(CrdSeatChips *self, int width)
{
    int least = 0;
    int wanted = 0;
    gtk_widget_measure(trailer_of(self), GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL,
                       NULL);
    const CrdCanvas canvas = crd_screen_canvas(GTK_WIDGET(self), 1);
    return crd_lay_out_chips(
        &canvas, &self->chips,
        (CrdChipRoom){width, least, wanted, crd_screen_text_zoom(GTK_WIDGET(self))});
}

static void draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    CrdSeatChips *self = CRD_SEAT_CHIPS(widget);
    const CrdChipLayout layout = lay_out(self, gtk_widget_get_width(widget));
    crd_draw_chips(canvas, &self->chips, &layout);
}

static void crd_seat_chips_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    *minimum = LEAST_WIDTH;
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        const CrdRect last =
            lay_out(CRD_SEAT_CHIPS(widget), for_size < 0 ? G_MAXINT16 : for_size).trailer;
        *minimum = (int)(last.y + last.height);
    }
    *natural = *minimum;
}

static void crd_seat_chips_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdSeatChips *self = CRD_SEAT_CHIPS(widget);
    const CrdChipLayout layout = lay_out(self, width);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        CrdRect name = layout.chips[seat];
        crd_rect_cut_right(&name, layout.arrows[seat].width);
        crd_painted_place_button(self->buttons[seat], name);
        crd_painted_place_button(self->arrows[seat], layout.arrows[seat]);
    }
    crd_painted_place_button(self->plus, layout.plus);
    crd_painted_place_button(trailer_of(self), layout.trailer);
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
}

/* −1 for a widget that is no part of a chip. */
static int seat_of(CrdSeatChips *self, const GtkWidget *button)
{
    int seat = self->chips.length - 1;
    while (seat >= 0 && self->buttons[seat] != button && self->arrows[seat] != button)
        seat--;
    return seat;
}

static gboolean open_menu(CrdSeatChips *self, GtkWidget *button)
{
    const int seat = seat_of(self, button);
    if (seat < 0)
        return FALSE;
    const CrdRect chip = lay_out(self, gtk_widget_get_width(GTK_WIDGET(self))).chips[seat];
    g_autoptr(GMenuModel) model = crd_seat_menu_new(seat, self->chips.each[seat].folded);
    g_clear_pointer(&self->menu, crd_compat_unparent);
    self->menu = gtk_popover_menu_new_from_model(model);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    gtk_popover_set_pointing_to(
        GTK_POPOVER(self->menu),
        &(GdkRectangle){(int)chip.x, (int)chip.y, (int)chip.width, (int)chip.height});
    gtk_popover_popup(GTK_POPOVER(self->menu));
    return TRUE;
}

static void on_chip_clicked(CrdSeatChips *self, GtkWidget *button)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.seat", "i", seat_of(self, button));
}

static void on_plus_clicked(CrdSeatChips *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.add-seat", NULL);
}

static void on_secondary_press(CrdSeatChips *self, int n_presses, double x, double y)
{
    open_menu(self, gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT));
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    return open_menu(CRD_SEAT_CHIPS(widget), gtk_widget_get_focus_child(widget));
}

/* A chip may have room for only its number. */
static gboolean crd_seat_chips_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip)
{
    CrdSeatChips *self = CRD_SEAT_CHIPS(widget);
    const int seat = seat_of(self, gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT));
    if (seat < 0)
        return FALSE;
    const CrdChip *chip = &self->chips.each[seat];
    g_autofree char *meaning =
        crd_gloss_explanation(crd_gloss_for_key(chip->folded ? "folded" : "seat"));
    g_autofree char *text = g_strconcat(chip->title, "\n", meaning, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void crd_seat_chips_unmap(GtkWidget *widget)
{
    crd_focus_close_popover_in(widget);
    GTK_WIDGET_CLASS(crd_seat_chips_parent_class)->unmap(widget);
}

static void crd_seat_chips_class_init(CrdSeatChipsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.draw = draw;
    widget_class->measure = crd_seat_chips_measure;
    widget_class->size_allocate = crd_seat_chips_size_allocate;
    widget_class->query_tooltip = crd_seat_chips_query_tooltip;
    widget_class->unmap = crd_seat_chips_unmap;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void crd_seat_chips_init(CrdSeatChips *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        self->buttons[seat] = crd_painted_add_button(widget, G_CALLBACK(on_chip_clicked));
        self->arrows[seat] = crd_painted_add_button(widget, G_CALLBACK(open_menu));
    }
    self->plus = crd_painted_add_button(widget, G_CALLBACK(on_plus_clicked));
    crd_widget_set_name(self->plus, _("Add a Seat"));
    gtk_widget_set_tooltip_text(self->plus, _("Add a Seat"));
    gtk_widget_set_has_tooltip(widget, TRUE);

    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_secondary_press), self);
    gtk_widget_add_controller(widget, click);
}

static void describe_chip(CrdSeatChips *self, CrdSeat seat)
{
    const CrdChip *chip = &self->chips.each[seat];
    /* TRANSLATORS: %s is a seat's name, such as “Opponent”. */
    g_autofree char *menu = g_strdup_printf(_("%s: Menu"), chip->title);
    g_autofree char *cards = crd_write_card_symbols(chip->cards);
    g_autofree char *state = g_strjoin(" ", chip->folded ? _("Folded") : "", cards, NULL);
    crd_widget_set_name(self->buttons[seat], chip->title);
    crd_widget_set_description(self->buttons[seat], g_strstrip(state));
    crd_widget_set_pressed(self->buttons[seat], seat == self->chips.in_view);
    crd_widget_set_name(self->arrows[seat], menu);
}

/* The focus must not rest on a button that goes. */
static void keep_focus(CrdSeatChips *self, const CrdChips *chips)
{
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
    if (focus == self->plus ? chips->length == CRD_MAX_SEATS
                            : seat_of(self, focus) >= chips->length)
        gtk_widget_grab_focus(self->buttons[MIN((int)chips->in_view, self->chips.length - 1)]);
}

void crd_seat_chips_show(CrdSeatChips *self, const CrdScenario *scenario, const CrdSlots *slots)
{
    const CrdChips *old = &self->chips;
    CrdChips chips = {scenario->n_seats, .in_view = slots->seat_in_view, .in_slots = slots->seat};
    bool alike = chips.length == old->length && chips.in_view == old->in_view &&
                 chips.in_slots == old->in_slots;
    for (CrdSeat seat = 0; (int)seat < chips.length; seat++) {
        CrdChip *chip = &chips.each[seat];
        g_strlcpy(chip->title, crd_seat_title(scenario, seat).text, sizeof chip->title);
        chip->cards = scenario->players[seat].cards;
        chip->folded = scenario->players[seat].folded;
        alike = alike && g_str_equal(chip->title, old->each[seat].title) &&
                chip->folded == old->each[seat].folded &&
                (seat == chips.in_slots || chip->cards == old->each[seat].cards);
    }
    /* An open menu is for a seat by its number. */
    if (self->menu && chips.length != old->length)
        crd_compat_popdown(GTK_POPOVER(self->menu));
    keep_focus(self, &chips);
    self->chips = chips;
    for (CrdSeat seat = 0; (int)seat < CRD_MAX_SEATS; seat++) {
        const bool exists = (int)seat < chips.length;
        gtk_widget_set_visible(self->buttons[seat], exists);
        gtk_widget_set_visible(self->arrows[seat], exists);
        if (exists && (!alike || seat == chips.in_slots))
            describe_chip(self, seat);
    }
    if (!alike) {
        crd_painted_discard(GTK_WIDGET(self));
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
}
