/* The boards on which a straight flush is possible: a suit × its ranks × the other cards. */
#include "core/binomial.h"
#include "core/straights.h"
#include "explain/boards-shapes.h"
#include "explain/boards-terms.h"

#include <glib/gi18n.h>

enum { FEWEST_SUITED = 3, MOST_OTHERS = CRD_BOARD_CARDS - FEWEST_SUITED };

/* The ranks of a board: those of its long suit, and those of the other cards. */
typedef struct {
    CrdRankSet suited;
    CrdRankList others;
} Layout;

/* Layouts with equally many repeated and new ranks among the other cards, and one verdict. */
typedef struct {
    int repeated;
    int added;
    bool subtracted;
    CrdValueSet patterns;
    GArray *layouts;
    GArray *suited; /* of CrdRankSet: the distinct ones among the layouts */
} Case;

/* The boards with `size` cards of one suit. */
typedef struct {
    const CrdBoardsQuestion *question;
    int size;
    int n_others;
    int n_ranks;                                        /* in the deck */
    CrdSuitWays ways[MOST_OTHERS + 1][MOST_OTHERS + 1]; /* by repeated and by added ranks */
    GArray *cases;
    GArray *suited; /* of CrdRankSet: all with three or more in a straight */
} Search;

static void case_clear(void *data)
{
    Case *each = data;
    g_array_unref(each->layouts);
    g_array_unref(each->suited);
}

static void file_layout(Search *search, Case key, Layout layout)
{
    Case *found = NULL;
    for (guint i = 0; i < search->cases->len && !found; i++) {
        Case *each = &g_array_index(search->cases, Case, i);
        if (each->repeated == key.repeated && each->added == key.added &&
            each->subtracted == key.subtracted && each->patterns == key.patterns)
            found = each;
    }
    if (!found) {
        key.layouts = g_array_new(FALSE, FALSE, sizeof(Layout));
        key.suited = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
        g_array_append_val(search->cases, key);
        found = &g_array_index(search->cases, Case, search->cases->len - 1);
    }
    const guint length = found->layouts->len;
    if (length == 0 || g_array_index(found->layouts, Layout, length - 1).suited != layout.suited)
        g_array_append_val(found->suited, layout.suited);
    g_array_append_val(found->layouts, layout);
}

/* There are two at most, and this is quicker than a portable population count. */
static int count_others(CrdRankSet ranks)
{
    return (ranks != 0) + ((ranks & (ranks - 1)) != 0);
}

/* The cells have counted these boards as ordinary ones, so only a changed verdict needs a term. */
static void judge_layout(Search *search, Layout layout, CrdRankSet others)
{
    const CrdDeck deck = search->question->scenario.deck;
    const int repeated = count_others(others & layout.suited);
    const int added = count_others(others & ~layout.suited);
    CrdSuitWays *ways = &search->ways[repeated][added];
    if (!ways->patterns) /* a set of ranks, read as cards, is spades */
        *ways = crd_suit_ways(layout.suited, layout.others,
                              crd_deck_cards(deck) & ~crd_cards_of_suit(CRD_SPADES), deck);

    const CrdVerdict verdict = crd_suit_ways_judge(ways, search->question, layout.suited | others);
    const CrdValueSet gained = verdict.straight_flush & ~verdict.ordinary;
    const CrdValueSet lost = verdict.ordinary & ~verdict.straight_flush;
    if (gained)
        file_layout(search, (Case){repeated, added, .patterns = gained}, layout);
    if (lost)
        file_layout(search, (Case){repeated, added, .subtracted = true, .patterns = lost}, layout);
}

static void find_layouts(Search *search, Layout layout, CrdRankSet others, int wanted)
{
    if (wanted == 0) {
        judge_layout(search, layout, others);
        return;
    }
    const int lowest = crd_deck_lowest_rank(search->question->scenario.deck);
    for (int rank = others ? crd_lowest_bit(others) : CRD_ACE; rank >= lowest; rank--)
        find_layouts(search, (Layout){layout.suited, crd_rank_list_append(layout.others, rank)},
                     others | 1U << rank, wanted - 1);
}

/* `pairing` is NULL for a term that covers them all. */
static CrdTerm *start_term(CrdDerivation *route, const Search *search, bool subtracted,
                           const char *pairing)
{
    g_autofree char *title =
        pairing ? g_strdup_printf(_("straight-flush boards, %d suited, %s"), search->size, pairing)
                : g_strdup_printf(_("straight-flush boards, %d suited"), search->size);
    CrdTerm *term = crd_route_add_term(route, subtracted, title);
    crd_term_add_number(term, CRD_N_SUITS, ngettext("which suit", "which suits", 1));
    return term;
}

