#include "app/side-column/slot-row.h"

#include "app/chart/screen.h"
#include "app/side-column/card-picker.h"
#include "app/side-column/seat-label.h"
#include "app/widgets/widget.h"
#include "charts/card-face.h"
#include "notation/card-text.h"
#include "notation/scenario-names.h"
#include "words/card-words.h"
#include "words/glossary.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* The dead cards have the room of two, and as many as fit there lie in it as small ones. */
enum { CARDS_ACROSS = CRD_SLOT_DEAD + 2, MOST_DEAD_SHOWN = 11 };
enum { N_BUTTONS = CRD_SLOT_DEAD + 1 + MOST_DEAD_SHOWN };
enum { GAP = 2, GROUP_GAP = 7, N_GROUPS = 5, NARROWEST = 22, WIDEST = 56 };
enum { SMALL_WIDTH = 24, SMALL_HEIGHT = 15, CAPTION_SIZE = 12, CAPTION_HEIGHT = 17 };
enum { ALL_GAPS = (N_GROUPS - 1) * GROUP_GAP + (CARDS_ACROSS - N_GROUPS) * GAP };

struct _CrdSlotRow {
    CrdPainted parent_instance;
    GtkWidget *buttons[N_BUTTONS]; /* the slots', and then the dead cards' */
    CrdSlots slots;
    CrdCardSet aside;
    CrdCardSet dead;
    char *title; /* the seat's */
};

typedef struct {
    CrdRect places[N_BUTTONS]; /* empty for a dead card that is not shown */
    CrdRect dead_room;
    int n_hidden;
} Layout;

static guint aimed_signal;
static guint returned_signal;

G_DEFINE_FINAL_TYPE(CrdSlotRow, crd_slot_row, CRD_TYPE_PAINTED)

/* None for an empty slot. */
static CrdCardSet card_under(CrdSlotRow *self, int button)
{
    if (button <= CRD_SLOT_DEAD)
        return button < CRD_SLOT_DEAD ? self->slots.cards[button] : 0;
    CrdCard dead[CRD_N_CARDS];
    const int index = button - CRD_SLOT_DEAD - 1;
    return index < crd_cards_list(self->dead, dead) ? crd_card_bit(dead[index]) : 0;
}

static CrdRect first_place(GtkWidget *widget, int width)
{
    const int card_width = CLAMP((width - ALL_GAPS) / CARDS_ACROSS, NARROWEST, WIDEST);
    return (CrdRect){0, ceil(CAPTION_HEIGHT * crd_screen_text_zoom(widget)), card_width,
                     ceil(card_width / crd_cards_aspect(1))};
}

/* The last cell stays empty, as the slot. */
static void lay_out_dead(Layout *layout, int n_dead)
{
    const CrdRect room = layout->dead_room;
    int n_rows = 1;
    int n_columns = 2;
    while (n_rows * n_columns <= n_dead) {
        const bool row_fits = (n_rows + 1) * (SMALL_HEIGHT + GAP) <= room.height + GAP;
        const bool column_fits = (n_columns + 1) * (SMALL_WIDTH + GAP) <= room.width + GAP;
        if (n_rows == 1 || (row_fits && (n_rows < n_columns || !column_fits)))
            n_rows++;
        else if (column_fits)
            n_columns++;
        else
            break;
    }
    const int n_shown = MIN(n_dead, MIN(n_rows * n_columns - 1, MOST_DEAD_SHOWN));
    for (int i = 0; i < n_shown; i++)
        layout->places[CRD_SLOT_DEAD + 1 + i] =
            crd_rect_cell(room, n_rows, n_columns, i / n_columns, i % n_columns, GAP);
    layout->places[CRD_SLOT_DEAD] =
        crd_rect_cell(room, n_rows, n_columns, n_rows - 1, n_columns - 1, GAP);
    layout->n_hidden = n_dead - n_shown;
}

