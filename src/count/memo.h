/* Keeps counts from one report to the next, so that a change of view counts nothing again. It
 * belongs to one thread. */
#pragma once

#include "core/scenario.h"

typedef struct CrdMemo CrdMemo;

typedef struct {
    const char *name; /* each name keeps only its latest value */
    const CrdScenario *scenario;
    uint64_t variant; /* whatever else the value depends on */
} CrdMemoKey;

CrdMemo *crd_memo_new(void);
/* One that will serve many questions, so that tables which speed up later ones are worth making. */
CrdMemo *crd_memo_new_lasting(void);
bool crd_memo_lasts(const CrdMemo *memo);
void crd_memo_forget(CrdMemo *memo);
void crd_memo_free(CrdMemo *memo);

/* NULL if it is not kept. The value is the memo's, until its name gets another. */
void *crd_memo_find(const CrdMemo *memo, CrdMemoKey key);
/* Takes the value and returns it. NULL, from a stopped count, changes nothing. */
void *crd_memo_keep(CrdMemo *memo, CrdMemoKey key, void *value, GDestroyNotify destroy);

/* The kept value, which `make` gives if there is none yet. */
#define CRD_MEMO_GET(memo, key, make, destroy)                                                     \
    (crd_memo_find(memo, key) ? crd_memo_find(memo, key)                                           \
                              : crd_memo_keep(memo, key, make, (GDestroyNotify)(destroy)))
/* The same for counts in atomic boxes, as a new reference. NULL when the count was stopped. */
#define CRD_MEMO_COUNTS(memo, key, count)                                                          \
    crd_memo_share(CRD_MEMO_GET(memo, key, count, g_atomic_rc_box_release))
void *crd_memo_share(void *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdMemo, crd_memo_free)
