#include "count/estimate/sampler.h"

enum { BATCH = 4096 };

struct CrdSampler {
    CrdUrn *urn;
    uint32_t seed;
    int64_t size;
    CrdBoardCounts *counts;
    GArray *history;
};

static void start_again(CrdSampler *sampler, uint32_t seed)
{
    g_clear_pointer(&sampler->counts, g_atomic_rc_box_release);
    sampler->counts = crd_board_counts_new(crd_urn_catalog(sampler->urn));
    sampler->seed = seed;
    sampler->size = 0;
    g_array_set_size(sampler->history, 0);
}

CrdSampler *crd_sampler_new(const CrdScenario *scenario, CrdDrawing drawing)
{
    CrdSampler *sampler = g_new0(CrdSampler, 1);
    sampler->urn = crd_urn_new(scenario, drawing);
    sampler->history = g_array_new(FALSE, FALSE, sizeof(CrdSampleStep));
    start_again(sampler, 0);
    return sampler;
}

void crd_sampler_free(CrdSampler *sampler)
{
    crd_urn_free(sampler->urn);
    g_array_unref(sampler->history);
    g_atomic_rc_box_release(sampler->counts);
    g_free(sampler);
}

/* The next size that the history keeps. */
static int64_t step_after(int64_t size)
{
    int64_t stride = 1;
    while (size >= 100 * stride)
        stride *= 10;
    return (size / stride + 1) * stride;
}

static bool is_step(int64_t size)
{
    return step_after(size - 1) == size;
}

static void record_step(const CrdBoardCounts *counts, GArray *history)
{
    CrdSampleStep step = {.size = (int32_t)counts->total.all,
                          .matching = (int32_t)counts->total.matching};
    for (int i = 0; i < counts->catalog->n_textures; i++) {
        const int32_t sampled = (int32_t)counts->by_texture[i].all;
        for (int dimension = 0; sampled && dimension < CRD_N_DIMENSIONS; dimension++)
            step.bars[dimension][counts->catalog->textures[i].values[dimension]] += sampled;
    }
    g_array_append_val(history, step);
}

static void sample_batch(CrdSampler *sampler, int length)
{
    CrdBoardCounts *counts = sampler->counts;
    CrdTicket tickets[BATCH];
    crd_urn_draw(sampler->urn, sampler->seed, sampler->size, tickets, length);
    int matching = 0;
    for (int i = 0; i < length; i++) {
        crd_tally_add(&counts->by_texture[crd_ticket_texture(tickets[i], counts->catalog)],
                      (CrdTally){1, tickets[i].matches});
        matching += tickets[i].matches;
    }
    crd_tally_add(&counts->total, (CrdTally){length, matching});
    sampler->size += length;
    if (is_step(sampler->size))
        record_step(counts, sampler->history);
}

static CrdSample *take_sample(const CrdSampler *sampler)
{
    const CrdBoardCatalog *catalog = sampler->counts->catalog;
    CrdSample *sample = g_atomic_rc_box_new0(CrdSample);
    sample->seed = sampler->seed;
    sample->size = sampler->size;
    sample->counts = crd_board_counts_copy(sampler->counts);
    sample->history = g_array_copy(sampler->history);
    if (sample->size > 0 && !is_step(sample->size))
        record_step(sample->counts, sample->history);

    sample->n_last = (int)MIN(sample->size, CRD_LAST_BOARDS);
    for (int i = 0; i < sample->n_last; i++) {
        CrdTicket ticket;
        crd_urn_draw(sampler->urn, sample->seed, sample->size - 1 - i, &ticket, 1);
        sample->last[i] = (CrdSampledBoard){crd_ticket_cards(ticket, catalog), ticket.matches};
    }
    return sample;
}

CrdSample *crd_sampler_take(CrdSampler *sampler, uint32_t seed, int64_t size, CrdJob *job)
{
    size = CLAMP(size, 0, CRD_LARGEST_SAMPLE);
    if (seed != sampler->seed || size < sampler->size)
        start_again(sampler, seed);
    if (size > 0 && !crd_urn_fill(sampler->urn, job))
        return NULL;

    while (sampler->size < size && !crd_urn_is_empty(sampler->urn)) {
        if (!crd_job_continue(job, (double)sampler->size / (double)size))
            return NULL;
        const int64_t end = MIN(size, step_after(sampler->size));
        sample_batch(sampler, (int)MIN(end - sampler->size, BATCH));
    }
    return take_sample(sampler);
}

static void sample_clear(CrdSample *sample)
{
    g_atomic_rc_box_release(sample->counts);
    g_array_unref(sample->history);
}

void crd_sample_unref(CrdSample *sample)
{
    g_atomic_rc_box_release_full(sample, (GDestroyNotify)sample_clear);
}
