#include "explain/kind-sums.h"

/* Bounds on the search, in splits looked at, which keep it to a few milliseconds. They depend on no
 * clock, so a question always gets the same sums. */
enum { MOST_GROUPED = 60000, MOST_VISITS = 400000, MOST_KINDS_IN_ALL_WAYS = 5 };
/* Products that are alike become one term, so a direct sum may start long. */
enum { MOST_DIRECT_PRODUCTS = 300, MOST_OTHER_PRODUCTS = 32 };

typedef struct {
    CrdGrouping grouping;
    uint16_t *numbers; /* by split */
    int n_cases;
} Look;

typedef struct {
    const CrdKinds *kinds;
    GArray *looks; /* of Look, the coarsest first. The first sees all deals alike */
} Search;

static void add_on_every_stage(GArray *groupings, const CrdKinds *kinds, CrdGrouping grouping)
{
    for (grouping.stages = 1; grouping.stages < 1U << kinds->n_stages; grouping.stages++)
        g_array_append_val(groupings, grouping);
}

static void add_partitions(GArray *groupings, const CrdKinds *kinds, CrdGrouping grouping, int kind)
{
    if (kind == kinds->n_kinds && grouping.n_groups > 1)
        add_on_every_stage(groupings, kinds, grouping);
    for (int group = 0; kind < kinds->n_kinds && group <= grouping.n_groups; group++) {
        CrdGrouping next = grouping;
        next.group_of[kind] = (uint8_t)group;
        next.n_groups = MAX(grouping.n_groups, group + 1);
        add_partitions(groupings, kinds, next, kind + 1);
    }
}

/* Each kind against the rest, and every kind apart. */
static void add_plainest(GArray *groupings, const CrdKinds *kinds)
{
    g_assert(kinds->n_kinds <= CRD_MOST_KINDS);
    CrdGrouping apart = {.n_groups = kinds->n_kinds};
    for (int kind = 0; kind < kinds->n_kinds; kind++) {
        CrdGrouping alone = {.n_groups = 2};
        alone.group_of[kind] = 1;
        apart.group_of[kind] = (uint8_t)kind;
        add_on_every_stage(groupings, kinds, alone);
    }
    add_on_every_stage(groupings, kinds, apart);
}

static int compare_groupings(const void *a, const void *b)
{
    const CrdGrouping *one = a;
    const CrdGrouping *other = b;
    return (one->n_groups - 1) * crd_count_bits(one->stages) -
           (other->n_groups - 1) * crd_count_bits(other->stages);
}

/* NULL if there are too many, or if these are no more than the plain ones. */
static GArray *list_groupings(const CrdKinds *kinds, CrdCaseSet cases)
{
    enum { FEWEST_KINDS_TO_GROUP = 4 };
    if (cases == CRD_CASES_ANY &&
        (kinds->n_kinds < FEWEST_KINDS_TO_GROUP || kinds->n_kinds > MOST_KINDS_IN_ALL_WAYS))
        return NULL;
    g_autoptr(GArray) groupings = g_array_new(FALSE, FALSE, sizeof(CrdGrouping));
    if (cases == CRD_CASES_ANY || kinds->n_kinds < FEWEST_KINDS_TO_GROUP)
        add_partitions(groupings, kinds, (CrdGrouping){0}, 0);
    else
        add_plainest(groupings, kinds);
    if (groupings->len * kinds->splits->len > MOST_GROUPED)
        return NULL;
    g_array_sort(groupings, compare_groupings);
    const CrdGrouping whole = {.n_groups = 1};
    return g_array_prepend_val(g_steal_pointer(&groupings), whole);
}

static void look_clear(Look *look)
{
    g_free(look->numbers);
}

static GArray *list_looks(const CrdKinds *kinds, const GArray *groupings)
{
    GArray *looks = g_array_new(FALSE, FALSE, sizeof(Look));
    g_array_set_clear_func(looks, (GDestroyNotify)look_clear);
    for (guint i = 0; i < groupings->len; i++) {
        Look look = {g_array_index(groupings, CrdGrouping, i), g_new(uint16_t, kinds->splits->len),
                     0};
        look.n_cases = crd_kinds_group(kinds, &look.grouping, look.numbers);
        g_array_append_val(looks, look);
    }
    return looks;
}

/* One case of a look, to add or to take away. */
typedef struct {
    const Look *look;
    int number;
    int sign;
    int gain; /* the splits that it brings nearer to their due, less those that it puts off */
} Move;

/* `owed` is how often each split has still to be counted. */
static void improve_move(Move *best, const Look *look, int sign, const int8_t *owed, int n_splits,
                         bool may_overlap)
{
    g_autofree int *gains = g_new0(int, look->n_cases);
    const int loss = may_overlap ? 1 : n_splits;
    for (int i = 0; i < n_splits; i++)
        gains[look->numbers[i]] += sign * owed[i] > 0 ? 1 : -loss;
    for (int number = 0; number < look->n_cases; number++) {
        if (gains[number] > best->gain)
            *best = (Move){look, number, sign, gains[number]};
    }
}

static void make_move(const Search *search, Move move, int8_t *owed, GArray *products)
{
    CrdProduct product = {move.sign, move.look->grouping, NULL};
    for (guint i = 0; i < search->kinds->splits->len; i++) {
        if (move.look->numbers[i] == move.number) {
            owed[i] = (int8_t)(owed[i] - move.sign);
            product.like = crd_kinds_split(search->kinds, i);
        }
    }
    g_array_append_val(products, product);
}

