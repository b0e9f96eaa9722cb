#include "pages/hits/groups/controls/group-card.h"

#include "app/model/edits.h"
#include "pages/hits/groups/controls/group-editor.h"
#include "pages/hits/groups/controls/group-edits.h"
#include "pages/hits/groups/controls/group-swatch.h"
#include "pages/hits/groups/controls/rule-widgets.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

struct _CrdGroupCard {
    GtkBox parent_instance;
    CrdModel *model;
    int place;

    GtkWidget *swatch;
    GtkLabel *title;
    GtkLabel *figures;
    GtkWidget *fill;
    GtkToggleButton *against;
    GtkMenuButton *edit;
    GtkLabel *hands;
    GtkCheckButton *goes_on;
    CrdGroupEditor *editor; /* NULL until it is first opened */
};

G_DEFINE_FINAL_TYPE(CrdGroupCard, crd_group_card, GTK_TYPE_BOX)

static void name_control(void *control, const char *pattern, const char *title)
{
    g_autofree char *name = g_strdup_printf(pattern, title);
    crd_widget_set_name(control, name);
}

void crd_group_card_follow(CrdGroupCard *self)
{
    const CrdGroup *group = crd_group_in_view(self->model, self->place);
    if (self->editor && gtk_widget_get_visible(GTK_WIDGET(self->editor)))
        crd_group_editor_follow(self->editor);
    gtk_widget_set_visible(GTK_WIDGET(self), group != NULL);
    if (!group)
        return;
    const CrdScenario *scenario = crd_model_get_scenario(self->model);
    const CrdSeat seat = crd_model_get_view(self->model)->question.player;
    const CrdFigure title =
        crd_group_title(scenario->players[seat].rules, group->round, self->place);
    g_autofree char *hands = crd_group_in_words(group, scenario->deck);
    crd_group_swatch_set_colour(self->swatch, group->colour);
    gtk_label_set_text(self->title, title.text);
    gtk_label_set_text(self->hands, hands);
    gtk_toggle_button_set_active(self->against, group->alone);
    gtk_check_button_set_active(self->goes_on, group->goes_on);
    gtk_widget_set_visible(GTK_WIDGET(self->goes_on), group->round != CRD_RIVER);
    if (group->round != CRD_RIVER)
        gtk_check_button_set_label(self->goes_on, crd_going_on_words(group->round));

    /* TRANSLATORS: in these, %s is the name of a group. */
    name_control(self->edit, _("Edit %s"), title.text);
    name_control(self->fill, _("Fill %s"), title.text);
    name_control(self->against, _("Equity Against %s"), title.text);
    name_control(self->goes_on, _("%s goes on"), title.text);
    crd_widget_set_description(self->edit, hands);
}

void crd_group_card_show_figures(CrdGroupCard *self, const CrdMark *mark)
{
    const char *share = mark ? mark->after.text : NULL;
    g_autofree char *markup = g_markup_printf_escaped(
        "<b>%s</b>%s%s", mark ? mark->figure.text : "", share ? " · " : "", share ? share : "");
    gtk_label_set_markup(self->figures, markup);
}

static void on_goes_on(CrdGroupCard *self)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(self->model);
    CrdGroup *group = crd_drafted_group(&draft, self->place);
    if (group)
        group->goes_on = gtk_check_button_get_active(self->goes_on);
    crd_rules_draft_commit(&draft, NULL);
}

/* Equity is then that of the first other seat that is still in. */
static void on_against(CrdGroupCard *self)
{
    CrdModel *model = self->model;
    const CrdSeat seat = crd_model_get_view(model)->question.player;
    const unsigned others = crd_scenario_live_seats(crd_model_get_scenario(model)) & ~(1U << seat);
    const bool starts = !crd_group_in_view(model, self->place)->alone;
    crd_single_out_group(model, seat, starts ? self->place : -1);
    if (!starts)
        return;
    crd_view_show_page(model, CRD_PAGE_EQUITY);
    if (others)
        crd_view_show_seat(model, crd_lowest_bit(others));
}

static void prepare_editor(GtkMenuButton *button, void *card)
{
    CrdGroupCard *self = card;
    if (!self->editor) {
        self->editor = crd_group_editor_new(self->model, self->place);
        gtk_menu_button_set_popover(button, GTK_WIDGET(self->editor));
    }
    crd_group_editor_follow(self->editor);
}

static void add_head(CrdGroupCard *self)
{
    GtkBox *row = crd_box_add(GTK_BOX(self), crd_row_new(4));
    self->swatch = crd_box_add(row, crd_group_swatch_new(0));
    self->title =
        crd_box_add(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                      PANGO_ELLIPSIZE_END, "margin-start", 4, "css-classes",
                                      (const char *[]){"heading", NULL}, NULL));
    self->figures = crd_box_add(row, gtk_label_new(NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->figures), "figures");
    self->fill =
        crd_box_add(row, crd_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "document-edit-symbolic",
                                             _("Fill by Clicking Bars or Painting")));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->fill), "i", self->place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->fill), "win.fill-group");
    self->against = crd_box_add(
        /* TRANSLATORS: short for “versus”. */
        row, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("vs"), "tooltip-text",
                          _("Equity Against This Group Alone"), "css-classes",
                          (const char *[]){"flat", "small-tool", NULL}, NULL));
    g_signal_connect_swapped(self->against, "clicked", G_CALLBACK(on_against), self);
}

static void add_foot(CrdGroupCard *self)
{
    GtkBox *row = crd_box_add(GTK_BOX(self), crd_row_new(4));
    GtkBox *face = crd_row_new(2);
    self->hands = crd_box_add(face, crd_wrapping_label_new("hint"));
    gtk_box_append(face, gtk_image_new_from_icon_name("pan-down-symbolic"));
    /* Only at the side is there always room for the editor. */
    self->edit =
        crd_box_add(row, g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, "has-frame", FALSE,
                                      "hexpand", TRUE, "direction", GTK_ARROW_LEFT, "tooltip-text",
                                      _("Name, Colour, Hands and Order"), NULL));
    gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(face)), GTK_ALIGN_FILL);
    /* A menu button's own layout gives wrapped words one line. */
    gtk_widget_set_layout_manager(GTK_WIDGET(self->edit), gtk_bin_layout_new());
    gtk_menu_button_set_create_popup_func(self->edit, prepare_editor, self, NULL);
    self->goes_on = crd_box_add(row, gtk_check_button_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->goes_on), "hint");
    g_signal_connect_swapped(self->goes_on, "toggled", G_CALLBACK(on_goes_on), self);
}

static void crd_group_card_class_init(CrdGroupCardClass *class)
{
}

static void crd_group_card_init(CrdGroupCard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "rule-card");
}

CrdGroupCard *crd_group_card_new(CrdModel *model, int place)
{
    CrdGroupCard *self =
        g_object_new(CRD_TYPE_GROUP_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->model = model;
    self->place = place;
    add_head(self);
    add_foot(self);
    return self;
}
