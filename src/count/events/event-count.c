#include "count/events/event-count.h"

#include "count/boards/board-walk.h"
#include "count/events/partition.h"
#include "count/parallel.h"

enum { SUITING_VECTORS = CRD_N_SUITINGS / CRD_BITS_IN_VECTOR };

/* One order of dealing a group. */
typedef struct {
    const CrdDealOrder *order;
    CrdSuitings matching;
    CrdSuitings with_fact[CRD_MOST_FACTS];
} Visit;

typedef struct {
    const CrdEventPlan *plan;
    const CrdJob *job;
    CrdCellSums sums;
    CrdEventSeater *seater;
    CrdBoardWalk walk;
    GArray *groups; /* NULL if no board is dealt */
    CrdStreetSieve *sieves[CRD_MOST_FACTS];
    int n_visits;
    Visit visits[CRD_MOST_DEAL_ORDERS];
    CrdSuitings matching; /* in any of them */
    CrdPartition classes;
} Counter;

typedef struct {
    const CrdEventPlan *plan;
    CrdJob *job;
    CrdPieces pieces;
    Counter *counters[CRD_MOST_THREADS];
} Count;

static Counter *counter_new(const CrdEventPlan *plan, const CrdJob *job)
{
    const CrdFacts *facts = plan->facts;
    Counter *counter = g_new0(Counter, 1);
    counter->plan = plan;
    counter->job = job;
    crd_cell_sums_init(&counter->sums, facts, plan->lineup->kind);
    counter->seater = crd_event_seater_new(plan, &counter->sums, job);
    if (!facts->last)
        return counter;
    counter->walk = crd_board_walk_start_on(&plan->lineup->boards, facts->scope.streets, NULL);
    counter->groups = crd_board_walk_list_groups(&counter->walk);
    for (CrdFactSet rest = facts->of_board; rest && !crd_job_stopped(job); rest &= rest - 1)
        counter->sieves[crd_lowest_bit(rest)] = crd_street_sieve_new(
            facts->facts[crd_lowest_bit(rest)].test, &facts->scenario, facts->last);
    return counter;
}

static void counter_free(Counter *counter)
{
    for (int fact = 0; fact < CRD_MOST_FACTS; fact++)
        g_clear_pointer(&counter->sieves[fact], crd_street_sieve_free);
    g_clear_pointer(&counter->groups, g_array_unref);
    crd_board_walk_clear(&counter->walk);
    crd_event_seater_free(counter->seater);
    crd_cell_sums_clear(&counter->sums);
    g_free(counter);
}

static void visit_group(Counter *counter, int place)
{
    const int group = g_array_index(counter->groups, int, place);
    counter->n_visits = 0;
    counter->matching = (CrdSuitings){0};
    crd_board_walk_confine(&counter->walk, group, 1);
    while (!crd_job_stopped(counter->job) && crd_board_walk_next(&counter->walk)) {
        if (crd_suitings_are_empty(&counter->walk.matching))
            continue;
        Visit *visit = &counter->visits[counter->n_visits++];
        visit->order = counter->walk.order;
        visit->matching = counter->walk.matching;
        crd_suitings_unite(&counter->matching, &visit->matching);
        for (CrdFactSet rest = counter->plan->facts->of_board; rest; rest &= rest - 1)
            crd_street_sieve_test(counter->sieves[crd_lowest_bit(rest)], group, visit->order,
                                  &visit->with_fact[crd_lowest_bit(rest)]);
    }
}

static void count_boards_body(Counter *counter)
{
    CrdPartition *classes = &counter->classes;
    for (const Visit *visit = counter->visits; visit < counter->visits + counter->n_visits;
         visit++) {
        *(CrdSuitings *)crd_partition_start(classes, SUITING_VECTORS) = visit->matching;
        for (CrdFactSet rest = counter->plan->facts->of_board; rest; rest &= rest - 1)
            crd_partition_split(classes,
                                (const CrdWords *)visit->with_fact[crd_lowest_bit(rest)].words,
                                rest & -rest);
        for (int i = 0; i < classes->length; i++) {
            const CrdWords *boards = crd_partition_class(classes, i);
            crd_cell_sums_add(&counter->sums, crd_cell_sums_find(&counter->sums, classes->facts[i]),
                              crd_bits_count_common(boards, boards, SUITING_VECTORS));
        }
    }
}

CRD_DEFINE_KERNEL(count_boards, count_boards_body, (Counter * counter), (counter))

static inline bool has_suiting(const CrdSuitings *set, CrdSuiting suiting)
{
    return set->words[suiting / 64] >> suiting % 64 & 1;
}

/* False if the board does not pass the filter in this order. */
static inline bool add_order(const Counter *counter, const Visit *visit, CrdSuiting suiting,
                             CrdCardSet cards, int ways, CrdDealtBoard *board)
{
    if (!has_suiting(&visit->matching, suiting))
        return false;
    CrdFactSet facts = 0;
    for (CrdFactSet rest = counter->plan->facts->of_board; rest; rest &= rest - 1)
        facts |= (CrdFactSet)has_suiting(&visit->with_fact[crd_lowest_bit(rest)], suiting)
                 << crd_lowest_bit(rest);
    if (board->length == 0)
        crd_deal_order_apply(visit->order, counter->walk.orders.streets, counter->walk.group,
                             suiting, cards, &board->deal);
    int i = 0;
    while (i < board->length && board->facts[i] != facts)
        i++;
    board->facts[i] = facts;
    board->ways[i] = ways + (i < board->length ? board->ways[i] : 0);
    board->length = MAX(board->length, i + 1);
    return true;
}

