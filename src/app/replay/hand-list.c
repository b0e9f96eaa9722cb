#include "app/replay/hand-list.h"

#include "app/replay/row-cards.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "words/hand-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _CrdHandList {
    AdwWindow parent_instance;
    CrdHandHistory *history;
    guint present;
    GArray *listed; /* each row's hand */
    GtkListView *hands;
    GtkLabel *hand_count;
    GtkCheckButton *only_flops;
};

G_DEFINE_FINAL_TYPE(CrdHandList, crd_hand_list, ADW_TYPE_WINDOW)

static GtkWidget *line_new(void)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand",
                        TRUE, NULL);
}

static void set_up_row(CrdHandList *self, GtkListItem *item)
{
    const CrdFigure widest = crd_format_number(crd_hand_history_length(self->history));
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars",
                                     (int)g_utf8_strlen(widest.text, -1), NULL);
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(lines), line_new());
    gtk_box_append(GTK_BOX(lines), line_new());
    gtk_widget_add_css_class(number, "hint");
    gtk_widget_add_css_class(gtk_widget_get_last_child(lines), "hint");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(row), number);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(CRD_TYPE_ROW_CARDS, "valign", GTK_ALIGN_CENTER, NULL));
    gtk_box_append(GTK_BOX(row), lines);
    gtk_list_item_set_child(item, row);
}

static void fill_row(CrdHandList *self, GtkListItem *item)
{
    const guint index = g_array_index(self->listed, guint, gtk_list_item_get_position(item));
    CrdPlayedHand hand;
    g_autoptr(GError) error = NULL;
    const bool is_read = crd_hand_history_get(self->history, index, &hand, &error);
    g_autofree char *first = is_read ? crd_list_hand_players(&hand) : g_strdup(_("Cannot be read"));
    g_autofree char *second = is_read ? crd_describe_hand(&hand) : g_strdup(error->message);
    const CrdFigure place = crd_format_number(index + 1);

    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *number = gtk_widget_get_first_child(row);
    CrdRowCards *cards = CRD_ROW_CARDS(gtk_widget_get_next_sibling(number));
    GtkWidget *lines = gtk_widget_get_last_child(row);
    gtk_label_set_text(GTK_LABEL(number), place.text);
    crd_row_cards_show(cards, is_read ? &hand : NULL);
    gtk_widget_set_visible(GTK_WIDGET(cards), is_read);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(lines)), first);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(lines)), second);
    gtk_widget_set_tooltip_text(row, is_read ? NULL : second);
    gtk_list_item_set_activatable(item, is_read);

    g_autofree char *card_names = is_read ? crd_row_cards_describe(cards) : g_strdup("");
    g_autofree char *name = g_strdup_printf("%s. %s %s. %s", place.text, card_names, first, second);
    crd_widget_set_name(gtk_widget_get_parent(row), name);
}

static void list_hands(CrdHandList *self)
{
    gtk_list_view_set_model(self->hands, NULL);
    g_array_set_size(self->listed, 0);
    const bool only_flops = gtk_check_button_get_active(self->only_flops);
    /* GTK wants an object for each row, though its position is all that is used. */
    GtkStringList *rows = gtk_string_list_new(NULL);
    guint selected = 0;
    for (guint index = 0; index < crd_hand_history_length(self->history); index++) {
        if (only_flops && !crd_hand_history_hero_saw_flop(self->history, index))
            continue;
        selected = index <= self->present ? self->listed->len : selected;
        g_array_append_val(self->listed, index);
        gtk_string_list_append(rows, "");
    }
    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(rows));
    gtk_single_selection_set_selected(selection, selected);
    gtk_list_view_set_model(self->hands, GTK_SELECTION_MODEL(selection));
}

/* A list scrolls to a row, and so makes it, only once it has a size. */
static gboolean go_to_selected(GtkWidget *hands, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_height(hands) == 0)
        return G_SOURCE_CONTINUE;
    GtkSingleSelection *selection =
        GTK_SINGLE_SELECTION(gtk_list_view_get_model(GTK_LIST_VIEW(hands)));
    gtk_widget_activate_action(hands, "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(selection));
    for (GtkWidget *row = gtk_widget_get_first_child(hands); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(row);
    }
    return G_SOURCE_REMOVE;
}

static void on_activate(CrdHandList *self, guint position)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.hand-choose", "u",
                               g_array_index(self->listed, guint, position));
    gtk_window_close(GTK_WINDOW(self));
}

static void show_counts(CrdHandList *self)
{
    const guint length = crd_hand_history_length(self->history);
    const guint refused = crd_hand_history_count_refused(self->history);
    const CrdFigure all =
        crd_figure(ngettext("%s hand", "%s hands", length), crd_format_number(length).text);
    const CrdFigure some = crd_figure(
        ngettext("%s, of which %s cannot be read", "%s, of which %s cannot be read", refused),
        all.text, crd_format_number(refused).text);
    gtk_label_set_text(self->hand_count, refused > 0 ? some.text : all.text);
    guint flops = 0;
    for (guint index = 0; index < length; index++)
        flops += crd_hand_history_hero_saw_flop(self->history, index);
    gtk_widget_set_visible(GTK_WIDGET(self->only_flops), flops > 0 && flops < length);
}

static void crd_hand_list_finalize(GObject *object)
{
    g_clear_pointer(&CRD_HAND_LIST(object)->history, crd_hand_history_unref);
    g_array_unref(CRD_HAND_LIST(object)->listed);
    G_OBJECT_CLASS(crd_hand_list_parent_class)->finalize(object);
}

static void crd_hand_list_class_init(CrdHandListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_hand_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "hand-list.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdHandList, hands);
    gtk_widget_class_bind_template_child(widget_class, CrdHandList, hand_count);
    gtk_widget_class_bind_template_child(widget_class, CrdHandList, only_flops);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, fill_row);
    gtk_widget_class_bind_template_callback(widget_class, list_hands);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void crd_hand_list_init(CrdHandList *self)
{
    self->listed = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void crd_hand_list_present(GtkWindow *window, CrdHandHistory *history, guint present)
{
    CrdHandList *self = g_object_new(CRD_TYPE_HAND_LIST, NULL);
    self->history = crd_hand_history_ref(history);
    self->present = present;
    crd_dialog_attach(GTK_WINDOW(self), window);
    show_counts(self);
    list_hands(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->hands), go_to_selected, NULL, NULL);
    gtk_window_present(GTK_WINDOW(self));
}
