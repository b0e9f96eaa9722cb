/* Reads the events of a seat's rules. What is read calls the seat `you`, whichever one the text
 * names. */
#pragma once

#include "core/scenario.h"

/* For a part of a group of that round. Blank text gives NULL, which is every combo. */
bool crd_read_group_event(const char *text, CrdDeck deck, int round, CrdFilter **event,
                          GError **error);

/* For something to keep. A test with no `on` gets `street`. Sets `*seat` to the one that it names.
 */
CrdFilter *crd_read_keep(const char *text, CrdDeck deck, CrdStreet street, CrdSeat *seat,
                         GError **error);

/* As --keep does: adds it to the rules of the seat that it names, if the cards that it looks at are
 * in play. */
bool crd_add_keep(const char *text, CrdScenario *scenario, GError **error);

bool crd_read_group_name(const char *text, CrdGroup *group, GError **error);
