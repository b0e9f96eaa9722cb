#include "checks.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/weight-text.h"
#include "platform/text-file.h"

#include <math.h>
#include <string.h>

static CrdWrittenRange *read_good(const char *text, CrdDeck deck, GPtrArray *notices)
{
    g_autoptr(GError) error = NULL;
    CrdWrittenRange *range = crd_read_range(text, deck, notices, &error);
    if (!range)
        g_error("“%s”: %s", text, error->message);
    return range;
}

static void assert_combos(const CrdWrittenRange *range, double expected)
{
    double sum = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sum += range->range.weights[combo];
    g_test_message("%s", range->text);
    g_assert_cmpfloat_with_epsilon(sum, expected, 1e-9);
}

static void test_forms(void)
{
    static const struct {
        const char *text;
        double combos;
    } cases[] = {
        {"AKs", 4},
        {"AK", 16},
        {"AsKs", 1},
        {"TT+", 30},
        {"ATs+", 16},
        {"66-", 30},
        {"A5o-", 48},
        {"QQ-TT", 18},
        {"TT-QQ", 18},
        {"QQ - TT", 18},
        {"A5s–A2s", 16},
        {"T9s-65s", 20},
        {"AK-87s", 28},
        {"Kxs", 44},
        {"Kx", 176},
        {"22+ Kx+ QTs+", 78 + 192 + 176 + 8},
        {"Qxs+", 48 + 44 + 40},
        {"K*", 6 + 12 * 16},
        {"Ahxh", 12},
        {"Khxh", 11},
        {"Kh*h", 12},
        {"Kh*", 51},
        {"*h*h", 78},
        {"*h*", 1326 - 741},
        {"AhK*", 4},
        {"AhAx", 3},
        {"AKhh", 1},
        {"AxAy", 6},
        {"AxKx", 4},
        {"AxKy", 12},
        {"AhTh+", 4},
        {"AhTh-Ah2h", 9},
        {"AhKs-JhTs", 4},
        {"QhQs+", 3},
        {"8h 8c, Ah Kh", 2},
        {"КК+,А9s,8с7с,ＱＪо", 12 + 4 + 1 + 12},
        {"*", 1326},
        {"xx", 1326},
        {"xxs", 312},
        {"Any two cards", 1326},
        {"33, top 1%", 18},
        {"0.5%-1%", 6},
        {"0-1%", 12},
        {"0,5%", 6},
        {"33-22,1%", 24},
        {"33-,1%", 24},
        {"1%,1%", 12},
        {"QQ:1.", 6},
        {"AA:1,22", 12},
        {"QQ@0.5%", 0.03},
        {"QQ@0.5,JJ@50", 3.03},
        {"any:0.5,AA", 666},
        {"random", 1326},
        {"ANY", 1326},
        {"100%", 1326},
        {"1%", 12},
        {"15%", 196},
        {"TT+,!AA", 24},
        {"TT+!AA", 24},
        {"AA,!AsAh", 5},
        {"ka; a10S 1010", 26},
        {"A♠️K♠️\u00a07d7c", 2},
        {"\"AA,KK\"", 12},
        {"AA:0.5", 3},
        {"2d2c: 0.285", 0.285},
        {"AA:50%", 3},
        {"AA:5e-1", 3},
        {"99:0.5", 3},
        {"AA,AA:.25", 1.5},
        {"[50]AA,AKs[/50],KK", 11},
        {"[12.5]AKs[/12.5]", 0.5},
        {"[0.5]AA[/0.5]", 0.03},
        {"100:22+,A2s+,24:A4o,K8o", 131.76},
        {"50:22", 3},
        {"75:22+", 58.5},
        {"QQ@50", 3},
        {"40%(ATs+,KQs)", 8},
        {"0.4(AsKs)", 0.4},
        {"99,88,77,66,55,44,33,22,98,87", 80},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(CrdWrittenRange) range = read_good(cases[i].text, CRD_DECK_FULL, notices);
        assert_combos(range, cases[i].combos);
        g_assert_cmpstr(range->text, ==, cases[i].text);
        g_assert_cmpuint(notices->len, ==, 0);
    }
}

