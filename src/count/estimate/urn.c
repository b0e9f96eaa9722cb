#include "count/estimate/urn.h"

int crd_list_tickets(const CrdBoardWalk *walk, const CrdSuitings *suitings, CrdTicket *tickets)
{
    const uint32_t group = walk->group - walk->catalog->groups;
    g_assert(group < 1 << 13 && walk->group->n_pieces <= 1 << 5); /* as a ticket holds them */
    int length = 0;
    for (int piece = 0; piece < walk->group->n_pieces; piece++) {
        const CrdSuitings *of_piece = crd_board_walk_piece(walk, piece)->suitings;
        for (int word = 0; word < CRD_SUITING_WORDS; word++) {
            for (uint64_t rest = of_piece->words[word] & suitings->words[word]; rest;
                 rest &= rest - 1) {
                const int bit = crd_lowest_bit(rest);
                tickets[length++] = (CrdTicket){group, 64 * word + bit, piece,
                                                walk->matching.words[word] >> bit & 1};
            }
        }
    }
    return length;
}
