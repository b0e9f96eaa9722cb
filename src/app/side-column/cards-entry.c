#include "app/side-column/cards-entry.h"

#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "notation/card-text.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

struct _CrdCardsEntry {
    CrdPart part;
    CrdRole role;
    char *known; /* the role's cards, as the entry last saw them */

    GtkLabel *role_label;
    CrdEntry *cards_entry;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(CrdCardsEntry, crd_cards_entry, CRD_TYPE_PART)

static void show_fault(CrdCardsEntry *self, const GError *error)
{
    g_autofree char *message = crd_entry_show_fault(self->cards_entry, error);
    crd_label_show(self->fault, message);
}

/* Returns whether they are others than before. */
static bool remember_cards(CrdCardsEntry *self)
{
    g_autofree char *old = self->known;
    self->known = crd_write_role(crd_model_get_scenario(self->part.model), self->role);
    return g_strcmp0(old, self->known) != 0;
}

static void follow_cards(CrdPart *part)
{
    CrdCardsEntry *self = CRD_CARDS_ENTRY(part);
    if (!remember_cards(self))
        return;
    crd_entry_set_quietly(self->cards_entry, self->known);
    show_fault(self, NULL);
}

/* Typed text deals the whole board anew, so the street moves on only if that reaches further. */
static void move_street_on(CrdScenario *draft, const CrdScenario *present)
{
    const unsigned dealt = draft->board.filled & ~present->board.filled;
    if (dealt)
        draft->street = MAX(crd_highest_bit(dealt) + 1, (int)draft->street);
}

static void on_typed(CrdPart *part)
{
    CrdCardsEntry *self = CRD_CARDS_ENTRY(part);
    g_autoptr(GError) error = NULL;
    g_auto(CrdScenario) draft = crd_model_draft(part->model);
    if (self->role < CRD_ROLE_BOARD && (int)self->role >= draft.n_seats)
        return;
    if (crd_read_cards(gtk_editable_get_text(GTK_EDITABLE(self->cards_entry)), self->role, &draft,
                       &error)) {
        move_street_on(&draft, crd_model_get_scenario(part->model));
        crd_model_edit(part->model, &draft, self->cards_entry, &error);
    }
    remember_cards(self);
    show_fault(self, error);
}

void crd_cards_entry_set_role(CrdCardsEntry *self, CrdRole role)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    if (role < CRD_ROLE_BOARD)
        gtk_label_set_text(self->role_label, crd_seat_title(scenario, (CrdSeat)role).text);
    else
        gtk_label_set_text(self->role_label,
                           role == CRD_ROLE_BOARD ? _("Board") : C_("card", "Dead"));
    /* TRANSLATORS: %s is “Board”, “Dead” or a seat's name. */
    g_autofree char *name = g_strdup_printf(_("%s: cards"), gtk_label_get_text(self->role_label));
    crd_widget_set_name(self->cards_entry, name);
    const char *other = role == CRD_ROLE_BOARD ? "Qh7c2d" : "9s";
    g_autofree char *prompt =
        g_strdup_printf(_("such as %s"), role < CRD_ROLE_BOARD ? "AsKh" : other);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->cards_entry), prompt);
    self->role = role;
    g_clear_pointer(&self->known, g_free);
    follow_cards(&self->part);
}

static void crd_cards_entry_start(CrdPart *part)
{
    crd_entry_link(CRD_CARDS_ENTRY(part)->cards_entry, part,
                   (CrdEntryLink){on_typed, follow_cards});
}

static void crd_cards_entry_finalize(GObject *object)
{
    g_free(CRD_CARDS_ENTRY(object)->known);
    G_OBJECT_CLASS(crd_cards_entry_parent_class)->finalize(object);
}

static void crd_cards_entry_class_init(CrdCardsEntryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_cards_entry_start;
    G_OBJECT_CLASS(class)->finalize = crd_cards_entry_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "cards-entry.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdCardsEntry, role_label);
    gtk_widget_class_bind_template_child(widget_class, CrdCardsEntry, cards_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdCardsEntry, fault);
}

static void crd_cards_entry_init(CrdCardsEntry *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
