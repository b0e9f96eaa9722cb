#include "pages/ask/controls/chip-row.h"

#include "app/compat/compat.h"
#include "app/widgets/explaining.h"
#include "app/widgets/flow.h"
#include "app/widgets/widget.h"
#include "pages/ask/controls/choice-list.h"
#include "pages/ask/controls/row-layout.h"
#include "pages/ask/controls/set-picker.h"

#include <glib/gi18n.h>

struct _CrdChipRow {
    GtkWidget parent_instance;
    const CrdChipHandler *handler;
    void *owner;
    GArray *chips;
    GPtrArray *buttons; /* one for each chip */
    CrdDeck deck;
    guint open;    /* the chip whose popover is, or was last, on show */
    bool choosing; /* the chips are changing by a click of the row's own */

    GtkWidget *lead;
    GtkWidget *flow;
    GtkWidget *tools;
    GtkPopover *popover; /* NULL until it is needed */
};

G_DEFINE_FINAL_TYPE(CrdChipRow, crd_chip_row, GTK_TYPE_WIDGET)

static const CrdChip *chip_at(const CrdChipRow *self, guint index)
{
    return &g_array_index(self->chips, CrdChip, index);
}

static bool acts_at_once(const CrdChip *chip)
{
    return chip->kind >= CRD_CHIP_ADD_AND;
}

static bool is_open(const CrdChipRow *self)
{
    return self->popover && gtk_widget_get_visible(GTK_WIDGET(self->popover));
}

/* The chip that is about the same thing as one that was at `index`, or else its successor. */
static guint follow_chip(const CrdChipRow *self, const CrdChip *old, guint index)
{
    for (guint i = 0; i < self->chips->len && old->place >= 0; i++) {
        if (chip_at(self, i)->place == old->place && chip_at(self, i)->kind == old->kind)
            return i;
    }
    return MIN(index, self->chips->len - 1);
}

static void focus_open_chip(CrdChipRow *self)
{
    if (self->open < self->buttons->len)
        gtk_widget_grab_focus(self->buttons->pdata[self->open]);
}

static void choose(CrdChipRow *self, const CrdChipChoice *choice)
{
    const CrdChip chip = *chip_at(self, self->open);
    self->choosing = true;
    self->handler->choose(self->owner, &chip, choice);
    self->choosing = false;
    self->open = follow_chip(self, &chip, self->open);
    if (!is_open(self) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_open_chip(self);
}

static void on_chosen(CrdChipRow *self, const CrdChipChoice *choice)
{
    if (!is_open(self))
        return;
    crd_compat_popdown(self->popover);
    choose(self, choice);
}

static void on_picked(CrdChipRow *self, CrdSetPicker *picker)
{
    if (!is_open(self))
        return;
    const CrdTest *old = chip_at(self, self->open)->test;
    const CrdTest plain =
        old ? crd_test_as_card_count(old) : (CrdTest){.kind = CRD_TEST_CARD_COUNT};
    g_autoptr(CrdTest) test = crd_test_copy(&plain);
    crd_set_picker_fill(picker, test);
    choose(self, &(CrdChipChoice){.test = test, .key = {CRD_KEY_COUNT, .cards = test->cards}});
}

static GtkWidget *picker_for(CrdChipRow *self, const CrdChip *chip)
{
    if (chip->kind != CRD_CHIP_CARDS && chip->kind != CRD_CHIP_HANDS)
        return NULL;
    GtkWidget *picker = chip->kind == CRD_CHIP_CARDS
                            ? crd_set_picker_new_of_cards(chip->cards, self->deck)
                            : crd_set_picker_new_of_hands(chip->test->combos, self->deck);
    g_signal_connect_object(picker, "changed", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
    return picker;
}

static void on_closed(CrdChipRow *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_open_chip(self);
}

static void open_popover(CrdChipRow *self, GtkWidget *button)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(button, GTK_WIDGET(self), &bounds))
        return;
    if (!self->popover) {
        self->popover = GTK_POPOVER(gtk_popover_new());
        gtk_widget_add_css_class(GTK_WIDGET(self->popover), "chip-choices");
        crd_explain_labels_in(GTK_WIDGET(self->popover));
        gtk_widget_set_parent(GTK_WIDGET(self->popover), GTK_WIDGET(self));
        g_signal_connect_object(self->popover, "closed", G_CALLBACK(on_closed), self,
                                G_CONNECT_SWAPPED);
    }
    const CrdChip *chip = chip_at(self, self->open);
    GtkWidget *list = crd_choice_list_new(self->handler->choices(self->owner, chip),
                                          picker_for(self, chip), button);
    g_signal_connect_object(list, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
    gtk_popover_set_child(self->popover, list);
    crd_widget_set_name(self->popover, chip->label);
    gtk_popover_set_pointing_to(self->popover,
                                &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                (int)bounds.size.width, (int)bounds.size.height});
    gtk_popover_popup(self->popover);
}

