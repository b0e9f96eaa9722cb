/* A board filter: an immutable tree of tests, with the text that it was read from. */
#pragma once

#include "core/dimension.h"
#include "platform/fault.h"

typedef enum {
    CRD_TEST_ALL_OF,
    CRD_TEST_ANY_OF,
    CRD_TEST_NOT,
    CRD_TEST_DIMENSION,
    CRD_TEST_SUIT_COUNT,
    CRD_TEST_HAS_RANK,
    CRD_TEST_HAS_CARD,
} CrdTestKind;

/* The shorthand that a test was written as, if any. */
typedef enum {
    CRD_WORD_NONE,
    CRD_WORD_STRAIGHTY,
    CRD_WORD_FLUSHY,
    CRD_WORD_PAIRED,
    CRD_WORD_UNPAIRED,
    CRD_WORD_RAINBOW,
    CRD_WORD_TWO_TONE,
    CRD_WORD_MONOTONE,
    CRD_N_WORDS,
} CrdFilterWord;

typedef struct CrdTest CrdTest;
struct CrdTest {
    CrdTestKind kind;
    CrdSpan span; /* with its brackets */
    CrdFilterWord word;
    CrdDimension dimension;
    CrdValueSet values; /* those that pass; for a suit, the numbers of cards that pass */
    CrdRank rank;
    CrdSuit suit;
    CrdTest *parts; /* the first operand of `and`, `or` or `not` */
    CrdTest *next;  /* the next operand of the same operator */
};

typedef struct {
    char *text;
    CrdTest *root;
} CrdFilter;

CrdTest *crd_test_new(CrdTestKind kind, CrdSpan span);
/* Frees the operands too, and the tests that follow. */
void crd_test_free(CrdTest *test);

/* The dimensions that the test looks at, and CRD_READS_CARDS if it looks further. */
enum { CRD_READS_CARDS = 1 << CRD_N_DIMENSIONS };
CrdDimensionSet crd_test_reads(const CrdTest *test);

/* Only for a test that reads this dimension and nothing else. */
CrdValueSet crd_test_passing_values(const CrdTest *test, CrdDimension dimension);

/* Takes the tests. */
CrdFilter *crd_filter_new(const char *text, CrdTest *root);
/* These take NULL, the filter that every board passes. */
CrdFilter *crd_filter_ref(CrdFilter *filter);
void crd_filter_unref(CrdFilter *filter);
const char *crd_filter_text(const CrdFilter *filter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTest, crd_test_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdFilter, crd_filter_unref)
