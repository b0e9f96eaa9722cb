#include "count/boards/skeleton.h"

typedef struct {
    CrdSubjectOf subject_of;
    const CrdScenario *scenario;
    GPtrArray *parts;
} Cutting;

const CrdTest *crd_test_first_leaf(const CrdTest *test)
{
    while (test->parts)
        test = test->parts;
    return test;
}

static int common_subject(const Cutting *cutting, const CrdTest *test)
{
    if (!test->parts)
        return cutting->subject_of(test, cutting->scenario);
    const int subject = common_subject(cutting, test->parts);
    for (const CrdTest *part = test->parts->next; part && subject != CRD_STANDS_ALONE;
         part = part->next) {
        if (common_subject(cutting, part) != subject)
            return CRD_STANDS_ALONE;
    }
    return subject;
}

static CrdSkeleton *part_new(const Cutting *cutting, CrdTest *test)
{
    CrdSkeleton *skeleton = g_new0(CrdSkeleton, 1);
    skeleton->part = (int)cutting->parts->len;
    g_ptr_array_add(cutting->parts, test);
    return skeleton;
}

/* The order of a chain's operands does not matter, so those with one subject are joined first. */
static CrdSkeleton *cut(const Cutting *cutting, const CrdTest *test)
{
    if (!test->parts || common_subject(cutting, test) != CRD_STANDS_ALONE)
        return part_new(cutting, crd_test_copy(test));
    CrdSkeleton *skeleton = g_new0(CrdSkeleton, 1);
    skeleton->kind = test->kind;
    CrdSkeleton **link = &skeleton->operands;
    g_autoptr(GHashTable) chains = g_hash_table_new(NULL, NULL);
    for (const CrdTest *operand = test->parts; operand; operand = operand->next) {
        const int subject = common_subject(cutting, operand);
        CrdTest *chain = g_hash_table_lookup(chains, GINT_TO_POINTER(subject));
        if (subject == CRD_STANDS_ALONE) {
            *link = cut(cutting, operand);
        } else if (!chain) {
            chain = crd_test_new(test->kind, test->span);
            g_hash_table_insert(chains, GINT_TO_POINTER(subject), chain);
            *link = part_new(cutting, chain);
        }
        if (chain) {
            CrdTest *copy = crd_test_copy(operand);
            copy->next = chain->parts;
            chain->parts = copy;
        }
        link = *link ? &(*link)->next : link;
    }
    return skeleton;
}

CrdSkeleton *crd_skeleton_new(const CrdTest *test, CrdSubjectOf subject_of,
                              const CrdScenario *scenario, GPtrArray *parts)
{
    return test ? cut(&(Cutting){subject_of, scenario, parts}, test) : NULL;
}

void crd_skeleton_free(CrdSkeleton *skeleton)
{
    while (skeleton) {
        CrdSkeleton *next = skeleton->next;
        crd_skeleton_free(skeleton->operands);
        g_free(skeleton);
        skeleton = next;
    }
}

bool crd_skeleton_holds(const CrdSkeleton *skeleton, uint64_t parts)
{
    if (!skeleton || !skeleton->operands)
        return !skeleton || parts >> skeleton->part & 1;
    const bool deciding = skeleton->kind == CRD_TEST_ANY_OF;
    const CrdSkeleton *operand = skeleton->operands;
    while (operand && crd_skeleton_holds(operand, parts) != deciding)
        operand = operand->next;
    return (operand != NULL) == (skeleton->kind != CRD_TEST_ALL_OF);
}
