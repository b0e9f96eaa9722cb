#include "app/model/rules-draft.h"

#include "core/narrowing.h"

CrdRulesDraft crd_rules_draft_for(CrdModel *model, CrdSeat seat)
{
    const CrdScenario *scenario = crd_model_get_scenario(model);
    return (CrdRulesDraft){model, seat, scenario->deck, crd_scenario_round(scenario),
                           crd_rules_copy(scenario->players[seat].rules)};
}

CrdRulesDraft crd_rules_draft(CrdModel *model)
{
    return crd_rules_draft_for(model, crd_model_get_view(model)->question.player);
}

void crd_rules_draft_clear(CrdRulesDraft *draft)
{
    g_clear_pointer(&draft->rules, crd_rules_unref);
}

static CrdGroup *group_at(CrdRules *rules, int round, int place)
{
    const CrdGroupRun run = crd_rules_groups_in(rules, round);
    return place >= 0 && place < run.length ? &rules->groups[run.first + place] : NULL;
}

CrdGroup *crd_drafted_group(const CrdRulesDraft *draft, int place)
{
    return group_at(draft->rules, draft->round, place);
}

const CrdGroup *crd_group_in_view(CrdModel *model, int place)
{
    const CrdScenario *scenario = crd_model_get_scenario(model);
    return group_at(scenario->players[crd_model_get_view(model)->question.player].rules,
                    crd_scenario_round(scenario), place);
}

void crd_rules_draft_commit(const CrdRulesDraft *draft, const void *author)
{
    g_auto(CrdScenario) scenario = crd_model_draft(draft->model);
    crd_scenario_take_rules(&scenario, draft->seat, crd_rules_copy(draft->rules));
    crd_model_edit(draft->model, &scenario, author, NULL);
}
