#include "report/page.h"

#include "notation/card-text.h"
#include "notation/text.h"

#define ADDRESS_OF_PAGE(name, NAME) &crd_##name##_page,
static const CrdPageInfo *const pages[CRD_N_PAGES] = {CRD_FOR_EACH_PAGE(ADDRESS_OF_PAGE)};

const CrdPageInfo *crd_page_info(CrdPage page)
{
    g_assert(page < CRD_N_PAGES);
    return pages[page];
}

bool crd_read_page(const char *text, CrdPage *page, GError **error)
{
    const char *names[CRD_N_PAGES + 1] = {NULL};
    for (int i = 0; i < CRD_N_PAGES; i++)
        names[i] = pages[i]->name;
    return crd_text_choose(text, names, page, error);
}

CrdView crd_view_default(CrdPage page)
{
    CrdView view = {
        .question = {.page = page, .player = CRD_OPPONENT, .precision = CRD_DEFAULT_PRECISION},
        .layout.working = true};
    for (int i = 0; i < CRD_N_PAGES; i++) {
        if (pages[i]->options)
            pages[i]->options->reset(&view);
    }
    return view;
}

CrdView crd_view_rewound(CrdView view)
{
    for (int page = 0; page < CRD_N_PAGES; page++) {
        const CrdOptionsInfo *options = crd_page_info(page)->options;
        if (options && options->rewind)
            options->rewind(&view);
    }
    return view;
}

CrdView crd_view_restored(CrdView view, const CrdQuestion *then)
{
    for (int page = 0; page < CRD_N_PAGES; page++) {
        const CrdOptionsInfo *options = crd_page_info(page)->options;
        if (options && options->restore)
            options->restore(&view, &(CrdView){.question = *then});
    }
    return view;
}

bool crd_view_equal(const CrdView *a, const CrdView *b)
{
    for (int i = 0; i < CRD_N_PAGES; i++) {
        if (pages[i]->options && !pages[i]->options->equal(a, b))
            return false;
    }
    return a->question.page == b->question.page && a->question.player == b->question.player &&
           a->question.all_ranges == b->question.all_ranges &&
           crd_precision_equal(a->question.precision, b->question.precision) &&
           crd_layout_equal(&a->layout, &b->layout) &&
           crd_mark_id_is(&a->pointed, b->pointed.chart.text, b->pointed.key) &&
           crd_concealment_equal(&a->concealment, &b->concealment);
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
