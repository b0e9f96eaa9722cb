#include "app/model/history.h"

/* A bound keeps memory flat in a window that stays open for weeks. */
enum { MOST_STEPS = 2000 };

typedef struct {
    CrdScenario scenario;
    CrdQuestion question;
} Step;

struct CrdHistory {
    GArray *steps;
    guint present;
    const void *author;
};

static Step *step_at(const CrdHistory *history, guint index)
{
    return &g_array_index(history->steps, Step, index);
}

static void clear_step(void *step)
{
    crd_scenario_clear(&((Step *)step)->scenario);
}

static void append(CrdHistory *history, const CrdScenario *scenario)
{
    const Step step = {.scenario = crd_scenario_copy(scenario)};
    g_array_append_val(history->steps, step);
    if (history->steps->len > MOST_STEPS + 1)
        g_array_remove_index(history->steps, 0);
    history->present = history->steps->len - 1;
}

CrdHistory *crd_history_new(const CrdScenario *first)
{
    CrdHistory *history = g_new0(CrdHistory, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(history->steps, clear_step);
    append(history, first);
    return history;
}

void crd_history_free(CrdHistory *history)
{
    g_array_unref(history->steps);
    g_free(history);
}

const CrdScenario *crd_history_present(const CrdHistory *history)
{
    return &step_at(history, history->present)->scenario;
}

CrdQuestion *crd_history_question(CrdHistory *history)
{
    return &step_at(history, history->present)->question;
}

void crd_history_add(CrdHistory *history, const CrdScenario *scenario, const void *author)
{
    g_auto(CrdScenario) copy = crd_scenario_copy(scenario);
    if (author && author == history->author)
        history->present--;
    g_array_set_size(history->steps, history->present + 1);

    /* Typing something and deleting it again leaves no step behind. */
    const bool is_new = !crd_scenario_equal(&copy, crd_history_present(history));
    if (is_new)
        append(history, &copy);
    history->author = is_new ? author : NULL;
}

void crd_history_repeat(CrdHistory *history)
{
    g_array_set_size(history->steps, history->present + 1);
    append(history, crd_history_present(history));
    history->author = NULL;
}

void crd_history_amend(CrdHistory *history, const CrdScenario *scenario)
{
    CrdScenario *present = &step_at(history, history->present)->scenario;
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
