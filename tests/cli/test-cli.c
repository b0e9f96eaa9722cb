#include "checks.h"

#include <gio/gio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int status;
    char *out;
    char *err;
} Run;

static void run_clear(Run *run)
{
    g_free(run->out);
    g_free(run->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

typedef struct {
    const char *arguments; /* quoted as for a shell */
    const char *locale;
    const char *stdout_path;
} Command;

/* Runs in the scratch folder. */
static Run run_command(Command command)
{
    g_autofree char *program = g_shell_quote(g_getenv("CARDINALITY_CLI"));
    g_autofree char *line = g_strjoin(" ", program, command.arguments, NULL);
    g_auto(GStrv) arguments = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &arguments, NULL));
    g_test_message("%s", command.arguments);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE |
                                  (command.stdout_path ? 0 : G_SUBPROCESS_FLAGS_STDOUT_PIPE));
    g_autofree char *folder = scratch_path(".");
    g_subprocess_launcher_set_cwd(launcher, folder);
    if (command.locale)
        g_subprocess_launcher_setenv(launcher, "LC_ALL", command.locale, TRUE);
    if (command.stdout_path)
        g_subprocess_launcher_set_stdout_file_path(launcher, command.stdout_path);

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)arguments, &error);
    g_assert_no_error(error);
    Run run = {0};
    g_subprocess_communicate_utf8(process, NULL, NULL, &run.out, &run.err, &error);
    g_assert_no_error(error);
    g_assert_true(g_subprocess_get_if_exited(process));
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

#define RUN(...) run_command((Command){.arguments = __VA_ARGS__})

static void test_answers(void)
{
    static const char *const cases[][2] = {
        {"--version", "cardinality-cli "},
        {"--help", "boards"},
        {"boards --help", "--filter"},
        {"boards --filter 'straighty and flushy and pairing = one-pair'", "228,096"},
        {"boards --format csv", "\none-pair,3,3,187680,"},
        {"boards --by suit --filter 'suit = 1' --format csv", "\n2,0,0,,"},
        {"hands --hero 'A♠ K♥' --format csv", "\nAKo,12,7,7,"},
        {"hands --hero AsKh --player you --by combo --format csv", "\nAsKh,1,1,1,"},
        {"hands --deck short --by kind --format csv", "\npair,54,54,"},
        {"count -2^2 + C(52,5)", "2598956\n"},
        {"boards --by straight --working --format csv", ",923*1024 + 391*1536 + 64*624,0\n"},
        {"hands --hero AsKh --working --format csv", ",\"C(3,2)\",0\n"},
        {"boards --by suit --street flop --sample 100 --seed 7", "seed 7"},
        /* Every flop has a highest card. */
        {"boards --street flop --filter 'high >= 2' --sample 5 --repeat 9 --format csv",
         "filter,5,5,5,9,1,1,1\n"},
        {"boards --by suit --sample 5 --exact-shares hide --format csv",
         "sample_share,sample_size,seed\n"},
        {"hits --range KT --board Th7c7d --format csv", "\ntop-pair,12,1,"},
        {"hits --player you --hero AsKs --board Qs7s2d --to river --by category --format csv",
         "\nstraight-flush,1,"},
        {"equity --hero KsKh --range AA --board 2c7d9h4s --format csv", "\n1,12,0,264,"},
        {"equity --hero KsKh --range AA --board 2c7d9h4s --by card --format csv",
         "\nKd,6,0,6,1,0\n"},
        {"equity --hero KsKh --filter 'suit = 1' --format csv", "\n1,0,0,0,,0\n"},
        {"lesson card-removal", "1,225"},
        {"exercises", "\nat-least "},
        {"exercises choosing --questions 2", "\n 2. 182\n    P(14,2) = 14 × 13 = 182\n"},
        {"exercises or given --sheets 2 --seed 9", "\nAnswer key · Sheet 2\n"},
        {"range 'AA KK QQ AKs@50'", "QQ+,AKs:0.5\n"},
        {"range 22+ --deck short --to flopzilla", "66+\n"},
        {"hands --range QQ+,AK --by kind --format csv", "\npair,78,78,18,"},
        {"hands --range AA --range QQ+ --player you --by kind --format csv", "\npair,78,78,6,"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = RUN(cases[i][0]);
        g_assert_cmpstr(run.err, ==, "");
        g_assert_cmpint(run.status, ==, 0);
        assert_contains(run.out, cases[i][1]);
    }
}

static void test_ranges(void)
{
    g_auto(Run) json = RUN("hands --range T9s+ --range 'QQ+, AK' --format json");
    assert_contains(json.out, "\"your_range\" : \"T9s+\"");
    assert_contains(json.out, "\"range\" : \"QQ+, AK\"");
    assert_contains(json.err, "Note: The + in “T9s+”");

    g_auto(Run) german = RUN("range AA:0.125,T9s+ --to flopzilla", .locale = "de_DE.UTF-8");
    g_assert_cmpstr(german.out, ==, "[12.5]AA[/12.5],T9s\n");
    assert_contains(german.err, "Hinweis: Das + in „T9s+“");

    g_auto(Run) solver = RUN("range AA,AhKh,KK:0.005 --to texassolver");
    g_assert_cmpstr(solver.out, ==, "AA,AKs:0.25");
    assert_contains(solver.err, "left out: KK.");
}

static void test_failures(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *place;
        const char *cause;
    } cases[] = {
        {"", 2, "Usage", "Name a command"},
        {"range", 2, "@FILE", "one range"},
        {"range AA --to gto", 2, "--to", "flopzilla"},
        {"range @absent.txt#Late", 1, "“absent.txt”", "Cannot read"},
        {"hands --range AA,AZs", 2, "--range, character 4", "   ^~~"},
        {"bords", 2, "bords", "boards"},
        {"boards --colour", 2, "--colour", "Unknown"},
        {"boards --hero As Kh", 2, "Kh", "quotes"},
        {"boards --hero AsKx", 2, "--hero", "“Kx” is not a card"},
        {"boards --hero As --dead As", 2, "--dead", "As is both"},
        {"boards --board 2s3s4s5s6s7s", 2, "--board", "only five"},
        {"boards --filter 'has A and flushi'", 2, "--filter", "   ^"},
        {"boards --by colour", 2, "--by", "colour"},
        {"boards --deck full --deck short", 2, "--deck", "once"},
        {"boards --chart pie", 2, "--chart", "three-way"},
        {"boards --compare absent.cardinality", 1, "--compare", "No such file"},
        {"boards -o out.bmp", 2, "out.bmp", ".png"},
        {"boards -o out.png --size 20000x100", 2, "--size", "16,384"},
        {"boards -o missing/out.csv", 1, "missing/out.csv", "No such file"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = RUN(cases[i].arguments);
        g_assert_cmpint(run.status, ==, cases[i].status);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, cases[i].place);
        assert_contains(run.err, cases[i].cause);
    }
}

