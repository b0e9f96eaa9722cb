#include "app/page/emptied-range.h"

#include "core/narrowing.h"
#include "words/rule-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

struct _CrdEmptiedRange {
    CrdPart part;
    GtkLabel *cause;
    GtkButton *button;
    CrdScenario *mended; /* NULL while no range is empty */
};

G_DEFINE_FINAL_TYPE(CrdEmptiedRange, crd_emptied_range, CRD_TYPE_PART)

/* One way to loosen a seat's rules. Each changes the copy, and returns what was in the way; or NULL
 * if it has nothing to change at `index`. */
typedef struct {
    char *(*lift)(CrdRules *rules, int index, const CrdScenario *scenario);
    const char *offer;
} Remedy;

static char *lift_alone(CrdRules *rules, int index, const CrdScenario *scenario)
{
    const int round = crd_scenario_round(scenario);
    CrdGroup *group = &rules->groups[index];
    if (index >= rules->n_groups || group->round != round || !group->alone)
        return NULL;
    group->alone = false;
    return g_strdup_printf(
        _("Only %s is counted, and it has none."),
        crd_group_title(rules, round, index - crd_rules_groups_in(rules, round).first).text);
}

static char *lift_keep(CrdRules *rules, int index, const CrdScenario *scenario)
{
    if (index >= rules->n_keeps)
        return NULL;
    char *words =
        crd_keep_in_words(rules->keeps[index], scenario->deck, crd_scenario_round(scenario));
    crd_rules_remove_keep(rules, index);
    return words;
}

static char *lift_stop(CrdRules *rules, int index, const CrdScenario *scenario)
{
    CrdGroup *group = &rules->groups[index];
    if (index >= rules->n_groups || group->goes_on || group->round == CRD_RIVER)
        return NULL;
    group->goes_on = true;
    const int place = index - crd_rules_groups_in(rules, group->round).first;
    /* TRANSLATORS: “[Check] does not go on [to the turn].” */
    return g_strdup_printf(_("%s does not go on %s."),
                           crd_group_title(rules, group->round, place).text,
                           crd_going_on_words(group->round));
}

static const Remedy remedies[] = {{lift_alone, N_("Count the Whole Range")},
                                  {lift_keep, N_("Remove That Rule")},
                                  {lift_stop, N_("Let It Go On")}};

static bool has_combos(const CrdScenario *scenario, CrdSeat seat)
{
    g_auto(CrdScenario) alone = crd_scenario_copy(scenario);
    for (int other = 0; other < alone.n_seats; other++) {
        if (other != (int)seat)
            crd_scenario_take_rules(&alone, other, NULL);
    }
    g_auto(CrdScenario) narrowed = crd_scenario_narrowed(&alone);
    CrdRange holdings;
    crd_scenario_holdings(&narrowed, seat, &holdings);
    return !crd_range_is_empty(&holdings);
}

/* Takes the rules. Offers the scenario with them, if it has combos. */
static bool offer(CrdEmptiedRange *self, CrdSeat seat, CrdRules *rules, const char *cause,
                  const char *label)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    crd_scenario_take_rules(&draft, seat, rules);
    if (!cause || !has_combos(&draft, seat))
        return false;
    const CrdSeatPhrase phrase = {_("You have no combo left. %s"),
                                  _("The opponent has no combo left. %s"),
                                  _("%s has no combo left. %s")};
    gtk_label_set_text(self->cause, crd_seat_phrase(&draft, seat, phrase, cause).text);
    gtk_button_set_label(self->button, label);
    self->mended = crd_scenario_dup(&draft);
    return true;
}

/* The latest rule is the likeliest to be at fault. */
static void find_remedy(CrdEmptiedRange *self, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdRules *rules = scenario->players[seat].rules;
    for (const Remedy *remedy = remedies; remedy < remedies + G_N_ELEMENTS(remedies); remedy++) {
        for (int index = MAX(rules->n_keeps, rules->n_groups) - 1; index >= 0; index--) {
            CrdRules *copy = crd_rules_copy(rules);
            g_autofree char *cause = remedy->lift(copy, index, scenario);
            if (offer(self, seat, copy, cause, _(remedy->offer)))
                return;
        }
    }
    offer(self, seat, NULL, _("Several rules each leave none."), _("Remove All Its Rules"));
}

static void follow_model(CrdEmptiedRange *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    g_clear_pointer(&self->mended, crd_scenario_free);
    for (int seat = 0; seat < scenario->n_seats && !self->mended; seat++) {
        if (scenario->players[seat].rules && !has_combos(scenario, seat))
            find_remedy(self, scenario, seat);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), self->mended != NULL);
}

static void mend(CrdEmptiedRange *self)
{
    g_autoptr(CrdScenario) mended = g_steal_pointer(&self->mended);
    if (mended)
        crd_model_edit(self->part.model, mended, NULL, NULL);
}

static void crd_emptied_range_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_emptied_range_finalize(GObject *object)
{
    crd_scenario_free(CRD_EMPTIED_RANGE(object)->mended);
    G_OBJECT_CLASS(crd_emptied_range_parent_class)->finalize(object);
}

static void crd_emptied_range_class_init(CrdEmptiedRangeClass *class)
{
    class->parent_class.start = crd_emptied_range_start;
    G_OBJECT_CLASS(class)->finalize = crd_emptied_range_finalize;
}

static void crd_emptied_range_init(CrdEmptiedRange *self)
{
    self->cause = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
    self->button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(mend), self);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_widget_add_css_class(GTK_WIDGET(box), "rule-card");
    gtk_box_append(box, GTK_WIDGET(self->cause));
    gtk_box_append(box, GTK_WIDGET(self->button));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    gtk_widget_set_margin_bottom(GTK_WIDGET(self), 6);
}
