/* Finds the seats and the cards that leave a table no deal, or almost none. */
#pragma once

#include "core/scenario.h"

typedef struct {
    /* They cannot all be seated, though without any one of them the others could. Otherwise no such
     * seats were found, and these are the ones that most often want the same cards. */
    bool is_certain;
    CrdSeatSet seats;
    CrdCardSet cards; /* those that two or more of them want */
} CrdSeatClash;

/* Among `seats`, each of which has a live combo. It takes a few milliseconds at most. */
CrdSeatClash crd_find_seat_clash(const CrdScenario *scenario, CrdSeatSet seats);
