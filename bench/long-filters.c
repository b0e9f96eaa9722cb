/* Filters that fill the length limit. */
#include "bench.h"
#include "notation/filter-text.h"
#include "notation/text.h"

#include <string.h>

static char *fill_to_limit(const char *joiner, char *(*make_clause)(GRand *random))
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *text = g_string_new(NULL);
    for (;;) {
        g_autofree char *clause = make_clause(random);
        if (text->len + strlen(joiner) + strlen(clause) > CRD_LONGEST_EXPRESSION)
            break;
        g_string_append_printf(text, "%s%s", text->len ? joiner : "", clause);
    }
    while (text->len < CRD_LONGEST_EXPRESSION)
        g_string_append_c(text, ' ');
    return g_string_free(text, FALSE);
}

static char *card_pair_clause(GRand *random)
{
    const CrdName first = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    const CrdName second = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    return g_strdup_printf("has %s&&has %s", first.text, second.text);
}

static const char *random_suit(GRand *random)
{
    static const char *const suits[] = {"spades", "hearts", "diamonds", "clubs"};
    return suits[g_rand_int_range(random, 0, G_N_ELEMENTS(suits))];
}

/* Its tests are of different sorts, and they split nearly every group of boards. */
static char *mixed_clause(GRand *random)
{
    static const char *const textures[] = {"suit=2", "suit=3", "flushy", "!flushy"};
    const char *texture = textures[g_rand_int_range(random, 0, G_N_ELEMENTS(textures))];
    const char *suit = random_suit(random);
    const CrdName card = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    return g_strdup_printf("(%s||%s<4||has %s)", texture, suit, card.text);
}

char *card_pairs_filter(void)
{
    return fill_to_limit("||", card_pair_clause);
}

char *mixed_filter(void)
{
    return fill_to_limit("&&", mixed_clause);
}

static char *random_clause(GRand *random)
{
    g_autofree char *first = random_filter(random, 2);
    g_autofree char *second = random_filter(random, 2);
    const CrdName card = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    return g_strdup_printf("(%s||%s||!has %s)", first, second, card.text);
}

char *nested_filter(void)
{
    return fill_to_limit("&&", random_clause);
}

/* The slowest kind known: every clause splits nearly every group, and few boards are settled. */
static char *cards_and_suits_clause(GRand *random)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        const CrdName card = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
        g_string_append_printf(text, "(has %s||%s>3)&&", card.text, random_suit(random));
    }
    g_string_append_printf(text, "%s>2", random_suit(random));
    return g_string_free(text, FALSE);
}

char *cards_and_suits_filter(void)
{
    return fill_to_limit("||", cards_and_suits_clause);
}
