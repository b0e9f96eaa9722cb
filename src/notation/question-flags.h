/* The flags that say whose figures to count, and how. */
#pragma once

#include "core/scenario.h"
#include "count/precision.h"

typedef enum {
    CRD_ASKS_PLAYER = 1 << 0,
    CRD_ASKS_ALL_RANGES = 1 << 1,
    CRD_ASKS_PRECISION = 1 << 2, /* --method and --margin */
    CRD_ASKS_SEED = 1 << 3,
    CRD_ASKS_ALL = (1 << 4) - 1,
} CrdAsks;

typedef struct {
    GStrv player;
    gboolean all_ranges;
    GStrv method;
    GStrv margin;
    GStrv seed;
} CrdQuestionFlags;

/* `asks` is a set of CrdAsks. */
void crd_question_flags_add_to(CrdQuestionFlags *flags, unsigned asks, GOptionContext *context);
bool crd_question_flags_are_empty(const CrdQuestionFlags *flags);
void crd_question_flags_clear(CrdQuestionFlags *flags);

/* Each leaves alone what has no flag. */
bool crd_question_flags_read_player(const CrdQuestionFlags *flags, const CrdScenario *scenario,
                                    CrdSeat *seat, GError **error);
bool crd_question_flags_read_precision(const CrdQuestionFlags *flags, CrdPrecision *precision,
                                       GError **error);

bool crd_read_seed(const char *text, uint32_t *seed, GError **error);
