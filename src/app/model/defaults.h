/* What the program has chosen for the user: the example filter of a first launch, and the street.
 * Both give way to what the user does. */
#pragma once

#include "question/view.h"

typedef struct {
    CrdFilter *example; /* known by identity, so that the same text typed again is the user's */
    bool street_chosen;
} CrdDefaults;

/* For a scenario that comes whole, as from a file. Its street counts as chosen unless it is the
 * page's usual one. */
CrdDefaults crd_defaults_for(const CrdScenario *scenario, CrdPage page);
void crd_defaults_clear(CrdDefaults *defaults);

/* That of a new window. Unlike a command, it shows two ranges side by side unasked. */
CrdView crd_defaults_view(void);

/* What lies behind the first screen. */
void crd_defaults_show_example(CrdScenario *scenario, CrdView *view);
bool crd_scenario_is_example(const CrdScenario *scenario);

/* Adjusts `draft`, which is an edit of `present`, and the view that goes with it. */
void crd_defaults_follow_edit(CrdDefaults *defaults, const CrdScenario *present, CrdScenario *draft,
                              CrdView *view);
/* Adjusts the scenario for the view's page, which has just been turned to. */
void crd_defaults_follow_page(const CrdDefaults *defaults, CrdScenario *scenario, CrdView *view);
/* The part of that which concerns the street. */
void crd_defaults_set_street(const CrdDefaults *defaults, CrdScenario *scenario, CrdPage page);
