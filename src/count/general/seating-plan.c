#include "count/general/seating-plan.h"

/* The model of the cost, as measured on one core of the machine in docs/performance.md. */
static double wide_nanoseconds(const CrdLineup *lineup, const CrdSeatingPlan *plan, int n_hands)
{
    if (plan->n_wide == 0)
        return 4;
    static const double among_three[] = {
        [CRD_UNITS_SMALL] = 24, [CRD_UNITS_MILLIONTHS] = 70, [CRD_UNITS_LARGE] = 200};
    g_assert(plan->units < CRD_UNITS_FRACTIONAL);
    const double at_showdown = plan->n_wide == 2 ? 10 : among_three[plan->units];
    return 300 + n_hands * at_showdown * (lineup->question.showdown ? 1 : 0.33);
}

static CrdSeatingPlan plan_with(const CrdLineup *lineup, CrdSeatSet left_out, int n_wide)
{
    CrdSeatSet wide = 0;
    for (int i = lineup->n_seats - 1; i >= 0 && crd_count_bits(wide) < n_wide; i--) {
        if (lineup->seats[i].kind != CRD_UNITS_FRACTIONAL)
            wide |= lineup->seats[i].bit & ~left_out;
    }
    if (crd_count_bits(wide) < n_wide)
        wide = 0;

    int n_wide_hands = 0;
    CrdSeatingPlan plan = {.n_wide = (wide & lineup->question.in_view) != 0};
    for (const CrdLineupSeat *seat = lineup->seats; seat < lineup->seats + lineup->n_seats;
         seat++) {
        if (seat->bit & wide) {
            plan.wide[seat->bit == lineup->question.in_view ? 0 : plan.n_wide++] = seat;
            n_wide_hands += seat->n_hands;
            plan.units = MAX(plan.units, seat->kind);
        } else if (!(seat->bit & left_out)) {
            plan.narrow[plan.n_narrow++] = seat;
        }
    }
    plan.nanoseconds = wide_nanoseconds(lineup, &plan, n_wide_hands);
    return plan;
}

double crd_plan_most_nanoseconds(const CrdSeatingPlan *plan)
{
    double nanoseconds = plan->nanoseconds;
    for (int i = 0; i < plan->n_narrow; i++)
        nanoseconds *= plan->narrow[i]->n_hands;
    return nanoseconds;
}

CrdSeatingPlan crd_plan_seating(const CrdLineup *lineup, CrdSeatSet left_out)
{
    CrdSeatingPlan best = plan_with(lineup, left_out, 0);
    for (int n_wide = 2; n_wide <= CRD_MOST_WIDE_SEATS; n_wide++) {
        const CrdSeatingPlan plan = plan_with(lineup, left_out, n_wide);
        if (crd_plan_most_nanoseconds(&plan) < crd_plan_most_nanoseconds(&best))
            best = plan;
    }
    return best;
}
