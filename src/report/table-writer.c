#include "report/table-writer.h"

#include "notation/scenario-json.h"
#include "notation/scenario-names.h"
#include "platform/startup.h"
#include "report/compare/table-merge.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 24, EIGHTHS = 8 };

/* A larger count that is whole has its digits, so this one would only show a double's. */
static bool is_whole(double number)
{
    return number == floor(number) && fabs(number) < 0x1p53;
}

static bool is_estimated_count(const CrdTable *table, int row, int column)
{
    return crd_table_column(table, column)->kind == CRD_COLUMN_COUNT &&
           crd_table_field(table, row, column).number.kind == CRD_COUNT_ESTIMATE;
}

/* A spreadsheet would run a name that starts like a formula, but not after an apostrophe. Some
 * split a line at semicolons. */
static void append_csv_text(GString *csv, const char *text, bool is_figure)
{
    g_autoptr(GString) field = g_string_new(text);
    if (!is_figure && strspn(text, "=+-@") > 0)
        g_string_prepend_c(field, '\'');
    const bool is_quoted = strpbrk(text, ",;\"\r\n");
    g_string_replace(field, "\"", "\"\"", 0);
    g_string_append_printf(csv, is_quoted ? "\"%s\"" : "%s", field->str);
}

/* The same in every locale. It is empty for no figure, and for a count that is only estimated. */
static CrdFigure plain_number_in(const CrdTable *table, int row, int column)
{
    const CrdCount number = crd_table_field(table, row, column).number;
    CrdFigure plain = {""};
    if (!isnan(number.value) && !is_estimated_count(table, row, column))
        g_ascii_formatd(plain.text, sizeof plain.text, is_whole(number.value) ? "%.0f" : "%.15g",
                        number.value);
    return plain;
}

/* The text of a heading or a key, or NULL for a figure. A count that a double cannot hold goes as
 * text too, since a spreadsheet or a reader of JSON would drop its last digits. */
static const char *text_in(const CrdTable *table, int row, int column)
{
    if (row < 0)
        return crd_table_column(table, column)->name;
    const CrdField field = crd_table_field(table, row, column);
    return crd_column_holds_text(crd_table_column(table, column)) ? field.text
                                                                  : field.number.digits;
}

char *crd_table_to_csv(const CrdTable *table)
{
    GString *csv = g_string_new(NULL);
    const int n_columns = crd_table_n_columns(table);
    for (int row = -1; row < crd_table_n_rows(table); row++) {
        for (int i = 0; i < n_columns; i++) {
            const char *text = text_in(table, row, i);
            append_csv_text(csv, text ? text : plain_number_in(table, row, i).text,
                            !crd_column_holds_text(crd_table_column(table, i)));
            g_string_append_c(csv, i + 1 < n_columns ? ',' : '\n');
        }
    }
    return g_string_free(csv, FALSE);
}

/* Markup whose cells say whether they hold text or a number, so that a spreadsheet need not guess.
 */
typedef struct {
    const char *start;
    const char *row[2]; /* each pair goes before and after */
    const char *text[2];
    void (*append_number)(GString *out, const char *number);
    const char *empty;
    const char *end;
} Sheet;

static char *write_sheet(const CrdTable *table, const Sheet *sheet)
{
    GString *out = g_string_new(sheet->start);
    for (int row = -1; row < crd_table_n_rows(table); row++) {
        g_string_append(out, sheet->row[0]);
        for (int i = 0; i < crd_table_n_columns(table); i++) {
            const char *text = text_in(table, row, i);
            g_autofree char *escaped = text ? g_markup_escape_text(text, -1) : NULL;
            if (text)
                g_string_append_printf(out, "%s%s%s", sheet->text[0], escaped, sheet->text[1]);
            else if (!*plain_number_in(table, row, i).text)
                g_string_append(out, sheet->empty);
            else
                sheet->append_number(out, plain_number_in(table, row, i).text);
        }
        g_string_append(out, sheet->row[1]);
    }
    g_string_append(out, sheet->end);
    return g_string_free(out, FALSE);
}

static void append_fods_number(GString *out, const char *number)
{
    g_string_append_printf(
        out, "<table:table-cell office:value-type=\"float\" office:value=\"%s\"/>", number);
}

char *crd_table_to_fods(const CrdTable *table)
{
#define XMLNS(name) " xmlns:" name "=\"urn:oasis:names:tc:opendocument:xmlns:" name ":1.0\""
    g_autofree char *start = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<office:document%s office:version=\"1.2\""
        " office:mimetype=\"application/vnd.oasis.opendocument.spreadsheet\">\n"
        "<office:automatic-styles><style:style style:name=\"wide\" style:family=\"table-column\">"
        "<style:table-column-properties style:column-width=\"4cm\"/></style:style>"
        "</office:automatic-styles>\n"
        "<office:body><office:spreadsheet><table:table table:name=\"Cardinality\">\n"
        "<table:table-column table:style-name=\"wide\" table:number-columns-repeated=\"%d\"/>\n",
        XMLNS("office") XMLNS("style") XMLNS("table") XMLNS("text"), crd_table_n_columns(table));
    const Sheet sheet = {
        .start = start,
        .row = {"<table:table-row>", "</table:table-row>\n"},
        .text = {"<table:table-cell office:value-type=\"string\"><text:p>",
                 "</text:p></table:table-cell>"},
        .append_number = append_fods_number,
        .empty = "<table:table-cell/>",
        .end = "</table:table></office:spreadsheet></office:body></office:document>\n",
    };
    return write_sheet(table, &sheet);
}

