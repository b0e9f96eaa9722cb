/* Boards with known cards, where no closed form serves. */
#include "count/boards/board-walk.h"
#include "count/vector.h"
#include "explain/boards-terms.h"

#include <glib/gi18n.h>

/* Whether the question admits each of the catalog's textures. */
static bool *admitted_textures(const CrdBoardsQuestion *question)
{
    const CrdBoardCatalog *catalog =
        crd_board_catalog_get(question->scenario.deck, question->scenario.street);
    bool *admitted = g_new(bool, catalog->n_textures);
    for (int i = 0; i < catalog->n_textures; i++)
        admitted[i] = crd_question_admits(question, &catalog->textures[i]);
    return admitted;
}

/* The filter is left to the admitted textures. */
static CrdBoardWalk start_walk(const CrdBoardsQuestion *question)
{
    CrdScenario unfiltered = question->scenario;
    unfiltered.filter = NULL;
    return crd_board_walk_start(&unfiltered, NULL);
}

/* False when the group has no such board. */
static bool find_admitted(const CrdBoardWalk *walk, const bool *admitted, CrdSuitings *boards)
{
    bool any = false;
    for (int i = 0; i < walk->group->n_pieces; i++) {
        const CrdBoardPiece *piece = crd_board_walk_piece(walk, i);
        if (!admitted[piece->texture])
            continue;
        if (any)
            crd_suitings_unite(boards, piece->suitings);
        else
            *boards = *piece->suitings;
        any = true;
    }
    if (any)
        crd_suitings_intersect(boards, &walk->possible);
    return any && !crd_suitings_are_empty(boards);
}

/* What the choices of ranks in one term have in common. Where suits are free, that is how many of
 * the ranks give so many cards of so many left; otherwise just the number of suitings. */
typedef struct {
    uint8_t ranks_with[CRD_N_SUITS + 1][CRD_N_SUITS + 1]; /* by cards taken and by cards left */
    uint8_t padding; /* named, so that it is zeroed and signatures compare as bytes */
    uint16_t suitings;
} Signature;

typedef struct {
    const CrdBoardsQuestion *question;
    bool free_suits;
    int length; /* one more than are kept, once there are too many */
    Signature signatures[CRD_MOST_TERMS];
    GArray *choices[CRD_MOST_TERMS]; /* of CrdRankList */
} Sorting;

static void sort_group(Sorting *sorting, const CrdBoardGroup *group, const CrdSuitings *boards)
{
    const CrdBoardsQuestion *question = sorting->question;
    Signature signature = {.suitings = (uint16_t)crd_suitings_count(boards)};
    CrdRankList to_come = 0;
    for (int start = 0, end = 0; start < (int)question->scenario.street; start = end) {
        const CrdRank rank = group->ranks[start];
        while (end < (int)question->scenario.street && group->ranks[end] == rank)
            end++;
        const int taken =
            end - start - crd_count_bits(question->scenario.board.cards & crd_cards_of_rank(rank));
        for (int i = 0; i < taken; i++)
            to_come = crd_rank_list_append(to_come, rank);
        if (sorting->free_suits && taken > 0)
            signature
                .ranks_with[taken][crd_count_bits(question->unseen & crd_cards_of_rank(rank))]++;
    }

    int index = 0;
    while (index < sorting->length &&
           memcmp(&sorting->signatures[index], &signature, sizeof signature) != 0)
        index++;
    if (index == sorting->length && sorting->length++ < CRD_MOST_TERMS) {
        sorting->signatures[index] = signature;
        sorting->choices[index] = g_array_new(FALSE, FALSE, sizeof(CrdRankList));
    }
    if (index < CRD_MOST_TERMS)
        g_array_append_val(sorting->choices[index], to_come);
}

static void sort_groups_body(Sorting *sorting, const bool *admitted)
{
    g_auto(CrdBoardWalk) walk = start_walk(sorting->question);
    while (sorting->length <= CRD_MOST_TERMS && crd_board_walk_next(&walk)) {
        CrdSuitings boards;
        if (find_admitted(&walk, admitted, &boards))
            sort_group(sorting, walk.group, &boards);
    }
}

CRD_DEFINE_KERNEL(sort_groups, sort_groups_body, (Sorting * sorting, const bool *admitted),
                  (sorting, admitted))

