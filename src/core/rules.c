#include "core/rules.h"

#include <glib/gi18n.h>
#include <string.h>

CrdRules *crd_rules_copy(const CrdRules *rules)
{
    CrdRules *copy = g_atomic_rc_box_new0(CrdRules);
    if (rules)
        *copy = *rules;
    for (int i = 0; i < copy->n_keeps; i++)
        crd_filter_ref(copy->keeps[i]);
    for (const CrdGroup *group = copy->groups; group < copy->groups + copy->n_groups; group++) {
        crd_written_range_ref(group->painted);
        for (int i = 0; i < group->n_parts; i++)
            crd_filter_ref(group->parts[i].event);
    }
    return copy;
}

CrdRules *crd_rules_ref(CrdRules *rules)
{
    return rules ? g_atomic_rc_box_acquire(rules) : NULL;
}

static void rules_clear(CrdRules *rules)
{
    while (rules->n_keeps > 0)
        crd_rules_remove_keep(rules, rules->n_keeps - 1);
    while (rules->n_groups > 0)
        crd_rules_remove_group(rules, rules->n_groups - 1);
}

void crd_rules_unref(CrdRules *rules)
{
    if (rules)
        g_atomic_rc_box_release_full(rules, (GDestroyNotify)rules_clear);
}

static bool events_equal(const CrdFilter *a, const CrdFilter *b)
{
    return g_str_equal(crd_filter_text(a), crd_filter_text(b));
}

static bool groups_equal(const CrdGroup *a, const CrdGroup *b)
{
    bool equal = g_str_equal(a->name, b->name) && a->round == b->round && a->colour == b->colour &&
                 a->n_parts == b->n_parts && a->goes_on == b->goes_on && a->alone == b->alone &&
                 crd_ranges_written_alike(a->painted, b->painted);
    for (int i = 0; equal && i < a->n_parts; i++)
        equal = a->parts[i].weight == b->parts[i].weight &&
                events_equal(a->parts[i].event, b->parts[i].event);
    return equal;
}

bool crd_rules_equal(const CrdRules *a, const CrdRules *b)
{
    if (a == b || !a || !b)
        return a == b;
    bool equal = a->n_keeps == b->n_keeps && a->n_groups == b->n_groups;
    for (int i = 0; equal && i < a->n_keeps; i++)
        equal = events_equal(a->keeps[i], b->keeps[i]);
    for (int i = 0; equal && i < a->n_groups; i++)
        equal = groups_equal(&a->groups[i], &b->groups[i]);
    return equal;
}

CrdGroupRun crd_rules_groups_in(const CrdRules *rules, int round)
{
    CrdGroupRun run = {0};
    for (int i = 0; rules && i < rules->n_groups; i++) {
        run.first += rules->groups[i].round < round;
        run.length += rules->groups[i].round == round;
    }
    return run;
}

bool crd_rules_add_keep(CrdRules *rules, CrdFilter *event, GError **error)
{
    if (rules->n_keeps == CRD_MOST_KEEPS) {
        crd_filter_unref(event);
        return crd_fail(error, _("A seat can have at most %d rules of what to keep"),
                        CRD_MOST_KEEPS);
    }
    rules->keeps[rules->n_keeps++] = event;
    return true;
}

bool crd_group_add_part(CrdGroup *group, CrdFilter *event, double weight, GError **error)
{
    g_assert(weight > 0 && weight <= 1);
    if (group->n_parts == CRD_MOST_GROUP_PARTS) {
        crd_filter_unref(event);
        return crd_fail(error, _("A group can have at most %d parts"), CRD_MOST_GROUP_PARTS);
    }
    group->parts[group->n_parts++] = (CrdGroupPart){event, weight};
    return true;
}

CrdGroup *crd_rules_add_group(CrdRules *rules, int round, GError **error)
{
    g_assert(round == CRD_PREFLOP || (round >= CRD_FLOP && round <= CRD_RIVER));
    const CrdGroupRun run = crd_rules_groups_in(rules, round);
    if (run.length == CRD_MOST_GROUPS) {
        crd_fail(error, _("A seat can have at most %d groups on one street"), CRD_MOST_GROUPS);
        return NULL;
    }
    unsigned colours = 0;
    for (int i = run.first; i < run.first + run.length; i++)
        colours |= 1U << rules->groups[i].colour;
    const int place = run.first + run.length;
    CrdGroup *group = &rules->groups[place];
    memmove(group + 1, group, (rules->n_groups++ - place) * sizeof *group);
    *group = (CrdGroup){.round = round, .colour = crd_lowest_bit(~colours), .goes_on = true};
    return group;
}

void crd_rules_remove_keep(CrdRules *rules, int index)
{
    crd_filter_unref(rules->keeps[index]);
    for (rules->n_keeps--; index < rules->n_keeps; index++)
        rules->keeps[index] = rules->keeps[index + 1];
}

void crd_rules_remove_group(CrdRules *rules, int index)
{
    CrdGroup *group = &rules->groups[index];
    while (group->n_parts > 0)
        crd_group_remove_part(group, group->n_parts - 1);
    crd_written_range_unref(group->painted);
    memmove(group, group + 1, (--rules->n_groups - index) * sizeof *group);
}

void crd_group_remove_part(CrdGroup *group, int index)
{
    crd_filter_unref(group->parts[index].event);
    for (group->n_parts--; index < group->n_parts; index++)
        group->parts[index] = group->parts[index + 1];
}
