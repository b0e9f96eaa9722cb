#include "notation/filter-text.h"

#include "notation/event-grammar.h"

bool crd_read_filter(const char *text, CrdScenario *scenario, GError **error)
{
    CrdParser parser = {.text = text, .kind = CRD_READING_FILTER, .error = error};
    CrdFilter *filter = NULL;
    if (!crd_parse_event(&parser, &filter))
        return false;
    crd_scenario_take_filter(scenario, filter);
    return true;
}
