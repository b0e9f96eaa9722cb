#include "checks.h"
#include "notation/json-reading.h"

#include <string.h>

static JsonNode *parse(const char *json, GError **error)
{
    g_test_message("%s", json);
    return crd_json_parse(json, strlen(json), CRD_JSON_STRICT, error);
}

static void test_accepted(void)
{
    static const char *const cases[][2] = {
        {"/* \" [ */ {\"a\": \"/* b */\"} // }", "/* b */"},
        {"{'a': '\"[\\'}", "\"[\\"},
        {"{\"a\": \"it's\u00a0\\\"\\\\\"}", "it's\u00a0\"\\"},
        {"{\"a\": \"\\u00e9\\ud83c\\udca1\"}", "é🂡"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(JsonNode) root = parse(cases[i][0], &error);
        g_assert_no_error(error);
        g_assert_cmpstr(json_object_get_string_member(json_node_get_object(root), "a"), ==,
                        cases[i][1]);
    }
}

static void test_refused(void)
{
    static const char *const cases[][2] = {
        {"{\n\"a\": \"cut\\u0000 off\"}", "line 2"},
        {"{\"a\": \"cut\\0 off\"}", "line 1"},
        {"{\"a\": \"\\u12\"}", "line 1"},
        {"{\"a\": \"\\ud83c\"}", "line 1"},
        {"{\"a\": \"\\udca1\"}", "line 1"},
        {"{/*\n*/\n/ \"a\": 1 /}", "line 3"},
        {"{} /* open", "line 1"},
        {"{\n\u00a0\"a\": 1}", "line 2 has a no-break space"},
        {"4 {}", "line 1"},
        {"{} \"more\"", "after the end"},
        {"[]]", "after the end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json-reading/accepted", test_accepted);
    g_test_add_func("/json-reading/refused", test_refused);
    return g_test_run();
}
