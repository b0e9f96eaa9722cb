/* What the window benchmark clicks. Every step must lead to a new report. */
#include "app/chart/chart-view.h"
#include "app/side-column/card-picker.h"
#include "pages/ask/controls/choice-list.h"
#include "pages/counting/counting-charts.h"
#include "window-bench.h"

/* Unlike xdotool's "click", this does not sleep. */
static const char click[] = "mousedown 1 mouseup 1";

static GPtrArray *widgets_of_type(GtkWidget *root, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    GQueue waiting = G_QUEUE_INIT;
    for (GtkWidget *widget = root; widget; widget = g_queue_pop_head(&waiting)) {
        if (g_type_is_a(G_OBJECT_TYPE(widget), type))
            g_ptr_array_add(found, widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&waiting, child);
    }
    return found;
}

static WindowStep click_button(GtkWidget *window, int index)
{
    g_autoptr(GPtrArray) buttons = widgets_of_type(window, GTK_TYPE_BUTTON);
    return (WindowStep){buttons->pdata[0], .commands = click};
}

/* Takes a card and puts the older one back, by turns, so that the figures keep being new. */
static WindowStep click_card_but(GtkWidget *window, int index, CrdCardSet left_alone)
{
    enum { STRIDE = 19 };
    CrdCard cards[CRD_N_CARDS];
    const int n_cards = crd_cards_list(crd_deck_cards(CRD_DECK_FULL) & ~left_alone, cards);
    g_autoptr(GPtrArray) pickers = widgets_of_type(window, CRD_TYPE_CARD_PICKER);
    const bool takes = index == 0 || index % 2 == 1;
    const int nth = takes ? (index + 1) / 2 : index / 2 - 1;
    const CrdCard card = cards[nth * STRIDE % n_cards];
    /* The buttons stand in a row for each suit, from the ace down. */
    const guint place = crd_card_suit(card) * CRD_N_RANKS + (CRD_ACE - crd_card_rank(card));
    g_autoptr(GPtrArray) buttons = widgets_of_type(pickers->pdata[0], GTK_TYPE_BUTTON);
    return (WindowStep){buttons->pdata[place], .commands = click};
}

static WindowStep click_card(GtkWidget *window, int index)
{
    return click_card_but(window, index, 0);
}

static WindowStep click_card_off_board(GtkWidget *window, int index)
{
    g_autoptr(GPtrArray) views = widgets_of_type(window, CRD_TYPE_CHART_VIEW);
    return click_card_but(window, index,
                          crd_chart_view_get_report(views->pdata[0])->scenario.board.cards);
}

/* Puts each bar in turn into the filter, and takes it out again. */
static WindowStep click_bar(GtkWidget *window, int index)
{
    g_autoptr(GPtrArray) views = widgets_of_type(window, CRD_TYPE_CHART_VIEW);
    g_autoptr(GPtrArray) bars = g_ptr_array_new();
    for (guint i = 0; i < views->len; i++) {
        const CrdChart *chart = crd_chart_view_get_chart(views->pdata[i]);
        for (int k = 0; chart->kind == CRD_CHART_KIND_BARS && k < crd_chart_n_marks(chart); k++)
            g_ptr_array_add(
                bars, crd_chart_view_find_mark(views->pdata[i], crd_chart_mark(chart, k)->key));
    }
    if (bars->len == 0)
        g_error("the page has no bars");
    return (WindowStep){bars->pdata[index / 2 % bars->len], .commands = click};
}

/* Presses on the first cell of the grid, then drags on a cell at a time. */
static WindowStep drag_over_grid(GtkWidget *window, int index)
{
    g_autoptr(GPtrArray) views = widgets_of_type(window, CRD_TYPE_CHART_VIEW);
    guint grid = 0;
    while (!crd_chart_view_is_paintable(views->pdata[grid]))
        grid++;
    const int row = index / CRD_N_RANKS % CRD_N_RANKS;
    const int column = row % 2 == 0 ? index % CRD_N_RANKS : CRD_ACE - index % CRD_N_RANKS;
    const CrdName cell = crd_type_name((CrdType)(row * CRD_N_RANKS + column));
    return (WindowStep){GTK_WIDGET(crd_chart_view_find_mark(views->pdata[grid], cell.text)),
                        .commands = index == 0 ? "mousedown 1" : NULL};
}

