/* The faults of a question that depend on the table and the street. */
#pragma once

#include "core/event.h"

/* Fails, at the test's place in the text, for a seat that the table lacks, for what the flop
 * brings, for the result of a seat that has folded, and for what a plain draw lacks. `event` may be
 * NULL. */
bool crd_event_check(const CrdFilter *event, const CrdScenario *scenario, GError **error);
/* The same, with no place. */
bool crd_keys_check(const CrdKeyList *keys, const CrdScenario *scenario, GError **error);
/* Fails if the deck has too few cards for the scenario's plain draw. */
bool crd_draw_check(const CrdScenario *scenario, GError **error);