static void test_notices(void)
{
    static const struct {
        const char *text;
        CrdDeck deck;
        double combos;
        const char *notice;
    } cases[] = {
        {"T9s+", CRD_DECK_FULL, 4, "“T9s+” adds nothing"},
        {"T9s+,98s+,87s+", CRD_DECK_FULL, 12, "2 more"},
        {"AA:1.01", CRD_DECK_FULL, 6, "read as full"},
        {"33- AA", CRD_DECK_FULL, 18, "and down"},
        {"KK:0.5,AA:0,75", CRD_DECK_FULL, 19, "decimal point"},
        {"AsAh:0.5,AA", CRD_DECK_FULL, 6, "“AsAh” is lost"},
        {"ATs+:0.25,AT+", CRD_DECK_FULL, 64, "“ATs+” is lost"},
        {"1%,32s", CRD_DECK_FULL, 16, "adds the best hands"},
        {"100:AA,75:22", CRD_DECK_FULL, 10.5, "“75:22” is read as a percentage"},
        {"!AA,KK", CRD_DECK_FULL, 6, "takes nothing out"},
        {"22+,A5s", CRD_DECK_SHORT, 54, "“A5s” is left out"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(CrdWrittenRange) range = read_good(cases[i].text, cases[i].deck, notices);
        assert_combos(range, cases[i].combos);
        g_assert_cmpuint(notices->len, ==, 1);
        assert_contains(notices->pdata[0], cases[i].notice);
    }
}

static void test_faults(void)
{
    static const FaultCase cases[] = {
        {"AA,AZs,KK", 3, "AZs", "not a hand"},
        {"AA,AKs+x", 3, "AKs+x", "not a hand"},
        {"AAs", 0, "AAs", "a pair is neither"},
        {"AAKK", 0, "AAKK", "Omaha"},
        {"AsAs", 0, "AsAs", "same card"},
        {"AsK", 0, "AsK", "two cards"},
        {"As Ks Qh Jh", 0, "As Ks Qh", "more than two cards"},
        {"AsTs-Ah2h", 0, "AsTs-Ah2h", "differ in their suits"},
        {"AxAx", 0, "AxAx", "same card"},
        {"AhKx", 0, "AhKx", "AhK*!AhKh"},
        {"33,5%", 0, "33,5%",
         "33.5% for the best hands, “33, top 5%” for a hand and the best hands, or 33:5%"},
        {"AA,50%", 0, "AA,50%", "AA:50% for a weight, or “AA, top 50%”"},
        {"72o 25%", 0, "72o 25%", "two readings"},
        {"50% AA", 0, "50% AA", "two readings"},
        {"AA,75,KK,65", 0, "AA,75", "AA:75%"},
        {"QQ@0.5,JJ", 3, "0.5", "50% or 0.5%"},
        {"AA,KK:1,5%", 6, "1,5%", "1.5% or 1;5%"},
        {"AA,KK:0,22", 6, "0,22", "0.22 or 0;22"},
        {"5.5%, 22+", 0, "5.5%", "nearly the size"},
        {"AKs (50%)", 5, "50%", "AKs:50%"},
        {"{AA,KK", 0, "{", "no partner"},
        {"[AA,KK}", 6, "}", "no partner"},
        {"AKs-T2s", 0, "AKs-T2s", "top card"},
        {"A5s-A2o", 0, "A5s-A2o", "offsuit"},
        {"AA-A2", 0, "AA-A2", "only one end"},
        {"TT+ -AA", 4, "-AA", "not a hand"},
        {"2x", 0, "2x", "no kicker"},
        {"0.1%", 0, "0.1%", "too small"},
        {"AA:50", 3, "50", "0.5 or 50%"},
        {"AA:-1", 3, "-1", "not a weight"},
        {"AA:0.5KK", 3, "0.5KK", "not a weight"},
        {"AA:,KK", 0, "AA:", "lacks its weight"},
        {"QQ@150", 3, "150", "0 to 100"},
        {"any,!AA:0.5", 4, "!AA:0.5", "no weight"},
        {"KK,[50]AA", 3, "[50]", "never closed"},
        {"[50]AA[/40]", 6, "[/40]", "differs"},
        {"AA[/50]", 2, "[/50]", "not opened"},
        {"[50][25]AA[/25][/50]", 4, "[25]", "another still holds"},
        {"[50]AA:0.5[/50]", 4, "AA:0.5", "another still holds"},
        {"[50][/50]", 0, "[50]", "no hands"},
        {"40%(AA", 0, "40%(", "never closed"},
        {"AA\nKK # note", 6, "#", "not a hand"},
        {"AA,\xff", 3, "\xff", "UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("case %zu", i);
        g_assert_null(crd_read_range(cases[i].text, CRD_DECK_FULL, NULL, &error));
        assert_fault(error, &cases[i]);
    }
}

static void test_player_range(void)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    g_assert_true(crd_read_player_range("KK\nAA\n", CRD_YOU, &scenario, NULL, NULL));
    g_assert_false(crd_read_player_range("QQ,oops", CRD_YOU, &scenario, NULL, NULL));
    g_assert_cmpstr(scenario.players[CRD_YOU].range->text, ==, "KK+");
    g_assert_true(crd_read_player_range(" ", CRD_YOU, &scenario, NULL, NULL));
    g_assert_null(scenario.players[CRD_YOU].range);
}

static void test_limit(void)
{
    g_autofree char *text = g_strnfill(CRD_LONGEST_FILE + 1, 'A');
    g_autoptr(GError) error = NULL;
    g_assert_null(crd_read_range(text, CRD_DECK_FULL, NULL, &error));
    assert_contains(error->message, "4 MiB");
    memset(text + 2, ',', CRD_LONGEST_FILE - 1);
    text[CRD_LONGEST_FILE] = '\0';
    g_autoptr(CrdWrittenRange) range = read_good(text, CRD_DECK_FULL, NULL);
    g_assert_cmpfloat(range->range.weights[crd_type_combos(0).combos[0]], ==, 1);
}

static void test_written_forms(void)
{
    static const struct {
        const char *text;
        CrdDialect dialect;
        const char *written;
    } cases[] = {
        {"AKs@50,AA,KK,QQ", CRD_DIALECT_PLAIN, "QQ+,AKs:0.5"},
        {"AKs@50,QQ+", CRD_DIALECT_PIO, "AA,KK,QQ,AKs:0.5"},
        {"AKs@50,QQ+", CRD_DIALECT_FLOPZILLA, "QQ+,[50]AKs[/50]"},
        {"AsKs@50,AsAh", CRD_DIALECT_COMBOS, "AsAh: 1,AsKs: 0.5"},
        {"AK:0.07,22:0.00001", CRD_DIALECT_FLOPZILLA, "[0.001]22[/0.001],[7]AKs,AKo[/7]"},
        {"AA@33.3", CRD_DIALECT_PLAIN, "AA:0.333"},
        {"T9s+,A2s-A5s,KTo+", CRD_DIALECT_PLAIN, "A5s-A2s,T9s,KTo+"},
        {"100%", CRD_DIALECT_PLAIN, "any"},
        {"KK,!KK", CRD_DIALECT_PLAIN, "AA:0"},
        {"AKs@50,QQ+", CRD_DIALECT_TEXASSOLVER, "AA,KK,QQ,AKs:0.5"},
        {"AhKh,KK:0.005,QQ:0.0051", CRD_DIALECT_TEXASSOLVER, "QQ:0.0051,AKs:0.25"},
        {"KK:0.001", CRD_DIALECT_TEXASSOLVER, "AA:0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdWrittenRange) range = read_good(cases[i].text, CRD_DECK_FULL, NULL);
        g_autofree char *text = crd_write_range(&range->range, CRD_DECK_FULL, cases[i].dialect);
        g_assert_cmpstr(text, ==, cases[i].written);
    }
}

static void test_losses(void)
{
    g_autoptr(CrdWrittenRange) range = read_good("AA,AhKh,KK:0.005,7c2d:0.05", CRD_DECK_FULL, NULL);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    crd_describe_losses(&range->range, CRD_DECK_FULL, CRD_DIALECT_PIO, notices);
    g_assert_cmpuint(notices->len, ==, 0);
    crd_describe_losses(&range->range, CRD_DECK_FULL, CRD_DIALECT_TEXASSOLVER, notices);
    g_assert_cmpuint(notices->len, ==, 2);
    assert_contains(notices->pdata[0], "their combos: AKs.");
    assert_contains(notices->pdata[1], "left out: KK, 72o.");
}

static double random_weight(GRand *random)
{
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        return g_rand_double(random);
    case 1:
        return g_rand_int_range(random, 0, 1000) / 1000.0;
    case 2:
        return ldexp(g_rand_double(random), -g_rand_int_range(random, 0, 280));
    default:
        return g_rand_boolean(random);
    }
}

/* Weights change rarely in some ranges and often in others, to give both spans and split types. */
static void random_range(GRand *random, CrdRange *range)
{
    const int run = 1 << g_rand_int_range(random, 1, 12);
    double weight = random_weight(random);
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos list = crd_type_combos(type);
        for (int i = 0; i < list.length; i++) {
            if (g_rand_int_range(random, 0, i == 0 ? run : 8 * run) == 0)
                weight = random_weight(random);
            range->weights[list.combos[i]] = weight;
        }
    }
}