static void add_choices(CrdDerivation *route, const Sorting *sorting, int index)
{
    const Signature *signature = &sorting->signatures[index];
    const GArray *choices = sorting->choices[index];
    GPtrArray *names = g_ptr_array_new_full(choices->len, g_free);
    for (guint i = 0; i < choices->len; i++)
        g_ptr_array_add(names,
                        g_strdup(crd_rank_list_name(g_array_index(choices, CrdRankList, i)).text));
    const char *first = names->pdata[0];
    g_autofree char *title =
        /* TRANSLATORS: ranks that are still to be dealt. */
        g_strdup_printf(choices->len == 1 ? _("%s to come") : _("such as %s to come"), first);
    CrdTerm *term = crd_route_add_term(route, false, title);
    crd_term_add_number(term, names->len,
                        ngettext("choice of ranks", "choices of ranks", names->len))
        ->items = names;
    if (!sorting->free_suits)
        crd_term_add_number(
            term, signature->suitings,
            ngettext("suiting left that fits", "suitings left that fit", signature->suitings));
    for (int taken = CRD_N_SUITS; taken > 0; taken--) {
        for (int left = taken; left <= CRD_N_SUITS; left++) {
            const int times = signature->ranks_with[taken][left];
            if (times == 0)
                continue;
            g_autofree char *words = crd_cards_left_in_words(taken, left, times);
            crd_term_add_choices(term, left, taken, times, words);
        }
    }
}

bool crd_add_cards_left_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    g_autofree bool *admitted = admitted_textures(question);
    Sorting sorting = {.question = question,
                       .free_suits = crd_question_reads_only(question, CRD_READS_RANKS)};
    sort_groups(&sorting, admitted);
    const bool few = sorting.length <= CRD_MOST_TERMS;
    for (int i = 0; i < MIN(sorting.length, CRD_MOST_TERMS); i++) {
        if (few)
            add_choices(route, &sorting, i);
        g_array_unref(sorting.choices[i]);
    }
    return few;
}

/* The known cards in the order in which they rule boards out: the board's, then the players', and
 * last the dead ones. */
typedef struct {
    int length;
    int n_required;
    CrdCard cards[CRD_N_CARDS];
    int removed[CRD_N_CARDS];
} Removal;

static void list_known(Removal *removal, CrdCardSet cards)
{
    CrdCard list[CRD_N_CARDS];
    const int length = crd_cards_list(cards, list);
    for (int i = 0; i < length; i++)
        removal->cards[removal->length++] = list[i];
}

static void remove_from_group(Removal *removal, const CrdBoardWalk *walk, CrdSuitings *boards)
{
    int count = crd_suitings_count(boards);
    for (int i = 0; i < removal->length && count > 0; i++) {
        const CrdCard card = removal->cards[i];
        const bool required = i < removal->n_required;
        if (!required && !(walk->group->rank_set >> crd_card_rank(card) & 1))
            continue;
        const CrdSuitings holding = crd_board_group_with_card(walk->group, walk->catalog, card);
        if (required)
            crd_suitings_intersect(boards, &holding);
        else
            crd_suitings_subtract(boards, &holding);
        const int left = crd_suitings_count(boards);
        removal->removed[i] += count - left;
        count = left;
    }
}

static void count_removed_body(Removal *removal, const CrdBoardsQuestion *fresh,
                               const bool *admitted)
{
    g_auto(CrdBoardWalk) walk = start_walk(fresh);
    while (crd_board_walk_next(&walk)) {
        CrdSuitings boards;
        if (find_admitted(&walk, admitted, &boards))
            remove_from_group(removal, &walk, &boards);
    }
}

CRD_DEFINE_KERNEL(count_removed, count_removed_body,
                  (Removal * removal, const CrdBoardsQuestion *fresh, const bool *admitted),
                  (removal, fresh, admitted))

static void add_removed(CrdDerivation *route, const char *title, int count, bool first)
{
    if (count > 0)
        crd_term_add_enumerated(crd_route_add_term(route, true, title), count,
                                first ? _("of those boards") : _("of the rest"));
}

void crd_add_removal_terms(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    enum { MOST_DEAD_APART = 4 }; /* more dead cards than this share a term */
    const CrdScenario *scenario = &question->scenario;
    Removal removal = {.n_required = crd_count_bits(scenario->board.cards)};
    list_known(&removal, scenario->board.cards);
    list_known(&removal, crd_deck_cards(scenario->deck) &
                             ~(question->unseen | scenario->board.cards | scenario->dead));
    const int n_apart =
        removal.length +
        (crd_count_bits(scenario->dead) > MOST_DEAD_APART ? 0 : crd_count_bits(scenario->dead));
    list_known(&removal, scenario->dead);

    const CrdBoardsQuestion fresh = crd_question_afresh(question);
    g_autofree bool *admitted = admitted_textures(question);
    count_removed(&removal, &fresh, admitted);

    for (int i = 0; i < n_apart; i++) {
        g_autofree char *title =
            g_strdup_printf(i < removal.n_required ? _("without %s") : _("with %s"),
                            crd_card_symbol(removal.cards[i]).text);
        add_removed(route, title, removal.removed[i], i == 0);
    }
    int with_dead = 0;
    for (int i = n_apart; i < removal.length; i++)
        with_dead += removal.removed[i];
    add_removed(route, _("with a dead card"), with_dead, n_apart == 0);
}
