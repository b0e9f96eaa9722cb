#include "pages/ask/controls/event-row.h"

#include "app/widgets/lazy-menu.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "core/event-check.h"
#include "pages/ask/controls/new-test.h"

#include <glib/gi18n.h>

struct _CrdEventRow {
    CrdPart part;
    bool is_given;
    CrdFilter *in_chips; /* which borrow from it */
    CrdFilter *in_entry; /* that of the entry's last good text */
    int first;           /* the place of the first test on show */

    CrdChipRow *chips;
    CrdEntry *entry;
    GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE(CrdEventRow, crd_event_row, CRD_TYPE_PART)

static const CrdScenario *scenario_of(CrdEventRow *self)
{
    return crd_model_get_scenario(self->part.model);
}

static CrdFilter *event_of(CrdEventRow *self)
{
    return self->is_given ? scenario_of(self)->given : scenario_of(self)->event;
}

void crd_edit_event(CrdPart *part, bool is_given, const char *text)
{
    g_auto(CrdScenario) draft = crd_model_draft(part->model);
    g_autoptr(GError) error = NULL;
    if (crd_read_question_part(text, is_given, &draft, &error))
        crd_model_edit(part->model, &draft, NULL, &error);
    crd_tell_error(part, error);
}

static void show_chips(CrdEventRow *self)
{
    if (crd_model_get_view(self->part.model)->question.page != CRD_PAGE_ASK)
        return;
    G_GNUC_UNUSED g_autoptr(CrdFilter) old = self->in_chips;
    self->in_chips = crd_filter_ref(event_of(self));
    const int last = self->in_chips ? crd_count_tests(self->in_chips->root) - 1 : 0;
    self->first = MIN(self->first, last - last % CRD_TESTS_IN_ROW);
    crd_chip_row_show(self->chips,
                      crd_event_chips(self->in_chips, scenario_of(self), self->first,
                                      self->is_given ? _("+ a condition") : _("+ an event")),
                      scenario_of(self)->deck);
}

static GArray *choices_for(void *row, const CrdChip *chip)
{
    CrdEventRow *self = row;
    return crd_event_choices(chip, self->in_chips, scenario_of(self));
}

static void choose(void *row, const CrdChip *chip, const CrdChipChoice *choice)
{
    CrdEventRow *self = row;
    if (chip->kind == CRD_CHIP_EARLIER || chip->kind == CRD_CHIP_LATER) {
        self->first += chip->kind == CRD_CHIP_LATER ? CRD_TESTS_IN_ROW : -CRD_TESTS_IN_ROW;
        show_chips(self);
        return;
    }
    CrdEventEdit edit = {chip->kind == CRD_CHIP_ADD_OR ? CRD_EDIT_OR : CRD_EDIT_AND,
                         .at = chip->test};
    if (choice)
        edit = (CrdEventEdit){choice->edit, chip->test, choice->test};
    else
        self->first = G_MAXINT;
    g_autoptr(CrdTest) added = NULL;
    if (edit.kind == CRD_EDIT_AND || edit.kind == CRD_EDIT_OR)
        added = crd_test_to_add(scenario_of(self), self->is_given, edit.kind);
    edit.with = added ? added : edit.with;
    g_autofree char *text = crd_event_text_edited(self->in_chips, edit, scenario_of(self)->deck);
    crd_edit_event(&self->part, self->is_given, text);
}

static void show_fault(CrdEventRow *self, const GError *error)
{
    g_autofree char *cause = crd_entry_show_fault(self->entry, error);
    g_autofree char *text =
        cause ? g_strjoin("\n", cause, _("The answer below is still that of the chips."), NULL)
              : NULL;
    crd_label_show(self->fault, text);
}

/* For as long as a fault is on screen, the figures are dimmed. */
static void mark_figures(GtkWidget *fault, const char *css_class)
{
    crd_widget_set_css_class(GTK_WIDGET(gtk_widget_get_root(fault)), css_class,
                             gtk_widget_get_mapped(fault));
}

static void remember_event(CrdEventRow *self)
{
    G_GNUC_UNUSED g_autoptr(CrdFilter) old = self->in_entry;
    self->in_entry = crd_filter_ref(event_of(self));
}

static void show_text(CrdEventRow *self)
{
    remember_event(self);
    crd_entry_set_quietly(self->entry, crd_filter_text(self->in_entry));
    show_fault(self, NULL);
}

static void follow_event(CrdPart *part)
{
    CrdEventRow *self = CRD_EVENT_ROW(part);
    if (event_of(self) != self->in_entry)
        show_text(self);
}

static void on_typed(CrdPart *part)
{
    CrdEventRow *self = CRD_EVENT_ROW(part);
    g_autoptr(GError) error = NULL;
    g_auto(CrdScenario) draft = crd_model_draft(part->model);
    if (crd_read_question_part(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->is_given,
                               &draft, &error) &&
        crd_event_check(self->is_given ? draft.given : draft.event, &draft, &error))
        crd_model_edit(part->model, &draft, self->entry, &error);
    remember_event(self);
    show_fault(self, error);
}

void crd_event_row_show_entry(CrdEventRow *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->entry), shown);
    show_text(self);
}

