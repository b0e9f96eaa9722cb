#include "board-sieve.h"

/* Operands of the same sort are merged when compiled, so that an `and` or an `or` has at most one
 * test of each sort however many were written. */
typedef enum {
    NODE_TEXTURES, /* the texture is one of those that pass */
    NODE_SUITINGS, /* the suiting is one of a fixed set */
    NODE_ANY_CARD, /* the board has one of the cards */
    NODE_ALL_OF,
    NODE_ANY_OF,
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    bool negated;     /* only NODE_ANY_CARD: `not` is pushed down to the leaves */
    CrdRankSet needs; /* a group that lacks one of these ranks fails */
    bool *passes;     /* by texture */
    CrdCardSet cards;
    Node *parts;
    Node *next;
    CrdSuitings suitings;
};

struct CrdSieve {
    const CrdBoardCatalog *catalog;
    Node *root;
};

/* Most tests pass or fail a whole group, which then costs no work on sets. */
typedef enum { PASS_NONE, PASS_SOME, PASS_ALL } Verdict;

static void node_free(Node *node)
{
    while (node) {
        Node *next = node->next;
        node_free(node->parts);
        g_free(node->passes);
        g_free(node);
        node = next;
    }
}

static bool merge(Node *into, const Node *node, bool any_of, const CrdBoardCatalog *catalog)
{
    if (into->kind != node->kind)
        return false;
    switch (node->kind) {
    case NODE_TEXTURES:
        for (int i = 0; i < catalog->n_textures; i++)
            into->passes[i] =
                any_of ? into->passes[i] | node->passes[i] : into->passes[i] & node->passes[i];
        return true;
    case NODE_SUITINGS:
        if (any_of)
            crd_suitings_unite(&into->suitings, &node->suitings);
        else
            crd_suitings_intersect(&into->suitings, &node->suitings);
        return true;
    case NODE_ANY_CARD:
        if (into->negated != node->negated ||
            (node->negated == any_of && into->cards != node->cards))
            return false;
        into->cards |= node->cards;
        return true;
    default:
        return false;
    }
}

static void add_part(Node *parent, Node *part, const CrdBoardCatalog *catalog)
{
    Node **end = &parent->parts;
    for (; *end; end = &(*end)->next) {
        if (merge(*end, part, parent->kind == NODE_ANY_OF, catalog)) {
            node_free(part);
            return;
        }
    }
    /* A test of ranks may settle the whole group at the least cost, so it goes first. */
    if (part->kind == NODE_ANY_CARD) {
        part->next = parent->parts;
        parent->parts = part;
    } else {
        *end = part;
    }
}

static void compile_leaf(Node *node, const CrdTest *test, bool negated,
                         const CrdBoardCatalog *catalog)
{
    const CrdValueSet values = negated ? ~test->values : test->values;
    if (test->kind == CRD_TEST_DIMENSION) {
        node->kind = NODE_TEXTURES;
        node->passes = g_new(bool, catalog->n_textures);
        for (int i = 0; i < catalog->n_textures; i++)
            node->passes[i] = values >> catalog->textures[i].values[test->dimension] & 1;
    } else if (test->kind == CRD_TEST_SUIT_COUNT) {
        node->kind = NODE_SUITINGS;
        for (int count = 0; count <= CRD_BOARD_CARDS; count++) {
            if (values >> count & 1)
                crd_suitings_unite(&node->suitings, &catalog->with_suit_count[test->suit][count]);
        }
    } else {
        node->kind = NODE_ANY_CARD;
        node->negated = negated;
        node->cards = test->kind == CRD_TEST_HAS_RANK
                          ? crd_cards_of_rank(test->rank)
                          : crd_card_bit(crd_card(test->rank, test->suit));
    }
}

static CrdRankSet needed_ranks(const Node *node)
{
    CrdRankSet needs = 0;
    for (const Node *part = node->parts; part && node->kind == NODE_ALL_OF; part = part->next) {
        const CrdRankSet ranks = crd_cards_ranks(part->cards);
        needs |= !part->negated && crd_count_bits(ranks) == 1 ? ranks : part->needs;
    }
    return needs;
}

