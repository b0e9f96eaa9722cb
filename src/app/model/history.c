#include "app/model/history.h"

/* A bound keeps memory flat in a window that stays open for weeks. */
enum { MOST_STEPS = 2000 };

struct CrdHistory {
    GArray *steps; /* of CrdScenario */
    guint present;
    const void *author;
};

static const CrdScenario *step_at(const CrdHistory *history, guint index)
{
    return &g_array_index(history->steps, CrdScenario, index);
}

CrdHistory *crd_history_new(const CrdScenario *first)
{
    CrdHistory *history = g_new0(CrdHistory, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(CrdScenario));
    g_array_set_clear_func(history->steps, (GDestroyNotify)crd_scenario_clear);
    const CrdScenario copy = crd_scenario_copy(first);
    g_array_append_val(history->steps, copy);
    return history;
}

void crd_history_free(CrdHistory *history)
{
    g_array_unref(history->steps);
    g_free(history);
}

const CrdScenario *crd_history_present(const CrdHistory *history)
{
    return step_at(history, history->present);
}

void crd_history_add(CrdHistory *history, const CrdScenario *scenario, const void *author)
{
    CrdScenario copy = crd_scenario_copy(scenario);
    const bool continues = author && author == history->author;
    g_array_set_size(history->steps, continues ? history->present : history->present + 1);

    /* Typing something and deleting it again leaves no step behind. */
    if (crd_scenario_equal(&copy, step_at(history, history->steps->len - 1))) {
        crd_scenario_clear(&copy);
        author = NULL;
    } else {
        g_array_append_val(history->steps, copy);
    }
    if (history->steps->len > MOST_STEPS + 1)
        g_array_remove_index(history->steps, 0);
    history->present = history->steps->len - 1;
    history->author = author;
}

void crd_history_amend(CrdHistory *history, const CrdScenario *scenario)
{
    CrdScenario *present = &g_array_index(history->steps, CrdScenario, history->present);
    const CrdScenario copy = crd_scenario_copy(scenario);
    crd_scenario_clear(present);
    *present = copy;
}

void crd_history_end_step(CrdHistory *history)
{
    history->author = NULL;
}

bool crd_history_can_move(const CrdHistory *history, int direction)
{
    return direction < 0 ? history->present > 0 : history->present + 1 < history->steps->len;
}

void crd_history_move(CrdHistory *history, int direction)
{
    history->author = NULL;
    if (crd_history_can_move(history, direction))
        history->present += direction;
}
