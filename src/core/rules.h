/* How one seat plays its range through a hand: what it keeps, and the groups that it sorts its
 * combos into. core/narrowing.h says what they leave.
 *
 * The events of rules are about the seat's own cards, and call it `you` wherever it sits. */
#pragma once

#include "core/filter.h"
#include "core/range.h"

/* A round of betting is the number of cards on the board: a street, or this. */
enum { CRD_PREFLOP = 0, CRD_N_ROUNDS_OF_BETTING = 4 };

enum {
    CRD_MOST_KEEPS = 16,
    CRD_MOST_GROUPS = 8, /* in one round */
    CRD_MOST_GROUP_PARTS = 16,
    CRD_N_GROUP_COLOURS = CRD_MOST_GROUPS,
    CRD_LONGEST_GROUP_NAME = 30, /* characters */
};

/* "Half of second pair" */
typedef struct {
    CrdFilter *event; /* NULL for every combo. With no `on`, it looks at the group's street */
    double weight;    /* above 0, and at most 1 */
} CrdGroupPart;

/* It takes of each combo the largest weight that its parts and its painting give, or as much of
 * that as the groups before it have left. */
typedef struct {
    char name[4 * CRD_LONGEST_GROUP_NAME + 1]; /* UTF-8, the user's text */
    int round;
    int colour;
    int n_parts;
    CrdGroupPart parts[CRD_MOST_GROUP_PARTS];
    CrdWrittenRange *painted; /* may be NULL */
    bool goes_on;             /* to the next street, as does whatever no group takes */
    bool alone;               /* in its own round, the seat holds only such groups */
} CrdGroup;

/* In an atomic box. It is immutable once a scenario has it: to edit is to copy. */
typedef struct {
    int n_keeps;
    CrdFilter *keeps[CRD_MOST_KEEPS]; /* each test has its street */
    int n_groups;
    CrdGroup groups[CRD_N_ROUNDS_OF_BETTING * CRD_MOST_GROUPS]; /* by round, and then in order */
} CrdRules;

/* These four take NULL, which is no rules. A copy is never NULL. */
CrdRules *crd_rules_copy(const CrdRules *rules);
CrdRules *crd_rules_ref(CrdRules *rules);
void crd_rules_unref(CrdRules *rules);
bool crd_rules_equal(const CrdRules *a, const CrdRules *b);

/* A round's groups, as places in `groups`. `rules` may be NULL. */
typedef struct {
    int first;
    int length;
} CrdGroupRun;
CrdGroupRun crd_rules_groups_in(const CrdRules *rules, int round);

/* For a copy. These take the event, and fail when there is no room. */
bool crd_rules_add_keep(CrdRules *rules, CrdFilter *event, GError **error);
bool crd_group_add_part(CrdGroup *group, CrdFilter *event, double weight, GError **error);
/* The last of its round. It is empty, goes on, and has a colour that the round lacks. */
CrdGroup *crd_rules_add_group(CrdRules *rules, int round, GError **error);
void crd_rules_remove_keep(CrdRules *rules, int index);
void crd_rules_remove_group(CrdRules *rules, int index);
void crd_group_remove_part(CrdGroup *group, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRules, crd_rules_unref)
