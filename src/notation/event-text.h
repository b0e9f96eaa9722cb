/* Reads the language of events. */
#pragma once

#include "core/scenario.h"

/* Blank text gives NULL. Of the scenario it looks only at the deck, on which it reads ranges, and
 * at the size of a plain draw; see crd_event_check() for the rest. On failure `*event` is
 * unchanged. */
bool crd_read_event(const char *text, const CrdScenario *scenario, CrdFilter **event,
                    GError **error);

/* After a change of deck or of draw. As with a seat's range, a hand that is not in the deck drops
 * out. */
void crd_reread_events(CrdScenario *scenario);
/* The same for one event, which may be NULL. Returns a new reference. */
CrdFilter *crd_reread_event(CrdFilter *old, const CrdScenario *scenario);
/* As crd_read_event(), but also reads what those leave over from a larger draw. */
bool crd_read_stored_event(const char *text, const CrdScenario *scenario, CrdFilter **event,
                           GError **error);
