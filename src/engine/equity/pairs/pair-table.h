/* The record of each combo against each other, on the boards that a filter lets through. Any two
 * ranges are then a weighted sum. */
#pragma once

#include "equity/equity.h"

typedef struct CrdPairTable CrdPairTable;

/* For the pairs that the two ranges hold; the scenario's own are not looked at. NULL when the job
 * is stopped. */
CrdPairTable *crd_pair_table_new(const CrdScenario *scenario,
                                 const CrdRange ranges[static CRD_N_SEATS], CrdJob *job);
void crd_pair_table_free(CrdPairTable *table);

/* Fills `counts->by_combo`, for holdings within the ranges that the table was made for. */
void crd_pair_table_weigh(const CrdPairTable *table, const CrdRange holdings[static CRD_N_SEATS],
                          CrdEquityCounts *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdPairTable, crd_pair_table_free)
