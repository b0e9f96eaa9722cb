#include "core/narrowing.h"

#include "core/event.h"

#include <glib/gi18n.h>
#include <string.h>

/* Judges all of a seat's combos at once. */
typedef struct {
    CrdScenario scenario; /* in play; its street is that of a test which names none */
    CrdDeal deal;
    CrdHitBars *made[CRD_RIVER + 1]; /* by street and combo; found when first needed */
} Judge;

static int round_of(const CrdScenario *in_play)
{
    const int known = crd_count_bits(in_play->board.cards);
    return known >= CRD_FLOP ? known : CRD_PREFLOP;
}

int crd_scenario_round(const CrdScenario *scenario)
{
    const CrdScenario in_play = crd_scenario_in_play(scenario);
    return round_of(&in_play);
}

static Judge judge_new(const CrdScenario *scenario)
{
    Judge judge = {.scenario = crd_scenario_in_play(scenario)};
    CrdCardSet board = 0;
    for (int size = 1; size <= round_of(&judge.scenario); size++) {
        board |= crd_card_bit(judge.scenario.board.order[size - 1]);
        judge.deal.boards[size] = board;
    }
    return judge;
}

static void judge_clear(Judge *judge)
{
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++)
        g_free(judge->made[street]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judge, judge_clear)

static const CrdHitBars *made_on(Judge *judge, CrdStreet street)
{
    if (!judge->made[street]) {
        judge->made[street] = g_new(CrdHitBars, CRD_N_COMBOS);
        crd_hit_bars_by_combo(judge->deal.boards[street], judge->scenario.deck,
                              judge->made[street]);
    }
    return judge->made[street];
}

/* Keeps the combos that are in both sets, or else in either. It takes eight at a time. */
static void join(CrdComboSet *set, const CrdComboSet *other, bool in_both)
{
    for (size_t at = 0; at < CRD_N_COMBOS; at += sizeof(uint64_t)) {
        /* The last word overlaps the one before, which does no harm. */
        const size_t start = MIN(at, CRD_N_COMBOS - sizeof(uint64_t));
        uint64_t own;
        uint64_t more;
        memcpy(&own, set->has + start, sizeof own);
        memcpy(&more, other->has + start, sizeof more);
        own = in_both ? own & more : own | more;
        memcpy(set->has + start, &own, sizeof own);
    }
}

static CrdComboSet passing(Judge *judge, const CrdTest *test);

static CrdComboSet passing_operator(Judge *judge, const CrdTest *test)
{
    CrdComboSet set = passing(judge, test->parts);
    for (const CrdTest *part = test->parts->next; part; part = part->next) {
        const CrdComboSet more = passing(judge, part);
        join(&set, &more, test->kind == CRD_TEST_ALL_OF);
    }
    for (int combo = 0; test->kind == CRD_TEST_NOT && combo < CRD_N_COMBOS; combo++)
        set.has[combo] = !set.has[combo];
    return set;
}

/* `test` may be NULL. */
static CrdComboSet passing(Judge *judge, const CrdTest *test)
{
    if (test && test->parts)
        return passing_operator(judge, test);
    if (test && test->kind == CRD_TEST_HOLDS)
        return *test->combos;
    CrdComboSet set = {0};
    if (test && test->kind == CRD_TEST_MAKES) {
        const CrdHitBars *made = made_on(judge, crd_test_street(test, &judge->scenario));
        const CrdHitBars asked = crd_test_bars(test, judge->scenario.deck);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            set.has[combo] = made[combo] & asked;
    } else if (crd_test_holds(test, &judge->scenario, &judge->deal)) {
        memset(set.has, true, sizeof set.has);
    }
    return set;
}

static void apply_keeps(Judge *judge, const CrdRules *rules, int round, CrdRange *range)
{
    for (int i = 0; rules && i < rules->n_keeps; i++) {
        if (crd_test_latest_street(rules->keeps[i]->root) != round)
            continue;
        const CrdComboSet kept = passing(judge, rules->keeps[i]->root);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            range->weights[combo] *= kept.has[combo];
    }
}

static void find_wishes(Judge *judge, const CrdGroup *group, CrdRange *wished)
{
    *wished = group->painted ? group->painted->range : (CrdRange){0};
    for (const CrdGroupPart *part = group->parts; part < group->parts + group->n_parts; part++) {
        const CrdComboSet fitting = passing(judge, part->event ? part->event->root : NULL);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            wished->weights[combo] = MAX(wished->weights[combo], part->weight * fitting.has[combo]);
    }
}

