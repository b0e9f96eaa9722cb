#include "count/general/exact-cost.h"

#include "core/binomial.h"
#include "count/general/board-deals.h"
#include "count/general/class-walk.h"
#include "count/precision.h"
#include "count/random.h"

enum { N_CORES = 2, N_PROBES = 64, ENOUGH_GROUPS = 24, MOST_BOARDS_TO_PLAN = 1326 };

double crd_seconds_of_work(double nanoseconds)
{
    return nanoseconds * 1e-9 / N_CORES;
}

/* For a board, besides the seating. */
static double board_nanoseconds(const CrdLineup *lineup)
{
    const CrdBreakdown breakdown = lineup->question.breakdown;
    const double for_hand = breakdown == CRD_BREAKDOWN_OUTCOME ? 16 : 3;
    return (breakdown == CRD_BREAKDOWN_NONE ? 20 : 600) + for_hand * lineup->n_hands;
}

/* Knuth's estimate of a search: follow one random path, and multiply the choices along it. */
static double probe(const CrdLineup *lineup, const CrdSeatingPlan *plan, CrdRandom *random)
{
    CrdCard unseen[CRD_N_CARDS];
    int n_unseen = crd_cards_list(crd_scenario_unseen(&lineup->boards), unseen);
    CrdCardSet taken = 0;
    for (int i = 0; i < crd_lineup_cards_to_come(lineup); i++) {
        CrdCard *card = &unseen[crd_random_below(random, n_unseen)];
        taken |= crd_card_bit(*card);
        *card = unseen[--n_unseen];
    }

    double seatings = 1;
    double nanoseconds = 0;
    for (int level = 0; level < plan->n_narrow && seatings > 0; level++) {
        const CrdLineupSeat *seat = plan->narrow[level];
        CrdCardSet fitting[CRD_N_COMBOS + 1];
        int n_fitting = 0;
        for (int i = 0; i < seat->n_hands; i++) {
            fitting[n_fitting] = lineup->hands[seat->hands[i]].cards;
            n_fitting += !(fitting[n_fitting] & taken);
        }
        nanoseconds += seatings * (3 + 1.5 * seat->n_hands);
        seatings *= n_fitting;
        taken |= n_fitting > 0 ? fitting[crd_random_below(random, n_fitting)] : 0;
    }
    return nanoseconds + seatings * plan->nanoseconds;
}

double crd_plan_expected_nanoseconds(const CrdLineup *lineup, const CrdSeatingPlan *plan)
{
    CrdRandom random = crd_random_start(0, 0);
    double nanoseconds = 0;
    for (int i = 0; i < N_PROBES; i++)
        nanoseconds += probe(lineup, plan, &random) / N_PROBES;
    return nanoseconds;
}

/* From every so-manyth group, or from more if the filter leaves those few boards. */
static double expected_classes(CrdClassWalk *walk)
{
    static const int strides[] = {127, 11, 1};
    double n_classes = 0;
    int n_found = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(strides) && n_found < ENOUGH_GROUPS; i++) {
        n_classes = n_found = 0;
        for (int place = strides[i] / 2; place < (int)walk->groups->len; place += strides[i]) {
            n_found += crd_class_walk_visit(walk, place);
            n_classes += walk->n_classes * strides[i];
        }
    }
    return n_classes;
}

/* Where seats can be left out on some boards, one other board may cost more than all the rest. So
 * this looks at each, and gives up once they are too slow in any case. */
static double seconds_by_plans(const CrdLineup *lineup, CrdClassWalk *walk)
{
    CrdBoardCounter *counter = g_aligned_alloc0(1, sizeof *counter, _Alignof(CrdBoardCounter));
    crd_board_counter_init(counter, lineup, NULL);
    double seconds = counter->may_be_left_out ? 0 : CRD_AUTO_SECONDS;
    for (guint place = 0; place < walk->groups->len && seconds < CRD_AUTO_SECONDS; place++) {
        if (crd_class_walk_visit(walk, (int)place))
            crd_board_counter_start_group(counter, walk->runouts->group);
        for (int i = 0; i < walk->n_classes; i++) {
            crd_board_counter_plan(counter, walk->classes[i].cards);
            seconds += crd_seconds_of_work(2 * board_nanoseconds(lineup) +
                                           crd_plan_most_nanoseconds(&counter->plan));
        }
    }
    crd_board_counter_clear(counter);
    g_aligned_free(counter);
    return seconds;
}

double crd_exact_seconds(const CrdLineup *lineup, double enough)
{
    if (lineup->has_no_deal)
        return 0;
    const CrdSeatingPlan plan = crd_plan_seating(lineup, 0);
    const double nanoseconds =
        board_nanoseconds(lineup) + crd_plan_expected_nanoseconds(lineup, &plan);
    const double n_boards = (double)crd_binomial(
        crd_count_bits(crd_scenario_unseen(&lineup->boards)), crd_lineup_cards_to_come(lineup));
    if (!lineup->question.to || crd_seconds_of_work(n_boards * nanoseconds) < enough)
        return crd_seconds_of_work(n_boards * nanoseconds);

    g_autoptr(CrdClassWalk) walk = crd_class_walk_new(lineup);
    const double seconds = crd_seconds_of_work(expected_classes(walk) * nanoseconds + 3 * n_boards);
    if (seconds < enough || n_boards > MOST_BOARDS_TO_PLAN)
        return seconds;
    const double planned = seconds_by_plans(lineup, walk);
    return planned < CRD_AUTO_SECONDS ? MIN(planned, seconds) : seconds;
}
