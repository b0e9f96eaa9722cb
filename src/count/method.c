#include "count/method.h"

#include "count/estimate/deals-estimate.h"
#include "count/general/exact-cost.h"
#include "count/general/exact-count.h"
#include "count/general/seat-clash.h"

static const double usual_estimate_seconds = 0.2;

typedef struct {
    CrdProvenance *answer;
    GDestroyNotify unref;
    CrdPrecision precision;
    int held_to_margin;
} Kept;

typedef struct {
    const CrdInquiry *inquiry;
    CrdLineup *lineup; /* made when it is first needed, since a fast method needs none */
    bool is_fast;
    double seconds;
} Choice;

static void kept_free(Kept *kept)
{
    kept->unref(kept->answer);
    g_free(kept);
}

/* Each seat has a name of its own, so that going back to one counts nothing again. Free the name.
 */
static CrdMemoKey key_of(const CrdInquiry *inquiry)
{
    const CrdDealQuestion *question = &inquiry->question;
    return (CrdMemoKey){g_strdup_printf("%s of %u", inquiry->counting->name, question->in_view),
                        question->scenario,
                        inquiry->variant ^ (question->breakdown * (CRD_RIVER + 1) + question->to)};
}

/* An exact answer serves any precision, unless an estimate is asked for. */
static CrdProvenance *recall(const CrdInquiry *inquiry)
{
    const CrdCounting *counting = inquiry->counting;
    if (!counting->memo)
        return NULL;
    const CrdMemoKey key = key_of(inquiry);
    const Kept *kept = crd_memo_find(counting->memo, key);
    g_free((char *)key.name);
    if (!kept)
        return NULL;
    const bool is_exact =
        kept->answer->kind != CRD_COUNT_ESTIMATE && kept->answer->verdict == CRD_VERDICT_ANSWERED;
    /* While an exact count is awaited, a hurried job has nothing better than the last estimate. */
    if (!is_exact && kept->answer->verdict == CRD_VERDICT_ANSWERED && counting->job &&
        counting->job->hurried && counting->precision.method == CRD_METHOD_EXACT) {
        counting->job->provisional = true;
        return kept->answer;
    }
    const bool serves = is_exact ? counting->precision.method != CRD_METHOD_ESTIMATE
                                 : crd_precision_equal(kept->precision, counting->precision) &&
                                       kept->held_to_margin == inquiry->held_to_margin;
    return serves ? kept->answer : NULL;
}

static void keep(const CrdInquiry *inquiry, CrdProvenance *answer)
{
    const CrdCounting *counting = inquiry->counting;
    const Kept kept = {g_atomic_rc_box_acquire(answer), inquiry->kind->unref, counting->precision,
                       inquiry->held_to_margin};
    const CrdMemoKey key = key_of(inquiry);
    crd_memo_keep(counting->memo, key, g_memdup2(&kept, sizeof kept), (GDestroyNotify)kept_free);
    g_free((char *)key.name);
}

static const CrdLineup *lineup_of(Choice *choice)
{
    if (!choice->lineup)
        choice->lineup = crd_lineup_new(&choice->inquiry->question);
    return choice->lineup;
}

/* `enough` is the time below which its size does not matter. */
static Choice weigh_up(const CrdInquiry *inquiry, double enough)
{
    Choice choice = {inquiry, .seconds = inquiry->kind->fast_seconds
                                             ? inquiry->kind->fast_seconds(inquiry)
                                             : -1};
    choice.is_fast = choice.seconds >= 0;
    if (!choice.is_fast)
        choice.seconds = crd_exact_seconds(lineup_of(&choice), enough);
    return choice;
}

static bool ends_exact(const Choice *choice)
{
    const CrdMethod method = choice->inquiry->counting->precision.method;
    return method == CRD_METHOD_EXACT ||
           (method == CRD_METHOD_AUTO && choice->seconds <= CRD_AUTO_SECONDS);
}