/* LibreOffice takes the value from the attributes. Others read the text, with the locale's mark. */
static void append_html_number(GString *out, const char *number)
{
    g_autoptr(GString) digits = g_string_new(number);
    g_string_append_printf(out, "<td sdval=\"%s\" sdnum=\"1033;\">", digits->str);
    g_string_replace(digits, ".", crd_decimal_mark(), 1);
    g_string_append_printf(out, "%s</td>", digits->str);
}

char *crd_table_to_html(const CrdTable *table)
{
    static const Sheet sheet = {
        .start =
            "<html><head><meta http-equiv=\"content-type\" content=\"text/html; charset=utf-8\">"
            "</head><body><table>\n",
        .row = {"<tr>", "</tr>\n"},
        /* The format “text”, for LibreOffice and for Excel. */
        .text = {"<td sdnum=\"1033;0;@\" style=\"mso-number-format:'\\@'\">", "</td>"},
        .append_number = append_html_number,
        .empty = "<td></td>",
        .end = "</table></body></html>\n",
    };
    return write_sheet(table, &sheet);
}

static JsonObject *row_to_json(const CrdTable *table, int row)
{
    JsonObject *object = json_object_new();
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        const CrdColumn *column = crd_table_column(table, i);
        const char *text = text_in(table, row, i);
        const double number = text ? 0 : crd_table_field(table, row, i).number.value;
        if (text)
            json_object_set_string_member(object, column->name, text);
        else if (!*plain_number_in(table, row, i).text)
            json_object_set_null_member(object, column->name);
        else if (column->kind == CRD_COLUMN_COUNT && is_whole(number))
            json_object_set_int_member(object, column->name, (gint64)number);
        else
            json_object_set_double_member(object, column->name, number);
    }
    return object;
}

char *crd_table_to_json(const CrdTable *table, const CrdReport *report)
{
    JsonArray *keys = json_array_new();
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        if (crd_table_column(table, i)->kind == CRD_COLUMN_KEY)
            json_array_add_string_element(keys, crd_table_column(table, i)->name);
    }
    JsonArray *rows = json_array_new();
    for (int row = 0; row < crd_table_n_rows(table); row++)
        json_array_add_object_element(rows, row_to_json(table, row));

    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "command",
                                  crd_page_info(report->view.question.page)->name);
    json_object_set_member(object, "scenario", crd_scenario_to_json(&report->scenario));
    if (crd_table_is_compared(table))
        json_object_set_member(object, "pinned", crd_scenario_to_json(&report->pinned->scenario));
    const CrdPageInfo *page = crd_page_info(report->view.question.page);
    if (page->has_player && (!page->is_showdown || report->view.question.names_player))
        json_object_set_string_member(object, "player",
                                      crd_seat_name(report->view.question.player));
    json_object_set_array_member(object, "by", keys);
    json_object_set_array_member(object, "rows", rows);

    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *json = json_to_string(root, TRUE);
    return g_strconcat(json, "\n", NULL);
}

/* A heading, or one field as people read it. */
static char *cell_text(const CrdTable *table, int row, int column)
{
    const CrdColumn *heading = crd_table_column(table, column);
    if (row < 0 && heading->side != CRD_SIDE_PRESENT)
        return g_strdup(heading->side == CRD_SIDE_PINNED ? "pinned" : "difference");
    if (row < 0 || crd_column_holds_text(heading))
        return g_strdup(text_in(table, row, column));
    const CrdShare figure = crd_share_of_one(crd_table_field(table, row, column).number);
    const bool is_share = heading->kind == CRD_COLUMN_SHARE;
    if (isnan(figure.part.value) || is_estimated_count(table, row, column))
        return g_strdup(crd_format_percent((CrdShare){0}).text);
    if (heading->side == CRD_SIDE_DIFFERENCE || figure.part.value < 0)
        return g_strdup((is_share ? crd_format_points : crd_format_difference)(figure).text);
    if (figure.part.digits)
        return crd_write_count(figure.part, 0);
    return g_strdup((is_share ? crd_format_percent : crd_format_part)(figure).text);
}

