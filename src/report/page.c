#include "report/page.h"

#include "notation/card-text.h"
#include "notation/text.h"
#include "pages/boards/boards-page.h"
#include "pages/counting/counting-page.h"
#include "pages/equity/equity-page.h"
#include "pages/hands/hands-page.h"
#include "pages/hits/hits-page.h"

static const CrdPageInfo *const pages[CRD_N_PAGES] = {
    [CRD_PAGE_HANDS] = &crd_hands_page,       [CRD_PAGE_BOARDS] = &crd_boards_page,
    [CRD_PAGE_HITS] = &crd_hits_page,         [CRD_PAGE_EQUITY] = &crd_equity_page,
    [CRD_PAGE_COUNTING] = &crd_counting_page,
};

const CrdPageInfo *crd_page_info(CrdPage page)
{
    return pages[page];
}

bool crd_read_page(const char *text, CrdPage *page, GError **error)
{
    const char *names[CRD_N_PAGES + 1] = {NULL};
    for (int i = 0; i < CRD_N_PAGES; i++)
        names[i] = pages[i]->name;
    int index = *page;
    const bool known = crd_text_choose(text, names, &index, error);
    *page = index;
    return known;
}

CrdStreet crd_page_usual_street(CrdPage page, CrdCardSet board)
{
    return pages[page]->street_follows_board ? MAX(CRD_FLOP, crd_count_bits(board)) : CRD_RIVER;
}

bool crd_page_read_scenario(CrdPage page, CrdScenarioFlags *flags, CrdScenario *scenario,
                            GError **error)
{
    CrdScenario known = CRD_SCENARIO_INIT;
    known.board = scenario->board;
    if (flags->cards[CRD_ROLE_BOARD]) {
        /* A fault in the board is reported below, with the other flags'. */
        g_autofree char *board = g_strjoinv(" ", flags->cards[CRD_ROLE_BOARD]);
        crd_read_cards(board, CRD_ROLE_BOARD, &known, NULL);
    }
    scenario->street = crd_page_usual_street(page, known.board.cards);
    return crd_scenario_flags_apply(flags, scenario, error);
}
