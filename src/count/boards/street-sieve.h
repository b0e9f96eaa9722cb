/* A test of the board on any streets, compiled so that it tests a whole group of later boards at
 * once. */
#pragma once

#include "count/boards/deal-order.h"

typedef struct CrdStreetSieve CrdStreetSieve;

/* The test looks at no street past `last`. It copies what it needs. */
CrdStreetSieve *crd_street_sieve_new(const CrdTest *test, const CrdScenario *scenario,
                                     CrdStreet last);
void crd_street_sieve_free(CrdStreetSieve *sieve);

/* Writes the suitings of a group of `last` that pass when they are dealt in this order. Any that
 * are no boards of the group mean nothing. It is for one thread, and is quickest in the catalog's
 * order. */
void crd_street_sieve_test(CrdStreetSieve *sieve, int group, const CrdDealOrder *order,
                           CrdSuitings *passing);
