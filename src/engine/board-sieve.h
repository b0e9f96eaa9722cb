/* A filter compiled for one catalog, so that it tests a whole group of boards at once. */
#pragma once

#include "board-catalog.h"
#include "filter.h"

typedef struct CrdSieve CrdSieve;

CrdSieve *crd_sieve_new(const CrdFilter *filter, const CrdBoardCatalog *catalog);
void crd_sieve_free(CrdSieve *sieve);

/* Removes from `suitings` the boards of the group that fail the filter. */
void crd_sieve_apply(const CrdSieve *sieve, const CrdBoardGroup *group, CrdSuitings *suitings);
