#include "count/events.h"

#include "count/draws/draw-count.h"
#include "count/events/event-count.h"
#include "count/events/event-estimate.h"
#include "count/method.h"

enum { PIECES_FOR_EXAMPLE = 8, PIECES_FOR_LIST = 4000 };

typedef struct {
    CrdFacts *facts;
    CrdEventPlan *plan; /* made only if the memo lacks the answer */
} Asked;

static CrdEventCounts *counts_new(const CrdFacts *facts)
{
    CrdEventCounts *counts =
        g_atomic_rc_box_alloc0(sizeof *counts + facts->n_cells * sizeof(CrdSum));
    counts->scope = facts->scope;
    for (int i = 0; i < CRD_MOST_KEYS; i++)
        counts->n_values[i] = facts->n_values[i];
    return counts;
}

static double exact_seconds(const CrdInquiry *inquiry)
{
    Asked *asked = inquiry->data;
    asked->plan = crd_event_plan_new(asked->facts);
    return asked->plan->seconds;
}

static CrdProvenance *count_exactly(const CrdInquiry *inquiry)
{
    const Asked *asked = inquiry->data;
    g_autoptr(CrdEventCounts) counts = counts_new(asked->facts);
    counts->provenance.kind = asked->plan->lineup->kind;
    return crd_count_cells(asked->plan, counts->cells, inquiry->counting->job)
               ? &g_steal_pointer(&counts)->provenance
               : NULL;
}

static CrdProvenance *without_deals(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                    CrdCountKind kind)
{
    return &counts_new(((const Asked *)inquiry->data)->facts)->provenance;
}

static CrdProvenance *estimate(const CrdInquiry *inquiry, const CrdDealer *dealer,
                               CrdEstimateRun *run)
{
    const Asked *asked = inquiry->data;
    g_autoptr(CrdEventCounts) counts = counts_new(asked->facts);
    return crd_estimate_cells(asked->facts, dealer, run, counts->cells)
               ? &g_steal_pointer(&counts)->provenance
               : NULL;
}

static uint64_t digest_of(const CrdKeyList *keys)
{
    uint64_t digest = keys->length;
    for (const CrdKey *key = keys->keys; key < keys->keys + keys->length; key++)
        digest = crd_scramble(crd_scramble(digest + key->kind * (uint64_t)UINT32_MAX + key->seat) ^
                              key->cards);
    return digest;
}

/* It is always exact, and too quick to need the memo. */
static CrdEventCounts *count_draws(const CrdEventQuestion *question, CrdJob *job)
{
    g_autoptr(CrdDrawPaths) paths = crd_draw_paths_new(question, job);
    if (crd_job_stopped(job))
        return NULL;
    CrdFacts shape = {.scope.streets = 1U << question->scenario->street,
                      .n_cells = CRD_CELLS_IN_ROW};
    for (int i = 0; i < CRD_MOST_KEYS; i++) {
        shape.n_values[i] =
            i < question->keys.length ? crd_key_n_values(&question->keys.keys[i]) : 1;
        shape.n_cells *= shape.n_values[i];
    }
    CrdEventCounts *counts = counts_new(&shape);
    if (paths)
        crd_draw_paths_count(paths, counts);
    else
        counts->provenance.verdict = CRD_VERDICT_TOO_TANGLED;
    return counts;
}

CrdEventCounts *crd_count_events(const CrdEventQuestion *question, const CrdCounting *counting)
{
    if (crd_draw_is_no_board(question->scenario->draw))
        return count_draws(question, counting->job);
    static const CrdInquiryKind kind = {exact_seconds, count_exactly, without_deals, estimate,
                                        g_atomic_rc_box_release};
    g_autoptr(CrdFacts) facts = crd_facts_new(question->scenario, &question->keys);
    Asked asked = {facts, NULL};
    const CrdInquiry inquiry = {&kind,  crd_facts_deal_question(facts), 0, counting,
                                &asked, digest_of(&question->keys)};
    CrdProvenance *answer = crd_inquiry_answer(&inquiry);
    g_clear_pointer(&asked.plan, crd_event_plan_free);
    return (void *)answer;
}

static bool fits(int wanted, int value)
{
    return wanted == CRD_EITHER || wanted == value;
}

static bool has_column(CrdEventCell cell, int column)
{
    return fits(cell.given, (column & CRD_CELL_GIVEN) != 0) &&
           fits(cell.event, (column & CRD_CELL_EVENT) != 0);
}

