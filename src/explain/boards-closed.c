/* Closed forms over the cards that are left: all boards, high and low cards, pairing and suits. */
#include "explain/boards-terms.h"

#include <glib/gi18n.h>

void crd_add_all_boards(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    const int left = crd_count_bits(question->unseen);
    CrdTerm *term = crd_route_add_term(route, false, NULL);
    g_autofree char *words = g_strdup_printf(
        ngettext("%d of the %d card", "%d of the %d cards", left), question->to_come, left);
    if (crd_question_is_fresh(question))
        crd_term_add_binomial(term, left, question->to_come, words);
    else
        crd_term_add_cards_left(term, left, question->to_come);
}

/* The boards with no rank past `limit`, if there are any: above it for `high`, below it for `low`.
 */
static void add_boards_within(CrdDerivation *route, const CrdBoardsQuestion *question, int limit,
                              bool subtracted)
{
    const bool high = question->reads == CRD_READS_HIGH;
    const CrdRankSet ranks = high ? (2U << limit) - 1 : CRD_ALL_RANKS >> limit << limit;
    const CrdCardSet within = ranks * CRD_ALL_TWOS;
    const int left = crd_count_bits(question->unseen & within);
    if (question->scenario.board.cards & ~within || left < question->to_come)
        return;
    const char letter = crd_rank_letter(limit);
    g_autofree char *title =
        crd_deck_ranks(question->scenario.deck) & ~ranks
            ? g_strdup_printf(high ? _("nothing above %c") : _("nothing below %c"), letter)
            : g_strdup(_("all boards"));
    g_autofree char *words = g_strdup_printf(
        high ? ngettext("%d of the %d card up to %c", "%d of the %d cards up to %c", left)
             : ngettext("%d of the %d card from %c up", "%d of the %d cards from %c up", left),
        question->to_come, left, letter);
    crd_term_add_binomial(crd_route_add_term(route, subtracted, title), left, question->to_come,
                          words);
}

/* Each run of neighbouring high cards, or low ones, is one difference. */
static void add_extreme_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    const CrdDimension dimension = crd_lowest_bit(question->reads);
    const CrdValueSet values = crd_question_values(question, dimension);
    bool last_passed = false;
    for (int i = 0; i < CRD_N_RANKS; i++) {
        const int rank = dimension == CRD_DIM_HIGH ? CRD_ACE - i : i;
        const bool passes = (values >> rank & 1) != 0;
        if (passes != last_passed)
            add_boards_within(route, question, rank, last_passed);
        last_passed = passes;
    }
}

/* The cards of one rank, or of one suit. Piles that agree in both counts are alike. */
typedef struct {
    int name; /* a CrdRank or a CrdSuit */
    int on_board;
    int left;
} Pile;

/* How many cards each pile gives. Among alike piles the larger numbers come first, so that a draw
 * stands for all its rearrangements. */
typedef struct {
    uint8_t taken[CRD_N_RANKS];
    CrdTexture texture;
} Draw;

typedef struct {
    const CrdBoardsQuestion *question;
    bool of_suits;
    int n_piles;
    Pile piles[CRD_N_RANKS]; /* alike ones side by side */
    int n_draws;             /* may be more than are kept */
    Draw draws[CRD_MOST_TERMS];
} Piles;

static int compare_piles(const Pile *a, const Pile *b)
{
    return a->on_board != b->on_board ? b->on_board - a->on_board : a->left - b->left;
}

static void add_pile(Piles *piles, int name, CrdCardSet cards)
{
    const Pile pile = {name, crd_count_bits(cards & piles->question->scenario.board.cards),
                       crd_count_bits(cards & piles->question->unseen)};
    int place = piles->n_piles++;
    for (; place > 0 && compare_piles(&piles->piles[place - 1], &pile) > 0; place--)
        piles->piles[place] = piles->piles[place - 1];
    piles->piles[place] = pile;
}

