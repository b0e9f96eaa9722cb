#include "explain/kind-terms.h"

#include "core/binomial.h"
#include "count/random.h"
#include "notation/card-set-text.h"
#include "notation/event-names.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* In characters. Past it, the rest of the deck is only "the other cards". */
enum { LONGEST_EXCEPTION = 30 };

typedef struct {
    int stage;
    CrdCardSet cards; /* 0 for whatever is left */
    int left;
    int taken;
} Choice;

typedef struct {
    int length;
    Choice choices[CRD_MOST_STAGES * CRD_MOST_KINDS];
} Choices;

static void add_stage_choices(Choices *list, const CrdKinds *kinds, const CrdProduct *product,
                              int stage)
{
    const CrdGrouping *grouping = &product->grouping;
    const int first = list->length;
    int places[CRD_MOST_KINDS] = {0};
    for (int kind = 0; kind < kinds->n_kinds; kind++) {
        int *place = &places[grouping->group_of[kind]];
        if (!*place) {
            list->choices[list->length++] = (Choice){.stage = stage};
            *place = list->length;
        }
        Choice *choice = &list->choices[*place - 1];
        choice->cards |= kinds->kinds[kind];
        choice->left += crd_count_bits(kinds->kinds[kind]);
        choice->taken += product->like->taken[stage][kind];
        for (int earlier = 0; earlier < stage; earlier++)
            choice->left -=
                grouping->stages >> earlier & 1 ? product->like->taken[earlier][kind] : 0;
    }
    for (int i = first + 1; i < list->length; i++) {
        for (Choice *at = &list->choices[i];
             at > &list->choices[first] && crd_count_bits(at->cards) < crd_count_bits(at[-1].cards);
             at--) {
            const Choice larger = at[-1];
            at[-1] = *at;
            *at = larger;
        }
    }
}

/* A stage that may have any cards takes them last, from whatever the others leave. */
static Choices choices_of(const CrdKinds *kinds, const CrdProduct *product)
{
    Choices list = {0};
    int left = 0;
    for (int kind = 0; kind < kinds->n_kinds; kind++)
        left += crd_count_bits(kinds->kinds[kind]);
    for (unsigned rest = product->grouping.stages; rest; rest &= rest - 1) {
        add_stage_choices(&list, kinds, product, crd_lowest_bit(rest));
        left -= kinds->stages[crd_lowest_bit(rest)].n_cards;
    }
    for (int stage = 0; stage < kinds->n_stages; stage++) {
        if (product->grouping.stages >> stage & 1)
            continue;
        list.choices[list.length++] = (Choice){stage, 0, left, kinds->stages[stage].n_cards};
        left -= kinds->stages[stage].n_cards;
    }
    return list;
}

static CrdLikeProducts measure(const CrdKinds *kinds, const CrdProduct *product)
{
    const Choices list = choices_of(kinds, product);
    CrdLikeProducts like = {product, product->times, 1, .value = 1, .digest = product->times < 0};
    for (const Choice *choice = list.choices; choice < list.choices + list.length; choice++) {
        if (choice->taken == 0)
            continue;
        like.n_factors++;
        like.value *= (double)crd_binomial(choice->left, choice->taken);
        like.digest +=
            crd_scramble((uint64_t)choice->stage << 16 | choice->left << 8 | choice->taken);
    }
    return like;
}

GArray *crd_collect_products(const CrdKinds *kinds, const GArray *products)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(CrdLikeProducts));
    for (guint i = 0; i < products->len; i++) {
        const CrdLikeProducts like = measure(kinds, &g_array_index(products, CrdProduct, i));
        guint place = 0;
        while (place < terms->len &&
               g_array_index(terms, CrdLikeProducts, place).digest != like.digest)
            place++;
        if (place == terms->len) {
            g_array_append_val(terms, like);
        } else {
            g_array_index(terms, CrdLikeProducts, place).times += like.times;
            g_array_index(terms, CrdLikeProducts, place).n_cases++;
        }
    }
    return terms;
}

static int count_items(CrdCardSet cards)
{
    CrdCardSetItem items[CRD_N_CARDS];
    return crd_card_set_items(cards, items);
}

