/* The working for starting hands: products over the cards that are left. */
#include "explain/working-builder.h"

#include <glib/gi18n.h>

typedef struct {
    CrdDerivation *route;
    CrdCardSet cards; /* those that are left */
    bool fresh;
} Pool;

static int left_of_rank(const Pool *pool, CrdRank rank)
{
    return crd_count_bits(pool->cards & crd_cards_of_rank(rank));
}

static void derive_type(const Pool *pool, CrdType type)
{
    const char high = crd_rank_letter(crd_type_high(type));
    const char low = crd_rank_letter(crd_type_low(type));
    const int n_high = left_of_rank(pool, crd_type_high(type));
    const int n_low = left_of_rank(pool, crd_type_low(type));
    const int n_suits = crd_count_bits(pool->cards >> crd_type_high(type) &
                                       pool->cards >> crd_type_low(type) & CRD_ALL_TWOS);
    CrdTerm *term = crd_route_add_term(pool->route, false, NULL);
    switch (crd_type_kind(type)) {
    case CRD_KIND_PAIR:
        crd_term_add_binomial(term, n_high, 2,
                              crd_figure(_("two of the %d of rank %c"), n_high, high).text);
        break;
    case CRD_KIND_SUITED:
        crd_term_add_binomial(term, n_suits, 1,
                              crd_figure(_("a suit that has both %c and %c"), high, low).text);
        break;
    case CRD_KIND_OFFSUIT:
        crd_term_add_number(term, n_high, crd_figure(_("suits for the %c"), high).text);
        crd_term_add_number(
            term, pool->fresh ? n_low - 1 : n_low,
            crd_figure(pool->fresh ? _("other suits for the %c") : _("suits for the %c"), low)
                .text);
        if (!pool->fresh)
            crd_term_add_number(crd_route_add_term(pool->route, true, NULL), n_suits,
                                _("of those are suited"));
        break;
    }
}

/* Ranks, or suits, with equally many cards left share a term. */
static void add_two_of_a_kind(const Pool *pool, CrdKind kind, bool subtracted)
{
    const bool by_rank = kind == CRD_KIND_PAIR;
    int with_size[CRD_N_RANKS + 1] = {0};
    for (int i = 0; i < (by_rank ? CRD_N_RANKS : CRD_N_SUITS); i++)
        with_size[by_rank ? left_of_rank(pool, i)
                          : crd_count_bits(crd_cards_in_suit(pool->cards, i))]++;
    for (int size = CRD_N_RANKS; size >= CRD_HOLE_CARDS; size--) {
        if (with_size[size] == 0)
            continue;
        CrdTerm *term =
            crd_route_add_term(pool->route, subtracted, by_rank ? _("pairs") : _("suited hands"));
        crd_term_add_number(
            term, with_size[size],
            crd_figure(by_rank ? ngettext("ranks with %d card", "ranks with %d cards", size)
                               : ngettext("suits with %d card", "suits with %d cards", size),
                       size)
                .text);
        crd_term_add_binomial(term, size, 2, _("two of those cards"));
    }
}

static void add_any_two(const Pool *pool)
{
    const int n_cards = crd_count_bits(pool->cards);
    crd_term_add_binomial(
        crd_route_add_term(pool->route, false, NULL), n_cards, 2,
        crd_figure(ngettext("any two of the %d card", "any two of the %d cards", n_cards), n_cards)
            .text);
}

static void derive_kind(const Pool *pool, CrdKind kind)
{
    if (kind != CRD_KIND_OFFSUIT) {
        add_two_of_a_kind(pool, kind, false);
    } else if (pool->fresh) {
        CrdTerm *term = crd_route_add_term(pool->route, false, NULL);
        crd_term_add_binomial(term, crd_count_bits(crd_cards_ranks(pool->cards)), 2,
                              _("two different ranks"));
        crd_term_add_number(term, CRD_N_SUITS, _("suits for the higher"));
        crd_term_add_number(term, CRD_N_SUITS - 1, _("other suits for the lower"));
    } else {
        add_any_two(pool);
        add_two_of_a_kind(pool, CRD_KIND_PAIR, true);
        add_two_of_a_kind(pool, CRD_KIND_SUITED, true);
    }
}

static void derive(const Pool *pool, const CrdHolding *holding)
{
    if (!holding)
        add_any_two(pool);
    else if (holding->grouping == CRD_BY_TYPE)
        derive_type(pool, holding->index);
    else if (holding->grouping == CRD_BY_KIND)
        derive_kind(pool, holding->index);
    else
        crd_term_add_binomial(crd_route_add_term(pool->route, false, NULL),
                              crd_count_bits(pool->cards & crd_combo_cards(holding->index)), 2,
                              _("both of its cards, from those left"));
}

static void derive_range(CrdDerivation *route, const CrdHandCounts *counts,
                         const CrdHolding *holding, CrdDeck deck)
{
    CrdCombo combos[CRD_N_COMBOS];
    const int length = crd_holding_combos(holding, deck, combos);
    enum { MOST_WEIGHTS = 150 }; /* so that the calculator can still take the expression */
    double rest = 0;
    /* Each pass takes the combos of the highest weight below the last. */
    for (double above = 2; above > 0;) {
        double weight = 0;
        int n_combos = 0;
        for (int i = 0; i < length; i++) {
            const double own = counts->by_combo[combos[i]].in_range;
            if (own < above && own >= weight) {
                n_combos = own > weight ? 1 : n_combos + 1;
                weight = own;
            }
        }
        if (route->terms->len == MOST_WEIGHTS) {
            rest += weight * n_combos;
        } else if (weight > 0) {
            CrdTerm *term = crd_route_add_term(route, false, NULL);
            crd_term_add_number(term, weight, _("weight"));
            crd_term_add_number(term, n_combos, _("live combos with that weight"));
        }
        above = weight;
    }
    if (rest > 0)
        crd_term_add_enumerated(crd_route_add_term(route, false, NULL), rest,
                                _("the lighter combos, by weight"));
}

CrdWorking *crd_hands_working(const CrdScenario *scenario, CrdSeat seat,
                              const CrdHandCounts *counts, const CrdHolding *holding)
{
    const CrdHandTally *total = &counts->total;
    const CrdHandTally *tally = holding ? crd_holding_tally(holding, counts) : total;
    const CrdCardSet deck = crd_deck_cards(scenario->deck);
    const CrdCardSet open = crd_scenario_open_to(scenario, seat);
    CrdWorking *working =
        crd_working_new(holding ? crd_holding_label(holding).text : _("all hands"));

    if (open != deck)
        derive(&(Pool){crd_working_add_route(working, _("With the known cards out"), tally->live,
                                             total->live),
                       open, false},
               holding);
    derive(
        &(Pool){crd_working_add_route(working, _("In a fresh deck"), tally->combos, total->combos),
                deck, true},
        holding);
    if (crd_range_is_narrowed(total))
        derive_range(crd_working_add_route(working, _("In the range"), tally->in_range,
                                           holding ? total->in_range : total->live),
                     counts, holding, scenario->deck);
    return working;
}
