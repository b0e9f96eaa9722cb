#include "explain/hand-formulas.h"

#include "core/binomial.h"

#include <glib/gi18n.h>
#include <math.h>

/* Some ranks that each come so many times. */
typedef struct {
    int n_ranks;
    int times;
    const char *ranks;
    const char *suits;
} Repeat;

static const Repeat repeats[CRD_N_CATEGORIES][2] = {
    [CRD_CATEGORY_ONE_PAIR] = {{1, 2, N_("the pair’s rank"), N_("its two suits")},
                               {3, 1, N_("three other ranks"), N_("a suit for each")}},
    [CRD_CATEGORY_TWO_PAIR] = {{2, 2, N_("the pairs’ ranks"), N_("two suits for each")},
                               {1, 1, N_("another rank"), N_("its suit")}},
    [CRD_CATEGORY_TRIPS] = {{1, 3, N_("the rank of the three"), N_("their suits")},
                            {2, 1, N_("two other ranks"), N_("a suit for each")}},
    [CRD_CATEGORY_FULL_HOUSE] = {{1, 3, N_("the rank of the three"), N_("their suits")},
                                 {1, 2, N_("the pair’s rank"), N_("its two suits")}},
    [CRD_CATEGORY_QUADS] = {{1, 4, N_("the rank of the four"), N_("their suits")},
                            {1, 1, N_("another rank"), N_("its suit")}},
};

static void add_repeats(CrdTerm *term, const Repeat both[static 2], int n_ranks)
{
    for (const Repeat *repeat = both; repeat < both + 2; repeat++) {
        crd_term_add_choices(term, n_ranks, repeat->n_ranks, 1, _(repeat->ranks));
        crd_term_add_choices(term, CRD_N_SUITS, repeat->times, repeat->n_ranks, _(repeat->suits));
        n_ranks -= repeat->n_ranks;
    }
}

static void add_five_ranks(CrdTerm *term, int hand, int n_ranks)
{
    /* The ace also plays low. */
    const int n_runs = n_ranks + 1 - (CRD_BOARD_CARDS - 1);
    if (hand == CRD_CATEGORY_HIGH_CARD || hand == CRD_CATEGORY_FLUSH) {
        g_autofree char *formula = g_strdup_printf("(C(%d,5) - %d)", n_ranks, n_runs);
        crd_term_add_formula(term, formula,
                             (double)(crd_binomial(n_ranks, CRD_BOARD_CARDS) - n_runs),
                             _("five ranks, not in a row"));
    } else if (hand == CRD_CATEGORY_STRAIGHT) {
        crd_term_add_number(term, n_runs, _("five ranks in a row"));
    } else if (hand == CRD_CATEGORY_STRAIGHT_FLUSH) {
        crd_term_add_number(term, n_runs - 1, _("five ranks in a row, but not up to the ace"));
    } else {
        crd_term_add_number(term, 1, _("the ranks from ten to ace"));
    }
    if (hand == CRD_CATEGORY_HIGH_CARD || hand == CRD_CATEGORY_STRAIGHT)
        crd_term_add_formula(term, "(4^5 - 4)", pow(CRD_N_SUITS, CRD_BOARD_CARDS) - CRD_N_SUITS,
                             _("a suit for each, not all the same"));
    else
        crd_term_add_number(term, CRD_N_SUITS, _("one suit for all"));
}

void crd_add_hand_formulas(CrdDerivation *route, CrdValueSet hands, CrdDeck deck)
{
    const int n_ranks = crd_count_bits(crd_deck_ranks(deck));
    for (; hands; hands &= hands - 1) {
        const int hand = crd_lowest_bit(hands);
        CrdTerm *term = crd_route_add_term(route, false,
                                           _(crd_dimension_info(CRD_DIM_HAND)->values[hand].words));
        if (hand < CRD_N_CATEGORIES && repeats[hand][0].n_ranks > 0)
            add_repeats(term, repeats[hand], n_ranks);
        else
            add_five_ranks(term, hand, n_ranks);
    }
}
