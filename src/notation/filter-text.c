#include "notation/filter-text.h"

#include "notation/event-grammar.h"

bool crd_read_filter(const char *text, CrdScenario *scenario, GError **error)
{
    CrdParser parser = {.text = text, .kind = CRD_READING_FILTER, .error = error};
    g_autoptr(CrdFilter) filter = NULL;
    if (!crd_parse_event(&parser, &filter) || !crd_filter_check(filter, scenario->street, error))
        return false;
    crd_scenario_take_filter(scenario, g_steal_pointer(&filter));
    return true;
}
