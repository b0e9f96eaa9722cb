#include "scenarios.h"

#include "core/binomial.h"
#include "core/event.h"
#include "notation/card-text.h"
#include "notation/event-text.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
#include "notation/scenario-names.h"

#include <math.h>

CrdScenario scenario_from(ScenarioText text)
{
    CrdScenario scenario = CRD_SCENARIO_INIT;
    scenario.deck = text.deck;
    scenario.draw = text.draw;
    if (text.street)
        scenario.street = text.street;

    const char *const cards[CRD_N_ROLES] = {text.hero, [CRD_ROLE_BOARD] = text.board, text.dead};
    GError *error = NULL;
    for (int role = 0; role < CRD_N_ROLES; role++) {
        crd_read_cards(cards[role] ? cards[role] : "", role, &scenario, &error);
        g_assert_no_error(error);
    }
    crd_read_filter(text.filter ? text.filter : "", &scenario, &error);
    g_assert_no_error(error);
    crd_read_event(text.event ? text.event : "", &scenario, &scenario.event, &error);
    g_assert_no_error(error);
    crd_read_event(text.given ? text.given : "", &scenario, &scenario.given, &error);
    g_assert_no_error(error);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        if (text.ranges[seat] || seat < text.seats)
            scenario.n_seats = MAX(scenario.n_seats, seat + 1);
        scenario.players[seat].folded = crd_seats_have(text.folded, seat);
        if (text.ranges[seat])
            crd_scenario_take_range(&scenario, seat,
                                    crd_read_range(text.ranges[seat], text.deck, NULL, &error));
        g_assert_no_error(error);
    }
    crd_scenario_check(&scenario, &error);
    g_assert_no_error(error);
    return scenario;
}

CrdCardSet cards_from(const char *text)
{
    CrdScenario scenario = CRD_SCENARIO_INIT;
    g_assert_true(crd_read_cards(text, CRD_ROLE_DEAD, &scenario, NULL));
    return scenario.dead;
}

static int below(GRand *random, int end)
{
    return g_rand_int_range(random, 0, end);
}

#define ONE_OF(random, list) ((list)[below(random, G_N_ELEMENTS(list))])

/* One draw a statement, because the order in which arguments are evaluated is the compiler's. */
static void append_test(GString *text, GRand *random)
{
    static const char *const comparisons[] = {"=", "!=", "<", "<=", ">", ">="};
    static const char *const suits[] = {"spades", "hearts", "diamonds", "clubs"};
    static const char *const words[] = {"straighty", "flushy",   "paired",  "unpaired",
                                        "rainbow",   "two-tone", "monotone"};
    static const char *const sets[] = {"red", "black", "faces",  "broadway",
                                       "2-8", "A K",   "hearts", "spades 9"};
    static const char *const players_words[] = {"Q-high",    "A-high", "aces >= 1",
                                                "nines < 2", "K98",    "AAT"};
    const CrdDimensionInfo *info = crd_dimension_info(below(random, CRD_N_DIMENSIONS));
    const char *comparison = ONE_OF(random, comparisons);
    const CrdCard card = below(random, CRD_N_CARDS);
    switch (below(random, 8)) {
    case 0:
        g_string_append(text, ONE_OF(random, words));
        break;
    case 1:
        g_string_append_printf(text, "%s %s %d", suits[crd_card_suit(card)], comparison,
                               below(random, 4));
        break;
    case 2:
        g_string_append_printf(text, "has %c", crd_rank_letter(crd_card_rank(card)));
        break;
    case 3:
        g_string_append_printf(text, "has %s", crd_card_name(card).text);
        break;
    case 4:
        g_string_append_printf(text, "count {%s", ONE_OF(random, sets));
        g_string_append_printf(text, " %s}",
                               g_rand_boolean(random) ? crd_card_name(card).text : "");
        g_string_append_printf(text, " %s %d", comparison, below(random, 4));
        break;
    case 5:
        g_string_append(text, ONE_OF(random, players_words));
        break;
    default:
        if (!info->ordered)
            comparison = comparisons[below(random, 2)];
        g_string_append_printf(text, "%s %s %s", info->name, comparison,
                               info->values[below(random, info->n_values)].name);
    }
}

static void append_street(GString *text, GRand *random, CrdStreet earliest, CrdStreet latest)
{
    g_string_append_printf(text, " on %s",
                           crd_street_name(g_rand_int_range(random, earliest, (int)latest + 1)));
}

