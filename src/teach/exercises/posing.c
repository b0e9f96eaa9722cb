#include "teach/exercises/posing.h"

#include "notation/event-text.h"

int crd_pick_number(CrdRandom *random, int least, int most)
{
    return least + (int)crd_random_below(random, most - least + 1);
}

CrdCardSet crd_pick_cards(CrdRandom *random, CrdCardSet among, int n_cards)
{
    CrdCardSet cards = 0;
    for (int i = 0; i < n_cards; i++) {
        uint64_t bits = crd_random_next(random);
        cards |= crd_choose_bit(&bits, among & ~cards);
    }
    return cards;
}

static CrdFilter *event_of(const char *text, const CrdScenario *scenario)
{
    CrdFilter *event = NULL;
    g_autoptr(GError) error = NULL;
    if (!crd_read_event(text ? text : "", scenario, &event, &error))
        g_error("%s: %s", text, error->message);
    return event;
}

void crd_pose_event(CrdExercise *exercise, const char *event, const char *given)
{
    crd_scenario_take_event(&exercise->scenario, event_of(event, &exercise->scenario));
    crd_scenario_take_given(&exercise->scenario, event_of(given, &exercise->scenario));
}
