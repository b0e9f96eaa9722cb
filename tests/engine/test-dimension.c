#include "plain-texture.h"
#include "scenarios.h"

static char *value_names(CrdTexture texture)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               crd_dimension_info(i)->values[texture.values[i]].name);
    return g_string_free(names, FALSE);
}

/* These hold the plain enumerator to the definitions as well. */
static void test_examples(void)
{
    static const struct {
        CrdDeck deck;
        const char *board;
        const char *values;
    } cases[] = {
        {CRD_DECK_FULL, "Ks7h2d", "no-pair 1 1 1-1-1 K trips 2 high-card"},
        {CRD_DECK_FULL, "As2h3d", "no-pair 1 3 1-1-1 A straight 2 high-card"},
        {CRD_DECK_FULL, "KsAh2h", "no-pair 2 2 2-1 A trips 2 high-card"},
        {CRD_DECK_FULL, "As6s7s", "no-pair 3 2 3 A flush 6 high-card"},
        {CRD_DECK_SHORT, "As6s7s", "no-pair 3 3 3 A straight-flush 6 high-card"},
        {CRD_DECK_FULL, "9s9h4s4h", "two-pair 2 1 2-2 9 quads 4 two-pair"},
        {CRD_DECK_FULL, "QhJcThTd6h", "one-pair 3 3 3-1-1 Q quads 6 one-pair"},
        {CRD_DECK_FULL, "8s8h8d7s6s", "trips 3 3 3-1-1 8 straight-flush 6 trips"},
        {CRD_DECK_FULL, "3s3h3d2s2h", "full-house 2 2 2-2-1 3 quads 2 full-house"},
        {CRD_DECK_FULL, "TsThTdTc2c", "quads 2 1 2-1-1-1 T quads 2 quads"},
        {CRD_DECK_FULL, "Ac2c3c4c5c", "no-pair 5 5 5 A straight-flush 2 straight-flush"},
        {CRD_DECK_FULL, "AcKcQcJcTc", "no-pair 5 5 5 A straight-flush T royal-flush"},
        {CRD_DECK_FULL, "Ac6c7c8c9c", "no-pair 5 4 5 A straight-flush 6 flush"},
        {CRD_DECK_SHORT, "Ah6c7c8c9c", "no-pair 4 5 4-1 A straight-flush 6 straight"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CrdCardSet board = cards_from(cases[i].board);
        CrdCard cards[CRD_N_CARDS];
        const int length = crd_cards_list(board, cards);
        g_autofree char *fast = value_names(crd_texture_of(board, cases[i].deck));
        g_autofree char *plain = value_names(plain_texture(cards, length, cases[i].deck));
        g_assert_cmpstr(fast, ==, cases[i].values);
        g_assert_cmpstr(plain, ==, cases[i].values);
    }
}

static void test_values_on(void)
{
    g_assert_cmphex(crd_dimension_values_on(CRD_DIM_HIGH, CRD_DECK_SHORT, CRD_FLOP), ==, 0x1ff0);
    g_assert_cmphex(crd_dimension_values_on(CRD_DIM_SUIT_PATTERN, CRD_DECK_FULL, CRD_TURN), ==,
                    0xf8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dimension/examples", test_examples);
    g_test_add_func("/dimension/values-on", test_values_on);
    return g_test_run();
}
