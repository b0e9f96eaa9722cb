#include "count/estimate/board-urn.h"

#include "core/binomial.h"
#include "count/boards/board-walk.h"
#include "count/deals/deal-weigher.h"
#include "count/vector.h"

/* The total weight is cut into this many equal slices, each of which knows its first ticket. */
enum { SLICE_BITS = 19, N_SLICES = 1 << SLICE_BITS, FRACTION_BITS = 53 };

struct CrdUrn {
    CrdScenario scenario;
    CrdBoardWalk walk;
    CrdWeigher *weigher; /* NULL when all boards weigh the same, and so are `sums` and `slices` */
    bool filled;
    int length;
    CrdTicket *tickets;
    double total;
    double *sums; /* of the weights up to and including each ticket */
    int *slices;
};

CrdUrn *crd_urn_new(const CrdScenario *scenario, CrdDrawing drawing)
{
    CrdUrn *urn = g_new0(CrdUrn, 1);
    urn->scenario = crd_scenario_copy(scenario);
    urn->walk = crd_board_walk_start(&urn->scenario, NULL);

    const int unseen = crd_count_bits(crd_scenario_unseen(scenario));
    const int64_t n_boards =
        crd_binomial(unseen, (int)scenario->street - crd_count_bits(scenario->board.cards));
    urn->tickets = g_new(CrdTicket, n_boards);
    if (drawing == CRD_DRAW_BY_DEALS) {
        urn->weigher = crd_weigher_new(&urn->scenario);
        urn->sums = g_new(double, n_boards);
        urn->slices = g_new(int, N_SLICES + 1);
    }
    return urn;
}

void crd_urn_free(CrdUrn *urn)
{
    crd_board_walk_clear(&urn->walk);
    g_clear_pointer(&urn->weigher, crd_weigher_free);
    crd_scenario_clear(&urn->scenario);
    g_free(urn->tickets);
    g_free(urn->sums);
    g_free(urn->slices);
    g_free(urn);
}

const CrdBoardCatalog *crd_urn_catalog(const CrdUrn *urn)
{
    return urn->walk.catalog;
}

/* `weights` is NULL when all boards weigh the same. */
static void add_piece(CrdUrn *urn, int piece, const double *weights)
{
    const CrdBoardWalk *walk = &urn->walk;
    const CrdSuitings *suitings = crd_board_walk_piece(walk, piece)->suitings;
    const uint32_t group = walk->group - walk->catalog->groups;
    g_assert(group < 1 << 13 && piece < 1 << 5); /* as a ticket holds them */
    for (int word = 0; word < CRD_SUITING_WORDS; word++) {
        for (uint64_t rest = suitings->words[word] & walk->possible.words[word]; rest;
             rest &= rest - 1) {
            const int bit = crd_lowest_bit(rest);
            const int suiting = 64 * word + bit;
            if (weights) {
                if (weights[suiting] <= 0)
                    continue;
                urn->total += weights[suiting];
                urn->sums[urn->length] = urn->total;
            }
            urn->tickets[urn->length++] =
                (CrdTicket){group, suiting, piece, walk->matching.words[word] >> bit & 1};
        }
    }
}

static void add_group(CrdUrn *urn)
{
    _Alignas(CRD_VECTOR_BYTES) double weights[CRD_N_SUITINGS];
    if (urn->weigher)
        crd_weigh_group(urn->weigher, urn->walk.group, &urn->walk.possible, weights);
    for (int piece = 0; piece < urn->walk.group->n_pieces; piece++)
        add_piece(urn, piece, urn->weigher ? weights : NULL);
}

static void cut_slices(CrdUrn *urn)
{
    int ticket = 0;
    for (int slice = 0; slice <= N_SLICES; slice++) {
        const double start = urn->total * ((double)slice / N_SLICES);
        while (ticket < urn->length - 1 && urn->sums[ticket] <= start)
            ticket++;
        urn->slices[slice] = ticket;
    }
}

bool crd_urn_fill(CrdUrn *urn, CrdJob *job)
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

bool crd_urn_is_empty(const CrdUrn *urn)
{
    return urn->length == 0;
}

/* The output function of SplitMix64. GRand would do, but it cannot jump to a place in its sequence.
 */
static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static int pick(const CrdUrn *urn, uint64_t random)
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

void crd_urn_draw(const CrdUrn *urn, uint32_t seed, int64_t first, CrdTicket *tickets, int length)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const uint64_t start = scramble(seed + golden_ratio);
    for (int i = 0; i < length; i++)
        tickets[i] =
            urn->tickets[pick(urn, scramble(start + (uint64_t)(first + i) * golden_ratio))];
}
