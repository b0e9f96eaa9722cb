/* A fresh deck's cells: sets of distinct ranks × choices of which repeat × suitings. */
#include "core/straights.h"
#include "explain/boards-shapes.h"
#include "explain/boards-terms.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { MOST_REPEATS = 2 }; /* ways to share a board's cards among a given number of ranks */

/* One such way, as 2 + 2 + 1 is for three ranks on the river. */
typedef struct {
    CrdPairing pairing;
    int ranks_with[CRD_N_SUITS + 1]; /* by number of cards */
    int choices;                     /* of which ranks repeat */
    CrdSuitWays ways;
} Repeats;

/* The boards with `size` distinct ranks. */
typedef struct {
    const CrdBoardsQuestion *question;
    int size;
    GArray *sets; /* of CrdRankSet */
    int n_repeats;
    Repeats repeats[MOST_REPEATS];
} Layer;

static int factorial(int n)
{
    return n < 2 ? 1 : n * factorial(n - 1);
}

static void find_repeats(Layer *layer, Repeats repeats, CrdRankList ranks, int n_ranks, int wanted,
                         int most)
{
    if (n_ranks < layer->size) {
        for (int cards = 1; cards <= MIN(wanted, most); cards++) {
            Repeats more = repeats;
            more.ranks_with[cards]++;
            ranks = crd_rank_list_append(ranks, CRD_ACE - n_ranks);
            find_repeats(layer, more, ranks, n_ranks + 1, wanted - cards, cards);
        }
    } else if (wanted == 0) {
        const CrdDeck deck = layer->question->scenario.deck;
        repeats.ways = crd_suit_ways(0, ranks, crd_deck_cards(deck), deck);
        repeats.pairing =
            repeats.ways.examples[crd_lowest_bit(repeats.ways.patterns)].values[CRD_DIM_PAIRING];
        repeats.choices = factorial(layer->size);
        for (int cards = 1; cards <= CRD_N_SUITS; cards++)
            repeats.choices /= factorial(repeats.ranks_with[cards]);
        layer->repeats[layer->n_repeats++] = repeats;
    }
}

static Layer layer_of(const CrdBoardsQuestion *question, int size)
{
    Layer layer = {
        .question = question, .size = size, .sets = crd_rank_sets(question->scenario.deck, size)};
    find_repeats(&layer, (Repeats){0}, 0, 0, question->scenario.street, CRD_N_SUITS);
    return layer;
}

