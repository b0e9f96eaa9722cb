#pragma once

#include "report/page.h"

#define CRD_CHART_CHANGES "changes"
#define CRD_CHART_SPREAD "spread"

/* The dimensions of the three-way table, which are also the histograms of a new view. */
enum { CRD_THREE_WAY = 1 << CRD_DIM_PAIRING | 1 << CRD_DIM_SUIT | 1 << CRD_DIM_STRAIGHT };

/* Deal. The same seed and size always give the same sample. */
typedef struct {
    bool shown;
    uint32_t seed;
    int64_t size;
    int each; /* above 0, the boards are cut into repeated samples of so many */
    bool hides_exact;
} CrdSampleView;

enum { CRD_LARGEST_REPEATED_SAMPLE = 10000, CRD_MOST_REPEATS = 100000 };

/* The nearest size that the sample can have, at or below its own. */
int64_t crd_sample_settled_size(const CrdSampleView *sample);

typedef struct {
    CrdDimensionSet histograms;
    bool three_way;
    bool with_ranges; /* count deals around the ranges, when there are any */
    CrdSampleView sample;
} CrdBoardsOptions;

CRD_DEFINE_OPTIONS(CrdBoardsOptions, boards, CRD_PAGE_BOARDS)

extern const CrdOptionsInfo crd_boards_options_info;

/* False too while the page lists a bar's boards or the ranges' changes, which are exact. */
bool crd_view_shows_sample(const CrdView *view);

/* The flags --sample, --seed, --repeat and --exact-shares. */
bool crd_boards_read_sample(const char *text, const CrdScenario *scenario, CrdView *view,
                            GError **error);
bool crd_boards_read_seed(const char *text, const CrdScenario *scenario, CrdView *view,
                          GError **error);
bool crd_boards_read_repeat(const char *text, const CrdScenario *scenario, CrdView *view,
                            GError **error);
bool crd_boards_read_exact_shares(const char *text, const CrdScenario *scenario, CrdView *view,
                                  GError **error);
bool crd_boards_check_command(const CrdCommand *command, GError **error);
