/* A seat's name after a dot of its colour, as the slots and the chips draw it. */
#pragma once

#include "charts/canvas.h"

typedef struct {
    CrdSeat seat;
    const char *name;
    double size;
    bool bold;
    bool folded; /* a ring for the dot, and the name struck out */
} CrdSeatLabel;

double crd_seat_label_width(const CrdCanvas *canvas, const CrdSeatLabel *label);
/* From the start of the box. A name that is too long for it ends in an ellipsis. */
void crd_draw_seat_label(const CrdCanvas *canvas, const CrdSeatLabel *label, CrdRect box);