/* `street` is the latest that it may name, or 0 for none. */
static void append_filter(GString *text, GRand *random, int depth, int street)
{
    static const char *const brought[] = {"pair", "overcard", "{hearts}", "{red}", "{T-A 7c}"};
    const int n_parts = 1 + below(random, 3);
    for (int i = 0; i < n_parts; i++) {
        if (i > 0)
            g_string_append(text, g_rand_boolean(random) ? " and " : " or ");
        if (below(random, 3) == 0)
            g_string_append(text, "not ");
        if (depth > 1 && g_rand_boolean(random)) {
            g_string_append_c(text, '(');
            append_filter(text, random, depth - 1, street);
            g_string_append_c(text, ')');
        } else if (street > CRD_FLOP && below(random, 4) == 0) {
            g_string_append_printf(text, "brings %s", ONE_OF(random, brought));
            append_street(text, random, CRD_TURN, street);
        } else {
            append_test(text, random);
        }
        if (street && g_rand_boolean(random))
            append_street(text, random, CRD_FLOP, street);
    }
}

char *random_street_filter(GRand *random, int depth, int street)
{
    GString *text = g_string_new(NULL);
    append_filter(text, random, depth, street);
    return g_string_free(text, FALSE);
}

char *random_filter(GRand *random, int depth)
{
    return random_street_filter(random, depth, 0);
}

CrdCardSet random_subset(GRand *random, CrdCardSet cards, int count)
{
    CrdCardSet subset = 0;
    for (int i = 0; i < count; i++) {
        CrdCard left[CRD_N_CARDS];
        const int n_left = crd_cards_list(cards & ~subset, left);
        subset |= crd_card_bit(left[below(random, n_left)]);
    }
    return subset;
}

/* Seven ranks in a row, which may go round the ace. */
static CrdRankSet random_run(GRand *random, CrdDeck deck)
{
    const int lowest = crd_deck_lowest_rank(deck);
    const int n_ranks = CRD_N_RANKS - lowest;
    const int start = below(random, n_ranks);
    CrdRankSet ranks = 0;
    for (int i = 0; i < 7; i++)
        ranks |= 1U << (lowest + (start + i) % n_ranks);
    return ranks;
}

CrdCardSet random_cards(GRand *random, CrdDeck deck, int count)
{
    CrdCardSet pool = crd_deck_cards(deck);
    const int shape = below(random, 3);
    if (shape == 0)
        pool = random_subset(random, crd_deck_ranks(deck), 4 + below(random, 2)) * CRD_ALL_TWOS;
    else if (shape == 1)
        pool = random_run(random, deck) * CRD_ALL_TWOS;
    if (below(random, 3) == 0) {
        const int first = below(random, CRD_N_SUITS);
        const int second = (first + 1 + below(random, CRD_N_SUITS - 1)) % CRD_N_SUITS;
        pool &= crd_cards_of_suit(first) | crd_cards_of_suit(second);
    }
    return random_subset(random, pool, count);
}

static void deal_to(CrdScenario *scenario, CrdRole role, int count, GRand *random)
{
    for (int i = 0; i < count; i++) {
        CrdCard unseen[CRD_N_CARDS];
        const int n_unseen = crd_cards_list(crd_scenario_unseen(scenario), unseen);
        crd_scenario_move_cards(scenario, crd_card_bit(unseen[below(random, n_unseen)]), role);
    }
}

/* Once for each way to deal them on the filter's streets. */
static int64_t n_boards(const CrdScenario *scenario)
{
    int left = crd_count_bits(crd_scenario_unseen(scenario));
    int dealt = crd_count_bits(scenario->board.cards);
    int64_t boards = 1;
    for (CrdStreetSet rest = crd_scenario_streets(scenario); rest; rest &= rest - 1) {
        const int taken = MAX(0, crd_lowest_bit(rest) - dealt);
        boards *= crd_binomial(left, taken);
        left -= taken;
        dealt += taken;
    }
    return boards;
}