CrdSum crd_event_counts_in(const CrdEventCounts *counts, CrdEventCell cell)
{
    int ends[CRD_MOST_KEYS];
    for (int i = 0; i < CRD_MOST_KEYS; i++)
        ends[i] = cell.keys[i] == CRD_EITHER ? counts->n_values[i]
                                             : MIN(cell.keys[i] + 1, counts->n_values[i]);
    CrdSum sum = 0;
    for (int first = MAX(cell.keys[0], 0); first < ends[0]; first++) {
        for (int second = MAX(cell.keys[1], 0); second < ends[1]; second++) {
            const CrdSum *row =
                &counts
                     ->cells[((ptrdiff_t)first * counts->n_values[1] + second) * CRD_CELLS_IN_ROW];
            for (int column = 0; column < CRD_CELLS_IN_ROW; column++)
                sum += has_column(cell, column) ? row[column] : 0;
        }
    }
    return sum;
}

static bool *list_wanted(const CrdFacts *facts, CrdEventCell cell)
{
    bool *wanted = g_new(bool, facts->n_cells);
    for (int i = 0; i < facts->n_cells; i++) {
        const int row = i / CRD_CELLS_IN_ROW;
        wanted[i] = has_column(cell, i % CRD_CELLS_IN_ROW) &&
                    fits(cell.keys[0], row / facts->n_values[1]) &&
                    fits(cell.keys[1], row % facts->n_values[1]);
    }
    return wanted;
}

typedef struct {
    int to_skip;
    int room;
    CrdDeal *deals;
    CrdDealList list;
} Listing;

static bool list_deal(const CrdDeal *deal, void *data)
{
    Listing *listing = data;
    listing->list.has_more = listing->list.length == listing->room;
    if (!listing->list.has_more && listing->to_skip-- <= 0)
        listing->deals[listing->list.length++] = *deal;
    return !listing->list.has_more;
}

static void list_draws(const CrdEventQuestion *question, CrdEventCell cell, Listing *listing,
                       CrdJob *job)
{
    g_autoptr(CrdDrawPaths) paths = crd_draw_paths_new(question, job);
    const uint64_t total = paths ? crd_draw_paths_choose(paths, cell) : 0;
    CrdDeal deal = {0};
    uint64_t number = listing->to_skip;
    for (listing->to_skip = 0; number < total && !listing->list.has_more; number++) {
        deal.boards[question->scenario->street] = crd_draw_paths_find(paths, number);
        list_deal(&deal, listing);
    }
}

CrdDealList crd_list_deals(const CrdEventQuestion *question, const CrdEventCounts *counts,
                           CrdEventCell cell, int first, CrdDeal *deals, int room, CrdJob *job)
{
    Listing listing = {first, room, deals, {0}};
    if (crd_event_counts_in(counts, cell) == 0)
        return listing.list;
    if (crd_draw_is_no_board(question->scenario->draw)) {
        list_draws(question, cell, &listing, job);
        return listing.list;
    }
    g_autoptr(CrdFacts) facts = crd_facts_new(question->scenario, &question->keys);
    g_autofree bool *wanted = list_wanted(facts, cell);
    g_autoptr(CrdEventPlan) plan = crd_event_plan_new(facts);
    listing.list.is_drawn = counts->provenance.kind == CRD_COUNT_ESTIMATE || plan->crowd;
    if (listing.list.is_drawn)
        crd_draw_from_cells(facts, wanted, PIECES_FOR_LIST, list_deal, &listing, job);
    else
        crd_search_cells(plan, wanted, list_deal, &listing, job);
    return listing.list;
}

static bool take_deal(const CrdDeal *deal, void *data)
{
    Listing *listing = data;
    listing->deals[listing->list.length++] = *deal;
    return false;
}

static bool find_example_draw(const CrdEventQuestion *question, CrdEventCell cell, CrdDeal *deal)
{
    const CrdEventQuestion unsplit = {.scenario = question->scenario};
    const bool needs_keys = cell.keys[0] != CRD_EITHER || cell.keys[1] != CRD_EITHER;
    g_autoptr(CrdDrawPaths) paths = crd_draw_paths_new(needs_keys ? question : &unsplit, NULL);
    const uint64_t total = paths ? crd_draw_paths_choose(paths, cell) : 0;
    *deal = (CrdDeal){0};
    if (total > 0)
        deal->boards[question->scenario->street] =
            crd_draw_paths_find(paths, crd_scramble(total) % total);
    return total > 0;
}

bool crd_example_deal(const CrdEventQuestion *question, CrdEventCell cell, CrdDeal *deal)
{
    if (crd_draw_is_no_board(question->scenario->draw))
        return find_example_draw(question, cell, deal);
    g_autoptr(CrdFacts) facts = crd_facts_new(question->scenario, &question->keys);
    g_autofree bool *wanted = list_wanted(facts, cell);
    Listing listing = {.deals = deal};
    crd_draw_from_cells(facts, wanted, PIECES_FOR_EXAMPLE, take_deal, &listing, NULL);
    return listing.list.length > 0;
}