/* Opens the chip of the hand that you make, which is not timed, and takes another choice. */
static WindowStep change_chip(GtkWidget *window, int index)
{
    enum { HAND_CHIP = 2, FIRST_CHOICE = 3, N_CHOICES = 8, READING_MS = 200 };
    g_autoptr(GPtrArray) rows = widgets_of_type(window, GTK_TYPE_BUTTON);
    guint first = 0;
    while (!gtk_widget_has_css_class(gtk_widget_get_parent(rows->pdata[first]), "event-chips"))
        first++;
    g_signal_emit_by_name(rows->pdata[first + HAND_CHIP], "clicked");
    g_autoptr(GPtrArray) lists = widgets_of_type(window, CRD_TYPE_CHOICE_LIST);
    while (gtk_widget_get_width(lists->pdata[0]) == 0)
        g_main_context_iteration(NULL, TRUE);
    /* The commands come first, since they lie less deep. */
    g_autoptr(GPtrArray) choices = widgets_of_type(lists->pdata[0], GTK_TYPE_BUTTON);
    guint n_commands = 0;
    while (!gtk_widget_get_ancestor(choices->pdata[n_commands], GTK_TYPE_VIEWPORT))
        n_commands++;
    return (WindowStep){choices->pdata[n_commands + FIRST_CHOICE + index % N_CHOICES], click,
                        READING_MS};
}

/* Goes along a row of Pascal's triangle, each of whose numbers sets n and k. */
static WindowStep click_triangle(GtkWidget *window, int index)
{
    enum { N_NUMBERS = 9, FIRST = 36 };
    g_autoptr(GPtrArray) views = widgets_of_type(window, CRD_TYPE_CHART_VIEW);
    guint view = 0;
    while (!g_str_equal(crd_chart_view_get_chart(views->pdata[view])->id, CRD_CHART_TRIANGLE))
        view++;
    const CrdMark *mark =
        crd_chart_mark(crd_chart_view_get_chart(views->pdata[view]), FIRST + index % N_NUMBERS);
    return (WindowStep){GTK_WIDGET(crd_chart_view_find_mark(views->pdata[view], mark->key)),
                        .commands = click};
}

static const char tight[] = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo";
static const char textured[] = "straighty and flushy and paired";

const WindowCase window_cases[] = {
    {.name = "empty", .step = click_button, .empty = true},
    {.name = "boards-cards", .step = click_card, .page = CRD_PAGE_BOARDS, .filter = textured},
    {.name = "boards-bars", .step = click_bar, .page = CRD_PAGE_BOARDS},
    {.name = "hands-cards", .step = click_card, .page = CRD_PAGE_HANDS, .filter = textured},
    {.name = "hands-paint", .step = drag_over_grid, .page = CRD_PAGE_HANDS, .filter = textured},
    {.name = "hits-cards",
     .step = click_card_off_board,
     .page = CRD_PAGE_HITS,
     .board = "Qh7c2d",
     .opponent = tight},
    {.name = "hits-paint", .step = drag_over_grid, .page = CRD_PAGE_HITS, .board = "Qh7c2d"},
    {.name = "equity-paint", .step = drag_over_grid, .page = CRD_PAGE_EQUITY, .board = "Qh7c2d"},
    {.name = "table-cards",
     .edit_only = true,
     .step = click_card,
     .page = CRD_PAGE_EQUITY,
     .opponent = tight,
     .n_more_seats = 2},
    {.name = "ask-chip", .step = change_chip, .page = CRD_PAGE_ASK, .example = "set-mining"},
    {.name = "counting-marks", .step = click_triangle, .page = CRD_PAGE_COUNTING},
    {.name = "boards-paint",
     .edit_only = true,
     .step = drag_over_grid,
     .page = CRD_PAGE_BOARDS,
     .filter = textured},
};
const int n_window_cases = G_N_ELEMENTS(window_cases);
