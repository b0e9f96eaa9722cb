#include "pages/boards/sample-share.h"

#include "pages/boards/boards-charts.h"

#include <math.h>

CrdCell crd_followed_cell(const CrdFollowedShare *share)
{
    CrdCell cell = {0};
    if (!share->of_matches)
        cell.values[share->dimension] = 1U << share->value;
    return cell;
}

static CrdFollowedShare with_exact(const CrdReport *report, CrdFollowedShare share)
{
    const CrdBoardCounts *population = crd_boards_population(report);
    const CrdCell cell = crd_followed_cell(&share);
    if (population->total.all > 0)
        share.exact =
            MIN(1, crd_board_counts_in(population, &cell).matching / population->total.all);
    return share;
}

/* The report may have no charts yet. */
static CrdSubject selected_subject(const CrdReport *report)
{
    const CrdMarkId *id = &report->view.layout.selected;
    g_autoptr(CrdChart) chart = crd_boards_chart_named(report, id->chart.text);
    const int index = chart ? crd_chart_find_mark(chart, id->key) : -1;
    return index < 0 ? (CrdSubject){0} : crd_chart_mark(chart, index)->subject;
}

CrdFollowedShare crd_followed_share(const CrdReport *report)
{
    const CrdView *view = &report->view;
    const CrdSubject selected = selected_subject(report);
    CrdFollowedShare share = {.of_matches = report->scenario.filter != NULL};
    if (share.of_matches)
        return with_exact(report, share);
    if (selected.kind == CRD_SUBJECT_BOARDS && selected.boards.in_histogram)
        return with_exact(report, (CrdFollowedShare){.dimension = selected.boards.dimension,
                                                     .value = selected.boards.value});

    share.dimension = crd_boards_options(view)->histograms
                          ? crd_lowest_bit(crd_boards_options(view)->histograms)
                          : CRD_DIM_PAIRING;
    CrdFollowedShare best = with_exact(report, share);
    for (share.value = 1; share.value < crd_dimension_info(share.dimension)->n_values;
         share.value++) {
        const CrdFollowedShare other = with_exact(report, share);
        if (other.exact > 0 &&
            (best.exact <= 0 || fabs(other.exact - 0.5) < fabs(best.exact - 0.5)))
            best = other;
    }
    return best;
}

char *crd_followed_name(const CrdFollowedShare *share)
{
    const CrdDimensionInfo *info = crd_dimension_info(share->dimension);
    return share->of_matches
               ? g_strdup("filter")
               : g_strdup_printf("%s = %s", info->name, info->values[share->value].name);
}

bool crd_sample_hides_exact(const CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    const bool revealed = concealment->answered && !concealment->on;
    return crd_boards_options(&report->view)->sample.hides_exact && !revealed;
}

bool crd_sample_draws_exact(const CrdReport *report)
{
    const CrdConcealment *concealment = &report->view.concealment;
    return crd_boards_population(report)->total.all > 0 && !crd_sample_hides_exact(report) &&
           (!concealment->on || concealment->headline_revealed);
}