char *random_draw_event(GRand *random, int depth, int size)
{
    static const char *const counted[] = {"hearts", "spades",        "aces",           "kings",
                                          "red",    "count {faces}", "count {6-9 Ah}", "suit"};
    static const char *const signs[] = {"=", "!=", "<", "<=", ">", ">="};
    static const char *const cards[] = {"A", "K", "7", "As", "Th"};
    const int choice = g_rand_int_range(random, 0, depth > 0 ? 14 : 8);
    if (choice >= 8) {
        g_autofree char *left = random_draw_event(random, depth - 1, size);
        g_autofree char *right = random_draw_event(random, depth - 1, size);
        return g_strdup_printf("%s(%s %s %s)", choice >= 12 ? "not " : "", left,
                               choice % 2 ? "and" : "or", right);
    }
    if (choice == 0) {
        const CrdCardSet drawn = random_subset(random, crd_deck_cards(CRD_DECK_FULL), size);
        return g_strdup_printf("suit-pattern %s %s", signs[g_rand_boolean(random)],
                               crd_suit_pattern_name(crd_suit_pattern_of(drawn)).text);
    }
    if (choice <= 2)
        return g_strdup_printf("has %s", cards[g_rand_int_range(random, 0, G_N_ELEMENTS(cards))]);
    const char *name = counted[g_rand_int_range(random, 0, G_N_ELEMENTS(counted))];
    const char *sign = signs[g_rand_int_range(random, 0, G_N_ELEMENTS(signs))];
    return g_strdup_printf("%s %s %d", name, sign, g_rand_int_range(random, 1, size / 3 + 3));
}

CrdScenario random_scenario(GRand *random, CrdDeck deck, CrdStreet street, int most_boards)
{
    CrdScenario scenario = CRD_SCENARIO_OF(deck, street);
    deal_to(&scenario, CRD_ROLE_HERO, below(random, CRD_HOLE_CARDS + 1), random);
    if (g_rand_boolean(random))
        deal_to(&scenario, CRD_ROLE_BOARD, 1 + below(random, street), random);
    deal_to(&scenario, CRD_ROLE_DEAD, below(random, 4), random);
    if (below(random, 8) > 0) {
        const int named = below(random, 3) == 0 ? (int)street : 0;
        g_autofree char *filter = random_street_filter(random, 3, named);
        g_assert_true(crd_read_filter(filter, &scenario, NULL));
    }
    while (n_boards(&scenario) > most_boards)
        deal_to(&scenario, CRD_ROLE_DEAD, 1, random);
    return scenario;
}

static double random_weight(GRand *random, WeightKind kind)
{
    if (kind == WEIGHTS_WHOLE)
        return 1;
    if (kind == WEIGHTS_SPREAD) {
        const double decades = g_rand_boolean(random) ? 20 : 100;
        return pow(10, -g_rand_double_range(random, 0, decades));
    }
    return kind == WEIGHTS_QUARTERS ? (1 + below(random, 4)) / 4.0
                                    : (1 + below(random, 1000)) / 1000.0;
}

void give_random_range(CrdScenario *scenario, CrdSeat seat, GRand *random, double density,
                       WeightKind kind)
{
    CrdRange range = {0};
    GString *text = g_string_new(NULL);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (g_rand_double(random) >= density)
            continue;
        range.weights[combo] = random_weight(random, kind);
        char weight[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, "%s%s:%s", text->len ? "," : "", crd_combo_name(combo).text,
                               g_ascii_formatd(weight, sizeof weight, "%g", range.weights[combo]));
    }
    crd_scenario_take_range(scenario, seat, crd_written_range_new(text->str, &range));
    g_string_free(text, TRUE);
}

CrdScenario with_random_ranges(const CrdScenario *scenario, GRand *random, WeightKind kind)
{
    static const double densities[] = {0.01, 0.05, 0.2, 0.9};
    CrdScenario copy = crd_scenario_copy(scenario);
    const int seats = 1 + below(random, 3); /* a bit for each */
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
        const double density = ONE_OF(random, densities);
        if (seats >> seat & 1)
            give_random_range(&copy, seat, random, density, kind);
    }
    return copy;
}

void log_scenario(const CrdScenario *scenario)
{
    g_autofree char *hero = crd_write_cards(scenario->players[CRD_YOU].cards);
    g_autofree char *board = crd_write_role(scenario, CRD_ROLE_BOARD);
    g_autofree char *dead = crd_write_cards(scenario->dead);
    g_test_message("--deck %s --street %s --hero '%s' --board '%s' --dead '%s' --filter '%s'",
                   crd_deck_name(scenario->deck), crd_street_name(scenario->street), hero, board,
                   dead, crd_filter_text(scenario->filter));
}

void for_random_scenarios(guint32 seed, int count, int most_boards,
                          void (*check)(const CrdScenario *scenario, GRand *random))
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int i = 0; i < count; i++) {
        g_auto(CrdScenario) scenario =
            random_scenario(random, i % CRD_N_DECKS, CRD_FLOP + i % 3, most_boards);
        log_scenario(&scenario);
        check(&scenario, random);
    }
}