static void on_clicked(CrdChipRow *self, GtkWidget *button)
{
    if (is_open(self) || !g_ptr_array_find(self->buttons, button, &self->open))
        return;
    if (acts_at_once(chip_at(self, self->open)))
        choose(self, NULL);
    else
        open_popover(self, button);
}

static gboolean on_delete_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    CrdChipRow *self = CRD_CHIP_ROW(widget);
    if (is_open(self) ||
        !g_ptr_array_find(self->buttons, gtk_widget_get_focus_child(self->flow), &self->open))
        return FALSE;
    const CrdChip *chip = chip_at(self, self->open);
    if (chip->kind == CRD_CHIP_NOT)
        choose(self, &(CrdChipChoice){.edit = CRD_EDIT_NEGATE});
    else if (chip->place >= 0)
        choose(self, &(CrdChipChoice){.edit = CRD_EDIT_REMOVE});
    return TRUE;
}

static void add_button(CrdChipRow *self)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic", "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    gtk_widget_set_parent(button, self->flow);
    g_ptr_array_add(self->buttons, button);
}

static const char *purpose_of(const CrdChip *chip)
{
    static const char *const purposes[CRD_CHIP_LATER + 1] = {
        [CRD_CHIP_WHO] = N_("Whom it is about"),
        [CRD_CHIP_VERB] = N_("The kind of test"),
        [CRD_CHIP_WHAT] = N_("What it looks for"),
        [CRD_CHIP_STREET] = N_("The street that it looks at"),
        [CRD_CHIP_NOT] = N_("Negates what follows"),
        [CRD_CHIP_JOINER] = N_("Joins two tests"),
        [CRD_CHIP_BRACKET] = N_("A bracket"),
        [CRD_CHIP_CARDS] = N_("A set of cards"),
        [CRD_CHIP_HANDS] = N_("A set of starting hands")};
    if (chip->faulty)
        return chip->kind == CRD_CHIP_STREET ? _("Only the turn and the river bring one card")
                                             : _("This seat has folded, or is not at the table");
    return purposes[chip->kind] ? _(purposes[chip->kind]) : "";
}

static void dress(GtkWidget *button, const CrdChip *chip)
{
    GtkWidget *content = gtk_button_get_child(GTK_BUTTON(button));
    const bool is_sign = chip->kind >= CRD_CHIP_NOT && chip->kind <= CRD_CHIP_BRACKET;
    crd_label_show(GTK_LABEL(gtk_widget_get_first_child(content)), chip->label);
    gtk_widget_set_visible(gtk_widget_get_last_child(content),
                           !acts_at_once(chip) && chip->kind != CRD_CHIP_BRACKET);
    crd_widget_set_css_class(button, "adds", acts_at_once(chip));
    crd_widget_set_css_class(button, "sign", is_sign);
    crd_widget_set_css_class(button, "faulty", chip->faulty);
    crd_widget_set_name(button, chip->label);
    crd_widget_set_tooltip(button, chip->faulty ? purpose_of(chip) : NULL);
    crd_widget_describe_terms(button, purpose_of(chip), chip->label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP,
                                   !acts_at_once(chip), -1);
}