static bool owes(const int8_t *owed, int n_splits, int sign)
{
    bool found = false;
    for (int i = 0; i < n_splits; i++)
        found |= sign * owed[i] > 0;
    return found;
}

/* Takes the move that gains most, again and again. */
static GArray *find_sum(const Search *search, CrdSumKind kind)
{
    const int n_splits = (int)search->kinds->splits->len;
    const Look *looks = (const void *)search->looks->data;
    g_autofree int8_t *owed = g_new(int8_t, n_splits);
    for (int i = 0; i < n_splits; i++)
        owed[i] = (int8_t)crd_kinds_split(search->kinds, i)->passes;
    g_autoptr(GArray) products = g_array_new(FALSE, FALSE, sizeof(CrdProduct));
    if (kind == CRD_SUM_COMPLEMENT)
        make_move(search, (Move){looks, .sign = 1}, owed, products);
    const guint most = kind == CRD_SUM_DIRECT ? MOST_DIRECT_PRODUCTS : MOST_OTHER_PRODUCTS;
    for (int visits = 0; owes(owed, n_splits, 1) || owes(owed, n_splits, -1);) {
        Move best = {0};
        for (int sign = 1; sign >= -1; sign -= 2) {
            for (guint i = owes(owed, n_splits, sign) ? 0 : search->looks->len;
                 i < search->looks->len; i++) {
                improve_move(&best, &looks[i], sign, owed, n_splits, kind == CRD_SUM_OVERLAPS);
                visits += n_splits;
            }
        }
        if (!best.look || products->len == most ||
            visits > MOST_VISITS * (kind == CRD_SUM_DIRECT ? 3 : 1))
            return NULL;
        make_move(search, best, owed, products);
    }
    return g_steal_pointer(&products);
}

/* Of the first `n_watched` kinds. */
static unsigned missing_kinds(const CrdSplit *split, int n_watched)
{
    unsigned missing = 0;
    for (int kind = 0; kind < n_watched; kind++)
        missing |= (unsigned)(split->taken[0][kind] == 0) << kind;
    return missing;
}

/* NULL unless it matters only which of those kinds are missing. */
static GArray *sum_over_absences(const CrdKinds *kinds, int n_watched)
{
    int times[1 << MOST_KINDS_IN_ALL_WAYS] = {0};
    const CrdSplit *examples[G_N_ELEMENTS(times)] = {0};
    for (guint i = 0; i < kinds->splits->len; i++) {
        const CrdSplit *split = crd_kinds_split(kinds, i);
        const unsigned missing = missing_kinds(split, n_watched);
        if (examples[missing] && examples[missing]->passes != split->passes)
            return NULL;
        examples[missing] = split;
        times[missing] = split->passes;
    }
    for (unsigned bit = 1; bit < 1U << n_watched; bit <<= 1) {
        for (unsigned missing = 0; missing < 1U << n_watched; missing++)
            times[missing] -= missing & bit ? times[missing ^ bit] : 0;
    }
    GArray *products = g_array_new(FALSE, FALSE, sizeof(CrdProduct));
    for (int size = 0; size <= n_watched; size++) {
        for (unsigned missing = 0; missing < 1U << n_watched; missing++) {
            CrdProduct product = {times[missing], {.n_groups = 2, .stages = missing > 0}, NULL};
            for (unsigned more = missing; more < 1U << n_watched && !product.like;
                 more = (more + 1) | missing)
                product.like = examples[more];
            for (int kind = 0; kind < n_watched; kind++)
                product.grouping.group_of[kind] = missing >> kind & 1;
            if (crd_count_bits(missing) == size && product.times && product.like)
                g_array_append_val(products, product);
        }
    }
    return products;
}

static GArray *find_absences(const CrdKinds *kinds)
{
    if (kinds->n_stages > 1 || kinds->n_kinds < 3 || kinds->n_kinds > MOST_KINDS_IN_ALL_WAYS)
        return NULL;
    GArray *products = sum_over_absences(kinds, kinds->n_kinds - 1);
    return products ? products : sum_over_absences(kinds, kinds->n_kinds);
}

CrdKindSums crd_kind_sums_find(const CrdKinds *kinds)
{
    CrdKindSums found = {0};
    found.sums[CRD_SUM_ABSENCES][CRD_CASES_PLAIN] = find_absences(kinds);
    for (CrdCaseSet cases = 0; cases < CRD_N_CASE_SETS; cases++) {
        g_autoptr(GArray) groupings = list_groupings(kinds, cases);
        g_autoptr(GArray) looks = groupings ? list_looks(kinds, groupings) : NULL;
        for (CrdSumKind kind = 0; looks && kind < CRD_N_SUMS; kind++) {
            if (kind != CRD_SUM_ABSENCES)
                found.sums[kind][cases] = find_sum(&(Search){kinds, looks}, kind);
        }
    }
    return found;
}

void crd_kind_sums_clear(CrdKindSums *sums)
{
    for (CrdSumKind kind = 0; kind < CRD_N_SUMS; kind++) {
        for (CrdCaseSet cases = 0; cases < CRD_N_CASE_SETS; cases++)
            g_clear_pointer(&sums->sums[kind][cases], g_array_unref);
    }
}
