/* Counts the deals that pass the scenario's filter, by its event, its condition and up to two keys.
 */
#pragma once

#include "count/counting.h"
#include "count/event-cells.h"

/* NULL when the job is stopped. */
CrdEventCounts *crd_count_events(const CrdEventQuestion *question, const CrdCounting *counting);
CrdSum crd_event_counts_in(const CrdEventCounts *counts, CrdEventCell cell);

typedef struct {
    int length;
    bool has_more;
    bool is_drawn; /* at random, since there are too many to go through; one may then come twice */
} CrdDealList;

/* Writes up to `room` of the cell's deals, in a fixed order, from the one numbered `first` from 0.
 * A deal is listed once, whatever it weighs. `counts` is the question's answer. It gives up when
 * the job is stopped. */
CrdDealList crd_list_deals(const CrdEventQuestion *question, const CrdEventCounts *counts,
                           CrdEventCell cell, int first, CrdDeal *deals, int room, CrdJob *job);

/* An ordinary one of the cell's deals, always the same, within a few milliseconds. False if it
 * finds none so soon; the list's first then serves. */
bool crd_example_deal(const CrdEventQuestion *question, CrdEventCell cell, CrdDeal *deal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEventCounts, g_atomic_rc_box_release)
