/* The one share that Deal follows as a sample grows, or from sample to sample. */
#pragma once

#include "pages/boards/boards-counts.h"

/* The share of matches; without a filter, that of one bar. */
typedef struct {
    bool of_matches;
    CrdDimension dimension;
    int value;
    double exact;
} CrdFollowedShare;

/* The bar is the selected one, or else the first histogram's that is nearest to a half. */
CrdFollowedShare crd_followed_share(const CrdReport *report);
CrdCell crd_followed_cell(const CrdFollowedShare *share);
/* For tables: "filter", or "pairing = no-pair". */
char *crd_followed_name(const CrdFollowedShare *share);

/* Whether only the tally is on show, as it is until a lesson's step has its answer. */
bool crd_sample_hides_exact(const CrdReport *report);
/* Whether lines and axes may tell the followed share, which they may not while the class guesses.
 */
bool crd_sample_draws_exact(const CrdReport *report);