GtkBox *crd_event_row_get_tools(CrdEventRow *self)
{
    return crd_chip_row_get_tools(self->chips);
}

static void crd_event_row_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(show_chips));
    crd_entry_link(CRD_EVENT_ROW(part)->entry, part, (CrdEntryLink){on_typed, follow_event});
    follow_event(part);
}

static void crd_event_row_finalize(GObject *object)
{
    crd_filter_unref(CRD_EVENT_ROW(object)->in_chips);
    crd_filter_unref(CRD_EVENT_ROW(object)->in_entry);
    G_OBJECT_CLASS(crd_event_row_parent_class)->finalize(object);
}

static void crd_event_row_class_init(CrdEventRowClass *class)
{
    class->parent_class.start = crd_event_row_start;
    G_OBJECT_CLASS(class)->finalize = crd_event_row_finalize;
}

static void crd_event_row_init(CrdEventRow *self)
{
}

/* `which` is "event" or "given". */
static GMenuModel *row_menu_new(const char *which)
{
    GMenu *menu = g_menu_new();
    g_autofree char *negate = g_strconcat("win.negate-", which, NULL);
    g_autofree char *clear = g_strconcat("win.clear-", which, NULL);
    g_menu_append(menu, _("Swap A and B"), "win.swap-events");
    g_menu_append(menu, _("Negate All of It"), negate);
    g_menu_append(menu, C_("event", "Clear"), clear);
    return G_MENU_MODEL(menu);
}

static void add_lead(CrdEventRow *self, const char *which, GtkSizeGroup *leads)
{
    GtkWidget *badge = g_object_new(
        GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(self->is_given ? "B" : "A"), "css-classes",
        (const char *[]){"badge", which, NULL}, "tooltip-text", _("Swap, Negate or Clear"), NULL);
    crd_widget_set_name(badge, self->is_given ? _("Menu of B") : _("Menu of A"));
    crd_menu_button_offer(GTK_MENU_BUTTON(badge), row_menu_new, which);
    crd_chip_row_set_lead(self->chips, self->is_given ? _("given that") : _("How often"), badge,
                          leads);
}

CrdEventRow *crd_event_row_append(GtkWidget *parent, CrdModel *model, bool is_given,
                                  GtkSizeGroup *leads)
{
    static const CrdChipHandler handler = {choices_for, choose};
    CrdEventRow *self = g_object_new(CRD_TYPE_EVENT_ROW, NULL);
    self->is_given = is_given;
    self->chips = crd_chip_row_new(is_given ? _("Condition B") : _("Event A"), &handler, self);
    add_lead(self, is_given ? "given" : "event", leads);

    self->entry =
        g_object_new(CRD_TYPE_ENTRY, "visible", FALSE, "placeholder-text",
                     is_given ? "opponent makes top-pair+ on flop" : "you make set+ on flop", NULL);
    crd_widget_set_name(self->entry, is_given ? _("B as text") : _("A as text"));
    self->fault = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "xalign", 0.0, "wrap", TRUE,
                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                               (const char *[]){"hint", "error", NULL}, NULL);
    void *css_class = (void *)(is_given ? "faulty-given" : "faulty-event");
    g_signal_connect_after(self->fault, "map", G_CALLBACK(mark_figures), css_class);
    g_signal_connect_after(self->fault, "unmap", G_CALLBACK(mark_figures), css_class);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(box, GTK_WIDGET(self->chips));
    gtk_box_append(box, GTK_WIDGET(self->entry));
    gtk_box_append(box, GTK_WIDGET(self->fault));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    gtk_widget_set_parent(GTK_WIDGET(self), parent);
    g_object_set(self, "model", model, NULL);
    return self;
}
