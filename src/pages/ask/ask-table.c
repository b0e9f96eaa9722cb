#include "pages/ask/ask-table.h"

#include "notation/key-text.h"
#include "pages/ask/ask-working.h"

typedef struct {
    const CrdReport *report;
    CrdTable *table;
    GPtrArray *workings; /* NULL unless the view asks for that column */
} Rows;

static Rows start_rows(const CrdReport *report)
{
    return (Rows){report, crd_table_new(),
                  report->view.layout.working_column ? g_ptr_array_new_with_free_func(g_free)
                                                     : NULL};
}

static void add_figure_columns(CrdTable *table)
{
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
}

static void add_figures(const Rows *rows, CrdDealShare deals)
{
    const CrdShare share = crd_ask_share(rows->report, &deals, rows->table->strings);
    /* An estimate that drew none of the whole has not shown that there are none. */
    const bool is_unknown = crd_ask_is_estimate(rows->report) && share.whole.value <= 0;
    crd_table_add_count(rows->table, is_unknown ? crd_count_estimated(0, 1) : share.part);
    crd_table_add_share(rows->table, share);
    if (rows->workings)
        g_ptr_array_add(rows->workings, crd_ask_expression(rows->report, &deals));
}

static CrdTable *finish_rows(const Rows *rows)
{
    g_autoptr(GPtrArray) workings = rows->workings;
    CRD_TABLE_APPEND_MARGIN(rows->table, "share");
    if (workings)
        crd_table_append_texts(rows->table, "working", workings);
    return rows->table;
}

static const char *yes_or_no(int side)
{
    return side ? "yes" : "no";
}

/* As they were typed. A comma inside braces parts no keys. */
static void add_key_columns(CrdTable *table, const CrdKeyList *keys, const char *by)
{
    g_autofree char *usual = crd_write_keys(keys);
    g_auto(GStrv) names = g_regex_split_simple(",(?![^{]*})", by ? by : usual, 0, 0);
    for (int i = 0; i < keys->length; i++) {
        g_autofree char *own = crd_write_key(&keys->keys[i]);
        const char *name = (int)g_strv_length(names) == keys->length ? g_strstrip(names[i]) : own;
        /* A comparison keeps the names after it has freed the table. */
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, g_intern_string(name));
    }
}

static void add_rows_of(const Rows *rows, CrdEventCell cell)
{
    const CrdKeyList *keys = crd_ask_keys(rows->report);
    const bool has_event = rows->report->scenario.event != NULL;
    CrdDealShare within = {.cell = cell, .among = cell};
    for (int side = true; side >= !has_event; side--) {
        for (int i = 0; i < keys->length; i++)
            crd_table_add_text(rows->table, crd_key_value_name(&keys->keys[i], cell.keys[i]));
        within.cell.event = has_event ? side : CRD_EITHER;
        if (has_event)
            crd_table_add_text(rows->table, yes_or_no(side));
        add_figures(rows, (CrdDealShare){.cell = within.cell, .among = CRD_PASSING_DEALS});
        if (has_event && keys->length > 0)
            crd_table_add_share(rows->table,
                                crd_ask_share(rows->report, &within, rows->table->strings));
    }
}

static void add_rows_from(const Rows *rows, CrdEventCell cell, int key)
{
    const CrdKeyList *keys = crd_ask_keys(rows->report);
    if (key >= MIN(keys->length, CRD_MOST_KEYS)) {
        add_rows_of(rows, cell);
        return;
    }
    int values[CRD_N_TYPES];
    const int length = crd_ask_key_values(&keys->keys[key], &rows->report->scenario, values);
    for (int i = 0; i < length; i++) {
        cell.keys[key] = values[i];
        add_rows_from(rows, cell, key + 1);
    }
}

CrdTable *crd_ask_table(const CrdReport *report, const char *by)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    const bool has_event = (report->present ? report->present : report)->scenario.event != NULL;
    const Rows rows = start_rows(report);
    add_key_columns(rows.table, keys, by);
    if (has_event)
        CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_KEY, "event");
    const bool has_figures = crd_ask_counts(report)->events && crd_ask_is_comparable(report);
    /* A comparison leaves empty the columns that the pinned side lacks. */
    if (!has_figures && report->present) {
        CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_SHARE, CRD_MARGIN);
        return rows.table;
    }
    add_figure_columns(rows.table);
    if (has_event && keys->length > 0)
        CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_SHARE, "share_within");
    if (has_figures)
        add_rows_from(&rows, CRD_PASSING_DEALS, 0);
    return finish_rows(&rows);
}

CrdTable *crd_ask_two_way_table(const CrdReport *report, const CrdChart *chart)
{
    const bool crossed = crd_ask_is_crossed(report);
    const Rows rows = start_rows(report);
    if (crossed)
        CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_KEY, "given");
    CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_KEY, report->scenario.event ? "event" : "given");
    add_figure_columns(rows.table);
    for (int column = 0; column <= crossed; column++) {
        for (int row = 0; row < CRD_BOTH_SIDES; row++) {
            if (crossed)
                crd_table_add_text(rows.table, yes_or_no(column == 0));
            crd_table_add_text(rows.table, yes_or_no(row == 0));
            add_figures(&rows, (CrdDealShare){.cell = crd_ask_region(report, row, column),
                                              .among = crd_ask_region(report, CRD_BOTH_SIDES,
                                                                      CRD_BOTH_SIDES)});
        }
    }
    return finish_rows(&rows);
}

CrdTable *crd_ask_chances_table(const CrdReport *report, const CrdChart *chart)
{
    const Rows rows = start_rows(report);
    CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_KEY, "chance");
    add_figure_columns(rows.table);
    CRD_TABLE_ADD_COLUMNS(rows.table, CRD_COLUMN_COUNT, "of");
    CRD_FOR_EACH_MARK (mark, chart) {
        const CrdDealShare whole = {.cell = mark->subject.deals.among, .among = CRD_EVERY_DEAL};
        crd_table_add_text(rows.table, mark->key);
        add_figures(&rows, mark->subject.deals);
        crd_table_add_count(rows.table, crd_ask_share(report, &whole, rows.table->strings).part);
    }
    return finish_rows(&rows);
}