CrdCardSet crd_cards_with_known(CrdCardSet cards, CrdCardSet unseen)
{
    CrdCardSet whole_ranks = cards;
    CrdCardSet whole_suits = cards;
    for (CrdCardSet rest = cards; rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        const CrdCardSet rank = crd_cards_of_rank(crd_card_rank(card));
        const CrdCardSet suit = crd_cards_of_suit(crd_card_suit(card));
        whole_ranks |= rank & unseen & ~cards ? 0 : rank;
        whole_suits |= suit & unseen & ~cards ? 0 : suit;
    }
    const CrdCardSet others[] = {whole_ranks, whole_suits, whole_ranks | whole_suits};
    CrdCardSet best = cards;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        best = count_items(others[i]) < count_items(best) ? others[i] : best;
    return best;
}

char *crd_unseen_cards_in_words(CrdCardSet cards, CrdCardSet unseen)
{
    const CrdCardSet set = crd_cards_with_known(cards, unseen);
    const CrdNamedCards *wider = NULL;
    int fewest = count_items(set);
    for (int i = 0; i < CRD_N_NAMED_CARDS && fewest > 2; i++) {
        const CrdCardSet extra = crd_named_cards(i)->cards & unseen & ~cards;
        const int length = extra ? 1 + count_items(crd_cards_with_known(extra, unseen)) : fewest;
        if (!(cards & ~crd_named_cards(i)->cards) && length < fewest) {
            wider = crd_named_cards(i);
            fewest = length;
        }
    }
    if (!wider)
        return crd_card_set_in_words(set);
    g_autofree char *extra =
        crd_card_set_in_words(crd_cards_with_known(wider->cards & unseen & ~cards, unseen));
    /* TRANSLATORS: it follows “of”: “2 of [the hearts] other than [A♥]”. */
    return g_strdup_printf(_("%s other than %s"), _(wider->words), extra);
}

/* The group that is larger than any other goes without a name. */
static bool is_the_rest(const Choices *list, const Choice *choice)
{
    bool is_largest = true;
    for (const Choice *other = list->choices; other < list->choices + list->length; other++)
        is_largest &= other == choice || other->stage != choice->stage ||
                      crd_count_bits(other->cards) < crd_count_bits(choice->cards);
    return is_largest;
}

static char *amount_in_words(const Choice *choice, CrdCardSet unseen)
{
    g_autofree char *set = crd_unseen_cards_in_words(choice->cards, unseen);
    if (crd_count_bits(choice->cards) == 1)
        return g_strdup_printf(choice->taken ? _("the %s") : _("no %s"),
                               crd_card_symbol(crd_lowest_bit(choice->cards)).text);
    return choice->taken ? g_strdup_printf(_("%d of %s"), choice->taken, set)
                         : g_strdup_printf(_("none of %s"), set);
}

static char *factor_in_words(const Choices *list, const Choice *choice, CrdCardSet unseen)
{
    if (!choice->cards)
        return g_strdup_printf(ngettext("any %d of %d card", "any %d of %d cards", choice->left),
                               choice->taken, choice->left);
    if (!is_the_rest(list, choice))
        return amount_in_words(choice, unseen);
    g_autofree char *named = crd_unseen_cards_in_words(unseen & ~choice->cards, unseen);
    return g_utf8_strlen(named, -1) <= LONGEST_EXCEPTION
               /* TRANSLATORS: %s is cards, such as “the aces”. */
               ? g_strdup_printf(_("%d of the cards other than %s"), choice->taken, named)
               : g_strdup_printf(_("%d of the other cards"), choice->taken);
}

/* Takes the words. */
static char *on_stage(char *words, const CrdScenario *scenario, const CrdKinds *kinds, int index)
{
    const CrdStage *stage = &kinds->stages[index];
    if (kinds->n_stages == 1)
        return words;
    g_autofree char *own = words;
    if (!stage->street)
        /* TRANSLATORS: “[2 of the aces] for [Seat 3]”. */
        return g_strdup_printf(_("%s for %s"), own, crd_seat_title(scenario, stage->seat).text);
    if (stage->street == CRD_RIVER && stage->n_cards > 1 && index > 0 &&
        kinds->stages[index - 1].street)
        return g_strdup_printf(_("%s on the turn and river"), own);
    return crd_words_on_street(own, stage->street);
}

