#include "filter-plan.h"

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
    Node *node = g_new(Node, 1);
    *node = (Node){step, operands};
    return node;
}

/* Takes the node. Tests of one subject merge. */
static void require(GPtrArray *list, Node *node)
{
    for (guint i = 0; i < list->len && !node->operands; i++) {
        Node *other = list->pdata[i];
        if (other->step.kind == node->step.kind && other->step.subject == node->step.subject) {
            other->step.values &= node->step.values;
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
        only->step.values = ~only->step.values;
        require(list, g_ptr_array_steal_index(operands, 0));
    }
    g_ptr_array_unref(operands);
}

static CrdStep step_of(const CrdTest *test)
{
    const CrdValueSet present = 1U << 1;
    if (test->kind == CRD_TEST_DIMENSION)
        return (CrdStep){CRD_STEP_DIMENSION, test->dimension, test->values, 0};
    if (test->kind == CRD_TEST_SUIT_COUNT)
        return (CrdStep){CRD_STEP_SUIT_COUNT, test->suit, test->values, 0};
    if (test->kind == CRD_TEST_HAS_RANK)
        return (CrdStep){CRD_STEP_RANK, test->rank, present, 0};
    return (CrdStep){CRD_STEP_CARD, crd_card(test->rank, test->suit), present, 0};
}

static void require_test(GPtrArray *list, const CrdTest *test, bool negated)
{
    if (test->kind == CRD_TEST_NOT) {
        require_test(list, test->parts, !negated);
    } else if (!test->parts) {
        CrdStep step = step_of(test);
        step.values = negated ? ~step.values : step.values;
        require(list, node_new(step, NULL));
    } else if ((test->kind == CRD_TEST_ALL_OF) != negated) {
        for (const CrdTest *part = test->parts; part; part = part->next)
            require_test(list, part, negated);
    } else {
        GPtrArray *operands = list_new();
        for (const CrdTest *part = test->parts; part; part = part->next)
            require_test(operands, part, !negated);
        require_not_all(list, operands);
    }
}

/* Equal tests have equal keys. */
static void *test_key(const Node *test)
{
    return GUINT_TO_POINTER(test->step.kind << (CRD_MOST_VALUES + 8) |
                            (guint)test->step.subject << CRD_MOST_VALUES |
                            (test->step.values & ((1U << CRD_MOST_VALUES) - 1)));
}

/* How many of the list's operators have each test as an operand. */
static GHashTable *count_uses(const GPtrArray *list)
{
    GHashTable *uses = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->len; i++) {
        const GPtrArray *operands = ((const Node *)list->pdata[i])->operands;
        for (guint k = 0; operands && k < operands->len; k++) {
            const Node *operand = operands->pdata[k];
            if (operand->operands)
                continue;
            const int count = GPOINTER_TO_INT(g_hash_table_lookup(uses, test_key(operand)));
            g_hash_table_insert(uses, test_key(operand), GINT_TO_POINTER(count + 1));
        }
    }
    return uses;
}

/* Takes out the operand that most other operators have too. NULL when none is shared. */
static Node *steal_most_shared(Node *node, GHashTable *uses)
{
    int most = 1;
    guint best = 0;
    for (guint i = 0; node->operands && i < node->operands->len; i++) {
        const Node *operand = node->operands->pdata[i];
        const int count =
            operand->operands ? 0 : GPOINTER_TO_INT(g_hash_table_lookup(uses, test_key(operand)));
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
    g_autoptr(GHashTable) rests = g_hash_table_new(NULL, NULL); /* by test: b and c */
    g_autoptr(GPtrArray) shared = list_new();
    GPtrArray *factored = list_new();
    for (guint i = 0; i < list->len; i++) {
        Node *node = list->pdata[i];
        Node *test = steal_most_shared(node, uses);
        if (!test) {
            require(factored, node_new(node->step, g_steal_pointer(&node->operands)));
            continue;
        }
        void *key = test_key(test);
        if (g_hash_table_contains(rests, key)) {
            node_free(test);
        } else {
            g_hash_table_insert(rests, key, list_new());
            g_ptr_array_add(shared, test);
        }
        require_not_all(g_hash_table_lookup(rests, key), g_steal_pointer(&node->operands));
    }
    g_ptr_array_unref(list);

    for (guint i = 0; i < shared->len; i++) {
        const Node *test = shared->pdata[i];
        GPtrArray *operands = list_new();
        require(operands, node_new(test->step, NULL));
        require_not_all(operands, g_hash_table_lookup(rests, test_key(test)));
        require_not_all(factored, operands);
    }
    return factored;
}

static int compare_kinds(const void *a, const void *b)
{
    return (int)(*(Node *const *)a)->step.kind - (int)(*(Node *const *)b)->step.kind;
}

/* The kinds are in order of cost, so the cheap steps get to settle a board first. Takes the list,
 * and returns the depth of its operators. */
static int write_steps(GArray *steps, GPtrArray *list)
{
    g_autoptr(GPtrArray) nodes = factor(list);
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

CrdFilterPlan crd_filter_plan(const CrdFilter *filter)
{
    GPtrArray *list = list_new();
    require_test(list, filter->root, false);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(CrdStep));
    CrdFilterPlan plan = {.depth = write_steps(steps, list)};
    plan.n_steps = (int)steps->len;
    plan.steps = (void *)g_array_free(steps, FALSE);
    return plan;
}

void crd_filter_plan_clear(CrdFilterPlan *plan)
{
    g_clear_pointer(&plan->steps, g_free);
}