static void layer_clear(Layer *layer)
{
    g_array_unref(layer->sets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layer, layer_clear)

/* A family is the sets of ranks that share a term: an array of CrdRankSet. `straights` has a bit
 * for each number in a straight that they have. */
static bool lacks_a_straight(const Layer *layer, const GArray *family, CrdValueSet straights)
{
    guint n_alike = 0;
    for (guint i = 0; i < layer->sets->len; i++)
        n_alike += straights >> crd_ranks_in_straight(g_array_index(layer->sets, CrdRankSet, i),
                                                      layer->question->scenario.deck) &
                   1;
    return n_alike > family->len;
}

static char *family_in_words(const Layer *layer, const GArray *family)
{
    const CrdDimensionSet reads = layer->question->reads;
    CrdValueSet straights = 0;
    CrdValueSet highs = 0;
    for (guint i = 0; i < family->len; i++) {
        const CrdRankSet ranks = g_array_index(family, CrdRankSet, i);
        straights |= 1U << crd_ranks_in_straight(ranks, layer->question->scenario.deck);
        highs |= 1U << crd_highest_bit(ranks);
    }
    const int fewest = crd_lowest_bit(straights);
    const int most = crd_highest_bit(straights);
    if (layer->size == 1)
        /* TRANSLATORS: in the working, words like these stand under a factor and say what it
         * counts. */
        return g_strdup(_("ranks that fit"));
    /* The royal flush leaves the other straight flushes a set short. */
    const bool by_low = reads & CRD_READS_LOW ||
                        (reads & CRD_READS_HAND && lacks_a_straight(layer, family, straights));
    if (!by_low && !(reads & CRD_READS_HIGH)) {
        if (fewest == most)
            return g_strdup_printf(ngettext("sets of %d rank, %d in a straight",
                                            "sets of %d ranks, %d in a straight", layer->size),
                                   layer->size, most);
        if (crd_count_bits(straights) == most - fewest + 1)
            return g_strdup_printf(ngettext("sets of %d rank, %d to %d in a straight",
                                            "sets of %d ranks, %d to %d in a straight",
                                            layer->size),
                                   layer->size, fewest, most);
    } else if (!by_low && crd_count_bits(highs) == 1) {
        const char high = crd_rank_letter(crd_lowest_bit(highs));
        if (!(reads & (CRD_READS_STRAIGHT | CRD_READS_NUTS | CRD_READS_HAND)))
            return g_strdup_printf(
                ngettext("sets of %d rank, %c high", "sets of %d ranks, %c high", layer->size),
                layer->size, high);
        if (fewest == most)
            return g_strdup_printf(ngettext("sets of %d rank, %c high, %d in a straight",
                                            "sets of %d ranks, %c high, %d in a straight",
                                            layer->size),
                                   layer->size, high, most);
    }
    return g_strdup_printf(
        ngettext("sets of %d rank that fit", "sets of %d ranks that fit", layer->size),
        layer->size);
}

static void add_family(CrdTerm *term, const Layer *layer, const GArray *family)
{
    if (family->len == layer->sets->len) {
        crd_term_add_choices(term, crd_count_bits(crd_deck_ranks(layer->question->scenario.deck)),
                             layer->size, 1, ngettext("which rank", "which ranks", layer->size));
    } else {
        g_autofree char *words = family_in_words(layer, family);
        crd_term_add_rank_sets(term, family, words);
    }
}

static const char *free_suits_in_words(int cards, int times)
{
    if (cards == 1)
        return ngettext("suit of the single card", "suits of the single cards", times);
    if (cards == 2)
        return ngettext("suits of the pair", "suits of the pairs", times);
    return cards == 3 ? _("suits of the trips") : _("suits of the quads");
}

static void add_free_suits(CrdTerm *term, const Repeats *repeats)
{
    for (int cards = CRD_N_SUITS; cards > 0; cards--) {
        const int times = repeats->ranks_with[cards];
        if (times > 0)
            crd_term_add_choices(term, CRD_N_SUITS, cards, times,
                                 free_suits_in_words(cards, times));
    }
}

static char *suitings_in_words(const CrdSuitWays *ways, CrdValueSet patterns)
{
    const int first = crd_lowest_bit(patterns);
    const int fewest = ways->examples[first].values[CRD_DIM_SUIT];
    const int most = ways->examples[crd_highest_bit(patterns)].values[CRD_DIM_SUIT];
    CrdValueSet between = 0;
    for (CrdValueSet rest = ways->patterns; rest; rest &= rest - 1) {
        const int suit = ways->examples[crd_lowest_bit(rest)].values[CRD_DIM_SUIT];
        between |= (CrdValueSet)(suit >= fewest && suit <= most) << crd_lowest_bit(rest);
    }
    if (patterns == between)
        return fewest == most
                   ? g_strdup_printf(_("suitings, %d of one suit"), most + 1)
                   : g_strdup_printf(_("suitings, %d to %d of one suit"), fewest + 1, most + 1);
    if (crd_count_bits(patterns) == 1)
        return g_strdup_printf(_("suitings split %s"),
                               crd_dimension_info(CRD_DIM_SUIT_PATTERN)->values[first].name);
    return g_strdup(_("suitings that fit"));
}

static void add_product(CrdDerivation *route, const Layer *layer, const Repeats *repeats,
                        const GArray *family, CrdValueSet patterns)
{
    g_autofree char *title = crd_one_value_in_words(CRD_DIM_PAIRING, repeats->pairing);
    CrdTerm *term = crd_route_add_term(route, false, title);
    add_family(term, layer, family);
    if (repeats->choices > 1)
        crd_term_add_number(term, repeats->choices, _("which of them repeat"));
    if (patterns == repeats->ways.patterns) {
        add_free_suits(term, repeats);
    } else {
        g_autofree char *words = suitings_in_words(&repeats->ways, patterns);
        crd_term_add_suit_ways(term, &repeats->ways, patterns, words);
    }
}

/* A term for each set of suit patterns that some ranks may have. */
static void add_products(CrdDerivation *route, const Layer *layer, Repeats *repeats)
{
    g_autofree CrdValueSet *admitted = g_new(CrdValueSet, layer->sets->len);
    const CrdRankSet *sets = &g_array_index(layer->sets, CrdRankSet, 0);
    for (guint i = 0; i < layer->sets->len; i++)
        admitted[i] = crd_suit_ways_judge(&repeats->ways, layer->question, sets[i]).ordinary;

    for (guint first = 0; first < layer->sets->len; first++) {
        const CrdValueSet patterns = admitted[first];
        if (!patterns)
            continue;
        g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
        for (guint i = first; i < layer->sets->len; i++) {
            if (admitted[i] == patterns) {
                g_array_append_val(family, sets[i]);
                admitted[i] = 0;
            }
        }
        add_product(route, layer, repeats, family, patterns);
    }
}

static char *repeats_in_words(const Repeats *repeats, int suitings)
{
    g_autofree char *pairing = crd_one_value_in_words(CRD_DIM_PAIRING, repeats->pairing);
    if (repeats->choices > 1)
        return g_strdup_printf(ngettext("%s: %d choices of repeats × %s suiting",
                                        "%s: %d choices of repeats × %s suitings", suitings),
                               pairing, repeats->choices, crd_format_number(suitings).text);
    return g_strdup_printf(ngettext("%s: %s suiting", "%s: %s suitings", suitings), pairing,
                           crd_format_number(suitings).text);
}

/* The factor opens to show its own product, for each pairing that it covers. */
static void add_boards_per_set(CrdTerm *term, const Layer *layer)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
    int boards = 0;
    for (int i = 0; i < layer->n_repeats; i++) {
        const Repeats *repeats = &layer->repeats[i];
        const int suitings = crd_suit_ways_count(&repeats->ways, repeats->ways.patterns);
        boards += repeats->choices * suitings;
        g_ptr_array_add(items, repeats_in_words(repeats, suitings));
        const char *pairing = crd_dimension_info(CRD_DIM_PAIRING)->values[repeats->pairing].words;
        g_ptr_array_add(keys, repeats->choices > 1
                                  ? g_strdup_printf("%s: %d choices of repeats × %d suitings",
                                                    pairing, repeats->choices, suitings)
                                  : g_strdup_printf("%s: %d suitings", pairing, suitings));
    }
    CrdFactor *factor = crd_term_add_number(term, boards, _("boards for each set"));
    factor->items = items;
    factor->item_keys = keys;
}

