#include "pages/hits/groups/controls/group-editor.h"

#include "app/compat/compat.h"
#include "notation/rule-text.h"
#include "pages/hits/groups/controls/group-edits.h"
#include "pages/hits/groups/controls/group-parts.h"
#include "pages/hits/groups/controls/group-swatch.h"
#include "pages/hits/groups/controls/rule-widgets.h"

#include <glib/gi18n.h>

enum { WIDTH = 360, HEIGHT = 350 };

struct _CrdGroupEditor {
    GtkPopover parent_instance;
    CrdModel *model;
    int place;
    bool naming; /* the name is being read, or set */

    GtkEditable *name;
    GtkLabel *fault;
    GtkBox *colours;
    CrdGroupParts *parts;
    GtkWidget *up;
    GtkWidget *down;
};

G_DEFINE_FINAL_TYPE(CrdGroupEditor, crd_group_editor, GTK_TYPE_POPOVER)

void crd_group_editor_follow(CrdGroupEditor *self)
{
    const CrdGroup *group = crd_group_in_view(self->model, self->place);
    if (!group) {
        crd_compat_popdown(GTK_POPOVER(self));
        return;
    }
    if (!self->naming && !g_str_equal(gtk_editable_get_text(self->name), group->name)) {
        self->naming = true;
        gtk_editable_set_text(self->name, group->name);
        crd_label_show(self->fault, NULL);
        self->naming = false;
    }
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->colours)); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     crd_widget_index(button) == group->colour);
    crd_group_parts_show(self->parts, group);
    gtk_widget_set_sensitive(self->up, self->place > 0);
    gtk_widget_set_sensitive(self->down, crd_group_in_view(self->model, self->place + 1) != NULL);
}

static void on_named(CrdGroupEditor *self)
{
    if (self->naming)
        return;
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    g_autoptr(GError) error = NULL;
    CrdGroup *group = crd_drafted_group(&draft, self->place);
    self->naming = true;
    if (group && crd_read_group_name(gtk_editable_get_text(self->name), group, &error))
        crd_rules_draft_commit(&draft, self->name);
    self->naming = false;
    crd_label_show(self->fault, error ? error->message : NULL);
}

/* A group that has the colour gets this one's in exchange. */
static void on_coloured(CrdGroupEditor *self, GtkWidget *button)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    CrdGroup *group = crd_drafted_group(&draft, self->place);
    const int old = group->colour;
    const int colour = crd_widget_index(button);
    for (int other = 0; crd_drafted_group(&draft, other); other++) {
        if (crd_drafted_group(&draft, other)->colour == colour)
            crd_drafted_group(&draft, other)->colour = old;
    }
    group->colour = colour;
    crd_rules_draft_commit(&draft, NULL);
    crd_group_editor_follow(self);
}

static void leave(CrdGroupEditor *self)
{
    crd_compat_popdown(GTK_POPOVER(self));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.fill-group", "i", -1);
}

static void on_moved(CrdGroupEditor *self, GtkWidget *button)
{
    leave(self);
    crd_move_group(self->model, self->place, button == self->up ? -1 : 1);
}

static void on_deleted(CrdGroupEditor *self)
{
    leave(self);
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    crd_rules_remove_group(draft.rules,
                           crd_rules_groups_in(draft.rules, draft.round).first + self->place);
    crd_rules_draft_commit(&draft, NULL);
}

static void on_closed(CrdGroupEditor *self)
{
    crd_group_parts_reset(self->parts);
}

static GtkBox *colours_new(CrdGroupEditor *self)
{
    static const char *const names[CRD_N_GROUP_COLOURS] = {
        NC_("colour", "Red"),  NC_("colour", "Orange"), NC_("colour", "Green"),
        NC_("colour", "Blue"), NC_("colour", "Purple"), NC_("colour", "Teal"),
        NC_("colour", "Pink"), NC_("colour", "Brown")};
    GtkBox *row = crd_row_new(0);
    gtk_box_set_homogeneous(row, TRUE);
    for (int colour = 0; colour < CRD_N_GROUP_COLOURS; colour++) {
        const char *name = g_dpgettext2(NULL, "colour", names[colour]);
        GtkWidget *button = crd_box_add(row, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                                                          crd_group_swatch_new(colour), "has-frame",
                                                          FALSE, "tooltip-text", name, NULL));
        crd_widget_set_name(button, name);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_coloured), self);
    }
    return row;
}

static GtkBox *head_new(CrdGroupEditor *self)
{
    GtkBox *row = crd_row_new(4);
    self->name = crd_box_add(row, g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "placeholder-text",
                                               _("Name of the group"), "enable-undo", FALSE, NULL));
    crd_widget_set_name(self->name, _("Name of the group"));
    self->up =
        crd_box_add(row, crd_icon_button_new(GTK_TYPE_BUTTON, "go-up-symbolic", _("Move Up")));
    self->down =
        crd_box_add(row, crd_icon_button_new(GTK_TYPE_BUTTON, "go-down-symbolic", _("Move Down")));
    GtkWidget *delete = crd_box_add(
        row, crd_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _("Delete the Group")));
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_named), self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(crd_compat_popdown), self);
    g_signal_connect_swapped(self->up, "clicked", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(self->down, "clicked", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(delete, "clicked", G_CALLBACK(on_deleted), self);
    return row;
}

static void crd_group_editor_class_init(CrdGroupEditorClass *class)
{
}

static void crd_group_editor_init(CrdGroupEditor *self)
{
}

CrdGroupEditor *crd_group_editor_new(CrdModel *model, int place)
{
    CrdGroupEditor *self = g_object_new(CRD_TYPE_GROUP_EDITOR, NULL);
    self->model = model;
    self->place = place;
    GtkBox *box = crd_column_new(8);
    gtk_widget_add_css_class(GTK_WIDGET(box), "group-editor");
    crd_box_add(box, head_new(self));
    self->fault = crd_box_add(box, crd_wrapping_label_new("error"));
    crd_label_show(self->fault, NULL);
    self->colours = crd_box_add(box, colours_new(self));
    self->parts = crd_box_add(box, crd_group_parts_new(model, place));
    gtk_label_set_text(crd_box_add(box, crd_wrapping_label_new("hint")),
                       _("The first group that fits takes a combo."));
    /* Of a fixed size, since a popover that outgrows the screen closes. */
    gtk_popover_set_child(GTK_POPOVER(self),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "width-request", WIDTH,
                                       "min-content-height", HEIGHT, NULL));
    g_signal_connect(self, "closed", G_CALLBACK(on_closed), NULL);
    g_signal_connect_object(self, "closed", G_CALLBACK(crd_model_end_step), model,
                            G_CONNECT_SWAPPED);
    return self;
}