/* Any board with these sizes of piles serves, since the question reads nothing else. */
static CrdTexture draw_texture(const Piles *piles, const Draw *draw)
{
    CrdCardSet cards = 0;
    for (int i = 0; i < piles->n_piles; i++) {
        const Pile *pile = &piles->piles[i];
        for (int n = 0; n < pile->on_board + draw->taken[i]; n++)
            cards |= crd_card_bit(piles->of_suits ? crd_card(CRD_ACE - n, pile->name)
                                                  : crd_card(pile->name, n));
    }
    return crd_texture_of(cards, piles->question->scenario.deck);
}

static void find_draws(Piles *piles, Draw draw, int index, int wanted)
{
    if (wanted == 0) {
        draw.texture = draw_texture(piles, &draw);
        if (crd_question_admits(piles->question, &draw.texture) &&
            piles->n_draws++ < CRD_MOST_TERMS)
            piles->draws[piles->n_draws - 1] = draw;
        return;
    }
    if (index >= piles->n_piles)
        return;
    int most = MIN(wanted, piles->piles[index].left);
    if (index > 0 && compare_piles(&piles->piles[index - 1], &piles->piles[index]) == 0)
        most = MIN(most, draw.taken[index - 1]);
    for (int taken = 0; taken <= most; taken++) {
        draw.taken[index] = (uint8_t)taken;
        find_draws(piles, draw, index + 1, wanted - taken);
    }
}

/* A run of alike piles. */
typedef struct {
    const Pile *piles;
    const uint8_t *taken;
    int length;
    int used;
} Kind;

static void append_pile_name(GString *text, const Piles *piles, const Pile *pile)
{
    if (piles->of_suits)
        g_string_append(text, crd_suit_symbol(pile->name));
    else
        g_string_append_c(text, crd_rank_letter(pile->name));
}

/* "A K", or for a longer run "the 11 ranks with 4 left". */
static char *kind_in_words(const Piles *piles, Kind kind)
{
    if (kind.length > CRD_N_SUITS)
        return g_strdup_printf(
            ngettext("the %d rank with %d left", "the %d ranks with %d left", kind.length),
            kind.length, kind.piles->left);
    GString *names = g_string_new(NULL);
    for (int i = 0; i < kind.length; i++) {
        g_string_append(names, i > 0 ? " " : "");
        append_pile_name(names, piles, &kind.piles[i]);
    }
    return g_string_free(names, FALSE);
}

static void add_which_piles(CrdTerm *term, const Piles *piles, Kind kind)
{
    if (kind.length == piles->n_piles) {
        crd_term_add_choices(term, kind.length, kind.used, 1,
                             piles->of_suits ? ngettext("which suit", "which suits", kind.used)
                                             : ngettext("which rank", "which ranks", kind.used));
    } else {
        g_autofree char *names = kind_in_words(piles, kind);
        /* TRANSLATORS: a choice among ranks or suits. */
        g_autofree char *words = g_strdup_printf(_("which of %s"), names);
        crd_term_add_choices(term, kind.length, kind.used, 1, words);
    }
}

static int count_arrangements(Kind kind)
{
    int arrangements = 1;
    int equal = 0;
    for (int i = 0; i < kind.used; i++) {
        equal = i > 0 && kind.taken[i] == kind.taken[i - 1] ? equal + 1 : 1;
        arrangements = arrangements * (i + 1) / equal;
    }
    return arrangements;
}

static char *cards_in_words(const Piles *piles, Kind kind, int taken, int times)
{
    if (kind.length == 1) {
        g_autofree char *name = kind_in_words(piles, kind);
        /* TRANSLATORS: a rank or suit, the cards taken, and the cards that it has left. */
        return g_strdup_printf(_("%s: %d of %d left"), name, taken, kind.piles->left);
    }
    if (!crd_question_is_fresh(piles->question))
        return crd_cards_left_in_words(taken, kind.piles->left, times);
    if (piles->of_suits)
        return g_strdup_printf(
            times == 1 ? ngettext("%d card of a suit", "%d cards of a suit", taken)
                       : ngettext("%d card of each suit", "%d cards of each suit", taken),
            taken);
    return g_strdup_printf(times == 1
                               ? ngettext("%d card of a rank", "%d cards of a rank", taken)
                               : ngettext("%d card of each rank", "%d cards of each rank", taken),
                           taken);
}

