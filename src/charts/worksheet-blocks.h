/* The pieces of a worksheet that are never parted by the end of a page. */
#pragma once

#include "charts/canvas.h"
#include "teach/handout.h"

typedef enum {
    CRD_BLOCK_HEADING,
    CRD_BLOCK_PROBLEM,
    CRD_BLOCK_KEY_HEADING,
    CRD_BLOCK_KEY, /* the answers to one sheet */
} CrdBlockKind;

typedef struct {
    CrdBlockKind kind;
    guint sheet;
    guint index; /* of a problem */
    double size; /* of its type */
    double room; /* to work in, if it is a question without its answer */
} CrdBlock;

/* From the top of the box, in points. Returns the height that it took. */
double crd_block_draw(const CrdCanvas *canvas, const CrdHandout *handout, const CrdBlock *block,
                      CrdRect box);