static void test_notice_stays_out_of_figures(void)
{
    g_auto(Run) run = RUN("boards --filter paired --format csv");
    g_assert_cmpint(run.status, ==, 0);
    g_assert_true(g_str_has_prefix(run.out, "pairing,suit,straight,count,"));
    assert_contains(run.err, "exactly one pair");
}

static void test_full_output(void)
{
    if (!g_file_test("/dev/full", G_FILE_TEST_EXISTS)) {
        g_test_skip("There is no /dev/full");
        return;
    }
    g_auto(Run) run = RUN("hands --by kind", .stdout_path = "/dev/full");
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "No space left");
}

static void test_files(void)
{
    static const char *const cases[][2] = {{"out.csv", "type,"},  {"out.json", "{"},
                                           {"out.fods", "<?xml"}, {"out.png", "\x89PNG"},
                                           {"out.svg", "<?xml"},  {"out.pdf", "%PDF"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("hands --street flop -o ", cases[i][0], NULL);
        g_auto(Run) run = RUN(arguments);
        g_assert_cmpint(run.status, ==, 0);
        g_assert_cmpstr(run.out, ==, "");
        g_autofree char *path = scratch_path(cases[i][0]);
        g_autofree char *text = file_text(path);
        g_assert_true(g_str_has_prefix(text, cases[i][1]));
    }
}

/* There are 624 boards with quads, and 11 × 46 = 506 without an ace and a king. */
static void test_compare(void)
{
    static const char *const cases[][2] = {
        {"scenario -o fresh.cardinality", ""},
        {"boards --hero AsKh --by pairing --compare fresh.cardinality",
         "2,598,960 → 2,118,760  −480,200"},
        {"boards --hero AsKh --by pairing --compare fresh.cardinality --format csv",
         ",506,624,-118,"},
        {"hands --hero AsKh --compare fresh.cardinality --format json", "\"live_difference\" : -5"},
        {"boards --street flop --hero AsKh --compare fresh.cardinality", "22,100 → 19,600"},
        {"boards --by suit --compare none --format csv", "share_of_matching,unfiltered,margin\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = RUN(cases[i][0]);
        g_assert_cmpint(run.status, ==, 0);
        assert_contains(run.out, cases[i][1]);
    }
}

/* The two ranges are alike but for the names of their ranks, which these figures ignore. */
static void test_compare_shows_no_noise(void)
{
    g_auto(Run) saved = RUN("scenario --range AA:0.3,KK:0.2,QQ:0.1 -o reversed.cardinality");
    g_assert_cmpint(saved.status, ==, 0);
    static const char *const commands[] = {"boards --by pairing", "boards --by suit",
                                           "hands --by kind"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(commands); i++) {
        g_autofree char *line =
            g_strconcat(commands[i / 2], i % 2 ? " --format json" : "",
                        " --range AA:0.1,KK:0.2,QQ:0.3 --compare reversed.cardinality", NULL);
        g_auto(Run) run = RUN(line);
        assert_contains(run.out, i % 2 ? "_difference\" : 0" : "±0");
        g_assert_false(g_regex_match_simple("[+−]\\d|_difference\" : [-0.]*[1-9]", run.out, 0, 0));
    }
}

static void test_questions_without_an_answer(void)
{
    static const char *const cases[][2] = {
        {"equity --hero AsAh --range AA --dead Ad", "AsAhAd block"},
        {"equity --range AsKs,AsQs --range AsAh", "share one of As"},
        {"equity --hero As --range KK --range any", "holds your card, As"},
        {"equity --range AA --range AA --street flop --filter 'has A'", "matches the filter"},
        {"hits --board AsKsQs2d --to flop", "--to"},
        {"boards --select pairing/five", "--select"},
        {"boards --seed 3", "--sample"},
        {"boards --repeat 3", "--sample"},
        {"boards --sample 10001 --repeat 3", "1 to 10000"},
        {"boards --exact-shares hide", "does not show a sample"},
        {"count 1/0", "zero"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = RUN(cases[i][0]);
        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, cases[i][1]);
    }
}

static void assert_refused(const char *arguments, const char *cause)
{
    g_auto(Run) run = RUN(arguments);
    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    assert_contains(run.err, cause);
}

static void assert_done(const char *arguments)
{
    g_auto(Run) run = RUN(arguments);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
}

static void test_output_spares_input(void)
{
    static const char scenario[] =
        "{\"format\": \"cardinality-scenario\", \"version\": 1, \"scenario\": {}}";
    static const struct {
        const char *name;
        const char *text;
        const char *command;
    } cases[] = {
        {"a.csv", "QQ+", "hands --range @a.csv"},
        {"b.csv", "QQ+", "equity --board 2c3c4d --range @b.csv --range KK"},
        {"c.ini", "[Userdefined]\n.Late {QQ+}\n", "scenario --range @c.ini#Late"},
        {"d.json", scenario, "hits --scenario d.json --street flop"},
        {"e.json", scenario, "boards --compare e.json"},
        {"f.pdf",
         "{\"format\": \"cardinality-lesson\", \"version\": 1, \"title\": \"T\", "
         "\"steps\": [{\"text\": \"One\"}]}",
         "lesson f.pdf"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = scratch_path(cases[i].name);
        g_autofree char *soft = g_strconcat(path, "-soft-", cases[i].name, NULL);
        g_autofree char *hard = g_strconcat(path, "-hard-", cases[i].name, NULL);
        g_assert_true(g_file_set_contents(path, cases[i].text, -1, NULL));
        g_assert_cmpint(symlink(path, soft), ==, 0);
        g_assert_cmpint(link(path, hard), ==, 0);
        const char *const outputs[] = {cases[i].name, path, soft, hard};
        for (size_t k = 0; k < G_N_ELEMENTS(outputs); k++) {
            g_autofree char *line = g_strdup_printf("%s -o '%s'", cases[i].command, outputs[k]);
            assert_refused(line, "would overwrite");
            g_autofree char *text = file_text(path);
            g_assert_cmpstr(text, ==, cases[i].text);
        }
    }
    assert_done("scenario --scenario d.json --hero AsKh -o d.json");
    g_autofree char *path = scratch_path("d.json");
    g_autofree char *edited = file_text(path);
    assert_contains(edited, "AsKh");

    g_autofree char *commented = g_strconcat("// mine\n", edited, NULL);
    g_assert_true(g_file_set_contents(path, commented, -1, NULL));
    assert_refused("scenario --scenario d.json --hero QsQh -o d.json", "has comments");
    g_autofree char *spared = file_text(path);
    g_assert_cmpstr(spared, ==, commented);
}

static void test_pot_and_range_name(void)
{
    g_autofree char *library = scratch_path("mine.ini");
    g_assert_true(g_file_set_contents(
        library, "[Userdefined]\nMine\n.BB\n..3bet/call {QQ+}\n..Fold {72o}\n", -1, NULL));
    assert_done("scenario --range @mine.ini#BB/3bet/call --pot 7.5 --bet 2.5 -o pot.json");
    g_autofree char *path = scratch_path("pot.json");
    g_autofree char *saved = file_text(path);
    assert_contains(saved, "\"range_name\" : \"3bet/call\"");
    assert_contains(saved, "\"pot\" : 7.5");
    assert_done("hits --scenario pot.json --board Ks8h3d --bet 5 --chart pot");
    assert_refused("hits --scenario pot.json --bet 0 --chart pot", "--pot and --bet");
    assert_refused("equity --bet 5", "both --pot and --bet");
    assert_refused("equity --pot 1,000 --bet 5", "--pot: “1,000” is not an amount");
}

static void test_idle_flags(void)
{
#define FLOP "hits --board Qs7s2d "
    assert_done("scenario -o pinned.cardinality");
    static const char *const refused[][2] = {
        {"boards --theme dark --format csv", "--theme"},
        {"boards --sheet keep --format csv", "--sheet"},
        {"boards --with-grid", "--with-grid"},
        {"hands --with-grid --chart grid -o out.png", "--with-grid"},
        {"boards --size a4 -o out.json", "--size"},
        {"hands --title Pairs", "--title"},
        {"hands --scale 2 -o out.svg", "--scale"},
        {"hands -o one.csv -o two.csv", "more than once"},
        {"hands --working --working", "more than once"},
        {"lesson order -o one.pdf -o two.pdf", "more than once"},
        {"lesson order --answers", "--answers"},
        {"lesson order --paper letter", "--paper"},
        {"exercises or --paper a5 -o set.pdf", "--paper"},
        {"exercises or -o set.png", ".pdf"},
        {"exercises or --sheets 61", "1 to 60"},
        {"exercises or --questions 0", "1 to 30"},
        {"exercises --sheets 3", "Name a topic"},
        {"exercises poker", "at-least"},
        {"boards --sample 10 --chart cards", "--sample"},
        {"boards --sample 10 --chart grid", "--sample"},
        {"boards --sample 10 --working", "--working"},
        {"hands --chart cards --working", "--working"},
        {"boards --by suit --working -o out.svg", "--working"},
        {"boards --select pairing/trips --format csv", "--select"},
        {"boards --select pairing/trips --by suit -o out.svg", "--select"},
        {"boards --chart working --compare pinned.cardinality --format csv", "--compare"},
        {"boards --chart working --working", "already"},
        {"boards --sample 3 --compare pinned.cardinality", "--compare"},
        {FLOP "--to turn --chart cards --select made/set", "made-later"},
        {FLOP "--to flop", "no card is left"},
        {FLOP "--to river --chart made", "made-later"},
        {FLOP "--to turn --chart blockers", "--to"},
        {FLOP "--to river --by draw", "no draws on the river"},
        {FLOP "--to river --chart draw", "no draws on the river"},
        {FLOP "--to river --chart draw-later", "no draws on the river"},
        {FLOP "--street river --by draw", "no draws on the river"},
        {"hits --board Qs7s2d3c9h --chart draw", "no draws on the river"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_refused(refused[i][0], refused[i][1]);

    static const char *const taken[] = {
        "boards --theme dark --size a4 --title Boards -o out.svg",
        "boards --theme greyscale --sheet keep --with-grid -o out.svg",
        "boards --select pairing/trips -o out.svg",
        "boards --by suit --select suit/3 --working -o out.svg",
        "boards --select pairing/trips --chart cards --format csv",
        FLOP "--to turn --by draw",
        FLOP "--to river --chart made-later",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(taken); i++)
        assert_done(taken[i]);
}

/* Queens win on either of their two outs, unless an ace comes too: 87 − 4 of 990 runouts. */
static void test_cards_beside_two_ranges(void)
{
    g_auto(Run) run =
        RUN("equity --hero AsAh --range AA,KK --range QQ --board 9c7d2s --format csv");
    assert_contains(run.out, "\n2,498,0,5940,");
    assert_contains(run.err, "stand in for your range");
    assert_refused("equity --hero 9h8h --range KdQd --range 5s5c", "give one --range");
    assert_refused("scenario --hero AsAh --range AA:0,KK --range 55", "give one --range");
    assert_done("hands --hero As --range AA --range 55");
}

static void test_least_weight(void)
{
    assert_refused("boards --range AA:1e-101", "too little");
    assert_refused("boards --range AA:1e-400", "too little");
    g_auto(Run) least =
        RUN("equity --range AsAh:1e-100 --range KsKh:1e-100,QQ:0.0 --board 2c7d9h4s --format csv");
    /* Aces win on 42 of 44 rivers. */
    assert_contains(least.out, "\n1,");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(strstr(least.out, "\n1,") + 3, NULL), 42e-200,
                                   42e-209);

    g_autofree char *path = scratch_path("light.cardinality");
    g_assert_true(g_file_set_contents(path,
                                      "{\"format\": \"cardinality-scenario\", \"version\": 1, "
                                      "\"scenario\": {\"range\": \"AA:1e-200\"}}",
                                      -1, NULL));
    g_auto(Run) stored = RUN("hands --scenario light.cardinality --by kind --format csv");
    assert_contains(stored.out, "\npair,78,78,6e-200,");
}

static void test_links_no_gtk(void)
{
    const char *arguments[] = {"ldd", g_getenv("CARDINALITY_CLI"), NULL};
    g_autofree char *libraries = NULL;
    if (!g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &libraries,
                      NULL, NULL, NULL)) {
        g_test_skip("There is no ldd");
        return;
    }
    assert_contains(libraries, "libcairo");
    g_assert_null(strstr(libraries, "libgtk"));
    g_assert_null(strstr(libraries, "libadwaita"));
}

static void test_scenario_files(void)
{
#define FLAGS "--hero AsKh --range 22+ "
#define SAVED "--scenario a.cardinality "
    g_autofree char *range = scratch_path("range.txt");
    g_assert_true(g_file_set_contents(range, "22+\n", -1, NULL));
    g_auto(Run) saving = RUN(
        "scenario --hero AsKh --board Qh7c8d --range @range.txt --title Pairs -o a.cardinality");
    g_assert_cmpint(saving.status, ==, 0);
    g_assert_true(g_file_set_contents(range, "72o\n", -1, NULL));

    static const char *const alike[][2] = {
        {"boards " SAVED, "boards " FLAGS "--board Qh7c8d"},
        {"hits " SAVED, "hits " FLAGS "--board Qh7c8d --street flop"},
        {"hits " SAVED "--board Qh7c8d9s", "hits " FLAGS "--board Qh7c8d9s --street turn"},
        {"hands " SAVED "--deck short", "hands " FLAGS "--board Qh7c8d --deck short"},
        {"hands " SAVED "--hero '' --dead As", "hands --range 22+ --board Qh7c8d --dead As"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(alike); i++) {
        g_auto(Run) from_file = RUN(alike[i][0]);
        g_auto(Run) from_flags = RUN(alike[i][1]);
        g_assert_cmpint(from_file.status, ==, 0);
        g_assert_cmpstr(from_file.out, ==, from_flags.out);
    }
    g_auto(Run) moved = RUN("boards " SAVED "--dead As");
    g_assert_cmpint(moved.status, ==, 2);
    assert_contains(moved.err, "give --hero too");
    g_auto(Run) changed = RUN("scenario " SAVED "--street turn");
    assert_contains(changed.out, "\"Pairs\"");
    assert_contains(changed.out, "\"turn\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/answers", test_answers);
    g_test_add_func("/cli/failures", test_failures);
    g_test_add_func("/cli/notice-stays-out-of-figures", test_notice_stays_out_of_figures);
    g_test_add_func("/cli/full-output", test_full_output);
    g_test_add_func("/cli/files", test_files);
    g_test_add_func("/cli/output-spares-input", test_output_spares_input);
    g_test_add_func("/cli/idle-flags", test_idle_flags);
    g_test_add_func("/cli/cards-beside-two-ranges", test_cards_beside_two_ranges);
    g_test_add_func("/cli/least-weight", test_least_weight);
    g_test_add_func("/cli/links-no-gtk", test_links_no_gtk);
    g_test_add_func("/cli/questions-without-an-answer", test_questions_without_an_answer);
    g_test_add_func("/cli/ranges", test_ranges);
    g_test_add_func("/cli/compare", test_compare);
    g_test_add_func("/cli/compare-shows-no-noise", test_compare_shows_no_noise);
    g_test_add_func("/cli/scenario-files", test_scenario_files);
    g_test_add_func("/cli/pot-and-range-name", test_pot_and_range_name);
    return g_test_run();
}
