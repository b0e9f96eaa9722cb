#include "count/boards/filter-plan.h"

typedef struct {
    CrdStep step;
    GPtrArray *operands; /* NULL in a test */
} Node;

static void node_free(Node *node)
{
    g_clear_pointer(&node->operands, g_ptr_array_unref);
    g_free(node);
}

static GPtrArray *list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
}

static Node *node_new(CrdStep step, GPtrArray *operands)
{
    return g_memdup2(&(Node){step, operands}, sizeof(Node));
}

/* Takes the node. Tests of one subject merge. */
static void require(GPtrArray *list, Node *node)
{
    for (guint i = 0; i < list->len && !node->operands; i++) {
        Node *other = list->pdata[i];
        if (other->step.kind == node->step.kind && other->step.subject == node->step.subject &&
            other->step.cards == node->step.cards && other->step.counted == node->step.counted) {
            other->step.values &= node->step.values;
            crd_suitings_intersect(&other->step.suitings, &node->step.suitings);
            node_free(node);
            return;
        }
    }
    g_ptr_array_add(list, node);
}

/* Takes the nodes and their list. */
static void require_all(GPtrArray *list, GPtrArray *nodes)
{
    g_ptr_array_set_free_func(nodes, NULL);
    for (guint i = 0; i < nodes->len; i++)
        require(list, nodes->pdata[i]);
    g_ptr_array_unref(nodes);
}

static void negate(CrdStep *test)
{
    test->values = ~test->values;
    for (int word = 0; word < CRD_SUITING_WORDS; word++)
        test->suitings.words[word] = ~test->suitings.words[word];
}

/* Takes the operands and their list. */
static void require_not_all(GPtrArray *list, GPtrArray *operands)
{
    if (operands->len != 1) {
        require(list, node_new((CrdStep){.kind = CRD_STEP_NOT_ALL}, operands));
        return;
    }
    Node *only = operands->pdata[0];
    if (only->operands) {
        require_all(list, g_steal_pointer(&only->operands));
    } else {
        negate(&only->step);
        require(list, g_ptr_array_steal_index(operands, 0));
    }
    g_ptr_array_unref(operands);
}

static CrdStep step_of_suit_count(const CrdTest *test, const CrdBoardCatalog *catalog)
{
    CrdStep step = {.kind = CRD_STEP_SUITS};
    for (int count = 0; count <= CRD_BOARD_CARDS; count++) {
        if (test->values >> count & 1)
            crd_suitings_unite(&step.suitings, &catalog->with_suit_count[test->suit][count]);
    }
    return step;
}

/* A group with no two ranks alike has every suiting. */
static CrdStep step_of_suit_pattern(const CrdTest *test, const CrdBoardCatalog *catalog)
{
    const CrdBoardGroup *group = catalog->groups;
    while (group->shape != 0)
        group++;
    CrdStep step = {.kind = CRD_STEP_SUITS};
    step.suitings = crd_board_group_with_values(group, catalog, test->dimension, test->values);
    return step;
}

static CrdStep step_of(const CrdTest *test, const CrdBoardCatalog *catalog)
{
    if (test->kind == CRD_TEST_SUIT_COUNT)
        return step_of_suit_count(test, catalog);
    if (test->kind == CRD_TEST_CARD_COUNT)
        return (CrdStep){.kind = CRD_STEP_COUNT, .counted = test->cards, .values = test->values};
    if (test->kind == CRD_TEST_HAS_RANK)
        return (CrdStep){.kind = CRD_STEP_RANK, .subject = test->rank, .values = CRD_IF_PRESENT};
    if (test->kind == CRD_TEST_HAS_CARD) {
        const CrdCard card = crd_card(test->rank, test->suit);
        return (CrdStep){.kind = CRD_STEP_CARD,
                         .subject = card,
                         .cards = crd_card_bit(card),
                         .values = CRD_IF_PRESENT};
    }
    if (crd_dimension_info(test->dimension)->basis == CRD_BASIS_SUIT_PATTERN)
        return step_of_suit_pattern(test, catalog);
    return (CrdStep){
        .kind = CRD_STEP_DIMENSION, .subject = test->dimension, .values = test->values};
}

