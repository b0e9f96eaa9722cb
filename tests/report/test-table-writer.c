#include "checks.h"
#include "report/compose.h"
#include "report/table-writer.h"
#include "scenarios.h"

#include <json-glib/json-glib.h>

typedef struct {
    char *csv;
    char *json;
} Written;

static void written_clear(Written *written)
{
    g_free(written->csv);
    g_free(written->json);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Written, written_clear)

static Written write_sample(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh", .filter = "flushy");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autoptr(CrdTable) table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "key");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "count");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    crd_table_add_text(table, "a,\"b\"");
    crd_table_add_count(table, crd_count(2781381002400));
    crd_table_add_share(table, crd_share(1, 3));
    crd_table_add_text(table, "c");
    crd_table_add_count(table, crd_count(1234.5));
    crd_table_add_share(table, crd_share(0, 0));
    return (Written){crd_table_to_csv(table), crd_table_to_json(table, report)};
}

static void test_csv(void)
{
    g_auto(Written) written = write_sample();
    g_assert_cmpstr(written.csv, ==,
                    "key,count,share\n"
                    "\"a,\"\"b\"\"\",2781381002400,0.333333333333333\n"
                    "c,1234.5,\n");
}

static void test_json(void)
{
    g_auto(Written) written = write_sample();
    g_autoptr(JsonNode) root = json_from_string(written.json, NULL);
    g_assert_nonnull(root);
    JsonArray *rows = json_object_get_array_member(json_node_get_object(root), "rows");
    g_assert_cmpuint(json_array_get_length(rows), ==, 2);
    JsonObject *first = json_array_get_object_element(rows, 0);
    g_assert_cmpstr(json_object_get_string_member(first, "key"), ==, "a,\"b\"");
    g_assert_cmpint(json_object_get_int_member(first, "count"), ==, 2781381002400);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(first, "share"), 1.0 / 3, 1e-13);
    g_assert_true(json_object_get_null_member(json_array_get_object_element(rows, 1), "share"));
}

static void test_spreadsheets(void)
{
    g_autoptr(CrdTable) table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "key");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    crd_table_add_text(table, "2-1");
    crd_table_add_share(table, crd_share(1, 8));
    crd_table_add_text(table, "=<b>&");
    crd_table_add_share(table, crd_share(0, 0));
    use_german_numbers();
    g_autofree char *fods = crd_table_to_fods(table);
    g_autofree char *html = crd_table_to_html(table);
    use_plain_numbers();
    assert_contains(fods, "value-type=\"string\"><text:p>2-1</text:p>");
    assert_contains(fods, "value-type=\"float\" office:value=\"0.125\"");
    assert_contains(fods, "=&lt;b&gt;&amp;</text:p></table:table-cell><table:table-cell/>");
    assert_contains(html, "@'\">2-1</td><td sdval=\"0.125\" sdnum=\"1033;\">0,125</td>");
    assert_contains(html, "@'\">=&lt;b&gt;&amp;</td><td></td>");

    g_autoptr(GMarkupParseContext) xml =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(xml, fods, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(xml, NULL));
}

static void test_same_in_german(void)
{
    g_auto(Written) plain = write_sample();
    use_german_numbers();
    g_auto(Written) german = write_sample();
    use_plain_numbers();
    g_assert_cmpstr(german.csv, ==, plain.csv);
    g_assert_cmpstr(german.json, ==, plain.json);
}

static void test_large_and_estimated(void)
{
    g_autoptr(CrdTable) table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "large", "estimated");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    mpz_t orders;
    mpz_init(orders);
    mpz_fac_ui(orders, 25);
    crd_table_add_count(table, crd_count_whole(orders, table->strings));
    mpz_clear(orders);
    const CrdShare share = {crd_count_estimated(250, 2), crd_count(1000)};
    crd_table_add_count(table, share.part);
    crd_table_add_share(table, share);
    g_autofree char *csv = crd_table_to_csv(table);
    g_assert_cmpstr(csv, ==, "large,estimated,share\n15511210043330985984000000,,0.25\n");

    const CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    g_autoptr(CrdReport) report = crd_report_new(&(CrdScenario)CRD_SCENARIO_INIT, &view, NULL);
    g_autofree char *json = crd_table_to_json(table, report);
    assert_contains(json, "\"large\" : \"15511210043330985984000000\"");
    assert_contains(json, "\"estimated\" : null");
    g_autofree char *text = crd_table_to_text(table, report);
    assert_contains(text, "15,511,210,043,330,985,984,000,000  ≈ 25.0% ± 0.2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table-writer/csv", test_csv);
    g_test_add_func("/table-writer/json", test_json);
    g_test_add_func("/table-writer/spreadsheets", test_spreadsheets);
    g_test_add_func("/table-writer/same-in-german", test_same_in_german);
    g_test_add_func("/table-writer/large-and-estimated", test_large_and_estimated);
    return g_test_run();
}
