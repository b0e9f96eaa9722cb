#include "pages/hits/groups/controls/group-parts.h"

#include "app/widgets/flow.h"
#include "app/widgets/notation-entry.h"
#include "notation/rule-text.h"
#include "pages/hits/groups/controls/group-edits.h"
#include "pages/hits/groups/controls/rule-widgets.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const char *event;
    bool is_preflop;
    bool is_draw;
} Choice;

static const Choice choices[] = {
    {.event = "you make two-pair+"},
    {.event = "you make top-pair+"},
    {.event = "you make second-pair"},
    {.event = "not you make weak-pair+"},
    {"you make flush-draw", .is_draw = true},
    {"you make open-ended", .is_draw = true},
    {"you make gutshot", .is_draw = true},
    {"you hold {QQ+,AK}", .is_preflop = true},
    {"you hold {66-JJ}", .is_preflop = true},
    {"you hold {A6s+}", .is_preflop = true},
    {.event = ""},
};

typedef struct {
    GtkWidget *row; /* NULL until it is needed */
    GtkLabel *words;
    GtkSpinButton *percent;
} PartRow;

struct _CrdGroupParts {
    GtkBox parent_instance;
    CrdModel *model;
    int place;
    int edited;   /* the part whose text is in the entry, or CRD_NEW_PART */
    bool showing; /* so a change of a widget is not the user's */

    GtkBox *list;
    PartRow rows[CRD_MOST_GROUP_PARTS];
    GtkBox *painted_row;
    GtkLabel *painted;
    GtkWidget *choices;
    GtkWidget *selected_bars;
    CrdEntry *entry;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(CrdGroupParts, crd_group_parts, GTK_TYPE_BOX)

static void show_fault(CrdGroupParts *self, const GError *error)
{
    g_autofree char *fault = crd_entry_show_fault(self->entry, error);
    crd_label_show(self->fault, fault);
}

void crd_group_parts_reset(CrdGroupParts *self)
{
    self->edited = CRD_NEW_PART;
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    show_fault(self, NULL);
}

static void set_part(CrdGroupParts *self, int part, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (crd_set_group_part(self->model, self->place, part, text, &error))
        crd_group_parts_reset(self);
    else
        show_fault(self, error);
}

static void on_typed(CrdGroupParts *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    if (*text)
        set_part(self, self->edited, text);
}

static void on_chosen(CrdGroupParts *self, GtkWidget *button)
{
    set_part(self, CRD_NEW_PART, choices[crd_widget_index(button)].event);
}

static void add_selected_bars(CrdGroupParts *self)
{
    g_autofree char *text = crd_write_bars_event(crd_bars_on_known_board(self->model),
                                                 crd_model_get_scenario(self->model)->deck);
    set_part(self, CRD_NEW_PART, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    crd_drop_selected_bars(self->model);
}

static int part_of(GtkWidget *control)
{
    return crd_widget_index(gtk_widget_get_parent(control));
}

static void edit_part(CrdGroupParts *self, GtkWidget *button)
{
    const CrdGroup *group = crd_group_in_view(self->model, self->place);
    self->edited = part_of(button);
    gtk_editable_set_text(GTK_EDITABLE(self->entry),
                          crd_filter_text(group->parts[self->edited].event));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void weigh_part(CrdGroupParts *self, GtkSpinButton *percent)
{
    if (self->showing)
        return;
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    CrdGroup *group = crd_drafted_group(&draft, self->place);
    if (group)
        group->parts[part_of(GTK_WIDGET(percent))].weight =
            round(gtk_spin_button_get_value(percent)) / 100;
    crd_rules_draft_commit(&draft, percent);
}

static void remove_part(CrdGroupParts *self, GtkWidget *button)
{
    crd_group_parts_reset(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    crd_group_remove_part(crd_drafted_group(&draft, self->place), part_of(button));
    crd_rules_draft_commit(&draft, NULL);
}

static void remove_painted(CrdGroupParts *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    g_clear_pointer(&crd_drafted_group(&draft, self->place)->painted, crd_written_range_unref);
    crd_rules_draft_commit(&draft, NULL);
}

static PartRow add_row(CrdGroupParts *self)
{
    GtkBox *box = crd_box_add(self->list, crd_row_new(4));
    PartRow row = {GTK_WIDGET(box), .words = crd_wrapping_label_new(NULL)};
    GtkWidget *edit = crd_box_add(
        box, g_object_new(GTK_TYPE_BUTTON, "child", row.words, "tooltip-text", _("Edit as Text"),
                          "css-classes", (const char *[]){"flat", "plain", NULL}, NULL));
    row.percent = crd_box_add(box, gtk_spin_button_new_with_range(1, 100, 1));
    gtk_spin_button_set_increments(row.percent, 5, 25);
    gtk_widget_set_valign(GTK_WIDGET(row.percent), GTK_ALIGN_CENTER);
    crd_widget_ignore_wheel(GTK_WIDGET(row.percent));
    gtk_box_append(box, gtk_label_new("%"));
    GtkWidget *remove = crd_box_add(
        box, crd_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Remove This Part")));
    g_signal_connect_swapped(edit, "clicked", G_CALLBACK(edit_part), self);
    g_signal_connect_swapped(row.percent, "value-changed", G_CALLBACK(weigh_part), self);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_part), self);
    return row;
}

static void show_part(CrdGroupParts *self, const CrdGroup *group, int part, CrdDeck deck)
{
    PartRow *row = &self->rows[part];
    if (!row->row && part < group->n_parts)
        *row = add_row(self);
    if (row->row)
        gtk_widget_set_visible(row->row, part < group->n_parts);
    if (part >= group->n_parts)
        return;
    g_autofree char *words = crd_rule_in_words(group->parts[part].event, deck, group->round);
    g_autofree char *name = g_strdup_printf(_("Percentage of %s"), words);
    gtk_label_set_text(row->words, words);
    crd_widget_set_name(gtk_widget_get_parent(GTK_WIDGET(row->words)), words);
    crd_widget_set_name(row->percent, name);
    gtk_spin_button_set_value(row->percent, round(100 * group->parts[part].weight));
}

static void show_choice(GtkWidget *button, const Choice *choice, int round, CrdDeck deck)
{
    g_autoptr(CrdFilter) event = NULL;
    const bool suits = !*choice->event || (choice->is_preflop == (round == CRD_PREFLOP) &&
                                           !(choice->is_draw && round == CRD_RIVER));
    gtk_widget_set_visible(button,
                           suits && crd_read_group_event(choice->event, deck, round, &event, NULL));
    g_autofree char *words = crd_rule_in_words(event, deck, round);
    g_autofree char *label = g_strconcat("+ ", words, NULL);
    gtk_button_set_label(GTK_BUTTON(button), label);
}

void crd_group_parts_show(CrdGroupParts *self, const CrdGroup *group)
{
    const CrdDeck deck = crd_model_get_scenario(self->model)->deck;
    self->showing = true;
    for (int part = 0; part < CRD_MOST_GROUP_PARTS; part++)
        show_part(self, group, part, deck);
    self->showing = false;

    g_autofree char *combos = crd_printable_line(crd_written_range_text(group->painted));
    g_autofree char *painted = g_strdup_printf(_("Painted: %s"), combos);
    gtk_label_set_text(self->painted, painted);
    gtk_widget_set_visible(GTK_WIDGET(self->painted_row), group->painted != NULL);

    GtkWidget *button = gtk_widget_get_first_child(self->choices);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++, button = gtk_widget_get_next_sibling(button))
        show_choice(button, &choices[i], group->round, deck);
    gtk_widget_set_visible(self->selected_bars, crd_bars_on_known_board(self->model) != 0);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry),
                                   group->round == CRD_PREFLOP
                                       ? "you hold {AA,AKs}"
                                       : "you make second-pair and you hold {A2s+}");
}