static void append_bar(GString *out, double fraction)
{
    static const char *const blocks[EIGHTHS] = {"▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    if (!(fraction > 0))
        return;
    g_string_append(out, "  ");
    for (int left = MAX(1, (int)round(fraction * BAR_WIDTH * EIGHTHS)); left > 0; left -= EIGHTHS)
        g_string_append(out, blocks[MIN(left, EIGHTHS) - 1]);
}

/* A table by several keys is mostly combinations that cannot happen. */
static bool row_is_worth_reading(const CrdTable *table, int row)
{
    const bool several_keys =
        crd_table_n_columns(table) > 1 && crd_table_column(table, 1)->kind == CRD_COLUMN_KEY;
    bool worth = row < 0 || !several_keys || !table->bar_column;
    for (int i = 0; i < crd_table_n_columns(table) && !worth; i++)
        worth =
            (i == table->bar_column || crd_table_column(table, i)->subject == table->bar_column) &&
            crd_table_field(table, row, i).number.value > 0;
    return worth;
}

/* In words a share carries its margin, and an estimate has no counts. */
static bool column_is_worth_reading(const CrdTable *table, int column)
{
    bool has_estimate = false;
    bool has_count = false;
    for (int row = 0; row < crd_table_n_rows(table); row++) {
        has_estimate = has_estimate || is_estimated_count(table, row, column);
        has_count = has_count || (crd_table_column(table, column)->kind == CRD_COLUMN_COUNT &&
                                  !is_estimated_count(table, row, column) &&
                                  crd_table_field(table, row, column).number.value > 0);
    }
    return (has_count || !has_estimate) &&
           !g_str_equal(crd_table_column(table, column)->name, CRD_MARGIN);
}

/* The columns that a terminal shows, in order. Of a compared table those are the keys, the main
 * count and the main share, each with its pinned figure and its difference. */
static GArray *columns_to_show(const CrdTable *table)
{
    const int n_columns = crd_table_n_columns(table);
    int lead = table->lead_column;
    while (lead + 1 < n_columns && crd_table_column(table, lead)->kind != CRD_COLUMN_SHARE)
        lead++;
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < n_columns; i++) {
        if (!column_is_worth_reading(table, i) ||
            (crd_table_is_compared(table) && !crd_column_holds_text(crd_table_column(table, i)) &&
             i != table->bar_column && i != lead))
            continue;
        for (int k = i; k < n_columns; k++) {
            const CrdColumn *column = crd_table_column(table, k);
            if (k == i || (column->side != CRD_SIDE_PRESENT && column->subject == i))
                g_array_append_val(shown, k);
        }
    }
    return shown;
}

static void append_row(GString *out, const CrdTable *table, int row, const GArray *shown,
                       const int *widths)
{
    for (guint i = 0; i < shown->len; i++) {
        const int column = g_array_index(shown, int, i);
        g_autofree char *text = cell_text(table, row, column);
        const int padding = widths[i] - (int)g_utf8_strlen(text, -1);
        const bool left = crd_column_holds_text(crd_table_column(table, column));
        g_string_append_printf(out, "%s%*s%s%*s", i > 0 ? "  " : "", left ? 0 : padding, "", text,
                               left ? padding : 0, "");
    }
    while (out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
}

static void append_contrast(GString *out, const CrdContrast *contrast)
{
    g_string_append_printf(out, _("Pinned: %s"), contrast->question);
    g_string_append_printf(out, "\n%s\n\n%s%s%s\n\n", contrast->answer, contrast->figures,
                           *contrast->difference ? "  " : "", contrast->difference);
}

char *crd_table_to_text(const CrdTable *table, const CrdReport *report)
{
    g_autoptr(GArray) shown = columns_to_show(table);
    const int n_rows = crd_table_n_rows(table);
    g_autofree int *widths = g_new0(int, crd_table_n_columns(table));
    double longest_bar = 0;
    for (int row = -1; row < n_rows; row++) {
        for (guint i = 0; i < shown->len && row_is_worth_reading(table, row); i++) {
            g_autofree char *text = cell_text(table, row, g_array_index(shown, int, i));
            widths[i] = MAX(widths[i], (int)g_utf8_strlen(text, -1));
        }
        if (row >= 0 && table->bar_column)
            longest_bar =
                fmax(longest_bar, crd_table_field(table, row, table->bar_column).number.value);
    }

    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s\n%s%s%s\n", report->caption.question, report->caption.figure,
                    crd_caption_joint(&report->caption), report->caption.headline);
    if (report->caption.remark)
        g_string_append_printf(out, "%s\n", report->caption.remark);
    g_string_append_c(out, '\n');
    if (report->caption.contrast.question)
        append_contrast(out, &report->caption.contrast);
    for (int row = -1; row < n_rows; row++) {
        if (!row_is_worth_reading(table, row))
            continue;
        append_row(out, table, row, shown, widths);
        if (row >= 0 && longest_bar > 0 && !crd_table_is_compared(table) &&
            !report->view.layout.working_column)
            append_bar(out,
                       crd_table_field(table, row, table->bar_column).number.value / longest_bar);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}
