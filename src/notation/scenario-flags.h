/* The scenario flags that both programs take. */
#pragma once

#include "core/scenario.h"
#include "notation/flag.h"
#include "notation/history-flags.h"
#include "notation/question-flags.h"

/* Each holds every use of its flag, so that a repeated one is not dropped in silence. They are
 * bytes, not locale text, so that suit symbols arrive whole in any locale. */
typedef struct {
    GStrv file; /* read by crd_scenario_file_apply_flags, before the others apply */
    CrdHistoryFlags history;
    GStrv deck;
    GStrv cards[CRD_N_ROLES];
    GStrv street;
    GStrv filter;
    GStrv ranges;
    GStrv seats;
    GStrv folded;
    GStrv names;
    GStrv keeps;
    GStrv pot;
    GStrv bet;
    GStrv event;
    GStrv given;
    GStrv draw;
    CrdQuestionFlags question; /* each command adds those that it takes */
    GPtrArray *notices;        /* strings on how the input was read, once applied; NULL when none */
} CrdScenarioFlags;

void crd_scenario_flags_add_to(CrdScenarioFlags *flags, GOptionContext *context);
/* --event, --given and --cards, which only Ask looks at. */
void crd_event_flags_add_to(CrdScenarioFlags *flags, GOptionContext *context);
bool crd_scenario_flags_are_empty(const CrdScenarioFlags *flags);
void crd_scenario_flags_clear(CrdScenarioFlags *flags);

/* Overrides the parts of the scenario that have a flag, and checks the result. */
bool crd_scenario_flags_apply(CrdScenarioFlags *flags, CrdScenario *scenario, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdScenarioFlags, crd_scenario_flags_clear)
