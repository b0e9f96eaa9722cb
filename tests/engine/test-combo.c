#include "core/combo.h"

static void test_every_combo(void)
{
    bool seen[CRD_N_COMBOS] = {false};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            const CrdCombo combo = crd_combo(a, b);
            g_assert_cmpint(combo, <, CRD_N_COMBOS);
            g_assert_false(seen[combo]);
            seen[combo] = true;
            g_assert_cmpint(crd_combo(b, a), ==, combo);
            g_assert_cmphex(crd_combo_cards(combo), ==, crd_card_bit(a) | crd_card_bit(b));
        }
    }
}

static void test_every_type(void)
{
    static const int sizes[CRD_N_KINDS] = {6, 4, 12};
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        g_assert_cmpint(combos.length, ==, sizes[crd_type_kind(type)]);
        for (int i = 0; i < combos.length; i++)
            g_assert_cmpint(crd_combo_type(combos.combos[i]), ==, type);
    }
}

static void assert_name(CrdName name, const char *expected)
{
    g_assert_cmpstr(name.text, ==, expected);
}

static void test_names(void)
{
    assert_name(crd_type_name(0), "AA");
    assert_name(crd_type_name(1), "AKs");
    assert_name(crd_type_name(13), "AKo");
    assert_name(crd_type_name(168), "22");
    const CrdCard ace = crd_card(CRD_ACE, CRD_CLUBS);
    assert_name(crd_combo_name(crd_combo(crd_card(CRD_KING, CRD_SPADES), ace)), "AcKs");
    assert_name(crd_combo_name(crd_combo(ace, crd_card(CRD_ACE, CRD_HEARTS))), "AhAc");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combo/every-combo", test_every_combo);
    g_test_add_func("/combo/every-type", test_every_type);
    g_test_add_func("/combo/names", test_names);
    return g_test_run();
}
