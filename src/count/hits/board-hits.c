/* Each value is one count of hits, with the value added to the filter. */
#include "count/hits/board-hits.h"

#include "count/boards/board-count.h"
#include "count/hits/hit-count.h"
#include "count/parallel.h"
#include "count/whole-deals.h"

#include <math.h>

typedef struct {
    const CrdBoardHitsQuestion *question;
    int n_values; /* that some matching board has */
    int values[CRD_MOST_VALUES];
    CrdBoardHits *hits;
} Work;

/* Its filter has no text of its own, so no memo can tell it from another value's. */
static CrdScenario with_value(const CrdBoardHitsQuestion *question, int value)
{
    const CrdFilter *filter = question->scenario->filter;
    CrdTest *test = crd_test_new(CRD_TEST_DIMENSION, (CrdSpan){0});
    test->dimension = question->dimension;
    test->values = 1U << value;
    if (filter) {
        CrdTest *both = crd_test_new(CRD_TEST_ALL_OF, (CrdSpan){0});
        both->parts = test;
        test->next = crd_test_copy(filter->root);
        test = both;
    }
    CrdScenario scenario = crd_scenario_copy(question->scenario);
    crd_scenario_take_filter(&scenario, crd_filter_new(crd_filter_text(filter), test));
    return scenario;
}

static bool list_values(Work *work, CrdJob *job)
{
    const CrdDimension dimension = work->question->dimension;
    g_autoptr(CrdBoardCounts) boards = crd_count_boards(work->question->scenario, job);
    for (int value = 0; boards && value < crd_dimension_info(dimension)->n_values; value++) {
        CrdCell cell = {0};
        cell.values[dimension] = 1U << value;
        if (crd_board_counts_in(boards, &cell).matching > 0)
            work->values[work->n_values++] = value;
    }
    return boards != NULL;
}

static CrdHitsOnKind kind_new(CrdCountKind kind, const CrdOutcome *outcomes, int length)
{
    return (CrdHitsOnKind){kind, length, g_memdup2(outcomes, length * sizeof *outcomes),
                           g_new(CrdSum, length)};
}

static void count_range_alone(int piece, int thread, void *data)
{
    const Work *work = data;
    g_auto(CrdScenario) scenario = with_value(work->question, work->values[piece]);
    g_autoptr(CrdHitCounts) counts =
        crd_count_hits(&scenario, work->question->seat, work->question->to, NULL);
    CrdHitsOnKind *kind = &work->hits->by_value[work->values[piece]];
    *kind = kind_new(CRD_COUNT_WHOLE, counts->outcomes, counts->n_outcomes);
    for (int i = 0; i < counts->n_outcomes; i++) {
        kind->deals[i] = counts->by_outcome[i];
        if (counts->by_outcome[i] != floor(counts->by_outcome[i]))
            kind->kind = CRD_COUNT_WEIGHTED;
    }
}

static bool count_deals_with(const Work *work, int value, const CrdCounting *counting)
{
    g_auto(CrdScenario) scenario = with_value(work->question, value);
    g_autoptr(CrdDealsByOutcome) deals =
        crd_count_deals_by_outcome(&scenario, work->question->seat, work->question->to, counting);
    if (!deals)
        return false;
    CrdHitsOnKind *kind = &work->hits->by_value[value];
    *kind = kind_new(deals->provenance.kind, deals->outcomes, deals->n_outcomes);
    for (int i = 0; i < deals->n_outcomes; i++)
        kind->deals[i] = deals->by_outcome[i];
    return true;
}

static bool count_whole_deals(const Work *work, const CrdCounting *counting)
{
    CrdJob idle = {0};
    CrdJob *job = counting->job ? counting->job : &idle;
    const CrdCounting each = {counting->precision, .job = job};
    const CrdJobPhase phase = job->phase;
    const bool hurried = job->hurried;
    const double step = 1.0 / MAX(1, work->n_values);
    bool goes_on = true;
    job->hurried = false;
    for (int i = 0; i < work->n_values && goes_on; i++)
        goes_on = crd_job_enter(job, phase, i * step, (i + 1) * step) &&
                  count_deals_with(work, work->values[i], &each);
    job->hurried = hurried;
    crd_job_leave(job, phase);
    return goes_on;
}

static CrdBoardHits *count(const CrdBoardHitsQuestion *question, const CrdCounting *counting)
{
    g_autoptr(CrdBoardHits) hits = g_atomic_rc_box_new0(CrdBoardHits);
    Work work = {question, .hits = hits};
    const bool done = list_values(&work, counting->job) &&
                      (question->whole_deals ? count_whole_deals(&work, counting)
                                             : crd_parallel_run(work.n_values, count_range_alone,
                                                                &work, counting->job));
    return done ? g_steal_pointer(&hits) : NULL;
}

CrdBoardHits *crd_count_board_hits(const CrdBoardHitsQuestion *question,
                                   const CrdCounting *counting)
{
    if (!counting->memo)
        return count(question, counting);
    const CrdPrecision precision = counting->precision;
    g_autofree char *name = g_strdup_printf("%s of %u", counting->name, question->seat);
    g_autofree char *how =
        g_strdup_printf("%u %u %a", precision.method, precision.seed, precision.margin);
    const uint64_t method = question->whole_deals ? (uint64_t)g_str_hash(how) << 32 | 1U << 16 : 0;
    const CrdMemoKey key = {name, question->scenario,
                            method | question->to << 8 | question->dimension};
    return crd_memo_share(
        CRD_MEMO_GET(counting->memo, key, count(question, counting), crd_board_hits_unref));
}

static void clear_hits(void *data)
{
    CrdBoardHits *hits = data;
    for (int value = 0; value < CRD_MOST_VALUES; value++) {
        g_free(hits->by_value[value].outcomes);
        g_free(hits->by_value[value].deals);
    }
}

void crd_board_hits_unref(CrdBoardHits *hits)
{
    g_atomic_rc_box_release_full(hits, clear_hits);
}

CrdDealTally crd_board_hits_tally(const CrdBoardHits *hits, int value, CrdHitBars bars)
{
    const CrdHitsOnKind *kind = &hits->by_value[value];
    CrdDealTally tally = {0};
    for (int i = 0; i < kind->n_outcomes; i++) {
        tally.all += kind->deals[i];
        tally.matching += crd_hit_bars_pass(bars, kind->outcomes[i]) ? kind->deals[i] : 0;
    }
    return tally;
}
