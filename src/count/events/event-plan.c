#include "count/events/event-plan.h"

#include "core/binomial.h"
#include "count/boards/board-walk.h"
#include "count/estimate/dealer.h"
#include "count/general/exact-cost.h"

#include <math.h>

enum { MOST_CLASS_PAIRS = 1 << 18 };

CrdDealQuestion crd_facts_deal_question(const CrdFacts *facts)
{
    CrdDealQuestion question = {&facts->scenario, facts->scope.seats, .to = facts->last,
                                .showdown = facts->showdowns != 0, .named = facts->singled_out};
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        question.named |= (facts->of_seat[seat] != 0) << seat;
    return question;
}

CrdCrowd *crd_event_plan_crowd_new(const CrdEventPlan *plan)
{
    return crd_crowd_new(plan->facts, plan->crowd, crd_scenario_unseen(&plan->lineup->boards),
                         plan->n_crowd_cards);
}

static bool has_choice_of_hands(const CrdLineup *lineup)
{
    return lineup->n_seats > 0 && lineup->seats[lineup->n_seats - 1].n_hands > 1;
}

/* The lineup leaves the crowd out as a plain factor, which the crowd's own count then replaces. */
static void line_up(CrdEventPlan *plan, CrdSeatSet crowd)
{
    CrdDealQuestion question = crd_facts_deal_question(plan->facts);
    question.named &= ~crowd;
    g_free(plan->lineup);
    plan->lineup = crd_lineup_new(&question);
    plan->scale = plan->lineup->scales[0];
    plan->crowd = plan->lineup->has_no_deal ? 0 : crowd;
    if (!plan->crowd)
        return;
    plan->n_crowd_cards = plan->lineup->n_cards_left;
    plan->scale /= crd_ways_to_seat(crd_count_bits(crowd), plan->n_crowd_cards);
    g_autoptr(CrdCrowd) trial = crd_event_plan_crowd_new(plan);
    if (!crd_crowd_is_quick(trial, crd_lineup_cards_to_come(plan->lineup) > 0 ||
                                       has_choice_of_hands(plan->lineup)))
        line_up(plan, 0);
}

/* Far fewer are usual, since most facts of one hand exclude each other. */
static double most_classes(const CrdFacts *facts, const CrdLineupSeat *seat)
{
    return MIN(seat->n_hands, ldexp(1, crd_count_bits(facts->of_seat[crd_lowest_bit(seat->bit)])) *
                                  pow(3, crd_count_bits(facts->showdowns)));
}

static double finishing_nanoseconds(const CrdEventPlan *plan, const CrdSeatingPlan *seating)
{
    const CrdFacts *facts = plan->facts;
    const int n_showdowns = crd_count_bits(facts->showdowns);
    const double n_hands = plan->lineup->n_hands;
    if (facts->are_too_many)
        return 2.0 * (crd_event_work(facts->scenario.event, &facts->scenario) +
                      crd_event_work(facts->scenario.given, &facts->scenario));
    if (seating->n_wide == 0)
        return (plan->crowd ? 300 : 15) + 10 * n_showdowns;

    const CrdLineupSeat *const *wide = seating->wide;
    const bool best_varies =
        seating->n_narrow > 0 && seating->narrow[seating->n_narrow - 1]->n_hands > 1;
    const double first = sqrt(most_classes(facts, wide[0]));
    const double comparing = best_varies * n_showdowns * n_hands / 3;
    if (seating->n_wide == 1)
        return 60 + comparing + first * (30 + n_hands / 20) +
               (wide[0]->kind > CRD_UNITS_SMALL) * n_hands;

    const bool compares = wide[0]->contends && wide[1]->contends;
    if (MAX(wide[0]->kind, wide[1]->kind) > CRD_UNITS_MILLIONTHS || (compares && n_showdowns > 1) ||
        most_classes(facts, wide[0]) * most_classes(facts, wide[1]) > MOST_CLASS_PAIRS)
        return INFINITY;
    const double second = most_classes(facts, wide[1]) / pow(3, n_showdowns);
    return 600 + comparing +
           (n_hands * (9 + second / 4) + 4 * first * first * second) * (compares ? 2.5 : 1);
}

static CrdSeatingPlan plan_with(const CrdEventPlan *plan, int n_wide)
{
    const CrdLineup *lineup = plan->lineup;
    CrdSeatingPlan seating = {.n_narrow = lineup->n_seats - n_wide, .n_wide = n_wide};
    for (int i = 0; i < lineup->n_seats; i++)
        *(i < seating.n_narrow ? &seating.narrow[i] : &seating.wide[i - seating.n_narrow]) =
            &lineup->seats[i];
    /* Each hand of the first is weighed against every class of the second. */
    if (n_wide == 2 &&
        most_classes(plan->facts, seating.wide[1]) > most_classes(plan->facts, seating.wide[0])) {
        seating.wide[0] = seating.wide[1];
        seating.wide[1] = &lineup->seats[seating.n_narrow];
    }
    seating.nanoseconds = finishing_nanoseconds(plan, &seating);
    return seating;
}

