/* Hands with their weights, for one range or for several, as columns or JSON give them. */
#pragma once

#include "notation/range-reading.h"

typedef struct {
    const char *group;  /* such as a position or an action; may be empty */
    const char *column; /* the heading of the weight; may be empty */
    CrdSlice hands;
    CrdSlice weight; /* empty for terms, which may have weights of their own */
} CrdTableCell;

typedef struct CrdRangeTable CrdRangeTable;

CrdRangeTable *crd_range_table_new(void);
void crd_range_table_free(CrdRangeTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRangeTable, crd_range_table_free)

/* The cells of one hand come together. Fails at the limit of cells. */
bool crd_range_table_add(CrdRangeTable *table, CrdTableCell cell, GError **error);

/* Reads the chosen range. */
bool crd_read_range_table(CrdRangeReading *reading, const CrdRangeTable *table);

/* Whether the heading is that of figures such as EV, which are no weights. */
bool crd_is_aside(CrdSlice heading);
/* Whether the text of such a column or member says which range a hand belongs to. */
bool crd_is_group_heading(CrdSlice heading);
bool crd_is_hand_heading(CrdSlice heading);
bool crd_names_action(CrdSlice text);

/* The start of a text, which is as much as counts of a heading, and a copy of that. */
CrdSlice crd_heading(CrdSlice text);
char *crd_heading_new(CrdSlice text);