static char *layer_in_words(const Layer *layer)
{
    g_autofree char *first = crd_one_value_in_words(CRD_DIM_PAIRING, layer->repeats[0].pairing);
    if (layer->n_repeats == 1)
        return g_steal_pointer(&first);
    g_autofree char *second = crd_one_value_in_words(CRD_DIM_PAIRING, layer->repeats[1].pairing);
    return g_strdup_printf(_("%s or %s"), first, second);
}

/* Where only the set of ranks matters, all the boards of a set share one term. */
static void add_whole_sets(CrdDerivation *route, Layer *layer)
{
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
    for (guint i = 0; i < layer->sets->len; i++) {
        const CrdRankSet ranks = g_array_index(layer->sets, CrdRankSet, i);
        if (crd_suit_ways_judge(&layer->repeats[0].ways, layer->question, ranks).ordinary)
            g_array_append_val(family, ranks);
    }
    if (family->len == 0)
        return;
    g_autofree char *title = layer_in_words(layer);
    CrdTerm *term = crd_route_add_term(route, false, title);
    add_family(term, layer, family);
    add_boards_per_set(term, layer);
}

void crd_add_cell_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    for (int size = question->scenario.street; size > 0; size--) {
        g_auto(Layer) layer = layer_of(question, size);
        if (!crd_question_reads_only(question, CRD_READS_RANK_SET)) {
            for (int i = 0; i < layer.n_repeats; i++)
                add_products(route, &layer, &layer.repeats[i]);
        } else if (layer.n_repeats > 0) {
            add_whole_sets(route, &layer);
        }
    }
}

static void add_run(CrdDerivation *route, const Layer *layer, int run)
{
    const CrdDeck deck = layer->question->scenario.deck;
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
    for (guint i = 0; i < layer->sets->len; i++) {
        const CrdRankSet ranks = g_array_index(layer->sets, CrdRankSet, i);
        if (crd_longest_run(ranks, deck) == run &&
            crd_ranks_in_straight(ranks, deck) == CRD_FOUR_TO_A_STRAIGHT)
            g_array_append_val(family, ranks);
    }
    if (family->len == 0)
        return;
    g_autofree char *pairing = layer_in_words(layer);
    /* TRANSLATORS: ranks in a row, then a pairing such as “one pair”. */
    g_autofree char *title = g_strdup_printf(_("%d in a row, %s"), run, pairing);
    g_autofree char *words =
        g_strdup_printf(ngettext("sets of %d rank", "sets of %d ranks", layer->size), layer->size);
    CrdTerm *term = crd_route_add_term(route, false, title);
    crd_term_add_rank_sets(term, family, words);
    add_boards_per_set(term, layer);
}

void crd_add_run_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    g_auto(Layer) four = layer_of(question, CRD_FOUR_TO_A_STRAIGHT);
    g_auto(Layer) five = layer_of(question, CRD_BOARD_CARDS);
    for (int run = CRD_FOUR_TO_A_STRAIGHT; run > 1; run--) {
        if (five.n_repeats > 0)
            add_run(route, &five, run);
        add_run(route, &four, run);
    }
}