static void add_suited_ranks(CrdTerm *term, const Search *search, const GArray *suited)
{
    crd_term_add_rank_sets(term, suited,
                           suited->len == search->suited->len
                               ? _("its ranks, 3 or more in a straight")
                               : _("its ranks that fit"));
}

static void add_layouts(CrdTerm *term, const GArray *layouts)
{
    GPtrArray *items = g_ptr_array_new_full(layouts->len, g_free);
    for (guint i = 0; i < layouts->len; i++) {
        const Layout layout = g_array_index(layouts, Layout, i);
        const CrdName suited = crd_rank_set_name(layout.suited);
        const CrdName others = crd_rank_list_name(layout.others);
        g_ptr_array_add(items, g_strconcat(suited.text, " + ", others.text, NULL));
    }
    crd_term_add_number(term, layouts->len, _("its ranks with the other ranks"))->items = items;
}

static void add_case(CrdDerivation *route, const Search *search, const Case *each)
{
    const CrdSuitWays *ways = &search->ways[each->repeated][each->added];
    const CrdTexture *example = &ways->examples[crd_lowest_bit(each->patterns)];
    g_autofree char *pairing =
        crd_one_value_in_words(CRD_DIM_PAIRING, example->values[CRD_DIM_PAIRING]);
    CrdTerm *term = start_term(route, search, each->subtracted, pairing);
    const int n_absent = search->n_ranks - search->size;
    const int64_t choices =
        crd_binomial(search->size, each->repeated) * crd_binomial(n_absent, each->added);
    if (each->layouts->len == each->suited->len * choices) {
        add_suited_ranks(term, search, each->suited);
        if (each->repeated > 0)
            crd_term_add_choices(term, search->size, each->repeated, 1, _("which of them repeat"));
        if (each->added > 0)
            crd_term_add_choices(term, n_absent, each->added, 1,
                                 each->added + each->repeated < search->n_others
                                     ? _("rank of a pair")
                                     : ngettext("other rank", "other ranks", each->added));
    } else {
        add_layouts(term, each->layouts);
    }
    if (search->n_others > 0)
        crd_term_add_suit_ways(term, ways, each->patterns, _("suits of the other cards"));
}

/* Where the other cards may be any at all, the cases merge into one term. */
static void add_cases(CrdDerivation *route, const Search *search)
{
    int boards = 0;
    for (guint i = 0; i < search->cases->len; i++) {
        const Case *each = &g_array_index(search->cases, Case, i);
        const int ways =
            crd_suit_ways_count(&search->ways[each->repeated][each->added], each->patterns);
        boards += (each->subtracted ? -ways : ways) * (int)each->layouts->len;
    }
    const int n_offsuit = (CRD_N_SUITS - 1) * search->n_ranks;
    if (ABS(boards) == search->suited->len * crd_binomial(n_offsuit, search->n_others)) {
        CrdTerm *term = start_term(route, search, boards < 0, NULL);
        add_suited_ranks(term, search, search->suited);
        if (search->n_others > 0)
            crd_term_add_choices(
                term, n_offsuit, search->n_others, 1,
                ngettext("card of another suit", "cards of other suits", search->n_others));
        return;
    }
    for (guint i = 0; i < search->cases->len; i++)
        add_case(route, search, &g_array_index(search->cases, Case, i));
}

void crd_add_straight_flush_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    const CrdDeck deck = question->scenario.deck;
    for (int size = FEWEST_SUITED; size <= (int)question->scenario.street; size++) {
        g_autoptr(GArray) sets = crd_rank_sets(deck, size);
        g_autoptr(GArray) suited = g_array_new(FALSE, FALSE, sizeof(CrdRankSet));
        g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Case));
        g_array_set_clear_func(cases, case_clear);
        Search search = {.question = question,
                         .size = size,
                         .n_others = (int)question->scenario.street - size,
                         .n_ranks = crd_count_bits(crd_deck_ranks(deck)),
                         .cases = cases,
                         .suited = suited};
        for (guint i = 0; i < sets->len; i++) {
            const CrdRankSet ranks = g_array_index(sets, CrdRankSet, i);
            if (crd_ranks_in_straight(ranks, deck) >= FEWEST_SUITED) {
                g_array_append_val(suited, ranks);
                find_layouts(&search, (Layout){.suited = ranks}, 0, search.n_others);
            }
        }
        add_cases(route, &search);
    }
}
