/* What sieve-setup.c prepares and board-sieve.c runs. */
#pragma once

#include "count/boards/filter-plan.h"
#include "count/vector.h"

/* The plan runs on a block of groups at a time. One word then says in which groups a step can pass
 * and one in which it can fail, and only the groups in both cost work on sets. */
enum { BLOCK_GROUPS = 64, N_SUIT_SETS = 1 << CRD_N_SUITS };

typedef uint64_t GroupSet;

typedef struct {
    GroupSet may_pass;
    GroupSet may_fail;
} Outlook;

/* The groups in which each value may occur. */
typedef struct {
    const CrdBoardGroup *groups;
    int n_groups;
    GroupSet with_rank[CRD_N_RANKS];
    unsigned shapes;
    GroupSet with_shape[CRD_N_GROUP_SHAPES];
    GroupSet with_value[CRD_N_DIMENSIONS][CRD_MOST_VALUES];
    uint8_t slots[CRD_N_RANKS][BLOCK_GROUPS]; /* those with the rank, a bit each */
} Block;

/* Boards of the block. The sets of the groups outside `groups` count as empty. */
typedef struct {
    GroupSet groups;
    _Alignas(CRD_VECTOR_BYTES) CrdSuitings sets[BLOCK_GROUPS];
} Boards;

/* The suitings that pass a test, as one of a few sets for each group of the block. */
typedef struct {
    const CrdSuitings *sets;
    const uint8_t *by_group;
} Choice;

/* A step, with what can be worked out ahead. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) CrdSuitings suitings; /* the step's, aligned */
    const CrdStep *step;
    CrdStepKind kind;
    int end;
    Outlook outlook; /* in the block */
    Choice choice;
    /* For more cards, the suitings without them, by the rank in each slot: */
    bool passes_absence;
    uint64_t first_slots[CRD_SLOTS_IN_WORD][CRD_N_RANKS];
    const CrdSuitings *last_slots[CRD_BOARD_CARDS - CRD_SLOTS_IN_WORD][CRD_N_RANKS];
    uint16_t passing_shapes; /* suits: the shapes with a suiting that passes */
    uint16_t failing_shapes;
    uint8_t counted_suits[CRD_N_RANKS]; /* count: by rank, a bit for each suit */
    /* For a count, or a dimension that splits groups, those worked out so far. Equal tests share
     * it. */
    Boards *passing;
} Test;

/* The tests that split some of the groups in hand. */
typedef struct {
    Choice *choices;
    const Test **cards;
    int n_choices;
    int n_cards;
} Cuts;

struct CrdSieve {
    const CrdBoardCatalog *catalog;
    CrdFilterPlan plan;
    CrdDimensionSet dimensions;      /* those that the plan reads */
    CrdDimensionSet splitting;       /* those of them that can differ within a group */
    Cuts cuts;                       /* empty, with room for all */
    Test *tests;                     /* by step */
    GPtrArray *tables;               /* of sets that one test chooses from */
    GPtrArray *memos;                /* of the tests' `passing` */
    uint8_t all_first[BLOCK_GROUPS]; /* these two are choices of sets */
    uint8_t each_its_own[BLOCK_GROUPS];
    _Alignas(CRD_VECTOR_BYTES) CrdSuitings in_some_slot[CRD_N_SUITS][CRD_N_SLOT_SETS];
    CrdSuitings in_no_slot[CRD_N_SUITS][CRD_N_SLOT_SETS];
    CrdSuitings of_no_suit[CRD_BOARD_CARDS][N_SUIT_SETS];

    Block block;
    Boards levels[]; /* the boards that pass, and then room for each depth of operators */
};
