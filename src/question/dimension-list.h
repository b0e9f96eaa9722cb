/* Dimensions in an order, and their names as text. */
#pragma once

#include "core/dimension.h"

typedef struct {
    int length;
    CrdDimension dimensions[CRD_N_DIMENSIONS];
} CrdDimensionList;

/* In the order of CrdDimension. */
CrdDimensionList crd_dimension_list_of(CrdDimensionSet set);
CrdDimensionSet crd_dimension_list_set(const CrdDimensionList *list);

bool crd_read_dimension(const char *text, CrdDimension *dimension, GError **error);
/* Names joined by commas, as --by takes them. */
bool crd_read_dimension_list(const char *text, CrdDimensionList *list, GError **error);
char *crd_write_dimension_list(const CrdDimensionList *list);
