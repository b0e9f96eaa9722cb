/* How to count a question of events exactly, and what that costs. */
#pragma once

#include "count/events/crowd.h"
#include "count/general/seating-plan.h"

/* Immutable. It borrows the facts. */
typedef struct {
    const CrdFacts *facts;
    CrdLineup *lineup;      /* without the crowd */
    CrdSeatingPlan seating; /* with none, one or two wide seats */
    CrdSeatSet crowd;
    int n_crowd_cards;
    CrdSum scale; /* from units to deals */
    CrdSuitSymmetry symmetry;
    bool is_of_board_alone; /* no seat has a choice of hands, or a fact */
    bool order_matters;     /* to a seat: it has a fact on a street before the last */
    double seconds;
} CrdEventPlan;

/* The deals of the question, with every seat that takes part. */
CrdDealQuestion crd_facts_deal_question(const CrdFacts *facts);

CrdEventPlan *crd_event_plan_new(const CrdFacts *facts);
void crd_event_plan_free(CrdEventPlan *plan);

CrdCrowd *crd_event_plan_crowd_new(const CrdEventPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEventPlan, crd_event_plan_free)
