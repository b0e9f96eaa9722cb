/* Ranges as they come out of spreadsheets and other programs, and as our own files keep them. */
#include "checks.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"

#include <string.h>

typedef struct {
    const char *text;
    const char *name;     /* of the range to pick, or NULL */
    const char *expected; /* the plain notation, or after “!” a part of the refusal */
} Case;

static void assert_case(Case given)
{
    g_autofree char *path = scratch_path("range.txt");
    g_assert_true(g_file_set_contents(path, given.text, -1, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdTextFile) file = crd_text_file_read(path, &error);
    g_autoptr(CrdWrittenRange) range =
        file ? crd_range_from_text_file(file, given.name, CRD_DECK_FULL, NULL, &error) : NULL;
    g_test_message("%s", given.text);
    if (*given.expected == '!') {
        g_assert_null(range);
        assert_contains(error->message, given.expected + 1);
        return;
    }
    g_assert_no_error(error);
    /* What is kept must need no interpreting when it is read again. */
    g_assert_cmpstr(range->text, ==, given.expected);
    g_autofree char *plain = crd_write_range(&range->range, CRD_DECK_FULL, CRD_DIALECT_PLAIN);
    g_assert_cmpstr(plain, ==, given.expected);
}

static void test_cases(const void *data)
{
    for (const Case *given = data; given->text; given++)
        assert_case(*given);
}

static const Case lines[] = {
    {"8.6%, 22+ ATs+ AKo T9s 98s", NULL, "22+,ATs+,T9s,98s,AKo"},
    {"5,9%; 22+", NULL, "22+"},
    {"22+ (5.9%)", NULL, "22+"},
    {"100.0%, Any two", NULL, "any"},
    {"{ JJ+, AQs }", NULL, "JJ+,AQs"},
    {"{AA},{KK}", NULL, "KK+"},
    {"AA,{KK}", NULL, "KK+"},
    {"[8h 8c]", NULL, "8h8c"},
    {"AJs 25%, KQs 50%", NULL, "AJs:0.25,KQs:0.5"},
    {"AA, KK, 72o 25%", NULL, "KK+,72o:0.25"},
    {"AJs 25%", NULL, "AJs:0.25"},
    {"AA,100%,KK,50%", NULL, "AA,KK:0.5"},
    {"50% AA, 25% KK", NULL, "AA:0.5,KK:0.25"},
    {"AA 75, KK 65", NULL, "AA:0.75,KK:0.65"},
    {"AA 0.5 KK 0.25", NULL, "AA:0.5,KK:0.25"},
    {"AA 0,5; KK 0,25", NULL, "AA:0.5,KK:0.25"},
    {"QQ:0,25;JJ:0,75", NULL, "QQ:0.25,JJ:0.75"},
    {"QQ:0,5,JJ:33,5%", NULL, "QQ:0.5,JJ:0.335"},
    {"QQ: 0,25\nJJ: 0,75", NULL, "QQ:0.25,JJ:0.75"},
    {0},
};

static const Case columns[] = {
    {"AA,100%\nKK,50%\n", NULL, "AA,KK:0.5"},
    {"AA,75\nKK,65\n", NULL, "AA:0.75,KK:0.65"},
    {"22;0,5\nAK;1\n", NULL, "22:0.5,AKs,AKo"},
    {"\"AA, KK\",\"0,5\"\n\"QQ\",\"1\"\n", NULL, "KK+:0.5,QQ"},
    {"50%\tAA\n25%\tKK\n", NULL, "AA:0.5,KK:0.25"},
    {"Hand Weight\nAA   0.5\nKK   1\n", NULL, "AA:0.5,KK"},
    {"| Hand | Weight |\n|---|---|\n| AA | 50% |\n", NULL, "AA:0.5"},
    {"Button\n\nHand;Gewicht\nAA;0,5\nKK;1\nSumme;1,5\n", NULL, "AA:0.5,KK"},
    {",hand,weight\n0,AA,0.5\n1,KK,1\n", NULL, "AA:0.5,KK"},
    {"Hand,Weight\n99,75\n88,65\n", NULL, "99:0.75,88:0.65"},
    {"Hand,Weight,EV,Combos\nAA,0.5,-1.2,3\nKK,1,2,6\n", NULL, "AA:0.5,KK"},
    {"Hand\nAA\nKK\n", NULL, "KK+"},
    {"AA,6\nAKs,2\nAKo,12\n", NULL, "AA,AKs:0.5,AKo"},
    {"Hand,Combos\nAA,3\nAKs,1\n", NULL, "AA:0.5,AKs:0.25"},
    {"AA,\nKK,50%\nQQ,100%\n", NULL, "KK:0.5,QQ"},
    {"AA,KK\nQQ,JJ\n", NULL, "JJ+"},
    {"[50]AA,AKs[/50]\n[25]KK,KQs[/25]\n", NULL, "AA:0.5,KK:0.25,AKs:0.5,KQs:0.25"},
    {"50:AA,100:KK\nQQ\nJJ\n", NULL, "AA:0.5,KK-JJ"},
    {"AA,99,88\nKK,77,66\n", NULL, "KK+,99-66"},
    {"Hand,Call,Raise\nQQ,0.25,0.75\nAJs,1,\n", "raise", "QQ:0.75"},
    {"Hand,Call (%),Raise (%)\nQQ,1,99\nAJs,0,50\n", "Call", "QQ:0.01"},
    {"Hand,Action\nAA,Raise\nKK,Call\nQQ,raise\n", "Raise", "AA,QQ"},
    {"Hand,Action,Freq\nAA,Raise,0.5\nAA,Call,0.5\nKK,Call,1\n", "Call", "AA:0.5,KK"},
    {"UTG\t77+,AJs+\nBTN\t22+\n", "UTG", "77+,AJs+"},
    {"Hand,Call,Raise\nQQ,0.25,0.75\n", NULL, "!\n  Call\n  Raise"},
    {"Hand,Call,Raise\nQQ,0.25,0.75\n", "Fold", "!no range “Fold”"},
    {"Hand,Call,Raise\nQQ,1,50\n", "Call", "!100% or 1%"},
    {"Hand,Play\nAA,Y\nKK,N\n", NULL, "!several ranges"},
    {"Hand,Equity\nAA,85\nKK,82\n", NULL, "!“Equity” holds no weights"},
    {"AA,99\nKK,88\n", NULL, "!two hands, or a hand and its percentage"},
    {"AA,75\nKK,65\nQQ\n", NULL, "!“QQ” has an empty weight"},
    {"AA,3\nAKs,2\n", NULL, "!percentage or a number of combos"},
    {"AA,1\nKK,1\nQQ,50\n", NULL, "!“50” looks like a percentage"},
    {"Hand,Combos\nAKs,5\n", NULL, "!more combos"},
    {"AA,0,5\nKK,0,25\n", NULL, "!decimal comma"},
    {"Hand,Weight\nAA,0,5\n", NULL, "!more cells"},
    {"AA,50\nKK,100\nAA,25\n", NULL, "!line 3, character 1: “AA” comes again"},
    {"AZs,50\nAA,50\nKK,25\n", NULL, "!“AZs” is not a hand"},
    {"Hand,Weight\nPair,1\nKK,0.5\nQQ,1\n", NULL, "!“Pair” is not a hand"},
    {"\"AA\nalways\",100\nKK,50\nQQ,25\n", NULL, "!“\"AA” is not a hand"},
    {"AA,50\nKK,25\nZ9,50\n", NULL, "!“Z9” is not a hand"},
    {"AA,50\nKK,#N/A\nQQ,100\n", NULL, "!“#N/A” is not a weight"},
    {"AA,foo\nKK,foo\n", NULL, "!“foo” is not a hand"},
    {0},
};

#define PIO_TREE "#Type#NoLimit\n#Range0#AA,KK:0.5\n#Range1#QQ,AKs\n#Board#9s 6d 3c\n"
#define TEXAS_COMMANDS                                                                             \
    "set_pot 12\nset_range_ip 22\nset_range_oop QQ\nset_range_ip AA\nbuild_tree\n"

static const Case solvers[] = {
    {PIO_TREE, "Range0", "AA,KK:0.5"},
    {PIO_TREE, "ip", "QQ,AKs"},
    {PIO_TREE, NULL, "!Range0 (OOP)\n  Range1 (IP)"},
    {TEXAS_COMMANDS, "ip", "AA"},
    {TEXAS_COMMANDS, "oop", "QQ"},
    {"#Range0#\n#Range1#KK\n", NULL, "KK"},
    {"#Range0#AA\n#Range1#KK,AZ\n", "Range1", "!line 2, character 12"},
    {0},
};

static const Case json[] = {
    {"{\"AA\": 1, \"AKs\": 0.5}", NULL, "AA,AKs:0.5"},
    {"{\n  \"AA\": 33.3,\n  \"KK\": \"100%\"\n}\n", NULL, "AA:0.333,KK"},
    {"{\"AA\": true, \"KK\": false}", NULL, "AA"},
    {"['AA', 'KK']", NULL, "KK+"},
    {"[[\"AA\", 0.5], [\"KK\", 1]]", NULL, "AA:0.5,KK"},
    {"[{\"hand\": \"AA\", \"weight\": 0.5, \"ev\": -2}, {\"hand\": \"99\", \"weight\": 1}]", NULL,
     "AA:0.5,99"},
    {"{\"name\": \"AA or better\", \"range\": \"JJ-99\"}", NULL, "JJ-99"},
    {"{\"hands\": {\"KK\": {\"raise\": 100}, \"AQs\": {\"raise\": 25, \"fold\": 75}}}", "raise",
     "KK,AQs:0.25"},
    {"{\"raise\": [\"AA\"], \"call\": {\"KK\": 0.5}}", "call", "KK:0.5"},
    {"{\"AA\": \"raise\", \"KK\": \"call\"}", "call", "KK"},
    {"{\"AA\": [{\"action\": \"bet\", \"freq\": 0.75}, {\"action\": \"check\", \"freq\": 0.25}]}",
     "bet", "AA:0.75"},
    {"{\"actions\": [\"CHECK\", \"BET 5\"], \"strategy\": {\"AhKh\": [0.25, 0.75]}}", "bet 5",
     "AhKh:0.75"},
    {"[{\"name\": \"UTG\", \"range\": \"AA\"}, {\"name\": \"BTN\", \"range\": \"22+\"}]", "BTN",
     "22+"},
    {"{\"25\": {\"AA\": 1}, \"40\": {\"KK\": 1}}", "25", "AA"},
    {"{\"AA\": {\"play\": \"yes\"}, \"KK\": {\"play\": \"no\"}}", NULL, "!yes\n  no"},
    {"{\"AA\": 1, \"AZ\": 1}", NULL, "!“AZ” is not a hand"},
    {"[\"AA\", \"AZ\"]", NULL, "!“AZ” is not a hand"},
    {"{\"AA\": {\"raise\": \"n/a\"}}", NULL, "!“n/a” is not a weight"},
    {"{\"AA\": -1}", NULL, "!“-1” is not a weight"},
    {"{\"AA\": 1, \"AA\": 0}", NULL, "!a second time"},
    {"{\"AA\": 1", NULL, "!JSON breaks on line 1"},
    {0},
};

static void test_pio_script(void)
{
    g_autoptr(GString) script = g_string_new("set_pot 0 0 10\nset_range IP 1 1\nset_range OOP 0.5");
    for (int place = 1; place < CRD_N_COMBOS; place++)
        g_string_append(script, " 0");
    assert_case((Case){g_string_append(script, "\ngo\n")->str, "OOP", "2d2c:0.5"});
    assert_case((Case){script->str, "IP", "!line 2"});
}

static void test_json_by_place(void)
{
    g_autoptr(GString) types = g_string_new("[0,0.5");
    g_autoptr(GString) combos = g_string_new("[0.5");
    g_autoptr(GString) members = g_string_new("{");
    for (int i = 2; i < CRD_N_TYPES; i++)
        g_string_append(types, i == CRD_N_RANKS ? ",1" : ",0");
    for (int i = 0; i < CRD_N_COMBOS; i++) {
        g_string_append(combos, i == 0 ? "" : i == CRD_N_COMBOS - 1 ? ",1" : ",0");
        g_string_append_printf(members, "%s\"%s\": 0.5", i ? "," : "", crd_combo_name(i).text);
    }
    assert_case((Case){g_string_append(types, "]")->str, NULL, "AKs:0.5,AKo"});
    assert_case((Case){g_string_append(combos, "]")->str, NULL, "AsAh,2d2c:0.5"});
    assert_case((Case){g_string_append(members, "}")->str, NULL, "any:0.5"});
}

/* The cells of AA, AKs, AKo and 22, in a grid whose other cells are `blank`. */
static void assert_grid(const char *title, const char *separator, const char *blank,
                        const char *const cells[static 4], const char *expected)
{
    g_autoptr(GString) text = g_string_new(title);
    for (int place = 0; place < CRD_N_TYPES; place++) {
        g_string_append(text, place < 2                  ? cells[place]
                              : place == CRD_N_RANKS     ? cells[2]
                              : place == CRD_N_TYPES - 1 ? cells[3]
                                                         : blank);
        g_string_append(text, (place + 1) % CRD_N_RANKS ? separator : "\n");
    }
    assert_case((Case){text->str, NULL, expected});
}

#define CELLS(...) ((const char *[]){__VA_ARGS__})

static void test_grids(void)
{
    assert_grid("", "\t", "", CELLS("AA", "AK", "", "22"), "AA,22,AKs");
    assert_grid("Button\nA;K;Q;J;T;9;8;7;6;5;4;3;2\n", ";", "", CELLS("", "AKs", "AK", ""),
                "AKs,AKo");
    assert_grid("", " ", ".", CELLS("AA", "AK:0.5", "-", "-"), "AA,AKs:0.5");
    assert_grid("", ",", "", CELLS("AA 100%", "AKs 25%", "", ""), "AA,AKs:0.25");
    assert_grid("", ",", "", CELLS("AA", "AK", "AZ", "22"), "!“AZ” is not the hand");
    assert_grid("", ",", "", CELLS("AA", "AK", "QJ", "22"), "!“QJ” is not the hand");
    assert_grid("", ",", "0", CELLS("6", "1", "3", "6"), "AA,22,AKs:0.25,AKo:0.25");
    assert_grid("Combos\n", ",", "0", CELLS("3", "2", "0", "0"), "AA:0.5,AKs:0.5");
    assert_grid("", ",", "0", CELLS("3", "2", "0", "0"), "!percentage or a number of combos");
    assert_grid("", ",", "0", CELLS("1", "50", "1", "1"), "!“50” looks like a percentage");
    assert_grid("", ",", "0", CELLS("1", "4", "1", "1"), "!percentage or a number of combos");
    assert_grid("", ",", "0", CELLS("100", "50", "1", "100"), "AA,22,AKs:0.5,AKo:0.01");

    g_autoptr(GString) all = g_string_new(NULL);
    for (int type = 0; type < CRD_N_TYPES; type++)
        g_string_append_printf(all, "%s%c", crd_type_name(type).text,
                               (type + 1) % CRD_N_RANKS ? '\t' : '\n');
    assert_case((Case){all->str, NULL, "!names every hand"});
}

/* Version 1 files have these as they were typed, and each term then stood for itself. The best 1%
 * is KK+, and the best 0.5% is AA. */
static void test_stored_text_keeps_its_meaning(void)
{
    static const char *const cases[][2] = {
        {"QQ@0.5,JJ", "QQ:0.005,JJ"},
        {"33,1%", "KK+,33"},
        {"AA 1%", "KK+"},
        {"QQ 1%, JJ 0.5%", "JJ+"},
        {"0.5%, 22", "AA,22"},
        {"1%, 33-22", "KK+,33-22"},
        {"QQ:0,25;JJ:0,75", "75s,52s,75o,52o"},
        {"AA 75, KK 65", "KK+,75s,65s,75o,65o"},
        {"AA,75,KK,65", "KK+,75s,65s,75o,65o"},
        {"TT 99, 88 77", "TT-77"},
        {"[50]AA[/50], 15%", "[50]AA[/50], 15%"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
        g_assert_true(crd_restore_player_range(cases[i][0], CRD_OPPONENT, &scenario, NULL, NULL));
        const CrdWrittenRange *stored = scenario.players[CRD_OPPONENT].range;
        g_assert_cmpstr(stored->text, ==, cases[i][1]);
        g_autoptr(CrdWrittenRange) typed = crd_read_range(stored->text, CRD_DECK_FULL, NULL, NULL);
        g_assert_true(crd_range_equal(&typed->range, &stored->range));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/range-pasted/lines", lines, test_cases);
    g_test_add_data_func("/range-pasted/columns", columns, test_cases);
    g_test_add_data_func("/range-pasted/solvers", solvers, test_cases);
    g_test_add_func("/range-pasted/pio-script", test_pio_script);
    g_test_add_data_func("/range-pasted/json", json, test_cases);
    g_test_add_func("/range-pasted/json-by-place", test_json_by_place);
    g_test_add_func("/range-pasted/grids", test_grids);
    g_test_add_func("/range-pasted/stored", test_stored_text_keeps_its_meaning);
    return g_test_run();
}
