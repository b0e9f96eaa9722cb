/* Rows of figures under fixed column names: what CSV, JSON and the terminal show. */
#pragma once

#include "count/count.h"

typedef enum { CRD_COLUMN_KEY, CRD_COLUMN_COUNT, CRD_COLUMN_SHARE, CRD_COLUMN_TEXT } CrdColumnKind;

typedef enum { CRD_SIDE_PRESENT, CRD_SIDE_PINNED, CRD_SIDE_DIFFERENCE } CrdColumnSide;

typedef struct {
    const char *name;
    CrdColumnKind kind;
    CrdColumnSide side;
    int subject; /* unless it is present: the column that it is compared with */
} CrdColumn;

typedef union {
    const char *text;
    CrdCount number; /* of a share, its quotient */
} CrdField;

typedef struct {
    GArray *columns; /* of CrdColumn */
    GArray *fields;  /* of CrdField, row after row */
    GStringChunk *strings;
    int bar_column;          /* the one that the terminal draws as bars; 0 for none */
    int lead_column;         /* the share that the terminal compares; 0 for the first */
    bool shares_within_rows; /* so a row that it lacks has no share, rather than a share of 0 */
} CrdTable;

CrdTable *crd_table_new(void);
void crd_table_free(CrdTable *table);

/* The names must outlive the table. */
#define CRD_TABLE_ADD_COLUMNS(table, kind, ...)                                                    \
    crd_table_add_columns(table, kind, (const char *const[]){__VA_ARGS__, NULL})
void crd_table_add_columns(CrdTable *table, CrdColumnKind kind, const char *const *names);
void crd_table_add_bar_column(CrdTable *table, const char *name, CrdColumnKind kind);

/* These add a last column to a table that is full, from one field or text for each row. */
void crd_table_append_column(CrdTable *table, const char *name, CrdColumnKind kind,
                             const CrdField *fields);
void crd_table_append_texts(CrdTable *table, const char *name, const GPtrArray *texts);

/* Every table of deals has this column, after the released ones: the half-width of the 95% interval
 * of a row's share, or 0. A comparison keeps it and the columns after it last. */
#define CRD_MARGIN "margin"
/* Adds it to a table that is full, as the widest margin among the columns that are named. */
#define CRD_TABLE_APPEND_MARGIN(table, ...)                                                        \
    crd_table_append_margin(table, (const char *const[]){__VA_ARGS__, NULL})
void crd_table_append_margin(CrdTable *table, const char *const *shares);

static inline bool crd_column_holds_text(const CrdColumn *column)
{
    return column->kind == CRD_COLUMN_KEY || column->kind == CRD_COLUMN_TEXT;
}

/* Each fills the next field. */
void crd_table_add_text(CrdTable *table, const char *text);
void crd_table_add_count(CrdTable *table, CrdCount count);
void crd_table_add_share(CrdTable *table, CrdShare share);

void crd_table_set_share(CrdTable *table, int row, int column, CrdShare share);

int crd_table_n_columns(const CrdTable *table);
int crd_table_n_rows(const CrdTable *table);
const CrdColumn *crd_table_column(const CrdTable *table, int column);
/* −1 if it has none of that name. */
int crd_table_find_column(const CrdTable *table, const char *name);
CrdField crd_table_field(const CrdTable *table, int row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTable, crd_table_free)