static Layout lay_out(CrdSlotRow *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    Layout layout = {0};
    CrdRect place = first_place(GTK_WIDGET(self), width);
    const double spare = floor(MAX(0, width - ALL_GAPS - CARDS_ACROSS * place.width) / N_GROUPS);
    for (int slot = 0; slot < CRD_SLOT_DEAD; slot++) {
        const bool ends_group = slot == CRD_SLOT_BOARD - 1 || slot >= CRD_SLOT_BOARD + CRD_FLOP - 1;
        layout.places[slot] = place;
        place.x += place.width + (ends_group ? GROUP_GAP + spare : GAP);
    }
    place.width = 2 * place.width + GAP;
    place.x = width - place.width;
    layout.dead_room = place;
    lay_out_dead(&layout, crd_count_bits(self->dead));
    return layout;
}

static void draw_caption(GtkWidget *widget, const CrdCanvas *canvas, const char *text, CrdRect from,
                         CrdRect to)
{
    /* A word may be a little wider than its card. */
    const double width = to.x + to.width - from.x + GROUP_GAP;
    const double x = MIN(from.x - GROUP_GAP / 2.0, gtk_widget_get_width(widget) - width);
    const CrdRect box = {x, 0, width, from.y - GAP};
    crd_canvas_text(canvas, text, box,
                    (CrdTextStyle){CAPTION_SIZE * crd_screen_text_zoom(widget), false,
                                   canvas->theme.dim_text, CRD_ALIGN_CENTER});
}

static void draw_captions(CrdSlotRow *self, const CrdCanvas *canvas, const Layout *layout)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const CrdRect *board = &layout->places[CRD_SLOT_BOARD];
    const double size = CAPTION_SIZE * crd_screen_text_zoom(widget);
    /* A long name may reach over the first card of the flop. */
    const CrdRect room = {0, 0, board->x + board->width - GROUP_GAP, board->y - GAP};
    crd_draw_seat_label(canvas, &(CrdSeatLabel){self->slots.seat, self->title, .size = size}, room);
    draw_caption(widget, canvas, crd_street_title(CRD_FLOP), board[0], board[CRD_FLOP - 1]);
    for (CrdStreet street = CRD_TURN; street <= CRD_RIVER; street++)
        draw_caption(widget, canvas, crd_street_title(street), board[street - 1],
                     board[street - 1]);
    const CrdRect dead = self->dead ? layout->dead_room : layout->places[CRD_SLOT_DEAD];
    draw_caption(widget, canvas, C_("card", "Dead"), dead, dead);
}

static void draw_empty_slot(const CrdCanvas *canvas, CrdRect place, bool is_target)
{
    const CrdTheme *theme = &canvas->theme;
    const double radius = MAX(3, place.height / 10);
    crd_canvas_fill(canvas, place, radius, crd_empty_slot_color(theme));
    crd_canvas_outline(canvas, place, radius, is_target ? 2 : 1,
                       is_target ? theme->tones[CRD_TONE_ACCENT] : theme->card_edge);
}

static void draw_card(const CrdCanvas *canvas, CrdCard card, CrdRect place, bool dimmed)
{
    if (place.height > place.width * 1.25) {
        crd_draw_cards(canvas, crd_card_bit(card), place, dimmed);
        return;
    }
    crd_canvas_fill(canvas, place, 3, canvas->theme.card);
    crd_canvas_outline(canvas, place, 3, 1, canvas->theme.card_edge);
    crd_draw_card_index(canvas, card, crd_rect_inset(place, 1, -1),
                        canvas->theme.suits[crd_card_suit(card)]);
}

