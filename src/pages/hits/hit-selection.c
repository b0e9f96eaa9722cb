#include "pages/hits/hit-selection.h"

#include <math.h>

const CrdHitCounts *crd_report_hits(const CrdReport *report, bool later)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    return later && counts->later ? counts->later : counts->now;
}

const CrdReport *crd_hits_owner(const CrdReport *report, const CrdSubject *bar)
{
    const CrdReport *beside = crd_hits_counts(report)->beside;
    return beside && bar->kind == CRD_SUBJECT_HITS && bar->hits.beside ? beside : report;
}

CrdHitSet crd_hits_beside(const CrdReport *report, CrdHitSet set)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    return (CrdHitSet){crd_report_hits(counts->beside, set.counts == counts->later), set.bars};
}

bool crd_hits_lead_later(const CrdReport *report)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    return counts->later && (!counts->options.chosen || counts->options.chosen_later);
}

CrdHitSet crd_hits_selected(const CrdReport *report)
{
    return (CrdHitSet){crd_report_hits(report, crd_hits_counts(report)->options.chosen_later),
                       crd_hits_counts(report)->options.chosen};
}

CrdHitSet crd_hits_of_subject(const CrdReport *report, const CrdSubject *subject)
{
    if (subject->kind != CRD_SUBJECT_HITS)
        return (CrdHitSet){0};
    return (CrdHitSet){crd_report_hits(report, subject->hits.later),
                       (CrdHitBars)1 << subject->hits.bar};
}

double crd_hit_set_deals(CrdHitSet set)
{
    return crd_hits_sum(set.counts, set.counts->by_outcome, set.bars);
}

double crd_hits_type_deals(const CrdHitCounts *counts, CrdType type)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    double deals = 0;
    for (int i = 0; i < combos.length; i++)
        deals += crd_hits_sum(counts, crd_hits_of_combo(counts, combos.combos[i]), ~(CrdHitBars)0);
    return deals;
}

bool crd_has_one_board(const CrdScenario *scenario)
{
    return crd_count_bits(scenario->board.cards) == (int)scenario->street;
}

double crd_hits_combos(const CrdReport *report, const CrdHitCounts *counts, double deals)
{
    if (deals <= 0)
        return 0;
    const double runouts = round(counts->total / crd_hits_counts(report)->now->total);
    return deals / (crd_hits_counts(report)->boards->total.matching * runouts);
}

/* Sets the share of each combo that has deals in the set's counts. */
static void find_shares(CrdHitSet set, double shares[static CRD_N_COMBOS])
{
    double all[CRD_N_COMBOS];
    double passing[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, ~(CrdHitBars)0, all);
    crd_hits_sum_by_combo(set.counts, set.bars, passing);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        shares[combo] = all[combo] > 0 ? passing[combo] / all[combo] : shares[combo];
}

/* A combo in no deal, as when it holds a board card, follows the others of its type where they
 * agree: "QQ" reads better than three combos. */
static void complete_type(CrdTypeCombos type, double shares[static CRD_N_COMBOS])
{
    double least = NAN;
    double most = NAN;
    for (int i = 0; i < type.length; i++) {
        least = fmin(least, shares[type.combos[i]]);
        most = fmax(most, shares[type.combos[i]]);
    }
    for (int i = 0; i < type.length; i++) {
        if (isnan(shares[type.combos[i]]))
            shares[type.combos[i]] = least == most ? most : 0;
    }
}

/* Keeps the range's text readable. */
static double to_six_digits(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.6g", number), NULL);
}

bool crd_hits_narrow(const CrdReport *report, CrdRange *range)
{
    const CrdHitSet selected = crd_hits_selected(report);
    double shares[CRD_N_COMBOS];
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        shares[combo] = NAN;
    if (crd_hits_counts(report)->written)
        find_shares((CrdHitSet){crd_hits_counts(report)->written, selected.bars}, shares);
    find_shares(selected, shares);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        shares[combo] = to_six_digits(shares[combo]);
    for (int type = 0; type < CRD_N_TYPES; type++)
        complete_type(crd_type_combos(type), shares);

    const CrdWrittenRange *written =
        crd_range_as_written(report->scenario.players[report->view.question.player].range);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const double weight = written ? written->range.weights[combo] : 1;
        range->weights[combo] = shares[combo] < 1 ? to_six_digits(weight * shares[combo]) : weight;
    }
    return crd_hit_set_deals(selected) > 0;
}

/* Bars of two streets have no union. */
static CrdHitsOptions *choose_street(CrdView *view, const CrdSubject *bar)
{
    g_assert(bar->kind == CRD_SUBJECT_HITS);
    CrdHitsOptions *hits = crd_hits_edit(view);
    if (hits->chosen_later != bar->hits.later)
        hits->chosen = 0;
    hits->chosen_later = bar->hits.later;
    return hits;
}

bool crd_hits_press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                    const CrdSubject *subject)
{
    if (subject->kind != CRD_SUBJECT_HITS)
        return false;
    /* A bar and its details would overlap. */
    CrdHitsOptions *hits = choose_street(view, subject);
    const CrdHitBars bit = (CrdHitBars)1 << subject->hits.bar;
    const CrdHitBars family = crd_hit_bar_family(subject->hits.bar);
    const CrdHitBars main_bar = (CrdHitBars)1 << crd_lowest_bit(family);
    hits->chosen = (hits->chosen ^ bit) & ~(bit == main_bar ? family & ~bit : main_bar);
    return true;
}

void crd_hits_select_and_better(CrdView *view, CrdDeck deck, const CrdSubject *bar)
{
    choose_street(view, bar)->chosen |= crd_hit_bars_or_better(bar->hits.bar, deck);
}
