#include "tables.h"

#include "notation/event-text.h"
#include "notation/filter-text.h"
#include "notation/key-text.h"

#include <math.h>

static CrdSeatSet seats_with(const CrdScenario *scenario, bool picked_cards)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        seats |= (player->range || player->folded || (picked_cards && player->cards)) << seat;
    }
    return seats;
}

CrdDealQuestion showdown_question(const CrdScenario *scenario, CrdSeat seat)
{
    return (CrdDealQuestion){scenario, (1U << scenario->n_seats) - 1,       1U << seat, CRD_RIVER,
                             true,     .breakdown = CRD_BREAKDOWN_NEXT_CARD};
}

CrdDealQuestion texture_question(const CrdScenario *scenario)
{
    return (CrdDealQuestion){scenario, seats_with(scenario, false),       0, (int)scenario->street,
                             false,    .breakdown = CRD_BREAKDOWN_TEXTURE};
}

CrdDealQuestion outcome_question(const CrdScenario *scenario, CrdSeat seat, CrdStreet to)
{
    return (CrdDealQuestion){scenario, seats_with(scenario, true) | 1U << seat, 1U << seat, (int)to,
                             false,    .breakdown = CRD_BREAKDOWN_OUTCOME};
}

CrdDealQuestion combo_question(const CrdScenario *scenario, CrdSeat seat)
{
    CrdDealQuestion question = outcome_question(scenario, seat, scenario->street);
    question.to = scenario->filter ? question.to : 0;
    question.breakdown = CRD_BREAKDOWN_NONE;
    return question;
}

CrdEventQuestion ask_of(CrdScenario *scenario, const char *event, const char *given,
                        const char *keys)
{
    CrdEventQuestion question = {.scenario = scenario};
    CrdFilter *events[2] = {NULL};
    GError *error = NULL;
    const bool reads = crd_read_event(event ? event : "", scenario, &events[0], &error) &&
                       crd_read_event(given ? given : "", scenario, &events[1], &error) &&
                       crd_read_keys(keys ? keys : "", &question.keys, &error);
    g_assert_no_error(error);
    g_assert_true(reads);
    crd_scenario_take_event(scenario, events[0]);
    crd_scenario_take_given(scenario, events[1]);
    return question;
}

CrdSeat random_seat(GRand *random, CrdSeatSet seats)
{
    return crd_lowest_bit(random_subset(random, seats, 1));
}

/* By type, every combo takes the weight of its type's first. Roots have more than six decimals. */
static void rework_range(CrdScenario *scenario, CrdSeat seat, bool by_type, bool takes_roots)
{
    const CrdWrittenRange *written = scenario->players[seat].range;
    CrdRange range;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const double weight =
            written->range
                .weights[by_type ? crd_type_combos(crd_combo_type(combo)).combos[0] : combo];
        range.weights[combo] = takes_roots ? sqrt(weight) : weight;
    }
    crd_scenario_take_range(scenario, seat, crd_written_range_new(written->text, &range));
}

static void give_seat(CrdScenario *scenario, CrdSeat seat, GRand *random, WeightKind kind,
                      bool by_type)
{
    static const double densities[] = {0.15, 0.4, 0.9};
    /* A crowded table has room for only a few ranges. */
    const int chance = g_rand_int_range(random, 0, 12);
    const int n_picked =
        seat > 3 || (!by_type && chance < 2) ? CRD_HOLE_CARDS : !by_type && chance == 2;
    scenario->players[seat].cards = random_subset(random, crd_scenario_unseen(scenario), n_picked);
    const int density = g_rand_int_range(random, -1, G_N_ELEMENTS(densities));
    if (density >= 0)
        give_random_range(scenario, seat, random, densities[density], kind);
    if (density >= 0)
        rework_range(scenario, seat, by_type, kind == WEIGHTS_ANY && chance % 3 == 0);
    scenario->players[seat].folded =
        crd_count_bits(crd_scenario_live_seats(scenario)) > CRD_MIN_SEATS &&
        g_rand_int_range(random, 0, 4) == 0;
}

CrdScenario random_table(GRand *random, int n_seats, WeightKind kind, double most_work)
{
    const bool by_type = g_rand_boolean(random);
    CrdScenario scenario = CRD_SCENARIO_OF(g_rand_int_range(random, 0, CRD_N_DECKS),
                                           g_rand_int_range(random, CRD_FLOP, CRD_RIVER + 1));
    scenario.n_seats = n_seats;
    const int n_known = g_rand_int_range(random, MIN(n_seats - 2, CRD_FLOP), CRD_RIVER + 1);
    crd_scenario_move_cards(&scenario, random_cards(random, scenario.deck, n_known),
                            CRD_ROLE_BOARD);
    for (int seat = 0; seat < n_seats; seat++)
        give_seat(&scenario, seat, random, kind, by_type);
    if (n_known < (int)scenario.street && g_rand_boolean(random)) {
        const int named = g_rand_boolean(random) ? (int)scenario.street : 0;
        g_autofree char *filter = random_street_filter(random, 1, named);
        g_assert_true(crd_read_filter(filter, &scenario, NULL));
    }

    const CrdDealQuestion question = showdown_question(&scenario, CRD_YOU);
    while (plain_table_work(&question) > most_work) {
        const CrdCardSet card = random_subset(random, crd_scenario_unseen(&scenario), 1);
        scenario.dead |= by_type ? crd_cards_of_rank(crd_card_rank(crd_lowest_bit(card))) &
                                       crd_scenario_unseen(&scenario)
                                 : card;
    }
    return scenario;
}