static char *case_in_words(const Choices *list, const CrdScenario *scenario, const CrdKinds *kinds)
{
    enum { MOST_ABSENCES_NAMED = 4 };
    GString *words = g_string_new(NULL);
    for (const Choice *choice = list->choices; choice < list->choices + list->length; choice++) {
        if (!choice->cards || is_the_rest(list, choice) ||
            (choice->taken == 0 && list->length > MOST_ABSENCES_NAMED * kinds->n_stages))
            continue;
        g_autofree char *amount = on_stage(amount_in_words(choice, crd_scenario_unseen(scenario)),
                                           scenario, kinds, choice->stage);
        g_string_append_printf(words, "%s%s", words->len ? ", " : "", amount);
    }
    if (words->len == 0)
        g_string_assign(words,
                        list->choices[0].cards ? _("only the other cards") : _("all the ways"));
    return g_string_free(words, FALSE);
}

/* One suit against the rest of the deck, once for each suit. */
static bool is_for_any_suit(const Choices *list, const CrdKinds *kinds, const CrdLikeProducts *like)
{
    const CrdCardSet cards = list->choices[0].cards;
    return kinds->n_stages == 1 && list->length == 2 && like->n_cases == CRD_N_SUITS &&
           abs(like->times) == CRD_N_SUITS && cards &&
           cards == crd_cards_of_suit(crd_card_suit(crd_lowest_bit(cards)));
}

static void add_suit_factors(CrdTerm *term, const Choices *list)
{
    crd_term_add_number(term, CRD_N_SUITS, ngettext("which suit", "which suits", 1));
    for (int i = 0; i < list->length; i++) {
        const Choice *choice = &list->choices[i];
        g_autofree char *words = g_strdup_printf(
            i == 0 ? _("%d of that suit") : _("%d of the other cards"), choice->taken);
        if (choice->taken > 0)
            crd_term_add_binomial(term, choice->left, choice->taken, words);
    }
}

static bool are_equal_factors(const Choice *one, const Choice *other)
{
    return one->stage == other->stage && one->left == other->left && one->taken == other->taken &&
           crd_count_bits(one->cards) == crd_count_bits(other->cards);
}

/* The first of some equal factors stands for them all, as a power. */
static void add_factor(CrdTerm *term, const Choices *list, int index, const CrdScenario *scenario,
                       const CrdKinds *kinds)
{
    const Choice *choice = &list->choices[index];
    const CrdCardSet unseen = crd_scenario_unseen(scenario);
    int times = 0;
    for (const Choice *other = list->choices; other < list->choices + list->length; other++) {
        if (choice->taken == 0 || (other < choice && are_equal_factors(choice, other)))
            return;
        times += are_equal_factors(choice, other);
    }
    const bool of_suits =
        choice->cards &&
        choice->cards == (unseen & crd_cards_of_suit(crd_card_suit(crd_lowest_bit(choice->cards))));
    const char *each = of_suits ? _("%d of each of %d suits") : _("%d of each of %d kinds");
    g_autofree char *words = on_stage(times == 1 ? factor_in_words(list, choice, unseen)
                                                 : g_strdup_printf(each, choice->taken, times),
                                      scenario, kinds, choice->stage);
    if (times == 1)
        crd_term_add_binomial(term, choice->left, choice->taken, words);
    else
        crd_term_add_choices(term, choice->left, choice->taken, times, words);
}

void crd_route_add_products(CrdDerivation *route, const CrdScenario *scenario,
                            const CrdKinds *kinds, const CrdLikeProducts *like)
{
    const Choices list = choices_of(kinds, like->first);
    g_autofree char *one = case_in_words(&list, scenario, kinds);
    g_autofree char *title = g_strdup_printf(like->n_cases > 1 ? _("such as %s") : "%s", one);
    CrdTerm *term = crd_route_add_term(route, like->times < 0, title);
    if (is_for_any_suit(&list, kinds, like)) {
        add_suit_factors(term, &list);
        return;
    }
    if (abs(like->times) > 1)
        crd_term_add_number(term, abs(like->times),
                            abs(like->times) == like->n_cases ? _("cases with these numbers")
                                                              : _("times, to count each once"));
    for (int i = 0; i < list.length; i++)
        add_factor(term, &list, i, scenario, kinds);
}