static Node *compile(const CrdTest *test, bool negated, const CrdBoardCatalog *catalog)
{
    if (test->kind == CRD_TEST_NOT)
        return compile(test->parts, !negated, catalog);

    Node *node = g_new0(Node, 1);
    if (!test->parts) {
        compile_leaf(node, test, negated, catalog);
        return node;
    }
    node->kind = (test->kind == CRD_TEST_ANY_OF) != negated ? NODE_ANY_OF : NODE_ALL_OF;
    for (const CrdTest *part = test->parts; part; part = part->next)
        add_part(node, compile(part, negated, catalog), catalog);
    if (node->parts->next) {
        node->needs = needed_ranks(node);
        return node;
    }

    Node *only = g_steal_pointer(&node->parts);
    node_free(node);
    return only;
}

CrdSieve *crd_sieve_new(const CrdFilter *filter, const CrdBoardCatalog *catalog)
{
    CrdSieve *sieve = g_new(CrdSieve, 1);
    *sieve = (CrdSieve){catalog, compile(filter->root, false, catalog)};
    return sieve;
}

void crd_sieve_free(CrdSieve *sieve)
{
    node_free(sieve->root);
    g_free(sieve);
}

static Verdict judge_textures(const Node *node, const CrdBoardCatalog *catalog,
                              const CrdBoardGroup *group, CrdSuitings *some)
{
    const CrdBoardPiece *pieces = &catalog->pieces[group->first_piece];
    uint32_t passing = 0; /* a bit for each piece */
    for (int i = 0; i < group->n_pieces; i++)
        passing |= (uint32_t)node->passes[pieces[i].texture] << i;
    if (passing == 0 || passing == (1ULL << group->n_pieces) - 1)
        return passing ? PASS_ALL : PASS_NONE;

    *some = *pieces[crd_lowest_bit(passing)].suitings;
    for (passing &= passing - 1; passing; passing &= passing - 1)
        crd_suitings_unite(some, pieces[crd_lowest_bit(passing)].suitings);
    return PASS_SOME;
}

static Verdict judge_cards(const Node *node, const CrdBoardCatalog *catalog,
                           const CrdBoardGroup *group, CrdSuitings *some)
{
    const CrdCardSet cards = node->cards;
    if (!(crd_cards_ranks(cards) & group->rank_set))
        return node->negated ? PASS_ALL : PASS_NONE;
    if (cards & cards >> 13 & cards >> 26 & cards >> 39 & group->rank_set)
        return node->negated ? PASS_NONE : PASS_ALL;

    *some = (CrdSuitings){0};
    for (int slot = 0; slot < (int)catalog->street; slot++) {
        for (CrdCardSet rest = cards & crd_cards_of_rank(group->ranks[slot]); rest;)
            crd_suitings_unite(some,
                               &catalog->with_suit[slot][crd_card_suit(crd_cards_pop(&rest))]);
    }
    if (node->negated) {
        for (int i = 0; i < CRD_SUITING_WORDS; i++)
            some->words[i] = ~some->words[i];
    }
    return PASS_SOME;
}

/* Fills `some` only for PASS_SOME. */
static Verdict judge(const Node *node, const CrdBoardCatalog *catalog, const CrdBoardGroup *group,
                     CrdSuitings *some)
{
    if (node->kind == NODE_TEXTURES)
        return judge_textures(node, catalog, group, some);
    if (node->kind == NODE_ANY_CARD)
        return judge_cards(node, catalog, group, some);
    if (node->kind == NODE_SUITINGS) {
        *some = node->suitings;
        return PASS_SOME;
    }

    const bool any_of = node->kind == NODE_ANY_OF;
    const Verdict decisive = any_of ? PASS_ALL : PASS_NONE;
    Verdict verdict = any_of ? PASS_NONE : PASS_ALL;
    for (const Node *part = node->parts; part; part = part->next) {
        CrdSuitings passing;
        const Verdict of_part =
            part->needs & ~group->rank_set
                ? PASS_NONE
                : judge(part, catalog, group, verdict == PASS_SOME ? &passing : some);
        if (of_part == decisive)
            return decisive;
        if (of_part != PASS_SOME)
            continue;
        if (verdict == PASS_SOME && any_of)
            crd_suitings_unite(some, &passing);
        else if (verdict == PASS_SOME)
            crd_suitings_intersect(some, &passing);
        verdict = PASS_SOME;
    }
    return verdict;
}

void crd_sieve_apply(const CrdSieve *sieve, const CrdBoardGroup *group, CrdSuitings *suitings)
{
    CrdSuitings passing;
    const Verdict verdict = judge(sieve->root, sieve->catalog, group, &passing);
    if (verdict == PASS_NONE)
        *suitings = (CrdSuitings){0};
    else if (verdict == PASS_SOME)
        crd_suitings_intersect(suitings, &passing);
}
