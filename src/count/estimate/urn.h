/* A scenario's boards as tickets, so that a random number picks one in constant time. */
#pragma once

#include "count/boards/board-walk.h"

typedef struct {
    uint32_t group : 13;
    uint32_t suiting : 10;
    uint32_t piece : 5;
    uint32_t matches : 1; /* it passes the filter */
} CrdTicket;

/* Writes a ticket for each of `suitings` in the walk's group, piece by piece. Returns how many. */
int crd_list_tickets(const CrdBoardWalk *walk, const CrdSuitings *suitings, CrdTicket *tickets);

static inline CrdCardSet crd_ticket_cards(CrdTicket ticket, const CrdBoardCatalog *catalog)
{
    return crd_board_group_cards(&catalog->groups[ticket.group], catalog->street, ticket.suiting);
}

static inline int crd_ticket_texture(CrdTicket ticket, const CrdBoardCatalog *catalog)
{
    return catalog->pieces[catalog->groups[ticket.group].first_piece + ticket.piece].texture;
}
