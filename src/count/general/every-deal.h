/* Equity by playing out every deal. It takes any seats, and only ever adds. */
#pragma once

#include "count/job.h"
#include "count/showdown.h"

/* Adds the figures by combo and by card to `counts`. False when the job is stopped. */
bool crd_count_every_deal(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job);

typedef struct {
    CrdRange holdings;
    bool folded;
    CrdShowdown *by_combo; /* is added to, unless the seat has folded */
} CrdContender;

/* The same for these seats, in place of the scenario's. `by_card` gets the first one's figures. */
bool crd_count_contenders(const CrdScenario *scenario, const CrdContender *seats, int n_seats,
                          CrdShowdown by_card[static CRD_N_CARDS], CrdJob *job);
