#include "count/boards/board-list.h"
#include "plain-board.h"
#include "scenarios.h"

enum { MOST_BOARDS = 3000, PAGE_SIZE = 7 };

typedef struct {
    CrdDimension dimension;
    CrdValueSet values;
    GHashTable *listed;
} Listing;

static guint hash_board(const void *board)
{
    const CrdCardSet cards = crd_staged_cards(board);
    return g_int64_hash(&cards);
}

static gboolean boards_are_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(CrdStagedCards)) == 0;
}

static void cross_off(const PlainBoard *board, void *data)
{
    const Listing *listing = data;
    if (board->matches && listing->values >> board->texture.values[listing->dimension] & 1)
        g_assert_true(g_hash_table_remove(listing->listed, &board->staged));
}

static void check_listing(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(hash_board, boards_are_equal);
    Listing listing = {.dimension = g_rand_int_range(random, 0, CRD_N_DIMENSIONS),
                       .listed = listed};
    listing.values = 1 | (g_rand_int(random) & crd_dimension_all_values(listing.dimension));
    CrdCell cell = {0};
    cell.values[listing.dimension] = listing.values;

    CrdStagedCards boards[MOST_BOARDS + 1];
    const int length = crd_list_boards(scenario, &cell, 0, boards, G_N_ELEMENTS(boards));
    for (int i = 0; i < length; i++)
        g_assert_true(g_hash_table_add(listed, &boards[i]));
    plain_for_each_board(scenario, cross_off, &listing);
    g_assert_cmpuint(g_hash_table_size(listed), ==, 0);

    CrdStagedCards page[PAGE_SIZE];
    const int first = g_rand_int_range(random, 0, length + 1);
    const int n_paged = crd_list_boards(scenario, &cell, first, page, PAGE_SIZE);
    g_assert_cmpint(n_paged, ==, MIN(PAGE_SIZE, length - first));
    for (int i = 0; i < n_paged; i++)
        g_assert_true(boards_are_equal(&page[i], &boards[first + i]));
}

static void test_random_scenarios(void)
{
    for_random_scenarios(3, 90, MOST_BOARDS, check_listing);
}

static void test_highest_first(void)
{
    const CrdScenario scenario = CRD_SCENARIO_INIT;
    CrdStagedCards boards[2];
    g_assert_cmpint(crd_list_boards(&scenario, &(CrdCell){0}, 0, boards, 1), ==, 1);
    g_assert_cmphex(crd_staged_cards(&boards[0]), ==, cards_from("AsAhAdAcKs"));
    g_assert_cmpint(crd_list_boards(&scenario, &(CrdCell){0}, 2598959, boards, 2), ==, 1);
    g_assert_cmphex(crd_staged_cards(&boards[0]), ==, cards_from("3c2s2h2d2c"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-list/random-scenarios", test_random_scenarios);
    g_test_add_func("/board-list/highest-first", test_highest_first);
    return g_test_run();
}
