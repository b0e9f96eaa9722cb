#include "count/boards/board-walk.h"

CrdBoardWalk crd_board_walk_start_on(const CrdScenario *scenario, CrdStreetSet streets, CrdJob *job)
{
    const CrdStreet last = crd_highest_bit(streets);
    const CrdBoardCatalog *catalog = scenario->filter
                                         ? crd_board_catalog_get(scenario->deck, last)
                                         : crd_board_catalog_get_bare(scenario->deck, last);
    return (CrdBoardWalk){
        .catalog = catalog,
        .orders = crd_deal_orders(streets),
        .known = scenario->board,
        .required = scenario->board.cards,
        .excluded = crd_deck_cards(scenario->deck) & ~scenario->board.cards &
                    ~crd_scenario_unseen(scenario),
        .sieve =
            scenario->filter ? crd_street_sieve_new(scenario->filter->root, scenario, last) : NULL,
        .job = job,
        .end_group = catalog->n_groups,
        .next_order = CRD_MOST_DEAL_ORDERS,
    };
}

CrdBoardWalk crd_board_walk_start_bare(const CrdScenario *scenario, CrdJob *job)
{
    return crd_board_walk_start_on(scenario, crd_scenario_streets(scenario), job);
}

CrdBoardWalk crd_board_walk_start(const CrdScenario *scenario, CrdJob *job)
{
    g_assert(crd_scenario_can_be_counted(scenario));
    CrdBoardWalk walk = crd_board_walk_start_bare(scenario, job);
    walk.catalog = crd_board_catalog_get(scenario->deck, scenario->street);
    return walk;
}

GArray *crd_board_walk_list_groups(const CrdBoardWalk *walk)
{
    GArray *groups = g_array_sized_new(FALSE, FALSE, sizeof(int), walk->catalog->n_groups);
    for (int group = 0; group < walk->catalog->n_groups; group++) {
        if (!(crd_cards_ranks(walk->required) & ~walk->catalog->groups[group].rank_set))
            g_array_append_val(groups, group);
    }
    return groups;
}

void crd_board_walk_confine(CrdBoardWalk *walk, int first_group, int n_groups)
{
    walk->next_group = first_group;
    walk->end_group = MIN(first_group + n_groups, walk->catalog->n_groups);
    walk->next_order = CRD_MOST_DEAL_ORDERS;
    walk->job = NULL;
}

static bool find_possible(CrdBoardWalk *walk)
{
    const CrdBoardCatalog *catalog = walk->catalog;
    const CrdBoardGroup *group = walk->group;
    if (crd_cards_ranks(walk->required) & ~group->rank_set)
        return false;

    walk->in_any_order = *group->suitings;
    for (int slot = 0; slot < (int)catalog->street; slot++) {
        for (CrdCardSet out = walk->excluded & crd_cards_of_rank(group->ranks[slot]); out;)
            crd_suitings_subtract(&walk->in_any_order,
                                  &catalog->with_suit[slot][crd_card_suit(crd_cards_pop(&out))]);
    }
    for (CrdCardSet rest = walk->required; rest;) {
        const CrdSuitings holding = crd_board_group_with_card(group, catalog, crd_cards_pop(&rest));
        crd_suitings_intersect(&walk->in_any_order, &holding);
    }
    return !crd_suitings_are_empty(&walk->in_any_order);
}

bool crd_board_walk_next_order(CrdBoardWalk *walk)
{
    while (walk->next_order < walk->orders.length) {
        walk->order = &walk->orders.orders[walk->next_order++];
        walk->possible = walk->in_any_order;
        if (walk->orders.length > 1 && walk->required) {
            crd_deal_order_keep_known(walk->order, &walk->known, walk->catalog, walk->group,
                                      &walk->possible);
            if (crd_suitings_are_empty(&walk->possible))
                continue;
        }
        if (walk->sieve) {
            crd_street_sieve_test(walk->sieve, walk->next_group - 1, walk->order, &walk->matching);
            crd_suitings_intersect(&walk->matching, &walk->possible);
        } else {
            walk->matching = walk->possible;
        }
        return true;
    }
    return false;
}

bool crd_board_walk_next(CrdBoardWalk *walk)
{
    while (!crd_board_walk_next_order(walk)) {
        if (walk->next_group >= walk->end_group ||
            !crd_job_continue(walk->job, (double)walk->next_group / walk->catalog->n_groups))
            return false;
        walk->group = &walk->catalog->groups[walk->next_group++];
        if (find_possible(walk))
            walk->next_order = 0;
    }
    return true;
}

void crd_board_walk_clear(CrdBoardWalk *walk)
{
    g_clear_pointer(&walk->sieve, crd_street_sieve_free);
}
