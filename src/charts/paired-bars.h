/* With a second series, each row has the pinned share in grey over the present one in colour. */
#pragma once

#include "charts/canvas.h"

enum { CRD_FOLDED_PAIR = 26 }; /* the least height of a folded row */

/* A narrow row folds: the label and the difference stand over the bars and their figures. */
typedef struct {
    bool folded;
    double label;
    double before;
    double figure;
    double difference;
} CrdPairColumns;

CrdPairColumns crd_measure_pairs(const CrdCanvas *canvas, const CrdChart *chart, double width);
/* Returns its track. */
CrdRect crd_draw_paired_row(const CrdCanvas *canvas, const CrdMark *mark, CrdRect row,
                            const CrdPairColumns *columns, double longest);
