#include "pages/hits/hit-shares.h"

#include "explain/whole-deals-working.h"

static const CrdHitBars every_bar = ~(CrdHitBars)0;
/* Below this, the doubles by combo are the exact counts. */
static const CrdSum first_skipping = 0x1p53;

const CrdDealsByOutcome *crd_whole_hits(const CrdReport *report, const CrdHitCounts *counts)
{
    const CrdHitsPageCounts *page = crd_hits_counts(report);
    if (counts == page->now)
        return page->whole_now;
    return counts == page->later ? page->whole_later : NULL;
}

bool crd_hits_have_estimates(const CrdReport *report)
{
    const CrdHitsPageCounts *page = crd_hits_counts(report);
    bool found = (page->whole_now && page->whole_now->provenance.kind == CRD_COUNT_ESTIMATE) ||
                 (page->whole_later && page->whole_later->provenance.kind == CRD_COUNT_ESTIMATE);
    for (int value = 0; page->by_board && value < CRD_MOST_VALUES; value++)
        found = found || page->by_board->by_value[value].kind == CRD_COUNT_ESTIMATE;
    return found;
}

static CrdSum sum_whole(const CrdDealsByOutcome *whole, CrdHitBars bars)
{
    CrdSum sum = 0;
    for (int i = 0; i < whole->n_outcomes; i++) {
        if (crd_hit_bars_pass(bars, whole->outcomes[i]))
            sum += whole->by_outcome[i];
    }
    return sum;
}

/* `by_outcome` has a number for each of the outcomes of `whole`. */
static double sum_part(const CrdDealsByOutcome *whole, const double *by_outcome, CrdHitBars bars)
{
    double sum = 0;
    for (int i = 0; i < whole->n_outcomes; i++)
        sum += by_outcome[i] > 0 && crd_hit_bars_pass(bars, whole->outcomes[i]) ? by_outcome[i] : 0;
    return sum;
}

static const double *outcomes_of(const CrdDealsByOutcome *whole, CrdCombo combo)
{
    return &whole->by_combo[(size_t)combo * whole->n_outcomes];
}

static CrdStreet last_street(const CrdReport *report, const CrdDealsByOutcome *whole)
{
    const CrdHitsPageCounts *page = crd_hits_counts(report);
    return whole == page->whole_later ? page->options.to : report->scenario.street;
}

CrdDealsCounted crd_whole_hits_counted(const CrdReport *report, const CrdDealsByOutcome *whole)
{
    return (CrdDealsCounted){whole->provenance, sum_whole(whole, every_bar),
                             crd_report_seats_dealt(report), (int)last_street(report, whole)};
}

CrdHitPopulation crd_hit_population(const CrdReport *report, const CrdHitCounts *counts)
{
    const CrdDealsByOutcome *whole = crd_whole_hits(report, counts);
    return (CrdHitPopulation){counts, whole,
                              .whole_total = whole ? sum_whole(whole, every_bar) : 0};
}

CrdHitPopulation crd_hit_population_of_type(const CrdReport *report, const CrdHitCounts *counts,
                                            CrdType type)
{
    CrdHitPopulation population = crd_hit_population(report, counts);
    const CrdDealsByOutcome *whole = population.whole;
    const int n_outcomes = whole ? whole->n_outcomes : counts->n_outcomes;
    population.of_type = g_new0(double, n_outcomes + 1);
    const CrdTypeCombos combos = crd_type_combos(type);
    for (int i = 0; i < combos.length; i++) {
        const double *deals = whole ? outcomes_of(whole, combos.combos[i])
                                    : crd_hits_of_combo(counts, combos.combos[i]);
        for (int outcome = 0; outcome < n_outcomes; outcome++) {
            population.of_type[outcome] += deals[outcome];
            population.type_total += deals[outcome];
        }
    }
    return population;
}

void crd_hit_population_clear(CrdHitPopulation *population)
{
    g_free(population->of_type);
}

CrdShare crd_hit_share(const CrdHitPopulation *population, CrdHitBars bars, GStringChunk *store)
{
    const CrdHitCounts *counts = population->counts;
    const CrdDealsByOutcome *whole = population->whole;
    if (!whole && population->of_type)
        return crd_share(crd_hits_sum(counts, population->of_type, bars), population->type_total);
    if (!whole)
        return crd_share(crd_hits_sum(counts, counts->by_outcome, bars), counts->total);

    const CrdCountKind kind = whole->provenance.kind;
    if (!population->of_type)
        return crd_sum_share(sum_whole(whole, bars), population->whole_total, kind, store);
    const bool rounded = kind == CRD_COUNT_WHOLE && population->whole_total >= first_skipping;
    return crd_sum_share(sum_part(whole, population->of_type, bars), population->type_total,
                         rounded ? CRD_COUNT_WEIGHTED : kind, store);
}

CrdShare crd_hit_share_to_show(const CrdHitPopulation *population, CrdHitBars bars,
                               GStringChunk *store)
{
    const CrdShare share = crd_hit_share(population, bars, store);
    if (share.part.kind != CRD_COUNT_ESTIMATE)
        return share;
    const CrdHitCounts *counts = population->counts;
    bool some = false;
    bool all = true;
    for (int i = 0; i < counts->n_outcomes; i++) {
        const bool passes = crd_hit_bars_pass(bars, counts->outcomes[i]);
        some = some || (passes && counts->by_outcome[i] > 0);
        all = all && (passes || counts->by_outcome[i] <= 0);
    }
    return some && !all ? share : crd_share(some ? counts->total : 0, counts->total);
}

bool crd_hit_set_can_happen(const CrdReport *report, CrdHitSet set)
{
    const CrdDealsByOutcome *whole = crd_whole_hits(report, set.counts);
    return whole && whole->provenance.kind != CRD_COUNT_ESTIMATE ? sum_whole(whole, set.bars) > 0
                                                                 : crd_hit_set_deals(set) > 0;
}

CrdWorking *crd_whole_hits_working(const CrdReport *report, CrdHitSet set, const char *subject)
{
    const CrdDealsByOutcome *whole = crd_whole_hits(report, set.counts);
    const CrdDealsQuestion question = {.subject = subject,
                                       .scenario = &report->scenario,
                                       .seats = crd_report_seats_dealt(report),
                                       .streets = 1U << report->scenario.street |
                                                  1U << last_street(report, whole),
                                       .provenance = whole->provenance,
                                       .seed = report->view.question.precision.seed,
                                       .total = sum_whole(whole, every_bar)};
    if (whole->provenance.kind == CRD_COUNT_ESTIMATE || question.total >= first_skipping)
        return crd_deals_total_working(&question, sum_whole(whole, set.bars));
    g_autofree CrdSum *by_combo = g_new(CrdSum, CRD_N_COMBOS);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        by_combo[combo] = sum_part(whole, outcomes_of(whole, combo), set.bars);
    return crd_deals_by_combo_working(&question, by_combo);
}