static void draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    CrdSlotRow *self = CRD_SLOT_ROW(widget);
    const Layout layout = lay_out(self);
    draw_captions(self, canvas, &layout);
    for (int i = 0; i < N_BUTTONS && layout.places[i].width > 0; i++) {
        const CrdCardSet card = card_under(self, i);
        if (card)
            draw_card(canvas, crd_lowest_bit(card), layout.places[i], (card & self->aside) != 0);
        else
            draw_empty_slot(canvas, layout.places[i], i == self->slots.target);
    }
    /* Alone and at full size, it could pass for a sixth card of the board. */
    if (crd_count_bits(self->dead) == 1)
        crd_strike_card(canvas, layout.places[CRD_SLOT_DEAD + 1]);
    if (layout.n_hidden > 0)
        crd_canvas_text(canvas, crd_figure("+%d", layout.n_hidden).text,
                        crd_rect_inset(layout.places[CRD_SLOT_DEAD], 2, 0),
                        (CrdTextStyle){10, true, canvas->theme.text, CRD_ALIGN_CENTER});
}

static void crd_slot_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
    const CrdRect place = first_place(widget, for_size);
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? CARDS_ACROSS * NARROWEST + ALL_GAPS
                                                         : (int)(place.y + place.height);
    *natural = *minimum;
}

static void crd_slot_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdSlotRow *self = CRD_SLOT_ROW(widget);
    const Layout layout = lay_out(self);
    for (int i = 0; i < N_BUTTONS; i++)
        crd_painted_place_button(self->buttons[i], layout.places[i]);
}

/* N_BUTTONS for any other widget. */
static int index_of(CrdSlotRow *self, const GtkWidget *button)
{
    int index = 0;
    while (index < N_BUTTONS && self->buttons[index] != button)
        index++;
    return index;
}

/* The row is one stop for Tab, at the target; the arrow keys move inside it. */
static gboolean crd_slot_row_focus(GtkWidget *widget, GtkDirectionType direction)
{
    CrdSlotRow *self = CRD_SLOT_ROW(widget);
    if (!gtk_widget_get_focus_child(widget))
        return gtk_widget_grab_focus(self->buttons[self->slots.target]);
    return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD &&
           GTK_WIDGET_CLASS(crd_slot_row_parent_class)->focus(widget, direction);
}

static char *advice_for(CrdSlotRow *self, int index)
{
    const CrdCardSet card = card_under(self, index);
    if (card)
        return g_strdup(
            card & self->aside
                ? _("Set aside: it is back in the deck for the count. Click to return it")
                : _("Click to return it to the deck"));
    if (index != CRD_SLOT_DEAD)
        return g_strdup(_("Click here, then on a card of the deck"));
    g_autofree char *dead = crd_write_card_symbols(self->dead);
    return g_strjoin(self->dead ? "\n" : "", _("A right-click in the deck puts one here"), dead,
                     NULL);
}

static char *explain_slot(int index)
{
    const char *key = index < CRD_SLOT_BOARD ? "hole-cards" : "dead";
    if (index >= CRD_SLOT_BOARD && index < CRD_SLOT_DEAD)
        key = crd_street_name(MAX(CRD_FLOP, index - CRD_SLOT_BOARD + 1));
    return crd_gloss_explanation(crd_gloss_for_key(key));
}

/* A caption goes with the slot under it. */
static gboolean crd_slot_row_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                           GtkTooltip *tooltip)
{
    CrdSlotRow *self = CRD_SLOT_ROW(widget);
    const double top = first_place(widget, gtk_widget_get_width(widget)).y;
    const int index =
        index_of(self, gtk_widget_pick(widget, x, MAX(y, top + GAP), GTK_PICK_DEFAULT));
    if (index == N_BUTTONS)
        return FALSE;
    g_autofree char *advice = advice_for(self, index);
    g_autofree char *explanation = explain_slot(index);
    g_autofree char *both = g_strconcat(explanation, "\n", advice, NULL);
    gtk_tooltip_set_text(tooltip, y < top ? explanation : both);
    return TRUE;
}

