#include "count/boards/board-walk.h"

static CrdBoardWalk start_on(const CrdBoardCatalog *catalog, const CrdScenario *scenario,
                             CrdJob *job)
{
    return (CrdBoardWalk){
        .catalog = catalog,
        .required = scenario->board.cards,
        .excluded = crd_deck_cards(scenario->deck) & ~scenario->board.cards &
                    ~crd_scenario_unseen(scenario),
        .sieve = scenario->filter ? crd_sieve_new(scenario->filter, catalog) : NULL,
        .job = job,
        .end_group = catalog->n_groups,
    };
}

CrdBoardWalk crd_board_walk_start(const CrdScenario *scenario, CrdJob *job)
{
    g_assert(crd_scenario_can_be_counted(scenario));
    return start_on(crd_board_catalog_get(scenario->deck, scenario->street), scenario, job);
}

CrdBoardWalk crd_board_walk_start_bare(const CrdScenario *scenario, CrdJob *job)
{
    return start_on(scenario->filter ? crd_board_catalog_get(scenario->deck, scenario->street)
                                     : crd_board_catalog_get_bare(scenario->deck, scenario->street),
                    scenario, job);
}

void crd_board_walk_confine(CrdBoardWalk *walk, int first_group, int n_groups)
{
    walk->next_group = first_group;
    walk->end_group = MIN(first_group + n_groups, walk->catalog->n_groups);
    walk->job = NULL;
}

static bool find_possible(CrdBoardWalk *walk)
{
    const CrdBoardCatalog *catalog = walk->catalog;
    const CrdBoardGroup *group = walk->group;
    if (crd_cards_ranks(walk->required) & ~group->rank_set)
        return false;

    walk->possible = *group->suitings;
    for (int slot = 0; slot < (int)catalog->street; slot++) {
        for (CrdCardSet out = walk->excluded & crd_cards_of_rank(group->ranks[slot]); out;)
            crd_suitings_subtract(&walk->possible,
                                  &catalog->with_suit[slot][crd_card_suit(crd_cards_pop(&out))]);
    }
    for (CrdCardSet rest = walk->required; rest;) {
        const CrdSuitings holding = crd_board_group_with_card(group, catalog, crd_cards_pop(&rest));
        crd_suitings_intersect(&walk->possible, &holding);
    }
    return !crd_suitings_are_empty(&walk->possible);
}

bool crd_board_walk_next(CrdBoardWalk *walk)
{
    const int n_groups = walk->catalog->n_groups;
    while (walk->next_group < walk->end_group &&
           crd_job_continue(walk->job, (double)walk->next_group / n_groups)) {
        walk->group = &walk->catalog->groups[walk->next_group++];
        if (find_possible(walk)) {
            walk->matching = walk->possible;
            if (walk->sieve)
                crd_sieve_apply(walk->sieve, walk->group, &walk->matching);
            return true;
        }
    }
    return false;
}

void crd_board_walk_clear(CrdBoardWalk *walk)
{
    g_clear_pointer(&walk->sieve, crd_sieve_free);
}
