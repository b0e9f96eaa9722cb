#include "bench.h"
#include "filter-text.h"
#include "plain-count.h"

#include <string.h>

/* Each bar has its own weight, so that a board in the wrong bar shows. */
static double digest(const PlainHistograms *histograms)
{
    double sum = 0;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < PLAIN_MOST_VALUES; value++) {
            const CrdTally bar = histograms->bars[i][value];
            sum += (i * PLAIN_MOST_VALUES + value + 1) * (bar.all + 101 * bar.matching);
        }
    }
    return sum;
}

static double count_fast(const CrdScenario *scenario)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    PlainHistograms histograms = {0};
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < crd_dimension_info(i)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[i] = 1U << value;
            histograms.bars[i][value] = crd_board_counts_in(counts, &cell);
        }
    }
    return digest(&histograms);
}

static double count_plain(const CrdScenario *scenario)
{
    const PlainHistograms histograms = plain_histograms(scenario);
    return digest(&histograms);
}

static char *fill_to_limit(const char *joiner, char *(*make_clause)(GRand *random))
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *text = g_string_new(NULL);
    for (;;) {
        g_autofree char *clause = make_clause(random);
        if (text->len + strlen(joiner) + strlen(clause) > CRD_LONGEST_EXPRESSION)
            break;
        g_string_append_printf(text, "%s%s", text->len ? joiner : "", clause);
    }
    while (text->len < CRD_LONGEST_EXPRESSION)
        g_string_append_c(text, ' ');
    return g_string_free(text, FALSE);
}

static char *card_pair_clause(GRand *random)
{
    const CrdName first = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    const CrdName second = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    return g_strdup_printf("has %s&&has %s", first.text, second.text);
}

/* Its tests are of different sorts, so none merge, and they split nearly every group of boards. */
static char *mixed_clause(GRand *random)
{
    static const char *const textures[] = {"suit=2", "suit=3", "flushy", "!flushy"};
    static const char *const suits[] = {"spades", "hearts", "diamonds", "clubs"};
    const char *texture = textures[g_rand_int_range(random, 0, G_N_ELEMENTS(textures))];
    const char *suit = suits[g_rand_int_range(random, 0, G_N_ELEMENTS(suits))];
    const CrdName card = crd_card_name(g_rand_int_range(random, 0, CRD_N_CARDS));
    return g_strdup_printf("(%s||%s<4||has %s)", texture, suit, card.text);
}

static char *card_pairs_filter(void)
{
    return fill_to_limit("||", card_pair_clause);
}

static char *mixed_filter(void)
{
    return fill_to_limit("&&", mixed_clause);
}

static const BenchCase cases[] = {
    {.name = "no filter"},
    {.name = "8 known cards", .text = {.hero = "AsKh", .dead = "2c7d9hJsQc4d"}},
    {.name = "three words", .text = {.filter = "straighty and flushy and paired"}},
    {.name = "cards and mixed filter",
     .text = {.hero = "AsKh",
              .dead = "2c7d",
              .filter = "(spades >= 2 or has Qh) and not has A and nuts >= flush"}},
    {.name = "4,096 chars, card pairs", .make_filter = card_pairs_filter},
    {.name = "4,096 chars, mixed", .make_filter = mixed_filter},
};

const BenchSuite bench_boards = {
    .name = "boards",
    .title = "All river histograms",
    .target_ms = 8,
    .target_ratio = 30,
    .fast = count_fast,
    .plain = count_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};