static void test_round_trip(const void *data)
{
    CrdDialect dialect;
    g_assert_true(crd_read_dialect(data, &dialect, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(1326);
    for (int round = 0; round < 120; round++) {
        const CrdDeck deck = round % CRD_N_DECKS;
        CrdRange range;
        random_range(random, &range);
        g_autofree char *text = crd_write_range(&range, deck, dialect);
        g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(CrdWrittenRange) back = read_good(text, deck, notices);
        crd_range_keep_within(&range, crd_deck_cards(deck));
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            g_assert_cmpfloat(back->range.weights[combo], ==, range.weights[combo]);
        g_assert_cmpuint(notices->len, ==, 0);
    }
}

/* Short weights are not read by the C library, but must be what it would give. */
static void test_weights_round_rightly(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        char text[32];
        g_snprintf(text, sizeof text, "%.*fe-%d", g_rand_int_range(random, 0, 18),
                   g_rand_double_range(random, 0, 100), g_rand_int_range(random, 0, 12));
        const char *cursor = text;
        CrdNumber number;
        g_assert_true(crd_take_number(&cursor, CRD_POINT_ONLY, &number));
        g_assert_cmpfloat(crd_number_value(&number, CRD_AS_FRACTION), ==,
                          g_ascii_strtod(text, NULL));
    }
}

static void test_override_across_batches(void)
{
    for (int between = CRD_MOST_PENDING - 3; between <= CRD_MOST_PENDING; between++) {
        g_autoptr(GString) text = g_string_new("QQ+:0.5,AsAh:0.25,");
        for (int i = 0; i < between; i++)
            g_string_append(text, "72o,");
        g_string_append(text, "KK,!72o");
        g_autoptr(CrdWrittenRange) range = crd_read_range(text->str, CRD_DECK_FULL, NULL, NULL);
        g_autofree char *plain = crd_write_range(&range->range, CRD_DECK_FULL, CRD_DIALECT_PLAIN);
        g_assert_cmpstr(plain, ==,
                        "AsAh:0.25,AsAd:0.5,AsAc:0.5,AhAd:0.5,AhAc:0.5,AdAc:0.5,KK,QQ:0.5");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/range-text/forms", test_forms);
    g_test_add_func("/range-text/notices", test_notices);
    g_test_add_func("/range-text/faults", test_faults);
    g_test_add_func("/range-text/player-range", test_player_range);
    g_test_add_func("/range-text/limit", test_limit);
    g_test_add_func("/range-text/written-forms", test_written_forms);
    g_test_add_func("/range-text/losses", test_losses);
    g_test_add_data_func("/range-text/round-trip/plain", "plain", test_round_trip);
    g_test_add_data_func("/range-text/round-trip/pio", "pio", test_round_trip);
    g_test_add_data_func("/range-text/round-trip/flopzilla", "flopzilla", test_round_trip);
    g_test_add_data_func("/range-text/round-trip/combos", "combos", test_round_trip);
    g_test_add_func("/range-text/weights-round-rightly", test_weights_round_rightly);
    g_test_add_func("/range-text/override-across-batches", test_override_across_batches);
    return g_test_run();
}
