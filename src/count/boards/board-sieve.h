/* A filter compiled for one catalog, so that it tests a whole group of boards at once. */
#pragma once

#include "core/filter.h"
#include "count/boards/board-catalog.h"

typedef struct CrdSieve CrdSieve;

CrdSieve *crd_sieve_new(const CrdFilter *filter, const CrdBoardCatalog *catalog);
void crd_sieve_free(CrdSieve *sieve);

/* Removes from `suitings` the boards of the group that fail the filter. It works ahead on the
 * neighbouring groups, so it is for one thread, and is quickest in the catalog's order. */
void crd_sieve_apply(CrdSieve *sieve, const CrdBoardGroup *group, CrdSuitings *suitings);
