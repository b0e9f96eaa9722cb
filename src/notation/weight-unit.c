#include "notation/weight-unit.h"

#include <glib/gi18n.h>

/* The numbers that have no percent sign. */
typedef struct {
    bool any_sign;
    int n_small; /* above 0, up to 1 */
    int n_ones;
    int n_large;
    int n_hundreds; /* or nearly */
    int n_full;     /* as many as the hand has combos */
    int n_overfull;
    const CrdNumber *small; /* the first of each */
    const CrdNumber *large;
    const CrdNumber *full;
} Census;

bool crd_names_combos(CrdSlice heading)
{
    return crd_slice_has_word(heading,
                              "combos combo combinations count kombos kombinationen combinaciones");
}

static int size_of(const CrdWeightCell *cell)
{
    CrdCombo combos[CRD_N_COMBOS];
    return crd_hands_list(&cell->hands, combos);
}

static void count(Census *census, const CrdWeightCell *cell)
{
    const CrdNumber *number = &cell->number;
    const double value = crd_number_value(number, CRD_AS_FRACTION);
    census->any_sign |= number->has_percent_sign;
    if (number->has_percent_sign || value == 0)
        return;
    if (crd_number_is_weight(number, CRD_AS_FRACTION)) {
        census->small = census->n_small++ ? census->small : number;
        census->n_ones += value >= 1;
        return;
    }
    const int size = size_of(cell);
    census->large = census->n_large++ ? census->large : number;
    census->n_hundreds += value >= 95;
    census->n_overfull += value > size;
    if (value == size)
        census->full = census->n_full++ ? census->full : number;
}

/* Percentages have more 100s than 1s, and few cells under 1. */
static bool mixes_scales(const Census *census)
{
    return (census->n_ones > census->n_hundreds && 4 * census->n_ones >= census->n_large) ||
           (census->n_small > census->n_hundreds && census->n_small >= census->n_large);
}

static bool settle_large(CrdRangeReading *reading, const Census *census, CrdUnit *unit)
{
    const CrdSlice large = census->large->text;
    const bool could_count =
        census->n_overfull == 0 && !census->any_sign && *unit != CRD_UNIT_MAYBE_PERCENT;
    if (could_count && *unit == CRD_UNIT_MAYBE_COMBOS) {
        *unit = CRD_UNIT_COMBOS;
        return true;
    }
    if (could_count && census->full && census->n_full >= census->n_ones) {
        crd_reading_doubt(reading, CRD_DOUBT_COMBOS, census->full->text);
        *unit = CRD_UNIT_COMBOS;
        return true;
    }
    if (could_count)
        return crd_reading_fail(reading, large,
                                _("“%s” could be a percentage or a number of combos. Add percent "
                                  "signs, or the heading “Combos”"));
    if (mixes_scales(census) && crd_number_is_weight(census->large, CRD_AS_PERCENTAGE))
        return crd_reading_fail(reading, large,
                                _("“%s” looks like a percentage, but other cells look like "
                                  "fractions of 1. Give each percentage its sign, as in 50%%"));
    if (*unit != CRD_UNIT_MAYBE_PERCENT)
        crd_reading_doubt(reading, CRD_DOUBT_PERCENTAGES, large);
    *unit = CRD_UNIT_PERCENT;
    return true;
}

static bool settle_unit(CrdRangeReading *reading, const GArray *cells, CrdUnit *unit)
{
    Census census = {0};
    for (guint i = 0; i < cells->len; i++)
        count(&census, &g_array_index(cells, CrdWeightCell, i));
    if (census.large)
        return settle_large(reading, &census, unit);
    if (census.small && *unit == CRD_UNIT_MAYBE_PERCENT)
        return crd_fail_on_scale(reading, census.small);
    if (census.small && census.any_sign)
        crd_reading_doubt(reading, CRD_DOUBT_FRACTIONS, census.small->text);
    return true;
}

static bool read_cell(CrdRangeReading *reading, const CrdWeightCell *cell, CrdUnit unit,
                      double *weight)
{
    if (unit != CRD_UNIT_COMBOS || cell->number.has_percent_sign)
        return crd_read_weight(reading, &cell->number,
                               unit == CRD_UNIT_PERCENT ? CRD_AS_PERCENTAGE : CRD_AS_FRACTION,
                               weight);
    *weight = crd_number_value(&cell->number, CRD_AS_FRACTION) / size_of(cell);
    if (!crd_check_least_weight(reading, &cell->number, *weight))
        return false;
    return *weight <= 1 ||
           crd_reading_fail(reading, cell->number.text, _("“%s” is more combos than its hand has"));
}

bool crd_read_weight_cells(CrdRangeReading *reading, const GArray *cells, CrdUnit unit)
{
    if (unit != CRD_UNIT_PERCENT && unit != CRD_UNIT_COMBOS && !settle_unit(reading, cells, &unit))
        return false;
    for (guint i = 0; i < cells->len; i++) {
        const CrdWeightCell *cell = &g_array_index(cells, CrdWeightCell, i);
        double weight = 0;
        if (!read_cell(reading, cell, unit, &weight))
            return false;
        if (!cell->name.start)
            crd_reading_set(reading, &cell->hands, weight);
        else
            crd_reading_set_named(reading, &cell->hands, weight, cell->name);
    }
    return true;
}
