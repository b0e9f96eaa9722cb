#include "checks.h"
#include "notation/equilab.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "platform/text-file.h"

#include <string.h>

#define LIBRARY                                                                                    \
    "[Userdefined]\nUser-defined ranges\n.Opens\n..Früh {77+}\n..Late {100:AA,50:AKs}\n"          \
    ".Calls\n..Late {JJ-99}\n..#2 {old} {KQs}\n..Broken {AA,AZ}\n"

/* The plain notation, or the message of the failure. */
static char *read_saved(const char *bytes, size_t length, const char *entry)
{
    g_autofree char *path = scratch_path("my #1 range");
    g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
    g_autofree char *argument = g_strconcat("@", path, entry, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdWrittenRange) range =
        crd_read_range_argument(argument, CRD_DECK_FULL, NULL, &error);
    if (range)
        return crd_write_range(&range->range, CRD_DECK_FULL, CRD_DIALECT_PLAIN);
    g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
    return g_strdup(error->message);
}

static void assert_reads(const char *text, const char *entry, const char *expected)
{
    static const char *const savings[][3] = {
        {"UTF-8", "", "\n"},          {"UTF-8", "\ufeff", "\r\n"},
        {"WINDOWS-1252", "", "\r\n"}, {"UTF-16LE", "\ufeff", "\r\n"},
        {"UTF-16BE", "\ufeff", "\r"}, {"UTF-16LE", "\ufeff", "\n\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(savings); i++) {
        g_autoptr(GString) saved = g_string_new(text);
        g_string_replace(saved, "\n", savings[i][2], 0);
        g_string_prepend(saved, savings[i][1]);
        gsize length = 0;
        g_autofree char *bytes =
            g_convert(saved->str, -1, savings[i][0], "UTF-8", NULL, &length, NULL);
        g_autofree char *result = read_saved(bytes, length, entry);
        g_assert_cmpstr(result, ==, expected);
        if (!entry) {
            g_autoptr(CrdWrittenRange) pasted =
                crd_read_range(saved->str, CRD_DECK_FULL, NULL, NULL);
            g_assert_nonnull(pasted);
            g_assert_cmpstr(pasted->text, ==, expected);
        }
    }
}

static void assert_refused(const char *text, const char *entry, const char *cause)
{
    g_autofree char *message = read_saved(text, strlen(text), entry);
    assert_contains(message, "my #1 range");
    assert_contains(message, cause);
}

static void test_text(void)
{
    assert_reads("# früh\n77+,\u00a0AKo\n\nA5s–A2s\n", NULL, "77+,A5s-A2s,AKo");
    /* So short that a guess by statistics takes them for other encodings. */
    assert_reads("\nA5s–A2s", NULL, "A5s-A2s");
    assert_reads("\n77+,\u00a0AKo", NULL, "77+,AKo");
    assert_refused("\xff\xfe"
                   "A",
                   NULL, "not a text file");
    assert_refused("AA\r\nKK,AZ\r\n", NULL, "line 2, character 4");
    assert_refused("# nothing\n", NULL, "no hands");
    assert_refused("AA", "#Late", "a single range");
    assert_refused("PK\3\4", NULL, "as CSV");
    g_autofree char *long_text = g_strnfill(CRD_LONGEST_FILE + 1, ' ');
    assert_refused(long_text, NULL, "4 MiB");
}

typedef struct {
    const char *before;
    const char *separator;
    const char *cells[3]; /* none, half, full */
    const char *row_start;
    const char *row_end;
    bool labels;
} Sheet;

/* AA, AKs at half weight and KQo; the other eleven rows and columns hold nothing. */
static GString *sheet_text(Sheet sheet)
{
    static const int levels[CRD_N_RANKS][CRD_N_RANKS] = {{2, 1}, {0}, {0, 2}};
    GString *text = g_string_new(sheet.before);
    for (int row = 0; row < CRD_N_RANKS; row++) {
        g_string_append(text, sheet.row_start);
        if (sheet.labels)
            g_string_append_printf(text, "%c%s", crd_rank_letter(CRD_ACE - row), sheet.separator);
        for (int column = 0; column < CRD_N_RANKS; column++)
            g_string_append_printf(text, "%s%s", column ? sheet.separator : "",
                                   sheet.cells[levels[row][column]]);
        g_string_append(text, sheet.row_end);
    }
    return text;
}

static void test_grids(void)
{
    static const Sheet sheets[] = {
        {"", ",", {"0", "0.5", "1"}, "", "\n", false},
        {"", ",", {"", "\"0,5\"", "\"1\""}, "", "\n", false},
        {"", "\t", {"", "50%", "100%"}, "", "\n", false},
        {"", " ", {"  0", " 50", "100"}, "", "\n", false},
        {"sep=;\n", ";", {"0", "50,0\u00a0%", "1"}, "", ";\n", false},
        {"Button, 2024\n,,\n", ",", {"0", "5.0E-01", "1.00"}, ",", "\n,,,,,,,,,,,,,\n", false},
        {"Büro\n\n;A;K;Q;J;10;9;8;7;6;5;4;3;2\n", ";", {"", "0,5", "1"}, "", "\n", true},
        {"A,K,Q,J,10.0,9.0,8.0,7.0,6.0,5.0,4.0,3.0,2.0\n", ",", {"", ".5", "1"}, "", "\n", false},
        {"A,K,Q,J,T,9,8,7,6,5,4,3,2\n", ",", {"-", "50", "100"}, "", "\n", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(GString) text = sheet_text(sheets[i]);
        assert_reads(text->str, NULL, "AA,AKs:0.5,KQo");
    }
}

static void test_damaged_grids(void)
{
    static const char *const edits[][3] = {
        {"0.5", "#REF!", "“#REF!” is not a weight"},
        {"0.5", "-0.5", "“-0.5” is not a weight"},
        {"0.5", "500", "0 to 100"},
        {"0.5", "0,5", "outside the grid"},
        {"0.5,", "", "this has 12"},
        {"\nK,", "\nQ,", "row for K"},
        {",A,K,", ",K,A,", "must run A, K, Q"},
        {"\n2,0,0,0,0,0,0,0,0,0,0,0,0,0", "", "this has 12"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = sheet_text(
            (Sheet){",A,K,Q,J,T,9,8,7,6,5,4,3,2\n", ",", {"0", "0.5", "1"}, "", "\n", true});
        g_assert_cmpuint(g_string_replace(text, edits[i][0], edits[i][1], 1), ==, 1);
        assert_refused(text->str, NULL, edits[i][2]);
    }
    g_autoptr(GString) errors = sheet_text((Sheet){"", ",", {"0", "0.5", "#N/A"}, "", "\n", false});
    assert_refused(errors->str, NULL, "line 1, character 1: “#N/A” is not a weight");
    g_autoptr(GString) gaps = sheet_text((Sheet){",,\n", ",", {"", "0.5", "1"}, "", "\n", false});
    assert_refused(gaps->str, NULL, "Empty rows");
}

static void test_pio_numbers(void)
{
    g_autoptr(GString) text = g_string_new("set_range OOP 0.5 0 0 0 0 0 0.25");
    for (int place = 7; place < CRD_N_COMBOS - 1; place++)
        g_string_append(text, " 0");
    assert_refused(text->str, NULL, "has 1325");
    g_string_append(text, " 1\n");
    assert_reads(text->str, NULL, "AsAh,2d2c:0.5,3c2c:0.25");
    assert_reads(text->str + strlen("set_range OOP"), NULL, "AsAh,2d2c:0.5,3c2c:0.25");
}

static void test_monker(void)
{
    assert_reads("22\n0.0;-1000.0\nAKs\n0.25;1.5E3\nAA\n1.0;33\n", NULL, "AA,AKs:0.25");
    assert_refused("AA\n1.0;200.0\nKK\n", NULL, "lacks its weight");
    assert_refused("AA\n1.0;200.0\nKK\nQQ\n", NULL, "line 4");
    assert_refused("(AK)(QJ)\n1.0;200.0\n", NULL, "Omaha");
}

static void test_library(void)
{
    assert_reads(LIBRARY, "#Opens/Late", "AA,AKs:0.5");
    assert_reads(LIBRARY, "#FRÜH", "77+");
    assert_reads(LIBRARY, "##2 {old}", "KQs");
    assert_reads("..Late {JJ-99}\n", NULL, "JJ-99");
    assert_refused(LIBRARY, NULL, "\n  Opens/Früh\n  Opens/Late\n  Calls/Late");
    assert_refused(LIBRARY, "#Late", "several ranges:\n  Opens/Late\n  Calls/Late");
    assert_refused(LIBRARY, "#ate", "no range “ate”");
    assert_refused(LIBRARY, "#Broken", "line 9, character 14");
    assert_refused("[Userdefined]\n.Cut {AA,K", NULL, "on one line");

    g_autoptr(GArray) entries = crd_read_equilab_library(LIBRARY, NULL);
    g_assert_cmpuint(entries->len, ==, 5);
    const CrdEquilabEntry *entry = &g_array_index(entries, CrdEquilabEntry, 2);
    g_assert_cmpstrv(entry->path, ((const char *[]){"Calls", "Late", NULL}));
    g_assert_cmpint(entry->line, ==, 7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/range-files/text", test_text);
    g_test_add_func("/range-files/grids", test_grids);
    g_test_add_func("/range-files/damaged-grids", test_damaged_grids);
    g_test_add_func("/range-files/pio-numbers", test_pio_numbers);
    g_test_add_func("/range-files/monker", test_monker);
    g_test_add_func("/range-files/library", test_library);
    return g_test_run();
}
