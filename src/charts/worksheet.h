/* A handout on pages: for a PDF, a printer or a preview. */
#pragma once

#include "teach/handout.h"

#include <cairo.h>

/* In points. */
typedef struct {
    int width;
    int height;
} CrdPaper;

#define CRD_PAPER_A4 ((CrdPaper){595, 842})
#define CRD_PAPER_LETTER ((CrdPaper){612, 792})

/* "a4" or "letter" */
bool crd_read_paper(const char *text, CrdPaper *paper, GError **error);

typedef struct CrdWorksheet CrdWorksheet;

CrdWorksheet *crd_worksheet_new(CrdHandout *handout, CrdPaper paper);
void crd_worksheet_free(CrdWorksheet *worksheet);

int crd_worksheet_n_pages(const CrdWorksheet *worksheet);
/* In points, from the corner of the paper. Pages count from 0. */
void crd_worksheet_draw(const CrdWorksheet *worksheet, int page, cairo_t *cr);

GBytes *crd_worksheet_pdf(CrdHandout *handout, CrdPaper paper, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdWorksheet, crd_worksheet_free)
