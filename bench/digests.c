#include "bench.h"

/* Each bar has its own weight, so that a board in the wrong bar shows. */
double digest_histograms(const PlainHistograms *histograms)
{
    double sum = 0;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < CRD_MOST_VALUES; value++) {
            const CrdTally bar = histograms->bars[i][value];
            sum += (i * CRD_MOST_VALUES + value + 1) * (bar.all + 101 * bar.matching);
        }
    }
    return sum;
}

double digest_counts(const CrdBoardCounts *counts)
{
    PlainHistograms histograms = {0};
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < crd_dimension_info(i)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[i] = 1U << value;
            histograms.bars[i][value] = crd_board_counts_in(counts, &cell);
        }
    }
    return digest_histograms(&histograms);
}
