#include "checks.h"
#include "notation/card-text.h"
#include "scenarios.h"

static void test_forms(void)
{
    static const char *const forms[] = {
        "AsTh",
        "As Th",
        "as,th",
        "AS TH",
        "A♠ T♥",
        "A♠\ufe0f T♥\ufe0f",
        "A♤T♡",
        "As10h",
        "[Th As]",
        " As Th\n",
        "\ufeffAs\u00a0Th",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        g_assert_cmphex(cards_from(forms[i]), ==,
                        crd_card_bit(crd_card(CRD_ACE, CRD_SPADES)) |
                            crd_card_bit(crd_card(CRD_TEN, CRD_HEARTS)));
    g_assert_cmphex(cards_from("2♦3♣4♢5♧"), ==, cards_from("2d3c4d5c"));
    g_assert_cmphex(cards_from(" "), ==, 0);
}

static void test_writing(void)
{
    g_autofree char *letters = crd_write_cards(cards_from("2c Kh Ks Ad"));
    g_autofree char *symbols = crd_write_card_symbols(cards_from("KhAs"));
    g_autofree char *deck = crd_write_cards(crd_deck_cards(CRD_DECK_FULL));
    g_assert_cmpstr(letters, ==, "AdKsKh2c");
    g_assert_cmpstr(symbols, ==, "A♠ K♥");
    g_assert_cmphex(cards_from(deck), ==, crd_deck_cards(CRD_DECK_FULL));
}

static void test_faults(void)
{
    static const struct {
        CrdRole role;
        FaultCase fault;
    } cases[] = {
        {CRD_ROLE_HERO, {"AsKx", 2, "Kx", "after the rank comes a suit"}},
        {CRD_ROLE_HERO, {"As K", 3, "K", "after the rank comes a suit"}},
        {CRD_ROLE_HERO, {"A♠ Xh", 5, "Xh", "starts with a rank"}},
        {CRD_ROLE_HERO, {"As as", 3, "as", "As is named twice"}},
        {CRD_ROLE_HERO, {"AsKsQs", 4, "Qs", "only two cards"}},
        {CRD_ROLE_HERO, {"As7c", 2, "7c", "7c is both"}},
        {CRD_ROLE_BOARD, {"AsKsQsJsTs9s", 10, "9s", "only five cards"}},
        {CRD_ROLE_BOARD, {"8c", 0, "8c", "8c is both"}},
        {CRD_ROLE_DEAD, {"As 5h", 3, "5h", "5h is not in the short deck"}},
    };
    g_auto(CrdScenario) before =
        SCENARIO(.deck = CRD_DECK_SHORT, .hero = "6c", .board = "7c", .dead = "8c");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = crd_scenario_copy(&before);
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_cards(cases[i].fault.text, cases[i].role, &scenario, &error));
        assert_fault(error, &cases[i].fault);
        g_assert_true(crd_scenario_equal(&scenario, &before));
    }
}

static void test_bad_encoding(void)
{
    CrdScenario scenario = CRD_SCENARIO_INIT;
    g_autoptr(GError) error = NULL;
    g_assert_false(crd_read_cards("As\xff", CRD_ROLE_HERO, &scenario, &error));
    assert_contains(error->message, "UTF-8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/card-text/forms", test_forms);
    g_test_add_func("/card-text/writing", test_writing);
    g_test_add_func("/card-text/faults", test_faults);
    g_test_add_func("/card-text/bad-encoding", test_bad_encoding);
    return g_test_run();
}
