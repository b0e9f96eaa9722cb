/* What every chart of bars is made of: its rows, their labels, and the bar itself. */
#pragma once

#include "charts/canvas.h"

/* In a label, and in the small type beside it. */
enum { CRD_BAR_TEXT_SIZE = 13, CRD_BAR_SMALL_SIZE = 11, CRD_BAR_WORD_GAP = 4 };

/* A long chart runs in several lists side by side. */
typedef struct {
    int down;
    double width;
} CrdBarLists;

CrdBarLists crd_bar_lists(const CrdChart *chart, double width);
/* Gives each mark its row, and outlines the selected one. */
void crd_place_bar_rows(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                        CrdRect *rows);

/* Every bar in the program is drawn by this, from the start of its track. Returns its length. */
double crd_draw_bar(const CrdCanvas *canvas, CrdRect track, double fraction, double radius,
                    CrdColor color);
/* In place of the bars of a concealed mark. */
void crd_draw_empty_track(const CrdCanvas *canvas, CrdRect track);
void crd_draw_bar_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box);

/* With the gap before it; 0 for no text. */
double crd_spaced_width(const CrdCanvas *canvas, const char *text, double size);
/* The box in which small type sits on the baseline of the large. */
CrdRect crd_small_type_box(CrdRect box);