/* Of every test at once: the filter's, the events' and those that stand for the keys. */
static CrdSuitSymmetry find_symmetry(const CrdEventPlan *plan)
{
    const CrdFacts *facts = plan->facts;
    CrdSuitSymmetry symmetry = plan->lineup->symmetry;
    for (guint i = 0; i < facts->tests->len; i++)
        crd_suit_symmetry_narrow(&symmetry, facts->tests->pdata[i]);
    for (int i = 0; i < facts->keys.length; i++)
        crd_suit_symmetry_narrow(
            &symmetry, &(CrdTest){CRD_TEST_CARD_COUNT, .cards = facts->keys.keys[i].cards});
    return symmetry;
}

/* The boards, each once for every order of dealing it that passes the filter. */
static double count_dealt_boards(const CrdEventPlan *plan)
{
    g_auto(CrdBoardWalk) walk =
        crd_board_walk_start_on(&plan->lineup->boards, plan->facts->scope.streets, NULL);
    /* Some groups of a large catalog are enough, but the sieve works on runs of them. */
    const int run = 64;
    const int stride = walk.required || walk.orders.length == 1 ? 1 : 5;
    double n_boards = 0;
    for (int first = 0; first < walk.catalog->n_groups; first += run * stride) {
        crd_board_walk_confine(&walk, first, run);
        while (crd_board_walk_next(&walk))
            n_boards += crd_suitings_count(&walk.matching) * stride;
    }
    return n_boards;
}

static double expected_seconds(const CrdEventPlan *plan)
{
    const CrdFacts *facts = plan->facts;
    const CrdLineup *lineup = plan->lineup;
    const double seating = crd_plan_expected_nanoseconds(lineup, &plan->seating);
    if (!facts->last)
        return crd_seconds_of_work(seating);
    const double n_last = (double)crd_binomial(crd_count_bits(crd_scenario_unseen(&lineup->boards)),
                                               crd_lineup_cards_to_come(lineup));
    if (plan->is_of_board_alone) {
        const double n_visits =
            MIN(n_last, crd_count_bags(facts->last)) * crd_deal_orders(facts->scope.streets).length;
        return crd_seconds_of_work(n_visits * (60 + 40.0 * facts->tests->len));
    }

    const double n_dealt = count_dealt_boards(plan);
    const double n_passing = MIN(n_last, n_dealt);
    const double reading =
        (facts->of_hands[facts->last] ? (facts->last == CRD_RIVER ? 1.5 : 12) : 0) +
        (facts->showdowns >> facts->last & 1) * 1.5;
    /* The flops are all kept, but most turns have gone by the time that they come again. */
    const bool reads_turns = facts->last == CRD_RIVER && n_last > CRD_N_COMBOS &&
                             (facts->of_hands[CRD_TURN] || facts->showdowns >> CRD_TURN & 1);
    const double for_board = (reading + reads_turns * 15) * lineup->n_hands + 30;
    const double for_order = 15 + 3 * crd_count_bits(facts->of_board) + 50 * plan->order_matters;
    const double n_seatings = plan->order_matters ? n_dealt : n_passing;
    /* The fewer the boards, the more of them a swap of suits leaves as they are. */
    const double n_alike = MIN(plan->symmetry.n_renamings, sqrt(n_last));
    return crd_seconds_of_work(
        5 * n_last +
        (n_passing * for_board + n_dealt * for_order + n_seatings * seating) / MAX(n_alike, 1));
}

CrdEventPlan *crd_event_plan_new(const CrdFacts *facts)
{
    CrdEventPlan *plan = g_new0(CrdEventPlan, 1);
    plan->facts = facts;
    line_up(plan, crd_crowd_seats(facts));
    if (plan->lineup->has_no_deal)
        return plan;

    plan->seating = plan_with(plan, 0);
    for (int n_wide = 1;
         n_wide <= MIN(2, plan->lineup->n_seats) && !plan->crowd && !facts->are_too_many;
         n_wide++) {
        const CrdSeatingPlan seating = plan_with(plan, n_wide);
        if (crd_plan_most_nanoseconds(&seating) < crd_plan_most_nanoseconds(&plan->seating))
            plan->seating = seating;
    }
    plan->symmetry = find_symmetry(plan);
    plan->is_of_board_alone = !facts->are_too_many &&
                              crd_count_bits(facts->of_board) == facts->n_facts &&
                              !has_choice_of_hands(plan->lineup);
    plan->order_matters = facts->are_too_many;
    for (int street = CRD_FLOP; street < facts->last; street++)
        plan->order_matters |= facts->of_hands[street] || facts->showdowns >> street & 1;
    plan->seconds = expected_seconds(plan);
    return plan;
}

void crd_event_plan_free(CrdEventPlan *plan)
{
    g_free(plan->lineup);
    g_free(plan);
}
