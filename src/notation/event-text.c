#include "notation/event-text.h"

#include "notation/event-grammar.h"
#include "notation/event-writer.h"

bool crd_read_event(const char *text, const CrdScenario *scenario, CrdFilter **event,
                    GError **error)
{
    CrdParser parser = {.text = text,
                        .kind = CRD_READING_EVENT,
                        .deck = scenario->deck,
                        .draw = scenario->draw,
                        .error = error};
    return crd_parse_event(&parser, event);
}

CrdFilter *crd_reread_event(CrdFilter *old, const CrdScenario *scenario)
{
    CrdFilter *event = NULL;
    if (!old || crd_read_event(old->text, scenario, &event, NULL))
        return event;
    g_autofree char *text = crd_write_test(old->root, scenario->deck);
    /* It may be about more cards than are now drawn. It stays for when they are again. */
    return crd_read_event(text, scenario, &event, NULL) ? event : crd_filter_ref(old);
}

void crd_reread_events(CrdScenario *scenario)
{
    crd_scenario_take_event(scenario, crd_reread_event(scenario->event, scenario));
    crd_scenario_take_given(scenario, crd_reread_event(scenario->given, scenario));
}

bool crd_read_stored_event(const char *text, const CrdScenario *scenario, CrdFilter **event,
                           GError **error)
{
    CrdScenario largest = *scenario;
    largest.draw = CRD_N_CARDS;
    return crd_read_event(text, scenario, event, NULL) ||
           crd_read_event(text, &largest, event, NULL) ||
           crd_read_event(text, scenario, event, error);
}
