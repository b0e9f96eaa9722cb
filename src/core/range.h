/* A range gives each combo a weight from 0 to 1. */
#pragma once

#include "core/combo.h"

typedef struct {
    double weights[CRD_N_COMBOS];
} CrdRange;

/* Every combo, at weight 1. */
void crd_range_fill(CrdRange *range);

/* Drops the combos that hold a card outside `available`. */
void crd_range_keep_within(CrdRange *range, CrdCardSet available);

/* Drops the combos that lack one of `held`. */
void crd_range_keep_holding(CrdRange *range, CrdCardSet held);

bool crd_range_is_empty(const CrdRange *range);
bool crd_range_equal(const CrdRange *a, const CrdRange *b);

/* An immutable range with the text that it was read from, which scenarios share. */
typedef struct {
    char *text;
    CrdRange range;
} CrdWrittenRange;

CrdWrittenRange *crd_written_range_new(const char *text, const CrdRange *range);
/* These take NULL, which stands for no range given. */
CrdWrittenRange *crd_written_range_ref(CrdWrittenRange *written);
void crd_written_range_unref(CrdWrittenRange *written);
const char *crd_written_range_text(const CrdWrittenRange *written);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdWrittenRange, crd_written_range_unref)
