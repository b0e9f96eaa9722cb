/* A type's cell with a dot for each combo, placed by its two suits. */
#pragma once

#include "charts/compared-cells.h"

/* `compared` is NULL in a plain chart. */
void crd_draw_dots_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                        const CrdCellSetting *compared);
