#include "pages/hits/groups/controls/group-edits.h"

#include "core/narrowing.h"
#include "notation/event-writer.h"
#include "notation/rule-text.h"
#include "pages/hits/hits-options.h"
#include "words/group-names.h"

#include <glib/gi18n.h>

char *crd_write_bars_event(CrdHitBars bars, CrdDeck deck)
{
    GString *text = g_string_new(NULL);
    /* From the weakest up, so that the longest run of "or better" is found first. */
    while (bars) {
        const int bar = crd_highest_bit(bars);
        const CrdHitBars run = crd_hit_bars_or_better(bar, deck);
        const CrdTest test = {CRD_TEST_MAKES, .bar = bar,
                              .or_better = crd_count_bits(run) > 1 && (bars & run) == run};
        g_autofree char *part = crd_write_test(&test, deck);
        g_string_prepend(g_string_prepend(text, text->len > 0 ? " or " : ""), part);
        bars &= ~(test.or_better ? run : (CrdHitBars)1 << bar);
    }
    return g_string_free(text, FALSE);
}

CrdHitBars crd_bars_on_known_board(CrdModel *model)
{
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdHitsOptions options = crd_hits_options_on(crd_model_get_view(model), scenario->street);
    return crd_scenario_round(scenario) == (int)scenario->street && !options.chosen_later
               ? options.chosen
               : 0;
}

void crd_drop_selected_bars(CrdModel *model)
{
    CrdView view = *crd_model_get_view(model);
    crd_hits_edit(&view)->chosen = 0;
    crd_model_set_view(model, &view);
}

/* For an edit that adds tests. */
static bool commit_if_room(const CrdRulesDraft *draft, GError **error)
{
    if (!crd_rules_check_size(draft->rules, error))
        return false;
    crd_rules_draft_commit(draft, NULL);
    return true;
}

bool crd_keep_selected_bars(CrdModel *model, GError **error)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    g_autofree char *text = crd_write_bars_event(crd_bars_on_known_board(model), draft.deck);
    CrdSeat named = CRD_YOU;
    CrdFilter *keep = crd_read_keep(text, draft.deck, draft.round, &named, error);
    if (!keep || !crd_rules_add_keep(draft.rules, keep, error) || !commit_if_room(&draft, error))
        return false;
    crd_drop_selected_bars(model);
    return true;
}

/* −1 if it has none. */
static int find_part(const CrdGroup *group, const char *text)
{
    for (int part = 0; part < group->n_parts; part++) {
        if (g_str_equal(crd_filter_text(group->parts[part].event), text))
            return part;
    }
    return -1;
}

static bool set_part(CrdGroup *group, int part, const char *text, CrdDeck deck, GError **error)
{
    g_autoptr(CrdFilter) event = NULL;
    if (!crd_read_group_event(text, deck, group->round, &event, error))
        return false;
    if (find_part(group, crd_filter_text(event)) >= 0)
        return true;
    if (part == CRD_NEW_PART || part >= group->n_parts)
        return crd_group_add_part(group, g_steal_pointer(&event), 1, error);
    crd_filter_unref(group->parts[part].event);
    group->parts[part].event = g_steal_pointer(&event);
    return true;
}

static void swap_groups(CrdGroup *one, CrdGroup *other)
{
    const CrdGroup kept = *one;
    *one = *other;
    *other = kept;
}

static bool takes_the_rest(const CrdGroup *group)
{
    const int part = group ? find_part(group, "") : -1;
    return part >= 0 && group->parts[part].weight >= 1;
}

int crd_add_group(CrdModel *model, GError **error)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    g_autofree char *text = crd_write_bars_event(crd_bars_on_known_board(model), draft.deck);
    int place = crd_rules_groups_in(draft.rules, draft.round).length;
    CrdGroup *group = crd_rules_add_group(draft.rules, draft.round, error);
    if (!group || (*text && !set_part(group, CRD_NEW_PART, text, draft.deck, error)))
        return -1;
    if (takes_the_rest(crd_drafted_group(&draft, place - 1)))
        swap_groups(group, crd_drafted_group(&draft, --place));
    if (!commit_if_room(&draft, error))
        return -1;
    crd_drop_selected_bars(model);
    return place;
}

bool crd_add_usual_groups(CrdModel *model, GError **error)
{
    static const char draws[] = "(you make flush-draw or you make open-ended or you make gutshot) "
                                "and not you make weak-pair+";
    static const struct {
        const char *name;
        const char *events[CRD_N_ROUNDS_OF_BETTING];
    } usual[] = {
        {NC_("group", "Value"),
         {"you hold {TT+,AQs+,AKo}", "you make top-pair+", "you make top-pair+",
          "you make top-pair+"}},
        {NC_("group", "Bluff"),
         {"you hold {98s,87s,76s}", draws, draws, "not you make weak-pair+"}},
        {NC_("group", "Check"), {"", "", "", ""}},
    };
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        const char *event = usual[i].events[crd_round_index(draft.round)];
        CrdGroup *group = crd_rules_add_group(draft.rules, draft.round, error);
        if (!group || !set_part(group, CRD_NEW_PART, event, draft.deck, error) ||
            !crd_read_group_name(g_dpgettext2(NULL, "group", usual[i].name), group, error))
            return false;
        group->goes_on = !takes_the_rest(group);
    }
    return commit_if_room(&draft, error);
}

void crd_move_group(CrdModel *model, int place, int step)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    CrdGroup *group = crd_drafted_group(&draft, place);
    CrdGroup *neighbour = crd_drafted_group(&draft, place + step);
    if (group && neighbour)
        swap_groups(group, neighbour);
    crd_rules_draft_commit(&draft, NULL);
}

bool crd_set_group_part(CrdModel *model, int place, int part, const char *text, GError **error)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    CrdGroup *group = crd_drafted_group(&draft, place);
    if (group && !set_part(group, part, text, draft.deck, error))
        return false;
    return commit_if_room(&draft, error);
}

bool crd_toggle_group_bar(CrdModel *model, int place, int bar, GError **error)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft(model);
    g_autofree char *text = crd_write_bars_event((CrdHitBars)1 << bar, draft.deck);
    CrdGroup *group = crd_drafted_group(&draft, place);
    const int part = group ? find_part(group, text) : -1;
    if (part < 0)
        return crd_set_group_part(model, place, CRD_NEW_PART, text, error);
    crd_group_remove_part(group, part);
    crd_rules_draft_commit(&draft, NULL);
    return true;
}

void crd_single_out_group(CrdModel *model, CrdSeat seat, int place)
{
    g_auto(CrdRulesDraft) draft = crd_rules_draft_for(model, seat);
    for (int other = 0; crd_drafted_group(&draft, other); other++)
        crd_drafted_group(&draft, other)->alone = other == place;
    crd_rules_draft_commit(&draft, NULL);
}
