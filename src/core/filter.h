/* An event: an immutable tree of tests, with the text that it was read from. A filter is an event
 * that looks at the board alone. */
#pragma once

#include "core/combo.h"
#include "core/dimension.h"
#include "core/hit-bar.h"
#include "core/suit-pattern.h"
#include "platform/fault.h"

typedef enum {
    CRD_TEST_ALL_OF,
    CRD_TEST_ANY_OF,
    CRD_TEST_NOT,
    CRD_TEST_DIMENSION,
    CRD_TEST_SUIT_COUNT,
    CRD_TEST_HAS_RANK,
    CRD_TEST_HAS_CARD,
    CRD_TEST_CARD_COUNT,
    /* In place of the dimensions `suit` and `suit-pattern`, for a draw of a size that no board has:
     */
    CRD_TEST_LONGEST_SUIT,
    CRD_TEST_SUIT_PATTERN,
    /* Of the street's last card, so they look at the street before too: */
    CRD_TEST_BRINGS_CARD,
    CRD_TEST_BRINGS_PAIR,
    CRD_TEST_BRINGS_OVERCARD,
    /* Of a seat: */
    CRD_TEST_HOLDS,
    CRD_TEST_MAKES, /* a made hand or a draw; or, with a bar of the categories, shows one */
    CRD_TEST_RESULT,
} CrdTestKind;

/* Among the live seats: the best alone, the best with others, or neither. */
typedef enum { CRD_RESULT_WIN, CRD_RESULT_TIE, CRD_RESULT_LOSE, CRD_N_RESULTS } CrdResult;

/* In place of a seat: at least one live seat other than yours. */
enum { CRD_ANYONE = -1 };

typedef struct {
    bool has[CRD_N_COMBOS];
} CrdComboSet;

/* A bit for each number of cards. */
typedef uint64_t CrdCountSet;
#define CRD_ALL_COUNTS (((CrdCountSet)2 << CRD_N_CARDS) - 1)
/* Those that a board can have of a set. */
enum { CRD_BOARD_COUNTS = (2 << CRD_BOARD_CARDS) - 1 };
/* The values of a test of a suit pattern. */
enum { CRD_OTHER_PATTERN = 1, CRD_SAME_PATTERN = 2 };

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
    CrdCountSet values; /* those that pass: numbers of cards, or a CrdValueSet */
    CrdSuitPattern pattern;
    CrdRank rank;
    CrdSuit suit;
    CrdCardSet cards; /* that are counted or brought */
    /* Of a test that is no operator: the street of the innermost `on`, or 0 for the scenario's. */
    int street;
    int seat;            /* from 0, or CRD_ANYONE */
    CrdComboSet *combos; /* that it holds; the test's own */
    int bar;             /* that it makes */
    bool or_better;
    bool is_ranks;  /* an `and` that was written as K83: it counts each rank, from the highest */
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
/* With its operands, but not the tests that follow. */
CrdTest *crd_test_copy(const CrdTest *test);

/* The dimensions that the test looks at, and CRD_READS_CARDS if it looks further or names a
 * street. */
enum { CRD_READS_CARDS = 1 << CRD_N_DIMENSIONS };
CrdDimensionSet crd_test_reads(const CrdTest *test);

/* Only for a test that reads this dimension and nothing else. */
CrdValueSet crd_test_passing_values(const CrdTest *test, CrdDimension dimension);

/* The set whose cards a test counts, or asks for one of; 0 for any other test. */
CrdCardSet crd_test_counted_cards(const CrdTest *test);
/* For such a test: the numbers of them that pass. */
CrdCountSet crd_test_passing_counts(const CrdTest *test);

static inline bool crd_test_is_of_long_suits(const CrdTest *test)
{
    return test->kind == CRD_TEST_LONGEST_SUIT || test->kind == CRD_TEST_SUIT_PATTERN;
}

/* For such a test. */
bool crd_test_passes_pattern(const CrdTest *test, CrdSuitPattern pattern);

static inline bool crd_test_brings(const CrdTest *test)
{
    return test->kind >= CRD_TEST_BRINGS_CARD && test->kind <= CRD_TEST_BRINGS_OVERCARD;
}

/* Fails if the test itself asks what the flop brings. `street` is the scenario's. */
bool crd_test_check_brings(const CrdTest *test, CrdStreet street, GError **error);

/* The latest that an `on` gives it or one of its operands; 0 if none does. */
int crd_test_latest_street(const CrdTest *test);

/* Leaves it and its operands with the scenario's street. `test` may be NULL. */
void crd_test_forget_streets(CrdTest *test);

/* Takes the tests. */
CrdFilter *crd_filter_new(const char *text, CrdTest *root);
/* These take NULL, the filter that every board passes. */
CrdFilter *crd_filter_ref(CrdFilter *filter);
void crd_filter_unref(CrdFilter *filter);
const char *crd_filter_text(const CrdFilter *filter);
/* Fails, at the test's place in the text, if a board of the street cannot be held to the filter. */
bool crd_filter_check(const CrdFilter *filter, CrdStreet street, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTest, crd_test_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdFilter, crd_filter_unref)
