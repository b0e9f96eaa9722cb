/* Figures by pointing: the user chooses a form, and then a mark or the headline.
 *
 * Signal: "picked", with a placeholder and the CrdMarkId that was pointed at, which has no chart
 * for the headline and is NULL for a formula. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_FIGURE_BAR (crd_figure_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdFigureBar, crd_figure_bar, CRD, FIGURE_BAR, CrdPart)