static void require_test(GPtrArray *list, const CrdTest *test, bool negated,
                         const CrdBoardCatalog *catalog)
{
    if (test->kind == CRD_TEST_NOT) {
        require_test(list, test->parts, !negated, catalog);
    } else if (!test->parts) {
        CrdStep step = step_of(test, catalog);
        if (negated)
            negate(&step);
        require(list, node_new(step, NULL));
    } else if ((test->kind == CRD_TEST_ALL_OF) != negated) {
        for (const CrdTest *part = test->parts; part; part = part->next)
            require_test(list, part, negated, catalog);
    } else {
        GPtrArray *operands = list_new();
        for (const CrdTest *part = test->parts; part; part = part->next)
            require_test(operands, part, !negated, catalog);
        require_not_all(list, operands);
    }
}

static CrdValueSet values_of(const CrdStep *test)
{
    return test->kind == CRD_STEP_SUITS ? 0 : test->values & ((1U << CRD_MOST_VALUES) - 1);
}

static guint hash_test(const void *data)
{
    const CrdStep *test = data;
    const uint64_t suitings =
        test->kind == CRD_STEP_SUITS ? test->suitings.words[1] + test->suitings.words[6] : 0;
    return ((guint)test->subject << CRD_MOST_VALUES) + values_of(test) +
           (guint)((suitings + test->counted) % G_MAXINT);
}

static gboolean tests_are_equal(const void *a, const void *b)
{
    const CrdStep *left = a;
    const CrdStep *right = b;
    return left->kind == right->kind && left->subject == right->subject &&
           left->counted == right->counted && values_of(left) == values_of(right) &&
           (left->kind != CRD_STEP_SUITS || crd_suitings_equal(&left->suitings, &right->suitings));
}

static int uses_of(GHashTable *uses, const Node *node)
{
    return node->operands ? 0 : GPOINTER_TO_INT(g_hash_table_lookup(uses, &node->step));
}

/* How many of the list's operators have each test as an operand. */
static GHashTable *count_uses(const GPtrArray *list)
{
    GHashTable *uses = g_hash_table_new_full(hash_test, tests_are_equal, g_free, NULL);
    for (guint i = 0; i < list->len; i++) {
        const GPtrArray *operands = ((const Node *)list->pdata[i])->operands;
        for (guint k = 0; operands && k < operands->len; k++) {
            const Node *operand = operands->pdata[k];
            if (!operand->operands)
                g_hash_table_insert(uses, g_memdup2(&operand->step, sizeof(CrdStep)),
                                    GINT_TO_POINTER(uses_of(uses, operand) + 1));
        }
    }
    return uses;
}

static bool is_absence(const CrdStep *step)
{
    return step->cards && (step->values & (CRD_IF_ABSENT | CRD_IF_PRESENT)) == CRD_IF_ABSENT;
}

/* Takes out the operand that most other operators have too. NULL when none is shared. */
static Node *steal_most_shared(Node *node, GHashTable *uses)
{
    int most = 1;
    guint best = 0;
    for (guint i = 0; node->operands && i < node->operands->len; i++) {
        const Node *operand = node->operands->pdata[i];
        /* An absent card settles no group, so it pays only where the rest is one test. */
        const bool pays = node->operands->len == 2 || !is_absence(&operand->step);
        const int count = pays ? uses_of(uses, operand) : 0;
        if (count > most) {
            most = count;
            best = i;
        }
    }
    return most > 1 ? g_ptr_array_steal_index(node->operands, best) : NULL;
}

/* There are few distinct tests, so a long filter repeats them. This turns (a or b) and (a or c)
 * into a or (b and c), which runs `a` once. Takes the list. */
