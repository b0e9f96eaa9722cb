/* The layouts that a range comes in. Each `is` looks only as far as it must to know its own, so
 * that a damaged file gets that layout's message. */
#pragma once

#include "notation/range-reading.h"

/* A list of terms, with weights in any dialect. */
bool crd_read_terms(CrdRangeReading *reading);
/* Whether all is well up to `end`, with each term read for itself. */
bool crd_is_term_list(const char *text, const char *end);

bool crd_is_number_grid(const char *text);
bool crd_read_number_grid(CrdRangeReading *reading);

bool crd_is_name_grid(const char *text);
bool crd_read_name_grid(CrdRangeReading *reading);

/* A row for each hand, and a column for its weight or for each action. */
bool crd_is_hand_columns(const char *text);
bool crd_read_hand_columns(CrdRangeReading *reading);

bool crd_is_json_range(const char *text);
bool crd_read_json_range(CrdRangeReading *reading);

bool crd_is_solver_file(const char *text);
bool crd_read_solver_file(CrdRangeReading *reading);

bool crd_read_equilab_range(CrdRangeReading *reading);

/* The combo at that place of PioSolver's list. */
CrdCombo crd_pio_combo(int place);
bool crd_is_pio_numbers(const char *text);
bool crd_read_pio_numbers(CrdRangeReading *reading);

bool crd_is_monker_range(const char *text);
bool crd_read_monker_range(CrdRangeReading *reading);
