/* An edit of one seat's rules. */
#pragma once

#include "app/model/model.h"

typedef struct {
    CrdModel *model;
    CrdSeat seat;
    CrdDeck deck;
    int round;       /* the present one */
    CrdRules *rules; /* a copy, to change */
} CrdRulesDraft;

CrdRulesDraft crd_rules_draft_for(CrdModel *model, CrdSeat seat);
/* For the seat in view. */
CrdRulesDraft crd_rules_draft(CrdModel *model);
void crd_rules_draft_clear(CrdRulesDraft *draft);

/* By its place among those of the round. NULL if there is none. */
CrdGroup *crd_drafted_group(const CrdRulesDraft *draft, int place);
/* The same of the seat in view, to read. */
const CrdGroup *crd_group_in_view(CrdModel *model, int place);

/* `author` is that of crd_model_edit(). */
void crd_rules_draft_commit(const CrdRulesDraft *draft, const void *author);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdRulesDraft, crd_rules_draft_clear)
