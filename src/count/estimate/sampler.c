#include "count/estimate/sampler.h"

#include "core/binomial.h"
#include "count/boards/board-walk.h"
#include "count/deals/deal-weigher.h"
#include "count/estimate/urn.h"
#include "count/random.h"
#include "count/vector.h"

#include <string.h>

/* The total weight is cut into this many equal slices, each of which knows its first ticket. */
enum { SLICE_BITS = 19, N_SLICES = 1 << SLICE_BITS, FRACTION_BITS = 53 };

enum { BATCH = 4096 };

/* Every board of a scenario, laid out so that a random number picks one in constant time. Nothing
 * is drawn and then rejected, so narrow or clashing ranges cost no more than wide ones. */
typedef struct {
    CrdScenario scenario;
    bool tests_filter; /* draw by draw, since it names an earlier street */
    CrdBoardWalk walk;
    CrdWeigher *weigher; /* NULL when all boards weigh the same, and so are `sums` and `slices` */
    bool filled;
    int length; /* 0 in a filled urn when no deal fits any board */
    CrdTicket *tickets;
    double total;
    double *sums; /* of the weights up to and including each ticket */
    int *slices;
} Urn;

struct CrdSampler {
    Urn urn;
    uint32_t seed;
    int64_t size;
    CrdBoardCounts *counts;
    GArray *history;
    CrdRepetition repetition;
    GArray *repeats; /* of int: the samples of that repetition so far */
};

static void start_again(CrdSampler *sampler, uint32_t seed)
{
    g_clear_pointer(&sampler->counts, g_atomic_rc_box_release);
    sampler->counts = crd_board_counts_new(sampler->urn.walk.catalog);
    sampler->seed = seed;
    sampler->size = 0;
    g_array_set_size(sampler->history, 0);
}

CrdSampler *crd_sampler_new(const CrdScenario *scenario, CrdDrawing drawing)
{
    CrdSampler *sampler = g_new0(CrdSampler, 1);
    Urn *urn = &sampler->urn;
    urn->scenario = crd_scenario_copy(scenario);
    urn->tests_filter = crd_filter_names_earlier_street(scenario);
    CrdScenario listed = urn->scenario;
    listed.filter = urn->tests_filter ? NULL : listed.filter;
    urn->walk = crd_board_walk_start(&listed, NULL);

    const int unseen = crd_count_bits(crd_scenario_unseen(scenario));
    const int64_t n_boards =
        crd_binomial(unseen, (int)scenario->street - crd_count_bits(scenario->board.cards));
    urn->tickets = g_new(CrdTicket, n_boards);
    if (drawing == CRD_DRAW_BY_DEALS) {
        urn->weigher = crd_weigher_new(&urn->scenario);
        urn->sums = g_new(double, n_boards);
        urn->slices = g_new(int, N_SLICES + 1);
    }
    sampler->history = g_array_new(FALSE, FALSE, sizeof(CrdSampleStep));
    sampler->repeats = g_array_new(FALSE, FALSE, sizeof(int));
    start_again(sampler, 0);
    return sampler;
}

void crd_sampler_free(CrdSampler *sampler)
{
    Urn *urn = &sampler->urn;
    crd_board_walk_clear(&urn->walk);
    g_clear_pointer(&urn->weigher, g_ptr_array_unref);
    crd_scenario_clear(&urn->scenario);
    g_free(urn->tickets);
    g_free(urn->sums);
    g_free(urn->slices);
    g_array_unref(sampler->history);
    g_array_unref(sampler->repeats);
    g_atomic_rc_box_release(sampler->counts);
    g_free(sampler);
}

static void add_group(Urn *urn)
{
    CrdTicket *tickets = &urn->tickets[urn->length];
    const int length = crd_list_tickets(&urn->walk, &urn->walk.possible, tickets);
    if (!urn->weigher) {
        urn->length += length;
        return;
    }
    _Alignas(CRD_VECTOR_BYTES) double weights[CRD_N_SUITINGS];
    crd_weigh_group(urn->weigher, urn->walk.group, &urn->walk.possible, weights);
    for (int i = 0; i < length; i++) {
        if (weights[tickets[i].suiting] > 0) {
            urn->total += weights[tickets[i].suiting];
            urn->sums[urn->length] = urn->total;
            urn->tickets[urn->length++] = tickets[i];
        }
    }
}

static void cut_slices(Urn *urn)
{
    int ticket = 0;
    for (int slice = 0; slice <= N_SLICES; slice++) {
        const double start = urn->total * ((double)slice / N_SLICES);
        while (ticket < urn->length - 1 && urn->sums[ticket] <= start)
            ticket++;
        urn->slices[slice] = ticket;
    }
}

/* False when the job is stopped; the next call goes on from there. */
static bool fill(Urn *urn, CrdJob *job)
{
    while (!urn->filled) {
        if (!crd_job_continue(job, (double)urn->walk.next_group / urn->walk.catalog->n_groups))
            return false;
        urn->filled = !crd_board_walk_next(&urn->walk);
        if (!urn->filled)
            add_group(urn);
        else if (urn->weigher)
            cut_slices(urn);
    }
    return true;
}

