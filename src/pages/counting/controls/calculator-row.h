/* The calculator: an entry that is evaluated as it is typed, and its result. */
#pragma once

#include <adwaita.h>

#define CRD_TYPE_CALCULATOR_ROW (crd_calculator_row_get_type())
G_DECLARE_FINAL_TYPE(CrdCalculatorRow, crd_calculator_row, CRD, CALCULATOR_ROW, AdwBin)
