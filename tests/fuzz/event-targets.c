#include "event-targets.h"

#include "core/event-check.h"
#include "core/narrowing.h"
#include "count/events.h"
#include "count/random.h"
#include "notation/card-text.h"
#include "notation/event-text.h"
#include "notation/event-writer.h"
#include "notation/key-text.h"
#include "notation/rule-text.h"
#include "reading.h"
#include "report/report.h"
#include "words/event-words.h"
#include "words/key-words.h"
#include "words/rule-words.h"

/* Of every seat, and a board on every street. */
static CrdDeal deal_for(const CrdScenario *scenario, guint32 seed)
{
    CrdRandom random = crd_random_start(seed, 0);
    CrdCardSet left = crd_deck_cards(scenario->deck);
    CrdDeal deal = {0};
    for (int i = 0; i < CRD_BOARD_CARDS + CRD_HOLE_CARDS * scenario->n_seats; i++) {
        const CrdCardSet card = crd_choose_bit(&(uint64_t){crd_random_next(&random)}, left);
        left ^= card;
        if (i < CRD_BOARD_CARDS)
            deal.boards[i + 1] = deal.boards[i] | card;
        else
            deal.hands[(i - CRD_BOARD_CARDS) / CRD_HOLE_CARDS] |= card;
    }
    return deal;
}

bool fuzz_event(const char *text, size_t size)
{
    enum { N_DEALS = 16 };
    CrdScenario scenario = CRD_SCENARIO_OF(size % CRD_N_DECKS, CRD_FLOP + size % 3);
    scenario.n_seats++;
    g_autoptr(CrdFilter) event = NULL;
    g_autoptr(GError) error = NULL;
    if (!crd_read_event(text, &scenario, &event, &error))
        return check_refusal(error, text);
    if (!event)
        return true;
    g_autofree char *words = crd_event_in_words(event, &scenario);
    check_text(words);
    if (!crd_event_check(event, &scenario, &error))
        return check_refusal(error, text);

    g_autofree char *written = crd_write_test(event->root, scenario.deck);
    g_autoptr(CrdFilter) again = NULL;
    crd_read_event(written, &scenario, &again, &error);
    if (!is_within_limits(error))
        return true;
    g_autofree char *rewritten = crd_write_test(again->root, scenario.deck);
    g_assert_cmpstr(rewritten, ==, written);
    for (int i = 0; i < N_DEALS; i++) {
        const CrdDeal deal = deal_for(&scenario, i);
        g_assert_cmpint(crd_test_holds(again->root, &scenario, &deal), ==,
                        crd_test_holds(event->root, &scenario, &deal));
    }
    return true;
}

/* The first byte is the size. Those that do the event and those that do not are all the draws. */
bool fuzz_draw(const char *bytes, size_t size)
{
    if (!*bytes)
        return false;
    const char *text = bytes + 1;
    g_auto(CrdScenario) scenario = flop_for(size);
    const int n_cards = crd_count_bits(crd_deck_cards(scenario.deck));
    scenario.draw = 1 + (guchar)*bytes % n_cards;
    g_autoptr(GError) error = NULL;
    if (!crd_read_event(text, &scenario, &scenario.event, &error) ||
        !crd_event_check(scenario.event, &scenario, &error))
        return check_refusal(error, text);
    if (!scenario.event)
        return true;
    g_autofree char *words = crd_event_in_words(scenario.event, &scenario);
    check_text(words);

    const CrdScenario draw = crd_scenario_as_draw(&scenario);
    g_autoptr(CrdEventCounts) counts = crd_count_events(
        &(CrdEventQuestion){.scenario = &draw},
        &(CrdCounting){.precision = crd_view_default(CRD_PAGE_ASK).question.precision});
    CrdSum all = 1;
    for (int i = 0; i < scenario.draw; i++)
        all = all * (n_cards - i) / (i + 1);
    g_assert_true(counts->provenance.kind != CRD_COUNT_WHOLE ||
                  crd_event_counts_in(counts, CRD_EVERY_DEAL) == all);
    return true;
}

/* A seat keeps just the combos for which the event holds, judged one at a time. */
bool fuzz_keep(const char *text, size_t size)
{
    enum { STRIDE = 7 };
    g_auto(CrdScenario) scenario = CRD_SCENARIO_OF(size % CRD_N_DECKS, CRD_FLOP + size % 3);
    g_assert_true(crd_read_cards("Ks8h7h9cKd", CRD_ROLE_BOARD, &scenario, NULL));
    g_autoptr(GError) error = NULL;
    if (!crd_add_keep(text, &scenario, &error))
        return check_refusal(error, text);
    const CrdSeat seat = scenario.players[CRD_YOU].rules ? CRD_YOU : CRD_OPPONENT;
    const CrdFilter *keep = scenario.players[seat].rules->keeps[0];
    g_autofree char *words = crd_keep_in_words(keep, scenario.deck, scenario.street);
    check_text(words);

    g_auto(CrdScenario) narrowed = crd_scenario_narrowed(&scenario);
    CrdRange kept;
    crd_scenario_holdings(&narrowed, seat, &kept);
    CrdDeal deal = {0};
    for (int i = 0; i < (int)scenario.street; i++)
        deal.boards[i + 1] = deal.boards[i] | crd_card_bit(scenario.board.order[i]);
    for (int combo = (int)(size % STRIDE); combo < CRD_N_COMBOS; combo += STRIDE) {
        deal.hands[CRD_YOU] = crd_combo_cards(combo);
        if (!(deal.hands[CRD_YOU] & ~crd_scenario_unseen(&narrowed)))
            g_assert_cmpint(kept.weights[combo] > 0, ==,
                            crd_test_holds(keep->root, &narrowed, &deal));
    }
    return true;
}

bool fuzz_keys(const char *text, size_t size)
{
    CrdKeyList keys = {0};
    g_autoptr(GError) error = NULL;
    if (!crd_read_keys(text, &keys, &error))
        return check_refusal(error, text);
    g_autofree char *written = crd_write_keys(&keys);
    CrdKeyList again = {0};
    g_assert_true(crd_read_keys(written, &again, NULL));
    g_assert_true(crd_key_lists_equal(&again, &keys));
    for (int i = 0; i < keys.length; i++) {
        g_autofree char *title = crd_key_title(&keys.keys[i], &(CrdScenario)CRD_SCENARIO_INIT);
        check_text(title);
        for (int value = 0; value < crd_key_n_values(&keys.keys[i]); value++)
            check_text(crd_key_value_label(&keys.keys[i], value));
    }
    return true;
}
