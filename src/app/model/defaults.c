#include "app/model/defaults.h"

#include "notation/filter-text.h"
#include "pages/hits/hits-options.h"
#include "report/page.h"

/* The board as far as its first gap, whatever the street. */
static CrdCardSet dealt_board(const CrdScenario *scenario)
{
    CrdScenario to_river = *scenario;
    to_river.street = CRD_RIVER;
    return scenario->board.cards & ~crd_scenario_set_aside(&to_river);
}

CrdDefaults crd_defaults_for(const CrdScenario *scenario, CrdPage page)
{
    return (CrdDefaults){.street_chosen = scenario->street !=
                                          crd_page_usual_street(page, dealt_board(scenario))};
}

void crd_defaults_clear(CrdDefaults *defaults)
{
    g_clear_pointer(&defaults->example, crd_filter_unref);
}

CrdView crd_defaults_view(void)
{
    CrdView view = crd_view_default(CRD_DEFAULT_PAGE);
    crd_hits_edit(&view)->beside = CRD_BESIDE_A_RANGE;
    return view;
}

void crd_defaults_show_example(CrdScenario *scenario, CrdView *view)
{
    crd_read_filter(crd_page_info(CRD_DEFAULT_PAGE)->example_filter, scenario, NULL);
    view->layout.selected = crd_page_info(CRD_DEFAULT_PAGE)->example_mark;
}

static bool same_cards_and_ranges(const CrdScenario *a, const CrdScenario *b)
{
    CrdScenario alike = *b;
    alike.deck = a->deck;
    alike.street = a->street;
    alike.filter = a->filter;
    return crd_scenario_equal(a, &alike);
}

bool crd_scenario_is_example(const CrdScenario *scenario)
{
    return g_str_equal(crd_filter_text(scenario->filter),
                       crd_page_info(CRD_DEFAULT_PAGE)->example_filter) &&
           same_cards_and_ranges(scenario, &(CrdScenario)CRD_SCENARIO_INIT);
}

static void drop_example(const CrdDefaults *defaults, CrdScenario *scenario, CrdView *view)
{
    if (!scenario->filter || scenario->filter != defaults->example)
        return;
    crd_scenario_take_filter(scenario, NULL);
    const CrdMarkId *example = &crd_page_info(CRD_DEFAULT_PAGE)->example_mark;
    if (crd_mark_id_is(&view->layout.selected, example->chart.text, example->key))
        view->layout.selected = (CrdMarkId){0};
}

void crd_defaults_set_street(const CrdDefaults *defaults, CrdScenario *scenario, CrdPage page)
{
    const bool has_board = crd_page_info(page)->street_follows_board &&
                           crd_count_bits(dealt_board(scenario)) >= CRD_FLOP;
    /* On another street a filter would mean something else. */
    if (defaults->street_chosen || (scenario->filter && !has_board))
        return;
    CrdScenario moved = *scenario;
    moved.street = crd_page_usual_street(page, dealt_board(scenario));
    if (crd_scenario_check(&moved, NULL))
        scenario->street = moved.street;
}

void crd_defaults_follow_edit(CrdDefaults *defaults, const CrdScenario *present, CrdScenario *draft,
                              CrdView *view)
{
    if (!same_cards_and_ranges(present, draft))
        drop_example(defaults, draft, view);
    /* A card that is dealt past the street moves it on, which is no choice of a street. */
    const bool same_board = draft->board.cards == present->board.cards;
    if (draft->street != present->street && (same_board || draft->street < present->street))
        defaults->street_chosen = true;
    if (!same_board && crd_page_info(view->question.page)->street_follows_board)
        crd_defaults_set_street(defaults, draft, view->question.page);
}

void crd_defaults_follow_page(const CrdDefaults *defaults, CrdScenario *scenario, CrdView *view)
{
    drop_example(defaults, scenario, view);
    crd_defaults_set_street(defaults, scenario, view->question.page);
}