static bool look_alike(const CrdChip *a, const CrdChip *b)
{
    return a->kind == b->kind && a->faulty == b->faulty && g_str_equal(a->label, b->label);
}

void crd_chip_row_show(CrdChipRow *self, GArray *chips, CrdDeck deck)
{
    g_autoptr(GArray) old = self->chips;
    self->chips = chips;
    bool changed = chips->len != old->len || deck != self->deck;
    self->deck = deck;
    while (self->buttons->len < chips->len)
        add_button(self);
    for (guint i = 0; i < chips->len; i++) {
        const CrdChip *was = i < old->len ? &g_array_index(old, CrdChip, i) : NULL;
        const bool alike = was && look_alike(was, chip_at(self, i));
        changed |= !alike || was->test != chip_at(self, i)->test;
        if (!alike)
            dress(self->buttons->pdata[i], chip_at(self, i));
    }
    /* Its choices are of chips that have gone. */
    if (changed && !self->choosing && is_open(self))
        crd_compat_popdown(self->popover);
    while (self->buttons->len > chips->len) {
        GtkWidget *last = g_ptr_array_steal_index(self->buttons, self->buttons->len - 1);
        if (gtk_widget_is_focus(last) && chips->len > 0)
            gtk_widget_grab_focus(self->buttons->pdata[chips->len - 1]);
        crd_compat_unparent(last);
    }
}

static void crd_chip_row_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(crd_chip_row_parent_class)->unmap(widget);
    if (is_open(CRD_CHIP_ROW(widget)))
        crd_compat_popdown(CRD_CHIP_ROW(widget)->popover);
}

static void crd_chip_row_finalize(GObject *object)
{
    g_array_unref(CRD_CHIP_ROW(object)->chips);
    g_ptr_array_unref(CRD_CHIP_ROW(object)->buttons);
    G_OBJECT_CLASS(crd_chip_row_parent_class)->finalize(object);
}

static void crd_chip_row_class_init(CrdChipRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_widget_dispose;
    G_OBJECT_CLASS(class)->finalize = crd_chip_row_finalize;
    widget_class->unmap = crd_chip_row_unmap;
    gtk_widget_class_set_layout_manager_type(widget_class, CRD_TYPE_ROW_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "chip-row");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
}

static void crd_chip_row_init(CrdChipRow *self)
{
    self->chips = g_array_new(FALSE, FALSE, sizeof(CrdChip));
    self->buttons = g_ptr_array_new();
    self->lead = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    self->flow = g_object_new(CRD_TYPE_FLOW, NULL);
    self->tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->flow, "event-chips");
    gtk_widget_add_css_class(self->tools, "tools");
    GtkWidget *scrolled = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
        "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->flow, NULL), NULL);
    gtk_widget_set_parent(self->lead, GTK_WIDGET(self));
    gtk_widget_set_parent(scrolled, GTK_WIDGET(self));
    gtk_widget_set_parent(self->tools, GTK_WIDGET(self));
}

CrdChipRow *crd_chip_row_new(const char *name, const CrdChipHandler *handler, void *owner)
{
    CrdChipRow *self = g_object_new(CRD_TYPE_CHIP_ROW, NULL);
    self->handler = handler;
    self->owner = owner;
    crd_widget_set_name(self, name);
    return self;
}

void crd_chip_row_set_lead(CrdChipRow *self, const char *words, GtkWidget *badge,
                           GtkSizeGroup *leads)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", words, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, "heading");
    gtk_size_group_add_widget(leads, label);
    gtk_box_append(GTK_BOX(self->lead), label);
    gtk_box_append(GTK_BOX(self->lead), badge);
}

GtkBox *crd_chip_row_get_tools(CrdChipRow *self)
{
    return GTK_BOX(self->tools);
}