static void on_clicked(CrdSlotRow *self, GtkWidget *button)
{
    const int index = index_of(self, button);
    const CrdCardSet card = card_under(self, index);
    /* A dead card's button may leave with it. */
    if (index > CRD_SLOT_DEAD)
        gtk_widget_grab_focus(self->buttons[CRD_SLOT_DEAD]);
    if (card)
        g_signal_emit(self, returned_signal, 0, crd_lowest_bit(card));
    g_signal_emit(self, aimed_signal, 0, MIN(index, CRD_SLOT_DEAD));
}

static void crd_slot_row_finalize(GObject *object)
{
    g_free(CRD_SLOT_ROW(object)->title);
    G_OBJECT_CLASS(crd_slot_row_parent_class)->finalize(object);
}

static guint signal_new(const char *name)
{
    return g_signal_new(name, CRD_TYPE_SLOT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void crd_slot_row_class_init(CrdSlotRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_slot_row_finalize;
    class->parent_class.draw = draw;
    widget_class->measure = crd_slot_row_measure;
    widget_class->size_allocate = crd_slot_row_size_allocate;
    widget_class->focus = crd_slot_row_focus;
    widget_class->query_tooltip = crd_slot_row_query_tooltip;
    aimed_signal = signal_new("aimed");
    returned_signal = signal_new("returned");
}

static void crd_slot_row_init(CrdSlotRow *self)
{
    for (int i = 0; i < N_BUTTONS; i++)
        self->buttons[i] = crd_painted_add_button(GTK_WIDGET(self), G_CALLBACK(on_clicked));
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

static char *name_of(CrdSlotRow *self, int index)
{
    if (index == CRD_SLOT_DEAD)
        return g_strdup(_("Next dead card"));
    const char *group = self->title;
    int number = index + 1;
    if (index > CRD_SLOT_DEAD) {
        group = C_("card", "Dead");
        number = index - CRD_SLOT_DEAD;
    } else if (index >= CRD_SLOT_BOARD) {
        number = index - CRD_SLOT_BOARD + 1;
        group = crd_street_title(MAX(CRD_FLOP, number));
    }
    /* TRANSLATORS: a slot for a card, such as “Flop: card 2”. */
    return g_strdup_printf(_("%s: card %d"), group, number);
}

static void describe_button(CrdSlotRow *self, int index)
{
    const CrdCardSet card = card_under(self, index);
    g_autofree char *name = name_of(self, index);
    g_autofree char *held = card ? crd_card_in_words(crd_lowest_bit(card)) : g_strdup(_("Empty"));
    g_autofree char *aside = card & self->aside ? g_strdup_printf(_("%s, set aside"), held) : NULL;
    crd_widget_set_name(self->buttons[index], name);
    g_autofree char *explanation = explain_slot(index);
    g_autofree char *description = g_strconcat(aside ? aside : held, "\n", explanation, NULL);
    crd_widget_set_description(self->buttons[index], description);
    crd_widget_set_pressed(self->buttons[index], index == self->slots.target);
}

void crd_slot_row_show(CrdSlotRow *self, const CrdScenario *scenario, const CrdSlots *slots)
{
    const CrdCardSet aside = crd_scenario_set_aside(scenario);
    g_autofree char *title = g_strdup(crd_seat_title(scenario, slots->seat).text);
    if (slots->seat == self->slots.seat && slots->target == self->slots.target &&
        memcmp(slots->cards, self->slots.cards, sizeof slots->cards) == 0 && aside == self->aside &&
        scenario->dead == self->dead && g_strcmp0(title, self->title) == 0)
        return;
    if (scenario->dead != self->dead)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->slots = *slots;
    self->aside = aside;
    self->dead = scenario->dead;
    g_free(self->title);
    self->title = g_steal_pointer(&title);
    for (int i = 0; i < N_BUTTONS; i++) {
        const bool exists = i <= CRD_SLOT_DEAD + crd_count_bits(self->dead);
        gtk_widget_set_visible(self->buttons[i], exists);
        if (exists)
            describe_button(self, i);
    }
    crd_painted_discard(GTK_WIDGET(self));
    crd_painted_draw_ahead(GTK_WIDGET(self));
}
