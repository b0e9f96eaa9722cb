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
typedef struct CrdWrittenRange CrdWrittenRange;
struct CrdWrittenRange {
    char *text;
    char *name; /* that it had in the library; NULL for none */
    CrdRange range;
    /* In a narrowed scenario (core/narrowing.h), `range` is what the seat's rules leave of this
     * one, whose text and name it keeps. NULL stands for any two cards. */
    bool is_narrowed;
    CrdWrittenRange *source;
};

CrdWrittenRange *crd_written_range_new(const char *text, const CrdRange *range);
CrdWrittenRange *crd_written_range_named(const CrdWrittenRange *written, const char *name);
/* `source` may be NULL. */
CrdWrittenRange *crd_written_range_narrowed(CrdWrittenRange *source, const CrdRange *left);
/* These take NULL, which stands for no range given. */
CrdWrittenRange *crd_written_range_ref(CrdWrittenRange *written);
void crd_written_range_unref(CrdWrittenRange *written);
const char *crd_written_range_text(const CrdWrittenRange *written);
/* Before any narrowing. */
CrdWrittenRange *crd_range_as_written(CrdWrittenRange *written);
bool crd_written_ranges_count_alike(const CrdWrittenRange *a, const CrdWrittenRange *b);
bool crd_ranges_written_alike(const CrdWrittenRange *a, const CrdWrittenRange *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdWrittenRange, crd_written_range_unref)
