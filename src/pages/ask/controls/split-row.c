#include "pages/ask/controls/split-row.h"

#include "app/compat/compat.h"
#include "app/page/page-controls.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/scenario-names.h"
#include "pages/ask/ask-options.h"
#include "pages/ask/controls/chip-row.h"
#include "pages/ask/controls/choice-list.h"

#include <glib/gi18n.h>

struct _CrdSplitRow {
    CrdPart part;
    CrdChipRow *chips;
    GtkPopover *new_keys;
};

G_DEFINE_FINAL_TYPE(CrdSplitRow, crd_split_row, CRD_TYPE_PART)

static CrdKeyList keys_of(CrdSplitRow *self)
{
    return crd_ask_options(crd_model_get_view(self->part.model))->keys;
}

/* Keys look at the scenario's street, so a question about the flop is at first split on the flop.
 * The street stays where a move would change the answer. */
static CrdStreet street_for_first_key(const CrdScenario *scenario)
{
    const CrdStreetSet named =
        crd_test_scope(scenario->event ? scenario->event->root : NULL, scenario).streets |
        crd_test_scope(scenario->given ? scenario->given->root : NULL, scenario).streets;
    if (scenario->filter || scenario->draw || !named)
        return scenario->street;
    const int last = MAX(g_bit_nth_msf(named, -1), g_bit_nth_msf(scenario->board.filled, -1) + 1);
    return MIN((CrdStreet)last, scenario->street);
}

static void set_keys(CrdSplitRow *self, CrdKeyList keys)
{
    if (keys.length == CRD_MOST_KEYS &&
        crd_key_lists_equal(&(CrdKeyList){1, {keys.keys[0]}}, &(CrdKeyList){1, {keys.keys[1]}})) {
        crd_tell(self, _("The deals are split by that already"));
        return;
    }
    CrdView view = *crd_model_get_view(self->part.model);
    crd_ask_edit(&view)->keys = keys;
    view.layout = (CrdLayout){.working = view.layout.working};
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    if (keys_of(self).length == 0)
        draft.street = street_for_first_key(&draft);
    crd_model_edit_with_view(self->part.model, &draft, &view);
}

/* In place of the last one, if there is no room. */
static void add_key(CrdSplitRow *self, CrdKey key)
{
    CrdKeyList keys = keys_of(self);
    keys.length = MIN(keys.length + 1, CRD_MOST_KEYS);
    keys.keys[keys.length - 1] = key;
    set_keys(self, keys);
}

static void clear_keys(CrdSplitRow *self)
{
    set_keys(self, (CrdKeyList){0});
}

static GArray *choices_for(void *row, const CrdChip *chip)
{
    const CrdKeyList keys = keys_of(row);
    return crd_key_choices(chip, &keys, crd_model_get_scenario(crd_part_model(row)));
}

static void choose(void *row, const CrdChip *chip, const CrdChipChoice *choice)
{
    CrdSplitRow *self = row;
    CrdKeyList keys = keys_of(self);
    if (!choice) {
        g_autoptr(GArray) others =
            crd_new_key_choices(&keys, crd_model_get_scenario(self->part.model));
        add_key(self, g_array_index(others, CrdChipChoice, 0).key);
    } else if (chip->kind == CRD_CHIP_STREET) {
        gtk_widget_activate_action(row, "win.street", "s", crd_street_name(choice->street));
    } else if (choice->edit == CRD_EDIT_REMOVE) {
        set_keys(self,
                 keys.length > 1 ? (CrdKeyList){1, {keys.keys[1 - chip->place]}} : (CrdKeyList){0});
    } else {
        keys.keys[chip->place] = choice->key;
        set_keys(self, keys);
    }
}

static void follow_model(CrdSplitRow *self)
{
    const CrdKeyList keys = keys_of(self);
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    gtk_widget_set_visible(GTK_WIDGET(self), keys.length > 0);
    if (keys.length > 0)
        crd_chip_row_show(self->chips, crd_key_chips(&keys, scenario), scenario->deck);
}

static void on_new_key(CrdSplitRow *self, const CrdChipChoice *choice)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->new_keys)))
        return;
    crd_compat_popdown(self->new_keys);
    gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(self->new_keys)));
    add_key(self, choice->key);
}

static void offer_keys(GtkMenuButton *button, void *row)
{
    CrdSplitRow *self = row;
    const CrdKeyList keys = keys_of(self);
    GtkWidget *list =
        crd_choice_list_new(crd_new_key_choices(&keys, crd_model_get_scenario(self->part.model)),
                            NULL, GTK_WIDGET(button));
    g_signal_connect_object(list, "chosen", G_CALLBACK(on_new_key), self, G_CONNECT_SWAPPED);
    if (!self->new_keys) {
        self->new_keys = GTK_POPOVER(gtk_popover_new());
        gtk_widget_add_css_class(GTK_WIDGET(self->new_keys), "chip-choices");
        crd_widget_set_name(self->new_keys, _("Keys"));
        gtk_menu_button_set_popover(button, GTK_WIDGET(self->new_keys));
    }
    gtk_popover_set_child(self->new_keys, list);
}

static void crd_split_row_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_split_row_class_init(CrdSplitRowClass *class)
{
    class->parent_class.start = crd_split_row_start;
}

static void crd_split_row_init(CrdSplitRow *self)
{
    static const CrdChipHandler handler = {choices_for, choose};
    self->chips = crd_chip_row_new(_("Keys to split by"), &handler, self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->chips));
}

void crd_split_row_append(GtkWidget *parent, CrdModel *model, GtkBox *tools, GtkSizeGroup *leads)
{
    CrdSplitRow *self = crd_controls_append(parent, CRD_TYPE_SPLIT_ROW, model);
    GtkWidget *clear = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "tooltip-text", _("Do Not Split"), NULL);
    gtk_widget_add_css_class(clear, "badge");
    crd_widget_set_name(clear, _("Do Not Split"));
    g_signal_connect_object(clear, "clicked", G_CALLBACK(clear_keys), self, G_CONNECT_SWAPPED);
    crd_chip_row_set_lead(self->chips, _("split by"), clear, leads);

    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Split By"), "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), offer_keys, self, NULL);
    gtk_box_append(tools, button);
}