static GPtrArray *factor(GPtrArray *list)
{
    g_autoptr(GHashTable) uses = count_uses(list);
    g_autoptr(GHashTable) rests =
        g_hash_table_new(hash_test, tests_are_equal); /* by test: b and c */
    g_autoptr(GPtrArray) shared = list_new();
    GPtrArray *factored = list_new();
    for (guint i = 0; i < list->len; i++) {
        Node *node = list->pdata[i];
        Node *test = steal_most_shared(node, uses);
        if (!test) {
            require(factored, node_new(node->step, g_steal_pointer(&node->operands)));
            continue;
        }
        GPtrArray *rest = g_hash_table_lookup(rests, &test->step);
        if (rest) {
            node_free(test);
        } else {
            rest = list_new();
            g_hash_table_insert(rests, &test->step, rest);
            g_ptr_array_add(shared, test);
        }
        require_not_all(rest, g_steal_pointer(&node->operands));
    }
    g_ptr_array_unref(list);

    for (guint i = 0; i < shared->len; i++) {
        const Node *test = shared->pdata[i];
        GPtrArray *operands = list_new();
        require(operands, node_new(test->step, NULL));
        require_not_all(operands, g_hash_table_lookup(rests, &test->step));
        require_not_all(factored, operands);
    }
    return factored;
}

/* The tests for absent cards become one. */
static void join_absences(GPtrArray *list)
{
    CrdStep *joined = NULL;
    for (guint i = list->len; i-- > 0;) {
        CrdStep *step = &((Node *)list->pdata[i])->step;
        if (!is_absence(step))
            continue;
        if (joined) {
            *joined = (CrdStep){.kind = CRD_STEP_CARDS,
                                .cards = joined->cards | step->cards,
                                .values = CRD_IF_ABSENT};
            g_ptr_array_remove_index(list, i);
        } else {
            joined = step;
        }
    }
}

/* Takes the list. */
static GPtrArray *simplify(GPtrArray *list)
{
    g_autoptr(GPtrArray) factored = factor(list);
    GPtrArray *simple = list_new();
    for (guint i = 0; i < factored->len; i++) {
        Node *node = factored->pdata[i];
        if (node->operands)
            require_not_all(simple, simplify(g_steal_pointer(&node->operands)));
        else
            require(simple, node_new(node->step, NULL));
    }
    join_absences(simple);
    return simple;
}

/* “One of these cards, or these suits” splits nearly every group, so it is quicker as one test
 * among its neighbours than as an operator. */
static void flatten_cards_or_suits(Node *node)
{
    if (!node->operands || node->operands->len != 2)
        return;
    const CrdStep *first = &((const Node *)node->operands->pdata[0])->step;
    const CrdStep *second = &((const Node *)node->operands->pdata[1])->step;
    const CrdStep *cards = first->cards ? first : second;
    const CrdStep *suits = first->cards ? second : first;
    if (!is_absence(cards) || suits->kind != CRD_STEP_SUITS)
        return;
    node->step = (CrdStep){
        .kind = CRD_STEP_CARDS_OR_SUITS, .cards = cards->cards, .suitings = suits->suitings};
    negate(&node->step);
    g_clear_pointer(&node->operands, g_ptr_array_unref);
}

static int compare_kinds(const void *a, const void *b)
{
    return (int)(*(Node *const *)a)->step.kind - (int)(*(Node *const *)b)->step.kind;
}

/* The kinds are in order of cost, with the operators last. Takes the list,
 * and returns the depth of its operators. */
static int write_steps(GArray *steps, GPtrArray *list)
{
    g_autoptr(GPtrArray) nodes = list;
    for (guint i = 0; i < nodes->len; i++)
        flatten_cards_or_suits(nodes->pdata[i]);
    g_ptr_array_sort(nodes, compare_kinds);
    int depth = 0;
    for (guint i = 0; i < nodes->len; i++) {
        Node *node = nodes->pdata[i];
        const guint index = steps->len;
        g_array_append_val(steps, node->step);
        if (node->operands) {
            const int below = write_steps(steps, g_steal_pointer(&node->operands));
            depth = MAX(depth, below + 1);
        }
        g_array_index(steps, CrdStep, index).end = (int)steps->len;
    }
    return depth;
}

CrdFilterPlan crd_filter_plan(const CrdFilter *filter, const CrdBoardCatalog *catalog)
{
    GPtrArray *list = list_new();
    require_test(list, filter->root, false, catalog);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(CrdStep));
    CrdFilterPlan plan = {.depth = write_steps(steps, simplify(list))};
    plan.n_steps = (int)steps->len;
    plan.steps = (void *)g_array_free(steps, FALSE);
    return plan;
}
