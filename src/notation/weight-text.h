/* Weights as decimal text, the same in every locale. A percentage moves the decimal point in the
 * text and is never multiplied, so a weight comes back from either scale bit for bit. */
#pragma once

#include "notation/range-reading.h"

typedef enum { CRD_AS_FRACTION, CRD_AS_PERCENTAGE } CrdScale;
typedef enum { CRD_POINT_ONLY, CRD_POINT_OR_COMMA } CrdDecimalMarks;

typedef struct {
    CrdSlice text;          /* with any exponent and percent sign */
    const char *digits_end; /* before them */
    int exponent;
    bool has_percent_sign;
} CrdNumber;

static inline bool crd_starts_number(const char *cursor)
{
    return g_ascii_isdigit(*cursor) || *cursor == '.';
}

/* Moves `*cursor` past an unsigned number and its percent sign, if there is one. */
bool crd_take_number(const char **cursor, CrdDecimalMarks marks, CrdNumber *number);

/* A percent sign overrules the scale. */
double crd_number_value(const CrdNumber *number, CrdScale scale);

/* Whether it is at most 1, give or take other programs' rounding. */
bool crd_number_is_weight(const CrdNumber *number, CrdScale scale);
bool crd_read_weight(CrdRangeReading *reading, const CrdNumber *number, CrdScale scale,
                     double *weight);
/* Fails if `number` is not 0, but gives a weight too small to count with. Stored text passes. */
bool crd_check_least_weight(const CrdRangeReading *reading, const CrdNumber *number, double weight);

/* For a number up to 1 where a percentage is due: shows how to write either reading. */
bool crd_fail_on_scale(const CrdRangeReading *reading, const CrdNumber *number);

/* The shortest decimal that reads back the same, without an exponent or a percent sign. */
void crd_append_weight(GString *text, double weight, CrdScale scale);