/* Shares are whole millionths, so that 0.1, 0.2 and 0.7 leave nothing over. */
static void share_out(Judge *judge, const CrdRules *rules, CrdRoundRange *out)
{
    enum { WHOLE = 1000000 };
    int left[CRD_N_COMBOS];
    int going_on[CRD_N_COMBOS];
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        left[combo] = going_on[combo] = WHOLE;
    for (int i = 0; i < out->run.length; i++) {
        const CrdGroup *group = &rules->groups[out->run.first + i];
        double *weights = out->groups[i].weights;
        find_wishes(judge, group, &out->groups[i]);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const int share = MIN(left[combo], (int)(weights[combo] * WHOLE + 0.5));
            left[combo] -= share;
            going_on[combo] -= group->goes_on ? 0 : share;
            weights[combo] = out->range.weights[combo] * ((double)share / WHOLE);
        }
    }
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        out->ungrouped.weights[combo] = out->range.weights[combo] * ((double)left[combo] / WHOLE);
        out->going_on.weights[combo] =
            out->range.weights[combo] * ((double)going_on[combo] / WHOLE);
    }
}

/* The last round is not shared out. */
static CrdRoundRange *play_to(Judge *judge, CrdSeat seat, int last_round)
{
    const CrdPlayer *player = &judge->scenario.players[seat];
    const CrdWrittenRange *written = crd_range_as_written(player->range);
    CrdRoundRange *out = g_new(CrdRoundRange, 1);
    if (written)
        out->going_on = written->range;
    else
        crd_range_fill(&out->going_on);
    for (int round = CRD_PREFLOP;; round = MAX(round + 1, CRD_FLOP)) {
        judge->scenario.street = MAX(round, CRD_FLOP);
        out->range = out->going_on;
        crd_range_keep_within(&out->range,
                              crd_deck_cards(judge->scenario.deck) & ~judge->deal.boards[round]);
        apply_keeps(judge, player->rules, round, &out->range);
        out->run = crd_rules_groups_in(player->rules, round);
        if (round >= last_round)
            return out;
        if (out->run.length > 0)
            share_out(judge, player->rules, out);
        else
            out->going_on = out->range;
    }
}

CrdRoundRange *crd_range_in_round(const CrdScenario *scenario, CrdSeat seat, int round)
{
    g_auto(Judge) judge = judge_new(scenario);
    g_assert(round <= round_of(&judge.scenario));
    CrdRoundRange *played = play_to(&judge, seat, round);
    share_out(&judge, judge.scenario.players[seat].rules, played);
    return played;
}

/* Whether any of them can take something away in that round. */
static bool have_effect(const CrdRules *rules, int round)
{
    bool found = false;
    for (int i = 0; rules && i < rules->n_keeps; i++)
        found |= crd_test_latest_street(rules->keeps[i]->root) <= round;
    for (int i = 0; rules && i < rules->n_groups; i++) {
        const CrdGroup *group = &rules->groups[i];
        found |= group->round < round ? !group->goes_on : group->round == round && group->alone;
    }
    return found;
}

static void leave_groups_alone(Judge *judge, const CrdRules *rules, CrdRoundRange *played)
{
    bool is_first = true;
    for (int i = 0; i < played->run.length; i++) {
        if (!rules->groups[played->run.first + i].alone)
            continue;
        if (is_first)
            share_out(judge, rules, played);
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const double before = is_first ? 0 : played->range.weights[combo];
            played->range.weights[combo] = MIN(1, before + played->groups[i].weights[combo]);
        }
        is_first = false;
    }
}

CrdScenario crd_scenario_narrowed(const CrdScenario *scenario)
{
    g_auto(Judge) judge = judge_new(scenario);
    CrdScenario narrowed = crd_scenario_copy(&judge.scenario);
    const int round = round_of(&narrowed);
    for (int seat = 0; seat < narrowed.n_seats; seat++) {
        const CrdPlayer *player = &narrowed.players[seat];
        CrdWrittenRange *written = crd_range_as_written(player->range);
        if (crd_player_has_both_cards(player) || !have_effect(player->rules, round)) {
            crd_scenario_take_range(&narrowed, seat, crd_written_range_ref(written));
            continue;
        }
        g_autofree CrdRoundRange *played = play_to(&judge, seat, round);
        leave_groups_alone(&judge, player->rules, played);
        crd_scenario_take_range(&narrowed, seat,
                                crd_written_range_narrowed(written, &played->range));
    }
    return narrowed;
}

static int count_tests(const CrdTest *test)
{
    int count = 0;
    for (; test; test = test->next)
        count += test->parts ? count_tests(test->parts) : 1;
    return count;
}

bool crd_rules_check_size(const CrdRules *rules, GError **error)
{
    int count = 0;
    for (int i = 0; i < rules->n_keeps; i++)
        count += count_tests(rules->keeps[i]->root);
    for (const CrdGroup *group = rules->groups; group < rules->groups + rules->n_groups; group++) {
        for (int i = 0; i < group->n_parts; i++)
            count += group->parts[i].event ? count_tests(group->parts[i].event->root) : 0;
    }
    return count <= CRD_MOST_RULE_TESTS ||
           crd_fail(error, _("A seat’s rules can have at most %d tests in all"),
                    CRD_MOST_RULE_TESTS);
}
