#include "app/page/pot-button.h"

#include "app/widgets/explaining.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "core/pot-odds.h"
#include "explain/working-text.h"
#include "notation/chips-text.h"
#include "platform/startup.h"

#include <glib/gi18n.h>
#include <math.h>

/* A quick size with no pot reads as a percentage. */
enum { USUAL_POT = 100 };

typedef struct {
    CrdEntry *entry;
    double known; /* the scenario's chips, as the entry last saw them */
} Field;

struct _CrdPotButton {
    CrdPart part;
    GtkMenuButton *button;
    /* These come with the popover, when that is first opened. */
    Field pot;
    Field bet;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(CrdPotButton, crd_pot_button, CRD_TYPE_PART)

static void show_fault(CrdPotButton *self, const Field *field, const GError *error)
{
    g_autofree char *message = crd_entry_show_fault(field->entry, error);
    crd_label_show(self->fault, message);
}

static void follow_field(CrdPotButton *self, Field *field, double chips)
{
    if (chips == field->known)
        return;
    field->known = chips;
    crd_entry_set_quietly(field->entry, chips > 0 ? crd_working_number(chips).text : "");
    show_fault(self, field, NULL);
}

static void follow_chips(CrdPart *part)
{
    CrdPotButton *self = CRD_POT_BUTTON(part);
    follow_field(self, &self->pot, crd_model_get_scenario(part->model)->pot);
    follow_field(self, &self->bet, crd_model_get_scenario(part->model)->bet);
}

static void read_field(CrdPotButton *self, Field *field)
{
    g_autoptr(GError) error = NULL;
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    if (crd_read_chips(gtk_editable_get_text(GTK_EDITABLE(field->entry)),
                       (CrdNumberMarks){crd_thousands_mark(), crd_decimal_mark()}, &field->known,
                       &error)) {
        crd_scenario_set_stakes(&draft, self->pot.known, self->bet.known);
        crd_model_edit(self->part.model, &draft, field->entry, &error);
    }
    show_fault(self, field, error);
}

static void on_pot_typed(CrdPart *part)
{
    read_field(CRD_POT_BUTTON(part), &CRD_POT_BUTTON(part)->pot);
}

static void on_bet_typed(CrdPart *part)
{
    read_field(CRD_POT_BUTTON(part), &CRD_POT_BUTTON(part)->bet);
}

/* The entries start afresh, since a faulty text may stand in one whose chips do not change. */
static void set_stakes(CrdPotButton *self, double pot, double bet)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    crd_scenario_set_stakes(&draft, pot, bet);
    crd_model_edit(self->part.model, &draft, NULL, NULL);
    self->pot.known = self->bet.known = NAN;
    follow_chips(&self->part);
}

static void size_bet(GtkWidget *widget, const char *action, GVariant *fraction)
{
    int part = 0;
    int whole = 0;
    g_variant_get(fraction, "(ii)", &part, &whole);
    const double given = crd_model_get_scenario(crd_part_model(widget))->pot;
    const double pot = given > 0 ? given : USUAL_POT;
    const double bet = crd_chips_rounded(pot * part / whole);
    set_stakes(CRD_POT_BUTTON(widget), pot, CLAMP(bet, 1.0 / CRD_PARTS_OF_A_CHIP, CRD_MOST_CHIPS));
}

static void clear(GtkWidget *widget, const char *action, GVariant *parameter)
{
    set_stakes(CRD_POT_BUTTON(widget), 0, 0);
    gtk_menu_button_popdown(CRD_POT_BUTTON(widget)->button);
}

static void prepare_popover(GtkMenuButton *button, void *part)
{
    CrdPotButton *self = part;
    if (!gtk_menu_button_get_popover(button)) {
        g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(CRD_RESOURCES "pot-popover.ui");
        GtkWidget *popover = GTK_WIDGET(gtk_builder_get_object(ui, "popover"));
        gtk_menu_button_set_popover(button, popover);
        crd_explain_labels_in(popover);
        self->pot.entry = CRD_ENTRY(gtk_builder_get_object(ui, "pot_entry"));
        self->bet.entry = CRD_ENTRY(gtk_builder_get_object(ui, "bet_entry"));
        self->fault = GTK_LABEL(gtk_builder_get_object(ui, "pot_fault"));
        crd_entry_link(self->pot.entry, part, (CrdEntryLink){on_pot_typed, follow_chips});
        crd_entry_link(self->bet.entry, part, (CrdEntryLink){on_bet_typed, follow_chips});
        g_signal_connect_swapped(self->pot.entry, "activate", G_CALLBACK(gtk_widget_grab_focus),
                                 self->bet.entry);
        g_signal_connect_swapped(self->bet.entry, "activate", G_CALLBACK(gtk_popover_popdown),
                                 popover);
    }
    crd_model_end_step(self->part.model);
    self->pot.known = self->bet.known = NAN;
    follow_chips(part);
}

static void follow_page(CrdPotButton *self)
{
    const CrdPage page = crd_model_get_view(self->part.model)->question.page;
    gtk_widget_set_visible(GTK_WIDGET(self), page == CRD_PAGE_HITS || page == CRD_PAGE_EQUITY);
}

static void crd_pot_button_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(follow_page));
}

static void crd_pot_button_class_init(CrdPotButtonClass *class)
{
    class->parent_class.start = crd_pot_button_start;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "pot.size-bet", "(ii)", size_bet);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "pot.clear", NULL, clear);
}

static void crd_pot_button_init(CrdPotButton *self)
{
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Pot"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->button), "flat");
    gtk_menu_button_set_create_popup_func(self->button, prepare_popover, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