static GtkWidget *add_choice(CrdGroupParts *self, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_add_css_class(button, "plain");
    gtk_widget_set_parent(button, self->choices);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    return button;
}

static void crd_group_parts_class_init(CrdGroupPartsClass *class)
{
}

static void crd_group_parts_init(CrdGroupParts *self)
{
    GtkBox *box = GTK_BOX(self);
    self->edited = CRD_NEW_PART;
    self->list = crd_box_add(box, crd_column_new(2));
    self->painted_row = crd_box_add(box, crd_row_new(4));
    self->painted = crd_box_add(self->painted_row, crd_wrapping_label_new(NULL));
    g_object_set(self->painted, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *remove =
        crd_box_add(self->painted_row, crd_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic",
                                                           _("Remove the Painted Combos")));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_painted), self);

    self->choices = crd_box_add(box, g_object_new(CRD_TYPE_FLOW, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        add_choice(self, "", G_CALLBACK(on_chosen));
    self->selected_bars = add_choice(self, _("+ the selected bars"), G_CALLBACK(add_selected_bars));

    self->entry = crd_box_add(box, g_object_new(CRD_TYPE_ENTRY, "tooltip-text",
                                                _("Type an event, and press Enter"), NULL));
    crd_widget_set_name(self->entry, _("Hands as text"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_typed), self);
    self->fault = crd_box_add(box, crd_wrapping_label_new("error"));
    crd_label_show(self->fault, NULL);
}

CrdGroupParts *crd_group_parts_new(CrdModel *model, int place)
{
    CrdGroupParts *self = g_object_new(CRD_TYPE_GROUP_PARTS, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->model = model;
    self->place = place;
    return self;
}
