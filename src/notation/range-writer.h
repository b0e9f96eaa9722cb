/* Writes a range in the notation of one program or another. */
#pragma once

#include "core/range.h"
#include "platform/fault.h"

typedef enum {
    CRD_DIALECT_PLAIN,
    CRD_DIALECT_PIO,
    CRD_DIALECT_FLOPZILLA,
    CRD_DIALECT_COMBOS,
    CRD_DIALECT_TEXASSOLVER /* the only one that may lose something */
} CrdDialect;

bool crd_read_dialect(const char *text, CrdDialect *dialect, GError **error);

/* Leaves out the combos that the deck does not have. A range of nothing is never blank text. */
char *crd_write_range(const CrdRange *range, CrdDeck deck, CrdDialect dialect);

/* Adds allocated strings that say what the dialect cannot hold of the range. */
void crd_describe_losses(const CrdRange *range, CrdDeck deck, CrdDialect dialect,
                         GPtrArray *notices);

/* The range within the deck, with its plain notation as its text. */
CrdWrittenRange *crd_written_range_from(const CrdRange *range, CrdDeck deck);