static void add_kind(CrdTerm *term, const Piles *piles, Kind kind)
{
    if (kind.used > 0 && kind.used < kind.length)
        add_which_piles(term, piles, kind);
    const int arrangements = count_arrangements(kind);
    if (arrangements > 1)
        crd_term_add_number(term, arrangements,
                            piles->of_suits ? _("which gives how many")
                                            : _("which of them repeat"));
    for (int start = 0, end = 0; start < kind.used; start = end) {
        while (end < kind.used && kind.taken[end] == kind.taken[start])
            end++;
        g_autofree char *words = cards_in_words(piles, kind, kind.taken[start], end - start);
        crd_term_add_choices(term, kind.piles->left, kind.taken[start], end - start, words);
    }
}

/* Known cards give one pairing or pattern several terms, which an example tells apart. */
static char *draw_in_words(const Piles *piles, const Draw *draw)
{
    const CrdDimension dimension = piles->of_suits ? CRD_DIM_SUIT_PATTERN : CRD_DIM_PAIRING;
    g_autofree char *value = crd_one_value_in_words(dimension, draw->texture.values[dimension]);
    if (crd_question_is_fresh(piles->question))
        return g_steal_pointer(&value);
    g_autoptr(GString) example = g_string_new(NULL);
    for (int i = 0; i < piles->n_piles; i++) {
        for (int n = 0; n < draw->taken[i]; n++)
            append_pile_name(example, piles, &piles->piles[i]);
    }
    /* TRANSLATORS: a kind of board, then the ranks or suits still to be dealt. */
    return g_strdup_printf(_("%s, such as %s to come"), value, example->str);
}

static void add_draw(CrdDerivation *route, const Piles *piles, const Draw *draw)
{
    g_autofree char *words = draw_in_words(piles, draw);
    CrdTerm *term = crd_route_add_term(route, false, words);
    for (int start = 0; start < piles->n_piles;) {
        Kind kind = {&piles->piles[start], &draw->taken[start], 0, 0};
        for (; start < piles->n_piles && compare_piles(kind.piles, &piles->piles[start]) == 0;
             start++) {
            kind.length++;
            kind.used += draw->taken[start] > 0;
        }
        add_kind(term, piles, kind);
    }
}

static bool add_draws(CrdDerivation *route, const CrdBoardsQuestion *question, bool of_suits)
{
    Piles piles = {.question = question, .of_suits = of_suits};
    if (of_suits) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            add_pile(&piles, suit, crd_cards_of_suit(suit));
    } else {
        for (int rank = CRD_ACE; rank >= (int)crd_deck_lowest_rank(question->scenario.deck); rank--)
            add_pile(&piles, rank, crd_cards_of_rank(rank));
    }
    find_draws(&piles, (Draw){0}, 0, question->to_come);
    if (piles.n_draws > CRD_MOST_TERMS)
        return false;
    for (int i = 0; i < piles.n_draws; i++)
        add_draw(route, &piles, &piles.draws[i]);
    return true;
}

bool crd_add_closed_form(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    if (question->reads == 0 || question->to_come == 0) {
        crd_add_all_boards(route, question);
        return true;
    }
    if (question->reads == CRD_READS_HIGH || question->reads == CRD_READS_LOW) {
        add_extreme_terms(route, question);
        return true;
    }
    if (question->reads == CRD_READS_PAIRING)
        return add_draws(route, question, false);
    return crd_question_reads_only(question, CRD_READS_SUITS) && add_draws(route, question, true);
}