static CrdProvenance *without_deals(const CrdInquiry *inquiry, CrdVerdict verdict)
{
    CrdProvenance *answer = inquiry->kind->from_sums(inquiry, NULL, CRD_COUNT_WHOLE);
    answer->verdict = verdict;
    return answer;
}

static CrdProvenance *count_exactly(Choice *choice)
{
    const CrdInquiry *inquiry = choice->inquiry;
    if (choice->is_fast)
        return inquiry->kind->count_fast(inquiry);
    g_autoptr(CrdDealSums) sums = crd_count_exactly(lineup_of(choice), inquiry->counting->job);
    return sums ? inquiry->kind->from_sums(inquiry, sums, choice->lineup->kind) : NULL;
}

static CrdProvenance *estimate(Choice *choice, bool hurried)
{
    const CrdInquiry *inquiry = choice->inquiry;
    CrdEstimateRun run = {inquiry->counting->precision, hurried, .job = inquiry->counting->job};
    g_autoptr(CrdDealer) dealer = crd_dealer_new(lineup_of(choice), run.job);
    if (!dealer)
        return NULL;
    if (dealer->tickets && dealer->n_tickets == 0)
        return without_deals(inquiry, CRD_VERDICT_ANSWERED);

    CrdProvenance *answer = NULL;
    if (inquiry->kind->estimate) {
        answer = inquiry->kind->estimate(inquiry, dealer, &run);
    } else {
        g_autoptr(CrdDealSums) sums = crd_estimate_deals(dealer, &run);
        answer = sums ? inquiry->kind->from_sums(inquiry, sums, CRD_COUNT_ESTIMATE) : NULL;
    }
    if (answer) {
        *answer = run.provenance;
        answer->provisional |= hurried && ends_exact(choice);
    }
    return answer;
}

static CrdProvenance *answer_by(Choice *choice)
{
    const CrdInquiry *inquiry = choice->inquiry;
    const CrdJob *job = inquiry->counting->job;
    const bool hurried = job && job->hurried;
    if (ends_exact(choice) && choice->seconds <= CRD_QUICK_SECONDS)
        return count_exactly(choice);
    if (lineup_of(choice)->has_no_deal ||
        crd_find_seat_clash(inquiry->question.scenario, inquiry->question.seats).is_certain)
        return without_deals(inquiry, CRD_VERDICT_ANSWERED);
    if (ends_exact(choice) && choice->seconds > CRD_MOST_EXACT_SECONDS)
        return without_deals(inquiry, CRD_VERDICT_TOO_LONG);

    if (hurried) {
        CrdProvenance *first = estimate(choice, true);
        /* That a short run found too few deals is nothing to show. */
        if (!first || first->verdict == CRD_VERDICT_ANSWERED)
            return first;
        inquiry->kind->unref(first);
    }
    return ends_exact(choice) ? count_exactly(choice) : estimate(choice, false);
}

CrdProvenance *crd_inquiry_answer(const CrdInquiry *inquiry)
{
    CrdProvenance *answer = recall(inquiry);
    if (answer)
        return g_atomic_rc_box_acquire(answer);

    Choice choice = weigh_up(inquiry, CRD_QUICK_SECONDS);
    answer = answer_by(&choice);
    g_free(choice.lineup);
    if (!answer)
        return NULL;
    answer->exact_seconds = choice.seconds;
    if (answer->provisional)
        inquiry->counting->job->provisional = true;
    else if (inquiry->counting->memo)
        keep(inquiry, answer);
    return answer;
}

double crd_inquiry_seconds(const CrdInquiry *inquiry)
{
    if (recall(inquiry))
        return 0;
    const Choice choice = weigh_up(inquiry, CRD_QUICK_SECONDS / 10);
    g_free(choice.lineup);
    return ends_exact(&choice) ? choice.seconds : usual_estimate_seconds;
}
