#include "count/estimate/rounds.h"

#include <math.h>

enum {
    FIRST_PIECES = 32,
    MOST_GROWTH = 4, /* of the pieces in one round, since a short run says little of a long one */
    HURRIED_PIECES = FIRST_PIECES * MOST_GROWTH,
    PIECES_IN_SECOND = 5000,
    PATIENT_PIECES = PIECES_IN_SECOND / 4,
    FEWEST_SEATINGS = 10, /* by then, to go on */
};

typedef struct {
    const CrdEstimator *estimator;
    uint32_t seed;
    int first;
} Round;

static void draw_piece(int piece, int thread, void *data)
{
    const Round *round = data;
    round->estimator->draw(round->estimator->data, thread,
                           crd_piece_random(round->seed, round->first + piece));
}

/* Whoever asks for a narrower margin than the usual one waits longer in proportion. */
static double most_pieces(CrdPrecision precision)
{
    const double narrower = MAX(1, CRD_DEFAULT_PRECISION.margin / precision.margin);
    return MIN(CRD_AUTO_SECONDS * narrower * narrower, CRD_MOST_EXACT_SECONDS) * PIECES_IN_SECOND;
}

bool crd_run_estimate(const CrdEstimator *estimator, CrdEstimateRun *run)
{
    const CrdPrecision precision = run->precision;
    CrdProvenance *provenance = &run->provenance;
    CrdJob *job = run->job;
    g_assert(precision.margin > 0);
    const CrdJobPhase whole = crd_job_phase(job);
    const int most = (int)most_pieces(precision);
    Round round = {estimator, precision.seed, 0};
    *provenance = (CrdProvenance){.kind = CRD_COUNT_ESTIMATE};
    double expected = most;
    double shown = 0;
    for (int end = FIRST_PIECES;;) {
        const double reached = MAX(shown, end / expected);
        const bool done = crd_job_enter(job, whole, shown, reached) &&
                          crd_parallel_run(end - round.first, draw_piece, &round, job);
        crd_job_leave(job, whole);
        if (!done)
            return false;
        shown = reached;
        round.first = end;

        const CrdEstimateState state = estimator->review(estimator->data, end);
        const bool is_rare = state.seatings < FEWEST_SEATINGS;
        if (!is_rare && state.shortfall <= 1)
            return true;
        /* A little more than is needed makes another round unlikely. */
        expected =
            is_rare ? most : MIN(most, ceil(1.03 * state.shortfall * end) + FIRST_PIECES / 4.0);
        end = (int)MIN(expected, (double)MOST_GROWTH * end);
        provenance->provisional = run->hurried && end > HURRIED_PIECES;
        provenance->short_of_margin = round.first == most;
        if (is_rare && (provenance->provisional || round.first >= PATIENT_PIECES))
            provenance->verdict = CRD_VERDICT_RARE_FIT;
        if (provenance->provisional || provenance->short_of_margin || provenance->verdict)
            return true;
    }
}
