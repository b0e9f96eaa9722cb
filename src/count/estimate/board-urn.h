/* Every board of a scenario, laid out so that a random number picks one in constant time. Nothing
 * is drawn and then rejected, so narrow or clashing ranges cost no more than wide ones. */
#pragma once

#include "core/scenario.h"
#include "count/boards/board-catalog.h"
#include "count/job.h"

typedef struct CrdUrn CrdUrn;

typedef enum {
    CRD_DRAW_UNIFORMLY,
    CRD_DRAW_BY_DEALS, /* in proportion to the holdings that fit around the board */
} CrdDrawing;

/* One board, as the urn keeps it. */
typedef struct {
    uint32_t group : 13;
    uint32_t suiting : 10;
    uint32_t piece : 5;
    uint32_t matches : 1; /* it passes the filter */
} CrdTicket;

CrdUrn *crd_urn_new(const CrdScenario *scenario, CrdDrawing drawing);
void crd_urn_free(CrdUrn *urn);

const CrdBoardCatalog *crd_urn_catalog(const CrdUrn *urn);

/* False when the job is stopped; the next call goes on from there. */
bool crd_urn_fill(CrdUrn *urn, CrdJob *job);

/* These take a filled urn. It is empty when no deal fits any board. */
bool crd_urn_is_empty(const CrdUrn *urn);
/* Draws `first` to `first + length - 1` of the seed's sequence. Each depends on the seed and its
 * own number alone. The urn must not be empty. */
void crd_urn_draw(const CrdUrn *urn, uint32_t seed, int64_t first, CrdTicket *tickets, int length);

static inline int crd_ticket_texture(CrdTicket ticket, const CrdBoardCatalog *catalog)
{
    return catalog->pieces[catalog->groups[ticket.group].first_piece + ticket.piece].texture;
}

static inline CrdCardSet crd_ticket_cards(CrdTicket ticket, const CrdBoardCatalog *catalog)
{
    return crd_board_group_cards(&catalog->groups[ticket.group], catalog->street, ticket.suiting);
}
