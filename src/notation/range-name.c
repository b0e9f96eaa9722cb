#include "notation/range-name.h"

#include "platform/fault.h"

#include <glib/gi18n.h>

CrdWrittenRange *crd_range_with_title(const CrdWrittenRange *range, const char *title)
{
    g_autofree char *line = g_strstrip(crd_printable_line(title));
    if (g_utf8_strlen(line, -1) <= CRD_LONGEST_RANGE_NAME)
        return crd_written_range_named(range, *line ? line : NULL);
    g_autofree char *start = g_utf8_substring(line, 0, CRD_LONGEST_RANGE_NAME - 1);
    g_autofree char *cut = g_strconcat(start, "…", NULL);
    return crd_written_range_named(range, cut);
}

void crd_scenario_title_range(CrdScenario *scenario, CrdSeat seat, const char *title)
{
    const CrdWrittenRange *range = scenario->players[seat].range;
    if (range)
        crd_scenario_take_range(scenario, seat, crd_range_with_title(range, title));
}

bool crd_read_range_name(const char *text, CrdSeat seat, CrdScenario *scenario, GError **error)
{
    if (!scenario->players[seat].range)
        return crd_fail(error, _("The seat has no range to name"));
    if (g_utf8_strlen(text, -1) > CRD_LONGEST_RANGE_NAME)
        return crd_fail(error, _("it is over the limit of %d characters"), CRD_LONGEST_RANGE_NAME);
    crd_scenario_title_range(scenario, seat, text);
    return true;
}
