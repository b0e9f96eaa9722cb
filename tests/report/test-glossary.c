/* Every poker word has an explanation, and the glossary has the same ones. */
#include "core/hit-bar.h"
#include "notation/scenario-names.h"
#include "report/compose.h"
#include "report/mark-terms.h"
#include "scenarios.h"
#include "words/glossary.h"
#include "words/scenario-words.h"

#include <string.h>

static void assert_named(const CrdGloss *term, const char *name)
{
    g_autofree char *own = term ? g_strndup(term->forms, strcspn(term->forms, "|")) : NULL;
    g_assert_cmpstr(own, ==, name);
}

/* Ask's chips and headlines have only the words to go by, and must come to the same term. */
static void test_rows_of_hits(void)
{
    int n_rows = 0;
    for (CrdHitGroup group = 0; group < CRD_N_HIT_GROUPS; group++) {
        int bars[CRD_MOST_HIT_BARS];
        const int length = crd_hit_bars_in_order(group, CRD_DECK_FULL, bars);
        for (int i = 0; i < length; i++, n_rows++) {
            const CrdHitBar *bar = crd_hit_bar(bars[i]);
            g_assert_nonnull(crd_gloss_for_key(bar->name));
            g_assert_true(bar->detail ||
                          crd_gloss_at(bar->label, 0) == crd_gloss_for_key(bar->name));
        }
    }
    g_assert_cmpint(n_rows, >, 40);
}

static void test_dimensions(void)
{
    for (CrdDimension dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        const CrdDimensionInfo *info = crd_dimension_info(dimension);
        g_assert_nonnull(crd_gloss_of_dimension(dimension));
        g_assert_true(crd_gloss_at(info->title, 0) == crd_gloss_of_dimension(dimension));
        for (int value = 0; value < info->n_values; value++) {
            const CrdGloss *term = crd_gloss_of_value(dimension, value);
            const char *label = info->values[value].label;
            g_assert_nonnull(term);
            g_assert_true(!label || crd_gloss_at(label, 0) == term);
        }
    }
}

static void test_streets(void)
{
    for (CrdStreet street = CRD_FLOP; street <= CRD_RIVER; street++) {
        g_autofree char *prefix =
            g_strdup_printf("%s: %d cards", crd_street_title(street), (int)street);
        g_autofree char *said = crd_gloss_explanation(crd_gloss_for_key(crd_street_name(street)));
        g_assert_true(g_str_has_prefix(said, prefix));
    }
}

static void test_pages_and_filter_words(void)
{
    for (int page = 0; page < CRD_N_PAGES; page++) {
        g_autofree char *key = g_strconcat("page:", crd_page_info(page)->name, NULL);
        g_assert_nonnull(crd_gloss_for_key(key));
    }
    static const char *const words[] = {"Straighty", "Flushy",   "Paired",  "Unpaired",
                                        "Rainbow",   "Two-tone", "Monotone"};
    G_STATIC_ASSERT(G_N_ELEMENTS(words) == CRD_N_WORDS - 1);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_named(crd_gloss_at(words[i], 0), words[i]);
}

static void test_finding(void)
{
    static const struct {
        const char *text;
        const char *pointed; /* at the start of this */
        const char *term;
    } cases[] = {
        {"a nut flush draw", "flush", "Nut flush draw"},
        {"a flush, or a draw", "flush", "Flush"},
        {"a flush, or a draw", " or", NULL},
        {"A♠ K♥ · 22,100 FLOPS", "OPS", "Flop"},
        {"Return to the Step", "turn", NULL},
        {"turning", "turn", NULL},
        {"a set of five cards", "set", NULL},
        {"a set or better", "set", "Set"},
        {"Nothing", "Nothing", "Nothing"},
        {"Nothing to count", "Nothing", NULL},
        {"holds QQ+,76s", "QQ", "Starting hand"},
        {"holds QQ+,76s", "6s", "Starting hand"},
        {"1 in 22", "22", NULL},
        {"", "", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = cases[i].text;
        assert_named(crd_gloss_at(text, strstr(text, cases[i].pointed) - text), cases[i].term);
    }
    g_autofree char *once = crd_explain_terms_in("flushes beat a flush and quads");
    g_assert_cmpstr(once, ==, "Flush: Five cards of one suit.\nQuads: Four cards of one rank.");
    g_assert_null(crd_explain_terms_in("1 in 221"));
}

/* Or else it could never be found. */
static void test_each_form_finds_its_term(void)
{
    for (int i = 0; i < crd_n_glosses; i++) {
        g_auto(GStrv) forms = g_strsplit(crd_glosses[i].forms, "|", 0);
        for (char **form = forms; *form; form++)
            assert_named(crd_gloss_at(*form, 0), forms[0]);
    }
}

static void assert_mark_explained(CrdPage page, CrdMarkId id, const char *start)
{
    g_auto(CrdScenario) scenario = scenario_from((ScenarioText){.hero = "7s7h", .board = "Qh7d2c"});
    scenario.street = CRD_FLOP;
    const CrdView view = crd_view_default(page);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    const CrdChart *chart = crd_report_find_chart(report, id.chart.text);
    g_autofree char *said =
        crd_mark_explanation(chart, crd_chart_mark(chart, crd_chart_find_mark(chart, id.key)));
    g_autofree char *said_first = g_strndup(said, strlen(start));
    g_assert_cmpstr(said_first, ==, start);
}

static void test_marks(void)
{
    assert_mark_explained(CRD_PAGE_HANDS, crd_mark_id("dots", "AKs"), "Ace and King. Suited: ");
    assert_mark_explained(CRD_PAGE_HANDS, crd_mark_id("dots", "T9o"), "Ten and Nine. Offsuit: ");
    assert_mark_explained(CRD_PAGE_EQUITY, crd_mark_id("heat", "AA"), "Ace and Ace. Pocket pair: ");
    assert_mark_explained(CRD_PAGE_HITS, crd_mark_id("made", "overpair"), "Overpair: A pocket");
    assert_mark_explained(CRD_PAGE_BOARDS, crd_mark_id("suit", "1"), "Most of one suit: ");
    assert_mark_explained(CRD_PAGE_BOARDS, crd_mark_id("pairing", "no-pair"), "Unpaired: ");
}

static void test_glossary(void)
{
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "..", "..", "docs", "glossary.md", NULL), &page, NULL,
        NULL));
    g_auto(GStrv) lines = g_strsplit(page, "\n", 0);
    int n_rows = 0;
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "| **"))
            continue;
        g_assert_cmpint(n_rows, <, crd_n_glosses);
        const CrdGloss *term = &crd_glosses[n_rows++];
        g_autofree char *row = g_strdup_printf("| **%.*s** | %s |", (int)strcspn(term->forms, "|"),
                                               term->forms, term->meaning);
        g_assert_cmpstr(*line, ==, row);
    }
    g_assert_cmpint(n_rows, ==, crd_n_glosses);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/glossary/rows-of-hits", test_rows_of_hits);
    g_test_add_func("/glossary/dimensions", test_dimensions);
    g_test_add_func("/glossary/streets", test_streets);
    g_test_add_func("/glossary/pages-and-filter-words", test_pages_and_filter_words);
    g_test_add_func("/glossary/finding", test_finding);
    g_test_add_func("/glossary/each-form-finds-its-term", test_each_form_finds_its_term);
    g_test_add_func("/glossary/marks", test_marks);
    g_test_add_func("/glossary/manual", test_glossary);
    return g_test_run();
}
