#include "checks.h"
#include "count/boards/board-count.h"
#include "notation/filter-text.h"
#include "scenarios.h"

static double matching_flops(const char *filter)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = filter);
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
    return counts->total.matching;
}

/* The plain enumerator shares the parser, so its reading is held to counts by formula. */
static void test_meanings(void)
{
    enum {
        ALL = 22100,         /* C(52,3) */
        UNPAIRED = 286 * 64, /* C(13,3) × 4³ */
        RAINBOW = 4 * 2197,  /* C(4,3) × 13³ */
        MONOTONE = 4 * 286,  /* 4 × C(13,3) */
        NO_ACE = 17296,      /* C(48,3) */
        WITH_CARD = 1275,    /* C(51,2) */
        TEN_OR_LESS = 7140,  /* C(36,3) */
    };
    static const struct {
        const char *filter;
        int flops;
    } cases[] = {
        {" ", ALL},
        {"unpaired", UNPAIRED},
        {"paired", 13 * 6 * 48},
        {"pairing > one-pair", 13 * 4},
        {"rainbow", RAINBOW},
        {"two-tone", ALL - RAINBOW - MONOTONE},
        {"monotone", MONOTONE},
        {"FLUSHY", MONOTONE},
        {"straighty", 64 * 64},
        {"suit = 1", RAINBOW},
        {"suit==1", RAINBOW},
        {"suit < 2", RAINBOW},
        {"suit != 1", ALL - RAINBOW},
        {"suit ≠ 1", ALL - RAINBOW},
        {"suit >= 2", ALL - RAINBOW},
        {"Suit ≥ 2", ALL - RAINBOW},
        {"suit-pattern = 1-1-1", RAINBOW},
        {"suit-pattern != 3", ALL - MONOTONE},
        {"high <= T", TEN_OR_LESS},
        {"high ≤ 10", TEN_OR_LESS},
        {"nuts = straight-flush", 64 * 4},
        {"spades >= 2", 78 * 39 + 286},
        {"hearts = 3 and has Ah", 66},
        {"diamonds = 3 and has A♦", 66},
        {"clubs = 3 and has ac", 66},
        {"clubs = 0", 9139},
        {"low >= J", 560}, /* C(16,3) */
        {"hand = trips", 13 * 4},
        {"aces = 2", 6 * 48},
        {"count {red} = 3", 2600},          /* C(26,3) */
        {"count {faces As} = 1", 13 * 741}, /* 13 × C(39,2) */
        {"Q-high", 13244 - 9880},           /* C(44,3) − C(40,3) */
        {"K83", 64},
        {"KK3", 6 * 4},
        {"10-9-2 on flop", 64},
        {"has A", ALL - NO_ACE},
        {"has 10", ALL - NO_ACE},
        {"has Ks", WITH_CARD},
        {"not has A", NO_ACE},
        {"!!has Ks", WITH_CARD},
        {"has As && has Ks", 50},
        {"has As || has Ks", 2 * WITH_CARD - 50},
        {"not has As and has Ks", WITH_CARD - 50},
        {"not (has As and has Ks)", ALL - 50},
        {"has Qs OR has As AND has Ks", WITH_CARD + 49},
        {"(has Qs or has As) and has Ks", 99},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].filter);
        g_assert_cmpfloat(matching_flops(cases[i].filter), ==, cases[i].flops);
    }
}

static GError *refusal_of(const char *text)
{
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "has 2");
    GError *error = NULL;
    g_assert_false(crd_read_filter(text, &scenario, &error));
    g_assert_cmpstr(crd_filter_text(scenario.filter), ==, "has 2");
    return error;
}

static void test_faults(void)
{
    static const FaultCase cases[] = {
        {"paired and flushi", 11, "flushi", "Did you mean “flushy”?"},
        {"two-pair", 0, "two-pair", "“pairing = two-pair”"},
        {"zzzzzz", 0, "zzzzzz", "Unknown word"},
        {"flushy and", 10, "", "ends too soon"},
        {"flushy paired", 7, "paired", "“and” or “or”"},
        {"or flushy", 0, "or", "a test"},
        {"suit 3", 5, "3", "a comparison"},
        {"suit ≥ 6", 9, "6", "1, 2, 3, 4, 5"},
        {"suit-pattern > 3-2", 13, ">", "only = and !="},
        {"spades = 6", 9, "6", "from 0 to 5"},
        {"has Kx", 4, "Kx", "a rank"},
        {"not (flushy", 4, "(", "never closed"},
        {"flushy)", 6, ")", "never opened"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = refusal_of(cases[i].text);
        assert_fault(error, &cases[i]);
    }
    g_autoptr(GError) error = refusal_of("has \xff");
    assert_contains(error->message, "UTF-8");
}

static void test_length_limit(void)
{
    /* The limit is in characters, and “≥” has three bytes. */
    g_autofree char *padding = g_strnfill(4096 - 8, ' ');
    g_autofree char *longest = g_strconcat("suit ≥ 3", padding, NULL);
    g_autofree char *too_long = g_strconcat(longest, " ", NULL);
    g_assert_cmpfloat(matching_flops(longest), ==, 1144);
    g_autoptr(GError) error = refusal_of(too_long);
    assert_contains(error->message, "4,096");
}

static void test_nesting_limit(void)
{
    g_autofree char *opening = g_strnfill(64, '(');
    g_autofree char *closing = g_strnfill(64, ')');
    g_autofree char *deepest = g_strconcat(opening, "flushy", closing, NULL);
    g_autofree char *too_deep = g_strconcat("!", deepest, NULL);
    g_assert_cmpfloat(matching_flops(deepest), ==, 1144);
    g_autoptr(GError) error = refusal_of(too_deep);
    assert_fault(error, &(FaultCase){too_deep, 64, "(", "64 levels"});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/filter-text/meanings", test_meanings);
    g_test_add_func("/filter-text/faults", test_faults);
    g_test_add_func("/filter-text/length-limit", test_length_limit);
    g_test_add_func("/filter-text/nesting-limit", test_nesting_limit);
    return g_test_run();
}
