/* Fits the seats' chips into as few rows as their names allow, and draws them. */
#pragma once

#include "charts/canvas.h"

typedef struct {
    char title[sizeof((CrdPlayer){0}).name];
    CrdCardSet cards;
    bool folded;
} CrdChip;

typedef struct {
    int length;
    CrdChip each[CRD_MAX_SEATS];
    CrdSeat in_view;
    CrdSeat in_slots; /* whose cards its chip need not show */
} CrdChips;

typedef enum {
    CRD_CHIPS_ROOMY,
    CRD_CHIPS_TIGHT,    /* only the seat in view has the arrow of its menu */
    CRD_CHIPS_NUMBERED, /* and only it has a long name */
} CrdChipStyle;

/* What is not shown has an empty place. */
typedef struct {
    CrdChipStyle style;
    double zoom;
    CrdRect chips[CRD_MAX_SEATS];
    CrdRect arrows[CRD_MAX_SEATS]; /* the end of each chip */
    CrdRect plus;
    CrdRect trailer;
    int n_rows;
} CrdChipLayout;

typedef struct {
    double width;
    double trailer_width;
    double trailer_wish; /* it grows to this where its row has room to spare */
    double zoom;         /* of text */
} CrdChipRoom;

CrdChipLayout crd_lay_out_chips(const CrdCanvas *canvas, const CrdChips *chips, CrdChipRoom room);
void crd_draw_chips(const CrdCanvas *canvas, const CrdChips *chips, const CrdChipLayout *layout);