static void count_seatings(Counter *counter, CrdBoardSlice slice)
{
    const CrdEventPlan *plan = counter->plan;
    CrdDealtBoard board = {0};
    for (int suiting = crd_suitings_next(&counter->matching, 0);
         suiting < CRD_N_SUITINGS && !crd_job_stopped(counter->job);
         suiting = crd_suitings_next(&counter->matching, suiting + 1)) {
        const CrdCardSet cards =
            crd_board_group_cards(counter->walk.group, plan->facts->last, suiting);
        const int copies = crd_suit_symmetry_copies(&plan->symmetry, cards);
        for (int i = 0; copies > 0 && i < counter->n_visits; i++) {
            add_order(counter, &counter->visits[i], suiting, cards, copies, &board);
            if (board.length > 0 && (plan->order_matters || i + 1 == counter->n_visits)) {
                crd_event_seater_count(counter->seater, &board, slice);
                board.length = 0;
            }
        }
    }
}

static const CrdDealtBoard no_board = {.length = 1, .ways = {1}};

static void count_group(Counter *counter, int place, CrdBoardSlice slice)
{
    if (!counter->groups) {
        crd_event_seater_count(counter->seater, &no_board, slice);
        return;
    }
    visit_group(counter, place);
    if (counter->plan->is_of_board_alone)
        count_boards(counter);
    else
        count_seatings(counter, slice);
}

static void count_piece(int number, int thread, void *data)
{
    Count *count = data;
    if (!count->counters[thread])
        count->counters[thread] = counter_new(count->plan, count->job);
    Counter *counter = count->counters[thread];
    const CrdPiece piece = crd_piece(&count->pieces, number);
    for (int place = piece.first_group; place < piece.end_group; place++)
        count_group(counter, place, piece.slice);
    /* Doubles round, so only wide sums may depend on which thread took which piece. */
    if (count->plan->lineup->kind != CRD_COUNT_WHOLE)
        crd_cell_sums_spill(&counter->sums);
}

bool crd_count_cells(const CrdEventPlan *plan, CrdSum *cells, CrdJob *job)
{
    if (plan->lineup->has_no_deal)
        return true;
    Count count = {plan, job, .counters = {counter_new(plan, job)}};
    const GArray *groups = count.counters[0]->groups;
    count.pieces = crd_cut_into_pieces(groups ? (int)groups->len : 1, &plan->seating);
    const bool done = crd_parallel_run(count.pieces.n_pieces, count_piece, &count, job);
    for (int thread = 0; thread < CRD_MOST_THREADS; thread++) {
        Counter *counter = count.counters[thread];
        if (!counter)
            continue;
        crd_cell_sums_spill(&counter->sums);
        for (int cell = 0; cell < plan->facts->n_cells; cell++)
            cells[cell] += counter->sums.sums[cell];
        counter_free(counter);
    }
    for (int cell = 0; cell < plan->facts->n_cells; cell++)
        cells[cell] *= plan->scale;
    return done;
}

static bool search_group(Counter *counter, CrdVisitDeal visit, void *data)
{
    bool goes_on = true;
    for (int suiting = crd_suitings_next(&counter->matching, 0);
         goes_on && suiting < CRD_N_SUITINGS;
         suiting = crd_suitings_next(&counter->matching, suiting + 1)) {
        const CrdCardSet cards =
            crd_board_group_cards(counter->walk.group, counter->plan->facts->last, suiting);
        for (int i = 0; goes_on && i < counter->n_visits; i++) {
            CrdDealtBoard board = {0};
            if (add_order(counter, &counter->visits[i], suiting, cards, 1, &board))
                goes_on = crd_event_seater_search(counter->seater, &board, visit, data);
        }
    }
    return goes_on;
}

void crd_search_cells(const CrdEventPlan *plan, const bool *wanted, CrdVisitDeal visit, void *data,
                      CrdJob *job)
{
    if (plan->lineup->has_no_deal)
        return;
    Counter *counter = counter_new(plan, job);
    counter->sums.wanted = wanted;
    if (!counter->groups)
        crd_event_seater_search(counter->seater, &no_board, visit, data);
    /* The count of a group is far quicker than a search of it, and says whether one would find a
     * deal. */
    bool goes_on = counter->groups != NULL;
    for (guint place = 0; goes_on && place < counter->groups->len; place++) {
        counter->sums.found = false;
        count_group(counter, (int)place, (CrdBoardSlice){0, 1});
        goes_on = crd_job_continue(job, (double)place / counter->groups->len) &&
                  (!counter->sums.found || search_group(counter, visit, data));
    }
    counter_free(counter);
}
