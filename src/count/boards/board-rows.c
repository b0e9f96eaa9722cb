#include "count/boards/board-rows.h"

#include <string.h>

enum { N_FLOPS = 22100 };

static int flop_number(CrdCardSet flop)
{
    const int low = crd_cards_pop(&flop);
    const int middle = crd_cards_pop(&flop);
    const int high = crd_cards_pop(&flop);
    return high * (high - 1) * (high - 2) / 6 + middle * (middle - 1) / 2 + low;
}

static void add_flop(CrdBoardRows *rows, CrdCardSet flop)
{
    const CrdBoardRow row = {.flop = flop,
                             .n_flops = crd_suit_symmetry_copies(&rows->symmetry, flop)};
    if (row.n_flops == 0)
        return;
    for (int i = 0; i < rows->symmetry.n_renamings; i++) {
        CrdCardSet renamed = 0;
        for (CrdCardSet rest = flop; rest;)
            renamed |=
                crd_card_bit(crd_card_renamed(crd_cards_pop(&rest), rows->symmetry.renamings[i]));
        rows->by_flop[flop_number(renamed)] = (uint16_t)rows->rows->len;
    }
    g_array_append_val(rows->rows, row);
    g_array_index(rows->rows, CrdBoardRow, rows->rows->len - 1).texture =
        crd_texture_of(flop, rows->scenario->deck);
}

static void add_flops_with(CrdBoardRows *rows, CrdCardSet flop, const CrdCard *cards, int length)
{
    if (crd_count_bits(flop) == CRD_FLOP) {
        add_flop(rows, flop);
        return;
    }
    for (int i = 0; i < length; i++)
        add_flops_with(rows, flop | crd_card_bit(cards[i]), cards + i + 1, length - i - 1);
}

static void list_flops(CrdBoardRows *rows)
{
    const CrdKnownBoard *board = &rows->scenario->board;
    CrdCardSet known = 0;
    for (int slot = 0; slot < CRD_FLOP && crd_board_slot_is_filled(board, slot); slot++)
        known |= crd_card_bit(board->order[slot]);
    CrdCard cards[CRD_N_CARDS];
    rows->by_flop = g_new0(uint16_t, N_FLOPS);
    add_flops_with(rows, known, cards, crd_cards_list(crd_scenario_unseen(rows->scenario), cards));
}

static guint hash_texture(const void *texture)
{
    guint hash = 0;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        hash = hash * 17 + ((const CrdTexture *)texture)->values[i];
    return hash;
}

static gboolean textures_are_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(CrdTexture)) == 0;
}

static void list_textures(CrdBoardRows *rows)
{
    const CrdBoardCatalog *catalog = crd_board_catalog_get(rows->scenario->deck, rows->street);
    g_array_set_size(rows->rows, catalog->n_textures);
    rows->by_texture = g_hash_table_new(hash_texture, textures_are_equal);
    for (int i = 0; i < catalog->n_textures; i++) {
        CrdBoardRow *row = &g_array_index(rows->rows, CrdBoardRow, i);
        row->texture = catalog->textures[i];
        g_hash_table_add(rows->by_texture, &row->texture);
    }
}

CrdBoardRows *crd_board_rows_new(const CrdScenario *scenario, CrdStreet street)
{
    g_autofree CrdRange *holdings = g_new(CrdRange, scenario->n_seats);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        crd_scenario_holdings(scenario, seat, &holdings[seat]);
    CrdBoardRows *rows = g_new(CrdBoardRows, 1);
    *rows = (CrdBoardRows){scenario, street,
                           crd_suit_symmetry_find(scenario, holdings, scenario->n_seats),
                           .rows = g_array_new(FALSE, TRUE, sizeof(CrdBoardRow))};
    (street == CRD_FLOP ? list_flops : list_textures)(rows);
    return rows;
}

void crd_board_rows_free(CrdBoardRows *rows)
{
    g_array_unref(rows->rows);
    g_free(rows->by_flop);
    g_clear_pointer(&rows->by_texture, g_hash_table_unref);
    g_free(rows);
}

int crd_board_row_of(const CrdBoardRows *rows, CrdCardSet board)
{
    if (rows->by_flop)
        return rows->by_flop[flop_number(board)];
    G_STATIC_ASSERT(offsetof(CrdBoardRow, texture) == 0);
    const CrdTexture texture = crd_texture_of(board, rows->scenario->deck);
    const CrdBoardRow *row = g_hash_table_lookup(rows->by_texture, &texture);
    g_assert(row);
    return (int)(row - &g_array_index(rows->rows, CrdBoardRow, 0));
}

CrdRowFinder *crd_row_finder_new(const CrdBoardRows *rows)
{
    CrdRowFinder *finder = g_new(CrdRowFinder, 1);
    const CrdStreetSet streets =
        crd_scenario_streets(rows->scenario) | 1U << rows->street | 1U << CRD_RIVER;
    finder->rows = rows;
    finder->walk = crd_board_walk_start_on(rows->scenario, streets, NULL);
    return finder;
}

void crd_row_finder_free(CrdRowFinder *finder)
{
    crd_board_walk_clear(&finder->walk);
    g_free(finder);
}

void crd_row_finder_visit(CrdRowFinder *finder, int group)
{
    crd_board_walk_confine(&finder->walk, group, 1);
    for (finder->n_orders = 0; crd_board_walk_next(&finder->walk); finder->n_orders++) {
        finder->orders[finder->n_orders].later = finder->walk.order->later[finder->rows->street];
        finder->orders[finder->n_orders].matching = finder->walk.matching;
    }
    finder->walk.group = &finder->walk.catalog->groups[group];
}

int crd_row_finder_list(const CrdRowFinder *finder, CrdSuiting suiting,
                        int found[static CRD_MOST_DEAL_ORDERS])
{
    CrdCardSet cards[CRD_BOARD_CARDS];
    CrdCardSet river = 0;
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        cards[slot] = crd_card_bit(crd_board_group_card(finder->walk.group, suiting, slot));
        river |= cards[slot];
    }
    int length = 0;
    for (int i = 0; i < finder->n_orders; i++) {
        if (!(finder->orders[i].matching.words[suiting / 64] >> suiting % 64 & 1))
            continue;
        CrdCardSet board = river;
        for (unsigned rest = finder->orders[i].later; rest; rest &= rest - 1)
            board ^= cards[crd_lowest_bit(rest)];
        found[length++] = crd_board_row_of(finder->rows, board);
    }
    return length;
}