static int pick(const Urn *urn, uint64_t random)
{
    const double fraction = (double)(int64_t)(random >> (64 - FRACTION_BITS)) * 0x1p-53;
    if (!urn->weigher)
        return (int)(fraction * urn->length);

    const double point = urn->total * fraction;
    const int *slice = &urn->slices[random >> (64 - SLICE_BITS)];
    int low = slice[0];
    for (int high = slice[1]; low < high;) {
        const int middle = (low + high) / 2;
        if (urn->sums[middle] <= point)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Every order of a board that has the known cards in their slots is as likely as the next. */
static CrdDeal deal_in_order(const Urn *urn, CrdTicket ticket, uint32_t seed, int64_t number)
{
    const CrdKnownBoard *known = &urn->scenario.board;
    CrdRandom random = crd_random_start(seed, CRD_LARGEST_SAMPLE + number);
    uint64_t bits = crd_random_next(&random);
    CrdCardSet board = crd_ticket_cards(ticket, urn->walk.catalog);
    CrdDeal deal = {0};
    for (int street = urn->scenario.street; street > CRD_FLOP; street--) {
        deal.boards[street] = board;
        board ^= crd_board_slot_is_filled(known, street - 1)
                     ? crd_card_bit(known->order[street - 1])
                     : crd_choose_bit(&bits, board & ~known->cards);
    }
    deal.boards[CRD_FLOP] = board;
    return deal;
}

/* Draws `first` to `first + length - 1` of the seed's sequence. Each depends on the seed and its
 * own number alone. The urn must be filled, and not empty. */
static void draw(const Urn *urn, uint32_t seed, int64_t first, CrdTicket *tickets, int length)
{
    CrdRandom random = crd_random_start(seed, first);
    for (int i = 0; i < length; i++)
        tickets[i] = urn->tickets[pick(urn, crd_random_next(&random))];
    for (int i = 0; urn->tests_filter && i < length; i++) {
        const CrdDeal deal = deal_in_order(urn, tickets[i], seed, first + i);
        tickets[i].matches = crd_test_holds(urn->scenario.filter->root, &urn->scenario, &deal);
    }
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
    const CrdBoardCatalog *catalog = counts->catalog;
    CrdTicket tickets[BATCH];
    draw(&sampler->urn, sampler->seed, sampler->size, tickets, length);
    int matching = 0;
    for (int i = 0; i < length; i++) {
        crd_tally_add(&counts->by_texture[crd_ticket_texture(tickets[i], catalog)],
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
    const Urn *urn = &sampler->urn;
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
        const int64_t number = sample->size - 1 - i;
        draw(urn, sample->seed, number, &ticket, 1);
        const CrdDeal deal = deal_in_order(urn, ticket, sample->seed, number);
        sample->last[i] = (CrdSampledBoard){
            crd_deal_stages(&deal, crd_scenario_streets(&urn->scenario)), ticket.matches};
    }
    return sample;
}

CrdSample *crd_sampler_take(CrdSampler *sampler, uint32_t seed, int64_t size, CrdJob *job)
{
    size = CLAMP(size, 0, CRD_LARGEST_SAMPLE);
    if (seed != sampler->seed || size < sampler->size)
        start_again(sampler, seed);
    if (size > 0 && !fill(&sampler->urn, job))
        return NULL;

    while (sampler->size < size && sampler->urn.length > 0) {
        if (!crd_job_continue(job, (double)sampler->size / (double)size))
            return NULL;
        const int64_t end = MIN(size, step_after(sampler->size));
        sample_batch(sampler, (int)MIN(end - sampler->size, BATCH));
    }
    return take_sample(sampler);
}

static int count_repeat(const Urn *urn, const CrdRepetition *repetition, int64_t number)
{
    const CrdBoardCatalog *catalog = urn->walk.catalog;
    CrdTicket tickets[BATCH];
    int count = 0;
    for (int done = 0; done < repetition->each; done += BATCH) {
        const int length = MIN(repetition->each - done, BATCH);
        draw(urn, repetition->seed, number * repetition->each + done, tickets, length);
        for (int i = 0; i < length; i++)
            count += tickets[i].matches &&
                     crd_cell_contains(&repetition->cell,
                                       &catalog->textures[crd_ticket_texture(tickets[i], catalog)]);
    }
    return count;
}

GArray *crd_sampler_repeat(CrdSampler *sampler, const CrdRepetition *repetition, int n_samples,
                           CrdJob *job)
{
    g_assert((int64_t)n_samples * repetition->each <= sampler->size);
    const CrdRepetition *last = &sampler->repetition;
    const bool goes_on =
        last->seed == repetition->seed && last->each == repetition->each &&
        memcmp(last->cell.values, repetition->cell.values, sizeof last->cell.values) == 0;
    g_array_set_size(sampler->repeats, goes_on ? MIN((int)sampler->repeats->len, n_samples) : 0);
    sampler->repetition = *repetition;
    for (int number = (int)sampler->repeats->len; number < n_samples; number++) {
        if (!crd_job_continue(job, (double)number / n_samples))
            return NULL;
        const int count = count_repeat(&sampler->urn, repetition, number);
        g_array_append_val(sampler->repeats, count);
    }
    return g_array_copy(sampler->repeats);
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
