#include "pages/equity/next-cards.h"

#include "core/narrowing.h"
#include "count/parallel.h"

/* In the window and in pictures, a card that would take longer than this many seconds is estimated,
 * and no closer than its cell can show. */
static const double longest_exact_card = 0.1;
static const double card_margin = 0.005;
static const double longest_shared_card = 0.005;

/* From the present round to one as late as `last`. */
static bool narrow_by(const CrdRules *rules, int round, int last)
{
    bool found = false;
    for (int i = 0; i < rules->n_keeps; i++) {
        const int street = crd_test_latest_street(rules->keeps[i]->root);
        found |= street > round && street <= last;
    }
    for (int i = 0; i < rules->n_groups; i++) {
        const CrdGroup *group = &rules->groups[i];
        found |= !group->goes_on && group->round >= round && group->round < last;
        found |= group->alone && group->round >= round && group->round <= last;
    }
    return found;
}

static const CrdRules *rules_in_force(const CrdScenario *scenario, CrdSeat seat)
{
    static const CrdRules none;
    const CrdPlayer *player = &scenario->players[seat];
    return player->rules && !crd_player_has_both_cards(player) ? player->rules : &none;
}

static bool any_narrows_by(const CrdScenario *scenario, int last)
{
    bool found = false;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        found |= narrow_by(rules_in_force(scenario, seat), crd_scenario_round(scenario), last);
    return found;
}

bool crd_rules_are_waiting(const CrdScenario *scenario)
{
    return crd_scenario_round(scenario) < CRD_RIVER && any_narrows_by(scenario, CRD_RIVER);
}

static bool has_group_alone(const CrdScenario *scenario)
{
    bool found = false;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdRules *rules = rules_in_force(scenario, seat);
        const CrdGroupRun run = crd_rules_groups_in(rules, crd_scenario_round(scenario));
        for (int i = 0; i < run.length; i++)
            found |= rules->groups[run.first + i].alone;
    }
    return found;
}

bool crd_next_card_narrows(const CrdScenario *scenario)
{
    const int round = crd_scenario_round(scenario);
    return (round == CRD_FLOP || round == CRD_TURN) && any_narrows_by(scenario, round + 1) &&
           !has_group_alone(scenario);
}

static CrdScenario after(const CrdScenario *scenario, CrdCard card)
{
    CrdScenario next = *scenario;
    const int slot = crd_scenario_round(scenario);
    /* There are deals, so a board that is all known has passed the filter. */
    if ((int)next.street <= slot)
        next.filter = NULL;
    crd_scenario_deal_to_slot(&next, slot, card);
    return crd_scenario_narrowed(&next);
}

static CrdStanding kept_in(GStringChunk *store, CrdStanding standing)
{
    CrdCount *const counts[] = {&standing.wins, &standing.ties, &standing.losses, &standing.pots,
                                &standing.deals};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i]->digits)
            counts[i]->digits = g_string_chunk_insert(store, counts[i]->digits);
    }
    return standing;
}

typedef struct {
    const CrdReport *report;
    CrdSeat seat;
    CrdCounting counting;
    CrdCard cards[CRD_N_CARDS];
    CrdStanding standings[CRD_N_CARDS];
    CrdCountKind kinds[CRD_N_CARDS];
    GStringChunk *digits[CRD_N_CARDS];
} Cards;

static void count_card(int piece, int thread, void *data)
{
    Cards *cards = data;
    g_auto(CrdScenario) next = after(&cards->report->scenario, cards->cards[piece]);
    const CrdEquityQuestion question = {&next, cards->seat, false, CRD_ROWS_SEATS};
    CrdCounting counting = cards->counting;
    const CrdPrecision asked = counting.precision;
    if (!cards->report->view.layout.table_only && asked.method != CRD_METHOD_EXACT &&
        crd_table_equity_seconds(&question, &counting) > longest_exact_card)
        counting.precision =
            (CrdPrecision){CRD_METHOD_ESTIMATE, asked.seed, MAX(asked.margin, card_margin)};
    g_autoptr(CrdTableEquity) one = crd_count_table_equity(&question, &counting);
    if (one) {
        cards->digits[piece] = g_string_chunk_new(64);
        cards->standings[piece] = kept_in(cards->digits[piece], one->seats[cards->seat]);
        cards->kinds[piece] = one->provenance.kind;
    }
}

static CrdTableEquity *count_cards(const CrdReport *report, CrdSeat seat, CrdCounting counting)
{
    CrdJob *job = counting.job;
    counting.memo = NULL;
    Cards cards = {report, seat, .counting = counting};
    const int n_cards = crd_cards_list(crd_scenario_unseen(&report->scenario), cards.cards);
    const CrdEquityQuestion present = {&report->scenario, seat, false, CRD_ROWS_SEATS};
    /* A short count cannot use several cores itself, and needs no stopping part-way. */
    if (crd_table_equity_seconds(&present, &counting) <= longest_shared_card) {
        cards.counting.job = NULL;
        crd_parallel_run(n_cards, count_card, &cards, job);
    } else {
        const CrdJobPhase whole = crd_job_phase(job);
        for (int i = 0;
             i < n_cards && crd_job_enter(job, whole, (double)i / n_cards, (i + 1.0) / n_cards);
             i++)
            count_card(i, 0, &cards);
        crd_job_leave(job, whole);
    }

    g_autoptr(CrdTableEquity) all = crd_table_equity_new(seat, CRD_COUNT_WHOLE);
    for (int i = 0; i < n_cards; i++) {
        all->by_card[cards.cards[i]] = kept_in(all->digits, cards.standings[i]);
        all->provenance.kind = MAX(all->provenance.kind, cards.kinds[i]);
        g_clear_pointer(&cards.digits[i], g_string_chunk_free);
    }
    return crd_job_stopped(job) ? NULL : g_steal_pointer(&all);
}

/* The memo's own key does not look at rules. */
typedef struct {
    CrdScenario scenario;
    CrdPrecision precision;
    CrdTableEquity *cards;
} Kept;

static void kept_free(Kept *kept)
{
    crd_scenario_clear(&kept->scenario);
    crd_table_equity_unref(kept->cards);
    g_free(kept);
}

CrdTableEquity *crd_count_next_cards(const CrdReport *report, CrdSeat seat, CrdCounting counting)
{
    const CrdMemoKey key = {"equity by next card", &report->scenario,
                            2 * (uint64_t)seat + report->view.layout.table_only};
    const Kept *kept = crd_memo_find(counting.memo, key);
    if (kept && crd_scenario_equal(&kept->scenario, &report->scenario) &&
        crd_precision_equal(kept->precision, counting.precision))
        return g_atomic_rc_box_acquire(kept->cards);
    if (counting.job && counting.job->hurried) {
        counting.job->provisional = true;
        return NULL;
    }
    CrdTableEquity *cards = count_cards(report, seat, counting);
    if (cards) {
        const Kept made = {crd_scenario_copy(&report->scenario), counting.precision,
                           g_atomic_rc_box_acquire(cards)};
        crd_memo_keep(counting.memo, key, g_memdup2(&made, sizeof made), (GDestroyNotify)kept_free);
    }
    return cards;
}
