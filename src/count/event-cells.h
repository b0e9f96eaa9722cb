/* A question of events, and the cells that its deals fall in. */
#pragma once

#include "core/event.h"
#include "count/precision.h"
#include "count/sum.h"

/* The scenario has every seat that its events and the keys name, none of them asks what the flop
 * brings, and none asks whether a folded seat wins. For a plain draw it comes from
 * crd_scenario_as_draw(), and the keys from crd_keys_for(). */
typedef struct {
    const CrdScenario *scenario;
    CrdKeyList keys;
} CrdEventQuestion;

/* Immutable, in an atomic box. The sums of an estimate are numbers of deals drawn: give them to
 * crd_sum_share(). It goes on until the shares of the deals that pass the condition, by every value
 * of the keys and the event, are within the margin. */
typedef struct {
    CrdProvenance provenance;
    CrdEventScope scope;
    int n_values[CRD_MOST_KEYS]; /* 1 where there is no key */
    CrdSum cells[];
} CrdEventCounts;

enum { CRD_EITHER = -1 };

/* Some of the deals. Each member is a value, or CRD_EITHER. With no event every deal does it, and
 * with no condition every deal passes. */
typedef struct {
    int keys[CRD_MOST_KEYS];
    int given; /* true or false */
    int event;
} CrdEventCell;

#define CRD_EVERY_DEAL ((CrdEventCell){{CRD_EITHER, CRD_EITHER}, CRD_EITHER, CRD_EITHER})

/* For a cell with a value in every member. */
static inline bool crd_event_cell_is_in(CrdEventCell cell, CrdEventCell wider)
{
    return (wider.keys[0] == CRD_EITHER || wider.keys[0] == cell.keys[0]) &&
           (wider.keys[1] == CRD_EITHER || wider.keys[1] == cell.keys[1]) &&
           (wider.given == CRD_EITHER || wider.given == cell.given) &&
           (wider.event == CRD_EITHER || wider.event == cell.event);
}
