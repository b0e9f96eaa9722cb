#include "app/model/brush.h"

#include "app/model/rules-draft.h"
#include "core/narrowing.h"
#include "notation/range-writer.h"

#include <glib/gi18n.h>

/* Returns how many combos it wrote. */
static int find_combos(CrdHolding holding, bool and_better, CrdDeck deck,
                       CrdCombo combos[static CRD_N_COMBOS])
{

    int length = crd_holding_combos(&holding, deck, combos);
    if (!and_better || holding.grouping != CRD_BY_TYPE)
        return length;

    const CrdKind kind = crd_type_kind(holding.index);
    const CrdRank high = crd_type_high(holding.index);
    for (CrdRank low = crd_type_low(holding.index) + 1;
         kind == CRD_KIND_PAIR ? low <= CRD_ACE : low < high; low++) {
        const CrdTypeCombos better = crd_type_combos(crd_type(MAX(high, low), low, kind));
        for (int i = 0; i < better.length; i++)
            combos[length++] = better.combos[i];
    }
    return length;
}

int crd_group_being_filled(GActionGroup *window)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(window, "fill-group");
    return state ? g_variant_get_int32(state) : CRD_NO_GROUP;
}

const CrdWrittenRange *crd_brush_ground(const CrdScenario *scenario, CrdSeat seat, int group)
{
    const CrdPlayer *player = &scenario->players[seat];
    const CrdGroupRun run = crd_rules_groups_in(player->rules, crd_scenario_round(scenario));
    return group != CRD_NO_GROUP && group < run.length
               ? player->rules->groups[run.first + group].painted
               : crd_range_as_written(player->range);
}

bool crd_brush_paint(CrdBrush *brush, CrdModel *model, CrdHolding holding, CrdDab dab,
                     GError **error)
{
    const CrdSeat seat = crd_model_get_view(model)->question.player;
    g_auto(CrdScenario) draft = crd_model_draft(model);
    const CrdPlayer *player = &draft.players[seat];
    if (crd_player_has_both_cards(player))
        return crd_fail(error, "%s",
                        seat == CRD_YOU
                            ? _("Your two cards replace your range. Return one to paint it")
                            : _("This seat’s two cards replace its range. Return one to paint it"));

    CrdCombo combos[CRD_N_COMBOS];
    const int length = find_combos(holding, dab.and_better, draft.deck, combos);
    const CrdWrittenRange *ground = crd_brush_ground(&draft, seat, dab.group);
    CrdRange range = ground ? ground->range : (CrdRange){0};
    bool painted_already = true;
    for (int i = 0; i < length; i++)
        painted_already = painted_already && range.weights[combos[i]] == brush->weight;
    if (!dab.continues) {
        crd_model_end_step(model);
        brush->stroke_weight = painted_already ? 0 : brush->weight;
    }
    for (int i = 0; i < length; i++)
        range.weights[combos[i]] = brush->stroke_weight;

    if (length == 0)
        return true;

    /* Erasing a range's last combo returns to the blank grid, which is any two cards. */
    CrdWrittenRange *painted =
        crd_range_is_empty(&range) ? NULL : crd_written_range_from(&range, draft.deck);
    if (!crd_group_in_view(model, dab.group)) {
        crd_scenario_take_range(&draft, seat, painted);
        return crd_model_edit(model, &draft, brush, error);
    }
    g_auto(CrdRulesDraft) rules = crd_rules_draft(model);
    CrdGroup *group = crd_drafted_group(&rules, dab.group);
    crd_written_range_unref(group->painted);
    group->painted = painted;
    crd_rules_draft_commit(&rules, brush);
    return true;
}
